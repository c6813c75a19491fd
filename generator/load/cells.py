"""Types the text of a cell as its column says. Parsers raise ValueError(message, hint)."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from generator.diagnostics import Fault, Text, suggest
from generator.dice.arithmetic import Sum, parse_sum
from generator.dice.odds import mean_of
from generator.expressions.bands import parse_band
from generator.expressions.values import Constant, Dice, Duration, Formula, Symbol, Written
from generator.model.portrait import parse_portrait
from generator.model.schema import Reader, as_text
from generator.model.table import Cell, Column
from generator.model.theme import ROLES
from generator.model.tree import Seq, Tree

_WHOLE = r"[-+−–]?[0-9]{1,15}"
_SCIENTIFIC = re.compile(r"[-+−–]?[0-9]{1,3}(?:[.,][0-9]{1,15})?[Ee][-+][0-9]{1,2}")
_FLAT = re.compile(rf"(?<=[\d)!%FfHhKkLl])\s*\(\s*({_WHOLE})\s*\)")
_COMMA = r"(?:(?<!\d),|,(?!\d))(?![^()]*\))"  # Not the decimal one of « 1,5 m », nor one inside brackets.
_SECONDS = {
    1: "s sec seconde secondes second seconds",
    60: "min mn minute minutes",
    3600: "h heure heures hour hours",
    86400: "j d jour jours day days",
    604800: "semaine semaines week weeks",
}
_UNITS = {unit: seconds for seconds, units in _SECONDS.items() for unit in units.split()}


def _signed(text: str) -> str:
    return re.sub("[−–]", "-", text)


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _ungrouped(text: str) -> str:
    return re.sub(r"(?<=\d)\s(?=\d{3}\b)", "", text)


def parse_integer(text: str) -> int:
    if _SCIENTIFIC.fullmatch(text) and (number := parse_number(text)).is_integer() and abs(number) < 10**15:
        return int(number)
    if not re.fullmatch(_WHOLE, digits := _ungrouped(text)):
        raise ValueError(f"`{text}` is not a whole number", "write digits, or list it in the column's `symbols`")
    return int(_signed(digits))


def parse_number(text: str) -> float:
    digits = _ungrouped(text)
    if not re.fullmatch(rf"{_WHOLE}([.,][0-9]+)?|[.,][0-9]+", digits) and not _SCIENTIFIC.fullmatch(digits):
        raise ValueError(f"`{text}` is not a number", "write digits, or list it in the column's `symbols`")
    return float(_signed(digits).replace(",", "."))


def parse_threshold(text: str) -> Written:
    if not (match := re.fullmatch(r"([0-9]{1,9}) ?\+", _spaced(text))):
        raise ValueError(f"`{text}` is not a threshold", "write a number and a plus sign, as in `5+`")
    return Written(int(match[1]), f"{match[1]}+")


def parse_duration(text: str) -> Duration:
    match = re.fullmatch(r"([0-9]{1,9}(?:[.,][0-9]+)?) ?([^\W\d]+)(?: ?([0-9]{1,2})(?: ?(min|s))?)?", _spaced(text))
    unit = _UNITS.get(match[2].lower()) if match else None
    if not match or not unit or (match[3] and unit not in (60, 3600)):
        raise ValueError(f"`{text}` is not a duration", "write `5 s`, `30 min`, `2 h 30` or `10 days`")
    rest = int(match[3] or 0) * (_UNITS[match[4]] if match[4] else unit // 60)
    return Duration(round(parse_number(match[1]) * unit) + rest, str(text))


def _sum(text: str, column: Column) -> Sum:
    parsed = parse_sum(text)
    for name in parsed.names:
        if name not in column.spec.variables:
            hint = suggest(name, column.spec.variables, "list it in the column's `variables` or `symbols`")
            raise ValueError(f"unknown name `{name}` in `{text}`", hint)
    for throw in parsed.dice:
        mean_of(throw)  # Dice that are too many to count have no flat value and no rank: refuse them here.
    return parsed


def parse_formula(text: str, column: Column) -> Formula | Constant:
    formula = Formula(str(text), _sum(text, column))
    if formula.sum.dice:
        raise ValueError(f"`{text}` holds dice", "give the column `type: dice`")
    return formula if formula.sum.names else Constant(formula(), str(text))


def parse_dice(text: str, column: Column) -> Dice:
    if len(_FLAT.findall(text)) > 1:
        return _parse_terms(text, column)
    if typed := _FLAT.search(text):
        head, flat, tail = text[: typed.start()], parse_integer(typed[1]), text[typed.end() :]
        _sum(head + tail, column)
        if _sum(head, column).names:
            raise ValueError(f"the flat value in `{text}` follows a variable", "put it just after the dice")
        return Dice(head, _sum(head, column), column.spec.flat, flat, tail)
    whole = _sum(text, column)
    # A flat value goes after the longest start of the cell that needs no variable.
    for end in [len(text), *reversed([match.end() for match in re.finditer(r"[\w!%]+?(?=[xX]|[^\w!%]|$)|\)", text)])]:
        try:
            if not (start := parse_sum(text[:end])).names:
                return Dice(text[:end], start, column.spec.flat, None, text[end:])
        except ValueError:
            continue
    return Dice(str(text), whole, None)


def _parse_terms(text: str, column: Column) -> Dice:
    """Each flat value stands for what was added since the one before. The head runs until a variable comes."""
    _sum(_FLAT.sub("", text), column)
    parts, start, flattened, end, total = list[Dice](), 0, "", 0, 0
    for typed in _FLAT.finditer(text):
        glue, term = _last_term(text[start : typed.start()], first=not parts)
        parts.append(Dice(term, _sum(term, column), column.spec.flat, parse_integer(typed[1])))
        start, flattened = typed.end(), f"{flattened}{glue}({parts[-1].flat})"
        closed = re.split(r"[^\s)]", text[start:], maxsplit=1)[0].rstrip()
        with suppress(ValueError):  # It has a variable, or a bracket that is still open.
            total, end = parse_sum(flattened + closed).evaluate(mean_of), start + len(closed)
    if not end:
        raise ValueError(f"`{text}` does not start with dice and their flat value", "put the dice before any variable")
    head = _FLAT.sub("", text[:end])
    return Dice(head, _sum(head, column), column.spec.flat, total, _FLAT.sub("", text[end:]), tuple(parts), str(text))


def _last_term(text: str, first: bool) -> tuple[str, str]:
    """The longest end of it that holds dice and no variable, and what comes before."""
    for start in [0] * first + [sign.end() for sign in re.finditer(r"[-+−–(]\s*", text)]:
        with suppress(ValueError):
            if (term := parse_sum(text[start:])).dice and not term.names:
                return text[:start], text[start:]
    raise ValueError(f"the flat value after `{text.strip()}` has no dice of its own", "write `D6 (3) + D4 (2)`")


def parse_colour(text: Text) -> str:
    """A colour role, or a colour as `#rrggbb`."""
    typed = text.lower()
    if typed in ROLES or re.fullmatch("#[0-9a-f]{6}", typed):
        return typed
    if re.fullmatch("#[0-9a-f]{3}", typed):
        return "#" + "".join(digit + digit for digit in typed[1:])
    hint = suggest(typed, ROLES, f"write it as `#8c2f1b`, or name a colour role: {', '.join(ROLES)}")
    if re.fullmatch("[0-9a-f]{6}", typed):
        hint = f"write `#{typed}`"
    raise ValueError(f"`{text}` is not a colour", hint)


def _parse_portrait(text: Text) -> Text:
    parse_portrait(text)
    return text


_PARSERS: dict[str, Callable[[Text], Any]] = {
    "integer": parse_integer,
    "number": parse_number,
    "threshold": parse_threshold,
    "range": parse_band,
    "interval": parse_band,
    "duration": parse_duration,
    "colour": parse_colour,
    "portrait": _parse_portrait,
}


def read_cell(data: Tree, column: Column, reader: Reader) -> Cell:
    if column.type == "list":
        return _read_list(data, column, reader)
    text = as_text(data).trimmed()
    if not text:
        return Cell(text, None)
    if text in column.spec.symbols:
        return Cell(text, Symbol(column.spec.symbols[text], str(text)))
    if column.type in ("text", "prose"):
        return Cell(text, reader.text_cell(text) if column.type == "text" else reader.cell(text))
    unit = column.spec.unit if column.type in ("integer", "number", "range", "interval") else None
    if unit and text.endswith(unit) and text != unit:
        text = text.cut(0, len(text) - len(unit)).trimmed()  # It is printed after every number anyway.
    if column.type == "integer" and (whole := re.fullmatch(rf"({_WHOLE})[.,]00?", text)):
        text = text.cut(0, whole.end(1))  # Spreadsheets save 3 as 3.0; `3,000` stays an error, being ambiguous.
    try:
        if column.type in ("dice", "formula"):
            return Cell(text, (parse_dice if column.type == "dice" else parse_formula)(text, column))
        return Cell(text, _PARSERS[column.type](text) if column.type in _PARSERS else text)
    except ValueError as problem:
        hint = suggest(text, column.spec.symbols, problem.args[-1])
        if column.type in ("integer", "number"):
            hint = _format_hint(text) or hint
        if "{{" in text:
            hint = "only text cites values; to compute a whole column, give it a `value`"
        raise Fault("cell-type", text.span, f"{problem.args[0]} (column `{column.id}`)", hint) from None


def _format_hint(text: str) -> str:
    """For a number as a spreadsheet dresses it."""
    if re.fullmatch(r"[-+−]?[1-9][0-9]{0,2}([.,'’])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?", text):
        return "a mark between thousands may be a decimal one: write the number without it"
    if sign := re.fullmatch(r"[-+−]?(?:([€$£¥])\s?[\d.,\s]+|[\d.,\s]+([%€$£¥]))", text):
        return f'write the number alone, and give the column `unit: "{sign[1] or sign[2]}"`; or make it `type: text`'
    return ""


def _read_list(data: Tree, column: Column, reader: Reader) -> Cell:
    if isinstance(data, Seq):
        texts = [as_text(item).trimmed() for item in data]
    else:
        whole = as_text(data).trimmed()
        separator = "\n" if "\n" in whole else ";" if ";" in whole else "," if column.spec.table else _COMMA
        texts = [piece.trimmed() for piece in whole.pieces(separator)]
    items = tuple(text if column.spec.table else reader.line(text) for text in texts if text)
    return Cell(texts[0] if texts else column.id.cut(0, 0), items)
