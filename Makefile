# .python-version is for Heroku. Where pyenv lacks that version, the user's own Python serves.
PYTHON ?= $(shell python3 -V >/dev/null 2>&1 && echo python3 || (cd / && python3 -c 'import sys; print(sys.executable)'))
BIN := .venv/bin

.PHONY: demo test pytest install lint plugin bench

demo: .venv/runtime
	@scripts/system-packages demo
	@scripts/system-packages browser || echo "The demo goes on without Chromium."
	@$(BIN)/a11y-bridge demo

test: lint pytest

# Acceptance tests come first by name, and wait a lot: with more workers than cores, others compute meanwhile.
pytest: install
	@$(BIN)/python -m compileall -q -j 0 bridge
	$(BIN)/pytest -n 4 --dist loadgroup --no-loadscope-reorder -q

install: .venv/dev
	@scripts/system-packages test

plugin: .venv/runtime
	@$(BIN)/python scripts/plugin.py dist/a11y-bridge.zip

bench: install .venv/rival $(if $(filter scanner,$(or $(ONLY),scanner)),.venv/pa11y/installed)
	$(BIN)/python -m bench $(ONLY)

# Without install scripts, Puppeteer downloads no browser of its own.
.venv/pa11y/installed: Makefile | $(BIN)/pip
	npm install --prefix $(@D) --ignore-scripts --no-package-lock --no-audit --no-fund pa11y-ci@4.1.1
	@touch $@

.venv/rival: bench/rivals/requirements.txt | $(BIN)/pip
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet --requirement $<
	@touch $@

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	find wp-plugin-stub -name '*.php' | xargs -n 1 php -l

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("a11y-bridge needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@PYTHON=$(PYTHON) scripts/system-packages venv
	$(PYTHON) -m venv .venv

# requirements.txt ends with a "." line for Heroku; here the project is installed editable instead.
.venv/pins.txt: requirements.txt | $(BIN)/pip
	grep -v '^\.$$' $< > $@

.venv/runtime: .venv/pins.txt pyproject.toml
	$(BIN)/pip install --quiet --constraint .venv/pins.txt --editable .
	@touch $@

# The two lists share no package, so they are unpacked side by side.
.venv/dev: .venv/pins.txt pyproject.toml requirements-dev.txt
	printf '%s\n' .venv/pins.txt requirements-dev.txt | xargs -n 1 -P 2 $(BIN)/pip install --quiet --no-deps --requirement
	$(BIN)/pip install --quiet --constraint .venv/pins.txt --constraint requirements-dev.txt --editable '.[dev]'
	@touch $@ .venv/runtime
