"""Turns a component of a checked game into a `Job`: HTML, CSS and the artwork that they name."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from generator.artifacts.exemptions import Exemptions
from generator.artifacts.job import Job, Piece
from generator.components.booklet.pages import compose_booklet
from generator.components.box.wraps import compose_box
from generator.components.deck.faces import compose_deck
from generator.components.deck.tuck_box import tuck_box
from generator.components.sheet.sides import compose_sheet
from generator.compose.blocks import compose_held
from generator.compose.context import ComposeContext, Layout
from generator.compose.leaflet import compose_leaflet
from generator.compose.papers import paper
from generator.compose.screen import compose_screen
from generator.compose.stand_ins import StandIns
from generator.compose.templates import Templates
from generator.compose.unnumbered import UnnumberedContext
from generator.diagnostics import Diagnostic, Report
from generator.expressions.scope import Scope
from generator.fonts.bundled import FALLBACK_FAMILY, fonts
from generator.geometry.sizes import Size
from generator.model.components import Paper
from generator.model.game import Game
from generator.pictures.data_uris import with_clean_data_uris

_KINDS: dict[str, Callable[[ComposeContext], Layout]] = {
    "booklet": compose_booklet,
    "deck": compose_deck,
    "sheet": compose_sheet,
    "leaflet": compose_leaflet,
    "gm-screen": compose_screen,
    "box": compose_box,
}


def compose(
    game: Game,
    names: Iterable[str] | None = None,
    pages: Mapping[str, int] | None = None,
    despite: Sequence[Diagnostic] | None = None,
    templates: Templates | None = None,
) -> Iterator[tuple[str, Job | None, Report]]:
    """Each component's id, its job unless it has errors, and its own diagnostics.

    A box is sized from `pages`, the length of each booklet. For a proof, `despite` gives the game's errors, if any:
    jobs are then traced, and hold a stand-in for whatever cannot be printed.
    """
    scope, templates = Scope(game), templates or Templates(game.files)
    for name in game.components if names is None else names:
        report, job = Report(), None
        with report.catching():
            stand_ins = StandIns() if despite is None else StandIns(report, despite)
            context = partial(ComposeContext, scope, name, templates, report, pages, stand_ins=stand_ins)
            job = stand_ins.attempt(partial(_component, context), lambda: None)
            if job and job.piece.cards and not report.failed and not despite:
                job = replace(job, tuck_box=_tuck_box(ComposeContext(scope, name, templates, Report())))
        yield name, None if report.failed and despite is None else job, report


def _component(set_up: Callable[[], ComposeContext]) -> Job | None:
    context = set_up()
    context.writer.compose_held = partial(compose_held, context)
    layout = _KINDS[context.component.kind](context)
    return _job(context, layout) if layout.parts else None


def compose_paper(game: Game, name: str, size: Size, *, templates: Templates | None = None, **names: Any) -> Job:
    """One of the sheets that go with a game, from its template under paper/."""
    context = ComposeContext(
        Scope(game),
        name,
        templates or Templates(game.files),
        Report(),
        component=Paper.of(game.spec, "paper", game.spec.title, size),
    )
    return _job(context, paper(context, names))


def compose_unnumbered(game: Game, name: str) -> Job | None:
    """A deck whose cards all bear the same number; None if its template cannot do that."""
    context = UnnumberedContext(Scope(game), name, Templates(game.files), Report())
    with context.report.catching():
        job = _job(context, compose_deck(context))
        return None if context.report.failed else job
    return None


def _tuck_box(context: ComposeContext) -> Job | None:
    with context.report.catching():  # The deck's own faults have been reported, and it prints without a box.
        return _job(*tuck_box(context))
    return None


def _job(context: ComposeContext, layout: Layout) -> Job:
    game, component = context.game, context.component
    style = context.render(
        f"{component.kind}/{component.kind}.css",
        faces=[
            {"family": f.family, "weight": f.weight, "italic": f.italic, "url": context.artwork.font(f)}
            for f in (*fonts(), *game.font_set.own)
        ],
        fallback=FALLBACK_FAMILY,
        shows_cards=context.shows_cards,
        shows_sheet=context.shows_sheet,
        mounts=layout.mounts,
        **layout.style_names,
    )
    piece = Piece(
        id=context.name,
        kind=str(component.kind),
        title=context.writer.plain(component.title),
        span=component.span,
        size=context.size,
        finish=component.finish,
        copies=component.copies,
        language=game.language,
        cards=layout.cards,
        mounts=layout.mounts,
        safe=component.safe,
    )
    return Job(
        piece=piece,
        page=str(context.render("base/page.html")),
        style=with_clean_data_uris(str(style), context.artwork.picture_context(component.span)),
        parts=tuple(layout.parts),
        places=tuple(context.writer.places),
        files=game.files,
        resources=context.artwork.resources,
        templates=context.templates.own_since(context.earlier_uses),
        filler=layout.filler,
        closing=layout.closing,
        pictures=context.artwork.pictures,
        drawings=context.artwork.drawings,
        theme=context.artwork.theme,
        trace=context.writer.tracer.trace,
        font_set=game.font_set,
        exemptions=Exemptions.of(game),
    )
