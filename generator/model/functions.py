"""The functions that expressions may call. Faults are raised as ValueError(message, hint)."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from generator.model import odds
from generator.model.language import rounded
from generator.model.odds import Odds
from generator.model.sandbox import MAX_ITEMS
from generator.model.values import Dice, Styled


def _digits(digits: int) -> int:
    if not 0 <= digits <= 10:
        raise ValueError(f"cannot round to {digits} digits", "ask for 0 to 10")
    return int(digits)


def round_(number: float, digits: int = 0, method: str = "common") -> float:
    scale = 10 ** _digits(digits)
    if method in ("floor", "ceil"):
        value = float(getattr(math, method)(number * scale) / scale)
    else:
        value = float(rounded(number, _digits(digits)))
    return value if digits else int(value)


def _range(*bounds: int) -> list[int]:
    if len(numbers := range(*bounds)) > MAX_ITEMS:
        raise ValueError("this range is too long", f"keep it under {MAX_ITEMS:,} numbers")
    return list(numbers)


def _signed(number: float) -> Styled:
    styled = Styled(number)
    styled.signed = True
    return styled


def _percent(chance: float, digits: int = 0) -> Styled:
    digits = _digits(digits)
    while digits < 10 and 0 < chance < 1 and rounded(chance * 100, digits) in (0, 100):  # Unlikely is not impossible.
        digits += 1
    styled = Styled(rounded(chance * 100, digits))
    styled.digits, styled.percent = digits, True
    return styled


def _odds(dice: Odds | Dice | str) -> Odds:
    if isinstance(dice, Odds):
        return dice
    return odds.odds_of(dice.sum) if isinstance(dice, Dice) else odds.roll(str(dice))


def _lookup(table: Any, number: float) -> Any:
    if not hasattr(table, "row_holding"):
        raise ValueError("`lookup` needs a table", "write lookup(table, number)")
    return table.row_holding(number)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": min,
    "max": max,
    "sum": sum,
    "len": lambda items: len(items) if hasattr(items, "__len__") else len(list(items)),
    "abs": abs,
    "all": all,
    "any": any,
    "range": _range,
    "round": round_,
    "floor": math.floor,
    "ceil": math.ceil,
    "signed": _signed,
    "percent": _percent,
    "lookup": _lookup,
    "successes": odds.successes,
    "roll": _odds,
    "pool": lambda dice, threshold, fudge=0: odds.pool(str(dice), int(threshold), int(fudge)),
    "at_least": lambda dice, number: _odds(dice).chance(lambda result: result >= number),
    "at_most": lambda dice, number: _odds(dice).chance(lambda result: result <= number),
    "exactly": lambda dice, number: _odds(dice).chance(lambda result: result == number),
    "mean": lambda dice: _odds(dice).mean_of(int),
}
