"""Decides which of the line ends in a paragraph or a cell are printed."""

from __future__ import annotations

import re

from generator.diagnostics import Text
from generator.load.markdown.signs import SIGNED_FIGURE

# In characters. Editors wrap at 72 or more, and a line that runs on in mid-sentence may be shorter.
_FULL_LINE = 72
_RUN_ON_LINE = 40


def breaks_in_prose(text: Text, index: int) -> bool:
    """Whether a line end parts two lines of signs, such as `+ 2 to hit` and `- 1 to dodge`."""
    above, below = _lines_around(text, index)
    in_mid_sentence = above[-1:].isalnum() or above.endswith(",")
    return bool(SIGNED_FIGURE.match(below)) and (bool(SIGNED_FIGURE.match(above)) or not in_mid_sentence)


def breaks_in_cell(text: Text, index: int) -> bool:
    """Whether a line end of a cell is printed. All are, except where a long paragraph is wrapped in a YAML file."""
    if not text.source.path.lower().endswith((".yaml", ".yml")):
        return True
    if text.source.content[text.offsets[index]] != "\n" or breaks_in_prose(text, index):
        return True
    above, below = _lines_around(text, index)
    if not above or not below:
        return True
    next_word = re.match(r"\{\{.*?\}\}\S*|\[.*?\]\S*|\S*", below)
    if next_word and len(above) + 1 + len(next_word[0]) > _FULL_LINE:
        return False
    return len(above) < _RUN_ON_LINE or above[-1] in ".!?:" or not below[0].islower()


def _lines_around(text: str, index: int) -> tuple[str, str]:
    above = text[:index].rpartition("\n")[2]
    below = text[index + 1 :].partition("\n")[0]
    return above.strip(), below.strip()
