"""Jinja's sandbox, with bounds on a template's time and memory and on the size of what it makes."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextlib import contextmanager
from functools import wraps
from types import FunctionType
from typing import Any

from jinja2 import nodes
from jinja2.filters import do_round
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from generator.system import limits
from generator.system.budget import Budget, Overrun

# Filters and methods whose result is as long as a number asks, or as one argument times another.
_PADDING = {"center", "ljust", "rjust", "zfill", "batch", "slice", "to_bytes"}
_REPEATING = {"join", "replace", "translate", "expandtabs", "indent", "wordwrap", "tojson", "urlize"}
# Filters that never spell a list out, and that drawings use by the thousand.
_LIGHT = {"length", "count", "first", "last", "min", "max", "abs", "int", "float", "round", "default"}
_JINJAS_OWN = {"_loop_vars", "_block_vars"}  # Passed with every call.
_GROUPS = (list, tuple, dict)
_SLOT = 8  # What an item of a list weighs, in characters.


def _check_size(size: float) -> None:
    if size > limits.MAX_OUTPUT:
        raise Overrun(f"makes over {limits.MAX_OUTPUT:,} characters")


def _size(value: Any) -> int:
    """Estimate the length of a value once printed: a list may hold the same long text many times."""
    total, waiting = 0, [value]
    while waiting:
        if isinstance(item := waiting.pop(), _GROUPS):
            total += _SLOT * len(item)
            waiting += [*item, *item.values()] if isinstance(item, dict) else item
        elif isinstance(item, str | bytes):
            total += len(item)
        _check_size(total)
    return total


def _magnitude(value: Any) -> int:
    return abs(value) if isinstance(value, int) else _size(value)


def _check_call(name: str, subject: Any, arguments: list[Any]) -> None:
    """Refuse what would fill the memory in a single step, before the budget could be looked at."""
    if name in _PADDING:
        _check_size(_SLOT * max((abs(number) for number in arguments if isinstance(number, int)), default=0))
    elif name == "replace" and isinstance(subject, str) and len(arguments) > 1 and isinstance(arguments[0], str):
        _check_size(subject.count(arguments[0]) * _size(arguments[1]))
    elif name in _REPEATING:
        times = len(subject) if isinstance(subject, Sized) and name == "join" else _size(subject)
        _check_size(
            times * max(map(_magnitude, arguments), default=0) // (100 if name in ("wordwrap", "urlize") else 1)
        )
    elif name in ("format", "format_map") and isinstance(subject, str):
        fields = re.findall(r"%[^%a-zA-Z]*|:[^{}]*[{}]", re.sub(r"%\([^()]*\)", "%", subject))
        widths = [int(digits[:12]) for field in fields for digits in re.findall(r"[1-9]\d*", field)]
        if any(field.endswith("{") or "*" in field for field in fields):  # The width is one of the arguments.
            given = [item for group in arguments for item in (group if isinstance(group, tuple) else [group])]
            widths += [abs(number) for number in given if isinstance(number, int)]
        _check_size(max(widths, default=0) * len(fields))


def _round(value: float, precision: int = 0, method: Any = "common") -> float:
    if abs(precision) > limits.MAX_TEMPLATE_DIGITS:
        raise _too_many_digits()
    return round(value, precision) if method == "common" else do_round(value, precision, method)


def _too_many_digits() -> Overrun:
    return Overrun(f"makes a number of over {limits.MAX_TEMPLATE_DIGITS:,} digits")


class _AddChecks(NodeTransformer):
    """Jinja offers no hook on a loop or on `~`, so they go through filters, under names that no template can write."""

    def _through(self, name: str, node: nodes.Node) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = self._through("each turn", node.iter)
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        node.nodes = [self._through("each part", self.visit(part)) for part in node.nodes]
        return node


class TemplateSandbox(SandboxedEnvironment):
    """A Jinja environment that raises Overrun when a template takes too long, or is about to make too much."""

    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, **options: Any) -> None:
        super().__init__(finalize=self._printed, **options)
        self._budget = Budget(limits.MAX_SECONDS)
        self._depth = 0
        self.filters |= {name: self._guarded(name, self.filters[name]) for name in self.filters.keys() - _LIGHT}
        self.filters |= {"round": _round, "each turn": self._turns, "each part": self._printed}

    @contextmanager
    def rendering(self) -> Iterator[None]:
        """A template shares its budget with the drawings that it asks for."""
        if not self._depth:
            self._budget = Budget(limits.MAX_SECONDS)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def _generate(self, source: nodes.Template, *arguments: Any, **options: Any) -> str:
        return super()._generate(_AddChecks().visit(source).set_environment(self), *arguments, **options)

    def concat(self, chunks: Iterable[str]) -> str:
        kept, size = [], 0
        for chunk in chunks:
            kept.append(chunk)
            if (size := size + len(chunk)) > limits.MAX_OUTPUT:
                _check_size(size)
        return "".join(kept)

    def _printed(self, value: Any) -> Any:
        if type(value) is not float:
            self._budget.check()
            _check_size(len(value) if isinstance(value, str) else _size(value))
        return value

    def _turns(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._budget.check()
            yield item

    def _guarded(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        first = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def guarded(*arguments: Any, **options: Any) -> Any:
            self._budget.check()
            subject, *rest = arguments[first:]
            if isinstance(subject, Iterator) and not isinstance(subject, LoopContext):
                subject = list(self._turns(subject))
            _size(subject)
            _check_call(name, subject, [*rest, *options.values()])
            return function(*arguments[:first], subject, *rest, **options)

        return guarded

    def get_template(self, *arguments: Any, **options: Any) -> Any:
        self._budget.check()  # Templates that each include the next one twice need no loop.
        return super().get_template(*arguments, **options)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """No path is given to a template. Should one ever be, it must not read or write."""
        return not isinstance(obj, os.PathLike) and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        self._budget.check()
        if type(function) is FunctionType and not function.__dict__ and options.keys() <= _JINJAS_OWN:
            return function(*arguments)  # `sin` or `cos`, for which Jinja's own way is slow.
        method = getattr(function, "__wrapped__", function)  # The sandbox wraps `format`.
        if isinstance(subject := getattr(method, "__self__", None), str | bytes | int):
            given = [value for key, value in options.items() if key not in _JINJAS_OWN]
            if method.__name__ == "join" and arguments:
                items = arguments[0] if isinstance(arguments[0], Sized) else list(self._turns(arguments[0]))
                arguments = (items, *arguments[1:])
                _size(items)
                _check_call("join", items, [subject])
            else:
                _size([*arguments, *given])
                _check_call(method.__name__, subject, [*arguments, *given])
        elif isinstance(subject, list) and method.__name__ == "extend":
            _check_size(_SLOT * len(subject))
        return super().call(context, function, *arguments, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is not float and type(right) is not float:  # Drawings do little else than add floats.
            _check_operation(operator, left, right)
        elif isinstance(left, str) and operator == "%":
            _check_call("format", left, [right])
        return self.binop_table[operator](left, right)


def _length(value: Any) -> int:
    return len(value) * (_SLOT if isinstance(value, _GROUPS) else 1) if isinstance(value, (str, bytes, *_GROUPS)) else 0


def _check_operation(operator: str, left: Any, right: Any) -> None:
    if isinstance(left, int) and isinstance(right, int):
        bits = (left.bit_length() - 1) * right if operator == "**" else left.bit_length() + right.bit_length()
        if bits > 3.33 * limits.MAX_TEMPLATE_DIGITS:
            raise _too_many_digits()
    elif operator == "*":
        items, times = (right, left) if isinstance(left, int) else (left, right)
        _check_size(_length(items) * times if isinstance(times, int) else 0)
    elif operator == "%":
        _size(right)
        _check_call("format", left, [tuple(right.values()) if isinstance(right, Mapping) else right])
    else:
        _check_size(_length(left) + _length(right))
