"""Lets long work say that it is getting somewhere. A worker process passes this on to whoever bounds it."""

from __future__ import annotations

from collections.abc import Callable

listeners: list[Callable[[int], None]] = []


def beat(page: int = 0) -> None:
    """Say that one step is done: a page, a picture or a file. `page` counts the pages of the layout under way."""
    for listener in listeners:
        listener(page)
