"""Compiles Jinja expressions so that they reach the game's values and nothing else, at a bounded cost."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sized
from functools import lru_cache
from typing import Any, cast

from jinja2 import StrictUndefined, nodes, pass_context
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

MAX_ITEMS = 100_000
MAX_NUMBER = 10**30
PRINTER = "the printer"  # Not a valid name, so no expression can reach it.

_FILTERS = (
    "map", "select", "reject", "selectattr", "rejectattr", "list", "sort", "unique", "first",
    "sum", "min", "max", "abs", "int", "float", "lower", "upper", "capitalize", "reverse",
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


@pass_context
def _join(context: Context, items: Iterable[Any], separator: str = "") -> str:
    texts = [item if isinstance(item, str) else context[PRINTER](item) for item in items]
    bounded(range(sum(map(len, texts)) + len(texts) * len(separator)))
    return separator.join(texts)


class _JoinInsteadOfConcat(NodeTransformer):
    """Jinja's `~` would print 1.5 in a French game, `None` for an empty cell, and has no bound."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Filter:
        items = nodes.List([self.visit(item) for item in node.nodes], lineno=1)
        return nodes.Filter(items, "join", [], [], None, None, lineno=1)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%", "+"))

    def __init__(self, filters: dict[str, Callable[..., Any]]) -> None:
        # The optimiser would fold 9 ** 9 ** 9 while compiling, before any limit applies.
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals.clear()
        self.filters = {name: self.filters[name] for name in _FILTERS} | filters
        # Jinja's own fails on what `select` or `map` gives, until `| list` is put in between.
        self.filters["last"] = lambda items: self.getitem(list(items), -1)
        self.filters |= {"join": _join, "string": pass_context(lambda context, item: _join(context, [item]))}
        self.compiled = lru_cache(maxsize=8192)(self._compiled)

    def _compiled(self, source: str) -> tuple[Callable[..., Any], tuple[str, ...]]:
        """The expression as a function of `PRINTER` and of the names that it uses, and these names."""
        parser = Parser(self, source, state="variable")
        tree = nodes.Assign(nodes.Name("result", "store"), parser.parse_expression(), lineno=1)
        if not parser.stream.eos:
            parser.fail(f"unexpected `{parser.stream.current.value}`")
        names = tuple(dict.fromkeys(node.name for node in tree.find_all(nodes.Name) if node.ctx == "load"))
        template = nodes.Template([_JoinInsteadOfConcat().visit(tree)], lineno=1).set_environment(self)
        return TemplateExpression(self.from_string(cast(nodes.Template, template)), undefined_to_none=False), names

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
