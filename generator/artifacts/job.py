"""What passes from compose to typeset, from typeset to the editions, and from them to the disk."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from io import BufferedIOBase, BytesIO
from pathlib import Path

from generator.artifacts.exemptions import Exemptions
from generator.artifacts.proof import Dossier, Line, Trace
from generator.diagnostics import Source, Span
from generator.fonts.font_set import FontSet
from generator.geometry.home import HomeSettings
from generator.geometry.sizes import SAFE_ZONE, Area, Size
from generator.geometry.wrap import Wrap
from generator.languages import Language
from generator.model.component import Finish
from generator.model.printer import Printer
from generator.system.files import Files


@dataclass(frozen=True)
class Part:
    """HTML that starts a new page: a chapter that flows, or one fixed face.

    `<!--folio:ID-->` stands for the page of an anchor, and `<!--folios:ID ID…-->` for the pages of several.
    An element with `data-fit="N"` may shrink. One with `data-from="N"` comes from `Job.places[N]`; so does one with
    `data-at="N"`, whose text must also all be printed.
    """

    html: str
    name: str  # For messages: "the card “Fuir”".
    span: Span
    flows: bool = False


@dataclass(frozen=True)
class Card:
    front: int  # Pages of the master, from 0.
    back: int
    copies: int
    title: str = ""


@dataclass(frozen=True)
class Mount:
    """A page that is glued on board."""

    name: str  # A key of the language's labels: `inside`, `outside`, `lid`, `base` or `tuck`.
    size: Size
    panels: tuple[Area, ...] = ()  # Of a page that spans hinges or edges.
    wrap: Wrap | None = None


@dataclass(frozen=True)
class Piece:
    """A component as a physical thing."""

    id: str
    kind: str
    title: str
    span: Span
    size: Size
    finish: Finish
    copies: int
    language: Language
    cards: tuple[Card, ...] = ()
    mounts: tuple[Mount, ...] = ()  # One for each page, if its finish is `mounted`.
    safe: float | None = None  # The component's own safe zone.
    author: str = ""
    isbn: str = ""
    home: HomeSettings = field(default_factory=HomeSettings)

    @property
    def safe_zone(self) -> float:
        """How far its text must stay from the cut, in millimetres."""
        return SAFE_ZONE if self.safe is None else self.safe

    def sizes(self, pages: int) -> tuple[Size, ...]:
        return tuple(mount.size for mount in self.mounts) or (self.size,) * pages


@dataclass(frozen=True)
class Job:
    piece: Piece
    page: str  # The HTML document, with `<!--style-->` and `<!--body-->` to fill.
    style: str
    parts: tuple[Part, ...]
    places: tuple[Span, ...]
    files: Files
    # Made on demand and named after what they are made from, so that a job is cheap to compare.
    resources: dict[str, Callable[[], bytes]] = field(default_factory=dict)
    templates: tuple[Source, ...] = ()  # The game's own, to place the faults that they cause.
    filler: Part | None = None  # Repeated until the pages are a multiple of four…
    closing: int = 0  # …before this many last parts.
    tuck_box: Job | None = None  # Of a deck, for print and play.
    pictures: dict[tuple[int, int], Span] = field(default_factory=dict)  # Where each is named, by size in pixels.
    drawings: dict[str, tuple[str, Span]] = field(default_factory=dict)  # The name and place of each, by address.
    theme: dict[str, str] = field(default_factory=dict)  # The roles of colours and fonts, as CSS variables.
    trace: Trace | None = None  # For a proof, as is…
    dossier: Dossier | None = None  # …what it must show.
    font_set: FontSet = field(default_factory=FontSet)
    exemptions: Exemptions = field(default_factory=Exemptions)

    def find_in_templates(self, *wordings: str) -> Span | None:
        """Find where the game's templates first say one of these. WeasyPrint keeps no source of its CSS."""
        for words in wordings:
            for source in self.templates:
                if words and (index := source.content.find(words)) >= 0:
                    return source.span(index)
        return None


@dataclass(frozen=True)
class Origin:
    """What a page of a master was made from, for a fault that is found in the finished bytes."""

    name: str
    span: Span
    words: tuple[tuple[Area, Span], ...]
    lines: tuple[Line, ...] = ()  # Less what CSS adds: running heads, folios, bullets.


@dataclass(frozen=True)
class Master:
    """The one layout of a component, with bleed. Every edition derives from it."""

    piece: Piece
    pdf: bytes
    pages: int
    anchors: dict[str, int]  # The folio of each anchor.
    html: str
    resources: dict[str, bytes]  # What `html` loads, by relative address.
    origins: tuple[Origin, ...] = ()
    waived: frozenset[Span] = frozenset()  # The waivers that its audit needed.


@dataclass(frozen=True)
class Settings:
    """What an edition takes besides the master."""

    printer: Printer | None = None
    back_offset: tuple[float, float] = (0, 0)  # Right and down, in millimetres, as one looks at the back.
    base_url: str = ""


@dataclass(frozen=True)
class Output:
    """A finished file, and what preflight should find in it."""

    path: str
    edition: str
    data: bytes
    pages: int | None = None
    size: Size | None = None
    scale: float = 1.0
    sides: str | None = None  # How to print it: `one_sided`, `long_edge` or `short_edge`.
    sizes: tuple[Size, ...] = ()  # Page by page, where they are not all of `size`.
    printer: Printer | None = None  # Whose requirements it must meet. Its sizes are then those of the cut.
    layout: tuple[tuple[tuple[int, Area], ...], ...] = ()  # On each page, where the master's pages lie.
    withheld: bool = False  # Checked but not written: the PDF that pictures are made from.
    pixels: tuple[int, int] | None = None
    file: Path | None = None  # Once it is set aside on the disk, `data` is empty.

    def opened(self) -> BufferedIOBase:
        return self.file.open("rb") if self.file else BytesIO(self.data)
