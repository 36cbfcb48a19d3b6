PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# A strict editable install links each file, so it is redone when the list of files changes.
# Only packages are looked at, so the user's own logs in the checkout never reach the shell.
PACKAGES := $(filter-out tests/ bench/,$(dir $(wildcard */__init__.py)))
SOURCES := $(filter-out %.pyc,$(wildcard $(PACKAGES:=*.*) $(PACKAGES:=*/*.*) $(PACKAGES:=*/*/*.*)))
INSTALLED := .venv/installed-$(shell echo $(sort $(SOURCES)) | cksum | cut -d' ' -f1)
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --config-settings editable_mode=strict -e

# .venv is made anew if it is missing, its Python is gone or too old, or the checkout has moved.
IS_RECENT := -c "import sys; sys.exit(sys.version_info < (3, 11))"
VENV := $(shell ($(BIN)/python $(IS_RECENT) && $(BIN)/pip --version) >/dev/null 2>&1 || echo venv)

# Many tests start Python anew. Without cached bytecode, each would first compile all its imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-long test-faults test-next bench lint docs install venv

demo: $(INSTALLED)-base
	$(BIN)/memgraph demo

test: install
	$(BIN)/pytest -m "not long" $(ARGS)

test-long: install
	-$(INSTALL) ".[doom]" --only-binary vizdoom
	-$(INSTALL) ".[hf]"
	$(INSTALL) ".[concordia,langgraph,mesa]"
	$(BIN)/pytest -m long $(ARGS)
	$(MAKE) test-next

test-faults: install
	$(BIN)/pytest tests/faults -m "long or not long" --faults 200 -s $(ARGS)

test-next: install
	MEMGRAPH_NEO4J=2026.08.1 $(BIN)/pytest -m "not long" $(ARGS)

bench: install
	$(INSTALL) ".[bench]"
	$(BIN)/python -m bench $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict -p memgraph
	$(BIN)/lint-imports

docs: install
	$(BIN)/python scripts/write_reference.py

install: $(INSTALLED)

$(INSTALLED): pyproject.toml $(VENV)
	$(INSTALL) ".[dev]"
	rm -f .venv/installed-*
	touch $@ $@-base

$(INSTALLED)-base: pyproject.toml $(VENV)
	$(INSTALL) .
	rm -f .venv/installed-*
	touch $@

venv:
	@$(PYTHON) $(IS_RECENT) || { echo "memgraph needs Python 3.11 or later, which $(PYTHON) is not." \
	  "Name another, as in: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv
