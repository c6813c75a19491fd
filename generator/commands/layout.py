"""boxwright layout"""

from __future__ import annotations

import click

from generator import pipeline
from generator.commands.games import game_folder
from generator.commands.reporting import harmless, print_diagnostics
from generator.diagnostics import suggest
from generator.expressions.scope import Scope


@click.command()
@click.argument("name", metavar="DECK")
@click.option("--game", metavar="GAME", help="The game that has the deck.")
def layout(name: str, game: str | None) -> None:
    """Print the bundled card as a layout for DECK, to paste into game.yaml and change."""
    loaded, report = pipeline.check(game_folder(game))
    if loaded is None or report.failed:
        print_diagnostics(report)
        raise SystemExit(1)
    if name not in loaded.components:
        raise click.UsageError(f"there is no component `{name}`: {suggest(name, loaded.components)}")
    component = loaded.components[name]
    if not (written := component.as_layout(Scope(loaded), name)):
        raise click.UsageError(f"`{name}` is a {component.kind}: name a deck")
    click.echo("\n".join(map(harmless, written.split("\n"))))
