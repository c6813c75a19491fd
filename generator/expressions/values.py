"""What typed cells hold. Each prints as it was typed, and computes as what it means."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from generator.dice.arithmetic import Sum
from generator.dice.odds import mean_of, odds_of
from generator.expressions.amounts import require_number
from generator.expressions.provenance import Provenance

T = TypeVar("T")
_MOST_REMEMBERED = 2_000_000  # Items, in all the lists that are derived from one column or table.


class Spelt:
    """A number that prints as it was typed. It comes before `int` or `float` among a class's bases."""

    text: str

    def __new__(cls, number: float, text: str = "") -> Self:
        spelt = super().__new__(cls, number)  # type: ignore[call-arg]
        spelt.text = text
        return spelt

    def __str__(self) -> str:
        return self.text


class Written(Spelt, int):
    """A whole number with its own spelling, such as the threshold `5+`."""


class Duration(Written):
    """In seconds."""

    members = ("minutes", "hours", "days")

    @property
    def minutes(self) -> float:
        return self / 60

    @property
    def hours(self) -> float:
        return self / 3600

    @property
    def days(self) -> float:
        return self / 86400


class Constant(Written):
    """A formula with no variable, which can be called like its neighbours in the column."""

    def __call__(self, **variables: float) -> int:
        return int(self)


@dataclass(frozen=True)
class Formula:
    text: str
    sum: Sum

    def __call__(self, **variables: float) -> Any:
        return self.sum.evaluate(lambda throw: 0, {name: require_number(value) for name, value in variables.items()})

    def __str__(self) -> str:
        return self.text


class Symbol(Spelt, float):
    """A word in place of a value, such as `auto`. It equals its text, and ranks as its column says."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str | Symbol):
            return self.text == str(other)
        return float(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.text)


class Styled(float):
    """A computed number that asks to be printed in a certain way."""

    digits: int | None = None
    signed = False
    percent = False


class SharedList(list[Any]):
    """A list that every row may ask about, such as a column. It remembers its answers, so that each is found once."""

    def __init__(self, items: Iterable[Any], provenance: Provenance, root: SharedList | None = None) -> None:
        super().__init__(items)
        self._provenance = provenance
        self._root: SharedList = self if root is None else root
        self._derived_items = 0
        self._answers: dict[Hashable, Callable[[], Any]] = {}

    def answer(self, question: Hashable, compute: Callable[[], T]) -> T:
        if question not in self._answers:
            if self._root._derived_items > _MOST_REMEMBERED:
                return compute()
            self._answers[question] = self._provenance.once(compute, keep_fault=True)
        answer: T = self._answers[question]()
        return answer

    def derived(self, items: Iterable[Any]) -> SharedList:
        derived = SharedList(items, self._provenance, self._root)
        self._root._derived_items += len(derived)
        return derived


class Cells(SharedList):
    """A column's values. It knows how many cards each row makes, so that a draw from it counts every copy."""

    def __init__(self, values: Iterable[Any], provenance: Provenance, copies: Callable[[], list[int]]) -> None:
        super().__init__(values, provenance)
        self.copies = copies


@dataclass(frozen=True, order=True)
class Band:
    """The whole numbers from `low` to `high`; an open end is infinite."""

    members: ClassVar[tuple[str, ...]] = ("low", "high")
    low: float
    high: float
    text: str = ""

    def __contains__(self, number: float) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        if self.text:
            return self.text
        if math.isinf(self.high) or math.isinf(self.low):
            return f"{self.low} or more" if math.isinf(self.high) else f"{self.high} or less"
        return f"{self.low}" if self.low == self.high else f"{self.low} to {self.high}"


@dataclass(frozen=True)
class Dice:
    """`head (flat) tail`: the flat value stands for the head, and the tail may use variables."""

    members: ClassVar[tuple[str, ...]] = ("flat", "mean", "low", "high")
    head: str
    sum: Sum
    convention: str | None
    typed_flat: int | None = None
    tail: str = ""
    parts: tuple[Dice, ...] = ()  # Each of the terms that have a flat value of their own, as in `D6 (3) + D4 (2)`.
    text: str = ""  # Such a sum, as typed.

    @property
    def mean(self) -> float:
        return float(self.sum.evaluate(mean_of))

    @property
    def low(self) -> int:
        return odds_of(self.sum).results[0]

    @property
    def high(self) -> float:
        odds = odds_of(self.sum)
        return math.inf if odds.endless and odds.results[-1] > odds.mean else odds.results[-1]

    @property
    def expected_flat(self) -> int | None:
        if self.convention == "half":
            return math.floor(float(self.sum.evaluate(lambda throw: throw.half)))
        if self.convention:
            return math.ceil(self.mean) if self.convention == "mean-up" else math.floor(self.mean)
        return None

    @property
    def flat(self) -> int | None:
        return self.expected_flat if self.typed_flat is None else self.typed_flat

    def __str__(self) -> str:
        if self.text:
            return self.text
        shown = self.typed_flat if self.typed_flat is not None or not self.sum.dice else self.expected_flat
        return self.head + ("" if shown is None else f" ({shown})") + self.tail
