"""python -m tools.mutation: prints the tables of docs/checks.md, and fails if too few faults are found."""

from __future__ import annotations

import gc
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor

import click

from generator import pipeline
from generator.model.game import Game
from tools.mutation import GAMES
from tools.mutation.faults import KINDS, Trial, Verdict, sample
from tools.mutation.guards import Figure, figures

FEWEST_TRIALS = 200
LOWEST_SHARE = 0.95
DIRECT = "The edited line is wrong"
INDIRECT = "The edit makes another line wrong"
ALL = "All"


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--each", default=10, show_default=True, help="The most faults of each kind.")
@click.option("--guards/--no-guards", default=True, help="Also put every numeric cell off by one.")
def main(seed: int, each: int, guards: bool) -> None:
    gc.set_threshold(200_000)  # As the command does.
    games = []
    for folder in GAMES:
        game, report = pipeline.check(folder)
        if game is None or len(report):
            raise click.ClickException(f"{folder.name} has diagnostics of its own")
        games.append(game)
    with ProcessPoolExecutor() as pool:
        counts = _plant(pool, [trial for kind in KINDS for trial in sample(games, kind, each, seed)])
        for game in games if guards else ():
            _measure_guards(pool, game)
    if reasons := list(shortfalls(counts)):
        raise click.ClickException("\n".join(reasons))


def shortfalls(counts: dict[str, Counter[Verdict]]) -> Iterator[str]:
    """Say why these verdicts fail the measure. A fault that is reported on another line is not found."""
    if counts[ALL].total() < FEWEST_TRIALS:
        yield f"{FEWEST_TRIALS} faults or more should be planted"
    for group in (DIRECT, INDIRECT):
        if counts[group]["on the line"] < LOWEST_SHARE * counts[group].total():
            yield f"{group}: {LOWEST_SHARE:.0%} or more should be found on their line"


def _plant(pool: Executor, trials: list[Trial]) -> dict[str, Counter[Verdict]]:
    """Print each fault that is not found, then the verdicts by kind and by group."""
    counts: dict[str, Counter[Verdict]] = {name: Counter() for name in [*KINDS, DIRECT, INDIRECT, ALL]}
    for trial, verdict in zip(trials, pool.map(Trial.verdict, trials), strict=True):
        for name in (trial.kind, INDIRECT if trial.mutant.indirect else DIRECT, ALL):
            counts[name][verdict] += 1
        if verdict != "on the line":
            click.echo(f"{verdict.capitalize()}: {trial.kind}, {trial.game.name}/{trial.mutant.edit}")
    click.echo("\n| Fault | Planted | On the line | Elsewhere | Missed |\n|---|---|---|---|---|")
    for name, count in counts.items():
        click.echo(f"| {name} | {count.total()} | {count['on the line']} | {count['elsewhere']} | {count['missed']} |")
    return counts


def _measure_guards(pool: Executor, game: Game) -> None:
    cells = list(figures(game))
    caught: dict[str, Counter[int]] = {name: Counter() for name in [*(cell.table for cell in cells), "All"]}
    for cell, slips in zip(cells, pool.map(Figure.slips_caught, cells), strict=True):
        caught[cell.table][slips] += 1
        caught["All"][slips] += 1
    click.echo(f"\n| {game.files.root.name} | Numeric cells | Both ways | One way | Neither |\n|---|---|---|---|---|")
    for table, count in caught.items():
        click.echo(f"| {table} | {count.total()} | {count[2]} | {count[1]} | {count[0]} |")


if __name__ == "__main__":
    main()
