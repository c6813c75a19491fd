"""A diagram can be followed from its start to an end, and its grid holds each node once."""

from __future__ import annotations

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, error, suggest
from generator.model.diagram import Diagram
from generator.model.icons import icon_path
from generator.model.scope import Scope

MAX_NODES = 60


def check(scope: Scope, report: Report) -> None:
    for diagram in scope.game.diagrams.values():
        if not 0 < len(diagram.nodes) <= MAX_NODES:
            report.add(error("limit", diagram.span_of("nodes"), f"a diagram has 1 to {MAX_NODES} nodes", "split it"))
            continue
        report.extend(list(arrows_lead_to_nodes(diagram)) or nodes_are_on_a_path(diagram))
        report.extend(grid_holds_each_node_once(diagram))
        for icon in (step.icon for step in diagram.nodes.values() if step.icon):
            with report.catching():
                icon_path(icon, icon.span)


def arrows_lead_to_nodes(diagram: Diagram) -> Iterator[Diagnostic]:
    for target in (target for step in diagram.nodes.values() for _, target in step.next):
        if target not in diagram.nodes:
            yield error("unknown-id", target.span, f"there is no node `{target}`", suggest(target, diagram.nodes))


def nodes_are_on_a_path(diagram: Diagram) -> Iterator[Diagnostic]:
    reached = [next(iter(diagram.nodes))]
    for name in reached:
        reached += {target for _, target in diagram.nodes[name].next if target not in reached}
    for name, step in diagram.nodes.items():
        if name not in reached:
            message = f"`{name}` cannot be reached from `{reached[0]}`"
            yield error("diagram-unreachable", name.span, message, "lead to it with a `next`, or remove it")
        if not step.next and not step.end:
            yield error("diagram-dead-end", name.span, f"`{name}` leads nowhere", "give it a `next`, or `end: true`")


def grid_holds_each_node_once(diagram: Diagram) -> Iterator[Diagnostic]:
    placed: set[str] = set()
    for name in (name for row in diagram.places() or () for name in row if name):
        if name not in diagram.nodes:
            yield error("unknown-id", name.span, f"there is no node `{name}`", suggest(name, diagram.nodes))
        elif name in placed:
            yield error("repeated-id", name.span, f"`{name}` is placed twice", "write `.` for an empty place")
        placed.add(name)
