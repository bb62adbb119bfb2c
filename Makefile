# Every target installs what it needs into .venv, from exact pins.
PYTHON ?= python3
BIN := .venv/bin
PYODIDE := .venv/node_modules/pyodide
CATALOGUES := referee/text/catalogues

.PHONY: serve site test lint lint-page node-tools openapi words bench bench-advice pins

serve: .venv/runtime  ## ARGS="--host 0.0.0.0" lets phones in
	$(BIN)/referee serve $(ARGS)

site: .venv/runtime .venv/pyodide  ## Needs Node.js 20+
	$(BIN)/python -m referee.page.site $(PYODIDE) site

# Four even on two cores, since tests of browsers and servers often wait. A file's tests stay
# together, so that its browser starts once.
test: .venv/dev
	$(BIN)/pytest -n 4 --dist loadfile $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node.js 20+. Without these, the tests of accessibility, the site and TypeScript skip.
PAGE_TOOLS := tests/page/node_modules
node-tools: $(PAGE_TOOLS)/.package-lock.json tests/typescript/node_modules/.package-lock.json .venv/pyodide

lint-page: $(PAGE_TOOLS)/.package-lock.json .venv/pyodide  ## Needs Node.js 20+; ARGS=--write formats
	$(PAGE_TOOLS)/.bin/biome check --error-on-warnings --config-path tests/page $(ARGS) referee/page
	$(PAGE_TOOLS)/.bin/tsc --project tests/page
	$(PAGE_TOOLS)/.bin/tsc --project tests/site
	$(PAGE_TOOLS)/.bin/tsc --project tests/site/tsconfig.service-worker.json

openapi: .venv/runtime
	$(BIN)/python -m referee.web.openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

words: .venv/dev  ## NEW=sv starts a language
	$(BIN)/pybabel -q extract -F pyproject.toml --add-comments Translators: \
		--add-location file --sort-by-file --project referee -o .venv/words.pot referee
	$(if $(NEW),$(BIN)/pybabel -q init -i .venv/words.pot -l $(NEW) -o $(CATALOGUES)/$(NEW).po)
	for po in $(CATALOGUES)/*.po; do \
		$(BIN)/pybabel -q update -i .venv/words.pot -l $$(basename $$po .po) -o $$po \
			--ignore-obsolete --ignore-pot-creation-date --width 100 || exit; \
	done

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ARGS)

bench-advice: .venv/dev
	$(BIN)/python -m benchmarks.advice $(ARGS)

# Needs uv.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) pyproject.toml -o requirements.txt
	$(COMPILE) pyproject.toml --extra dev -c requirements.txt -o tests/requirements.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/runtime: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/dev: tests/requirements.txt .venv/runtime
	$(BIN)/pip install --quiet -r tests/requirements.txt
	touch $@

# Not beside its pins, which lie inside the Python package.
.venv/pyodide: referee/page/site/package.json referee/page/site/package-lock.json | $(BIN)/python
	cp $^ .venv
	cd .venv && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

tests/%/node_modules/.package-lock.json: tests/%/package.json tests/%/package-lock.json
	cd tests/$* && npm ci
	touch $@
