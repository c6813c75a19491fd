"""The bundled looks. Each is a folder under templates/looks/: its settings, its CSS and the templates it replaces."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass, field
from functools import cache

from generator.system.files import BUNDLED

_FOLDER = BUNDLED / "templates" / "looks"
LOOK_NAMES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/look.toml")))


@dataclass(frozen=True)
class Look:
    """The settings in a look's `look.toml`. A game's own keys win over them."""

    name: str
    colours: dict[str, str]  # Every role has its own value, so that an edition can tell them apart on the page.
    on_dark_paper: dict[str, str]  # The colours that change when a game has dark paper.
    fonts: dict[str, str]
    note_icons: dict[str, str]  # By the tone of the note.
    tabs: bool  # Whether a booklet has thumb tabs.
    chapter_digits: int  # With 2, the first chapter is 01.
    cmyk: dict[str, list[float]] = field(default_factory=dict)  # The exact inks of some of its `colours`.

    @property
    def style_sheet(self) -> str | None:
        """The template of the CSS that it adds to every component, if it has one."""
        return f"looks/{self.name}/look.css" if (_FOLDER / self.name / "look.css").is_file() else None


@cache
def look_named(name: str) -> Look:
    """Read one of `LOOK_NAMES`."""
    return Look(name, **tomllib.loads((_FOLDER / name / "look.toml").read_text("utf-8")))


DEFAULT_LOOK = look_named((_FOLDER / "default").read_text("utf-8").strip())
