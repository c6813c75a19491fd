"""The sum, the extremes and the order of a list of values, whatever the order of its items."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from generator.expressions.amounts import number_if_any, require_number, tidied
from generator.expressions.comparing import LANGUAGE, ranks
from generator.expressions.values import Symbol


def is_unranked(value: Any) -> bool:
    """Whether it is a symbol of rank `none`, such as `?`."""
    return isinstance(value, Symbol) and math.isnan(value)


def total(items: Iterable[Any], start: Any = 0) -> Any:
    terms = [require_number(item) for item in items if not is_unranked(item)]
    plain_sum = sum(terms, require_number(start))
    if not isinstance(plain_sum, float) or not math.isfinite(plain_sum):
        return plain_sum
    terms.append(require_number(start))
    return tidied(math.fsum(terms), math.fsum(map(abs, terms)))


def _extreme(
    beats: Callable[[Any, Any], Any],
    *arguments: Any,
    key: Callable[[Any], Any] = lambda item: item,
    default: Any = ...,
) -> Any:
    """Choose among the items of a list, or among several arguments, as `min` and `max` do."""
    items = arguments[0] if len(arguments) == 1 else arguments
    ranked = [(rank, item) for item in items if not is_unranked(rank := key(item))]
    if not ranked:
        if default is ...:
            raise ValueError("there is no value to choose from", "the list is empty, or holds only unranked symbols")
        return default
    best_rank, best = ranked[0]
    for rank, item in ranked[1:]:
        was_computed_from_symbol = isinstance(rank, float) and math.isnan(rank)
        if was_computed_from_symbol or ranks(beats, rank, best_rank):
            best_rank = rank
            best = item
    return best


smallest = partial(_extreme, operator.lt)
largest = partial(_extreme, operator.gt)


def position(value: Any) -> tuple[int, Any]:
    """The key of `sort`: numbers by value, then texts in the language's order, then what has no rank."""
    value = number_if_any(value)
    if value is None or is_unranked(value):
        return 3, 0
    if isinstance(value, int | float):
        return 0, float(value) if isinstance(value, Symbol) else value
    if isinstance(value, str) or hasattr(value, "row"):
        return 1, LANGUAGE.get().sort_key(str(value))
    if isinstance(value, list | tuple):
        return 2, [position(item) for item in value]
    return 2, value
