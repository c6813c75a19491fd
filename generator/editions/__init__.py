"""Derives each edition's files from a component's master."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from generator.artifacts.job import Master, Output, Settings
from generator.editions.digital import digital
from generator.editions.html import html
from generator.editions.pnp import pnp
from generator.editions.press import press
from generator.editions.tabletop import tabletop

# Each takes a master, and may take `Settings`.
EDITIONS: dict[str, Callable[..., Iterator[Output]]] = {
    "digital": digital,
    "pnp": pnp,
    "press": press,
    "tabletop": tabletop,
    "html": html,
}


def derive(edition: str, master: Master, settings: Settings) -> Iterator[Output]:
    return EDITIONS[edition](master) if edition in ("digital", "html") else EDITIONS[edition](master, settings)
