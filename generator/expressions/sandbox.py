"""Compiles Jinja expressions so that they reach the game's values and nothing else, at a bounded cost."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Sized
from functools import lru_cache, partial
from typing import Any, cast

from jinja2 import StrictUndefined, TemplateSyntaxError, nodes, pass_context
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from generator.expressions.amounts import Amount, calculate, number_if_any
from generator.expressions.comparing import Operand
from generator.expressions.filters import COMPARISONS, FILTERS, WITNESS, count_selected, indexed, remembering
from generator.expressions.values import SharedList
from generator.system.limits import MAX_DIGITS, MAX_ITEMS

PRINTER = "the printer"  # Not a valid name, so no expression can reach it.
BUDGET = "the budget"

_SELECTIONS = ("select", "reject", "selectattr", "rejectattr")
_FILTERS = (*_SELECTIONS, "map", "list", "unique", "first", "abs", "lower", "upper", "capitalize", "reverse")
_OF_LISTS = (*_SELECTIONS, "map", "list", "sort", "unique", "sum", "min", "max", "reverse", "last")
# Text between quotes of any shape, or a sign that a word processor puts for an operator.
_TYPESET = re.compile(
    r"""['‘’‚](?P<single>.*?)['‘’](?!\w)|["“”„](?P<double>.*?)["“”]|«\s?(?P<french>.*?)\s?»|[−–×÷≤≥≠]""", re.DOTALL
)
_OPERATORS = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}


def straightened(source: str) -> str:
    """An expression with plain quotes and signs where a word processor has put its own: `roll(‘2d6’)`."""
    return _TYPESET.sub(lambda match: repr(match[match.lastgroup]) if match.lastgroup else _OPERATORS[match[0]], source)


class UnknownMember(Exception):
    def __init__(self, name: str, owner: str, known: Iterable[str]) -> None:
        self.name, self.owner, self.known = name, owner, list(known)


def bounded(value: Any) -> Any:
    if isinstance(value, Sized) and _weight(value) > MAX_ITEMS:
        raise ValueError("this makes too long a text or list", f"keep it under {MAX_ITEMS:,} items")
    if isinstance(value, complex) or (isinstance(value, int) and abs(value) > 10**MAX_DIGITS):
        raise ValueError("this makes a number that cannot be printed", f"keep it under {MAX_DIGITS} digits")
    return value


def _weight(value: Any) -> int:
    if isinstance(value, SharedList):
        return value.answer("weight", lambda: _weight(list(value)))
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


@pass_context
def _operand(context: Context, value: Any, number: int) -> Operand:
    context[BUDGET].check()
    return Operand(value, partial(context[WITNESS], number))


def _comparing(test: Any) -> Callable[..., Any]:
    """The tests of `select` and `is` compare as the operators do."""
    return pass_context(lambda context, left, right: test(_operand(context, left, -1), _operand(context, right, -1)))


class _Rewriting(NodeTransformer):
    def __init__(self) -> None:
        self.numbers = itertools.count()

    def visit_Compare(self, node: nodes.Compare) -> nodes.Compare:
        number = nodes.Const(next(self.numbers))
        sides: list[nodes.Compare | nodes.Operand] = [node, *node.ops]
        for side in sides:
            side.expr = nodes.Filter(self.visit(side.expr), "an operand", [number], [], None, None, lineno=1)
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        is_len = isinstance(node.node, nodes.Name) and node.node.name == "len" and len(node.args) == 1
        return (is_len and _counted(node.args[0])) or node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        self.generic_visit(node)
        return (node.name in ("length", "count") and _counted(node.node)) or node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Filter:
        """Jinja's `~` would print 1.5 in a French game, `None` for an empty cell, and has no bound."""
        items = nodes.List([self.visit(item) for item in node.nodes], lineno=1)
        return nodes.Filter(items, "join", [], [], None, None, lineno=1)


def _counted(items: nodes.Node | None) -> nodes.Filter | None:
    """The length of a selection, as one step that need not list it."""
    if isinstance(items, nodes.Filter) and items.name == "list":
        items = items.node
    if not isinstance(items, nodes.Filter) or items.name not in _SELECTIONS or items.kwargs or items.dyn_kwargs:
        return None
    arguments = [nodes.Const(items.name), *items.args]
    return nodes.Filter(items.node, "a count", arguments, [], items.dyn_args, None, lineno=1)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%", "+", "-", "/", "//"))

    def __init__(self, filters: dict[str, Callable[..., Any]]) -> None:
        # The optimiser would fold 9 ** 9 ** 9 while compiling, before any limit applies.
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals.clear()
        self.filters = {name: self.filters[name] for name in _FILTERS} | FILTERS | filters
        # Jinja's own fails on what `select` or `map` gives, until `| list` is put in between.
        self.filters["last"] = lambda items: self.getitem(list(items), -1)
        self.filters |= {"join": _join, "string": pass_context(lambda context, item: _join(context, [item]))}
        self.filters |= {name: indexed(name, self.filters[name]) for name in ("select", "selectattr")}
        self.filters |= {name: remembering(self.filters[name]) for name in _OF_LISTS}
        self.filters |= {"an operand": _operand, "a count": count_selected}
        self.tests |= {name: _comparing(self.tests[name]) for name in COMPARISONS}
        self.compiled = lru_cache(maxsize=8192)(self._compiled)

    def _compiled(self, source: str) -> tuple[Callable[..., Any], tuple[str, ...]]:
        """The expression as a function of the three names above and of the names that it uses, and these names."""
        try:
            tree = self._parsed(source)
        except TemplateSyntaxError:
            tree = self._parsed(straightened(source))
        names = tuple(dict.fromkeys(node.name for node in tree.find_all(nodes.Name) if node.ctx == "load"))
        template = nodes.Template([_Rewriting().visit(tree)], lineno=1).set_environment(self)
        return TemplateExpression(self.from_string(cast(nodes.Template, template)), undefined_to_none=False), names

    def _parsed(self, source: str) -> nodes.Assign:
        parser = Parser(self, source, state="variable")
        tree = nodes.Assign(nodes.Name("result", "store"), parser.parse_expression(), lineno=1)
        if not parser.stream.eos:
            parser.fail(f"unexpected `{parser.stream.current.value}`")
        return tree

    def getattr(self, obj: Any, attribute: str) -> Any:
        return member(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if (
            isinstance(argument, Amount)
            and not hasattr(obj, "member")
            and not (isinstance(obj, dict) and argument in obj)
        ):
            argument = number_if_any(argument)
        if isinstance(argument, str):
            return member(obj, argument)
        try:
            return obj[argument]
        except LookupError:
            raise ValueError(f"there is no item {argument}", "items count from 0") from None

    def call_filter(self, *arguments: Any, **options: Any) -> Any:
        """`map` calls this for each item, and each may be a long list."""
        options["context"][BUDGET].check()
        return super().call_filter(*arguments, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "*":
            for items, times in ((left, number_if_any(right)), (right, number_if_any(left))):
                if isinstance(items, list | tuple) and isinstance(times, int):
                    bounded(range(min(_weight(items) * times, MAX_ITEMS + 1)))
        context[BUDGET].check()
        return bounded(calculate(self.binop_table[operator], left, right))
