"""`check --spelling`: French spelling and grammar, on the text as it is printed."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from generator.diagnostics import Diagnostic, Report, Text, note, warning
from generator.expressions.scope import Scope
from generator.rules.spelling.printed import paragraphs
from generator.rules.spelling.process import Grammalecte
from generator.rules.spelling.reading import Finding, proofread
from generator.rules.spelling.vocabulary import WORD_LIST, vocabulary_of

NAME_USES = 3  # From then on, an unknown name is reported once.


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    if game.language.spelling_checker != "grammalecte":
        message = "spelling and grammar were skipped: they are checked in French only"
        report.add(note("spelling", game.spec.span_of("language"), message, "leave out `--spelling`"))
        return
    grammalecte, printed = Grammalecte(), list(paragraphs(scope))
    read = proofread((str(each.text) for each in printed), vocabulary_of(game, report), grammalecte)
    found = [(each, finding, each.filling_at(finding.start)) for each in printed for finding in read[each.text]]
    typed = {(str(each.text), finding.message) for each, finding, filling in found if not filling}
    # A faulty cell or title is one fault, however often it is cited.
    faults = [
        (each.text, finding)
        for each, finding, filling in found
        if not (filling and any(message == finding.message and text in filling for text, message in typed))
    ]
    uses = Counter(finding.message for _, finding in faults if finding.is_name)
    seen = set()
    for text, finding in sorted(faults, key=lambda fault: (fault[0].source.path, fault[0].offsets[fault[1].start])):
        if uses[finding.message] < NAME_USES:
            report.add(_diagnostic(text, finding))
        elif finding.message not in seen:  # So is a name that is missing from the word list.
            seen.add(finding.message)
            message = f"{finding.message}; it is used {uses[finding.message]} times"
            report.add(_diagnostic(text, replace(finding, message=message)))


def _diagnostic(text: Text, finding: Finding) -> Diagnostic:
    span = text.at(finding.start)
    fixes = " or ".join(f"`{fix}`" for fix in finding.suggestions)
    hint = f"did you mean {fixes}? If it is right, " if fixes else "if it is right, "
    if not finding.rule:
        return warning("spelling", span, finding.message, hint + f"add it to {WORD_LIST}")
    word = re.match(r"\w*", span.excerpt[span.column - 1 :])  # Empty on a citation.
    waiver = "{code: grammar, " + (f"words: [{word[0]}], " if word and word[0] else "") + "reason: …}"
    return warning("grammar", span, finding.message, hint + f"add `waive: [{waiver}]`")
