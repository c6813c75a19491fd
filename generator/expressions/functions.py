"""The functions that expressions may call. Faults are raised as ValueError(message, hint)."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import partial
from typing import Any

from generator.dice import odds
from generator.dice.arithmetic import parse_sum
from generator.dice.odds import Odds
from generator.expressions.aggregates import largest, smallest, total
from generator.expressions.amounts import number_if_any, require_number, tidied
from generator.expressions.comparing import LANGUAGE
from generator.expressions.filters import remembering
from generator.expressions.tallies import Tally, draw, tally
from generator.expressions.values import Cells, Dice, Styled
from generator.languages import Exact, rounded
from generator.system.limits import MAX_ITEMS


def _digits(digits: int) -> int:
    if not 0 <= digits <= 10:
        raise ValueError(f"cannot round to {digits} digits", "ask for 0 to 10")
    return int(digits)


def round_(number: float, digits: int = 0, method: str = "common") -> float:
    number = require_number(number)
    digits = _digits(require_number(digits))
    if method in ("floor", "ceil"):
        value = getattr(math, method)(tidied(number * 10**digits)) / 10**digits
    else:
        value = rounded(number, digits)
    return Exact(value) if digits else int(value)


def _range(*bounds: int) -> list[int]:
    if len(numbers := range(*bounds)) > MAX_ITEMS:
        raise ValueError("this range is too long", f"keep it under {MAX_ITEMS:,} numbers")
    return list(numbers)


def _signed(number: float) -> Styled:
    styled = Styled(number)
    styled.signed = True
    if isinstance(number, Exact):
        styled.digits = len(format(Decimal(repr(number)), "f").partition(".")[2].rstrip("0"))
    return styled


def percent(chance: float, digits: int = 0) -> Styled:
    digits = _digits(digits)
    while digits < 10 and 0 < chance < 1 and rounded(chance * 100, digits) in (0, 100):  # Unlikely is not impossible.
        digits += 1
    styled = Styled(rounded(chance * 100, digits))
    styled.digits, styled.percent = digits, True
    return styled


def as_odds(dice: Any) -> Odds:
    if isinstance(dice, Odds):
        return dice
    if isinstance(dice, Tally):
        return dice.as_odds()
    if not isinstance(dice, Dice | str | int) or isinstance(dice, bool):
        raise ValueError("this is not a roll or a draw", "give dice such as '2d6', or a `pool` or a `best_of`")
    if isinstance(dice, Dice) and dice.tail:
        raise ValueError(f"the odds of `{dice}` depend on its variables", "write the whole sum in quotes: 'd6 x 3'")
    return odds.odds_of(dice.sum) if isinstance(dice, Dice) else odds.roll(str(dice))


def _whole(number: Any, what: str) -> int:
    number = number_if_any(number)
    if not isinstance(number, int | float) or not math.isfinite(number) or number != int(number):
        raise ValueError(f"`{number}` cannot be {what}", "give a whole number")
    return int(number)


def _notation(dice: Any) -> str:
    return dice.head + dice.tail if isinstance(dice, Dice) else str(dice)


def _pool(dice: Any, threshold: int, fudge: int = 0, under: bool = False) -> Odds:
    return odds.pool(_notation(dice), _whole(threshold, "a threshold"), _whole(fudge, "a number of dice"), bool(under))


def _rolled(dice: Any, faces: Iterable[int]) -> list[int]:
    stated = list(map(require_number, faces))
    left = stated[::-1]
    for throw in parse_sum(_notation(dice)).dice:
        waiting = throw.count
        while waiting:
            if not left:
                raise ValueError(f"{dice} would show more than these {len(stated)} results", "give one for each die")
            if (face := left.pop()) not in throw.faces:
                hint = f"its faces are {throw.faces[0]} to {throw.faces[-1]}"
                raise ValueError(f"this die of {dice} cannot show {face}", hint)
            waiting -= not (throw.explodes and face == throw.faces[-1])
    if left:
        raise ValueError(f"{dice} would show fewer than these {len(stated)} results", "give one for each die")
    return stated


def _kept_card(lowest: bool, cards: Iterable[Any], drawn: int, column: str = "") -> Odds:
    values = list(cards)
    copies = cards.copies() if isinstance(cards, Cells) else [1] * len(values)
    if any(hasattr(row, "copies") for row in values):
        if not column:
            raise ValueError("these cards are rows, not numbers", "name their column: best_of(rows, 3, 'column')")
        values, copies = [row.member(column) for row in values], [row.copies for row in values]
    deck = Counter[int]()
    for value, count in zip(values, copies, strict=True):
        if count:
            deck[_whole("an empty cell" if value is None else value, "the value of a card")] += count
    return odds.kept_card(deck, _whole(drawn, "a number of cards"), lowest)


def _ask(question: Callable[[Odds, float], float]) -> Callable[..., float]:
    return lambda dice, number: question(as_odds(dice), require_number(number))


def _lookup(table: Any, number: float) -> Any:
    if not hasattr(table, "row_holding"):
        raise ValueError("`lookup` needs a table", "write lookup(table, number)")
    return table.row_holding(require_number(number))


def _plural(number: Any, noun: str, several: str | None = None, figure: bool = True) -> str:
    language = LANGUAGE.get()
    count = require_number(number)
    if not isinstance(noun, str) or not isinstance(several, str | None):
        raise ValueError("`plural` needs a word in quotes", "write plural(cost, 'slot')")
    several = several or (None if " " in noun else language.plural(noun))
    if several is None:
        raise ValueError(f"the plural of `{noun}` must be given", f"write plural(…, '{noun}', '…')")
    is_one = abs(count) < 2 if language.singular_below_two else abs(count) == 1
    word = noun if is_one else several
    return f"{language.number(count)}\u00a0{word}" if figure else word


def _of_numbers(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, for which the figures of a text column are numbers."""

    def called(*arguments: Any, **named: Any) -> Any:
        named_numbers = {name: require_number(value) for name, value in named.items()}
        return function(*map(require_number, arguments), **named_numbers)

    return called


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": remembering(smallest),
    "max": remembering(largest),
    "sum": remembering(total),
    "len": lambda items: len(items) if hasattr(items, "__len__") else len(list(items)),
    "abs": abs,
    "all": remembering(all),
    "any": remembering(any),
    "range": _of_numbers(_range),
    "round": round_,
    "floor": _of_numbers(math.floor),
    "ceil": _of_numbers(math.ceil),
    "signed": _of_numbers(_signed),
    "percent": _of_numbers(percent),
    "plural": _plural,
    "lookup": _lookup,
    "successes": _of_numbers(odds.successes),
    "rolled": _rolled,
    "roll": as_odds,
    "pool": _pool,
    "best_of": remembering(partial(_kept_card, False)),
    "worst_of": remembering(partial(_kept_card, True)),
    "draw": draw,
    "tally": tally,
    "margin": lambda first, second: odds.margin(as_odds(first), as_odds(second)),
    "mean": lambda dice: dice.required_mean() if isinstance(dice, Tally) else as_odds(dice).mean,
    **{name: _ask(question) for name, question in odds.QUESTIONS.items()},
}
