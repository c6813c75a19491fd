"""A box: the wraps of its lid and of its base."""

from __future__ import annotations

from functools import partial

from generator.artifacts.job import Mount
from generator.compose.blocks import box_contents, card_specimen
from generator.compose.context import ComposeContext, Layout
from generator.geometry.sizes import Size
from generator.model.components import Box

_BARCODE = 37.3  # The nominal width of an EAN-13, in millimetres.


def compose_box(context: ComposeContext) -> Layout:
    box, writer = context.component, context.writer
    assert isinstance(box, Box)
    (lid, base), code = context.wraps(), box.barcode
    names = {
        "address": context.illustration(
            box.image, box.art or "booklet/cover.svg", Size(lid.outside.width, lid.outside.height)
        ),
        "photograph": bool(box.image),
        "badges": [{"symbol": str(badge.icon), "text": writer.line(badge.text)} for badge in box.badges],
        "blurb": writer.paragraphs(box.blurb),
        "cards": [
            shown
            for card in box.cards
            if (shown := context.attempt(partial(card_specimen, context, card, "front"), dict))
        ],
        "contents": context.render("blocks/contents.html", **box_contents(context)),
        "imprint": writer.paragraphs(box.imprint),
        "barcode": code and context.pictured(lambda: context.artwork.picture(code, _BARCODE, tallest=_BARCODE)[0]),
    }
    mounts, parts = (Mount("lid", lid.size, lid.areas(), lid), Mount("base", base.size, base.areas(), base)), []
    for index, (half, wrap) in enumerate((("lid", lid), ("base", base))):
        face = {"width": wrap.outside.width, "height": wrap.outside.height, "depth": wrap.outside.depth}
        html = context.render(
            box.template or "box/wrap.html", half=half, mount=index, face=face | {"at": wrap.border}, **names
        )
        parts.append(context.part(html, f"the {half} of “{writer.plain(box.title)}”", box.span))
    return Layout(parts, mounts=mounts)
