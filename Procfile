web: python -m labelbot serve
worker: python -m labelbot worker
release: python -m labelbot migrate
