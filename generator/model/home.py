"""The key `home`: how a game is printed at home."""

from __future__ import annotations

import re
from typing import Annotated, Any

from pydantic import PlainValidator

from generator.diagnostics import Fault, Text, suggest
from generator.geometry.home import PAPERS, HomeSettings
from generator.geometry.sizes import BLEED, parse_clearance
from generator.model.schema import Flag, Spec, as_text, one_of, parsed_by
from generator.model.tree import Seq, Tree

_PAPER_NAMES = [paper.capitalize() for paper in PAPERS]
_OTHER_NAMES = {"ledger": "tabloid", "11x17": "tabloid", "8.5x11": "letter"}


def _papers(value: Tree) -> tuple[str, ...]:
    """Read a list of papers, or one text that names several."""
    texts = map(as_text, value if isinstance(value, Seq) else [value])
    papers = [_paper(name.strip(), text) for text in texts for name in text.split(",") if name.strip()]
    if not papers:
        raise Fault("missing-value", value.span, "no paper is listed", "write `papers: [A4]`, or remove the key")
    return tuple(dict.fromkeys(papers))


def _paper(name: str, text: Text) -> str:
    key = re.sub(r"^(us|din|iso)|in$", "", re.sub(r"[\s_-]", "", name.casefold().replace("×", "x")))
    key = _OTHER_NAMES.get(key, key)
    if key not in PAPERS:
        hint = suggest(name, _PAPER_NAMES, f"write one of: {', '.join(_PAPER_NAMES)}", closeness=0.7)
        raise Fault("wrong-value", text.span, f"`{name}` is not a paper for home printing", hint)
    return key


def _bleed(text: Text) -> float:
    if (bleed := parse_clearance(text)) > BLEED:
        raise Fault("wrong-value", text.span, f"a card has only {BLEED:g} mm of bleed", f"write {BLEED:g} or less")
    return bleed


Distance = Annotated[float, parsed_by(parse_clearance)]


class Home(Spec):
    """How the print-and-play files are laid out."""

    papers: Annotated[tuple[str, ...], PlainValidator(_papers, json_schema_input_type=list[str] | str)] | None = None
    """The papers to make files for: A4, Letter, A3 or Tabloid. By default, A4 and Letter."""
    margin: Distance | None = None
    """The blank edge of a sheet of cards, in millimetres. By default, no cut is within 6.35 of the edge."""
    gap: Distance | None = None
    """The blank paper between two cards, in millimetres. By default, 0."""
    bleed: Annotated[float, parsed_by(_bleed)] | None = None
    """The artwork kept round each card, in millimetres. By default, 0."""
    backs: Flag | None = None
    """With `false`, cards are printed without their backs."""
    guides: Annotated[str, one_of("marks", "crosses", "outline")] | None = None
    """What shows where to cut the cards. By default, `marks`."""
    radius: Distance | None = None
    """The radius of the corners of an `outline`, in millimetres. By default, 3."""

    @property
    def settings(self) -> HomeSettings:
        """The values as plain data, with the defaults of those that are not given."""
        given: dict[str, Any] = {key: getattr(self, key) for key in self.key_names()} | {"reach": self.margin}
        return HomeSettings(**{key: value for key, value in given.items() if value is not None})
