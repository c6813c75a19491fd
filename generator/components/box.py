"""The kind `box`."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from generator.artifacts.job import Mount
from generator.blocks.contents import contents_names
from generator.blocks.shown_faces import face_named
from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import AlreadyReported, Fault, Report, Text
from generator.expressions.scope import Scope
from generator.geometry.sizes import TALLEST_STACK, Size, Volume, parse_volume
from generator.geometry.wrap import Wrap
from generator.model.component import Component, Content
from generator.model.schema import Line, Paragraphs, Spec, Word, measure, parsed_by
from generator.rules import lookups
from generator.system.limits import MAX_STACK

_BARCODE = 37.3  # The nominal width of an EAN-13, in millimetres.
_SOME_BOX = Volume(165, 225, 50)  # For a proof, when the true size cannot be had.
CLEARANCE = 15.0  # What factories ask for. In depth, it is also the room for dice.
PLAY = 2.0  # The least in a box whose size is declared.


class Badge(Spec):
    """An icon and a few words on the lid, such as the number of players."""

    icon: Word
    """One of the game's `icons`, or a Material Design Icons name such as `skull`."""
    text: Line
    """A few words."""


class Box(Component):
    """The printed wraps of a lid and a base, sized for what goes in them."""

    finish = "mounted"
    waits_for_pages = True

    size: Annotated[Volume, parsed_by(parse_volume)] | None = None
    """The inside, such as 165x225x50mm. Without it, the size is computed."""
    board: Annotated[float, measure(0.3, 5)] = 2.0
    """The board's thickness, in millimetres."""
    turn_in: Annotated[float, measure(5, 40)] = 20.0
    """How far the paper goes beyond each side, in millimetres."""
    art: Word | None = None
    """The artwork: an SVG template, as a path from templates/."""
    image: Word | None = None
    """A picture (JPEG, PNG, WebP or SVG), as a path from the game's folder."""
    blurb: Paragraphs | None = None
    """Prose for the back."""
    cards: tuple[Word, ...] = ()
    """Cards to show on the base, each as <deck>.<row>."""
    badges: tuple[Badge, ...] = ()
    """Short facts: players, length, age."""
    imprint: Paragraphs | None = None
    """Small print for the publisher and the origin."""
    barcode: Word | None = None
    """The path of a picture."""

    def check(self, scope: Scope, report: Report) -> None:
        lookups.artwork(scope.game, report, self.art, self.image, self.barcode)
        for card in self.cards:
            with report.catching():
                face_named(card, scope)
        for badge in self.badges:
            with report.catching():
                lookups.icon(scope.game, badge.icon)
        self._inside(scope, pages={})

    def page_size(self, context: ComposeContext) -> Size:
        return self._wraps(context)[0].size

    def floor(self) -> Size | None:
        return Size(self.size.width - PLAY, self.size.height - PLAY) if self.size else None

    def _wraps(self, context: ComposeContext) -> tuple[Wrap, Wrap]:
        volume = context.attempt(lambda: self._inside(context.scope, context.pages), lambda: self.size or _SOME_BOX)
        return Wrap.pair(volume, self.board, self.turn_in)

    def compose(self, context: ComposeContext) -> Layout:
        lid, base = self._wraps(context)
        names = self._names(context, Size(lid.outside.width, lid.outside.height))
        mounts = []
        parts = []
        for index, (half, wrap) in enumerate({"lid": lid, "base": base}.items()):
            face = vars(wrap.outside) | {"at": wrap.border}
            html = context.render(self.template or "box/wrap.html", half=half, mount=index, face=face, **names)
            parts.append(context.part(html, f"the {half} of “{context.writer.plain(self.title)}”", self.span))
            mounts.append(Mount(half, wrap.size, wrap.areas(), wrap))
        return Layout(parts, mounts=tuple(mounts))

    def _names(self, context: ComposeContext, lid: Size) -> dict[str, Any]:
        writer = context.writer
        code = self.barcode

        def shown(card: Text) -> dict[str, Any]:
            return face_named(card, context.scope).names(context)

        cards = (context.attempt(partial(shown, card), dict) for card in self.cards)
        return {
            "address": context.illustration(self.image, self.art or "booklet/cover.svg", lid),
            "photograph": bool(self.image),
            "badges": [{"symbol": str(badge.icon), "text": writer.line(badge.text)} for badge in self.badges],
            "blurb": writer.paragraphs(self.blurb),
            "cards": [card for card in cards if card],
            "contents": context.render("blocks/contents.html", **contents_names(context)),
            "imprint": writer.paragraphs(self.imprint),
            "barcode": code and context.pictured(lambda: context.artwork.picture(code, _BARCODE, tallest=_BARCODE)[0]),
        }

    def _inside(self, scope: Scope, pages: Mapping[str, int]) -> Volume:
        """Work out the inside, in which flat pieces lie on one another, and the decks side by side on top.

        `pages` gives the length of each booklet; one that is not typeset yet counts for nothing.
        """
        contents = {name: c for name, c in scope.game.components.items() if isinstance(c, Content)}
        if not contents and not self.size:
            if scope.game.broken:
                raise AlreadyReported
            hint = "add a component, or give a `size`"
            raise Fault("box-size", self.span, "there is nothing to put in the box", hint)
        footprints = {name: content.footprint(scope) for name, content in contents.items()}
        if floor := self.floor():
            for name, footprint in footprints.items():
                if not _places(footprint, floor):
                    packed = "" if footprint == contents[name].size else " once packed"
                    message = f"`{name}` measures {footprint}{packed}, and does not lie flat in a box of {self.size}"
                    hint = f"leave {PLAY:g} mm of play, or remove `size` to have it computed"
                    related = (contents[name].span_of("size"), "its size")
                    raise Fault("box-size", self.span_of("size"), message, hint, related)
        else:
            sides = [sorted((footprint.width, footprint.height)) for footprint in footprints.values()]
            floor = Size(*(math.ceil(max(lengths) + CLEARANCE) - PLAY for lengths in zip(*sides, strict=True)))
        depth = _depth(
            [(c, c.leaves(scope, pages.get(name, 0)) * (c.thickness or c.leaf)) for name, c in contents.items()], floor
        )
        if self.size and depth + PLAY > self.size.depth:
            message = f"the contents stack {depth:.1f} mm high, and do not fit in a box {self.size.depth:g} mm deep"
            hint = f"make it at least {math.ceil(depth + PLAY)} mm deep, or remove `size` to have it computed"
            raise Fault("box-size", self.span_of("size"), message, hint)
        if depth > MAX_STACK:
            raise Fault("limit", self.span, f"the contents stack {depth:.0f} mm high", f"a box holds {MAX_STACK:g} mm")
        # In steps of 5 mm, so that a few more pages seldom mean another die.
        return self.size or Volume(floor.width + PLAY, floor.height + PLAY, math.ceil((depth + CLEARANCE) / 5) * 5)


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
