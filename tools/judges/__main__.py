"""python -m tools.judges: builds games, prints what other programs measure in their files, and fails on a fault."""

from __future__ import annotations

import tempfile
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
LOW_INK = 0.35  # Of a game's ink in colour. Body text is left out of both, since it must stay black.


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
        objections += _judged(built.folder, pdfs)
    if objections:
        raise click.ClickException("\n".join(objections))


def _judged(folder: Path, files: list[FileEntry]) -> Iterator[str]:
    with ThreadPoolExecutor(2) as pool:
        try:
            yield from filter(None, pool.map(lambda file: _sound(folder / file.path), files))
            click.echo(f"qpdf and Poppler read {len(files)} PDFs")
            for printer, (limit, bleed) in PRINTERS.items():
                paths = [folder / file.path for file in files if file.printer == printer and file.component]
                yield from _press(printer, paths, limit, bleed, pool) if paths else ()
            yield from judge_low_ink(folder, files, pool)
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


def judge_low_ink(folder: Path, files: list[FileEntry], pool: ThreadPoolExecutor) -> Iterator[str]:
    """Measure the ink of a whole game on A4, with each component's main file. Weigh every file against its twin."""
    names = [f"{file.component}.pdf" for file in files if file.path == f"pnp/a4/{file.component}.pdf"]
    colour, spare = ([folder / "pnp" / paper / name for name in names] for paper in ("a4", "a4-low-ink"))
    used = [list(pool.map(_ink_without_body_text, paths)) for paths in (colour, spare)]
    click.echo("low ink: " + ", ".join(f"{name} {b / a:.0%}" for name, a, b in zip(names, *used, strict=True)))
    click.echo(figure := f"low ink over the whole game: {sum(used[1]) / sum(used[0]):.1%} of the colour version")
    if sum(used[1]) > LOW_INK * sum(used[0]):
        yield figure
    for first, second in zip(colour, spare, strict=True):
        if programs.words(first).split() != programs.words(second).split():
            yield f"{second} does not have the words of {first}"
    sizes = {file.path: file.size or 0 for file in files}
    twins = ((path, path.replace("-low-ink", "", 1)) for path in sizes if "-low-ink" in path.split("/")[1])
    yield from (f"{path} is larger than {twin}" for path, twin in twins if sizes[path] > sizes[twin])


def _ink_without_body_text(path: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        return programs.ink_used(programs.without_body_text(path, Path(scratch, path.name)))


if __name__ == "__main__":
    main()
