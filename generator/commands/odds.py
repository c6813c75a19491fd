"""boxwright odds"""

from __future__ import annotations

import json
import sys
from fractions import Fraction

import click

from generator import pipeline
from generator.commands.games import game_folder
from generator.commands.reporting import formatted, print_diagnostics
from generator.diagnostics import Fault
from generator.dice.odds import QUESTIONS, Chance, Odds
from generator.expressions.functions import percent
from generator.languages import LANGUAGES

_LONGEST_BAR = 40
_WIDEST_FRACTION = 10**12


@click.command(context_settings={"ignore_unknown_options": True})  # An expression may start with a minus sign.
@click.argument("words", metavar="EXPRESSION", nargs=-1, required=True)
@click.option("--game", metavar="GAME", help="The game whose values and tables the expression may use.")
@click.option("--json", "json_only", is_flag=True, help="Print the odds as JSON, and nothing else.")
def odds(words: tuple[str, ...], game: str | None, json_only: bool) -> None:
    """Print exact odds, with a bar chart.

    \b
    boxwright odds 2d6+1
    boxwright odds '4d6kh3 >= 15'
    boxwright odds '3d6!'
    boxwright odds "pool('3d8', 7, fudge=2)"
    boxwright odds "best_of(range(1, 14), 3)"
    """
    try:
        answer, report = pipeline.ask(" ".join(words), game_folder(game))
    except Fault as fault:
        click.echo(formatted(fault.diagnostic), err=True)
        raise SystemExit(2 if fault.diagnostic.span.path == pipeline.COMMAND_LINE else 1) from None
    if answer is None:
        print_diagnostics(report)
        raise SystemExit(1)
    click.echo(json.dumps(_as_data(answer), indent=2) if json_only else "\n".join(_as_lines(answer)))


def _as_data(answer: Odds | Chance | str) -> dict[str, object]:
    if isinstance(answer, str):
        return {"value": answer}
    if isinstance(answer, Chance):
        return {"chance": float(answer), **_as_data(answer.odds)}
    results = [
        {"result": result, **{name: ask(answer, result) for name, ask in QUESTIONS.items()}}
        for result in answer.charted()
    ]
    return {"mean": answer.mean, "results": results}


def _as_lines(answer: Odds | Chance | str) -> list[str]:
    if isinstance(answer, str):
        return [answer]
    if isinstance(answer, Odds):
        return _chart(answer, frozenset(answer.results))
    return [*_chart(answer.odds, answer.results), f"Chance: {_percent(answer)}{_fraction(answer)}"]


def _chart(odds: Odds, wanted: frozenset[int]) -> list[str]:
    """The bars of the results that are not `wanted` are hollow."""
    solid, hollow = "█░" if (sys.stdout.encoding or "").lower().startswith("utf") else "#."
    likeliest, weights = max(ways for _, ways in odds.weights), dict(odds.weights)
    lines = [f"{'Result':>6}" + "".join(f"{name.replace('_', ' ').capitalize():>15}" for name in QUESTIONS)]
    for result in odds.charted():
        bar = (solid if result in wanted else hollow) * round(Fraction(_LONGEST_BAR * weights[result], likeliest))
        chances = "".join(f"{_percent(ask(odds, result)):>15}" for ask in QUESTIONS.values())
        lines.append(f"{result:>6}{chances}  {bar}".rstrip())
    lines += ["Rarer results are left out, since the dice explode."] * (len(odds.charted()) < len(weights))
    return [*lines, f"Mean: {round(odds.mean, 3):.12g}"]


def _percent(chance: float) -> str:
    styled = percent(chance, 2)
    return LANGUAGES["en"].number(styled, styled.digits) + "%"


def _fraction(chance: Chance) -> str:
    return f" ({chance.exact})" if 1 < chance.exact.denominator < _WIDEST_FRACTION else ""
