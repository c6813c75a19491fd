"""The tuck box of a deck, to print at home."""

from __future__ import annotations

from generator.compose.bench import Bench, Layout
from generator.compose.deck import DeckFaces
from generator.model.components import Deck, Paper
from generator.model.job import Mount
from generator.model.tuck import Tuck


def tuck_box(deck_bench: Bench) -> tuple[Bench, Layout]:
    deck, names = deck_bench.component, DeckFaces(deck_bench, deck_bench.name).names
    assert isinstance(deck, Deck)
    tuck = Tuck.of(deck, names["cards"])
    paper = Paper.of(deck, "tuck-box", deck.title, tuck.size)
    bench = Bench(
        deck_bench.scope, f"{deck_bench.name}-tuck-box", deck_bench.templates, deck_bench.report, component=paper
    )
    html = bench.render(
        "tuck-box/tuck-box.html",
        deck=names,
        address=deck_bench.art(deck.art or "deck/back.svg", deck=names),
        tuck={"tongue": tuck.tongue, "glue": tuck.glue, "count": tuck.count} | vars(tuck.inside),
    )
    bench.artwork.resources |= deck_bench.artwork.resources
    bench.artwork.drawings |= deck_bench.artwork.drawings
    return bench, Layout(
        [bench.part(html, f"the tuck box of “{names['title']}”", deck.span)], mounts=(Mount("tuck", tuck.size),)
    )
