PYTHON ?= python3
VENV ?= .venv
# Many tests wait for a server, so there are more processes than cores.
JOBS ?= $(shell $(PYTHON) -c 'import os; print(min(2 * os.cpu_count() + 1, 8))')
BIN := $(VENV)/bin

.PHONY: demo test lint generate pins

demo: $(VENV)/installed
	@$(BIN)/python -m tests.demo

test: $(VENV)/installed
	$(BIN)/pytest --numprocesses $(JOBS) $(PYTEST_FLAGS)

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrite the schema, the default config and the reference pages from the code.
generate: $(VENV)/installed
	$(BIN)/python -m tools.generate

# Move every pin to the newest version that pyproject.toml allows. Needs uv.
PIN := uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) pyproject.toml --output-file requirements.txt
	$(PIN) pyproject.toml --all-extras --constraint requirements.txt --output-file requirements-dev.txt

$(VENV)/installed: pyproject.toml requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit("labelbot needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check \
		--constraint requirements-dev.txt --editable '.[test,lint]'
	@touch $@
