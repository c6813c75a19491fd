"""boxwright tally"""

from __future__ import annotations

import json
import sys
from typing import Any

import click

from generator.commands.games import game_folder
from generator.commands.reporting import counted, harmless, print_diagnostics
from generator.expressions.tallies import Tally
from generator.pipeline.tally_query import WrongQuestion, ask_tally

_LONGEST_BAR = 40
_WIDEST_VALUE = 40


@click.command()
@click.argument("deck")
@click.argument("columns", metavar="COLUMN...", nargs=-1, required=True)
@click.option("--game", metavar="GAME", help="The game that has the deck.")
@click.option("--json", "json_only", is_flag=True, help="Print the tally as JSON, and nothing else.")
def tally(deck: str, columns: tuple[str, ...], game: str | None, json_only: bool) -> None:
    """Count a deck's cards by some columns, with a bar chart.

    Every copy counts. DECK may also be a set of tokens, or a table.

    \b
    boxwright tally base cost
    boxwright tally base guild type --game market
    """
    try:
        found, report = ask_tally(deck, columns, game_folder(game))
    except WrongQuestion as problem:
        raise click.UsageError(problem.args[0]) from None
    if found is None:
        print_diagnostics(report)
        raise SystemExit(1)
    click.echo(json.dumps(_as_data(found), indent=2) if json_only else "\n".join(map(harmless, _as_lines(found))))


def _as_data(found: Tally) -> dict[str, Any]:
    names = [str(column.id) for column in found.columns]
    return {
        "columns": names,
        "total": found.total,
        "means": {name: found.mean(number) for number, name in enumerate(names)},
        "lines": [{"values": line.as_data(), "count": line.count} for line in found.lines],
    }


def _as_lines(found: Tally) -> list[str]:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    most = max(found, default=1)
    heading = f"{found.pile.unit.capitalize()}s"
    rows = [[str(column.id) for column in found.columns]]
    rows += ([words[:_WIDEST_VALUE] for words in line.spoken()] for line in found.lines)
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    values = ["  ".join(map(str.ljust, row, widths)) for row in rows]
    lines = [f"{values[0]}  {heading:>6}  Share"]
    for words, line in zip(values[1:], found.lines, strict=True):
        bar = block * max(1, round(_LONGEST_BAR * line.count / most))
        lines.append(f"{words}  {line.count:>6}  {line.count / found.total:>5.0%}  {bar}")
    lines.append(f"Total: {counted(found.total, found.pile.unit)}")
    for number, column in enumerate(found.columns):
        if (mean := found.mean(number)) is not None:
            lacking = found.without_number(number)
            note = f" (leaving out {counted(lacking, found.pile.unit)} with no number)" if lacking else ""
            lines.append(f"Mean{f' {column.id}' if len(found.columns) > 1 else ''}: {round(mean, 3):.12g}{note}")
    return lines
