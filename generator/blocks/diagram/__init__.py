"""The block `diagram`: it sizes its boxes from their words, and has them laid out.

The shapes are drawn in SVG and the words set in HTML above them, so that they are checked like any other text.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from generator.blocks.diagram.checks import check_diagrams
from generator.blocks.diagram.flowchart import Arrow, Link, lay_out
from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.geometry.sizes import POINTS_PER_MM
from generator.model.block import Block, Use
from generator.model.diagram import Step
from generator.model.schema import Flag, Word
from generator.rules import lookups

_LEADING = 1.2
_LABEL = 7.5  # Type sizes are in points, and lengths in millimetres.
_CAPTION = 6
_HEAD_LENGTH, _HEAD_WIDTH = 1.9, 1.9
_COMPACT = {"title": 8.5, "text": 7.8, "padding": 1.8, "icon": 5.0, "gap": 6.5}
_DETAILED = {"title": 13.0, "text": 9.5, "padding": 4.5, "icon": 15.0, "gap": 8.0}


class DiagramBlock(Block):
    """A flow diagram, or some of its nodes."""

    kind = "diagram"
    is_wide_by_default = True

    diagram: Word
    """Prints the diagram of this id."""
    nodes: tuple[Word, ...] = ()
    """Prints only these nodes."""
    detail: Flag = False
    """Large boxes, with each node's detail."""

    def uses(self) -> list[Use]:
        return [Use("diagram", self.diagram, "drawing")]

    def check(self, scope: Scope, report: Report) -> None:
        diagram = lookups.named(scope.game, "diagram", self.diagram, scope.game.diagrams)
        for node in self.nodes:
            lookups.named(scope.game, "node", node, {str(name): step for name, step in diagram.nodes.items()})

    @classmethod
    def check_files(cls, scope: Scope, report: Report) -> None:
        check_diagrams(scope, report)

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        writer, spec = context.writer, context.game.diagrams[self.diagram]
        sizes = _DETAILED if self.detail else _COMPACT
        shown = [str(name) for name in spec.nodes if not self.nodes or name in self.nodes]
        steps = {str(name): step for name, step in spec.nodes.items()}
        exits = [
            (name, label, str(to)) for name, step in steps.items() for label, to in step.next if {name, to} & {*shown}
        ]
        links = [
            Link(name, to, _label_size(context, writer.plain(label)) if label else None) for name, label, to in exits
        ]

        def height_of(name: str, width: float) -> float:
            icon = sizes["icon"] + 0.8 if steps[name].icon and not self.detail else 0
            return _text_height(context, steps[name], width, self.detail) + 2 * sizes["padding"] + icon

        # Detailed boxes need the whole line, which a grid drawn for small ones would not give them.
        grid = None if self.detail else spec.places()
        chart = lay_out(shown, links, context.page.measure, height_of, grid, sizes["gap"])
        if chart.width > context.page.measure + 0.1:
            message = f"the diagram is {chart.width - context.page.measure:.0f} mm too wide for the page"
            raise Fault("overflow", spec.span_of("grid"), message, "use fewer columns or shorter labels")
        if (excess := chart.height + _CAPTION - context.page.depth) > 0:
            hint = "give it a `grid` with fewer rows, or print it in parts with `nodes`"
            raise Fault("overflow", self.span, f"the diagram is {excess:.0f} mm too tall for the page", hint)
        nodes = [
            {
                "box": box,
                "slack": (box.height - height_of(name, box.width)) / 2,
                "number": list(steps).index(name) + 1,
                "title": writer.line(steps[name].title),
                "text": writer.line((self.detail and steps[name].detail) or steps[name].text),
                "symbol": str(steps[name].icon or ""),
                "tone": steps[name].tone,
                "onward": _onward(context, steps[name], steps),
                "at": writer.at(steps[name].span),
            }
            for name, box in chart.boxes.items()
        ]
        arrows = [
            _arrow(arrow) | {"text": writer.line(label), "tone": steps[to].tone}
            for arrow, (_, label, to) in zip(chart.arrows, exits, strict=True)
        ]
        return {
            "anchor": context.scope.targets.anchor_of(self, "diagram", self.diagram, context.name),
            "title": writer.line(spec.title),
            "at": writer.at(spec.title.span),
            "chart": {"width": chart.width, "height": chart.height, "nodes": nodes, "arrows": arrows},
            "sizes": sizes | {"label": _LABEL, "leading": _LEADING},
            "detail": self.detail,
        }


def _onward(context: ComposeContext, step: Step, steps: dict[str, Step]) -> str:
    """A box's arrows in words, for a screen reader."""
    writer, labels = context.writer, context.game.language.labels
    ways = (
        f"{writer.plain(label) or labels['onward']}{labels['colon']} {writer.plain(steps[to].title)}"
        for label, to in step.next
    )
    return " ".join(way + "." * way[-1].isalnum() for way in ways)


def _label_size(context: ComposeContext, words: str) -> tuple[float, float]:
    return context.text_width(words, _LABEL, weight=700) + 0.4, _LABEL / POINTS_PER_MM * _LEADING


def _text_height(context: ComposeContext, step: Step, width: float, detail: bool) -> float:
    sizes = _DETAILED if detail else _COMPACT
    room = width - 2 * sizes["padding"] - (sizes["icon"] + sizes["padding"]) * detail
    text = context.writer.plain((detail and step.detail) or step.text)
    # A theme may set titles in capitals, which are wider.
    capitals = context.writer.plain(step.title).upper()
    title = _lines(capitals, room, partial(context.text_width, points=sizes["title"], role="title", weight=700))
    lines = _lines(text, room, partial(context.text_width, points=sizes["text"]))
    height = (title * sizes["title"] + lines * sizes["text"] * (1.13 if detail else 1)) * _LEADING / POINTS_PER_MM
    return max(height + 1.5, sizes["icon"] + 8) if detail else height + 0.4


def _lines(text: str, room: float, width_of: Callable[[str], float]) -> int:
    lines, used = 0, math.inf
    for word in filter(None, text.split(" ")):
        width, space = map(width_of, (word, " "))
        lines, used = (lines, used + space + width) if used + space + width <= room else (lines + 1, width)
    return lines


def _arrow(arrow: Arrow) -> dict[str, Any]:
    *shaft, (x, y) = arrow.points
    length = math.dist(shaft[-1], (x, y))
    dx, dy = (x - shaft[-1][0]) / length, (y - shaft[-1][1]) / length
    base_x, base_y, half = x - dx * _HEAD_LENGTH, y - dy * _HEAD_LENGTH, _HEAD_WIDTH / 2
    head = [(x, y), (base_x - dy * half, base_y + dx * half), (base_x + dy * half, base_y - dx * half)]
    return {"line": _points([*shaft, (x - dx, y - dy)]), "head": _points(head), "label": arrow.label}


def _points(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
