"""The values of a layer. Each is text that may cite the row, so it is parsed once its citations are filled in."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Annotated, Any, Generic, TypeVar

from pydantic import PlainValidator

from generator.diagnostics import Fault, Text, suggest
from generator.fonts.font_set import WEIGHTS
from generator.geometry.sizes import POINTS_PER_MM
from generator.model.schema import as_text
from generator.model.theme import ROLES
from generator.model.tree import Seq, Tree
from generator.system.limits import MAX_REPEATS, MAX_SIDE

T = TypeVar("T")

PIXEL = 25.4 / 300  # In millimetres.
NO_COLOUR = "none"

_CITATION = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_MEASURE = re.compile(r'([-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+))(?:/([1-9][0-9]?))?\s*([a-z%"”″°]*)')
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "pt": 1 / POINTS_PER_MM, "px": PIXEL} | dict.fromkeys(
    ("in", "inch", "inches", '"', "”", "″"), 25.4
)
_LARGEST_TYPE = 1000  # In points.


@dataclass(frozen=True, eq=False)
class Value(Generic[T]):
    """A value as it is typed, and the function that reads it."""

    text: Text
    parse: Callable[[Text], T]
    is_picture: bool = False  # Of a `Choice` that cannot name a layout.

    @cached_property
    def pieces(self) -> list[Text]:
        """Its typed text and the expressions that it cites, by turns. The first and the last are typed text."""
        pieces = []
        cursor = 0
        for citation in _CITATION.finditer(self.text):
            pieces += [self.text.cut(cursor, citation.start()), self.text.cut(*citation.span(1)).trimmed()]
            cursor = citation.end()
        return [*pieces, self.text.cut(cursor)]

    @property
    def citations(self) -> list[Text]:
        return self.pieces[1::2]

    @property
    def sole_citation(self) -> Text | None:
        """Its expression, if it is one citation and nothing else."""
        return self.pieces[1] if len(self.pieces) == 3 and not self.pieces[0] and not self.pieces[2] else None

    @cached_property
    def constant(self) -> T:
        """What it means, if it cites nothing."""
        return self.parse(self.text)

    def __str__(self) -> str:
        return self.text.replace("; ", ", ")


def read_by(parse: Callable[[Text], Any], examples: tuple[str, ...] = (), is_list: bool = False) -> ValueReader:
    """Declare a key that `parse` reads. A value that cites nothing is read at once, so that its faults show early."""
    return ValueReader(partial(_value, parse, is_list), examples=examples, is_list=is_list)


@dataclass(frozen=True, slots=True)
class ValueReader(PlainValidator):
    """Reads one key of a layer, and tells an editor what to offer for it."""

    examples: tuple[str, ...] = ()
    is_list: bool = False


def _value(parse: Callable[[Text], T], is_list: bool, tree: Tree) -> Value[T]:
    text = _joined(tree) if is_list and isinstance(tree, Seq) and tree else as_text(tree).trimmed()
    if not text:
        hint = 'give a value, or remove the key; a colour goes in quotes, as "#8c2f1b"'
        raise Fault("missing-value", tree.span, "this value is empty", hint)
    value = Value(text, parse)
    for typed in value.pieces[::2]:
        if "{{" in typed:
            raise Fault("markdown", typed.at(typed.index("{{")), "`{{` is never closed", "close it with `}}`")
    if not value.citations:
        parse(text)
    return value


def _joined(items: Seq) -> Text:
    """Write a list as one text, with semicolons between its items."""
    pieces: list[Text] = []
    for item in map(as_text, items):
        pieces += [item, item.standing_for("; ")]
    return Text.joined(pieces[:-1])


def _refuse(text: Text, what: str, hint: str) -> Fault:
    return Fault("wrong-value", text.span, f"`{text}` is not {what}", hint)


def _measure(text: Text, units: tuple[str, ...], what: str, hint: str) -> tuple[float, str]:
    """Read a number, and the unit after it if there is one."""
    match = _MEASURE.fullmatch(text.lower().replace(",", ".").replace("−", "-"))
    if not match or match[3] not in ("", *units):
        raise _refuse(text, what, hint)
    return float(match[1]) / int(match[2] or 1), match[3]


@dataclass(frozen=True)
class Length:
    """A length as it is typed. With no unit, it is in the layout's."""

    amount: float
    unit: str = ""

    def millimetres(self, usual_unit: str, whole: float = 0) -> float:
        """Convert it. A percentage is a share of `whole`."""
        return self.amount * whole / 100 if self.unit == "%" else self.amount * _MILLIMETRES[self.unit or usual_unit]


