"""The block `tally`: how many cards of a deck have each value, as a chart."""

from __future__ import annotations

import re
from typing import Annotated, Any

from markupsafe import Markup, escape

from generator.compose import cells
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Report, Text
from generator.expressions.amounts import number_if_any
from generator.expressions.comparing import LANGUAGE
from generator.expressions.functions import percent, round_
from generator.expressions.scope import Scope
from generator.expressions.tallies import Line as TallyLine
from generator.expressions.tallies import Pile, Tally, count, is_number
from generator.model.block import Block
from generator.model.icons import spoken_name
from generator.model.schema import Line, Word, one_of, one_or_more
from generator.system.limits import MAX_RESULTS

_NAMES = re.compile(r"[\w\s.,-]+")  # A deck and perhaps its columns, rather than an expression.
_EMPTY = "–"
_NARROWEST_COLUMN = 7.0  # In millimetres.
_LONGEST_UNDER_A_COLUMN = 4  # In characters.


class TallyBlock(Block):
    """A chart of how many cards have each value."""

    kind = "tally"
    marks_source = True

    tally: Word
    """Charts the cards of a deck or a set of tokens: its id, or an expression that gives a tally or some rows."""
    columns: Annotated[tuple[Word, ...], one_or_more()] = ()
    """The columns by which they are counted."""
    title: Line | None = None
    """The printed title. By default, that of the deck."""
    chart: Annotated[str, one_of("columns", "bars")] | None = None
    """Upright columns, or a table with bars. By default, columns for a few numbers."""

    def check(self, scope: Scope, report: Report) -> None:
        tally = self._counted(scope)
        if not tally.lines:
            raise Fault("wrong-value", self.tally.span, "there is no card to count", "choose other rows")
        if len(tally) > MAX_RESULTS:
            hint = f"keep to {MAX_RESULTS}: count by a column that has fewer values"
            raise Fault("limit", self.span_of("columns"), f"the chart would have {len(tally)} lines", hint)
        if self.chart == "columns" and len(tally.columns) > 1:
            raise Fault("wrong-value", self.span_of("chart"), "upright columns chart one column only", "write `bars`")

    def _counted(self, scope: Scope) -> Tally:
        LANGUAGE.set(scope.game.language)
        asked = self.tally
        names = list(self.columns)
        try:
            if _NAMES.fullmatch(asked) and asked not in scope.game.spec.values:
                words = [asked.cut(*word.span()) for word in re.finditer(r"[\w-]+", asked)]
                asked, *more = words[1:] if len(words) > 1 and words[0] in ("components", "tables") else words
                names = more + names
                pile = Pile.named(asked, scope)
            elif isinstance(value := scope.evaluate(asked), Tally):
                names = [asked.standing_for(column.id) for column in value.columns] + names
                pile = value.pile
            else:
                pile = Pile.of(value)
            if not names:
                raise ValueError("this does not say what to count the cards by", "add `columns: [cost]`")
            for asked in names if pile.table else ():
                pile.column(asked)
            return count(pile, names)
        except Fault:
            raise
        except ValueError as problem:
            raise Fault("wrong-value", asked.span, *problem.args) from None

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        tally = self._counted(context.scope)
        context.use_styles("blocks/tally.css")
        printed = context.scope.printed
        counts = _with_gaps(tally)
        is_upright = self.chart == "columns" or (self.chart is None and _suits_columns(context, tally, counts))
        most = max(tally)
        lines = [
            {
                "cells": [printed(line)] if isinstance(line, int) else _shown(context, tally, line),
                "count": 0 if isinstance(line, int) else line.count,
                "length": 0 if isinstance(line, int) else line.count / most,
                "share": "" if isinstance(line, int) else printed(percent(line.count / tally.total)),
            }
            for line in (counts if is_upright else tally.lines)
        ]
        unit = tally.pile.unit
        means = [(column, tally.mean(number)) for number, column in enumerate(tally.columns)]
        return {
            "title": context.writer.line(self.title) or context.writer.words(tally.pile.title),
            "headings": [cells.label(context, column) for column in tally.columns],
            "lines": lines,
            "is_upright": is_upright,
            "unit": context.labels[f"{unit}s"],
            "total": f"{printed(tally.total)} {context.labels[unit if tally.total == 1 else f'{unit}s']}",
            "means": [
                (cells.label(context, column), printed(round_(mean, 2))) for column, mean in means if mean is not None
            ],
            "short": len(lines) <= context.page.depth / 12,
            "at": context.writer.at(self.span),
        }


def _with_gaps(tally: Tally) -> list[TallyLine | int]:
    """List the lines, and among them each whole number that no card has, so that a curve keeps its shape."""
    numbers = [number_if_any(line.values[0]) for line in tally.lines]
    numbers = [number for number in numbers if is_number(number)]
    if not numbers or any(number % 1 for number in numbers) or numbers[-1] - numbers[0] >= 2 * len(numbers) + 4:
        return list(tally.lines)
    held = {number_if_any(line.values[0]): line for line in tally.lines if is_number(number_if_any(line.values[0]))}
    curve = [held.get(number, number) for number in range(int(min(numbers)), int(max(numbers)) + 1)]
    return [*curve, *(line for line in tally.lines if not is_number(number_if_any(line.values[0])))]


def _suits_columns(context: ComposeContext, tally: Tally, lines: list[TallyLine | int]) -> bool:
    if len(tally.columns) > 1 or tally.mean() is None or len(lines) * _NARROWEST_COLUMN > context.page.measure:
        return False
    return all(len(line.words(_EMPTY)[0]) <= _LONGEST_UNDER_A_COLUMN for line in tally.lines)


def _shown(context: ComposeContext, tally: Tally, line: TallyLine) -> list[Markup]:
    """Write the values of a line as a table would."""
    shown = []
    for column, value, words in zip(tally.columns, line.values, line.words(_EMPTY), strict=True):
        if column.type == "icon" and isinstance(value, Text):
            shown.append(
                cells.shown(context, line.row, column).items[0]
                + escape(f" {spoken_name(context.game.icons.name_of(value))}")
            )
        else:
            unit = f" {column.spec.unit}" if column.spec.unit and is_number(value) else ""
            shown.append(escape(context.writer.words(words + unit)))
    return shown
