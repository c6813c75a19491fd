"""The filters of expressions that differ from Jinja's own, and the memory that lets every row ask about its table."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import wraps
from typing import Any

from jinja2 import Environment, pass_context, pass_environment
from jinja2.filters import do_float, do_int, make_attrgetter, make_multi_attrgetter
from jinja2.runtime import Context

from generator.expressions.aggregates import largest, position, smallest, total
from generator.expressions.amounts import Amount, number_if_any, require_number
from generator.expressions.comparing import index_of
from generator.expressions.values import SharedList, Symbol

WITNESS = "the witness"  # Takes the number of a comparison, and its two sides. No expression can write this name.

Filter = Callable[..., Any]

_EQUALS = ("==", "eq", "equalto")
_UNEQUALS = ("!=", "ne")
# Where a test cuts a sorted list, and whether it keeps what lies above the cut.
_CUTS = {
    **dict.fromkeys((">", "gt", "greaterthan"), (bisect_right, True)),
    **dict.fromkeys((">=", "ge"), (bisect_left, True)),
    **dict.fromkeys(("<", "lt", "lessthan"), (bisect_left, False)),
    **dict.fromkeys(("<=", "le"), (bisect_right, False)),
}
COMPARISONS = (*_EQUALS, *_UNEQUALS, *_CUTS, "in")  # The names of Jinja's tests that compare two values.


def remembering(function: Filter) -> Filter:
    """The function or filter, computed once for each shared list and set of arguments."""
    subject_at = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def remembered(*arguments: Any, **options: Any) -> Any:
        shared = _shared(arguments[subject_at]) if len(arguments) > subject_at else None
        if shared is None:
            return function(*arguments, **options)
        question = (function, signature(arguments[subject_at + 1 :]), signature(list(options.items())))
        return shared.answer(question, lambda: _kept(function(*arguments, **options), shared))

    return remembered


def _shared(subject: Any) -> SharedList | None:
    items = getattr(subject, "shared_rows", subject)
    return items if isinstance(items, SharedList) else None


def _kept(result: Any, source: SharedList) -> Any:
    return source.derived(result) if isinstance(result, Iterator) or type(result) is list else result


class _Same:
    """Stands for one very object in a key, and keeps it alive so that no other takes its address."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def signature(value: Any) -> Hashable:
    if type(value) in (list, tuple):
        return tuple(map(signature, value))
    if value is None or isinstance(value, str | int | float):
        return type(value).__name__, repr(value), str(value)
    return _Same(value)


def _tested(context: Context, items: SharedList, attribute: Any) -> SharedList:
    """What a selection tests: the items themselves, or one attribute of each."""
    if attribute is None:
        return items
    read = make_attrgetter(context.environment, attribute)
    return items.answer(("attribute", attribute), lambda: items.derived(map(read, items)))


def _equal_positions(context: Context, values: SharedList, wanted: Any) -> list[int]:
    index = index_of(values)
    for sample in index.samples:
        context[WITNESS](-1, sample, wanted)
    return index.positions(wanted)


def _simple_test(name: str, arguments: tuple[Any, ...]) -> tuple[Any, str, Any] | None:
    """The attribute, the test and the value of a selection such as `selectattr('cost', 'eq', 3)`."""
    parts = arguments if name.endswith("attr") else (None, *arguments)
    if len(parts) != 3 or not isinstance(parts[0], str | None) or not isinstance(parts[1], str):
        return None
    return parts[0], parts[1], parts[2]


def indexed(name: str, select: Filter) -> Filter:
    """`select` or `selectattr`, which finds equal items of a shared list through its index."""

    @pass_context
    def selected(context: Context, items: Any, *arguments: Any, **options: Any) -> Any:
        shared = _shared(items)
        test = _simple_test(name, arguments)
        if shared is None or test is None or test[1] not in _EQUALS or options:
            return select(context, items, *arguments, **options)
        return [shared[place] for place in _equal_positions(context, _tested(context, shared, test[0]), test[2])]

    return selected


@pass_context
def count_selected(context: Context, items: Any, name: str, *arguments: Any) -> int:
    """The length of a selection. A rank, such as the number of dearer rows, is found without listing them."""
    shared = _shared(items)
    test = _simple_test(name, arguments)
    if shared is not None and test is not None and (test[1] in _CUTS or test[1] in _UNEQUALS):
        passing = _count_passing(context, _tested(context, shared, test[0]), test[1], test[2])
        if passing is not None:
            return passing if name.startswith("select") else len(shared) - passing
    selection = context.environment.filters[name](context, items, *arguments)
    return len(selection if isinstance(selection, list) else list(selection))


def _count_passing(context: Context, values: SharedList, test: str, wanted: Any) -> int | None:
    if test in _UNEQUALS:
        equals = values.answer(("equals", signature(wanted)), lambda: len(_equal_positions(context, values, wanted)))
        return len(values) - equals
    rising = values.answer("rising", lambda: _rising(values))
    bound = _rising([wanted])
    if rising is None or bound is None:
        return None
    find_cut, keeps_above = _CUTS[test]
    cut = find_cut(rising, bound[0])
    return len(rising) - cut if keeps_above else cut


def _rising(values: Iterable[Any]) -> list[float] | None:
    """The values in order and without their rounding errors, if all are plain numbers."""
    numbers = [number_if_any(value) for value in values]
    if any(not isinstance(number, int | float) or isinstance(number, Symbol) or number != number for number in numbers):
        return None
    return sorted(number if number % 1 == 0 else float(f"{number:.14g}") for number in numbers)


@pass_environment
def _sort(
    environment: Environment, items: Any, reverse: bool = False, case_sensitive: bool = False, attribute: Any = None
) -> list[Any]:
    read = make_multi_attrgetter(environment, attribute)
    return sorted(items, key=lambda item: position(read(item)), reverse=reverse)


@pass_environment
def _sum(environment: Environment, items: Any, attribute: Any = None, start: Any = 0) -> Any:
    return total(map(make_attrgetter(environment, attribute), items), start)


def _choosing(choose: Filter) -> Filter:
    @pass_environment
    def chosen(environment: Environment, items: Any, case_sensitive: bool = False, attribute: Any = None) -> Any:
        return choose(items, key=make_attrgetter(environment, attribute))

    return chosen


def _converting(convert: Filter) -> Filter:
    """Jinja's `int` and `float` give 0 for what they cannot read, which suits `–` but not `10 gp`."""

    def converted(value: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(value, Amount):
            value = require_number(value) if re.search("[0-9]", value) else str(value)
        return convert(value, *arguments, **options)

    return converted


FILTERS: dict[str, Filter] = {
    "sort": _sort,
    "sum": _sum,
    "min": _choosing(smallest),
    "max": _choosing(largest),
    "int": _converting(do_int),
    "float": _converting(do_float),
}
