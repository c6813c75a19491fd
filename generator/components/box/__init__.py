"""The kind `box`."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Any

from generator.artifacts.job import Mount
from generator.blocks.card import card_names, check_card
from generator.blocks.contents import contents_names
from generator.components.box.packing import inside
from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.geometry.sizes import Size, Volume, parse_volume
from generator.geometry.wrap import Wrap
from generator.model.component import Component
from generator.model.schema import Line, Paragraphs, Spec, Word, measure, parsed_by
from generator.pictures.icons import icon_path
from generator.rules import lookups

_BARCODE = 37.3  # The nominal width of an EAN-13, in millimetres.
_SOME_BOX = Volume(165, 225, 50)  # For a proof, when the true size cannot be had.


class Badge(Spec):
    """An icon and a few words on the lid, such as the number of players."""

    icon: Word
    """A Material Design Icons name, such as `skull`."""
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
                check_card(card, scope)
        for badge in self.badges:
            with report.catching():
                icon_path(badge.icon, badge.icon.span)
        inside(self, scope, pages={})

    def page_size(self, context: ComposeContext) -> Size:
        return self._wraps(context)[0].size

    def _wraps(self, context: ComposeContext) -> tuple[Wrap, Wrap]:
        volume = context.attempt(lambda: inside(self, context.scope, context.pages), lambda: self.size or _SOME_BOX)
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
        cards = (context.attempt(partial(card_names, context, card, "front"), dict) for card in self.cards)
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
