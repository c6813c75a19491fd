"""The page that was typeset, with its folios written in, and the files that it loads."""

from __future__ import annotations

from collections.abc import Iterator
from urllib.parse import quote

from generator.artifacts.inert import inert
from generator.artifacts.job import Master, Output


def html(master: Master) -> Iterator[Output]:
    name = master.piece.id
    page = master.html.replace("<head>", f'<head><base href="{quote(name)}/">', 1)
    yield Output(f"html/{name}.html", "html", inert(page).encode())
    for address, data in sorted(master.resources.items()):
        yield Output(f"html/{name}/{address}", "html", data)
