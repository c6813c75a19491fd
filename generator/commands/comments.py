"""boxwright comments"""

from __future__ import annotations

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.commands.games import game_folder
from generator.commands.reporting import counted, formatted, harmless, print_diagnostics
from generator.diagnostics import Report, Span, note
from generator.system.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    from generator.pipeline.comments.patch import Patch
    from generator.proofreading.comments import Comment

_LONGEST_QUOTE = 80


class _Unreadable(click.ClickException):
    exit_code = 2


@click.command()
@click.argument("file", metavar="FILE.pdf", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("game", required=False)
@click.option("--json", "json_only", is_flag=True, help="Print the comments as JSON, and nothing else.")
@click.option("--patch", is_flag=True, help="Print a diff of the struck, replaced and inserted words.")
def comments(file: Path, game: str | None, json_only: bool, patch: bool) -> None:
    """Show where in GAME each comment of a PDF applies."""
    # Late, so that `--help` does not pay for them.
    from generator.pipeline.checking import begin_check
    from generator.pipeline.comments.patch import make_patch
    from generator.pipeline.comments.transcripts import transcripts_of
    from generator.proofreading.annotations import UnreadablePdf, read_marks
    from generator.proofreading.comments import place_comments

    if json_only and patch:
        raise click.UsageError("give `--json` or `--patch`, not both")
    folder = game_folder(game)
    name = folder.resolve().name
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise UnreadablePdf(f"it is over {MAX_FILE_BYTES // 10**6} MB. Split it")
        pdf = read_marks(file.read_bytes())
        loaded, report, _ = begin_check(folder, spelling=False)
        if not loaded or not loaded.components:
            print_diagnostics(report)
            raise click.ClickException(harmless(f"mend {name}'s game.yaml, then read the comments again"))
        if report.failed:
            errors = counted(report.count("error"), "error")
            _tell(f"{name} has {errors}, which `boxwright check` lists. Comments on what they hide cannot be placed.")
        transcripts = transcripts_of(loaded, report)
        found = place_comments(pdf, transcripts, name)
    except UnreadablePdf as problem:
        raise _Unreadable(harmless(f"cannot read the comments of {file}: {problem}.")) from None
    if pdf.was_repaired:
        _tell(f"{file} is damaged. What is left of it was read, but comments may be missing: ask for another copy.")
    if json_only:
        click.echo(_as_json(found))
    elif patch:
        _print_patch(make_patch(loaded, report, transcripts, found), file, folder)
    else:
        _print_comments(found, file)


def _tell(message: str) -> None:
    click.echo(harmless(message), err=True)


def _as_json(found: Sequence[Comment]) -> str:
    listed = [
        {
            "path": comment.span and comment.span.file,
            "line": comment.span and comment.span.line,
            "column": comment.span and comment.span.column,
            "page": comment.page,
            "kind": comment.kind,
            "quote": comment.quote,
            "text": comment.text,
            "author": comment.author,
        }
        for comment in found
    ]
    return json.dumps({"comments": listed}, indent=2)


def _print_comments(found: Sequence[Comment], file: Path) -> None:
    placed = sorted((comment for comment in found if comment.span), key=lambda comment: comment.span or Span(""))
    others = [comment for comment in found if not comment.span]
    for comment in (*placed, *others):
        click.echo(_formatted(comment, file) + "\n")
    if not found:
        click.echo(harmless(f"{file.name} has no comments. A copy that was printed to PDF, or flattened, keeps none."))
    else:
        summary = f"{counted(len(found), 'comment')} in {file.name}: {len(placed)} placed, {len(others)} not placed."
        click.echo(harmless(summary))


def _print_patch(patch: Patch, file: Path, folder: Path) -> None:
    if patch.diff:
        # git skips what comes before the first file.
        heading = "".join(f"# Left out: {harmless(_left_out(comment, file))}\n" for comment in patch.left)
        click.echo(heading.encode() + patch.diff, nl=False)
    for comment in patch.left:
        click.echo(_formatted(comment, file) + "\n", err=True)
    if patch.new_errors:
        _tell(f"Once the patch is applied, the game will have {counted(len(patch.new_errors), 'new error')}:")
        print_diagnostics(Report(patch.new_errors))
    counts = f"{counted(len(patch.made), 'correction')} in the patch, {len(patch.left)} to make by hand"
    _tell(counts + (f", {len(patch.already_made)} made already." if patch.already_made else "."))
    if patch.diff and folder.resolve() != Path.cwd():
        _tell(f"Its paths start from the game's folder: give it to `git -C {shlex.quote(str(folder))} apply`.")


def _left_out(comment: Comment, file: Path) -> str:
    values = "".join(f"; its value is at {value}" for value in comment.values)
    return f"{comment.span or file.name}, {_page(comment)}: {comment.obstacle}{values}"


def _page(comment: Comment) -> str:
    return f"page {comment.page}" if comment.page else "the summary"


def _said(comment: Comment) -> str:
    """Say in one line what a comment asks for."""
    quote = comment.quote if len(comment.quote) <= _LONGEST_QUOTE else comment.quote[:_LONGEST_QUOTE] + "…"
    text = " ".join(comment.text.split())
    match comment.kind:
        case "strikeout":
            return f"delete “{quote}”"
        case "replacement":
            return f"replace “{quote}” with “{text}”"
        case "insertion":
            return f"insert “{text}”" + (f" at “{quote}”" if quote else "")
    return comment.kind + (f" on “{quote}”" if quote else "") + (f": {text}" if text else "")


def _formatted(comment: Comment, file: Path) -> str:
    message = f"{', '.join(filter(None, [comment.author, _page(comment)]))}: {_said(comment)}"
    related = [(value, "its value is") for value in comment.values]
    if comment.span:
        hint = comment.obstacle and f"make it by hand: {comment.obstacle}"
        return formatted(note("comment", comment.span, message, hint, *related))
    lines = [f"{file.name}: not placed: {message}", f"      = {comment.obstacle}"]
    lines += [f"      = the nearest typed words are at {comment.near}"] if comment.near else []
    return "\n".join(map(harmless, lines))
