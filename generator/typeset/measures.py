"""What is measured on a laid-out page, as plain data. Lengths are in millimetres, and type sizes in points."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from generator.artifacts.proof import Line
from generator.geometry.sizes import Area, Size
from generator.typeset.blanks import is_blank

TOLERANCE = 0.15

_NOWHERE = Area(0, 0, Size(0, 0))


@dataclass(frozen=True)
class TextRun:
    """Some text on one line, in one style."""

    place: int | None
    box_id: int  # The `id` of its box, which leads to its mark in the PDF.
    holder: str | None  # The placed box around it, which is the same on every card of a template; None in the flow.
    is_decoration: bool  # It is hidden from screen readers.
    is_in_a_fan: bool  # It is on a specimen that a `z-index` stacks with others, like the cards on the back of a box.
    is_drawn: bool = False  # It is a whole `svg` element, of which nothing below is known.
    text: str = ""
    size: float = 0
    floor: float = 0  # The smallest size that it may have.
    family: str = ""
    area: Area = _NOWHERE
    is_content: bool = False  # It is the author's text, and must all be printed.
    is_heading: bool = False
    scale: float = 1  # By which transforms enlarge it.
    layer: int | None = None  # The place of the layer of a layout that holds it.
    tracking: float = 0  # Its `letter-spacing`, in ems.

    @property
    def has_words(self) -> bool:
        """Whether it has a letter or a digit, and is not only a bullet, a leader or a dingbat."""
        return any(character.isalnum() or is_blank(character) for character in self.text)

    @property
    def quoted(self) -> str:
        return f"“{self.text.strip()[:40]}”"


@dataclass
class TextFrame:
    """A box that its content must stay in."""

    fit: int | None  # Its `data-fit` number; None if it cannot shrink.
    place: int | None
    em: float = 1.0  # Its type size, as a share of its parent's.
    scale: float = 1.0  # By which it has been shrunk to fit.
    right: float = 0
    bottom: float = 0
    width: float = 1
    height: float = 1
    too_wide: float = 0
    too_tall: float = 0
    squeeze: float = 1  # The scale at which its widest content would fit.
    is_layer: bool = False  # It is the box of a layer, which is declared at `place` and is the same on many faces.
    culprit: int | None = None  # The place of the first thing that sticks out.
    runs: list[TextRun] = field(default_factory=list)
    holder: str | None = None  # As for a run, if this is the frame that the page's edges leave to a placed box.

    @property
    def overflows(self) -> bool:
        return max(self.too_wide, self.too_tall) > TOLERANCE


@dataclass(frozen=True)
class Reduction:
    """What was done to fit the picture of a component, and the type sizes that it left."""

    noun: str  # What messages call the picture.
    must_be_legible: bool
    scale: float
    is_turned: bool
    usual_type: float
    smallest_type: float


@dataclass
class Survey:
    """The measures of one page."""

    frames: list[TextFrame]
    runs: list[TextRun] = field(default_factory=list)
    drawings: list[TextRun] = field(default_factory=list)  # One for each `svg` element.
    lines: list[Line] = field(default_factory=list)
    reductions: list[tuple[Reduction, int | None]] = field(default_factory=list)  # Each with its place.
    thumbnails: list[Area] = field(default_factory=list)  # Pictures of cards, which need not be read.
    printed: dict[int, int] = field(default_factory=dict)  # The letters printed for each place.
    closing_heading: TextRun | None = None  # A heading with nothing under it on this page.
    stranded: list[TextRun] = field(default_factory=list)  # The headings that end a column.
    marks: dict[int, int] = field(default_factory=dict)  # Until it is audited: each box's number in the PDF, by `id`.

    def retype(self, texts: Mapping[int, str]) -> None:
        """Give some boxes other texts of the same size, by their `id`."""

        def retyped(run: TextRun) -> TextRun:
            return replace(run, text=texts[run.box_id]) if run.box_id in texts else run

        of_lines = {(run.text, run.area): texts[run.box_id] for run in self.runs if run.box_id in texts}
        if of_lines:
            self.lines = [replace(line, text=of_lines.get((line.text, line.area), line.text)) for line in self.lines]
            self.closing_heading = self.closing_heading and retyped(self.closing_heading)
            for runs in (self.runs, self.stranded, *(frame.runs for frame in self.frames)):
                runs[:] = map(retyped, runs)
