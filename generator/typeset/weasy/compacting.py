"""Takes a sixth off the memory of laid-out pages, which a book holds until its last folio is known.

Each box has some forty attributes, of which half are the same for nearly all. Those are left to its class.
"""

from __future__ import annotations

import math
from typing import Any

from weasyprint.formatting_structure import boxes

_SIDES = ("top", "right", "bottom", "left")
_USUAL: dict[str, Any] = {
    **{name: 0 for side in _SIDES for name in (f"margin_{side}", f"padding_{side}", f"border_{side}_width")},
    **{f"border_{end}_{side}_radius": (0, 0) for end in ("top", "bottom") for side in ("left", "right")},
    **dict.fromkeys(("first_letter_style", "first_line_style", "background", "clearance")),
    "min_width": 0,
    "min_height": 0,
    "max_width": math.inf,
    "max_height": math.inf,
    "remove_decoration_sides": frozenset(),
}
_NUMEROUS = (boxes.TextBox, boxes.LineBox, boxes.InlineBox, boxes.BlockBox, boxes.TableCellBox, boxes.TableRowBox)
_COMPACT = {kind: type(kind.__name__, (kind,), _USUAL) for kind in _NUMEROUS}


def compact(page: Any) -> None:
    """Shrink the boxes of a page that will not be laid out again."""
    for box in page.descendants():
        if type(box) in _COMPACT:
            box.__dict__ = {
                name: value for name, value in vars(box).items() if name not in _USUAL or value != _USUAL[name]
            }
            box.__class__ = _COMPACT[type(box)]
