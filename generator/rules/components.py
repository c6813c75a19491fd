"""Each component has what it needs to be printed."""

from __future__ import annotations

from generator.components.box.packing import inside
from generator.diagnostics import Fault, Report, error
from generator.expressions.scope import Scope
from generator.geometry.sizes import Size
from generator.model.components import Booklet, Box, Deck, Field, Leaflet, Panel, Screen, Sheet
from generator.model.icc import own_intent
from generator.pictures.icons import icon_path
from generator.rules.lookups import card_exists, has_visible_column, named, picture, template
from generator.system.limits import MAX_BOXES, MAX_CARDS, MAX_PANELS


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    with report.catching():
        if game.spec.press:
            own_intent(game.files, game.spec.press)
    with report.catching():
        if game.logo:
            picture(game, game.logo, report)
    for component in game.components.values():
        for name in (component.template, getattr(component, "art", None)):
            with report.catching():
                if name:
                    template(game, name)
        for name in (getattr(component, "image", None), getattr(component, "barcode", None)):
            with report.catching():
                if name:
                    picture(game, name, report)
        with report.catching():
            match component:
                case Booklet():
                    _booklet(component, scope, report)
                case Deck():
                    _deck(component, scope, report)
                case Sheet():
                    _sheet(component, scope, report)
                case Leaflet(pages=()):
                    raise Fault("missing-value", component.span_of("pages"), "the leaflet has no pages", "add one")
                case Screen():
                    _screen(component, report)
                case Box():
                    _box(component, scope, report)


def _screen(screen: Screen, report: Report) -> None:
    if not 0 < len(screen.panels) <= MAX_PANELS:
        message = f"the screen has {len(screen.panels)} panels"
        raise Fault("limit", screen.span_of("panels"), message, f"give it 1 to {MAX_PANELS}")
    _columns(screen.panels, screen.size, "panel", report)


def _columns(panels: tuple[Panel, ...], size: Size, name: str, report: Report) -> None:
    for panel in panels:
        for block in panel.breaks[panel.column_count(size) - 1 :][:1]:
            message, hint = (
                f"the {name} has no column left for this to start",
                "raise its `columns`, or remove `new_page`",
            )
            report.add(error("wrong-value", block.span_of("new_page"), message, hint))


def _box(box: Box, scope: Scope, report: Report) -> None:
    for card in box.cards:
        with report.catching():
            card_exists(card, scope)
    for badge in box.badges:
        with report.catching():
            icon_path(badge.icon, badge.icon.span)
    inside(box, scope, pages={})


def _booklet(booklet: Booklet, scope: Scope, report: Report) -> None:
    if not booklet.listed:
        report.add(error("missing-value", booklet.span_of("chapters"), "the booklet has no chapters", "list one"))
    listed: set[str] = set()
    for name in booklet.chapters:
        with report.catching():
            named(scope.game, "chapter", name, scope.game.chapters)
            if name in listed:
                raise Fault("repeated-id", name.span, f"the chapter `{name}` is listed twice", "keep one")
            listed.add(name)


def _deck(deck: Deck, scope: Scope, report: Report) -> None:
    with report.catching():
        if deck.icon:
            icon_path(deck.icon, deck.icon.span)
    view = named(scope.game, "table", deck.table, scope.tables)
    copies = []
    for row in view:
        with report.catching():
            copies.append(row.copies)
    if len(copies) < len(view):
        return
    if not 0 < (total := sum(copies) * deck.copies) <= MAX_CARDS:
        raise Fault("limit", deck.table.span, f"the deck makes {total} cards", f"a deck holds 1 to {MAX_CARDS}")
    if deck.count is not None and sum(copies) != deck.count:
        message = f"the deck should have {deck.count} cards, but `{deck.table}` makes {sum(copies)}"
        rows = (view.table.rows[0].span, f"{len(copies)} rows start")
        raise Fault("deck-count", deck.span_of("count"), message, "change the rows' `copies`, or the count", rows)


def _sheet(sheet: Sheet, scope: Scope, report: Report) -> None:
    if len(sheet.model_fields_set & {"sections", "sides", "table"}) != 1:
        hint = "give `sections` for fields to fill in, `sides` for blocks, or `table` to print a row on each side"
        raise Fault("missing-key", sheet.span, "a sheet has one of `sections`, `sides` and `table`", hint)
    if "sides" in sheet.model_fields_set and not 1 <= len(sheet.sides) <= 2:
        hint = "give it 1 or 2; for more pages, use a `leaflet`"
        raise Fault("limit", sheet.span_of("sides"), f"the sheet has {len(sheet.sides)} sides", hint)
    _columns(sheet.sides, sheet.size, "side", report)
    if sheet.table:
        has_visible_column(named(scope.game, "table", sheet.table, scope.game.tables), sheet.table)
    for field in (field for section in sheet.sections for field in section.fields):
        with report.catching():
            _field(field, scope)


def _field(field: Field, scope: Scope) -> None:
    if field.icon:
        icon_path(field.icon, field.icon.span)
    if field.boxes:
        scope.count(field.boxes, 1, MAX_BOXES)
    if sum((bool(field.boxes), field.score, field.lines > 1)) > 1:
        raise Fault("wrong-value", field.span, "a field has `lines`, `boxes` or `score`", "keep one of them")
