PYTHON ?= python3
# In an environment that already has the project, such as conda's: make book VENV=$CONDA_PREFIX
VENV ?= .venv
BIN := $(VENV)/bin
# On Linux, PyPI's torch brings several GB of CUDA. See docs/running.md for the CPU build.
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: book test replicate record check-record lint bench help

book: $(VENV)/.base ## Build _build/html from the recorded run; needs no data
	$(BIN)/emotion-lib book

test: $(VENV)/.dev ## Run the unit tests, and every notebook on a simulated study
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

replicate: $(VENV)/.encoder ## Fetch the data, recompute everything and compare with the record
	$(BIN)/emotion-lib replicate

record: $(VENV)/.encoder ## Refresh the committed notebooks
	$(BIN)/emotion-lib record

check-record: $(VENV)/.base ## Say whether the committed notebooks are current
	$(BIN)/emotion-lib record --check

lint: $(VENV)/.dev ## Run ruff on all code and mypy on the library
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(VENV)/.base ## Time each piece beside what a user would write; fetches data
	$(BIN)/python benchmarks/run.py

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

$(VENV)/.base: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(INSTALL) .
	touch $@

$(VENV)/.dev $(VENV)/.encoder: $(VENV)/.%: $(VENV)/.base
	$(INSTALL) ".[$*]"
	touch $@
