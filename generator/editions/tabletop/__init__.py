"""The tabletop edition, for playing online."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.editions.edition import Edition, EditionInput

if TYPE_CHECKING:
    from generator.artifacts.job import Job, Output, Piece
    from generator.model.component import Component


class Tabletop(Edition):
    """Pictures of cards and flat sheets, and each deck as an object of Tabletop Simulator."""

    def derive(self, source: EditionInput) -> Iterator[Output]:
        from generator.editions.tabletop.files import tabletop_files

        return tabletop_files(source.master, self.settings.base_url)

    def refusal(self, component: Piece | Component) -> str:
        return "" if component.finish in ("cut", "flat") else f"it takes no {component.kind}"

    def remarks(self, pieces: list[tuple[Piece, int]]) -> Iterator[str]:
        if not self.settings.base_url and any(piece.finish == "cut" for piece, _ in pieces):
            yield "tabletop: the decks find their pictures only once --base-url says where tabletop/ is."

    def cache_key(self, job: Job) -> object:
        return self.settings.base_url if job.piece.finish == "cut" else None
