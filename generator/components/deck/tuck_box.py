"""The tuck box of a deck, to print at home."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.artifacts.job import Mount
from generator.components.deck.faces import DeckFaces
from generator.compose.context import ComposeContext, Layout
from generator.geometry.sizes import TALLEST_STACK, Size, Volume
from generator.model.paper import Paper

if TYPE_CHECKING:
    from generator.components.deck import Deck

_PLAY, _SHALLOWEST = 1.5, 6.0


@dataclass(frozen=True)
class Tuck:
    """The measures of a folding box, in millimetres."""

    inside: Volume
    count: int  # A thick deck needs several.

    @classmethod
    def of(cls, deck: Deck, cards: int) -> Tuck:
        thickness = cards * (deck.thickness or deck.leaf)
        count = math.ceil(thickness / TALLEST_STACK)
        depth = max(_SHALLOWEST, math.ceil(thickness / count + _PLAY))
        return cls(Volume(deck.size.width + _PLAY, deck.size.height + _PLAY, depth), count * deck.copies)

    @property
    def tongue(self) -> float:
        return min(15.0, self.inside.height / 4)

    @property
    def glue(self) -> float:
        return min(12.0, self.inside.depth - 1)

    @property
    def size(self) -> Size:
        """Across: side, front, side, back, glue flap. Down: tongue, lid, body, bottom, tongue."""
        inside = self.inside
        return Size(2 * (inside.width + inside.depth) + self.glue, inside.height + 2 * (inside.depth + self.tongue))


def compose_tuck_box(deck_context: ComposeContext, deck: Deck) -> tuple[ComposeContext, Layout]:
    """Render the box flat. It has a size of its own, and so a context of its own."""
    names = DeckFaces(deck_context, deck_context.name, deck).names
    tuck = Tuck.of(deck, names["cards"])
    paper = Paper.of(deck, "tuck-box", deck.title, tuck.size)
    name = f"{deck_context.name}-tuck-box"
    context = ComposeContext(deck_context.scope, name, deck_context.templates, deck_context.report, component=paper)
    back = DeckFaces(context, deck_context.name, deck).usual_back()
    if back:
        context.use_styles("deck/card.css")
    html = context.render(
        "tuck-box/tuck-box.html",
        deck=names,
        backs=[back, DeckFaces(context, deck_context.name, deck).usual_back()] if back else [],
        address=deck_context.art(deck.art or "deck/back.svg", deck=names),
        tuck={"tongue": tuck.tongue, "glue": tuck.glue, "count": tuck.count} | vars(tuck.inside),
    )
    context.artwork.resources |= deck_context.artwork.resources
    context.artwork.drawings |= deck_context.artwork.drawings
    return context, Layout(
        [context.part(html, f"the tuck box of “{names['title']}”", deck.span)], mounts=(Mount("tuck", tuck.size),)
    )
