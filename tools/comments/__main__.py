"""python -m tools.comments [GAME] [--seed N] [--marks N] [--keep DIR]"""

from __future__ import annotations

import gc
import tempfile
from pathlib import Path

import click

from generator.commands.games import game_folder
from tools.comments.printing import printed_words
from tools.comments.trial import run_trial


@click.command()
@click.argument("game", required=False)
@click.option("--seed", "seeds", type=int, multiple=True, default=[1], help="Repeatable.")
@click.option("--marks", type=click.IntRange(1), default=200)
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Keep the PDFs there, and reuse them.")
def main(game: str | None, seeds: tuple[int, ...], marks: int, keep: Path | None) -> None:
    """Plant marks on GAME's PDFs, edit its sources, and count the comments that come back to their words."""
    gc.set_threshold(200_000)
    passes = True
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        words = printed_words(game_folder(game), folder)
        for seed in seeds:
            score = run_trial(folder, words, marks, seed)
            passes &= score.passes
            click.echo(f"Seed {seed}: {', '.join(f'{count} {edit}' for edit, count in score.edits.items())}.")
            click.echo(
                f"  Of {score.marks} marks, {score.right} are on their word and {len(score.not_placed)} not placed."
                f" With {score.doomed} more on deleted words, {len(score.wrong)} are wrong and {score.dropped} dropped."
            )
            for line in (*(f"wrong: {s}" for s in score.wrong), *(f"not placed: {s}" for s in score.not_placed)):
                click.echo(f"    {line}")
            click.echo(
                f"  The patch {'applies' if score.patch_applies else 'FAILS'}, with {score.patched} corrections."
            )
            for obstacle, count in score.by_hand.most_common():
                click.echo(f"    {count} by hand: {obstacle}")
    raise SystemExit(0 if passes else 1)


if __name__ == "__main__":
    main()
