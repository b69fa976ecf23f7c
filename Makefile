PYTHON ?= python3
VENV ?= .venv
BENCH_VENV ?= .venv-bench
INSTALL = -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo test lint docs bench constraints

demo: $(VENV)/.product
	@printf '\n== The first brief ==\n\n'
	@$(VENV)/bin/surebrief summarize examples/story/first --words 100
	@printf '\n== What is new since then ==\n\n'
	@$(VENV)/bin/surebrief summarize examples/story/later --since examples/story/first --words 100
	@printf '\n== A digest of a mixed feed ==\n\n'
	@$(VENV)/bin/surebrief digest examples/inbox.rss

test: $(VENV)/.dev
	$(VENV)/bin/pytest $(PYTEST_ARGS)

lint: $(VENV)/.dev
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

# Builds the manual into build/site, and fails on a broken link.
docs: $(VENV)/.dev
	$(VENV)/bin/mkdocs build --strict

bench: $(BENCH_VENV)/.peers
	@test -n "$(DATA)" || { echo "Usage: make bench DATA=folder (see docs/results.md)" >&2; exit 2; }
	$(BENCH_VENV)/bin/python -m benchmarks.peers $(DATA) $(BENCH_ARGS)

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv-pins
	.venv-pins/bin/python -m pip install --quiet --editable '.[dev]'
	.venv-pins/bin/python -m pip freeze --exclude-editable > constraints.txt

$(VENV)/bin/python $(BENCH_VENV)/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: set PYTHON.")'
	$(PYTHON) -m venv $(@:/bin/python=)

$(VENV)/.product: pyproject.toml constraints.txt | $(VENV)/bin/python
	$(VENV)/bin/python $(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(VENV)/bin/python
	$(VENV)/bin/python $(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.product

$(BENCH_VENV)/.peers: pyproject.toml constraints.txt benchmarks/requirements.txt | $(BENCH_VENV)/bin/python
	$(BENCH_VENV)/bin/python $(INSTALL) --editable . --requirement benchmarks/requirements.txt
	@touch $@
