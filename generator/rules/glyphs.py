"""Every character exists in a font, and every font exists."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import Diagnostic, Report, Text, warning
from generator.model.fonts import FAMILIES, missing_font, missing_glyph
from generator.model.scope import Scope
from generator.model.typecase import Typecase

# Reading a font's tables is slow, and all of ours have these. U+FFFD is left to the rule on garbled text.
_UNUSUAL = re.compile(r"[^\s -~¡-ÿŒœ–—‘’“”…€−\ufffd]")


def check(scope: Scope, report: Report) -> None:
    theme, typecase = scope.game.spec.theme, scope.game.typecase
    report.extend(fonts_are_usable(theme.fonts if theme else {}, typecase))
    for text in _texts(scope):
        for match in _UNUSUAL.finditer(text):
            if not typecase.printable(match[0]):
                report.add(missing_glyph(match[0], text.at(match.start())))


def fonts_are_usable(chosen: dict[str, Text], typecase: Typecase) -> Iterator[Diagnostic]:
    # A file that cannot be used stops only a game that prints in fonts of its own.
    needed = any(family not in FAMILIES for family in chosen.values())
    yield from (fault if needed else replace(fault, severity="warning") for fault in typecase.faults)
    if typecase.faults:
        return  # The family or the style that is missing may well be in that file.
    for role, family in chosen.items():
        if family not in typecase.families:
            yield missing_font(family, family.span, typecase.families)
        elif role == "text" and (lacking := _lacking_styles(family, typecase)):  # One style is enough for titles.
            message = f"`{family}` has no {' and no '.join(lacking)}, so such words print in another of its styles"
            yield warning("font-style", family.span, message, "put the missing files under assets/")


def _lacking_styles(family: str, typecase: Typecase) -> list[str]:
    styles = {(face.weight >= 600, face.italic) for face in typecase.faces(family)}
    named = {"regular": (False, False), "bold": (True, False), "italic": (False, True)}
    return [name for name, style in named.items() if style not in styles]


def _texts(scope: Scope) -> Iterator[Text]:
    for _, prose in scope.game.printed_prose:
        yield from (node.text for node in prose.find("text", "code", "listing"))
    yield from (term.term for term in scope.game.terms)
    for table in scope.game.tables.values():
        for column in table.columns.values():
            if column not in scope.game.unprinted_columns:
                yield from [*column.spec.symbols, *filter(None, [column.spec.unit])]
