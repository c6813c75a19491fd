"""Faults as values, and the places in the author's files that they point at."""

from generator.diagnostics.diagnostic import (
    AlreadyReported,
    Diagnostic,
    Fault,
    MissingSystemPart,
    Report,
    Severity,
    ambiguity,
    error,
    note,
    warning,
)
from generator.diagnostics.source import SheetSource, Source, Span, Text, cell_name
from generator.diagnostics.suggestions import KnownNames, suggest

__all__ = [
    "AlreadyReported",
    "Diagnostic",
    "Fault",
    "KnownNames",
    "MissingSystemPart",
    "Report",
    "Severity",
    "SheetSource",
    "Source",
    "Span",
    "Text",
    "ambiguity",
    "cell_name",
    "error",
    "note",
    "suggest",
    "warning",
]
