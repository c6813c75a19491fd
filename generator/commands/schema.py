"""boxwright schema"""

from __future__ import annotations

import click

from generator.commands import editor


@click.command()
@click.argument("kind", type=click.Choice(editor.KINDS), required=False)
@click.option("--write", "game", metavar="GAME", help=f"Write all the schemas to {editor.FOLDER}/ in this game.")
def schema(kind: str | None, game: str | None) -> None:
    """Print the JSON Schema of one kind of file (by default, of game.yaml), for completion in an editor."""
    if game is None:
        click.echo(editor.schema_text(kind or "game").encode(), nl=False)
        return
    from generator.commands.games import game_folder

    if kind:
        raise click.UsageError("--write writes every schema: leave the kind out")
    folder = game_folder(game)
    for path in (folder / name for name in editor.schema_files()):
        if path.is_file() and not path.is_symlink() and b'"title": "Boxwright ' not in path.read_bytes():
            raise click.UsageError(f"nothing was written, so as to keep {path}, which is not Boxwright's: move it")
    (folder / editor.FOLDER).mkdir(exist_ok=True)
    for name, data in editor.schema_files().items():
        (folder / name).unlink(missing_ok=True)  # Not through a link, which may lead out of the game.
        (folder / name).write_bytes(data)
    click.echo(f"Wrote {len(editor.KINDS)} schemas to {folder / editor.FOLDER}. Start game.yaml with this line:")
    click.echo(editor.with_schema_line("game.yaml", b"").decode(), nl=False)
