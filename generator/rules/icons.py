"""Every icon that is declared can be drawn, and every icon that a text names exists."""

from __future__ import annotations

from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.pictures.icons import icon_drawing, icon_in_text
from generator.system.budget import renew_watch


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    if not game.icons.are_declared:
        return
    for icon in game.icons.own.values():
        with report.catching():
            if icon.image:  # A folder may hold thousands, so only those that print are drawn.
                game.files.locate(icon.image, icon.image.span)
            if icon.bundled:
                icon_drawing(game, icon.name, icon.name.span)
    for _, prose in game.printed_prose:
        for node in prose.find("icon"):
            assert node.target is not None
            with report.catching():
                icon_in_text(game, node.target, node.text.span)
            renew_watch()
