"""Lays a `Job` out with WeasyPrint, which only `weasy` imports, and reads the result back for faults."""

from __future__ import annotations

import gc

from generator.artifacts.job import Job, Master
from generator.diagnostics import Report
from generator.typeset.system import require_weasyprint

__all__ = ["require_weasyprint", "typeset"]


def typeset(job: Job, report: Report, despite_errors: bool = False) -> Master | None:
    """Give the job's master, or None if it has errors."""
    require_weasyprint()
    from generator.typeset.pagination import Pagination  # Late: importing WeasyPrint takes a second.

    with report.catching():
        pagination = Pagination(job, report)
        pagination.settle()
        while (thicker := job.for_length(pagination.length)) is not job:
            job = thicker
            pagination = Pagination(job, report)
            gc.collect()  # The pages of the first layout.
            pagination.settle()
        master = pagination.master()
        return None if report.failed and not despite_errors else master
    return None
