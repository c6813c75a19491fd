"""Finds the rows of a spreadsheet that sum up others, from their label, their figures and their formulas."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import Literal

from generator.load.headings import row_id
from generator.load.sheet_rows import SheetRow

_Verdict = Literal["total", "doubtful", "ordinary"]

_TOTAL = {
    "total", "totals", "totaux", "totale", "totales", "totaal", "totalt", "subtotal", "subtotals", "soustotal",
    "gesamt", "insgesamt", "gesamtsumme", "zwischensumme", "gesamtergebnis", "celkem",
}  # fmt: skip
_SUM = {"sum", "somme", "summe", "suma", "summa", "count", "ergebnis", "cumul"}  # These may as well name a card.
_STATISTICS = {"average", "avg", "mean", "median", "min", "max", "moyenne", "mediane", "minimum", "maximum"}
_FILLERS = {
    "grand", "sub", "sous", "general", "overall", "of", "in", "the", "all", "de", "des", "du", "number", "nombre",
    "card", "cards", "carte", "cartes", "karten", "cartas", "deck", "paquet", "copies", "exemplaires",
}  # fmt: skip


class _Sums:
    """The sum of each column over some rows."""

    def __init__(self) -> None:
        self.rows = 0
        self.terms: Counter[int] = Counter()
        self.sums: dict[int, float] = defaultdict(float)

    def add(self, row: SheetRow) -> None:
        self.rows += 1
        for index, number in row.numbers.items():
            self.terms[index] += 1
            self.sums[index] += number

    def gives(self, index: int, number: float, fewest_terms: int) -> bool:
        """Whether a column adds up to this number, which its cell may have rounded."""
        slack = 1e-6 if number.is_integer() else 0.051
        return self.terms[index] >= fewest_terms and abs(self.sums[index] - number) <= slack


class _RowsAbove:
    """What the ordinary rows so far have in common, and every way in which an author may have added them up."""

    def __init__(self, header: Sequence[str]) -> None:
        self.count = 0
        self.worded: Counter[int] = Counter()  # By column: the rows that have words there.
        self.wordless = 0
        self.names = set(map(row_id, header))  # Of columns and of groups, which a subtotal may repeat.
        self.unread_names: set[str] = set()  # Of the groups that a column which is not read may give.
        # From the top, from the last total and from the last blank row; of all rows, and of those in sight.
        self.sums = {(start, part): _Sums() for start in ("top", "total", "gap") for part in ("all", "visible")}

    def restart(self, start: str) -> None:
        self.sums |= {(start, part): _Sums() for part in ("all", "visible")}

    def add(self, row: SheetRow, is_visible: bool) -> None:
        for (_, part), sums in self.sums.items():
            if is_visible or part == "all":
                sums.add(row)
        if row.read:
            self.count += 1
            self.worded.update(row.words.keys())
            self.wordless += not row.words
            self.names.update(row_id(cell) for cell in row.words.values() if len(cell) <= 30)
            unread = (cell for index, cell in enumerate(row.cells) if index not in row.read)
            self.unread_names.update(row_id(cell) for cell in unread if 0 < len(cell) <= 30)

    def summed_by(self, row: SheetRow, columns: Iterable[int], fewest_terms: int) -> int:
        """Count those of the columns in which the row holds a sum."""
        figures = {index: row.numbers[index] for index in columns if row.numbers.get(index)}
        ways = self.sums.values()
        return sum(any(way.gives(index, number, fewest_terms) for way in ways) for index, number in figures.items())

    def counted_by(self, figures: Sequence[float]) -> bool:
        """Whether one of the figures is the count of the rows, or the sum of any column."""
        return any(
            figure == sums.rows or figure in sums.sums.values() for figure in figures for sums in self.sums.values()
        )

    def lacks_words(self, row: SheetRow) -> bool:
        """Whether the row is empty in a column where all the others have words."""
        return any(count == self.count and index not in row.read for index, count in self.worded.items())


def find_totals(header: Sequence[str], rows: Sequence[SheetRow], hidden: Set[int]) -> dict[_Verdict, list[SheetRow]]:
    """Give the rows that are a `total`, and those that are `doubtful`."""
    totals: dict[_Verdict, list[SheetRow]] = {"total": [], "doubtful": []}
    above = _RowsAbove(header)
    follows_total = False
    for position, row in enumerate(rows):
        ends_block = position + 1 == len(rows) or rows[position + 1].gap > 0
        verdict = _judge(row, above, ends_block, follows_total) if row.read else "ordinary"
        follows_total = verdict == "total"
        if verdict == "ordinary":
            if row.gap:
                above.restart("gap")
            above.add(row, is_visible=bool(row.read) and row.number not in hidden)
        else:
            totals[verdict].append(row)
            above.restart("total")
    return totals


def _judge(row: SheetRow, above: _RowsAbove, ends_block: bool, follows_total: bool) -> _Verdict:
    # A row with no words of its own may have its label in a column that is not read.
    texts = list(row.words.values()) or [cell for index, cell in enumerate(row.cells) if index not in row.numbers]
    labels = [row_id(text).split("_") for text in texts if 0 < len(text) <= 60]
    label = next((words for words in labels if {*words} & (_TOTAL | _SUM)), None)
    is_bare = len(row.words) <= 1
    has_formula = any(cell.is_sum for cell in row.read.values())
    if label and _is_only_a_label(label, above, is_read=bool(row.words)):
        return _judge_labelled(row, label, above, has_formula)
    is_statistic = is_bare and any({*words} & _STATISTICS for words in labels)
    if has_formula:
        is_sparse = is_bare and (label or is_statistic or not row.words or above.lacks_words(row))
        return "total" if is_sparse else "doubtful"
    if is_statistic and follows_total:
        return "total"
    if not is_bare or above.count < 2:
        return "ordinary"
    summed = above.summed_by(row, row.read, fewest_terms=2)
    if not summed:
        return "ordinary"
    if not row.words:
        if above.wordless:
            return "ordinary"
        return "total" if ends_block or summed > 1 else "doubtful"
    if label:  # Such as « Total Eclipse ».
        return "doubtful"
    return "doubtful" if ends_block and above.lacks_words(row) else "ordinary"


def _is_only_a_label(words: list[str], above: _RowsAbove, is_read: bool) -> bool:
    """« Total », « Grand total: 54 cards » and « Weapons total » are, where some rows are Weapons."""
    rest = "_".join(word for word in words if word not in _TOTAL | _SUM | _FILLERS and not word.isdecimal())
    forms = {rest, rest + "s", rest.removesuffix("s")}
    return not rest or bool(forms & above.names) or (not is_read and bool(forms & above.unread_names))


def _judge_labelled(row: SheetRow, label: list[str], above: _RowsAbove, has_formula: bool) -> _Verdict:
    """Judge a row that calls itself a total."""
    is_bare = len(row.words) <= 1
    if has_formula or (is_bare and any(cell.is_sum for cell in row.cells)):
        return "total"
    if not is_bare:
        return "doubtful" if above.summed_by(row, row.read, fewest_terms=2) else "ordinary"
    is_plain = bool({*label} & _TOTAL)
    if above.summed_by(row, row.numbers, fewest_terms=1 if is_plain else 2):
        return "total" if is_plain or above.lacks_words(row) else "doubtful"
    if not is_plain:
        return "ordinary"
    figures = [*row.numbers.values(), *(float(word) for word in label if re.fullmatch(r"[0-9]{1,9}", word))]
    if len(figures) == 1 and above.lacks_words(row) and above.counted_by(figures):
        return "total"
    return "doubtful" if figures or above.lacks_words(row) else "ordinary"
