"""What a block names exists, and gives it something to print."""

from __future__ import annotations

from collections import defaultdict

from generator.blocks.odds.figures import chart, chart_by_rows
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.model.blocks import (
    Block,
    Callout,
    CardBlock,
    DiagramBlock,
    EntriesBlock,
    ImageBlock,
    NoteBlock,
    OddsBlock,
    PlanBlock,
    RowsBlock,
    SheetBlock,
)
from generator.model.components import Field, Sheet
from generator.pictures.icons import icon_path
from generator.rules.lookups import card_exists, compared_ids_exist, has_visible_column, named, picture, template
from generator.system.limits import MAX_BOXES


def check(scope: Scope, report: Report) -> None:
    for block in scope.game.blocks():
        with report.catching():
            _check(block, scope, report)


def _check(block: Block, scope: Scope, report: Report) -> None:
    game = scope.game
    if isinstance(block, RowsBlock):
        view = named(game, "table", block.table_id, scope.tables)
        for column in block.columns:
            with report.catching():
                named(game, "column", column, view.table.columns)
        if not block.columns:
            has_visible_column(view.table, block.table_id, "name some in the block's `columns`")
        if block.where:
            report.extend(found for row in view.rows for found in compared_ids_exist(block.where, row.scope))
        if block.where and not view.where(block.where) and view.table.whole:
            raise Fault("table-empty", block.where.span, f"no row of `{block.table_id}` passes this", "loosen it")
        if isinstance(block, EntriesBlock):
            _entries(block, scope)
    elif isinstance(block, PlanBlock):
        named(game, "plan", block.plan, game.plans)
    elif isinstance(block, DiagramBlock):
        diagram = named(game, "diagram", block.diagram, game.diagrams)
        for node in block.nodes:
            named(game, "node", node, {str(name): step for name, step in diagram.nodes.items()})
    elif isinstance(block, OddsBlock):
        _odds(block, scope)
    elif isinstance(block, SheetBlock):
        _sheet(block, scope, report)
    elif isinstance(block, CardBlock):
        card_exists(block.card, scope)
    elif isinstance(block, ImageBlock):
        picture(game, block.image, report)
    elif isinstance(block, NoteBlock) and block.icon:
        icon_path(block.icon, block.icon.span)


def _entries(block: EntriesBlock, scope: Scope) -> None:
    if block.template:
        template(scope.game, block.template)
    for name in block.related:
        if not named(scope.game, "table", name, scope.game.tables).leading_to(block.entries):
            hint = f"give it a column of `type: ref` with `table: {block.entries}`"
            raise Fault("column", name.span, f"no column of `{name}` leads to `{block.entries}`", hint)


def _odds(block: OddsBlock, scope: Scope) -> None:
    if block.rows:
        view = named(scope.game, "table", block.rows, scope.tables)
        for column in block.columns:
            named(scope.game, "column", column, view.table.columns)
        chart_by_rows(block, list(view))
    elif block.columns:
        raise Fault("wrong-value", block.span_of("columns"), "`columns` needs `rows`", "name the table in `rows`")
    else:
        chart(block, scope)


def _sheet(block: SheetBlock, scope: Scope, report: Report) -> None:
    sheet = named(scope.game, "component", block.sheet, scope.game.components)
    if not isinstance(sheet, Sheet) or not sheet.sections:
        raise Fault("wrong-value", block.sheet.span, f"`{block.sheet}` has no fields", "name a sheet with `sections`")
    if max(block.sections, default=0) > len(sheet.sections):
        message = f"`{block.sheet}` has only {len(sheet.sections)} sections"
        raise Fault("wrong-value", block.span_of("sections"), message, "they are counted from 1")
    zones: dict[str, list[Field | None]] = defaultdict(list)
    for section in sheet.chosen(block.sections):
        for label, field in ((section.frame, None), *((field.label, field) for field in section.fields)):
            if label:
                zones[scope.plain(label)].append(field)
    seen = set[str]()
    for callout in block.callouts:
        with report.catching():
            if callout.field in seen:
                raise Fault("repeated-id", callout.field.span, f"`{callout.field}` has two callouts", "merge them")
            seen.add(callout.field)
            _callout(callout, named(scope.game, "field", callout.field, dict(zones)), scope)


def _callout(callout: Callout, fields: list[Field | None], scope: Scope) -> None:
    name, field = callout.field, fields[0]
    if len(fields) > 1:
        hint = "show one of them with `sections`, or give them different labels"
        raise Fault("repeated-id", name.span, f"the picture has {len(fields)} fields called `{name}`", hint)
    if callout.value and not field:
        raise Fault("wrong-value", callout.value.span, "nothing can be written in a frame", "use `text`")
    if callout.value and field and field.boxes:
        boxes, value = scope.count(field.boxes, 1, MAX_BOXES), scope.plain(callout.value)
        if not (value.isdecimal() and int(value) <= boxes):
            raise Fault("wrong-value", callout.value.span, f"`{name}` has no box {value}", f"it has {boxes:g} boxes")
    if callout.see:
        scope.targets.resolve(callout.see)
