"""boxwright new"""

from __future__ import annotations

import os
import shlex
from contextlib import ExitStack
from pathlib import Path

import click

from generator.commands import editor
from generator.commands.reporting import formatted, harmless
from generator.diagnostics import Fault
from generator.languages import DEFAULT_CODE, LANGUAGES
from generator.system.files import BUNDLED, Files
from generator.system.shipped import UnknownGame, find_game

_COMMON_STARTER = BUNDLED / "starters" / "common"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--language",
    type=click.Choice(sorted(LANGUAGES)),
    help="The language of the game. [default: that of your own text, or en]",
)
@click.option(
    "--from",
    "source",
    metavar="PATH",
    help="Start from your own manuscript (a Markdown file, a folder of them, or a .docx) or list of cards "
    "(CSV, XLSX or ODS), or copy a game (a shipped one, or a folder).",
)
def new(folder: Path, language: str | None, source: str | None) -> None:
    """Start a game in DIR, from your own files or from a starter game. No file is ever overwritten."""
    remarks: list[str] = []
    if source is None:
        starter = LANGUAGES[language or DEFAULT_CODE].starter
        if not starter.is_dir():
            raise click.UsageError(f"there is no starter game in `{language}`: give --from, or another language")
        files = _contents(_COMMON_STARTER) | _contents(starter)
    elif game := _game_named(source):
        if language:
            raise click.UsageError("a copy keeps its own language: give --from or --language, not both")
        files = _contents(game)
    else:
        files = _without_those_in_place(_imported(Path(source), language, remarks), folder)
    files = {name: editor.with_schema_line(name, data) for name, data in files.items()} | editor.schema_files()
    if taken := sorted({path for name in files if (path := _in_the_way(folder, name))}):
        more = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
        raise click.UsageError(f"nothing was written, so as to keep {taken[0]}{more}: name a new folder")
    _write_all_or_none(folder, files)
    for remark in dict.fromkeys(remarks):
        click.echo(harmless(remark))
    quoted = shlex.quote(f"./{folder}" if str(folder).startswith("-") else str(folder))
    click.echo(f"Created a game in {folder}. Start with {folder / 'game.yaml'}, then:\n")
    click.echo(f"  boxwright build {quoted}   # writes the PDFs\n  boxwright serve {quoted}   # shows each save")


def _game_named(source: str) -> Path | None:
    """Give the game that `--from` names, or None if it names some other file or folder."""
    try:
        return find_game(source)
    except UnknownGame as problem:
        if source and Path(source).exists():
            return None
        looks_like_a_path = Path(source).suffix or len(Path(source).parts) > 1
        raise click.UsageError(f"there is no `{source}`" if looks_like_a_path else problem.args[0]) from None


def _imported(source: Path, language: str | None, remarks: list[str]) -> dict[str, bytes]:
    """Give the files of a game that prints a manuscript or a list of cards."""
    from generator.pipeline.importing import cards, manuscript

    suffix = source.suffix.lower()
    try:
        if source.is_dir() or (source.is_file() and suffix in manuscript.SUFFIXES):
            return manuscript.files_for_manuscript(source, language, remarks.append)
        if source.is_file() and suffix in cards.SUFFIXES:
            return cards.files_for_cards(source, language, remarks.append)
    except Fault as fault:
        for line in [*map(harmless, remarks), formatted(fault.diagnostic), "\nNothing was written."]:
            click.echo(line, err=True)
        raise SystemExit(2) from None
    raise click.UsageError(
        f"`{source}` is neither a manuscript nor a list of cards: save it as .md or .docx, or as .csv, .xlsx or .ods"
    )


def _contents(folder: Path) -> dict[str, bytes]:
    """Give a game's files, less the hidden ones and what was built there."""
    files = Files(folder)
    names = (name for name in files.listing(".", "**/*") if not name.startswith(("build/", ".")) and "/." not in name)
    return {name: path.read_bytes() for name in names if (path := files.own(name))}


def _without_those_in_place(files: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """A game may be started in the manuscript's own folder, whose files then need no copy."""
    existing = Files(folder)
    in_place = {name for name, data in files.items() if (path := existing.own(name)) and path.read_bytes() == data}
    return {name: data for name, data in files.items() if name == "game.yaml" or name not in in_place}


def _in_the_way(folder: Path, name: str) -> Path | None:
    path = folder / name
    blocked = (parent for parent in path.parents if os.path.lexists(parent) and not parent.is_dir())
    return path if os.path.lexists(path) else next(blocked, None)


def _write_all_or_none(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files. If one cannot be written, remove those that were, and the folders made for them."""
    with ExitStack() as undo:
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
