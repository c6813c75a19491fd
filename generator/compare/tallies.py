"""How the tallies of each deck moved between two versions of a game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from generator.diagnostics import AlreadyReported
from generator.expressions.comparing import LANGUAGE
from generator.expressions.scope import Scope
from generator.expressions.tallies import Line, Pile, Tally, count, key_of, order_of
from generator.model.game import Game
from generator.model.table import Column

_UNCOUNTED_TYPES = ("prose", "image", "portrait", "plan")
_UNCOUNTED_COLUMNS = ("id", "copies", "text", "names", "back_title", "back_text")
# A column of words sorts the cards into kinds only if it has few values, and short ones.
_MOST_KINDS = 24
_LONGEST_KIND = 30


@dataclass(frozen=True)
class TallyChange:
    """One column of one deck, by which its cards no longer count the same."""

    component: str
    old: Tally
    new: Tally

    @property
    def column(self) -> str:
        return str(self.new.columns[0].id)

    def lines(self) -> list[tuple[Line, int, int]]:
        """List each value of either version, with its old count and its new one."""
        lines = {key_of(line.values): line for line in (*self.old.lines, *self.new.lines)}
        ordered = sorted(lines.items(), key=lambda item: order_of(item[1].values))
        return [(line, self.old.by_key.get(key, 0), self.new.by_key.get(key, 0)) for key, line in ordered]


def tally_changes(old: Game, new: Game) -> list[TallyChange]:
    """Compare, column by column, the decks and the tokens that both versions have."""
    LANGUAGE.set(new.language)
    before = Scope(old)
    after = Scope(new)
    changes: list[TallyChange] = []
    for name in (name for name in new.components if name in old.components):
        with suppress(ValueError, AlreadyReported):  # It has no cards, or its errors are reported.
            changes += _changes(name, Pile.named(name, before), Pile.named(name, after))
    return changes


def _changes(name: str, before: Pile, after: Pile) -> Iterator[TallyChange]:
    assert before.table is not None and after.table is not None
    for column in after.table.table.columns.values():
        if column.id not in before.table.table.columns:
            continue
        if column.type in _UNCOUNTED_TYPES or column.id in _UNCOUNTED_COLUMNS:
            continue
        change = TallyChange(name, count(before, [column.id]), count(after, [column.id]))
        if change.old != change.new and _tells_kinds(change.new, column):
            yield change


def _tells_kinds(tally: Tally, column: Column) -> bool:
    """Tell whether a column holds numbers or kinds, rather than names or sentences."""
    assert tally.pile.table is not None
    if column.type not in ("text", "list") or tally.without_number() < tally.total / 2:
        return True
    if column is tally.pile.table.table.title_column:
        return False
    return len(tally) <= _MOST_KINDS and all(len(line.spoken()[0]) <= _LONGEST_KIND for line in tally.lines)
