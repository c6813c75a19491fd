"""Transcribes a game, for `comments` and for `serve`."""

from __future__ import annotations

from collections.abc import Iterable

from generator.artifacts.transcript import Transcript
from generator.compose.templates import Templates
from generator.compose.transcript import transcribe
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.model.game import Game


def transcripts_of(game: Game, report: Report, names: Iterable[str] | None = None) -> list[Transcript]:
    """Give the transcripts of a game's components, despite the errors that its check has reported."""
    errors = [found for found in report if found.severity == "error"]
    scope = Scope(game)
    templates = Templates(game.files)
    return [transcribe(scope, name, templates, errors) for name in (game.components if names is None else names)]
