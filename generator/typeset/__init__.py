"""Lays a `Job` out with WeasyPrint, which only `weasy` imports, and reads the result back for faults."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.artifacts.job import Job, Master
from generator.diagnostics import Report
from generator.typeset.system import require_weasyprint

if TYPE_CHECKING:
    from generator.typeset.workshop import Workshop

__all__ = ["require_weasyprint", "typeset"]


def typeset(job: Job, report: Report, despite_errors: bool = False, workshop: Workshop | None = None) -> Master | None:
    """Give the job's master, or None if it has errors."""
    require_weasyprint()
    from generator.typeset.assembly import Assembly  # Late: importing WeasyPrint takes a second.
    from generator.typeset.workshop import Workshop

    with report.catching():
        assembly = Assembly((workshop or Workshop()).settled(job))
        assembly.check_links(report)
        assembly.inspect(report)
        master = assembly.master(report) if despite_errors or not report.failed else None
        return None if report.failed and not despite_errors else master
    return None
