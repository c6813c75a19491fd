"""A sheet: one face of fields to fill in, one or two of blocks, or a face for each row of a table."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from generator.artifacts.proof import STAND_IN
from generator.components.sheet.fields import sections_of
from generator.compose.columns import GAP, panel_names
from generator.compose.context import ComposeContext, Layout
from generator.compose.entries import entry
from generator.expressions.views import RowView
from generator.model.components import Sheet


def compose_sheet(context: ComposeContext) -> Layout:
    sheet, writer = context.component, context.writer
    assert isinstance(sheet, Sheet)
    if sheet.table:
        return _sides(context, sheet, sheet.table)
    if sheet.sides:
        return _of_blocks(context, sheet)
    sections = sections_of(context, sheet.sections)
    html = context.face(sheet.template or "sheet/sheet.html", sheet.span, sections=sections, headed=True)
    return Layout([context.part(html, f"the sheet “{writer.plain(sheet.title)}”", sheet.span)])


def _of_blocks(context: ComposeContext, sheet: Sheet) -> Layout:
    parts = []
    for number, side in enumerate(sheet.sides, 1):
        with context.within(side):
            names = panel_names(context, side, context.page.measure) | {"number": number, "sides": len(sheet.sides)}
            html = context.face(sheet.template or "sheet/blocks.html", side.span, **names)
            parts.append(context.part(html, f"side {number} of “{context.writer.plain(sheet.title)}”", side.span))
    return Layout(parts, style_names={"sides": True, "gap": GAP})


def _sides(context: ComposeContext, sheet: Sheet, table: str) -> Layout:
    view, parts = context.scope.tables[table], []

    def side(row: RowView) -> Markup:
        names = {"entry": entry(context, row, view.table.shown(), level=1), "sides": len(view.rows)}
        return context.render(sheet.template or "sheet/side.html", row.row.span, **names)

    for row in view.rows:
        with context.report.catching(), context.within(view.table.spec, row.row):
            html = context.attempt(partial(side, row), partial(context.blank_face, row.row.span))
            name = context.attempt(partial(str, row), lambda: STAND_IN)
            parts.append(
                context.part(html, f"the side “{name}” of “{context.writer.plain(sheet.title)}”", row.row.span)
            )
    return Layout(parts, style_names={"sides": True})
