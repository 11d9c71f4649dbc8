PYTHON ?= python3
VENV ?= .venv
FLOORS := $(VENV)-floors
BIN := $(VENV)/bin
FETCH := $(BIN)/python scripts/fetch_models.py
PROJECT := $(BIN)/python -m spacy project run

.PHONY: demo demo-parsed demo-blank test test-floors lint

demo: $(VENV)/has-project
	@if $(FETCH) en_core_web_sm; then target=demo-parsed; else target=demo-blank; fi; \
	$(MAKE) --no-print-directory $$target

# The workflow skips a finished step, so the summary has a command of its own.
demo-parsed: $(VENV)/has-project
	$(PROJECT) all . --vars.report_options " --by hotel"
	@$(explain)
	@printf '\nWhat guests say about each feature. output/report.html compares the hotels.\n\n'
	@$(BIN)/featlex extract output/pipeline assets/reviews.csv --jobs 1 --output output/opinions.jsonl

demo-blank: $(VENV)/has-project
	$(PROJECT) blank
	@$(explain)
	@printf '\nThe demo ran on a blank pipeline, which extracts no opinions: that needs en_core_web_sm.\n'

explain = printf '\nHigh ceilings are good, and high prices are not:\n\n' && \
	$(BIN)/featlex explain output/pipeline high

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
