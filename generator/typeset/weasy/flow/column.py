"""Lays out one column, as WeasyPrint would a narrow page."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.layout.percent import resolve_percentages

from generator.typeset.weasy.flow.items import Item, is_kept_with, without_top_margin

_PANEL_FOOT = 0.4  # In ems: the ground that stays under the last line of a panel that goes on overleaf.


class _ColumnBox(boxes.BlockBox):  # type: ignore[misc]
    """A column, at whose foot the margin of a block need not fit."""

    is_column = True

    def bottom_margin_collapses(self) -> bool:
        return True


@dataclass(frozen=True)
class Space:
    """The room for a column."""

    context: Any
    flow: Any
    left: float
    top: float
    width: float
    bottom: float
    is_whole: bool  # It is as deep as any column will be, so what does not fit must be cut here.

    @property
    def page_depth(self) -> float:
        return float(self.context.current_footnote_area.page.height)

    @property
    def line_height(self) -> float:
        return float(self.flow.style["font_size"] * 1.35)


@dataclass
class Column:
    """A column that is laid out. It is spoilt once its blocks are laid out again, since they share some boxes."""

    box: Any  # None if nothing fitted.
    bottom: float
    placed: list[Item]
    rest: list[Item]
    ending: str  # The `break-after` that ended it, or `any`.
    absolutes: list[Any]
    fixed: list[Any]
    broken: dict[Any, Any]

    @property
    def is_full(self) -> bool:
        """Whether it ends for want of room."""
        return bool(self.rest) and self.ending == "any"


def lay_out_column(space: Space, items: list[Item]) -> Column:
    """Put as many of those blocks as fit in a column, in their order."""
    context = space.context
    box = _ColumnBox.anonymous_from(space.flow, [_child(item, item is items[0]) for item in items])
    resolve_percentages(box, space.flow)
    box.position_x = space.left
    box.position_y = space.top
    box.width = space.width
    absolutes: list[Any] = []
    fixed: list[Any] = []
    broken: dict[Any, Any] = {}
    context.broken_out_of_flow = broken
    context.in_column = True
    bottom_space = context.page_bottom - space.bottom
    laid, resume, next_page, *_ = block.block_container_layout(
        context, box, bottom_space, None, space.is_whole, absolutes, fixed, [], None, None, False, None
    )
    nothing = Column(None, space.top, [], items, "any", [], [], {})
    if laid is None:
        return nothing
    placed = items
    rest = []
    if resume:
        [(index, skip)] = resume.items()
        placed = items[: index + bool(skip)]
        rest = [replace(items[index], skip=skip or items[index].skip), *items[index + 1 :]]
        if skip:
            _end_at_its_content(laid.children[-1], skip)
        elif not placed or (next_page["break"] == "any" and not space.is_whole and is_kept_with(placed[-1], rest[0])):
            return nothing
    bottom = max([space.top, *(_bottom(child) for child in laid.children if not child.is_absolutely_positioned())])
    laid.height = bottom - space.top
    laid.goes_on = bool(rest)
    return Column(laid, bottom, placed, rest, next_page["break"] if resume else "any", absolutes, fixed, broken)


def _child(item: Item, is_first: bool) -> Any:
    box = item.box
    if item.skip:
        box = item.breakable().box
        box.resume_from = item.skip
    return without_top_margin(box) if is_first or item.skip else box


def _bottom(box: Any) -> float:
    is_empty = not box.children and not box.border_height()  # As a break is, under the margin of what it follows.
    return 0 if is_empty else float(box.border_box_y() + box.border_height())


def _end_at_its_content(box: Any, skip: Any) -> None:
    """Shorten the first piece of a block that goes on, which WeasyPrint stretches to the foot of the page."""
    if not isinstance(box, boxes.BlockBox | boxes.TableBox | boxes.TableRowGroupBox) or not box.children:
        return
    if inner := list(skip.values())[-1]:
        _end_at_its_content(box.children[-1], inner)
    content = max((_bottom(child) for child in box.children if not child.is_absolutely_positioned()), default=0)
    is_panel = isinstance(box, boxes.BlockBox) and box.padding_left and box.padding_right
    foot = _PANEL_FOOT * box.style["font_size"] if is_panel and not box.padding_bottom else 0
    box.height = max(0, min(box.height, content + foot - box.content_box_y()))
