"""What a manufacturer asks for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from generator.geometry.sizes import BLEED, Size
from generator.model.book_printing import Books, PageCount
from generator.model.icc import Intent
from generator.model.schema import Flag, Format, Spec, Word, measure, one_of, one_or_more, whole
from generator.model.theme import Cmyk, Inks

DEFAULT_PRINTER = "generic"
_SMALLER_CARD = 1.0  # A card this much smaller than one of a printer's is centred on it…
_LARGER_CARD = 0.3  # …and so is one this much larger: 70 mm is sold as 2.75 in.
_PDF_VERSIONS = {"pdf/x-4": "1.6", "pdf/x-1a": "1.3", "pdf/x-1a:2001": "1.3", "pdf/x-1a:2003": "1.4"}


class Press(Spec):
    """The colour profile of a press."""

    icc: Word | None = None
    """A CMYK colour profile, as a path from the game's folder."""
    condition: Word | None = None
    """The name of its printing condition."""


class CardSize(Spec):
    cut: Format
    """The size of the finished card."""
    page: Format
    """The size of the printer's template."""


class PrinterSpec(Press):
    title: Word
    """The printer's name."""
    source: Word | None = None
    """Where these requirements were read."""
    remark: Word | None = None
    """Said after each build for this printer."""
    takes: Annotated[tuple[Word, ...], one_or_more()] | None = None
    """The kinds of component that it makes."""
    format: Annotated[str, one_of(*_PDF_VERSIONS, "pdf", "png")] = "pdf/x-4"
    """The files that it takes."""
    colour: Annotated[str, one_of("cmyk", "rgb")] = "cmyk"
    """The colour space of those files."""
    ink_limit: Annotated[int, whole(100, 400)] = 300
    """The most ink on one spot, in per cent."""
    rich_black: Inks | None = None
    """The inks of large black areas: four percentages."""
    transparency: Flag = True
    """Whether it accepts transparency. If not, it is flattened."""
    metadata: Flag = True
    """Whether a file may bear its title and its author."""
    bleed: Annotated[float, measure(0, BLEED)] = 3.0
    """In millimetres."""
    safe_zone: Annotated[float, measure(0, 50)] = 4.0
    """How far text stays from the cut, in millimetres."""
    ppi: Annotated[int, whole(72, 1200)] = 300
    """The lowest resolution of a picture."""
    smallest_type: Annotated[float, measure(0, 20)] = 6.0
    """In points."""
    smallest_reversed: Annotated[float, measure(0, 20)] = 7.0
    """Of light text on dark, in points."""
    thinnest_line: Annotated[float, measure(0, 2)] = 0.5
    """In points."""
    cards: Annotated[str, one_of("front-back", "back-front", "two-files")] = "front-back"
    """The order of fronts and backs."""
    card_sizes: tuple[CardSize, ...] = ()
    """The only sizes of card that it cuts."""
    deck_sizes: Annotated[tuple[Annotated[int, whole(1, 10_000)], ...], one_or_more()] = ()
    """The only numbers of cards that it sells. A deck is filled up with white ones."""
    most_stapled: PageCount = 96
    """The thickest booklet that it staples, if it has no `books`. A thicker one is glued."""
    books: Books | None = None
    """The books that it makes on demand, from an interior and a separate cover."""

    @property
    def allows_transparency(self) -> bool:
        return self.transparency and not self.format.startswith("pdf/x-1a")

    @property
    def pdf_version(self) -> str:
        return _PDF_VERSIONS.get(self.format, "1.7")

    @property
    def standard(self) -> str:
        """The name of its format, such as PDF/X-1a:2001."""
        return "PDF/X-1a:2001" if self.format == "pdf/x-1a" else self.format.upper().replace("1A", "1a")

    def takes_kind(self, kind: str) -> bool:
        """Tell whether the printer makes that kind of component. With no `takes`, it makes them all."""
        return self.takes is None or kind in self.takes

    def gutter(self, pages: int) -> float:
        """Give the least inside margin of a book with that many pages, in millimetres."""
        steps = sorted(self.books.gutters if self.books else (), key=lambda step: step.most_pages)
        if not steps:
            return self.safe_zone
        return next((step for step in steps if pages <= step.most_pages), steps[-1]).margin

    def card_size(self, card: Size) -> tuple[Size, Size] | None:
        """Give the upright cut and page of the nearest size that a card can be centred on, if there is one."""
        card = card.upright()
        suitable = []
        for size in self.card_sizes:
            cut = size.cut.upright()
            page = size.page.upright()
            gaps = (cut.width - card.width, cut.height - card.height)
            covered = max(page.width - card.width, page.height - card.height) <= 2 * BLEED + 0.01
            if covered and all(-_LARGER_CARD <= gap <= _SMALLER_CARD for gap in gaps):
                suitable.append((max(map(abs, gaps)), cut, page))
        return min(suitable, key=lambda found: found[0])[1:] if suitable else None


@dataclass(frozen=True)
class Printer:
    name: str
    spec: PrinterSpec
    intent: Intent | None  # None for RGB.
    inks: dict[str, Cmyk]  # The colours, as `#rrggbb`, whose inks the game gives itself.
    digest: str
