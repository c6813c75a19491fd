"""Transcribes a whole game, among whose components a PDF is then looked for."""

from __future__ import annotations

from generator.artifacts.transcript import Transcript
from generator.compose.templates import Templates
from generator.compose.transcript import transcribe
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.model.game import Game


def transcripts_of(game: Game, report: Report) -> list[Transcript]:
    """Give the transcripts of a game's components, despite the errors that its check has reported."""
    errors = [found for found in report if found.severity == "error"]
    scope = Scope(game)
    templates = Templates(game.files, game.look)
    return [transcribe(scope, name, templates, errors) for name in game.components]
