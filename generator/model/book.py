"""What an author says of a book's manufacture: its binding, its paper, and the template of its cover."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.diagnostics import Span
from generator.model.book_printing import Length, PageCount
from generator.model.schema import Format, Spec


class CoverTemplate(Spec):
    """The measures of a template that a printer has generated for one book."""

    pages: PageCount
    """The number of pages that the template was made for."""
    spine: Length
    """The width of its spine."""
    page: Format | None = None
    """The size of its page, if that is larger than the cover and its bleed."""
    left: Length | None = None
    """From the left edge of that page to the cut of the back cover. By default the cover is centred."""
    top: Length | None = None
    """From the top edge of that page to the cut. By default the cover is centred."""


@dataclass(frozen=True)
class Book:
    """What a printer needs to know of a book, besides its pages."""

    has_covers: bool  # Whether the first and last pages of its master are covers.
    binding: str | None
    paper: str | None
    template: CoverTemplate | None
    spans: dict[str, Span] = field(repr=False, compare=False)  # Of the keys `size`, `binding` and `paper`.
