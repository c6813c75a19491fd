"""python -m tools.benchmark: prints the figures of docs/speed.md. Run it on an idle machine."""

from __future__ import annotations

import compileall
import tempfile
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

import generator
from generator.system.shipped import find_game
from tools.benchmark.books import book_cases
from tools.benchmark.box import Box
from tools.benchmark.growth import growth_cases, thick_book_results
from tools.benchmark.imported import imported_cases
from tools.benchmark.layouts import layout_cases
from tools.benchmark.runs import Cost

_PARTS = ("goals", "growth", "books", "layouts", "imported", "photographs")
_MOST_MEGABYTES = 600  # For the deck of photographs.


@click.command()
@click.argument("game", required=False)
@click.option("--part", "parts", type=click.Choice(_PARTS), multiple=True, default=_PARTS, help="Repeatable.")
@click.option("--cards", type=click.IntRange(10), default=960, help="The larger deck of the part `layouts`.")
def main(game: str | None, parts: tuple[str, ...], cards: int) -> None:
    """Time builds of GAME, by default the shipped box."""
    # As `pip install` does. Under PYTHONDONTWRITEBYTECODE, each process would compile the engine again.
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        # First, since the peak memory of a process starts from its parent's.
        if "growth" in parts:
            _growth(growth_cases(Path(scratch)))
        if "books" in parts:
            for line in book_cases(Path(scratch)):
                click.echo(line)
        if "layouts" in parts:
            _growth(layout_cases(Path(scratch), cards))
        if "imported" in parts:
            _growth(imported_cases(Path(scratch)))
        if "photographs" in parts:
            _photographs(Path(scratch))
        if "goals" in parts:
            _goals(find_game(game), Path(scratch))


def _goals(game: Path, scratch: Path) -> None:
    from tools.benchmark.photographs import edited_album_result

    click.echo("| Case | Measured | As a share | Goal |\n|---|---|---|---|")
    for result in chain(Box(game, scratch).results(), thick_book_results(scratch)):
        click.echo(result)
    click.echo(edited_album_result(scratch))


def _growth(cases: Iterable[tuple[str, Cost, Cost]]) -> None:
    for case, small, large in cases:
        wall = _grown(small.seconds, large.seconds)
        cpu = _grown(small.cpu_seconds, large.cpu_seconds)
        click.echo(f"{case}, then × 10: wall {wall}; CPU {cpu}; {small.megabytes:.0f} MB to {large.megabytes:.0f} MB")


def _grown(before: float, after: float) -> str:
    return f"{before:.1f} s to {after:.1f} s, × {after / before:.1f}"


def _photographs(scratch: Path) -> None:
    from tools.benchmark.photographs import weigh_album

    album = weigh_album(scratch)
    cost = album.cost
    editions = ", ".join(f"{name} {size:.0f} MB" for name, size in album.editions.items())
    click.echo(
        f"Sixty photographs, {album.pictures:.0f} MB: CPU {cost.cpu_seconds:.0f} s, peak {cost.megabytes:.0f} MB"
    )
    click.echo(f"  {editions}; a zip {album.largest_zip:.0f} MB; low ink at most {album.low_ink_share:.1%} of colour")
    if cost.megabytes >= _MOST_MEGABYTES or album.largest_zip >= album.pictures or album.low_ink_share > 1:
        aims = f"under {_MOST_MEGABYTES} MB, zips smaller than the pictures, and low ink no larger than colour"
        raise click.ClickException(f"the deck of photographs must build with a peak {aims}")


if __name__ == "__main__":
    main()
