PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest -q -n auto
SOURCES := pyproject.toml setup.py $(shell find src/cardhall -not -path '*/__pycache__*')
CASES := ../shared/check_cases.py
PAGE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: run test lint lint-page test-interpreted test-compiled cases bench clean

run: .venv/installed
	@$(BIN)/cardhall serve --open

test: lint lint-page test-interpreted test-compiled cases

lint: .venv/installed .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-page: $(PAGE_TOOLS)
	@if [ -n "$(PAGE_TOOLS)" ]; then npm run --silent lint; \
	else echo "*** SKIPPED the page's linter and type checker: install Node.js and npm. ***"; fi

# src/ never holds compiled files, so putting it first on the path runs the same tests interpreted.
test-interpreted: .venv/installed .venv/dev
	PYTHONPATH=$(CURDIR)/src $(PYTEST) -m "not once"

test-compiled: .venv/installed .venv/dev $(PAGE_TOOLS)
	$(BIN)/cardhall --version
	$(PYTEST)

cases: .venv/installed
	@if [ -f $(CASES) ]; then $(BIN)/python $(CASES); fi

bench: .venv/installed
	$(PIP) --group bench
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/arena.py
	$(BIN)/python benchmarks/strength.py

clean:
	rm -rf .venv node_modules build src/*.egg-info

.venv/created:
	$(PYTHON) -m venv .venv
	$(PIP) "pip>=25.1"
	@touch $@

.venv/installed: .venv/created $(SOURCES)
	@echo "Installing cardhall and compiling its engine. This takes a minute or two, once."
	@rm -rf build
	$(PIP) .
	@rm -rf build src/*.egg-info
	@touch $@

.venv/dev: .venv/created pyproject.toml
	$(PIP) --group dev
	@touch $@

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
