"""Figures typed in a column of text: they print as they were typed, and compute as the number that they spell."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from generator.languages import Language
from generator.system.limits import MAX_EXPONENT, MAX_ITEMS

Operation = Callable[[Any, Any], Any]

_DIGITS = 12  # Of a float's sixteen, those that its rounding errors do not reach.
_MEASURE = re.compile(r"\W{0,3}[dDx]?[0-9]")  # The start of `10 gp`, `$5`, `1/2` or `d6`.
_FIGURE = re.compile(r"(?:(?<!\w)[-+−–])?[0-9]+(?:[.,\u00a0\u202f][0-9]+| [0-9]{3}\b)*")


def tidied(result: Any, *terms: Any) -> Any:
    """The short decimal that `result` misses by a rounding error only. That of a sum is as large as its terms'."""
    if type(result) is not float or not math.isfinite(result) or not result:
        return result
    scale = max(abs(number) for number in (result, *terms))
    short = round(result, _DIGITS - math.ceil(math.log10(scale)))
    return short if abs(short - result) <= 2 * math.ulp(scale) else result


def calculate(operation: Operation, left: Any, right: Any) -> Any:
    """Apply an arithmetic operator as an author means it: `0.1 + 0.2` is 0.3, and `2 // 0.1` is 20."""
    if operation is operator.add and (_is_words(left) or _is_words(right)):
        return _as_words(left) + _as_words(right)
    left = require_number(left)
    right = require_number(right)
    _refuse_excess(operation, left, right)
    result = operation(left, right)
    if operation in (operator.add, operator.sub):
        return tidied(result, left, right)
    if operation in (operator.floordiv, operator.mod) and isinstance(result, float) and math.isfinite(left * right):
        quotient = math.floor(tidied(left / right))
        return quotient if operation is operator.floordiv else tidied(left - tidied(quotient * right), left)
    return tidied(result)


def _is_words(value: Any) -> bool:
    return isinstance(value, str) and not isinstance(value, Amount)


def _as_words(value: Any) -> Any:
    return str(value) if isinstance(value, Amount) else value


def _refuse_excess(operation: Operation, left: Any, right: Any) -> None:
    if operation is operator.pow and abs(right) > MAX_EXPONENT and abs(left) > 1:
        raise ValueError("this power is too large", f"keep the exponent under {MAX_EXPONENT}")
    if operation is operator.mod and isinstance(left, str):
        raise ValueError("`%` works on numbers", "join texts with `~`")
    if operation is operator.mul:
        for items, times in ((left, right), (right, left)):
            if isinstance(items, str | list | tuple) and isinstance(times, int) and len(items) * times > MAX_ITEMS:
                raise ValueError("this makes too long a text or list", f"keep it under {MAX_ITEMS:,} items")


def _forward(operation: Operation) -> Operation:
    return lambda self, other: calculate(operation, operand_of(self), operand_of(other))


def _reflected(operation: Operation) -> Operation:
    return lambda self, other: calculate(operation, operand_of(other), operand_of(self))


class Ordered:
    """Gives `<`, `<=`, `>` and `>=` to a class that defines `_ranks`."""

    def _ranks(self, order: Operation, other: Any) -> bool:
        raise NotImplementedError

    def __lt__(self, other: Any) -> bool:
        return self._ranks(operator.lt, other)

    def __le__(self, other: Any) -> bool:
        return self._ranks(operator.le, other)

    def __gt__(self, other: Any) -> bool:
        return self._ranks(operator.gt, other)

    def __ge__(self, other: Any) -> bool:
        return self._ranks(operator.ge, other)


class Computable(Ordered):
    """Gives Python's arithmetic, and so a template's, to what stands for a value."""

    def _operand(self) -> Any:
        return self

    __add__: Any = _forward(operator.add)
    __radd__: Any = _reflected(operator.add)
    __sub__: Any = _forward(operator.sub)
    __rsub__: Any = _reflected(operator.sub)
    __mul__: Any = _forward(operator.mul)
    __rmul__: Any = _reflected(operator.mul)
    __truediv__: Any = _forward(operator.truediv)
    __rtruediv__: Any = _reflected(operator.truediv)
    __floordiv__: Any = _forward(operator.floordiv)
    __rfloordiv__: Any = _reflected(operator.floordiv)
    __mod__: Any = _forward(operator.mod)
    __pow__: Any = _forward(operator.pow)
    __rpow__: Any = _reflected(operator.pow)

    def __neg__(self) -> Any:
        return -require_number(self._operand())

    def __pos__(self) -> Any:
        return +require_number(self._operand())

    def __abs__(self) -> Any:
        return abs(require_number(self._operand()))

    def __round__(self, digits: int | None = None) -> Any:
        return round(require_number(self._operand()), digits)

    def __float__(self) -> float:
        return float(require_number(self._operand()))

    def __int__(self) -> int:
        return int(require_number(self._operand()))


def operand_of(value: Any) -> Any:
    return value._operand() if isinstance(value, Computable) else value


class Amount(Computable, str):
    """The text of a cell that holds a figure, or that stands among figures. Beside other text, it is text."""

    number: float | None  # None for `10 gp` or `–`, which must not be repeated or joined in place of computing.
    column: str
    _language: Language

    @classmethod
    def of(cls, text: str, column: str, language: Language, among_figures: bool) -> str:
        """The text itself, if it is ordinary words."""
        if not (among_figures or _MEASURE.match(text) or language.read_number(text) is not None):
            return text
        amount = cls(text)
        amount.number = language.read_number(text)
        amount.column = column
        amount._language = language
        return amount

    def _not_a_number(self) -> ValueError:
        hint = f"give `{self.column}` a `type`, with a `unit` or `symbols` for its words; to join texts, write `~`"
        return ValueError(f"`{self}` is not a number (column `{self.column}`)", hint)

    def _ranks(self, order: Operation, other: Any) -> bool:
        other = operand_of(other)
        if isinstance(other, str) and not isinstance(other, Amount):
            if self.number is None or (number := self._language.read_number(other)) is None:
                return bool(order(str(self), other))
            return bool(order(self.number, number))
        alike = isinstance(other, Amount) and _FIGURE.sub("0", self) == _FIGURE.sub("0", other)
        if alike and self.number is None:  # `9 gp` is less than `10 gp`.
            return bool(order(self._figures(), other._figures()))
        return bool(order(require_number(self), require_number(other)))

    def _figures(self) -> list[float | None]:
        figures = [self._language.read_number(figure) for figure in _FIGURE.findall(self)]
        if None in figures:
            raise self._not_a_number()
        return figures

    def __eq__(self, other: object) -> bool:
        other = operand_of(other)
        if isinstance(other, str) and str(self) == str(other):
            return True
        if self.number is None:
            return False
        return bool(self.number == (other.number if isinstance(other, Amount) else other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __bool__(self) -> bool:
        return self.number != 0 and len(self) > 0


def require_number(value: Any) -> Any:
    """Give the number that an amount spells, or raise ValueError if it has none. Other values pass unchanged."""
    if not isinstance(value, Amount):
        return value
    if value.number is None:
        raise value._not_a_number()
    return value.number


def number_if_any(value: Any) -> Any:
    """Give the number that an amount spells, or else the value unchanged."""
    return value.number if isinstance(value, Amount) and value.number is not None else value
