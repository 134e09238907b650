"""A small storm. benchmarks/storm.py runs the full one."""

import time

from labelbot.store.database import PATIENCE
from tests.system.databases import on_both_databases, outage
from tests.system.storm import Storm


@on_both_databases
def test_every_pull_request_ends_right_after_a_storm(tmp_path, database_url):
    def restart():
        with outage(database_url):
            time.sleep(PATIENCE / 2)

    size = {
        "deliveries": 120,
        "pulls": 12,
        "owners": 4,
        "rounds": 4,
        "worker_timeout": 5,
        "kills": 1,
        "workers": 0,
    }
    counts, faults = Storm(tmp_path, database_url, restart, patience=240, **size).run()

    assert {kind: pulls for kind, pulls in faults.items() if pulls} == {}
    assert (counts["deliveries"], counts["kills"], counts["jobs set aside"]) == (120, 1, 0)
    assert counts["GitHub faults"] > 0
