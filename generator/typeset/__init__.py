"""Lays a `Job` out with WeasyPrint, which only `weasy` imports, and reads the result back for faults."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.artifacts.job import Job, Master
from generator.diagnostics import Report
from generator.typeset.system import require_weasyprint

if TYPE_CHECKING:
    from generator.typeset.context import TypesetContext

__all__ = ["require_weasyprint", "typeset"]


def typeset(
    job: Job,
    report: Report,
    despite_errors: bool = False,
    typesetting: TypesetContext | None = None,
    is_only_counted: bool = False,
) -> Master | None:
    """Give the job's master, or None if it has errors. One that is only to be counted has no PDF and no HTML."""
    require_weasyprint()
    from generator.typeset.assembly import Assembly  # Late: importing WeasyPrint takes a second.
    from generator.typeset.context import TypesetContext

    with report.catching():
        assembly = Assembly((typesetting or TypesetContext()).settled(job))
        assembly.check_links(report)
        assembly.inspect(report)
        if is_only_counted:
            return assembly.counted()
        master = assembly.master(report) if despite_errors or not report.failed else None
        return None if report.failed and not despite_errors else master
    return None
