"""A diagram can be followed from its start to an end, and its grid holds each node once."""

from __future__ import annotations

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, Text, error, suggest, warning
from generator.expressions.scope import Scope
from generator.model.diagram import Diagram
from generator.rules import lookups
from generator.system.limits import MAX_DIAGRAM_ARROWS, MAX_DIAGRAM_NODES, MAX_DIAGRAM_PLACES


def check_diagrams(scope: Scope, report: Report) -> None:
    for diagram in scope.game.diagrams.values():
        if excess := _excess(diagram):
            report.add(error("limit", diagram.span_of(excess[0]), excess[1], "split it"))
            continue
        report.extend(list(arrows_lead_to_nodes(diagram)) or nodes_are_on_a_path(diagram))
        report.extend(grid_holds_each_node_once(diagram))
        for step in diagram.nodes.values():
            with report.catching():
                lookups.icon(scope.game, step.icon)


def _excess(diagram: Diagram) -> tuple[str, str] | None:
    if not 0 < len(diagram.nodes) <= MAX_DIAGRAM_NODES:
        return "nodes", f"a diagram has 1 to {MAX_DIAGRAM_NODES} nodes"
    if sum(len(step.next) for step in diagram.nodes.values()) > MAX_DIAGRAM_ARROWS:
        return "nodes", f"the diagram has over {MAX_DIAGRAM_ARROWS} arrows"
    if (rows := diagram.places()) and len(rows) * max(map(len, rows)) > MAX_DIAGRAM_PLACES:
        return "grid", f"the grid has over {MAX_DIAGRAM_PLACES:,} places"
    return None


def arrows_lead_to_nodes(diagram: Diagram) -> Iterator[Diagnostic]:
    for target in (target for step in diagram.nodes.values() for _, target in step.next):
        if target not in diagram.nodes:
            yield error("unknown-id", target.span, f"there is no node `{target}`", suggest(target, diagram.nodes))


def nodes_are_on_a_path(diagram: Diagram) -> Iterator[Diagnostic]:
    """One missing arrow is one fault: the nodes that only follow a faulty one are not reported."""
    onward = {name: _reached(diagram, name) for name in diagram.nodes}
    start = next(iter(diagram.nodes))
    for name in _heads([name for name in diagram.nodes if name not in onward[start]], onward):
        message = f"`{name}` cannot be reached from `{start}`"
        yield error("diagram-unreachable", name.span, message, "lead to it with a `next`, or remove it")
    for name, step in diagram.nodes.items():
        if not step.next and not step.end:
            yield error("diagram-dead-end", name.span, f"`{name}` leads nowhere", "give it a `next`, or `end: true`")
    # A diagram with no end at all is a cycle, such as the order of a turn.
    if any(step.end for step in diagram.nodes.values()):
        ends = {name for name, step in diagram.nodes.items() if step.end or not step.next}
        for name in _heads([name for name in diagram.nodes if not onward[name] & ends], onward):
            message = f"from `{name}`, the arrows go round and never reach an end"
            yield warning("diagram-dead-end", name.span, message, "add a way out of the loop")


def _reached(diagram: Diagram, start: Text) -> set[Text]:
    reached = [start]
    for name in reached:
        reached += {target for _, target in diagram.nodes[name].next if target not in reached}
    return set(reached)


def _heads(names: list[Text], onward: dict[Text, set[Text]]) -> list[Text]:
    """The fewest of `names` from which all the others follow."""
    heads: list[Text] = []
    for name in sorted(names, key=lambda name: -len(onward[name])):
        if not any(name in onward[head] for head in heads):
            heads.append(name)
    return heads


def grid_holds_each_node_once(diagram: Diagram) -> Iterator[Diagnostic]:
    placed: set[str] = set()
    for name in (name for row in diagram.places() or () for name in row if name):
        if name not in diagram.nodes:
            yield error("unknown-id", name.span, f"there is no node `{name}`", suggest(name, diagram.nodes))
        elif name in placed:
            yield error("repeated-id", name.span, f"`{name}` is placed twice", "write `.` for an empty place")
        placed.add(name)
