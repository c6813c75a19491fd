"""Runs the stages in order. Nothing else knows that order.

Each name is imported when it is first used: a build with nothing to do needs none of the stages.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.pipeline.options import Build, Progress, UnknownComponent

if TYPE_CHECKING:
    from generator.load.printers import UnknownPrinter
    from generator.pipeline.building.entry import build
    from generator.pipeline.checking import check
    from generator.pipeline.diff.since import changed_since
    from generator.pipeline.diff.versions import UnknownRevision
    from generator.pipeline.odds_query import COMMAND_LINE, ask

__all__ = [
    "COMMAND_LINE", "Build", "Progress", "UnknownComponent", "UnknownPrinter", "UnknownRevision",
    "ask", "build", "changed_since", "check",
]  # fmt: skip

_HOMES = {
    "COMMAND_LINE": ".odds_query",
    "UnknownPrinter": "generator.load.printers",
    "UnknownRevision": ".diff.versions",
    "ask": ".odds_query",
    "build": ".building.entry",
    "changed_since": ".diff.since",
    "check": ".checking",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
