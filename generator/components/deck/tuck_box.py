"""The tuck box of a deck, to print at home."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.artifacts.job import Mount
from generator.components.deck.faces import DeckFaces
from generator.components.deck.tuck_shape import Tuck
from generator.compose.context import ComposeContext, Layout
from generator.model.paper import Paper

if TYPE_CHECKING:
    from generator.components.deck import Deck


def compose_tuck_box(deck_context: ComposeContext, deck: Deck) -> tuple[ComposeContext, Layout]:
    """Render the box flat. It has a size of its own, and so a context of its own."""
    names = DeckFaces(deck_context, deck_context.name, deck).names
    tuck = Tuck.of(deck, names["cards"])
    paper = Paper.of(deck, "tuck-box", deck.title, tuck.size)
    context = ComposeContext(
        deck_context.scope,
        f"{deck_context.name}-tuck-box",
        deck_context.templates,
        deck_context.report,
        component=paper,
    )
    html = context.render(
        "tuck-box/tuck-box.html",
        deck=names,
        address=deck_context.art(deck.art or "deck/back.svg", deck=names),
        tuck={"tongue": tuck.tongue, "glue": tuck.glue, "count": tuck.count} | vars(tuck.inside),
    )
    context.artwork.resources |= deck_context.artwork.resources
    context.artwork.drawings |= deck_context.artwork.drawings
    return context, Layout(
        [context.part(html, f"the tuck box of “{names['title']}”", deck.span)], mounts=(Mount("tuck", tuck.size),)
    )
