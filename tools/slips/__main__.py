"""python -m tools.slips: prints the figures of docs/spelling.md, and fails on too many misses or false alarms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from generator import pipeline
from generator.commands.games import game_folder
from generator.diagnostics import MissingSystemPart, Report
from generator.expressions.scope import Scope
from generator.languages import LANGUAGES
from generator.rules.spelling.french.process import Grammalecte
from generator.rules.spelling.french.words import spellings
from generator.rules.spelling.printed import paragraphs
from generator.rules.spelling.vocabulary import Vocabulary, vocabulary_of
from tools.slips.planting import Sample, plant
from tools.slips.scoring import CHECKERS, Score, read_page, scores

LOWEST_SHARE = 0.5
MOST_ALARMS = 1.0  # In 1,000 words. The default game has its own word list, and may have none at all.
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
    trials = {
        page.stem: (*read_page(page), Vocabulary(LANGUAGES["fr"])) for page in pages or sorted(PAGES.glob("*.txt"))
    }
    reasons: list[str] = []
    for title, trial in trials.items():
        reasons += _measure(title, trial, grammalecte, missed, MOST_ALARMS)
    if not pages:
        reasons += _measure("planted", _planted(grammalecte, each, seed), grammalecte, missed, most_alarms=0)
    if reasons:
        raise click.ClickException("\n".join(reasons))


def shortfalls(score: Score, words: int, most_alarms: float) -> Iterator[str]:
    """Say why a score fails the measure. `most_alarms` is for 1,000 words of correct text."""
    found = score.found["All"]
    if found < LOWEST_SHARE * (found + len(score.missed)):
        yield f"{LOWEST_SHARE:.0%} of the slips or more should be found"
    if 1000 * len(score.false_alarms) > most_alarms * words:
        yield f"{len(score.false_alarms)} false alarms in {words} words are over {most_alarms:g} in 1,000"


def _planted(grammalecte: Grammalecte, each: int, seed: int) -> Trial:
    game, _ = pipeline.check(game_folder(None))
    if game is None:
        raise click.ClickException("the default game does not load")
    clean = sorted({str(paragraph.text) for paragraph in paragraphs(Scope(game))})
    tags = grammalecte.ask("tags", (word for text in clean for word in spellings(text)))
    return list(plant(clean, tags, each, seed)), clean, vocabulary_of(game, Report())


def _measure(title: str, trial: Trial, grammalecte: Grammalecte, listing: bool, most_alarms: float) -> list[str]:
    """Print the table of one text, and return the reasons for which it fails."""
    samples, clean, _ = trial
    total = Counter(name for sample in samples for kind, _, _ in sample.slips for name in {kind, "All"})
    scored = scores(*trial, grammalecte)
    size = sum(len(text.split()) for text in set(clean))  # A repeated paragraph is read once.
    if not size:
        return [f"{title}: there is no text to score"]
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
    return [f"{title}: {reason}" for reason in shortfalls(ours, size, most_alarms)]


if __name__ == "__main__":
    main()
