"""How a game board folds."""

from __future__ import annotations

from generator.diagnostics import Fault, Text, suggest
from generator.geometry.sizes import Segment, Size

PANELS = {"none": 1, "half": 2, "quad": 4}  # By fold.
_OTHER_NAMES = {"no": "none", "false": "none", "flat": "none", "bi": "half", "quarter": "quad", "quarters": "quad"}


def parse_fold(text: Text) -> str:
    """Read how a board folds, whatever the letter case, and under names such as `bi-fold` too."""
    word = text.casefold().removesuffix("fold").strip(" -")
    fold = _OTHER_NAMES.get(word, word)
    if fold not in PANELS:
        hint = suggest(word, PANELS, f"write one of: {', '.join(PANELS)}")
        raise Fault("wrong-value", text.span, f"`{text}` is not a way to fold", hint)
    return fold


def folded_size(size: Size, fold: str) -> Size:
    """Give the size of one panel. A board that folds in half does so across its longer side."""
    if fold == "quad":
        return Size(size.width / 2, size.height / 2)
    if fold == "half":
        return Size(size.width / 2, size.height) if size.width >= size.height else Size(size.width, size.height / 2)
    return size


def fold_lines(size: Size, fold: str) -> tuple[Segment, ...]:
    """List the folds, each from edge to edge."""
    panel = folded_size(size, fold)
    lines = []
    if panel.width < size.width:
        lines.append((panel.width, 0.0, panel.width, size.height))
    if panel.height < size.height:
        lines.append((0.0, panel.height, size.width, panel.height))
    return tuple(lines)
