"""Every chapter, diagram, plan, layout and table serves somewhere."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Set
from difflib import get_close_matches

from generator.diagnostics import Diagnostic, Report, Text, warning
from generator.expressions.scope import Scope, names_in
from generator.model.component import Component
from generator.model.game import Game
from generator.model.layer import Layer, loose_layout_name
from generator.model.schema import Spec
from generator.model.table import TableSpec

_EXPRESSIONS = ("values", "require", "value", "where", "boxes", "results", "roll", "same_as", "table", "rows")


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    # What failed to load, or is misspelt, may have been what prints it.
    listed = game.listed_chapters
    if listed <= game.chapters.keys() and not any(kind == "component" for kind, _ in game.broken):
        for name in game.chapters.keys() - listed:
            span = game.chapters[name].span
            report.add(warning("unprinted", span, f"no booklet prints `{name}`", "list it in a booklet's `chapters`"))
    if not game.broken:
        report.extend(drawings_are_printed("diagram", game.diagrams, _used(game, "diagram")))
        report.extend(
            drawings_are_printed("plan", game.plans, _used(game, "plan") | {cell.text for cell in game.cells("plan")})
        )
        report.extend(tables_are_used(game, report))
        report.extend(layouts_are_used(game))


def _left_out(known: Set[str], printed: Set[str]) -> set[str]:
    """Less what a misspelt name was meant for, which is the same fault."""
    meant = {near for name in printed - known for near in get_close_matches(name, known, n=1)}
    return {*known} - printed - meant


def _used(game: Game, kind: str) -> set[str]:
    return {name for used_kind, name in game.uses if used_kind == kind}


def drawings_are_printed(kind: str, drawings: Mapping[str, Spec], printed: Set[str]) -> Iterator[Diagnostic]:
    for name in _left_out(drawings.keys(), printed):
        hint = f"add `- {kind}: {name}` to a chapter, or delete it"
        yield warning("unprinted", drawings[name].span, f"no block prints the {kind} `{name}`", hint)


def layouts_are_used(game: Game) -> Iterator[Diagnostic]:
    """Where a citation chooses a layout, any of them may be meant for rows that are yet to be written."""
    users: list[Component | Layer] = [*game.components.values(), *game.layers]
    choices = [choice for user in users for choice in user.layouts_used()]
    if game.layouts and not any(choice.citations for choice in choices):
        named = {loose_layout_name(choice.text) for choice in choices}
        known = {loose_layout_name(name): name for name in game.layouts}
        for name in map(known.__getitem__, _left_out(known.keys(), named)):
            hint = f"give a component `layout: {name}` or `back: {name}`, or delete it"
            yield warning("unprinted", game.layouts[name].span, f"nothing uses the layout `{name}`", hint)


def tables_are_used(game: Game, report: Report) -> Iterator[Diagnostic]:
    unused = _left_out(game.tables.keys(), _used(game, "table"))
    for text in _naming_texts(game, report) if unused else ():
        for name in unused & {str(text), *names_in(text)}:
            if text.source.path not in game.tables[name].paths:
                unused.remove(name)
    for name in unused:
        message = f"the table `{name}` is never printed, used as a deck or cited"
        yield warning("unprinted", game.tables[name].spec.span, message, f"add `- table: {name}` to a chapter")


def _naming_texts(game: Game, report: Report) -> Iterator[Text]:
    """Whatever may name a table: expressions, columns that lead to one, and the game's templates."""
    yield from (node.text for _, prose in game.printed_prose for node in prose.find("citation"))
    yield from game.layout_expressions
    for spec in (spec for spec in game.specs if not isinstance(spec, TableSpec)):
        for value in (vars(spec).get(key) for key in _EXPRESSIONS):
            items = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
            yield from (item for item in items if isinstance(item, Text))
        yield from (dice for _, dice in vars(spec).get("odds", ()))
    for source in game.files.own_templates(report).values():
        yield from (source.text(*call.span()) for call in re.finditer(r"\b(?:cite|value)\(.*", source.content))
