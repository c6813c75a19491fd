"""python -m tools.layout_faults: prints the tables of docs/audit.md, and fails if too few faults are found."""

from __future__ import annotations

import gc
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

import click

from tools.layout_faults.edits import DESIGNS, FAULTS
from tools.layout_faults.specimens import Specimen, specimens
from tools.layout_faults.trials import trials
from tools.mutation import GAMES

LOWEST_SHARE = 0.95
OUTCOMES = {"found": "Error at its source", "stopped": "Another error", "warned": "A warning", "quiet": "Nothing"}


@click.command()
@click.option("--seed", default=2, show_default=True)
@click.option("--each", default=16, show_default=True, help="The edits of each kind.")
def main(seed: int, each: int) -> None:
    gc.set_threshold(200_000)  # As the command does.
    random = Random(seed)
    pages = [specimen for folder in GAMES for specimen in specimens(folder, random)]
    click.echo(f"{len(pages)} cards, sides and chapters.")
    faults = _measure(pages, FAULTS, "found", seed, each)
    designs = _measure(pages, DESIGNS, "quiet", seed, each)
    if faults["found"] < LOWEST_SHARE * faults.total():
        raise click.ClickException(f"{LOWEST_SHARE:.0%} of the faults or more should be found at their source")
    if designs["quiet"] < LOWEST_SHARE * designs.total():
        raise click.ClickException(f"{LOWEST_SHARE:.0%} of the designs or more should pass in silence")


def _measure(pages: Sequence[Specimen], kinds: Iterable[str], right: str, seed: int, each: int) -> Counter[str]:
    """Print the trials whose outcome is not the right one, and then the table of them all."""
    outcomes: dict[str, Counter[str]] = {kind: Counter() for kind in [*kinds, "All"]}
    for kind in kinds:
        for trial in islice(trials(pages, kind, seed), each):
            outcomes[kind][trial.outcome] += 1
            outcomes["All"][trial.outcome] += 1
            if trial.outcome != right:
                click.echo(f"{kind}: {trial}")
    click.echo(f"\n| Edit | Planted | {' | '.join(OUTCOMES.values())} |\n|---|---|---|---|---|---|")
    for kind, count in outcomes.items():
        click.echo(f"| {kind} | {count.total()} | {' | '.join(str(count[outcome]) for outcome in OUTCOMES)} |")
    click.echo()
    return outcomes["All"]


if __name__ == "__main__":
    main()
