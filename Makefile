# Each target installs what it needs into $(VENV) first. ARGS goes to the command:
#   make test ARGS="-k streak"
#   make run EXTRA=postgres ARGS="--shards 8 --shard-ids 0-3"

VENV ?= .venv
EXTRA ?= bot
BIN := $(VENV)/bin
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3.11 python3 python; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)
PYTEST := $(BIN)/python -m pytest -q -n auto --maxprocesses 8 --dist worksteal

.PHONY: help demo run test test-slow test-postgres lint soak bench screenshots locales

help:
	@sed -n 's/^\([a-z-]*\):.*## /make \1|/p' Makefile | awk -F'|' '{printf "%-20s %s\n", $$1, $$2}'

demo: $(VENV)/.has-demo ## The bot in a browser, with no token
	@exec $(BIN)/codebreaker demo $(ARGS)

run: $(VENV)/.has-$(EXTRA) ## The bot on Discord; asks for its token
	@exec $(BIN)/codebreaker run $(ARGS)

test: $(VENV)/.has-dev ## The quick tests, on SQLite
	$(PYTEST) -m "not slow" $(ARGS)

# These two kinds often wait, so several share even two cores.
test-slow: $(VENV)/.has-dev ## The exhaustive tests, and those that run the bot as a process
	$(PYTEST) -m slow -n 4 $(ARGS)

test-postgres: $(VENV)/.has-dev ## The database tests, on a PostgreSQL that they start
	$(PYTEST) --postgres -n 3 $(ARGS)

lint: $(VENV)/.has-dev ## Style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: $(VENV)/.has-dev ## Weeks of simulated play, with crashes and faults
	$(BIN)/python -m tests.soak $(ARGS)

bench: $(VENV)/.has-dev ## Speed and memory
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: $(VENV)/.has-dev ## Redraw the pictures in the docs; needs Chromium
	$(BIN)/python -m benchmarks.screenshots $(ARGS)

locales: $(VENV)/.has-dev ## Bring the translations into line with the source
	$(BIN)/python -m tests.catalogues $(ARGS)

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Install Python 3.11 or newer, or name it: make PYTHON=..."; exit 1; }
	$(PYTHON) -m venv $(VENV)

# A mark for each extra that is installed; "bot" is none.
$(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV)..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt \
		-e ".$(if $(filter-out bot,$*),[$*])"
	@touch $@
