PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint types

run: .venv/installed
	$(BIN)/threshold-lab $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 --dist worksteal -m "not ci_only" $(ARGS)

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

node_modules/installed: package.json
	npm install --silent
	touch $@
