"""python -m tools.fights [GAME] [--fights N] [--seed N]"""

from __future__ import annotations

import click

from generator.api import GameError, load
from tools.fights.rules import Rules
from tools.fights.verdicts import judge


@click.command()
@click.argument("game", default="space-horror-stories")
@click.option("--fights", type=click.IntRange(1), default=3000, show_default=True, help="For each foe and each crew.")
@click.option("--seed", default=1, show_default=True)
def main(game: str, fights: int, seed: int) -> None:
    """Play the fights of Space Horror Stories, or of a copy in the folder GAME, and check their declared odds."""
    try:
        rules = Rules(load(game))
    except (GameError, LookupError) as problem:
        raise click.ClickException(str(problem)) from None
    faults = []
    click.echo(f"{'Foe':34}{'Rank':12}{'Declared':>10}{'Wins':>9}{'Losses':>8}{'Armed':>9}")
    for foe in rules.foes:
        verdict = judge(rules, foe, fights, seed)
        faults += verdict.faults
        declared = f"{foe.lowest_chance}-{foe.highest_chance} %"
        record = verdict.any_crew
        click.echo(
            f"{foe.id:34}{foe.rank:12}{declared:>10}{record.wins:7.1f} %{record.losses:8.1f}"
            f"{verdict.armed_crew.wins:7.1f} %"
        )
    if faults:
        raise click.ClickException("\n".join(faults))


if __name__ == "__main__":
    main()
