"""boxwright build"""

from __future__ import annotations

import re
import signal
import sys
import time
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from generator import pipeline
from generator.commands.games import game_folder, output_folder
from generator.commands.reporting import counted, harmless, print_diagnostics, tally
from generator.editions import ALL, default_editions, selectable_editions
from generator.system.machine import handling_signals

_LARGEST_OFFSET = 10  # mm
_LISTED = 12


def offset(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float]:
    number = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*"
    if not (match := re.fullmatch(f"{number},{number}", (text or "0,0").replace("−", "-"))):
        raise click.BadParameter("write two numbers of millimetres, right then down, as in 1.5,-2")
    if max(abs(float(distance)) for distance in match.groups()) > _LARGEST_OFFSET:
        raise click.BadParameter(f"an offset is {_LARGEST_OFFSET} mm at most")
    return float(match[1]), float(match[2])


@click.command()
@click.argument("game", required=False)
@click.option(
    "--edition",
    "editions",
    type=click.Choice([*selectable_editions(), ALL]),
    multiple=True,
    help=f"An edition to build; repeatable. [default: {', '.join(default_editions())}]",
)
@click.option("--only", multiple=True, metavar="COMPONENT", help="Build this component alone; repeatable.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="[default: build]")
@click.option(
    "--printer",
    "printers",
    multiple=True,
    metavar="NAME",
    help="Build the press edition for this profile, or this YAML file; repeatable. [default: generic]",
)
@click.option("--back-offset", callback=offset, metavar="X,Y", help="Move the backs of home-printed cards, in mm.")
@click.option("--where", metavar="EXPRESSION", help="Also write selection.pdf, of the cards that pass this.")
@click.option(
    "--changed-since", metavar="REV", help="Also write selection.pdf, of the cards changed since a revision or folder."
)
@click.option("--base-url", default="", metavar="URL", help="Where the folder tabletop/ will be found.")
@click.option("--since", metavar="REV", help="Build the proof, with change bars since this git revision or folder.")
@click.option("--spelling", is_flag=True, help="Check spelling and grammar too, and mark them in the proof.")
@click.option("--keep-html", is_flag=True, help="Also write each component's HTML.")
@click.option(
    "--jobs", "processes", type=click.IntRange(1), metavar="N", help="Processes to use. [default: one for each core]"
)
@click.option("--force", is_flag=True, help="Typeset even what has not changed. Errors still stop the build.")
def build(game: str | None, out: Path | None, editions: tuple[str, ...], **options: Any) -> None:
    """Check GAME, then write its PDFs.

    GAME is a folder holding game.yaml, or the name of a shipped game.
    """
    from generator.commands.progress import displayed_progress

    started = time.monotonic()
    folder = game_folder(game)
    output = output_folder(out, game, folder)
    # As after Ctrl-C, the workers are then stopped and the files that were written aside are removed.
    exit_tidily = handling_signals(lambda number, _: sys.exit(128 + number), signal.SIGTERM)
    try:
        with exit_tidily, displayed_progress() as progress:
            result = pipeline.build(
                folder, output, editions=editions or None, progress=progress, isolated=True, **options
            )
    except (pipeline.UnknownComponent, pipeline.UnknownPrinter, pipeline.UnknownRevision) as problem:
        raise click.UsageError(problem.args[0]) from None
    print_diagnostics(result.report)
    if result.manifest is None:
        proofs = ""
        if result.proofs:
            proofs = f" but {counted(len(result.proofs), 'proof')}, in {(result.folder / result.proofs[0]).parent}"
        for remark in result.remarks:
            click.echo(harmless(remark), err=True)
        failure = f"Build failed: {tally(result.report)} in {result.folder.name}. Nothing was written{proofs}."
        click.echo(harmless(failure), err=True)
        raise SystemExit(1)
    _summarise(result, time.monotonic() - started)


def _summarise(result: pipeline.Build, seconds: float) -> None:
    assert result.manifest is not None
    components = {name: c for name, c in result.manifest.components.items() if name in result.made + result.reused}
    files = [file for file in result.manifest.files if file.component in (*components, None)]
    for name, component in components.items():
        size = counted(component.cards, "card") if component.cards else counted(component.pages, "page")
        size = counted(component.tokens, "token") if component.tokens else size
        remarks = [f"× {component.copies}"] * (component.copies > 1) + ["unchanged"] * (name in result.reused)
        reduced = (f for f in files if f.component == name and f.scale and "low-ink" not in Path(f.path).parent.name)
        remarks += [f"{Path(file.path).parent.name} at {file.scale:.0%}" for file in reduced]
        line = f"  {name:<{max(map(len, components))}}  {component.kind:<9} {size:>9}  {', '.join(remarks)}"
        click.echo(line.rstrip())
    for remark in result.remarks:
        click.echo(harmless(remark))
    for folder, paths in groupby(result.removed, key=lambda path: path.rpartition("/")[0]):
        listed = list(paths)
        pictures = len(listed) > _LISTED and all(path.endswith(".png") for path in listed)
        for what in [f"{folder}/ ({counted(len(listed), 'picture')})"] if pictures else listed:
            click.echo(harmless(f"Removed outdated {what}"))
    made = f"{counted(len(components), 'component')} of {result.folder.name}, {counted(len(files), 'file')}"
    problems = f" ({tally(result.report)})" if len(result.report) else ""
    click.echo(harmless(f"Built {made} in {seconds:.1f} s{problems}. Open {result.folder / 'index.html'}"))
