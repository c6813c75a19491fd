"""Finds what the author names, or says what they may have meant."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from generator.diagnostics import AlreadyReported, Fault, Text, suggest
from generator.model import images
from generator.model.game import Game

T = TypeVar("T")


def named(game: Game, kind: str, name: Text, known: Mapping[str, T]) -> T:
    if name in known:
        return known[name]
    if (kind, name) in game.broken:
        raise AlreadyReported
    otherwise = f"create {kind}s/{name}.yaml" if kind in ("table", "chapter", "diagram") else ""
    raise Fault("unknown-id", name.span, f"there is no {kind} `{name}`", suggest(name, known, otherwise))


def picture(game: Game, name: Text) -> None:
    images.verify(game.files.locate(name, name.span), name)


def template(game: Game, name: Text) -> None:
    if not game.files.find(f"templates/{name}"):
        own = (path.removeprefix("templates/") for path in game.files.listing("templates", "**/*"))
        hint = suggest(name, own, "paths start from the game's templates/ folder")
        raise Fault("file-missing", name.span, f"there is no template `{name}`", hint)
