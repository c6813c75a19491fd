"""Turns a component of a checked game into a `Job`: HTML, CSS and the artwork that they name."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from generator.compose.bench import Bench, Layout
from generator.compose.booklet import compose_booklet
from generator.compose.deck import compose_deck
from generator.compose.leaflet import compose_leaflet
from generator.compose.sheet import compose_sheet
from generator.compose.templates import Templates
from generator.diagnostics import Report
from generator.model.fonts import FALLBACK_FAMILY, fonts
from generator.model.game import Game
from generator.model.job import Job, Piece
from generator.model.scope import Scope

_KINDS: dict[str, Callable[[Bench], Layout]] = {
    "booklet": compose_booklet,
    "deck": compose_deck,
    "sheet": compose_sheet,
    "leaflet": compose_leaflet,
}


def compose(game: Game) -> Iterator[tuple[str, Job | None, Report]]:
    """Each component's id, its job unless it has errors, and its own diagnostics."""
    scope, templates = Scope(game), Templates(game.files)
    for name in game.components:
        report, job = Report(), None
        with report.catching():
            job = _job(Bench(scope, name, templates, report))
        yield name, None if report.failed else job, report


def _job(bench: Bench) -> Job:
    game, component = bench.game, bench.component
    layout = _KINDS[component.kind](bench)
    style = bench.render(
        f"{component.kind}/{component.kind}.css",
        faces=[{"family": f.family, "weight": f.weight, "italic": f.italic, "url": f.path.as_uri()} for f in fonts()],
        fallback=FALLBACK_FAMILY,
        shows_cards=bench.shows_cards,
        **layout.style_names,
    )
    piece = Piece(
        id=bench.name,
        kind=str(component.kind),
        title=bench.pen.plain(component.title),
        span=component.span,
        size=component.size,
        finish=component.finish,
        copies=component.copies,
        language=game.language,
        cards=layout.cards,
    )
    return Job(
        piece=piece,
        page=str(bench.render("base/page.html")),
        style=str(style),
        parts=tuple(layout.parts),
        places=tuple(bench.pen.places),
        files=game.files,
        resources=bench.artwork.resources,
        templates=bench.templates.own,
        filler=layout.filler,
        closing=layout.closing,
    )
