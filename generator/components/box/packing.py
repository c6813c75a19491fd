"""The inside of a box, from what goes in it. Flat pieces lie on one another, and the decks side by side on top."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from generator.diagnostics import AlreadyReported, Fault
from generator.expressions.scope import Scope
from generator.geometry.sizes import TALLEST_STACK, Size, Volume
from generator.model.component import Content
from generator.system.limits import MAX_STACK

if TYPE_CHECKING:
    from generator.components.box import Box

CLEARANCE = 15.0  # What factories ask for. In depth, it is also the room for dice.
PLAY = 2.0  # The least in a box whose size is declared.


def inside(box: Box, scope: Scope, pages: Mapping[str, int]) -> Volume:
    """`pages` gives the length of each booklet; one that is not typeset yet counts for nothing."""
    contents = {name: c for name, c in scope.game.components.items() if isinstance(c, Content)}
    if not contents and not box.size:
        if scope.game.broken:
            raise AlreadyReported
        raise Fault("box-size", box.span, "there is nothing to put in the box", "add a component, or give a `size`")
    if box.size:
        floor = Size(box.size.width - PLAY, box.size.height - PLAY)
        for name, content in contents.items():
            if not _places(content.size, floor):
                message = f"`{name}` measures {content.size}, and does not lie flat in a box of {box.size}"
                hint = f"leave {PLAY:g} mm of play, or remove `size` to have it computed"
                raise Fault("box-size", box.span_of("size"), message, hint, (content.span_of("size"), "its size"))
    else:
        sides = [sorted((content.size.width, content.size.height)) for content in contents.values()]
        floor = Size(*(math.ceil(max(lengths) + CLEARANCE) - PLAY for lengths in zip(*sides, strict=True)))
    depth = _depth(
        [(c, c.leaves(scope, pages.get(name, 0)) * (c.thickness or c.leaf)) for name, c in contents.items()], floor
    )
    if box.size and depth + PLAY > box.size.depth:
        message = f"the contents stack {depth:.1f} mm high, and do not fit in a box {box.size.depth:g} mm deep"
        hint = f"make it at least {math.ceil(depth + PLAY)} mm deep, or remove `size` to have it computed"
        raise Fault("box-size", box.span_of("size"), message, hint)
    if depth > MAX_STACK:
        raise Fault("limit", box.span, f"the contents stack {depth:.0f} mm high", f"a box holds {MAX_STACK:g} mm")
    # In steps of 5 mm, so that a few more pages seldom mean another die.
    return box.size or Volume(floor.width + PLAY, floor.height + PLAY, math.ceil((depth + CLEARANCE) / 5) * 5)


def _places(piece: Size, floor: Size) -> int:
    return max(int(floor.width // way.width) * int(floor.height // way.height) for way in (piece, piece.turned()))


def _depth(thicknesses: list[tuple[Content, float]], floor: Size) -> float:
    flat = sum(content.copies * thickness for content, thickness in thicknesses if content.finish != "cut")
    decks = [(content, thickness) for content, thickness in thicknesses if content.finish == "cut"]
    piles = [0.0] * min((_places(deck.size, floor) for deck, _ in decks), default=1)
    for deck, thickness in sorted(decks, key=lambda pair: -pair[1]):
        parts = math.ceil(thickness / TALLEST_STACK)
        for _ in range(deck.copies * parts):
            piles[piles.index(min(piles))] += thickness / parts
    return flat + max(piles)
