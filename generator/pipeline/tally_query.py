"""Counts the cards of a game for the command `tally`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from generator.components import KINDS
from generator.diagnostics import Fault, Report
from generator.expressions.comparing import LANGUAGE
from generator.expressions.scope import Scope
from generator.expressions.tallies import Pile, Tally, count
from generator.load import load


class WrongQuestion(Exception):
    """The deck or a column that was asked for is not one of the game's."""


def ask_tally(deck: str, columns: Sequence[str], folder: Path) -> tuple[Tally | None, Report]:
    """Count a deck by those columns. Give None if the faults of the game leave no sure answer."""
    report = Report()
    game = load(folder, report, KINDS)
    if game is None or report.failed:
        return None, report
    LANGUAGE.set(game.language)
    with report.catching():
        try:
            return count(Pile.named(deck, Scope(game)), columns), report
        except Fault:
            raise
        except ValueError as problem:
            raise WrongQuestion("{}: {}".format(*problem.args)) from None
    return None, report
