"""Writes a stored number as its cell shows it, with the game's decimal mark and no mark between thousands."""

from __future__ import annotations

import operator
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from generator.languages import rounded

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general'
    r"|(?:[#?0]++(?:\\? |\" \"))?[#?0]++/(?:[1-9]\d*+|[#?0]++)"
    r"|(?:[#?0][#?0,]*+(?:\.[#?0]*+)?|\.[#?0]++)(?:e[-+][#0]++|,*+)"
    r"|.",
    re.IGNORECASE,
)
_FIGURES = re.compile(r"general|@|\.?[#?0].*", re.IGNORECASE)
_COLOUR = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<=": operator.le,
    ">=": operator.ge,
    "<>": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_SHOWN = re.compile(r"(\D*?)([.,]?\d(?:[\d.,'’\s]*\d)?)(\D*)")
_MINUS = re.compile("[-−–(]")
_MOST_DIGITS = 30
_GENERAL_DIGITS = 10


def general(number: float, decimal: str) -> str:
    """A number that has no format: a cell shows ten of its digits, so that 10/3 is 3.333333333."""
    exact = Decimal(f"{number + 0.0:.15g}")
    places = _GENERAL_DIGITS - 1 - max(exact.adjusted(), 0)
    if exact.adjusted() < -4:  # The cell would show an exponent, and so keep its digits.
        places = 5 - exact.adjusted()
    if exact != exact.to_integral():
        exact = round(exact, max(places, 0))
    return format(exact.normalize(), "f").replace(".", decimal)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    """The tokens of each part of an Excel format: for positive numbers, negative ones, zero and text."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


@lru_cache(maxsize=256)
def moment_kind(code: str) -> Literal["date", "time"] | None:
    """Whether an Excel format shows its number as a date or as a time."""
    tokens = {token.lower() for token in _sections(code)[0]}
    if tokens & {"y", "d"}:
        return "date"
    if tokens & {"h", "s", "[h]", "[hh]", "[m]", "[mm]", "[s]", "[ss]"}:
        return "time"
    return "date" if "m" in tokens else None


def formatted_text(text: str, code: str) -> str:
    """A text in an Excel format, which may add words to it, or hide it as `;;;` does."""
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    return "".join(text if token.lower() in ("@", "general") else _literal(token) for token in sections[-1])


def formatted(number: float, code: str, decimal: str) -> str | None:
    """A number in an Excel format, or None if the format is not understood."""
    tokens, is_for_negatives = _section_for(number, _sections(code or "General"))
    size = abs(number) * (100 if "%" in tokens else 1)
    figures = [token for token in tokens if _FIGURES.fullmatch(token)]
    if len(figures) > 1 or any(map(_is_unknown, tokens)):
        return None
    figure = _figure(size, figures[0], decimal) if figures else ""
    text = "".join(figure if token in figures else _literal(token) for token in tokens).strip()
    if number >= 0 or not figures:
        return text
    if not re.search("[1-9]", figure):
        return re.sub("[-−–]", "", text, count=1) if is_for_negatives else text
    # In the part for negative numbers, a colour may be the only sign.
    return text if is_for_negatives and _MINUS.search(text) else "-" + text


def _section_for(number: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The part of a format that applies to a number, and whether it may write a minus sign itself."""
    sections = [section for section in sections[:3] if "@" not in section] or sections[:1]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS[condition[1]](number, float(condition[2])):
                return section, True
        return ["General"], False
    if number < 0 and len(sections) > 1:
        return sections[1], True
    if number == 0 and len(sections) > 2:
        return sections[2], False
    return sections[0], False


def _is_unknown(token: str) -> bool:
    is_known = token.startswith("[$") or _COLOUR.fullmatch(token) or _CONDITION.fullmatch(token)
    return token.startswith("[") and not is_known


def _literal(token: str) -> str:
    """What a token that is no figure prints."""
    if token.startswith('"'):
        return token[1:-1]
    if token.startswith("\\"):
        return token[1:]
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token


