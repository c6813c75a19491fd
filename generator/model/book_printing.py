"""What a printer of books on demand sells: the part `books` of its profile."""

from __future__ import annotations

import re
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from generator.diagnostics import Fault, Text
from generator.model.schema import Flag, Format, Spec, one_of, parsed_by, whole
from generator.model.tree import Map, Tree

_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "inch": 25.4, "inches": 25.4}
_LONGEST = 1000  # mm
_MOST_PAGES = 10_000


def parse_length(text: Text) -> float:
    """Read a length, in millimetres unless it has a unit. The thickness of a page needs all its decimals."""
    match = re.fullmatch(r"([0-9]{1,4}|[0-9]{0,4}[.,][0-9]{1,9})\s*([a-z\"]*)", re.sub("[”″]", '"', text.casefold()))
    if match and (unit := _UNITS.get(match[2] or "mm")):
        length = round(float(match[1].replace(",", ".")) * unit, 9)
        if length <= _LONGEST:
            return length
    raise Fault("wrong-value", text.span, f"`{text}` is not a length", "write one such as 4.5mm or 0.18in")


Length = Annotated[float, parsed_by(parse_length)]
PageCount = Annotated[int, whole(1, _MOST_PAGES)]
BindingName = Annotated[str, one_of("stapled", "glued")]


class BookSize(Spec):
    """A size of book that the printer sells."""

    cut: Format
    """The size of the finished book."""
    most_pages: PageCount = _MOST_PAGES
    """The most pages in this size."""
    multiple: PageCount = 1
    """The number of pages is a multiple of this."""


class SizeRange(Spec):
    """The sizes that a printer cuts to order."""

    smallest: Format
    """The least width and height."""
    largest: Format
    """The greatest width and height."""


class Gutter(Spec):
    """The inside margin of books up to some thickness."""

    most_pages: PageCount = _MOST_PAGES
    """It holds for books of up to this many pages."""
    margin: Length
    """How far text stays from the spine."""


class Binding(Spec):
    """A way to hold the pages together."""

    name: BindingName
    """`stapled` or `glued`."""
    fewest_pages: PageCount = 1
    """The thinnest book."""
    most_pages: PageCount = _MOST_PAGES
    """The thickest book."""
    multiple: PageCount = 2
    """The number of pages is a multiple of this."""
    spine_extra: Length = 0.0
    """What the cover and the glue add to the spine."""


class Paper(Spec):
    """A paper for the inside of a book."""

    thickness: Length
    """What one page adds to the spine."""
    fewest_pages: PageCount = 1
    """The thinnest book on this paper."""
    most_pages: PageCount = _MOST_PAGES
    """The thickest book on this paper."""
    black_only: Flag = False
    """Whether the pages are printed in black alone on it."""


class Barcode(Spec):
    """The space that stays clear at the foot of the back cover, near the spine."""

    size: Format
    """Its width and height."""
    margin: Length
    """Its distance from the spine and from the foot."""
    white: Flag = False
    """Whether the space is a white box, and not only clear of words."""


def _book_size(item: Tree, info: ValidationInfo) -> BookSize:
    """Read a size, of which `6x9` is short for `{cut: 6x9}`."""
    keys = Map(item.span, [("cut", item)]) if isinstance(item, Text) else item
    return BookSize.model_validate(keys, context=info.context)


class Books(Spec):
    """The books that a printer makes from an interior and a separate cover."""

    sizes: tuple[Annotated[BookSize, PlainValidator(_book_size)], ...] = ()
    """The sizes that it sells."""
    custom_sizes: SizeRange | None = None
    """The other sizes that it cuts."""
    inner_bleed: Flag = True
    """Whether the interior has bleed on the side of the spine too."""
    gutters: tuple[Gutter, ...] = ()
    """The inside margins, by the number of pages."""
    bindings: tuple[Binding, ...]
    """Its bindings. The first that suits a book is the default."""
    papers: dict[str, Paper] = {}
    """Its papers by name, the default first. With none, the author gives the width of the spine."""
    blank_last_page: Flag = False
    """Whether the last page is kept for the printer's own marks."""
    spine_text_from: PageCount = 1
    """The fewest pages that allow text on the spine."""
    spine_safe_zone: Length = 1.5875
    """How far that text stays from each fold."""
    barcode: Barcode | None = None
    """The space for a barcode."""
