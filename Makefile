# Each target sets up all that it needs, in .venv. ARGS go to the command: make play ARGS=--text
PYTHON ?= python3
BIN := .venv/bin
PLAYER := .venv/.for-playing
DEVELOPER := .venv/.for-developing
MAKER := .venv/.for-hardware
WEB := host_sim/web
NODE_MODULES := $(WEB)/node_modules/.installed
NPM := PYTHON=$(PYTHON) npm --prefix $(WEB) run --silent

.PHONY: play setup test test-board soak bench lint screens table art hardware test-hardware
.PHONY: site web test-web lint-web bench-web

play: $(PLAYER)
	@$(BIN)/rollcall play $(ARGS)

# Only the `rollcall` command, as .venv/bin/rollcall.
setup: $(PLAYER)

test: $(DEVELOPER)
	$(BIN)/pytest $(ARGS)

test-board: $(DEVELOPER)
	$(BIN)/pytest -m board -n auto --maxprocesses 4 --dist loadfile $(ARGS)

soak: $(DEVELOPER)
	$(BIN)/pytest -m soak -n auto --maxprocesses 4 -rP $(ARGS)

bench: $(DEVELOPER)
	$(BIN)/python -m tests.bench $(ARGS)

lint: $(DEVELOPER)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Records the pinned screens and transcripts, and the pictures in the docs, as they now are.
screens: $(DEVELOPER)
	$(BIN)/pytest --record -m pinned $(ARGS)

table: $(PLAYER)
	$(BIN)/python -m rollcall_host.solver

art: $(DEVELOPER)
	$(BIN)/python -m tools.make_art

# These two need the programs that hardware/README.md lists.
hardware: $(MAKER)
	PYGAME_HIDE_SUPPORT_PROMPT=1 $(BIN)/python -m tools.hardware $(ARGS)

test-hardware: $(MAKER)
	$(BIN)/pytest tests/kit $(ARGS)

# The browser edition, in build/site. Only these targets need its packages.
site: $(NODE_MODULES)
	@$(NPM) build

web: site
	@PORT=$(PORT) $(NPM) serve

test-web: site $(PLAYER)
	$(NPM) test -- $(ARGS)

lint-web: $(NODE_MODULES)
	$(NPM) lint

bench-web: site
	@$(NPM) bench

$(NODE_MODULES): $(WEB)/package.json $(WEB)/package-lock.json
	@command -v npm >/dev/null || { echo "The browser edition needs Node.js 20 or later, and npm."; exit 1; }
	@node -e 'parseInt(process.versions.node) < 20 && (console.error("The browser edition needs Node.js 20 or later."), process.exit(1))'
	npm --prefix $(WEB) ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Roll Call needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

$(PLAYER): pyproject.toml | $(BIN)/python
	@echo "Installing Roll Call into .venv. This takes a minute, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

$(DEVELOPER): pyproject.toml | $(BIN)/python
	@echo "Installing Roll Call and its test tools into .venv. This takes a minute, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@ $(PLAYER)

$(MAKER): $(DEVELOPER)
	@echo "Installing the tools for the circuit board and the case into .venv."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[hardware]'
	@touch $@
