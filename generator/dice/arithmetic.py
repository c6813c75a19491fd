"""The sums that rulebooks print: `2D6 + 1`, `(D8 x 2) + 8`, `PN + 1`."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from generator.dice.throw import THROW, Throw
from generator.system.limits import MAX_DICE, MAX_SUM_LENGTH

_TOKEN = re.compile(
    rf"\s*(?:{THROW}|(?P<number>[0-9]+)|(?P<times>[×*]|[xX](?![^\W\d])|[xX](?=[dD]\d))"
    r"|(?P<minus>[-−–])|(?P<sign>[+()])|(?P<name>[^\W\d]\w*))"
)
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


@dataclass(frozen=True)
class Sum:
    tree: ast.expr
    dice: tuple[Throw, ...]
    names: tuple[str, ...]

    @property
    def meaning(self) -> Hashable:
        """Equal for two spellings of the same sum, such as `D6+1` and `(1d6 + 1)`."""
        return ast.dump(self.tree), self.dice, self.names

    @property
    def alone(self) -> Throw | None:
        """The throw, if the sum is nothing else."""
        return self.dice[0] if self.dice and isinstance(self.tree, ast.Name) else None

    def evaluate(self, throw: Callable[[Throw], Any], variables: Mapping[str, float] | None = None) -> Any:
        """`throw` says what stands for the dice: a number, or a whole distribution."""

        def value(node: ast.expr) -> Any:
            match node:
                case ast.Constant(value=number):
                    return number
                case ast.Name(id=token) if token[0] == "d":
                    return throw(self.dice[int(token[1:])])
                case ast.Name(id=token):
                    name = self.names[int(token[1:])]
                    if variables and name in variables:
                        return variables[name]
                    raise ValueError(f"this needs a value for `{name}`", f"give it one: `(…)({name}=2)`")
                case ast.UnaryOp(op=op, operand=operand):
                    return _OPERATORS[type(op)](value(operand))
                case ast.BinOp(left=left, op=op, right=right):
                    return _OPERATORS[type(op)](value(left), value(right))
            raise AssertionError(node)

        return value(self.tree)


def parse_sum(text: str) -> Sum:
    """Raises ValueError(message, hint)."""
    unreadable = ValueError(f"`{text}` is not a sum", "use numbers, dice, `+`, `-`, `x` and brackets: (D8 x 2) + 1")
    dice: list[Throw] = []
    names: list[str] = []
    tokens, position, text = [], 0, text.strip()
    while position < len(text):
        if len(text) > MAX_SUM_LENGTH or not (match := _TOKEN.match(text, position)):
            raise unreadable
        position = match.end()
        if match["faces"]:
            tokens.append(f"d{len(dice)}")
            dice.append(Throw.of(match))
        elif match["name"]:
            tokens.append(f"v{len(names)}")
            names.append(match["name"])
        else:
            tokens.append(str(int(match["number"])) if match["number"] else match["sign"] or "-*"[bool(match["times"])])
    if sum(throw.count for throw in dice) > MAX_DICE:
        raise ValueError(f"`{text}` cannot be rolled", f"roll {MAX_DICE} dice at most")
    if re.search(r"[\d)] \(", source := " ".join(tokens)):
        raise unreadable
    try:
        tree = ast.parse(source, mode="eval").body
    except SyntaxError:
        raise unreadable from None
    allowed = (ast.Constant, ast.Name, ast.UnaryOp, ast.BinOp, ast.Load, *_OPERATORS)
    if not all(isinstance(node, allowed) for node in ast.walk(tree)):
        raise unreadable
    return Sum(tree, tuple(dice), tuple(names))


def is_dice(text: str) -> bool:
    """Whether `text` is meant as a sum of dice and numbers, even one that cannot be rolled."""
    tokens = list(_TOKEN.finditer(text))
    whole = sum(len(token[0]) for token in tokens) == len(text.rstrip())
    return whole and any(token["faces"] for token in tokens) and not any(token["name"] for token in tokens)
