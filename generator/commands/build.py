"""boxwright build"""

from __future__ import annotations

import re
import signal
import sys
import threading
import time
from itertools import groupby
from pathlib import Path

import click

from generator import pipeline
from generator.commands.games import game_folder, output_folder
from generator.commands.reporting import counted, harmless, print_diagnostics, tally
from generator.editions import ALL, default_editions, selectable_editions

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
@click.option("--base-url", default="", metavar="URL", help="Where the folder tabletop/ will be found.")
@click.option("--since", metavar="REV", help="Build the proof, with change bars since this git revision or folder.")
@click.option("--spelling", is_flag=True, help="Check French spelling and grammar too, and mark them in the proof.")
@click.option("--keep-html", is_flag=True, help="Also write each component's HTML.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes to use. [default: one for each core]")
@click.option("--force", is_flag=True, help="Typeset even what has not changed. Errors still stop the build.")
def build(
    game: str | None,
    editions: tuple[str, ...],
    only: tuple[str, ...],
    out: Path | None,
    printers: tuple[str, ...],
    back_offset: tuple[float, float],
    base_url: str,
    since: str | None,
    spelling: bool,
    keep_html: bool,
    jobs: int | None,
    force: bool,
) -> None:
    """Check GAME, then write its PDFs.

    GAME is a folder holding game.yaml, or the name of a shipped game.
    """
    from generator.commands.progress import displayed_progress

    _tidy_on_termination()
    started, folder = time.monotonic(), game_folder(game)
    try:
        with displayed_progress() as progress:
            result = pipeline.build(
                folder,
                output_folder(out, game, folder),
                editions=editions or None,
                only=only,
                keep_html=keep_html,
                processes=jobs,
                force=force,
                progress=progress,
                printers=printers,
                back_offset=back_offset,
                base_url=base_url,
                since=since,
                spelling=spelling,
                isolated=True,
            )
    except (pipeline.UnknownComponent, pipeline.UnknownPrinter, pipeline.UnknownRevision) as problem:
        raise click.UsageError(harmless(problem.args[0])) from None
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


def _tidy_on_termination() -> None:
    """As after Ctrl-C, the workers are then stopped and the files that were written aside are removed."""
    if threading.current_thread() is threading.main_thread():
        before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, before))


def _summarise(result: pipeline.Build, seconds: float) -> None:
    assert result.manifest is not None
    components = {name: c for name, c in result.manifest.components.items() if name in result.made + result.reused}
    files = [file for file in result.manifest.files if file.component in (*components, None)]
    for name, component in components.items():
        size = counted(component.cards, "card") if component.cards else counted(component.pages, "page")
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
