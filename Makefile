PYTHON ?= python3
DEJAWIKI_STACK ?= /opt/dejawiki-stack
export DEJAWIKI_STACK

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock --editable
# pip compiles the libraries, but not an editable install; every start would pay where Python may not write.
COMPILE := $(BIN)/python -m compileall -q core search workers service

# $(call if_installed,PROGRAM,COMMAND) runs a tool of the stack. Its absence is a failure only in CI.
if_installed = @if command -v $(1) >/dev/null; then echo '$(2)'; $(2); \
	else echo 'Skipped `$(2)`: run `make stack`'; [ "$$CI" != true ]; fi

.PHONY: help demo test lint stack wiki schema lock

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile

demo: .venv/product.installed ## Check a draft against the sample wiki
	@$(BIN)/dejawiki demo

test: lint ## Lint, check types and run the tests
	$(BIN)/pytest -ra

lint: .venv/tools.installed ## Lint and check types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(call if_installed,phpcs,phpcs)
	$(call if_installed,node_modules/.bin/eslint,npm test --silent)

stack: ## Install the servers and the PHP and JavaScript tools (Debian)
	scripts/stack.sh '$(DEJAWIKI_STACK)'
	@$(MAKE) --silent node_modules/.package-lock.json

wiki: .venv/product.installed ## Run a local wiki with the whole chain, until Ctrl-C
	@$(BIN)/python -m scripts.local_wiki

schema: .venv/product.installed ## Write the SQL from plugin/sql/*.json
	$(BIN)/python -m scripts.schema

lock: | $(BIN)/python ## Move both lock files to the newest versions allowed
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --upgrade --all-extras --universal \
		--no-annotate --custom-compile-command 'make lock' --output-file requirements.lock
	npm update --package-lock-only

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15) and "Python 3.15 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/product.installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) .
	$(COMPILE)
	@touch $@

.venv/tools.installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) '.[dev]'
	$(COMPILE)
	@touch $@ .venv/product.installed

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --loglevel=error