def _offset(text: Text) -> Length:
    length = Length(*_measure(text, (*_MILLIMETRES, "%"), "a length", "write a number, such as 5, 2.5mm or 0.125in"))
    if abs(length.millimetres("px", MAX_SIDE)) > 2 * MAX_SIDE:
        raise _refuse(text, "a length on a face", f"a face is at most {MAX_SIDE} mm across")
    return length


def _distance(text: Text) -> Length:
    if (length := _offset(text)).amount < 0:
        raise _refuse(text, "allowed here", "write a length of 0 or more")
    return length


def _extent(text: Text) -> Length:
    if (length := _offset(text)).amount <= 0:
        raise _refuse(text, "a width or a height", "write a length over 0")
    return length


def _items(text: Text) -> list[Text]:
    """Split a list, which a cell may give as `5, 5, 20, 10` or `5 5 20 10`."""
    if text.startswith("[") and text.endswith("]"):
        text = text.cut(1, len(text) - 1).trimmed()
    has_decimal_comma = re.fullmatch(r"[0-9]+,[0-9]+\s*[a-z]*", text)
    separator = ";" if ";" in text or has_decimal_comma else "," if "," in text else r"\s+(?=[-+.0-9])"
    return [item.trimmed() for item in text.pieces(separator)]


def _box(text: Text) -> tuple[Length, ...]:
    """Read four lengths, or none for `bleed`."""
    if text.lower() == "bleed":
        return ()
    if len(items := _items(text)) != 4:
        hint = "write [left, top, width, height], with a point in decimals; or `bleed` for the whole face"
        raise _refuse(text.standing_for(text.replace(";", ",")), "a box", hint)
    return _offset(items[0]), _offset(items[1]), _extent(items[2]), _extent(items[3])


def _padding(text: Text) -> tuple[Length, ...]:
    """Read the lengths at the top, right, bottom and left."""
    sides = tuple(map(_distance, _items(text)))
    if len(sides) not in (1, 2, 4):
        raise _refuse(text, "a padding", "write one length, [above and below, sides], or [top, right, bottom, left]")
    return sides * (4 // len(sides))


def _type_size(text: Text) -> float:
    """Read a size, in points."""
    hint = "write it in points, such as 9.5, or with a unit, such as 4mm"
    amount, unit = _measure(text, tuple(_MILLIMETRES), "a size", hint)
    points = Length(amount, unit).millimetres("pt") * POINTS_PER_MM
    if not 1 <= round(points, 6) <= _LARGEST_TYPE:
        raise _refuse(text, "a size", f"a size is 1 to {_LARGEST_TYPE} points")
    return round(points, 4)


def _line_height(text: Text) -> float:
    hint = "write it as a multiple of the size, from 0.5 to 4, such as 1.2 or 120%"
    amount, unit = _measure(text, ("%", "em"), "a line height", hint)
    multiple = amount / 100 if unit == "%" else amount
    if not 0.5 <= multiple <= 4:
        raise _refuse(text, "a line height", hint)
    return multiple


def _tracking(text: Text) -> float:
    hint = "write it as a share of the size, from -0.1 to 1, such as 0.05 or 5%"
    amount, unit = _measure(text, ("%", "em"), "a letter spacing", hint)
    share = amount / 100 if unit == "%" else amount
    if not -0.1 <= share <= 1:
        raise _refuse(text, "a letter spacing", hint)
    return share


def _angle(text: Text) -> float:
    return _measure(text, ("deg", "degrees", "°"), "an angle", "write degrees, clockwise, such as 90 or -15")[0] % 360


def _count(text: Text) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,9}(\.0+)?", text):
        raise _refuse(text, "a count", f"it must be a whole number from 0 to {MAX_REPEATS}")
    if (count := int(float(text))) > MAX_REPEATS:
        raise Fault("limit", text.span, f"a layer cannot be repeated {count} times", f"the most is {MAX_REPEATS}")
    return count


