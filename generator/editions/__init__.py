"""Derives each edition's files from a component's master.

To add an edition, write a subclass of `Edition` and give it a line in `EDITIONS`.
"""

from __future__ import annotations

from pkgutil import resolve_name

from generator.editions.edition import Edition

ALL = "all"

# An edition's name is also that of its folder in the output.
EDITIONS = {
    "digital": "generator.editions.digital:Digital",
    "pnp": "generator.editions.pnp:PrintAndPlay",
    "selection": "generator.editions.pnp:Selection",  # Its files are under pnp/.
    "press": "generator.editions.press:Press",
    "tabletop": "generator.editions.tabletop:Tabletop",
    "proof": "generator.editions.proof:Proof",
    "html": "generator.editions.html:Html",
}


def edition_class(name: str) -> type[Edition]:
    """Import an edition's class. A name that only an old manifest knows gets the base class."""
    return resolve_name(EDITIONS[name]) if name in EDITIONS else Edition


def selectable_editions() -> list[str]:
    """List the editions that a user may ask for by name, or with `all`."""
    return [name for name in EDITIONS if edition_class(name).selectable]


def default_editions() -> list[str]:
    """List the editions that are built when none is asked for."""
    return [name for name in EDITIONS if edition_class(name).by_default]
