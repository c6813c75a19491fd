"""The usual misspellings of English, from the data of codespell. Even with a capital, none of them is a name."""

from __future__ import annotations

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_LIST = "codespell_lib/data/dictionary.txt"


@cache
def usual_misspellings() -> dict[str, list[str]]:
    """Give the corrections of each, in lower case."""
    lines = Path(str(distribution("codespell").locate_file(_LIST))).read_text("utf-8").splitlines()
    pairs = (line.split("->") for line in lines)
    return {wrong: rights.strip(", ").split(", ") for wrong, rights in pairs}
