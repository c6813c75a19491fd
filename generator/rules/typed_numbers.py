"""A figure typed beside a game term could be cited, and would then follow its source."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property

from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Report, Text, note
from generator.expressions.scope import Scope
from generator.languages import stems
from generator.model.game import Term
from generator.model.table import Column, ColumnSpec, Row, Table
from generator.rules.mentions import ANOTHER_BOOK
from generator.rules.phrases import PhraseIndex, flexible

_NUMBER = re.compile(r"(?:[-+−–]|(?<![\w.,/+−–-]))\d+(?:[.,]\d+)?(?![\w/]|[.,–-]\d)")
_LINKS = "de|à|en|est|vaut|passe|monte|tombe|égale?|d'au moins|d’au moins|of|is|to|at"
_UNITS = r"(?:points?|cartes?|dés?|cases?|niveaux?|cards?|dice)"
_BEFORE = rf"(?:\s+(?:{_LINKS})){{0,2}}\s*[:=(,]?\s*\Z"
_AFTER = rf"\+?\s+(?:en\s+|{_UNITS}\s+(?:de\s+|d['’]|of\s+)?)?"
_PAGE = re.compile(r"(?i)(?:\b(?:voir|cf\.?|see)\s+(?:(?:la|en|à la)\s+)?|\()(?:pages?|pp?\.?)\s*\Z")
_REACH = 60


def check(scope: Scope, report: Report) -> None:
    game, sources = scope.game, _Sources(scope)
    for holder, prose in game.printed_prose:
        for run in prose.runs if not isinstance(holder, ColumnSpec) else ():
            for number in _NUMBER.finditer(run):
                report.extend(number_is_cited(run, number, sources, in_cell=isinstance(holder, Row)))


def number_is_cited(run: Text, number: re.Match[str], sources: _Sources, in_cell: bool) -> Iterator[Diagnostic]:
    span, before = run.at(number.start()), run[max(0, number.start() - _REACH) : number.start()]
    after = run[number.end() : number.end() + _REACH]
    if _PAGE.search(before):
        if number[0].strip("0") and not re.match(ANOTHER_BOOK, after):  # `p. 00` is a placeholder.
            yield note(
                "typed-number", span, f"the page number {number[0]} is typed", "write `[](#id)`, which follows it"
            )
    elif beside := sources.term_beside(before, after):
        term, exact = beside
        known = sources.holding(term, float(re.sub("[−–]", "-", number[0]).replace(",", ".")))
        # A cell may be the one place of its figure, and a word in lower case may not be the term.
        if known or (exact and not in_cell):
            citations = " or ".join(f"`{{{{ {name} }}}}`" for name in known[:3])
            hint = f"if it is the same figure, cite it: {citations}" if known else "name it under `values`, and cite it"
            yield note("typed-number", span, f"{number[0]} is typed beside `{term.term}`", hint)


class _Sources:
    """The game's terms, and the figures that it has for each: cells under that heading, and values named after it."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        words = [(word, term) for term in scope.game.terms for word in term.spellings]
        self.index = PhraseIndex(sorted(words, key=lambda pair: -len(pair[0])))
        self.pattern = cache(lambda lead, word, end: re.compile(f"{lead}({flexible(word)}){end}", re.IGNORECASE))
        self.figures: dict[str, dict[float, list[str]]] = {}

    def term_beside(self, before: str, after: str) -> tuple[Term, bool] | None:
        """The term, and whether it is written with the glossary's own capital."""
        found = self._term_after(after) or self._term_before(before)
        if not found:
            return None
        match, word, term = found
        if match[0].rstrip().endswith(",") and not after.startswith(")"):
            return None
        return term, match[1][0] == word[0]

    def _term_after(self, after: str) -> tuple[re.Match[str], str, Term] | None:
        """Find the longest term that follows the figure."""
        for word, term in self.index.candidates(after):
            if match := self.pattern(_AFTER, word, r"(?!\w)").match(after):
                return match, word, term
        return None

    def _term_before(self, before: str) -> tuple[re.Match[str], str, Term] | None:
        found = []
        for word, term in self.index.candidates(before):
            if match := self.pattern(r"(?<!\w)", word, _BEFORE).search(before):
                found.append((match, word, term))
        return min(found, key=lambda each: each[0].start(), default=None)

    def holding(self, term: Term, number: float) -> list[str]:
        if term.term not in self.figures:
            self.figures[term.term] = defaultdict(list)
            for name, value in self._named_after(term):
                if isinstance(value, int | float):
                    self.figures[term.term][float(value)].append(name)
        return self.figures[term.term][number]

    def _named_after(self, term: Term) -> Iterator[tuple[str, object]]:
        names = {stems(word) for word in term.spellings}
        for key, words in self._value_names:
            if any(name in words for name in names):
                with suppress(Fault, AlreadyReported):
                    yield key, self.scope.evaluate(key)
        for table, column, headings in self._headings:
            if names & headings:
                cells = ((row.id, row.cells.get(column.id)) for row in table.rows if row.id)
                yield from ((f"{table.id}.{row}.{column.id}", cell.value) for row, cell in cells if cell)

    @cached_property
    def _value_names(self) -> list[tuple[Text, str]]:
        return [(key, stems(key)) for key in self.scope.game.spec.values if key.isidentifier()]

    @cached_property
    def _headings(self) -> list[tuple[Table, Column, set[str]]]:
        return [
            (table, column, {stems(column.id), stems(column.spec.label.source if column.spec.label else "")})
            for table in self.scope.game.tables.values()
            for column in table.columns.values()
        ]
