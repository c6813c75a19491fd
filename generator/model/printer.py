"""What a manufacturer asks for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from generator.geometry.sizes import BLEED, Size
from generator.model.components import COMPONENT_KINDS
from generator.model.icc import Intent as Intent
from generator.model.schema import Flag, Format, Spec, Word, measure, one_of, one_or_more, whole
from generator.model.theme import Cmyk, Inks

DEFAULT_PRINTER = "generic"
_SMALLER_CARD = 1.0  # A card this much smaller than one of a printer's is centred on it.


class Press(Spec):
    """The colour profile of a press."""

    icc: Word | None = None
    condition: Word | None = None


class CardSize(Spec):
    cut: Format
    page: Format


class PrinterSpec(Press):
    title: Word
    source: Word | None = None
    remark: Word | None = None
    takes: Annotated[tuple[Annotated[str, one_of(*COMPONENT_KINDS)], ...], one_or_more()] = tuple(COMPONENT_KINDS)
    format: Annotated[str, one_of("pdf/x-4", "pdf/x-1a", "pdf", "png")] = "pdf/x-4"
    colour: Annotated[str, one_of("cmyk", "rgb")] = "cmyk"
    ink_limit: Annotated[int, whole(100, 400)] = 300
    rich_black: Inks | None = None
    transparency: Flag = True
    bleed: Annotated[float, measure(0, BLEED)] = 3.0
    safe_zone: Annotated[float, measure(0, 50)] = 4.0
    ppi: Annotated[int, whole(72, 1200)] = 300
    smallest_type: Annotated[float, measure(0, 20)] = 6.0
    smallest_reversed: Annotated[float, measure(0, 20)] = 7.0
    thinnest_line: Annotated[float, measure(0, 2)] = 0.5
    cards: Annotated[str, one_of("front-back", "back-front", "two-files")] = "front-back"
    card_sizes: tuple[CardSize, ...] = ()

    @property
    def allows_transparency(self) -> bool:
        return self.transparency and self.format != "pdf/x-1a"

    def takes_kind(self, kind: str) -> bool:
        """Tell whether it prints this kind of component."""
        return self.takes is None or kind in self.takes

    def card_size(self, card: Size) -> tuple[Size, Size] | None:
        """The cut and the page for a card, turned its way, if the printer has a size that it can be centred on."""
        for size in self.card_sizes:
            for cut, page in ((size.cut, size.page), (size.cut.turned(), size.page.turned())):
                gaps = (cut.width - card.width, cut.height - card.height)
                covered = max(page.width - card.width, page.height - card.height) <= 2 * BLEED + 0.01
                if covered and all(-0.01 <= gap <= _SMALLER_CARD for gap in gaps):
                    return cut, page
        return None


@dataclass(frozen=True)
class Printer:
    name: str
    spec: PrinterSpec
    intent: Intent | None  # None for RGB.
    inks: dict[str, Cmyk]  # The colours, as `#rrggbb`, whose inks the game gives itself.
    digest: str
