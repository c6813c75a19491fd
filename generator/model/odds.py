"""Exact dice odds. Faults are raised as ValueError(message, hint)."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from generator.model.arithmetic import Sum, parse_sum

MAX_OUTCOMES = 2000
MAX_FUDGE = 20


@dataclass(frozen=True)
class Odds:
    weights: tuple[tuple[int, int], ...]  # (result, number of ways), in rising order

    @classmethod
    def of(cls, die: Any) -> Odds:
        if isinstance(die, int):
            return cls(((die, 1),))
        return cls(tuple((int(result), ways) for result, ways in die.items() if ways))

    @property
    def results(self) -> list[int]:
        return [result for result, _ in self.weights]

    def chance(self, wanted: Callable[[int], bool]) -> float:
        return self.mean_of(lambda result: int(wanted(result)))

    def mean_of(self, score: Callable[[int], int]) -> float:
        total = sum(ways for _, ways in self.weights)
        return float(Fraction(sum(score(result) * ways for result, ways in self.weights), total))


def odds_of(dice: Sum) -> Odds:
    import icepool

    if abs(dice.evaluate(lambda count, faces: _Reach(count * faces))) > MAX_OUTCOMES:
        raise ValueError("these dice have too many results to count", f"keep the highest result under {MAX_OUTCOMES}")
    return Odds.of(dice.evaluate(lambda count, faces: count @ icepool.d(faces)))


class _Reach(int):
    """An upper bound on how many results a sum has: taking dice away spreads it as much as adding them."""

    def __add__(self, other: int) -> _Reach:
        return _Reach(int(self) + (int(other) if isinstance(other, _Reach) else 0))

    def __mul__(self, other: int) -> _Reach:
        return _Reach(int(self) * (int(other) if isinstance(other, _Reach) else 1))

    def __neg__(self) -> _Reach:
        return self

    __sub__ = __radd__ = __rsub__ = __add__
    __rmul__ = __mul__
    __pos__ = __neg__


@lru_cache(maxsize=1024)
def roll(notation: str) -> Odds:
    return odds_of(parse_sum(notation))


@lru_cache(maxsize=1024)
def pool(notation: str, threshold: int, fudge: int = 0) -> Odds:
    import icepool

    dice = parse_sum(notation)
    if len(dice.dice) != 1 or not notation.strip().isalnum() or dice.names:
        raise ValueError(f"`{notation}` is not a pool of dice", "write one kind of dice, as in pool('3d8', 7)")
    if abs(fudge) > MAX_FUDGE:
        raise ValueError(f"{abs(fudge)} FUDGE dice are too many", f"roll {MAX_FUDGE} at most")
    count, faces = dice.dice[0]
    hits = count @ icepool.d(faces).map(lambda face: int(face >= threshold))
    if fudge:
        hits += abs(fudge) @ icepool.Die([0, 0, 1 if fudge > 0 else -1])
    return Odds.of(hits.map(lambda total: max(0, total)))


def successes(dice: Iterable[int], threshold: int) -> int:
    return sum(die >= threshold for die in dice)