def _colour(text: Text) -> str:
    """Read a role, `#rrggbb` or `none`. The colours that CSS names are taken too."""
    from PIL.ImageColor import colormap, getrgb

    typed = text.lower()
    if typed in ROLES:
        return typed
    if typed in (NO_COLOUR, "transparent"):
        return NO_COLOUR
    if re.fullmatch("#([0-9a-f]{3}){1,2}", typed) or typed in colormap:
        return "#" + bytes(getrgb(typed)).hex()
    hint = suggest(typed, [*ROLES, *colormap], f'write it as "#8c2f1b", or name a role: {", ".join(ROLES)}', 0.75)
    raise _refuse(text, "a colour", f'write "#{typed}"' if re.fullmatch("[0-9a-f]{6}", typed) else hint)


@dataclass(frozen=True)
class Stroke:
    """A line round letters or round a panel."""

    colour: str | None  # With none, one is chosen that shows.
    width: Length | None


def _stroke(text: Text) -> Stroke:
    """Read a colour, with a width before or after it if wanted."""
    if text.lower() in ("true", "yes", "false", "no"):
        return Stroke(None if _FLAGS[text.lower()] else NO_COLOUR, None)
    words = [word for word in text.pieces(r"[\s;]+(?!(?:mm|cm|in|pt|px)\b)") if word and word != "solid"]
    widths = [word for word in words if re.match(r"[-+.0-9]", word)]
    colours = [word for word in words if word not in widths]
    if len(widths) > 1 or len(colours) > 1:
        raise _refuse(text, "a line", "write a colour and a width, such as `ink 0.3`")
    return Stroke(_colour(colours[0]) if colours else None, _distance(widths[0]) if widths else None)


def _choose(choices: Mapping[str, T], text: Text) -> T:
    word = re.sub(r"[\s_]+", "-", text.lower()).replace("center", "centre")
    if word not in choices:
        raise _refuse(text, "allowed here", suggest(word, choices))
    return choices[word]


def choice_of(choices: Mapping[str, Any]) -> ValueReader:
    """Declare a key that takes one of these words, in any case."""
    return read_by(partial(_choose, choices), tuple(choices))


def _as_typed(text: Text) -> Text:
    return text


def picture_choice(name: Text) -> Value[Text]:
    """Give a picture's path, or a citation of one, as a `Choice` would hold it."""
    return Value(name, _as_typed, is_picture=True)


_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_ACROSS = {"left": "left", "centre": "center", "middle": "center", "right": "right", "justify": "justify"}
_DOWN = {"top": "top", "middle": "middle", "centre": "middle", "bottom": "bottom"}
# Each place is a share of the room that is left, across and down.
_PLACES = {
    "top-left": (0, 0), "top": (0.5, 0), "top-right": (1, 0),
    "left": (0, 0.5), "centre": (0.5, 0.5), "right": (1, 0.5),
    "bottom-left": (0, 1), "bottom": (0.5, 1), "bottom-right": (1, 1),
}  # fmt: skip

Name = Annotated[Value[Text], read_by(_as_typed)]
Choice = Name  # Of a layout, or of a picture in its place.
Colour = Annotated[Value[str], read_by(_colour, tuple(ROLES))]
Box = Annotated[Value[tuple[Length, ...]], read_by(_box, ("bleed",), is_list=True)]
Place = Annotated[Value[tuple[float, float]], choice_of(_PLACES)]
Distance = Annotated[Value[Length], read_by(_distance)]
Extent = Annotated[Value[Length], read_by(_extent)]
Padding = Annotated[Value[tuple[Length, ...]], read_by(_padding, is_list=True)]
Rule = Annotated[Value[Stroke], read_by(_stroke, ("ink", "paper 0.3"), is_list=True)]
TypeSize = Annotated[Value[float], read_by(_type_size)]
LineHeight = Annotated[Value[float], read_by(_line_height)]
Tracking = Annotated[Value[float], read_by(_tracking)]
Angle = Annotated[Value[float], read_by(_angle, ("90", "180", "270"))]
Weight = Annotated[Value[int], choice_of(WEIGHTS)]
Count = Annotated[Value[int], read_by(_count)]
Switch = Annotated[Value[bool], choice_of(_FLAGS)]
Across = Annotated[Value[str], choice_of(_ACROSS)]
Down = Annotated[Value[str], choice_of(_DOWN)]
