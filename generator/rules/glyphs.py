"""Every character exists in a font, and every font exists."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.diagnostics import Report, Text
from generator.model.fonts import FAMILIES, missing_font, missing_glyph, printable
from generator.model.scope import Scope
from generator.rules.passages import passages

_UNUSUAL = re.compile(r"[^\s -~¡-ÿŒœ–—‘’“”…€−]")  # Reading a font's tables is slow, and all of ours have these.


def check(scope: Scope, report: Report) -> None:
    theme = scope.game.spec.theme
    for family in theme.fonts.values() if theme else ():
        if family not in FAMILIES:
            report.add(missing_font(family, family.span))
    for text in _texts(scope):
        for match in _UNUSUAL.finditer(text):
            if not printable(match[0]):
                report.add(missing_glyph(match[0], text.at(match.start())))


def _texts(scope: Scope) -> Iterator[Text]:
    yield from (node.text for prose, _ in passages(scope) for node in prose.find("text", "code", "listing"))
    yield from (term.term for term in scope.game.terms)
    for table in scope.game.tables.values():
        for column in table.columns.values():
            yield from [*column.spec.symbols, *filter(None, [column.spec.unit])]
