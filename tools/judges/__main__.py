"""python -m tools.judges: builds games, prints what other programs measure in their files, and fails on a fault."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from generator import pipeline
from generator.pipeline.store.manifest import FileEntry
from generator.system.files import BUNDLED
from tools.judges import programs

# The ink limit and the bleed, as the printers give them.
PRINTERS = {"generic": (300, 3), "drivethrucards": (240, 3.175), "meinspiel": (300, 3), "lulu": (0, 3.175)}
LOW_INK = 0.35  # Of a whole box.
LOW_INK_OF_TEXT = 0.5  # A booklet or a sheet alone is mostly type, which keeps its ink.


@click.command()
@click.argument("games", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), default="build", show_default=True)
def main(games: tuple[Path, ...], out: Path) -> None:
    """Judge the folders GAMES, or else every shipped game."""
    if missing := programs.list_missing():
        raise click.ClickException("\n".join(missing))
    objections: list[str] = []
    for game in games or sorted(path.parent for path in (BUNDLED / "content").glob("*/game.yaml")):
        printers = [*PRINTERS, "thegamecrafter", "makeplayingcards"]
        built = pipeline.build(game, out, editions=["all"], printers=printers)
        if not built.manifest:
            raise click.ClickException(f"{game.name} does not build")
        click.echo(f"\n{game.name}: {built.report.count('warning')} warnings")
        pdfs = [file for file in built.manifest.files if file.path.endswith(".pdf")]
        whole_box = any(component.kind == "box" for component in built.manifest.components.values())
        objections += _judged(built.folder, pdfs, LOW_INK if whole_box else LOW_INK_OF_TEXT)
    if objections:
        raise click.ClickException("\n".join(objections))


def _judged(folder: Path, files: list[FileEntry], low_ink: float) -> Iterator[str]:
    with ThreadPoolExecutor(2) as pool:
        try:
            yield from filter(None, pool.map(lambda file: _sound(folder / file.path), files))
            click.echo(f"qpdf and Poppler read {len(files)} PDFs")
            for printer, (limit, bleed) in PRINTERS.items():
                paths = [folder / file.path for file in files if file.printer == printer and file.component]
                yield from _press(printer, paths, limit, bleed, pool) if paths else ()
            yield from _low_ink(folder, files, low_ink, pool)
            yield from judge_tags([(folder / file.path).resolve() for file in files if file.edition == "digital"])
        except programs.Objection as problem:
            yield str(problem)


def judge_tags(digital: list[Path]) -> Iterator[str]:
    """Name each file that fails PDF/UA-1."""
    if not digital:
        raise programs.Objection("there is no digital file for veraPDF to judge")
    failed = programs.fails_ua(digital)
    click.echo(f"veraPDF: {len(digital) - len(failed)} of {len(digital)} digital files pass PDF/UA-1")
    yield from (f"{path} fails PDF/UA-1" for path in failed)


def _sound(path: Path) -> str:
    programs.syntax(path)
    return f"{path} does not embed {', '.join(fonts)}" if (fonts := programs.fonts_not_embedded(path)) else ""


def _press(name: str, paths: list[Path], limit: int, bleed: float, pool: ThreadPoolExecutor) -> Iterator[str]:
    narrowest = min(width for path in paths for width in programs.bleeds(path))
    lowest = min((ppi for path in paths for _, ppi in programs.pictures(path)), default=300)
    figures = f"{name}: {len(paths)} files, bleed {narrowest:.2f} mm, pictures at {lowest} ppi or more"
    sound = narrowest > bleed - 0.02 and lowest >= 300
    if limit:
        rgb = sum(map(programs.rgb_uses, paths))
        ink = max(pool.map(lambda path: max(float(page.sum(axis=2).max()) for page in programs.plates(path)), paths))
        figures += f", {rgb} uses of RGB, ink at most {ink:.0f} %"
        sound &= not rgb and ink <= limit + 1
    click.echo(figures)
    if not sound:
        yield figures


def _low_ink(folder: Path, files: list[FileEntry], most: float, pool: ThreadPoolExecutor) -> Iterator[str]:
    """Over one whole game on A4: the two-sided decks, and everything else once."""
    names = [f"{file.component}.pdf" for file in files if file.path == f"pnp/a4/{file.component}.pdf"]
    colour, spare = ([folder / "pnp" / paper / name for name in names] for paper in ("a4", "a4-low-ink"))
    used = [list(pool.map(programs.ink_used, paths)) for paths in (colour, spare)]
    click.echo("low ink: " + ", ".join(f"{name} {b / a:.0%}" for name, a, b in zip(names, *used, strict=True)))
    click.echo(figure := f"low ink over the whole game: {sum(used[1]) / sum(used[0]):.1%} of the colour version")
    if sum(used[1]) > most * sum(used[0]):
        yield figure
    for first, second in zip(colour, spare, strict=True):
        if programs.words(first).split() != programs.words(second).split():
            yield f"{second} does not have the words of {first}"


if __name__ == "__main__":
    main()
