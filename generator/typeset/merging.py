"""Makes one message of the faults that have one cause, such as a box that a template misplaces on every card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic

_OTHERS_LISTED = 4


@dataclass(frozen=True)
class LayoutFinding:
    """A fault on one part, and what may have caused it."""

    diagnostic: Diagnostic
    part: str  # Its name.
    causes: frozenset[Hashable] = frozenset()
    is_of_a_layer: bool = False


def merged(findings: Sequence[LayoutFinding]) -> Iterator[Diagnostic]:
    """Give the first error of each group, or else its first warning, with the places of the others."""
    for group in _groups(findings):
        first = min(group, key=lambda finding: finding.diagnostic.severity != "error")
        others = dict.fromkeys((finding.diagnostic.span, finding.part) for finding in group)
        del others[first.diagnostic.span, first.part]
        message = first.diagnostic.message
        if others:
            message += f" (and in {len(others):,} other place{'s' if len(others) > 1 else ''})"
        listed = [(span, f"also in {part}") for span, part in others if span != first.diagnostic.span][:_OTHERS_LISTED]
        yield replace(first.diagnostic, message=message, related=(*first.diagnostic.related, *listed))


def _groups(findings: Sequence[LayoutFinding]) -> Iterator[list[LayoutFinding]]:
    """Gather the findings that are linked by shared causes, in their own order."""
    by_cause: dict[Hashable, list[int]] = defaultdict(list)
    for index, finding in enumerate(findings):
        for cause in finding.causes:
            by_cause[cause].append(index)
    taken: set[int] = set()
    for start in range(len(findings)):
        if start in taken:
            continue
        members = {start}
        waiting = [start]
        while waiting:
            for cause in findings[waiting.pop()].causes:
                linked = set(by_cause.pop(cause, ())) - members
                members |= linked
                waiting += linked
        taken |= members
        yield [findings[index] for index in sorted(members)]
