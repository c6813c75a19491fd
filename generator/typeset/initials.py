"""Makes room for a drop capital: WeasyPrint shortens the first line for it, but then sets that line over it."""

from __future__ import annotations

from typing import Any

from weasyprint.formatting_structure import boxes


def clear_initials(page: Any) -> None:
    """Move the words of each first line past its floated `::first-letter`."""
    for line in page.descendants(placeholders=True):
        if not isinstance(line, boxes.LineBox) or not line.children:
            continue
        initial = line.children[0]
        if not str(initial.element_tag).endswith("::first-letter") or initial.style["float"] != "left":
            continue
        words = [child for child in line.children if child.is_in_normal_flow()]
        if words and words[0].position_x < initial.position_x + initial.margin_width():
            for child in words:
                child.translate(dx=initial.margin_width())
