"""Derives each edition's files from a component's master."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from generator.editions.digital import digital
from generator.editions.html import html
from generator.editions.pnp import pnp
from generator.model.job import Master, Output

EDITIONS: dict[str, Callable[[Master], Iterator[Output]]] = {"digital": digital, "pnp": pnp, "html": html}
