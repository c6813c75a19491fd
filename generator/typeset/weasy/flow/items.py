"""The blocks that wait for a place in a flow, and what their CSS allows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from weasyprint.css.properties import ZERO_PIXELS
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.layout.preferred import max_content_width, min_content_width

PAGE_BREAKS = ("page", "left", "right", "recto", "verso")
KEEPS = ("avoid", "avoid-page", "avoid-column")

# A table of so many columns is cramped if its cells would take so many lines.
_MANY_COLUMNS = 4
_CRAMPED = 2.5


@dataclass(frozen=True, eq=False)
class Item:
    """A child of the flow, or what is left of it."""

    index: int
    box: Any
    skip: Any = None  # WeasyPrint's path to where it goes on.

    @property
    def is_plate(self) -> bool:
        """Whether it takes a page of its own."""
        return self.box.element is not None and "data-plate" in self.box.element.attrib

    @property
    def remedies(self) -> set[str]:
        """The words of its `--no-room`, which say what may be done if it does not fit."""
        values = (box.style["__no_room"] for box in self.wrappers())
        return {token.value for tokens in values for token in tokens or () if token.type == "ident"}

    def wrappers(self) -> Iterator[Any]:
        """Give its box, and those inside it that are an only child."""
        box = self.box
        yield box
        while len(box.children) == 1 and isinstance(box := box.children[0], boxes.BlockBox):
            yield box

    def is_wide(self, context: Any, column_width: float) -> bool:
        """Tell whether it spans the columns: its CSS says so, or it is a table that one column cannot hold."""
        if self.box.style["column_span"] == "all":
            return True
        *_, inner = self.wrappers()
        wrapper = next((child for child in inner.children if child.is_table_wrapper), None)
        if wrapper is None:
            return False
        rows = (row for group in wrapper.get_wrapped_table().children for row in group.children)
        has_many_columns = any(len(row.children) >= _MANY_COLUMNS for row in rows)
        is_cramped = has_many_columns and max_content_width(context, wrapper) > _CRAMPED * column_width
        return bool(is_cramped or min_content_width(context, wrapper) > column_width)

    def breakable(self) -> Item:
        """Give the same block, free to run over two columns."""
        changed = None
        for box in reversed(list(self.wrappers())):
            inner = changed
            changed = restyled(box, break_inside="auto")
            changed.children = [inner] if inner else box.children
        return replace(self, box=changed)


class Resume(dict[int, None]):
    """Where a flow goes on. WeasyPrint takes it for the path to a child, and hands it back on the next page."""

    def __init__(self, front: list[tuple[int, Any]], start: int) -> None:
        super().__init__({front[0][0] if front else start: None})
        self.front = front  # The index of each child that was begun or moved, and where it goes on.
        self.start = start  # From this child on, none has been begun or moved.

    @classmethod
    def after(cls, waiting: list[Item], end: int) -> Resume:
        """`waiting` is what is left of the children before `end`, in the order in which it is to be placed."""
        front = [(item.index, item.skip) for item in waiting]
        while front and front[-1] == (end - 1, None):
            front.pop()
            end -= 1
        return cls(front, end)

    def __deepcopy__(self, _: Any) -> Resume:
        return self


def waiting_items(flow: Any, resume: Resume | None, most: int) -> tuple[list[Item], int]:
    """Give the next children of a flow, and the index of the first that is not among them."""
    children = flow.children
    start = resume.start if resume else 0
    end = min(start + most, len(children))
    # The preview resumes a text that has since been edited, and may have fewer children.
    front = [Item(index, children[index], skip) for index, skip in (resume.front if resume else ()) if index < end]
    return front + [Item(index, children[index]) for index in range(start, end)], end


def break_between(first: Item, second: Item) -> str:
    """Give the value of `break-after` or `break-before` that holds between two blocks."""
    return str(block.block_level_page_break(first.box, second.box))


def is_kept_with(first: Item, second: Item) -> bool:
    return break_between(first, second) in KEEPS


def restyled(box: Any, **properties: Any) -> Any:
    """Copy a box, with other computed values."""
    copy = box.copy()
    copy.style = box.style.copy()
    copy.style.update(properties)
    return copy


def top_margin(box: Any) -> float:
    """Measure the margin above a box that is not yet laid out, which may be that of its first child."""
    margin = box.style["margin_top"]
    own = margin.value if getattr(margin, "unit", "") == "px" else 0
    return max(own, top_margin(box.children[0])) if _shares_top_margin(box) else float(own)


def without_top_margin(box: Any) -> Any:
    """Copy a box for the head of a column."""
    if not top_margin(box):
        return box
    copy = restyled(box, margin_top=ZERO_PIXELS)
    if _shares_top_margin(box):
        copy.children = [without_top_margin(box.children[0]), *box.children[1:]]
    return copy


def _shares_top_margin(box: Any) -> bool:
    if not isinstance(box, boxes.BlockBox) or not box.children or not isinstance(box.children[0], boxes.BlockBox):
        return False
    return not box.style["border_top_width"] and not getattr(box.style["padding_top"], "value", 1)
