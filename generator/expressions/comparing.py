"""Comparison as an author means it: `0.1 + 0.2` is `0.3`, `D6+1` is `1d6 + 1`, and « Épée » comes before « Zombie »."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from generator.dice.odds import Odds
from generator.expressions.amounts import Amount, Operation, Ordered, number_if_any, require_number
from generator.expressions.values import Band, Dice, Formula, SharedList, Symbol
from generator.languages import DEFAULT_CODE, LANGUAGES

# The language in whose alphabet texts are ordered. A scope sets it when it starts on an expression.
LANGUAGE = ContextVar("language", default=LANGUAGES[DEFAULT_CODE])

Witness = Callable[[Any, Any], None]  # Is shown the two sides of each test of equality.

_KINDS = (
    (Symbol, None), (int | float, "a number"), (str, "a text"), (Dice, "dice"), (Band, "a band"),
    (Formula, "a formula"), (Odds, "odds"), (list | tuple, "a list"),
)  # fmt: skip


def kind_of(value: Any) -> str | None:
    """None for an empty cell or a symbol, which may stand in any column."""
    if hasattr(value, "row"):
        return "a row"
    return next((name for kind, name in _KINDS if isinstance(_without_dice(value), kind)), None)


def _without_dice(value: Any) -> Any:
    """Give the number in a `dice` cell that holds no die, such as `4`, and any other value as it is."""
    return int(str(value)) if isinstance(value, Dice) and str(value).isdecimal() else value


def _meaning(value: Any) -> Any:
    value = _without_dice(value)
    if isinstance(value, str):
        return value.replace("’", "'") if "’" in value else value
    if isinstance(value, Dice | Formula):
        return "sum", value.sum.meaning, "".join(getattr(value, "tail", "").split())
    return ("band", value.low, value.high) if isinstance(value, Band) else value


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, Symbol)


def _nearly_equal(left: Any, right: Any) -> bool:
    left = number_if_any(left)
    right = number_if_any(right)
    if not _is_number(left) or not _is_number(right) or (left % 1 == 0 and right % 1 == 0):
        return False
    return math.isclose(left, right, rel_tol=1e-14)


def equal(left: Any, right: Any) -> bool:
    return bool(_meaning(left) == _meaning(right)) or _nearly_equal(left, right)


def ranks(order: Operation, left: Any, right: Any) -> bool:
    """Whether `left` and `right` stand in that order, such as `operator.lt`."""
    if _nearly_equal(left, right):
        return bool(order(0, 0))
    both_texts = isinstance(left, str) and isinstance(right, str)
    if both_texts and not isinstance(left, Amount) and not isinstance(right, Amount):
        sort_key = LANGUAGE.get().sort_key
        return bool(order(sort_key(left), sort_key(right)))
    return bool(order(left, right))


class EqualityIndex:
    """Finds the items of a list that equal a value, without reading them all."""

    def __init__(self, items: Sequence[Any]) -> None:
        self._items = items
        self._positions: dict[Hashable, list[int]] = defaultdict(list)
        samples = {}
        for position, item in enumerate(items):
            samples[type(item)] = item
            for key in _index_keys(item):
                self._positions[key].append(position)
        self.samples = list(samples.values())  # One item of each kind.

    def positions(self, value: Any) -> list[int]:
        candidates = {position for key in _index_keys(value) for position in self._positions.get(key, ())}
        return [position for position in sorted(candidates) if equal(self._items[position], value)]

    def holds(self, value: Any) -> bool:
        candidates = (position for key in _index_keys(value) for position in self._positions.get(key, ()))
        return any(equal(self._items[position], value) for position in candidates)


def index_of(items: SharedList) -> EqualityIndex:
    """Give the index of a list, which is built once."""
    return items.answer("index", lambda: EqualityIndex(items))


def _index_keys(value: Any) -> Iterator[Hashable]:
    """Two values that are equal share at least one of their keys."""
    value = _without_dice(value)
    if isinstance(number := number_if_any(value), int | float):
        yield f"{number + 0.0:.11e}"
    if isinstance(value, str | Symbol):
        yield _meaning(str(value))
    elif hasattr(value, "row"):
        yield _meaning(value.row.id or value)
    elif isinstance(value, list | tuple | dict):
        yield len(value)
    elif not isinstance(value, int | float):
        yield _meaning(value) if isinstance(value, Dice | Formula | Band) else None


@dataclass(frozen=True, eq=False)
class Operand(Ordered):
    """One side of a comparison. Wrapping the sides leaves to Python a chain such as `0 < x <= 1 / x`."""

    value: Any
    witness: Witness

    def __eq__(self, other: Any) -> bool:
        self.witness(self.value, other.value)
        return equal(self.value, other.value)

    def __contains__(self, item: Operand) -> bool:
        items = getattr(self.value, "shared_rows", self.value)
        if not isinstance(items, list | tuple):
            return (require_number(item.value) if isinstance(items, Band) else item.value) in items
        for candidate in (*items[:1], *items[-1:]):
            item.witness(item.value, candidate)
        if isinstance(items, SharedList):
            return index_of(items).holds(item.value)
        return any(equal(item.value, candidate) for candidate in items)

    def _ranks(self, order: Operation, other: Operand) -> bool:
        return ranks(order, self.value, other.value)
