"""Every chapter, diagram, plan and table serves somewhere."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from difflib import get_close_matches

from generator.diagnostics import Diagnostic, Report, Text, warning
from generator.expressions.scope import Scope, names_in
from generator.model.blocks import DiagramBlock, EntriesBlock, PlanBlock, RowsBlock
from generator.model.game import Game
from generator.model.table import TableSpec
from generator.rules.lookups import own_templates

_EXPRESSIONS = ("values", "require", "value", "where", "boxes", "results", "roll", "same_as", "table", "rows")


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    # What failed to load, or is misspelt, may have been what prints it.
    listed = {name for component in game.components.values() for name in getattr(component, "chapters", ())}
    if listed <= game.chapters.keys() and not any(kind == "component" for kind, _ in game.broken):
        for name in game.chapters.keys() - listed:
            span = game.chapters[name].span
            report.add(warning("unprinted", span, f"no booklet prints `{name}`", "list it in a booklet's `chapters`"))
    if not game.broken:
        report.extend(diagrams_are_printed(game))
        report.extend(plans_are_printed(game))
        report.extend(tables_are_used(game, report))


def _left_out(known: Set[str], printed: Set[str]) -> set[str]:
    """Less what a misspelt name was meant for, which is the same fault."""
    meant = {near for name in printed - known for near in get_close_matches(name, known, n=1)}
    return {*known} - printed - meant


def diagrams_are_printed(game: Game) -> Iterator[Diagnostic]:
    printed = {block.diagram for block in game.blocks() if isinstance(block, DiagramBlock)}
    for name in _left_out(game.diagrams.keys(), printed):
        hint = f"add `- diagram: {name}` to a chapter, or delete it"
        yield warning("unprinted", game.diagrams[name].span, f"no block prints the diagram `{name}`", hint)


def plans_are_printed(game: Game) -> Iterator[Diagnostic]:
    printed = {block.plan for block in game.blocks() if isinstance(block, PlanBlock)}
    for table in game.tables.values():
        printed |= {cell.text for column in table.columns_of("plan") for cell in table.cells(column)}
    for name in _left_out(game.plans.keys(), printed):
        hint = f"add `- plan: {name}` to a chapter, or delete it"
        yield warning("unprinted", game.plans[name].span, f"no block prints the plan `{name}`", hint)


def tables_are_used(game: Game, report: Report) -> Iterator[Diagnostic]:
    printed = {block.table_id for block in game.blocks() if isinstance(block, RowsBlock)}
    printed |= {plan.key for plan in game.plans.values() if plan.key}
    printed |= {name for block in game.blocks() if isinstance(block, EntriesBlock) for name in block.related}
    printed |= {table for component in game.components.values() if (table := getattr(component, "table", None))}
    unused = _left_out(game.tables.keys(), printed)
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
    for spec in (spec for spec in game.specs if not isinstance(spec, TableSpec)):
        for value in (vars(spec).get(key) for key in _EXPRESSIONS):
            items = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
            yield from (item for item in items if isinstance(item, Text))
        yield from (dice for _, dice in vars(spec).get("odds", ()))
    for source in own_templates(game, report).values():
        yield from (source.text(*call.span()) for call in re.finditer(r"\b(?:cite|value)\(.*", source.content))
