"""A waiver accepts a fault that is meant. It gives its reason, and is reported once it has nothing left to accept."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from generator.diagnostics import Diagnostic, Report, Span, warning
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.model.waivers import AUDITED, WAIVABLE, Cover, covers_of
from generator.rules import contrast


def applied(game: Game, found: list[Diagnostic], earlier: list[Diagnostic], untried: tuple[str, ...] = ()) -> Report:
    """`found` less what is waived, with the faults of the waivers themselves. Nothing looked for `untried` codes."""
    report = Report()
    covers = [cover for cover in covers_of(game, report) if cover.code not in untried]
    by_line = _by_line(covers)
    used: set[Cover] = set()
    for diagnostic in found:
        near = [*by_line[None], *by_line[diagnostic.span.path, diagnostic.span.line]]
        accepting = [cover for cover in near if cover.accepts(diagnostic)]
        used.update(accepting)
        if not accepting:
            report.add(diagnostic)
    blocking = [d for d in [*earlier, *found] if d.severity == "error" and d.code not in WAIVABLE]
    for cover in covers:
        if not game.broken and cover not in used and _was_tried(cover, blocking):
            report.add(_unused(cover))
    return report


def unused_by_the_audit(game: Game, used: Collection[Span]) -> Iterator[Diagnostic]:
    """Report the waivers of the audit's codes that no page needs. `used` has the places of the others."""
    of_the_theme = Report()
    contrast.check(Scope(game), of_the_theme)
    for cover in covers_of(game, Report()):
        if cover.code in AUDITED and cover.span not in used and not any(map(cover.accepts, of_the_theme)):
            yield _unused(cover)


def _by_line(covers: list[Cover]) -> dict[tuple[str, int] | None, list[Cover]]:
    """Index the covers by each path and line that they lie on. Under None are those that may hold anywhere."""
    by_line: dict[tuple[str, int] | None, list[Cover]] = defaultdict(list)
    for cover in covers:
        if cover.extent and cover.extent.start.path == cover.extent.end.path:
            for line in range(cover.extent.start.line, cover.extent.end.line + 1):
                by_line[cover.extent.start.path, line].append(cover)
        else:
            by_line[None].append(cover)
    return by_line


def _was_tried(cover: Cover, blocking: list[Diagnostic]) -> bool:
    """Checks keep quiet about what failed to load, an author's check may read any file, and no page is made yet."""
    if cover.code in AUDITED:
        return False
    paths = {cover.span.path, *cover.table_paths}
    return not any(cover.code == "check-failed" or found.span.path in paths for found in blocking)


def _unused(cover: Cover) -> Diagnostic:
    part = cover.word or cover.row
    message = f"there is no `{cover.code}` to waive {f'on `{part}`' if part else 'here'}"
    hint = f"take `{part}` out of the waiver" if part else "remove the waiver"
    return warning("waiver-unused", cover.span, message, hint + ", or it would hide a later fault")
