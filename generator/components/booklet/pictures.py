"""The pictures that dress a booklet's pages: a chapter's own, and the ground behind them all."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from generator.compose.context import ComposeContext
from generator.diagnostics import Text
from generator.geometry.sizes import BLEED


def opener_picture(
    context: ComposeContext, image: Text | None, alt: Text | None
) -> Callable[..., dict[str, Any] | None] | None:
    """Give the function by which a template fits a chapter's whole picture in a room, on a colour role."""
    if not image:
        return None

    def fitted(width: float, height: float, ground: str) -> dict[str, Any]:
        address, size = context.artwork.picture(image, width, tallest=height, on=context.game.colours[ground])
        return {"address": address, "width": size.width, "height": size.height, "description": str(alt or "")}

    return lambda width, height, ground="paper": context.attempt(lambda: fitted(width, height, ground), lambda: None)


def page_ground(context: ComposeContext, image: Text | None) -> str:
    """Give the address of a picture that covers a page and its bleed, or nothing."""
    if not image:
        return ""
    width = context.size.width + 2 * BLEED
    height = context.size.height + 2 * BLEED
    return context.attempt(lambda: context.artwork.picture(image, width, height)[0], str)