def _figure(size: float, pattern: str, decimal: str) -> str:
    if pattern.lower() in ("general", "@"):
        return general(size, decimal)
    if "/" in pattern:
        return _fraction(size, pattern)
    if "e" in pattern.lower():
        return _scientific(size, pattern, decimal)
    thousands = len(pattern) - len(pattern.rstrip(","))
    return _padded(size / 1000 ** min(thousands, _MOST_DIGITS), pattern.rstrip(","), decimal)


def _padded(size: float, pattern: str, decimal: str) -> str:
    before, _, after = pattern.partition(".")
    if not size and "?" in pattern and "0" not in pattern:  # Accounting formats leave room beside their dash.
        return ""
    whole, _, fraction = format(rounded(size, min(len(after), _MOST_DIGITS)), "f").partition(".")
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (decimal + fraction if fraction else "")


def _fraction(size: float, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    if below[0] in "#?0":
        nearest = Fraction(size).limit_denominator(10 ** min(len(below), _MOST_DIGITS) - 1)
        denominator = nearest.denominator
    else:
        denominator = int(below[:_MOST_DIGITS])
    numerator = int(rounded(size * denominator, 0))
    if " " not in above:
        return f"{numerator}/{denominator}"
    whole, rest = divmod(numerator, denominator)
    if not rest:
        return str(whole)
    return f"{whole} {rest}/{denominator}" if whole else f"{rest}/{denominator}"


def _scientific(size: float, pattern: str, decimal: str) -> str:
    mantissa, _, power = pattern.upper().partition("E")
    before, _, after = mantissa.partition(".")
    step = max(len(before), 1)  # `##0.0E+0` takes powers of a thousand.
    exponent = Decimal(repr(size)).adjusted() // step * step if size else 0
    if rounded(float(Decimal(size).scaleb(-exponent)), min(len(after), _MOST_DIGITS)) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else power[0].strip("-")
    digits = _padded(float(Decimal(size).scaleb(-exponent)), mantissa, decimal)
    return f"{digits}E{sign}{abs(exponent):0{power.count('0')}}"


def as_shown(number: float, shown: str, decimal: str) -> str:
    """A number from the text that an ODS file stores beside it, in the ways of the country where it was saved."""
    if shown.startswith("#") and not shown.strip("#"):  # The column was too narrow.
        return general(number, decimal)
    if re.search(r"\dE[-+]?\d", shown, re.IGNORECASE):
        return re.sub(r"(?<=\d)[.,](?=\d)", decimal, shown)
    match = _SHOWN.fullmatch(shown)
    if not match:
        return shown
    before, figure, after = match.groups()
    sizes = [abs(number) * 100, abs(number)] if "%" in shown else [abs(number), abs(number) / 1000]
    digits = re.sub(r"\D", "", figure)
    last = re.search(r"[.,](\d+)$", figure)
    for size in sizes:
        for places in (len(last[1]) if last else 0, 0):  # Is the mark of `1,234` a decimal one? The value tells.
            if abs(Decimal(digits).scaleb(-places) - Decimal(size)) <= 0.501 * 0.1**places + size * 1e-14:
                return _signed(number, before, _with_places(digits, places, decimal), after)
    return shown


def _with_places(digits: str, places: int, decimal: str) -> str:
    if not places:
        return digits
    whole = digits[:-places] or "0"
    if len(digits) > _GENERAL_DIGITS and len(digits.lstrip("0")) >= 14:  # All that is stored: it has no format.
        return general(float(f"{whole}.{digits[-places:]}"), decimal)
    return whole + decimal + digits[-places:]


def _signed(number: float, before: str, figure: str, after: str) -> str:
    if number < 0 and not re.search("[1-9]", figure):
        return re.sub("[-−–]", "", before) + figure + after
    if number < 0 and not _MINUS.search(before + after):  # A colour was its only sign.
        return "-" + before + figure + after
    return before + figure + after
