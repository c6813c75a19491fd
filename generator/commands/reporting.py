"""Prints diagnostics, for people and for programs."""

from __future__ import annotations

import json
import re

import click

from generator.diagnostics import Diagnostic, Report

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDEST = 140


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def tally(report: Report) -> str:
    errors, warnings, notes = report.count("error"), report.count("warning"), report.count("note")
    return ", ".join([counted(errors, "error"), counted(warnings, "warning"), *[counted(notes, "note")] * bool(notes)])


def harmless(text: str) -> str:
    """A game's own text must not drive the terminal, nor reorder or break its line."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " ", text)


def _related(diagnostic: Diagnostic) -> list[str]:
    return [f"{words} at {place}" for place, words in diagnostic.related]


def formatted(diagnostic: Diagnostic) -> str:
    span, colour = diagnostic.span, _COLOURS[diagnostic.severity]
    label = click.style(f"{diagnostic.severity}[{diagnostic.code}]", fg=colour, bold=True)
    lines = [f"{harmless(str(span))}: {label}: {harmless(diagnostic.message)}"]
    if span.excerpt.strip():
        start = 0 if span.caret < _WIDEST else span.caret + 1 - _WIDEST // 2
        number = f"{span.line:>5}"
        lines.append(f"{number} | {harmless(span.excerpt[start : start + _WIDEST + 20])}")
        lines.append(f"{' ' * len(number)} | {' ' * (span.caret - start)}{click.style('^', fg=colour, bold=True)}")
    lines += [f"      = {harmless(words)}" for words in _related(diagnostic)]
    if diagnostic.hint:
        lines.append(f"      = hint: {harmless(diagnostic.hint)}")
    return "\n".join(lines)


def print_diagnostics(report: Report) -> None:
    for diagnostic in report:
        click.echo(formatted(diagnostic) + "\n", err=True)


def as_json(report: Report) -> str:
    diagnostics = [
        {
            "path": diagnostic.span.file,
            "line": diagnostic.span.line,
            "column": diagnostic.span.column,
            "severity": diagnostic.severity,
            "code": diagnostic.code,
            "message": "; ".join([diagnostic.message, *_related(diagnostic), f"hint: {diagnostic.hint}"]),
        }
        for diagnostic in report
    ]
    return json.dumps({"diagnostics": diagnostics}, indent=2)
