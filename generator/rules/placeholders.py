"""Nothing that stands for words still to come reaches a page."""

from __future__ import annotations

import re

from generator.diagnostics import Report, warning
from generator.expressions.scope import Scope

_TO_DO = (
    r"(?:[àa] (?:compléter|écrire|faire|venir|rédiger|revoir|définir|vérifier)"
    r"|ins[eé]r(?:er|t)|to (?:do|come|be written)|todo|tbd)"
)
PLACEHOLDER = re.compile(
    r"(?P<page>\b(?i:(?:pp?\.?|pages?)\s*(?:x{2,}\b|\?{2,}|0{2,}\b|[@$#]{2,})|(?:p\.|page)\s*x\b))"
    r"|\b(?:TODO|TBD|FIXME|X{3,}(?!\s*(?:e|ème)\b)|x{3,}|[ÀA] (?:COMPLÉTER|RÉDIGER|FAIRE(?=\s*:)))\b|\bXX(?= points?\b)"
    rf"|(?i:\blorem\b|\btodo\s*:|[\[<]\s*(?:{_TO_DO}[^\]>]*|\?{{2,}})\s*[\]>])"
)


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    # A value or a term is printed wherever it is cited.
    for text in [*game.printed_runs, *game.spec.values.values(), *(term.term for term in game.terms)]:
        for match in PLACEHOLDER.finditer(text):
            if game.language.words.no_placeholder.match(text, match.start()):
                continue
            hint = "write `[](#id)`, which prints the true page" if match["page"] else "write the text, or remove it"
            report.add(warning("placeholder", text.at(match.start()), f"`{match[0]}` is a placeholder", hint))
