PYTHON ?= python3
BIN := .venv/bin
# Or each test worker, and each process that a test starts, would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test test-slow test-browser lint soak bench screenshots

run: .venv/run.stamp  ## the bot, or the demo where no token is set
	$(BIN)/tapete run --or-demo

demo: .venv/run.stamp
	$(BIN)/tapete demo

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --dist loadgroup --no-loadscope-reorder

test-slow: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --dist loadgroup -m "slow and not soak"

test-browser: .venv/dev.stamp  ## needs Chromium on PATH
	$(BIN)/pytest -q -m browser

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/dev.stamp
	$(BIN)/pytest -q -m soak
	$(BIN)/python -m tests.simulator --steps 1000000
	$(BIN)/python -m tests.process.kills --kills 200
	$(BIN)/python -m tests.process.storm --games 500
	$(BIN)/python -m tests.process.card_night
	[ -z "$$TEST_DATABASE_URL" ] || $(BIN)/python -m tests.process.card_night --postgres

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks

screenshots: .venv/dev.stamp  ## needs Chromium on PATH
	$(BIN)/python -m tests.browser.screenshots

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[demo,postgres,metrics]'
	@# Optional, so a machine that has no wheels for these goes without.
	-$(BIN)/python -m pip install -q -c constraints.txt --only-binary :all: orjson uvloop
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	touch $@ .venv/run.stamp
