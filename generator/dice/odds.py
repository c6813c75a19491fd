"""Exact odds of dice and cards. Faults are raised as ValueError(message, hint)."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from generator.dice.arithmetic import Sum, parse_sum
from generator.dice.throw import Throw
from generator.system.limits import MAX_DRAWN, MAX_FUDGE, MAX_OUTCOMES, MAX_SORTED

_RAREST = 10**13  # An exploding die is followed until going on is rarer than one in this many.
_TAIL = Fraction(1, 1000)  # A chart of such dice stops where all further results are rarer than this.


@dataclass(frozen=True)
class Odds:
    weights: tuple[tuple[int, int], ...]  # (result, number of ways), in rising order
    endless: bool = False  # Dice explode, so the rarest results stand for all those beyond them.

    @classmethod
    def of(cls, die: Any, endless: bool = False) -> Odds:
        if isinstance(die, int):
            return cls(((die, 1),))
        return cls(tuple(sorted((int(result), ways) for result, ways in die.items() if ways)), endless)

    @cached_property
    def results(self) -> list[int]:
        return [result for result, _ in self.weights]

    @cached_property
    def ways(self) -> int:
        return sum(ways for _, ways in self.weights)

    @property
    def mean(self) -> float:
        mean = float(Fraction(sum(result * ways for result, ways in self.weights), self.ways))
        return round(mean, 9) if self.endless else mean

    def chance(self, wanted: Callable[[int], bool]) -> Chance:
        weights = {result: ways for result, ways in self.weights if wanted(result)}
        chance = Chance(exact := Fraction(sum(weights.values()), self.ways))
        chance.exact, chance.odds, chance.results = exact, self, frozenset(weights)
        return chance

    def charted(self) -> list[int]:
        """The results, less the endless tails of exploding dice."""
        below, shown = 0, []
        for result, ways in self.weights:
            if not self.endless or min(below + ways, self.ways - below) >= _TAIL * self.ways:
                shown.append(result)
            below += ways
        return shown


class Chance(float):
    """A probability, with the question that it answers."""

    exact: Fraction
    odds: Odds
    results: frozenset[int]


# How a result is compared with the number asked about.
QUESTIONS: dict[str, Callable[[Odds, float], Chance]] = {
    "exactly": lambda odds, number: odds.chance(lambda result: result == number),
    "at_least": lambda odds, number: odds.chance(lambda result: result >= number),
    "at_most": lambda odds, number: odds.chance(lambda result: result <= number),
}


def _too_many() -> ValueError:
    return ValueError("these dice have too many results to count", "roll fewer dice, or smaller ones")


def _explosions(throw: Throw) -> int:
    return math.ceil(math.log(_RAREST, len(throw.faces))) if throw.explodes else 0


def _reach(throw: Throw) -> int:
    return throw.count * (_explosions(throw) + 1) * max(throw.faces[-1], len(throw.faces))


def _thrown(throw: Throw) -> Any:
    import icepool

    die = icepool.Die(list(throw.faces)).explode(depth=_explosions(throw))
    if throw.kept == throw.count:
        return throw.count @ die
    if throw.kept > 1 and _reach(throw) > MAX_SORTED:
        raise _too_many()
    return (die.lowest if throw.lowest else die.highest)(throw.count, throw.kept)


def odds_of(dice: Sum) -> Odds:
    if abs(dice.evaluate(lambda throw: _Reach(_reach(throw)))) > MAX_OUTCOMES and dice.dice:
        raise _too_many()
    return Odds.of(dice.evaluate(_thrown), any(throw.explodes for throw in dice.dice))


@lru_cache(maxsize=1024)
def mean_of(throw: Throw) -> float:
    if throw.kept < throw.count:
        if _reach(throw) > MAX_OUTCOMES:
            raise _too_many()
        return Odds.of(_thrown(throw), throw.explodes).mean
    return throw.count * sum(throw.faces) / (len(throw.faces) - throw.explodes)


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


def successes(dice: Iterable[int], threshold: int, under: bool = False) -> int:
    return sum(die <= threshold if under else die >= threshold for die in dice)


@lru_cache(maxsize=1024)
def pool(notation: str, threshold: int, fudge: int = 0, under: bool = False) -> Odds:
    """An exploding die brings one more die, which counts on its own."""
    import icepool

    throw = parse_sum(notation).alone
    if throw is None or throw.kept < throw.count:
        raise ValueError(f"`{notation}` is not a pool of dice", "write one kind of dice, as in '3d8' or '5d10!'")
    if abs(fudge) > MAX_FUDGE:
        raise ValueError(f"{abs(fudge)} FUDGE dice are too many", f"roll {MAX_FUDGE} at most")
    if throw.explodes and throw.count * _explosions(throw) > MAX_OUTCOMES / 4:
        raise _too_many()
    *others, best = (successes([face], threshold, under) for face in throw.faces)
    die = icepool.Die([*others, best])
    for _ in range(_explosions(throw)):
        die = icepool.Die([*others, die + best])
    hits = throw.count @ die
    if fudge:
        hits += abs(fudge) @ icepool.Die([0, 0, 1 if fudge > 0 else -1])
    return Odds.of(hits.map(lambda total: max(0, total)), throw.explodes)


def margin(first: Odds, second: Odds) -> Odds:
    import icepool

    if len(first.weights) * len(second.weights) > 100 * MAX_OUTCOMES:
        raise _too_many()
    difference = icepool.Die(dict(first.weights)) - icepool.Die(dict(second.weights))
    return Odds.of(difference, first.endless or second.endless)


def kept_card(deck: Mapping[int, int], drawn: int, lowest: bool = False) -> Odds:
    """The best of some cards drawn together. Counted here, since icepool takes seconds on a large deck."""
    _check_hand(drawn, sum(deck.values()))
    hands, beaten = Counter[int](), 0
    for value in sorted(deck, reverse=lowest):
        hands[value] = math.comb(beaten + deck[value], drawn) - math.comb(beaten, drawn)
        beaten += deck[value]
    return Odds.of(hands)


def hits(wanted: int, size: int, drawn: int) -> Odds:
    """How many of some cards, drawn together from a deck of that size, are among the `wanted` ones."""
    _check_hand(drawn, size)
    return Odds.of({hit: math.comb(wanted, hit) * math.comb(size - wanted, drawn - hit) for hit in range(drawn + 1)})


def _check_hand(drawn: int, size: int) -> None:
    if not 1 <= drawn <= size:
        raise ValueError(f"cannot draw {drawn} of these {size} cards", f"draw 1 to {size}")
    if drawn > MAX_DRAWN:
        raise ValueError(f"a hand of {drawn} cards is too large to count", f"draw {MAX_DRAWN:,} at most")
