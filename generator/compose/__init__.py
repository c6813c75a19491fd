"""Turns a component of a checked game into a `Job`: HTML, CSS and the artwork that they name."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from generator.compose.bench import Bench, Layout
from generator.compose.blocks import compose_held
from generator.compose.booklet import compose_booklet
from generator.compose.box import compose_box
from generator.compose.deck import compose_deck
from generator.compose.leaflet import compose_leaflet
from generator.compose.papers import paper
from generator.compose.screen import compose_screen
from generator.compose.sheet import compose_sheet
from generator.compose.stand_ins import StandIns
from generator.compose.templates import Templates
from generator.compose.tuck import tuck_box
from generator.compose.unnumbered import UnnumberedBench
from generator.diagnostics import Diagnostic, Report
from generator.model.components import Paper
from generator.model.exemptions import Exemptions
from generator.model.fonts import FALLBACK_FAMILY, fonts
from generator.model.game import Game
from generator.model.geometry import Size
from generator.model.job import Job, Piece
from generator.model.scope import Scope
from generator.pictures.data_uris import with_clean_data_uris

_KINDS: dict[str, Callable[[Bench], Layout]] = {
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
            bench = partial(Bench, scope, name, templates, report, pages, stand_ins=stand_ins)
            job = stand_ins.attempt(partial(_component, bench), lambda: None)
            if job and job.piece.cards and not report.failed and not despite:
                job = replace(job, tuck_box=_tuck_box(Bench(scope, name, templates, Report())))
        yield name, None if report.failed and despite is None else job, report


def _component(set_up: Callable[[], Bench]) -> Job | None:
    bench = set_up()
    bench.pen.compose_held = partial(compose_held, bench)
    layout = _KINDS[bench.component.kind](bench)
    return _job(bench, layout) if layout.parts else None


def compose_paper(game: Game, name: str, size: Size, *, templates: Templates | None = None, **names: Any) -> Job:
    """One of the sheets that go with a game, from its template under paper/."""
    bench = Bench(
        Scope(game),
        name,
        templates or Templates(game.files),
        Report(),
        component=Paper.of(game.spec, "paper", game.spec.title, size),
    )
    return _job(bench, paper(bench, names))


def compose_unnumbered(game: Game, name: str) -> Job | None:
    """A deck whose cards all bear the same number; None if its template cannot do that."""
    bench = UnnumberedBench(Scope(game), name, Templates(game.files), Report())
    with bench.report.catching():
        job = _job(bench, compose_deck(bench))
        return None if bench.report.failed else job
    return None


def _tuck_box(bench: Bench) -> Job | None:
    with bench.report.catching():  # The deck's own faults have been reported, and it prints without a box.
        return _job(*tuck_box(bench))
    return None


def _job(bench: Bench, layout: Layout) -> Job:
    game, component = bench.game, bench.component
    style = bench.render(
        f"{component.kind}/{component.kind}.css",
        faces=[
            {"family": f.family, "weight": f.weight, "italic": f.italic, "url": bench.artwork.font(f)}
            for f in (*fonts(), *game.typecase.own)
        ],
        fallback=FALLBACK_FAMILY,
        shows_cards=bench.shows_cards,
        shows_sheet=bench.shows_sheet,
        mounts=layout.mounts,
        **layout.style_names,
    )
    piece = Piece(
        id=bench.name,
        kind=str(component.kind),
        title=bench.pen.plain(component.title),
        span=component.span,
        size=bench.size,
        finish=component.finish,
        copies=component.copies,
        language=game.language,
        cards=layout.cards,
        mounts=layout.mounts,
        safe=component.safe,
    )
    return Job(
        piece=piece,
        page=str(bench.render("base/page.html")),
        style=with_clean_data_uris(str(style), bench.artwork.context(component.span)),
        parts=tuple(layout.parts),
        places=tuple(bench.pen.places),
        files=game.files,
        resources=bench.artwork.resources,
        templates=bench.templates.own_since(bench.earlier_uses),
        filler=layout.filler,
        closing=layout.closing,
        pictures=bench.artwork.pictures,
        drawings=bench.artwork.drawings,
        theme=bench.artwork.theme,
        trace=bench.pen.tracer.trace,
        typecase=game.typecase,
        exemptions=Exemptions.of(game),
    )
