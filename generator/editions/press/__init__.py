"""The press edition: files for a factory."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.editions.edition import Edition, EditionInput

if TYPE_CHECKING:
    from generator.artifacts.job import Job, Output, Piece
    from generator.editions.game_input import GameInput
    from generator.model.component import Component
    from generator.model.printer import Printer


class Press(Edition):
    """The files that one printer's profile asks for, with an order sheet."""

    implied_by = "printers"
    per_printer = True
    has_game_files = True
    has_variants = True

    @property
    def printer(self) -> Printer:
        assert self.settings.printer is not None
        return self.settings.printer

    def derive(self, source: EditionInput) -> Iterator[Output]:
        from generator.editions.press.files import factory_files

        return factory_files(source.master, self.printer)

    def derive_game_files(self, source: GameInput) -> Iterator[Output]:
        from generator.editions.press.order_sheet import order_sheet

        return order_sheet(self, self.printer, source)

    def refusal(self, component: Piece | Component) -> str:
        spec = self.printer.spec
        size = getattr(component, "size", None)
        if not spec.takes_kind(component.kind):
            return f"it takes no {component.kind}"
        if component.finish == "cut" and size and spec.card_sizes and not spec.card_size(size):
            return f"it takes no card of {size}"
        return ""

    def remarks(self, pieces: list[Piece]) -> Iterator[str]:
        printer = self.printer
        if pieces and printer.spec.remark:
            yield f"{printer.name}: {printer.spec.remark}"
        for size in dict.fromkeys(piece.size for piece in pieces if piece.finish == "cut"):
            if (card := printer.spec.card_size(size)) and card[0] != size:
                yield f"{printer.name}: cards of {size} are centred on its {card[0]}."

    def cache_key(self, job: Job) -> object:
        return self.printer.digest, os.environ.get("SOURCE_DATE_EPOCH", "")

    @staticmethod
    def environment_key() -> object:
        from generator.model.icc import installed_profiles

        return os.environ.get("SOURCE_DATE_EPOCH", ""), [hashlib.sha256(icc).digest() for icc in installed_profiles()]
