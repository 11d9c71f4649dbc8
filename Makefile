PYTHON ?= python3
VENV ?= .venv
FLOORS := $(VENV)-floors
BIN := $(VENV)/bin
FETCH := $(BIN)/python scripts/fetch_models.py

.PHONY: demo test test-floors lint

# It needs the encoder or the parser, and can do without either one.
demo: $(VENV)/has-project
	@$(FETCH) en_core_web_sm || echo "Going on without it"
	$(BIN)/featlex analyze assets/reviews.csv --by hotel --output output/demo

# Without a model, the tests that need it are skipped, except in CI.
test: $(VENV)/has-test
	@$(FETCH) en_core_web_sm en_core_web_md de_core_news_sm || echo "Testing without it"
	$(BIN)/python -m pytest

# The same, less the slowest workflows, with each dependency at the lowest version that we allow.
test-floors: $(VENV)/has-test
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(FLOORS)
	$(BIN)/uv pip install --quiet --python $(FLOORS) --resolution lowest-direct --editable ".[test]"
	$(FLOORS)/bin/python scripts/fetch_models.py en_core_web_sm en_core_web_md de_core_news_sm
	$(FLOORS)/bin/python -m spacy info
	$(FLOORS)/bin/python -m pytest -W default --ignore tests/test_project.py --ignore tests/test_install.py

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-project $(VENV)/has-test $(VENV)/has-lint: $(VENV)/has-%: setup.cfg | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
