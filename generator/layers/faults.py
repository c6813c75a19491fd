"""Words the faults of layers: each names its card, and one that many cards share is said once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic, Span, error
from generator.layers.placing import Face

_MOST_APART = 5  # Up to this many different faults of one layer get a message each.
_OTHERS_LISTED = 4


@dataclass(frozen=True)
class FaceFault:
    """A fault of one layer on one face."""

    face: Face
    layer: Span
    diagnostic: Diagnostic


def naming(fault: FaceFault, others: int = 0) -> Diagnostic:
    """Name the face in the message, and point at whichever of its row and its layer the fault is not at."""
    found = fault.diagnostic
    message = f"in {fault.face.name}, {_wording(found)}"
    if others:
        message += f" (and in {others:,} other place{'s' if others > 1 else ''})"
    row = fault.face.row
    related = list(found.related)
    if found.span.path != fault.layer.path:
        related.append((fault.layer, "it is cited"))
    elif row:
        related.append((row.row.span, "for this row"))
    return error(found.code, found.span, message, found.hint, *related)


def _wording(found: Diagnostic) -> str:
    return found.message.removeprefix(f"cell {found.span.cell}: ")


def merged(faults: Sequence[FaceFault]) -> Iterator[Diagnostic]:
    """Give one message for each cause."""
    by_layer: dict[tuple[Span, str], dict[str, list[FaceFault]]] = defaultdict(lambda: defaultdict(list))
    for fault in faults:
        by_layer[fault.layer, fault.diagnostic.code][_wording(fault.diagnostic)].append(fault)
    for by_wording in by_layer.values():
        groups = list(by_wording.values())
        if len(groups) > _MOST_APART:
            groups = [[fault for group in groups for fault in group]]
        yield from map(_one_for, groups)


def _one_for(group: list[FaceFault]) -> Diagnostic:
    first, *others = {id(fault.face): fault for fault in group}.values()
    found = naming(first, len(others))
    elsewhere = [other for other in others if other.diagnostic.span != found.span][:_OTHERS_LISTED]
    listed = [(other.diagnostic.span, f"also in {other.face.name}") for other in elsewhere]
    return replace(found, related=(*found.related, *listed))
