"""`check --spelling`: spelling and grammar, on the text as it is printed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from generator.diagnostics import Diagnostic, Report, Text, note, warning
from generator.expressions.scope import Scope
from generator.languages import Language
from generator.rules.spelling.finding import Finding
from generator.rules.spelling.french.process import Grammalecte
from generator.rules.spelling.french.reading import proofread
from generator.rules.spelling.hunspell import Hunspell
from generator.rules.spelling.printed import paragraphs
from generator.rules.spelling.set_phrases import set_phrases
from generator.rules.spelling.unknown_words import UnknownWords
from generator.rules.spelling.vocabulary import WORD_LIST, Vocabulary, vocabulary_of

NAME_USES = 3  # From then on, an unknown name is reported once.


def check(scope: Scope, report: Report) -> None:
    """Report the slips that the language's checker finds."""
    game = scope.game
    if not game.language.spelling_checker:
        message = "spelling was skipped: this language names no dictionary"
        report.add(note("spelling", game.spec.span_of("language"), message, "leave out `--spelling`"))
        return
    printed = list(paragraphs(scope))
    checker = _CHECKERS[game.language.spelling_checker]
    read = checker({str(each.text) for each in printed}, game.language, vocabulary_of(game, report))
    found = [(each, finding, each.filling_at(finding.start)) for each in printed for finding in read[each.text]]
    typed = {(str(each.text), finding.message) for each, finding, filling in found if not filling}
    # A faulty cell or title is one fault, however often it is cited.
    faults = [
        (each.text, finding)
        for each, finding, filling in found
        if not (filling and any(message == finding.message and text in filling for text, message in typed))
    ]
    faults.sort(key=lambda fault: (fault[0].source.path, fault[0].offsets[fault[1].start]))
    _report_slips([(text, finding) for text, finding in faults if not finding.is_own_word], report)
    if own := [text.cut(finding.start, finding.end) for text, finding in faults if finding.is_own_word]:
        listed = ", ".join(sorted(set(own), key=game.language.sort_key))
        message = f"these words are in no dictionary, but look like the game's own: {listed}"
        report.add(note("spelling", own[0].span, message, f"read them over, and add them to {WORD_LIST}"))


def _report_slips(faults: list[tuple[Text, Finding]], report: Report) -> None:
    uses = Counter(finding.message for _, finding in faults if finding.is_name)
    seen = set()
    for text, finding in faults:
        if uses[finding.message] < NAME_USES:
            report.add(_diagnostic(text, finding))
        elif finding.message not in seen:  # So is a name that is missing from the word list.
            seen.add(finding.message)
            message = f"{finding.message}; it is used {uses[finding.message]} times"
            report.add(_diagnostic(text, replace(finding, message=message)))


def _with_grammalecte(texts: Collection[str], _: Language, vocabulary: Vocabulary) -> dict[str, list[Finding]]:
    return proofread(texts, vocabulary, Grammalecte())


def _with_hunspell(texts: Collection[str], language: Language, vocabulary: Vocabulary) -> dict[str, list[Finding]]:
    hunspell = Hunspell(language.dictionaries)
    found: dict[str, list[Finding]] = {text: [] for text in texts}
    unknown = UnknownWords(texts, language, vocabulary, hunspell)
    for text, finding in (*unknown.findings(), *set_phrases(texts, language, hunspell)):
        found[text].append(finding)
    return found


_CHECKERS = {"grammalecte": _with_grammalecte, "hunspell": _with_hunspell}


def _diagnostic(text: Text, finding: Finding) -> Diagnostic:
    span = text.at(finding.start)
    fixes = " or ".join(f"`{fix}`" for fix in finding.suggestions)
    hint = f"did you mean {fixes}? {finding.advice}If it is right, " if fixes else "if it is right, "
    if not finding.rule:
        return warning("spelling", span, finding.message, hint + f"add it to {WORD_LIST}")
    word = re.match(r"\w*", span.excerpt[span.column - 1 :])  # Empty on a citation.
    waiver = "{code: grammar, " + (f"words: [{word[0]}], " if word and word[0] else "") + "reason: …}"
    return warning("grammar", span, finding.message, hint + f"add `waive: [{waiver}]`")
