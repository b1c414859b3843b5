PYTHON ?= python3
SHARED ?= ../shared
WORK ?= build/training
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
WEB := services/gateway/web
NPM := $(BIN)/python scripts/web.py
INSTALL = $(UV) pip install --python $(BIN)/python --compile-bytecode --constraint requirements.lock --editable .

.PHONY: run setup test test-llm test-deploy dashboards lint check-install chaos soak bench eval train lock

run: setup
	exec $(BIN)/bandwise up --sample

setup: .venv/has-runtime
	$(BIN)/bandwise setup

test: setup .venv/has-dev $(WEB)/node_modules
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

test-llm: setup .venv/has-dev .venv/has-real-llm
	$(BIN)/pytest -m real_llm -s

test-deploy: setup .venv/has-dev
	SHARED="$(SHARED)" $(BIN)/pytest -m deploy -s tests/deploy

dashboards: .venv/has-dev
	$(BIN)/python -m deploy.grafana

lint: .venv/has-dev $(WEB)/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -c 'import json, bandwise_gateway.api as api; print(json.dumps(api.described().openapi()))' | $(NPM) run types
	$(NPM) run check

check-install: setup
	UV=$(UV) scripts/check-install

chaos soak: setup
	$(BIN)/python -m benchmarks.$@

bench: setup .venv/has-dev .venv/has-bench
	PYTHONPATH=tests $(BIN)/python -m benchmarks.speed $(ONLY)

eval: setup .venv/has-eval
	$(BIN)/python -m benchmarks.accuracy --shared "$(SHARED)" $(if $(ONLY),--only $(ONLY))

train: setup .venv/has-train
	$(BIN)/python -m training --shared "$(SHARED)" --work "$(WORK)" $(if $(ESSAYS),--essays "$(ESSAYS)") $(if $(ONLY),--only $(ONLY))

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate \
		pyproject.toml --all-extras --group dev --group bench --group train --output-file requirements.lock

$(WEB)/node_modules: $(WEB)/package-lock.json | .venv/has-runtime
	$(NPM) ci
	touch $@

# Installing builds the web app.
.venv/has-runtime: pyproject.toml requirements.lock $(WEB)/package-lock.json $(shell find $(WEB)/src -type f) | $(UV)
	$(UV) venv --allow-existing --python $(PYTHON) .venv
	$(INSTALL)
	$(BIN)/python -m compileall -q libs services -x /web/
	touch $@

.venv/has-%: .venv/has-runtime
	$(INSTALL) --group $*
	touch $@

# Debian and Ubuntu ship Python without pip, so there its zipapp is fetched.
.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv || { \
		$(PYTHON) -m venv --clear --without-pip .tools && \
		$(PYTHON) -c "import urllib.request as u; u.urlretrieve('https://bootstrap.pypa.io/pip/pip.pyz', '.tools/pip.pyz')" && \
		.tools/bin/python .tools/pip.pyz install --quiet uv; }
