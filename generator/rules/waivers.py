"""A waiver accepts a fault that is meant. It gives its reason, and is reported once it has nothing left to accept."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from generator.diagnostics import Diagnostic, Report, Span, warning
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.model.waivers import AUDITED, WAIVABLE, Allowance, allowances_of
from generator.rules import contrast


def applied(game: Game, found: list[Diagnostic], earlier: list[Diagnostic], untried: tuple[str, ...] = ()) -> Report:
    """`found` less what is waived, with the faults of the waivers themselves. Nothing looked for `untried` codes."""
    report = Report()
    allowances = [allowance for allowance in allowances_of(game, report) if allowance.code not in untried]
    by_line = _by_line(allowances)
    used: set[Allowance] = set()
    for diagnostic in found:
        near = [*by_line[None], *by_line[diagnostic.span.path, diagnostic.span.line]]
        accepting = [allowance for allowance in near if allowance.accepts(diagnostic)]
        used.update(accepting)
        if not accepting:
            report.add(diagnostic)
    blocking = [d for d in [*earlier, *found] if d.severity == "error" and d.code not in WAIVABLE]
    for allowance in allowances:
        if not game.broken and allowance not in used and _was_tried(allowance, blocking):
            report.add(_unused(allowance))
    return report


def unused_by_the_audit(game: Game, used: Collection[Span]) -> Iterator[Diagnostic]:
    """Report the waivers of the audit's codes that no page needs. `used` has the places of the others."""
    of_the_theme = Report()
    contrast.check(Scope(game), of_the_theme)
    for allowance in allowances_of(game, Report()):
        if allowance.code in AUDITED and allowance.span not in used and not any(map(allowance.accepts, of_the_theme)):
            yield _unused(allowance)


def _by_line(allowances: list[Allowance]) -> dict[tuple[str, int] | None, list[Allowance]]:
    """Index the allowances by each path and line that they lie on. Under None are those that may hold anywhere."""
    by_line: dict[tuple[str, int] | None, list[Allowance]] = defaultdict(list)
    for allowance in allowances:
        if allowance.extent and allowance.extent.start.path == allowance.extent.end.path:
            for line in range(allowance.extent.start.line, allowance.extent.end.line + 1):
                by_line[allowance.extent.start.path, line].append(allowance)
        else:
            by_line[None].append(allowance)
    return by_line


def _was_tried(allowance: Allowance, blocking: list[Diagnostic]) -> bool:
    """Checks keep quiet about what failed to load, an author's check may read any file, and no page is made yet."""
    if allowance.code in AUDITED:
        return False
    paths = {allowance.span.path, *allowance.table_paths}
    return not any(allowance.code == "check-failed" or found.span.path in paths for found in blocking)


def _unused(allowance: Allowance) -> Diagnostic:
    part = allowance.word or allowance.row
    message = f"there is no `{allowance.code}` to waive {f'on `{part}`' if part else 'here'}"
    hint = f"take `{part}` out of the waiver" if part else "remove the waiver"
    return warning("waiver-unused", allowance.span, message, hint + ", or it would hide a later fault")
