"""boxwright check"""

from __future__ import annotations

import click

from generator import pipeline
from generator.commands.games import game_folder
from generator.commands.reporting import as_json, counted, harmless, print_diagnostics, tally


@click.command()
@click.argument("game", required=False)
@click.option("--spelling", is_flag=True, help="Check spelling and grammar too.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--json", "json_only", is_flag=True, help="Print the diagnostics as JSON, and nothing else.")
def check(game: str | None, spelling: bool, strict: bool, json_only: bool) -> None:
    """Check GAME without typesetting it."""
    folder = game_folder(game)
    loaded, report = pipeline.check(folder, spelling=spelling)
    if json_only:
        click.echo(as_json(report))
    else:
        print_diagnostics(report)
        seen = f"{counted(len(loaded.components), 'component')} of " if loaded else ""
        click.echo(harmless(f"Checked {seen}{folder.resolve().name}: {tally(report)}."))
    if report.failed or (strict and report.count("warning")):
        raise SystemExit(1)
