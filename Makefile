PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# A strict editable install links each file, so it is redone when the list of files changes.
SOURCES := $(filter-out build/% tests/% docs/% bench/%,$(wildcard *.py */*.py */*.conf */*.grass views/*.* */*/*.*))
SOURCES := $(filter-out %.pyc,$(SOURCES))
INSTALLED := .venv/installed-$(shell echo $(sort $(SOURCES)) | cksum | cut -d' ' -f1)

.PHONY: demo test test-long test-faults test-next bench lint docs install

demo: install
	$(BIN)/memgraph demo

test: install
	$(BIN)/pytest -m "not long" $(ARGS)

test-long: install
	$(BIN)/pytest -m long $(ARGS)
	$(MAKE) test-next

test-faults: install
	$(BIN)/pytest tests/faults -m "long or not long" --faults 200 -s $(ARGS)

test-next: install
	MEMGRAPH_NEO4J=2026.08.1 $(BIN)/pytest -m "not long" $(ARGS)

bench: install
	$(BIN)/python -m pip install --quiet -e ".[bench]" --config-settings editable_mode=strict
	$(BIN)/python -m bench $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict -p memgraph
	$(BIN)/lint-imports

docs: install
	$(BIN)/python scripts/write_reference.py

install: $(INSTALLED)

$(INSTALLED): pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e ".[dev]" --config-settings editable_mode=strict
	rm -f .venv/installed-*
	touch $@
