"""Answers a question about odds, reading the game only if the question needs it."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from pathlib import Path

from generator.components import KINDS
from generator.diagnostics import AlreadyReported, Fault, Report, Source, Text
from generator.dice.arithmetic import is_dice
from generator.dice.odds import Chance, Odds, roll
from generator.expressions.scope import Scope
from generator.expressions.values import Dice
from generator.languages import LANGUAGES
from generator.load import load

COMMAND_LINE = "<expression>"

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge, "≥": operator.ge, ">": operator.gt,
    "<=": operator.le, "≤": operator.le, "<": operator.lt,
    "==": operator.eq, "=": operator.eq,
}  # fmt: skip
_QUESTION = re.compile(
    rf"(?P<odds>.+?)\s*(?P<sign>{'|'.join(_COMPARISONS)})\s*(?P<number>[-+]?[0-9]{{1,9}})", re.DOTALL
)


def ask(question: str, folder: Path) -> tuple[Odds | Chance | str | None, Report]:
    """Odds, one chance, or any other value as printed; None if the faults of the game leave no answer.

    Raises a Fault for a question that is wrong.
    """
    report, text = Report(), Source(COMMAND_LINE, question).text().trimmed()
    compared = _QUESTION.fullmatch(text)
    try:
        answer = _answer(text.cut(*compared.span("odds")) if compared else text, folder, report)
    except AlreadyReported:
        return None, report
    if not compared:
        return answer, report
    if not isinstance(answer, Odds):
        hint = "put dice, a `pool` or a `best_of` before the sign"
        raise Fault("expression", text.span, f"`{compared['odds']}` has no odds to compare", hint)
    return answer.chance(lambda result: _COMPARISONS[compared["sign"]](result, int(compared["number"]))), report


def _answer(expression: Text, folder: Path, report: Report) -> Odds | Chance | str:
    if is_dice(expression):
        try:
            return roll(str(expression))
        except ValueError as problem:
            raise Fault("expression", expression.span, *problem.args) from None
    if (game := load(folder, report, KINDS)) is None:
        raise AlreadyReported
    scope = Scope(game)
    value = scope.evaluate(expression)
    if isinstance(value, Odds | Chance):
        return value
    is_roll = isinstance(value, Dice) or (isinstance(value, str) and is_dice(value))
    return scope.odds(expression) if is_roll else scope.cited(value, expression, LANGUAGES["en"])
