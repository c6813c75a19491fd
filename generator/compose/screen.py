"""A game master's screen: a page for each panel of the inside, then the whole outside as one picture."""

from __future__ import annotations

from generator.artifacts.job import Mount
from generator.compose.columns import GAP, panel_names
from generator.compose.context import ComposeContext, Layout
from generator.geometry.sizes import Area, Size
from generator.model.components import Screen

_MARGIN = 8.0


def compose_screen(context: ComposeContext) -> Layout:
    screen, writer = context.component, context.writer
    assert isinstance(screen, Screen)
    title, size, count, parts = writer.plain(screen.title), screen.size, len(screen.panels), []
    for number, panel in enumerate(screen.panels, 1):
        with context.within(panel):
            names = panel_names(context, panel, size.width - 2 * _MARGIN) | {"number": number}
            names["smallest"] = screen.smallest_type
            html = context.face(screen.template or "gm-screen/panel.html", panel.span, panels=count, **names)
            parts.append(context.part(html, f"panel {number} of “{title}”", panel.span))
    whole = Size(count * size.width + (count - 1) * screen.hinge, size.height)
    address = context.illustration(screen.image, screen.art or "gm-screen/outside.svg", whole)
    html = context.render("gm-screen/outside.html", address=address, photograph=bool(screen.image), mount=count)
    parts.append(context.part(html, f"the outside of “{title}”", screen.span))
    panels = tuple(Area(index * (size.width + screen.hinge), 0, size) for index in range(count))
    mounts = (*[Mount("inside", size)] * count, Mount("outside", whole, panels))
    return Layout(parts, mounts=mounts, style_names={"margin": _MARGIN, "gap": GAP})
