"""The templates, assets and pictures of a game, which can change its pages without changing a word."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

from generator.compare.records import Entry, Record
from generator.compare.wording import Wording
from generator.diagnostics import Span
from generator.model.game import Game
from generator.system.files import split_element

_TEXT = (".css", ".html", ".svg", ".yaml")


def artwork(game: Game) -> Iterator[Record]:
    names = {name for folder in ("templates", "assets") for name in game.files.listing(folder, "**/*")}
    names |= {str(image) for spec in game.specs if (image := getattr(spec, "image", None))}
    names |= {str(name) for component in game.components.values() for name in component.pictures()}
    names |= {str(name) for plan in game.plans.values() for name in plan.pictures()}
    names |= {str(game.logo)} if game.logo else set()
    names |= {str(cell.text) for cell in game.cells("image")}
    names |= {str(icon.image) for icon in game.icons.own.values() if icon.image}
    for name in sorted({split_element(name)[0] for name in names}):
        if path := game.files.own(name):
            data = path.read_bytes().replace(b"\r\n", b"\n") if path.suffix in _TEXT else path.read_bytes()
            entry = Entry(Wording.literal(hashlib.sha256(data).hexdigest()), Span(name), setting=True)
            yield Record("file", "", name, name, Span(name), {"sha256": entry})
