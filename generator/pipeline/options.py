"""What a build is asked for, and what it answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics import Report
from generator.editions import ALL, EDITIONS, edition_class, selectable_editions

if TYPE_CHECKING:
    from generator.pipeline.store.manifest import Manifest


@dataclass(frozen=True)
class BuildOptions:
    """The arguments of `build` that decide what is written, and where."""

    game: Path
    out: Path
    editions: tuple[str, ...]
    only: tuple[str, ...]
    keep_html: bool
    printers: tuple[str, ...]
    back_offset: tuple[float, float]
    base_url: str
    since: str | None
    spelling: bool
    force: bool
    where: str | None = None
    changed_since: str | None = None

    @property
    def output_path(self) -> Path:
        return self.out / self.game.resolve().name

    @property
    def cache_path(self) -> Path:
        return cache_beside(self.output_path)

    def implied_editions(self) -> list[str]:
        """List the editions that other options ask for."""
        given = [option for option, value in vars(self).items() if value not in (None, False, ())]
        return [name for option in given for name in EDITIONS if edition_class(name).implied_by == option]

    def edition_names(self) -> list[str]:
        """List every edition to build, once each."""
        named = [name for asked in self.editions for name in (selectable_editions() if asked == ALL else [asked])]
        return list(dict.fromkeys([*named, *self.implied_editions()]))


def cache_beside(output_path: Path) -> Path:
    """Give the cache of an output folder. It lies outside it, so that the folder can be published whole."""
    return output_path.parent / ".cache" / output_path.name


class UnknownComponent(LookupError):
    """`only` names a component that the game does not have."""


class Progress:
    """Is told of each step. This base class does nothing."""

    def planned(self, components: Sequence[str]) -> None:
        pass

    def advanced(self, component: str, share: float) -> None:
        """That share of a component is typeset. It is called from another thread."""

    def finished(self, component: str) -> None:
        pass

    def queued(self) -> None:
        """Another build is writing to the same folder, and this one waits for it."""


@dataclass
class Build:
    """The outcome of a build."""

    report: Report
    folder: Path
    manifest: Manifest | None = None  # None if the build failed, and wrote nothing but `proofs`.
    made: list[str] = field(default_factory=list)
    reused: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # What was skipped, left out or set aside; what printers ask.
    proofs: list[str] = field(default_factory=list)  # The paths of those that a failed build has left to read.
