PYTHON ?= python3
BIN := .venv/bin
PYTEST := python -m pytest -n 2 --dist worksteal

.PHONY: run test test-all test-lowest types lint

run: .venv/installed
	$(BIN)/threshold-lab $(ARGS)

# Quick enough to run before each commit.
test: .venv/installed-dev
	$(BIN)/$(PYTEST) -m "not slow and not ci_only" $(ARGS)

test-all: test
	$(BIN)/$(PYTEST) -m "slow and not ci_only" $(ARGS)

# The tests that need no browser, on the oldest libraries that the package allows.
test-lowest: .venv-lowest/installed
	.venv-lowest/bin/$(PYTEST) -m "not ci_only" --ignore=tests/browser $(ARGS)

types: .venv/installed-dev
	$(BIN)/python tools/write_types.py

# Only this target needs Node.
lint: types node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent check

.venv/installed: requirements.txt pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

.venv-lowest/installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv --clear .venv-lowest
	$(PYTHON) tools/lowest_versions.py > .venv-lowest/requirements.txt
	grep -E '^(httpx2|hypothesis|matplotlib|nbformat|pytest|xlsxwriter)' requirements-dev.txt >> .venv-lowest/requirements.txt
	.venv-lowest/bin/python -m pip install --quiet -r .venv-lowest/requirements.txt --editable .
	touch $@

node_modules/installed: package.json
	npm install --silent
	touch $@
