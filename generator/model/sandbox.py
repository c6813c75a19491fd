"""Compiles Jinja expressions so that they reach the game's values and nothing else, at a bounded cost."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sized
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_ITEMS = 100_000
MAX_NUMBER = 10**30

_FILTERS = (
    "map", "select", "reject", "selectattr", "rejectattr", "list", "sort", "unique", "first", "last", "length", "count",
    "sum", "min", "max", "abs", "int", "float", "lower", "upper", "capitalize", "reverse", "string",
)  # fmt: skip


class UnknownMember(Exception):
    def __init__(self, name: str, owner: str, known: Iterable[str]) -> None:
        self.name, self.owner, self.known = name, owner, list(known)


def bounded(value: Any) -> Any:
    if isinstance(value, Sized) and _weight(value) > MAX_ITEMS:
        raise ValueError("this makes too long a text or list", f"keep it under {MAX_ITEMS:,} items")
    if isinstance(value, complex) or (isinstance(value, int) and abs(value) > MAX_NUMBER):
        raise ValueError("this makes a number that cannot be printed", "keep it under 30 digits")
    return value


def _weight(value: Any) -> int:
    if not isinstance(value, list | tuple | dict):
        return len(value) if isinstance(value, Sized) else 1
    total = 1
    for item in value.values() if isinstance(value, dict) else value:
        if (total := total + _weight(item)) > MAX_ITEMS:
            break
    return total


def member(owner: Any, name: str) -> Any:
    """Only what a value offers by name is reachable: never a Python attribute."""
    if hasattr(type(owner), "member"):
        return owner.member(name)
    if isinstance(owner, dict):
        if name in owner:
            return owner[name]
        raise UnknownMember(name, "this", map(str, owner))
    if name in (known := getattr(type(owner), "members", ())):
        return getattr(owner, name)
    raise UnknownMember(name, "an empty cell" if owner is None else f"`{owner}`", known)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%", "+"))

    def __init__(self, filters: dict[str, Callable[..., Any]]) -> None:
        # The optimiser would fold 9 ** 9 ** 9 while compiling, before any limit applies.
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals.clear()
        self.filters = {name: self.filters[name] for name in _FILTERS} | filters
        self.compiled = lru_cache(maxsize=8192)(self._compiled)

    def _compiled(self, source: str) -> tuple[Callable[..., Any], tuple[str, ...]]:
        """The expression as a function of the names that it uses, and these names."""
        function = self.compile_expression(source, undefined_to_none=False)
        tree = nodes.Output([Parser(self, source, state="variable").parse_expression()])
        return function, tuple(dict.fromkeys(node.name for node in tree.find_all(nodes.Name)))

    def getattr(self, obj: Any, attribute: str) -> Any:
        return member(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(argument, str):
            return member(obj, argument)
        try:
            return obj[argument]
        except LookupError:
            raise ValueError(f"there is no item {argument}", "items count from 0") from None

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and abs(right) > 200 and abs(left) > 1:
            raise ValueError("this power is too large", "keep the exponent under 200")
        if operator == "%" and isinstance(left, str):
            raise ValueError("`%` works on numbers", "join texts with `~`")
        if operator == "*":
            for items, times in ((left, right), (right, left)):
                if isinstance(items, Sized) and isinstance(times, int):
                    bounded(range(min(_weight(items) * times, MAX_ITEMS + 1)))
        return bounded(super().call_binop(context, operator, left, right))
