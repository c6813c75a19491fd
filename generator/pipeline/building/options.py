"""What a build is asked for, and what it answers."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics import Report

if TYPE_CHECKING:
    from generator.pipeline.store.manifest import Manifest

EDITION_NAMES = ("digital", "pnp", "press", "tabletop", "proof")
DEFAULT_EDITIONS = ("digital", "pnp")
EDITION_FOLDERS = (*EDITION_NAMES, "html")


@dataclass(frozen=True)
class BuildOptions:
    game: Path
    out: Path
    editions: tuple[str, ...]
    only: tuple[str, ...]
    printers: tuple[str, ...]
    back_offset: tuple[float, float]
    base_url: str
    since: str | None
    spelling: bool
    force: bool

    @property
    def shelf(self) -> Path:
        return self.out / self.game.resolve().name

    @property
    def cache(self) -> Path:
        return cache_beside(self.shelf)

    @property
    def proving(self) -> bool:
        return "proof" in self.editions or "all" in self.editions


def cache_beside(shelf: Path) -> Path:
    """The cache of an output folder. It lies outside it, so that the folder can be published whole."""
    return shelf.parent / ".cache" / shelf.name


def source_date() -> str:
    """The one setting that comes from the environment: it dates the factory files."""
    return os.environ.get("SOURCE_DATE_EPOCH", "")


class UnknownComponent(LookupError):
    pass


class Progress:
    """Told of each step. This one does nothing."""

    def planned(self, components: Sequence[str]) -> None:
        pass

    def finished(self, component: str) -> None:
        pass

    def queued(self) -> None:
        """Another build is writing to the same folder, and this one waits for it."""


@dataclass
class Build:
    report: Report
    folder: Path
    manifest: Manifest | None = None  # None if the build failed, and wrote nothing but `proofs`.
    made: list[str] = field(default_factory=list)
    reused: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # What was skipped, left out or set aside; what printers ask.
    proofs: list[str] = field(default_factory=list)  # The paths of those that a failed build has left to read.
