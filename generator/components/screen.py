"""The kind `gm-screen`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

from generator.artifacts.job import Mount
from generator.compose.columns import GAP, panel_names
from generator.compose.context import ComposeContext, Layout
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.geometry.sizes import Area, Size
from generator.model.component import Content
from generator.model.pages import Panel
from generator.model.schema import Format, Word, measure
from generator.rules import lookups
from generator.system.limits import MAX_PANELS

_MARGIN = 8.0


class Screen(Content):
    """A game master's screen: a page for each panel of the inside, then the whole outside as one picture."""

    finish = "mounted"
    leaf = 2.4
    list_icon = "view-column"

    size: Format
    """The size of one panel."""
    panels: tuple[Panel, ...]
    """The inside, from left to right."""
    smallest_type: Annotated[float, measure(6, 24)] | None = None
    """In points. A panel that is too full shrinks no further, and fails."""
    hinge: Annotated[float, measure(0, 8)] = 4.0
    """The gap between two panels, in millimetres."""
    art: Word | None = None
    """The artwork: an SVG template, as a path from templates/."""
    image: Word | None = None
    """A picture (JPEG, PNG, WebP or SVG), as a path from the game's folder."""

    def members(self, scope: Scope) -> dict[str, Callable[[], int]]:
        return {"panels": lambda: len(self.panels)}

    def leaves(self, scope: Scope, pages: int) -> int:
        return len(self.panels)

    def check(self, scope: Scope, report: Report) -> None:
        lookups.artwork(scope.game, report, self.art, self.image)
        if not 0 < len(self.panels) <= MAX_PANELS:
            message = f"the screen has {len(self.panels)} panels"
            raise Fault("limit", self.span_of("panels"), message, f"give it 1 to {MAX_PANELS}")
        for panel in self.panels:
            report.extend(panel.column_faults(self.size, "panel"))

    def compose(self, context: ComposeContext) -> Layout:
        title = context.writer.plain(self.title)
        size = self.size
        count = len(self.panels)
        parts = []
        for number, panel in enumerate(self.panels, 1):
            with context.within(panel):
                names = panel_names(context, panel, size.width - 2 * _MARGIN) | {"number": number}
                names["smallest"] = self.smallest_type
                html = context.face(self.template or "gm-screen/panel.html", panel.span, panels=count, **names)
                parts.append(context.part(html, f"panel {number} of “{title}”", panel.span))
        whole = Size(count * size.width + (count - 1) * self.hinge, size.height)
        address = context.illustration(self.image, self.art or "gm-screen/outside.svg", whole)
        html = context.render("gm-screen/outside.html", address=address, photograph=bool(self.image), mount=count)
        parts.append(context.part(html, f"the outside of “{title}”", self.span))
        panels = tuple(Area(index * (size.width + self.hinge), 0, size) for index in range(count))
        mounts = (*[Mount("inside", size)] * count, Mount("outside", whole, panels))
        return Layout(parts, mounts=mounts, style_names={"margin": _MARGIN, "gap": GAP})
