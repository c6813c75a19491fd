ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
GAMES := $(patsubst %/game.yaml,%,$(wildcard content/*/game.yaml))

.PHONY: all setup test verify lowest

all: setup
	@set -e; for game in $(GAMES); do $(BIN)/boxwright build "$$game" --edition all; done

setup:
	@$(PYTHON) tools/bootstrap.py

test:
	@$(PYTHON) tools/bootstrap.py --for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

verify: setup
	$(BIN)/python -m tools.judges
	$(BIN)/python -m tools.slips
	$(BIN)/python -m tools.mutation
	$(BIN)/python -m tools.layout_faults
	$(BIN)/python -m tools.comments
	$(BIN)/python -m tools.fights

lowest: setup
	$(BIN)/python -m tools.lowest_versions
