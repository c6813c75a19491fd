"""Tells which column a heading names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count

from generator.languages import alphabetical
from generator.model.table import Column

TOP = 20  # The rows in which a header is looked for, blank ones aside.


def loose_heading(words: str) -> str:
    """A heading without its case, its accents and its choice of spaces."""
    return re.sub(r"[\s_-]+", " ", alphabetical(words).replace("’", "'")).strip(" :")


def row_id(name: str) -> str:
    """The id that a name gives: « Noodle Cart » is `noodle_cart`."""
    return "_".join(re.findall(r"[^\W_]+", alphabetical(name)))


def unused_name(name: str, taken: set[str]) -> str:
    """Give `name`, or else the first of `name_2`, `name_3`… that is not taken, and add it to `taken`."""
    numbered = (f"{name}_{number}" for number in count(2))
    unused = next(other for other in chain([name], numbered) if other not in taken)
    taken.add(unused)
    return unused


class Headings:
    """Finds a column by its `heading`, or else by its id or its label, whatever the case, accents and spaces."""

    def __init__(self, columns: Sequence[Column], keys: Iterable[str], naming: str = "") -> None:
        """`keys` are those that any row may have. `naming` is the heading of the ids, if it is not `id`."""
        plain = [column for column in columns if not column.spec.heading]
        headed = [(str(column.spec.heading), str(column.id)) for column in columns if column.spec.heading]
        declared = {column.id for column in columns}
        # Of two names that are alike, the later wins.
        names = [(str(key), str(key)) for key in keys if key not in declared and not (naming and key == "id")]
        if naming:
            names.append((naming, "id"))
        names += [(str(column.spec.label.source), str(column.id)) for column in plain if column.spec.label]
        names += [(str(column.id), str(column.id)) for column in plain]
        names += reversed(headed)
        self._exact = dict(names)
        self._folded = {name.casefold(): key for name, key in names}
        self._loose = {loose_heading(name): key for name, key in names}
        self._next_alike: dict[str, str] = {}
        last_headed: dict[str, str] = {}
        for heading, key in headed:
            if heading in last_headed:
                self._next_alike[last_headed[heading]] = key
            last_headed[heading] = key

    def key(self, heading: str) -> str:
        """Empty if it names none."""
        if not heading:
            return ""
        found = self._exact.get(heading) or self._folded.get(heading.casefold())
        return found or self._loose.get(loose_heading(heading), "")

    def keys(self, header: Iterable[str]) -> list[str]:
        """The key of each cell of a header. Columns that declare the same `heading` take them in turn."""
        found: list[str] = []
        for heading in header:
            key = self.key(heading)
            while key in self._next_alike and key in found:
                key = self._next_alike[key]
            found.append(key)
        return found

    def known(self, record: Iterable[str]) -> int:
        return len({self.key(cell) for cell in record} - {""})
