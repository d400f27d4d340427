# Every target does its own set-up. Give the server options with: make serve ARGS="--port 9000"

BIN := .venv/bin
NPM_BIN := node_modules/.bin

.PHONY: serve party test lint format types screenshots pins system-packages

serve: .venv/.game
	$(BIN)/emerald-skulls serve $(ARGS)

party: .venv/.game
	$(BIN)/emerald-skulls serve --lan $(ARGS)

test: system-packages lint
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/.tools node_modules/.tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM_BIN)/biome check --error-on-warnings
	$(NPM_BIN)/tsc
	node scripts/compat/check.js src/emerald_skulls/web
	node scripts/check-layers.js src/emerald_skulls/web/js

format: .venv/.tools node_modules/.tools
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM_BIN)/biome check --write

# Rewrites the pages' types from Python's.
types: .venv/.tools node_modules/.tools
	$(BIN)/python -m scripts.page_types

screenshots: system-packages .venv/.tools
	$(BIN)/python -m scripts.screenshots

# Pins what pyproject.toml newly names. With ARGS=--upgrade, moves every pin to its latest release.
pins: .venv/.tools
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --group dev --universal --no-annotate \
		--python-version 3.11 --custom-compile-command "make pins" --quiet \
		--output-file requirements-dev.txt $(ARGS)

system-packages:
	@scripts/system-packages.sh chromium cjk-font node postgresql nginx caddy \
		webkit xvfb firefox-esr

$(BIN)/pip:
	@scripts/make-venv.sh

.venv/.game: pyproject.toml requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint requirements-dev.txt --editable .
	@touch $@

.venv/.tools: .venv/.game
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	@touch $@

node_modules/.tools: package.json package-lock.json
	@scripts/system-packages.sh node
	npm ci
	@touch $@
