"""Every character exists in a font, and every font exists."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import Diagnostic, Report, Span, Text, warning
from generator.expressions.scope import Scope
from generator.fonts.bundled import FAMILIES_ON_REQUEST, missing_font, missing_glyph
from generator.fonts.font_set import FontSet

# Reading a font's tables is slow, and all of ours have these. U+FFFD is left to the rule on garbled text.
_UNUSUAL = re.compile(r"[^\s -~¡-ÿŒœ–—‘’“”…€−\ufffd]")


def check(scope: Scope, report: Report) -> None:
    theme, font_set = scope.game.spec.theme, scope.game.font_set
    report.extend(fonts_are_usable(theme.fonts if theme else {}, font_set))
    report.extend(_characters_are_printable(scope))


def _characters_are_printable(scope: Scope) -> Iterator[Diagnostic]:
    """A character gets one error in each file: a list of cards may use an emoji a thousand times."""
    places: dict[tuple[str, str], set[Span]] = defaultdict(set)
    for text in _texts(scope):
        for match in _UNUSUAL.finditer(text):
            if not scope.game.font_set.printable(match[0]) and not _is_in_an_icon(match, scope):
                places[text.source.path, match[0]].add(text.at(match.start()))
    for (_, character), spans in places.items():
        fault = missing_glyph(character, min(spans))
        if len(spans) > 1:
            fault = replace(fault, message=f"{fault.message}, which this file uses {len(spans)} times")
        yield fault


def _is_in_an_icon(character: re.Match[str], scope: Scope) -> bool:
    """Prose has a node for each alias, but a unit, a symbol or a glossary's term does not."""
    return any(each.start <= character.start() < each.end for each in scope.game.icons.mentions(character.string))


def fonts_are_usable(chosen: dict[str, Text], font_set: FontSet) -> Iterator[Diagnostic]:
    # A file that cannot be used stops only a game that prints in fonts of its own.
    needed = any(not font_set.is_bundled(family) for family in chosen.values())
    yield from (fault if needed else replace(fault, severity="warning") for fault in font_set.faults)
    if font_set.faults:
        return  # The family or the style that is missing may well be in that file.
    for role, family in chosen.items():
        if family not in font_set.families:
            yield missing_font(family, family.span, tuple(dict.fromkeys((*font_set.families, *FAMILIES_ON_REQUEST))))
        elif role == "text" and (lacking := _lacking_styles(family, font_set)):  # One style is enough for titles.
            message = f"`{family}` has no {' and no '.join(lacking)}, so such words print in another of its styles"
            yield warning("font-style", family.span, message, "put the missing files under assets/")


def _lacking_styles(family: str, font_set: FontSet) -> list[str]:
    styles = {(face.weight >= 600, face.italic) for face in font_set.faces(family)}
    named = {"regular": (False, False), "bold": (True, False), "italic": (False, True)}
    return [name for name, style in named.items() if style not in styles]


def _texts(scope: Scope) -> Iterator[Text]:
    for _, prose in scope.game.printed_prose:
        yield from (node.text for node in prose.find("text", "code", "listing"))
    yield from (term.term for term in scope.game.terms)
    for column in scope.game.columns():
        if column not in scope.game.unprinted_columns:
            yield from filter(None, [*column.spec.symbols, column.spec.unit])
