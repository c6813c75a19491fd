"""python -m tools.slips: prints the figures of docs/spelling.md, and fails if too few slips are found."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import click

from generator import pipeline
from generator.commands.games import game_folder
from generator.diagnostics import MissingSystemPart, Report
from generator.expressions.scope import Scope
from generator.rules.spelling.french.words import spellings
from generator.rules.spelling.printed import paragraphs
from generator.rules.spelling.process import Grammalecte
from generator.rules.spelling.vocabulary import Vocabulary, vocabulary_of
from tools.slips.planting import Sample, plant
from tools.slips.scoring import CHECKERS, read_page, scores

LOWEST_SHARE = 0.5
PAGES = Path(__file__).with_name("pages")

Trial = tuple[list[Sample], list[str], Vocabulary]


@click.command()
@click.argument("pages", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option("--each", default=60, show_default=True, help="The most slips of each kind to plant.")
@click.option("--missed", is_flag=True, help="List the slips that are missed, and the false alarms.")
def main(pages: tuple[Path, ...], seed: int, each: int, missed: bool) -> None:
    """Score PAGES, whose slips are marked {wrong|right}; or else our own, and slips planted in the default game."""
    try:
        grammalecte = Grammalecte()
    except MissingSystemPart as problem:
        raise click.ClickException(str(problem)) from None
    trials = {page.stem: (*read_page(page), Vocabulary()) for page in pages or sorted(PAGES.glob("*.txt"))}
    if not pages:
        trials["planted"] = _planted(grammalecte, each, seed)
    passed = [_passes(title, trial, grammalecte, missed) for title, trial in trials.items()]
    if not all(passed):
        raise click.ClickException(f"{LOWEST_SHARE:.0%} of the slips of each text should be found")


def _planted(grammalecte: Grammalecte, each: int, seed: int) -> Trial:
    game, _ = pipeline.check(game_folder(None))
    if game is None:
        raise click.ClickException("the default game does not load")
    clean = sorted({str(paragraph.text) for paragraph in paragraphs(Scope(game))})
    tags = grammalecte.ask("tags", (word for text in clean for word in spellings(text)))
    return list(plant(clean, tags, each, seed)), clean, vocabulary_of(game, Report())


def _passes(title: str, trial: Trial, grammalecte: Grammalecte, listing: bool) -> bool:
    samples, clean, _ = trial
    total = Counter(name for sample in samples for kind, _, _ in sample.slips for name in {kind, "All"})
    scored, size = scores(*trial, grammalecte), sum(len(text.split()) for text in clean)
    ours = scored[-1]
    if listing:
        click.echo("".join(f"Missed: {slip}\n" for slip in ours.missed), nl=False)
        click.echo("".join(f"False alarm: {alarm}\n" for alarm in ours.false_alarms), nl=False)
    rows = [[f"{title}, {size} words", "Slips", *CHECKERS], ["---"] * (2 + len(CHECKERS))]
    for kind in sorted(total, key="All".__eq__):
        rows.append([kind, str(total[kind]), *(str(each.found[kind]) for each in scored)])
    rows.append(
        ["False alarms in 1,000 words", "", *(f"{1000 * len(each.false_alarms) / size:.1f}" for each in scored)]
    )
    click.echo("".join(f"| {' | '.join(row)} |\n" for row in rows))
    return ours.found["All"] >= LOWEST_SHARE * total["All"]


if __name__ == "__main__":
    main()
