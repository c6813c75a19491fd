"""A language: the words that Boxwright prints in it, and how it writes numbers, lists and quotes."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from pathlib import Path
from typing import Any

from generator.languages.alphabet import alphabetical
from generator.languages.words import Words

DEFAULT_CODE = "en"
MINUS = "\u2212"

_FOLDER = Path(__file__).parent
_ENGLISH_BANDS = {"to": "to", "or_more": "or more|or higher|and up", "or_less": "or less|or fewer|or lower"}
_SHORT = 6  # A number that is exact with this many decimals prints them all.
_WHOLE_PART = re.compile(r"(?<![0-9])(?<![0-9][.,])(?:[0-9]{1,3}(?:[, ][0-9]{3})+(?![0-9])|[0-9]+)")
_BARRED = str.maketrans("øłđ", "old")


class Exact(float):
    """A number that was typed, or rounded on purpose, and so prints with all its decimals."""


def rounded(number: float, digits: int) -> Decimal:
    """Halves go away from zero, as a reader expects; Python's `round` sends them to the even digit."""
    return Decimal(f"{number:.12f}" if isinstance(number, float) else int(number)).quantize(
        Decimal(1).scaleb(-digits), ROUND_HALF_UP, Context(prec=400)
    )


@dataclass(frozen=True)
class Language:
    """A language, as its folder describes it. The fields are the keys of `conventions.toml`, and default to English."""

    code: str  # The folder's name, and the `lang` of each page, which chooses the hyphenation dictionary.
    decimal: str = "."
    thousands: str = ","
    percent: str = "%"
    quotes: str = "“”"  # What a pair of straight double quotes becomes.
    single_quotes: str = "‘’"
    inward_guillemets: bool = False  # A quotation may also be typed »so«.
    sentence_openers: str = ""  # Marks that come before a sentence's first word.
    space_after_guillemet: str = ""
    space_before: dict[str, str] = field(default_factory=dict)  # The no-break space that each mark takes.
    speech_in_single_quotes: bool = True  # A single quote may open speech that its paragraph does not close.
    title_case: bool = True  # Any word of a title may take a capital.
    hyphenates_phrases: bool = True  # As in "a line-of-sight check".
    capital_nouns: bool = False  # A capital is then no sign of a name, or of a game's term.
    long_words: bool = False  # Cards, cells and titles are then hyphenated too.
    distinct_letters: str = ""  # Two words that differ by one of these are two words, and no misspelling.
    sorts_after: dict[str, str] = field(default_factory=dict)  # Each letter that is filed apart, after another.
    and_before: dict[str, str] = field(default_factory=dict)  # Other words for "and", with what they stand before.
    bands: dict[str, str] = field(default_factory=_ENGLISH_BANDS.copy)  # Patterns for "2 to 5" and "8 or more".
    plurals: dict[str, str] = field(default_factory=dict)  # Patterns for a noun's end, each with its plural.
    singular_below_two: bool = False  # « 0 point », « 1,5 point »
    spelling_checker: str = ""  # What `check --spelling` runs, if anything: `hunspell` or `grammalecte`.
    dictionaries: list[str] = field(default_factory=list)  # Hunspell's names for them.
    joins_words: bool = False  # Any two words may be written as one.
    has_usual_misspellings: bool = False  # codespell lists them.

    @classmethod
    def load(cls, code: str) -> Language:
        """Read the language in the folder of that name. Each of its files is optional."""
        return cls(code, **_read(code, "conventions"))

    @property
    def labels(self) -> dict[str, str]:
        """The short messages, which every template can print."""
        return self.messages("labels")

    @property
    def words(self) -> Words:
        """The lists that the rules on wording read."""
        return _words(self.code)

    @property
    def starter(self) -> Path:
        """The folder of the game that `boxwright new` writes."""
        return _FOLDER / self.code / "starter"

    def messages(self, table: str) -> dict[str, str]:
        """Give a table of `messages.toml`, in which English stands in for what is missing."""
        return {**_read(DEFAULT_CODE, "messages")[table], **_read(self.code, "messages").get(table, {})}

    def number(self, number: float, digits: int | None = None, signed: bool = False) -> str:
        """Print a number: with those digits; else in full if it is a short decimal; else with two decimals."""
        if type(number) is int and 0 <= number < 10_000 and not digits and not signed:
            return str(number)
        number = number if isinstance(number, int | float) else float(number)
        value = rounded(number, 2 if digits is None else digits)
        if digits is None and isinstance(number, float):
            exact = Decimal(repr(number) if isinstance(number, Exact) else f"{number:.14g}")
            _, figures, exponent = exact.as_tuple()
            if isinstance(number, Exact) or (-_SHORT <= int(exponent) < 0 and len(figures) <= 11):
                value = exact
        if digits is None and not value and abs(number) > 1e-9:
            value = rounded(number, 1 - Decimal(number).adjusted())  # A small chance must not print as 0.
        size = value.copy_abs()
        whole, _, fraction = format(size, ",f" if size >= 10_000 else "f").partition(".")
        fraction = fraction.rstrip("0") if digits is None else fraction
        sign = MINUS if value < 0 else "+" if signed else ""
        return sign + whole.replace(",", self.thousands) + (self.decimal + fraction if fraction else "")

    def read_number(self, text: str) -> float | None:
        """The number that a text spells in this language, if it is one beyond doubt."""
        if not (match := _numeral(self.decimal, self.thousands).fullmatch(text)) or not any(match.groups()[1:]):
            return None
        sign, whole, fraction = match.groups("")
        digits = ("-" if sign in ("-", MINUS, "–") else "") + re.sub("[^0-9]", "", whole)
        return Exact(f"{digits}.{fraction}") if fraction else int(digits)

    def series(self, items: Sequence[str]) -> str:
        """Join items as a sentence does: "a, b and c"."""
        if len(items) < 2:
            return "".join(items)
        others = (word for word, start in self.and_before.items() if re.match(start, items[-1]))
        return f"{', '.join(items[:-1])} {next(others, self.labels['and'])} {items[-1]}"

    def plural(self, noun: str) -> str | None:
        """Give the regular plural of a noun, if the language has a rule for it."""
        for ending, replacement in self.plurals.items():
            if re.search(f"(?:{ending})$", noun):
                return re.sub(f"(?:{ending})$", replacement, noun, count=1)
        return None

    def sort_key(self, words: str) -> tuple[str, str]:
        """Give the order of a dictionary, in which numbers go by value: « Level 2 » comes before « Level 10 »."""
        letters = words.lstrip(self.sentence_openers)
        for letter, previous in self.sorts_after.items():
            letters = letters.lower().replace(letter, previous + "~")  # The tilde comes after every letter.
        letters = alphabetical(letters).translate(_BARRED).replace("’", "'")
        return _WHOLE_PART.sub(lambda figure: re.sub("[^0-9]", "", figure[0]).zfill(20), letters), words.casefold()

    def initial(self, word: str) -> str:
        """Give the capital letter under which an index files a word."""
        first = word.lstrip(self.sentence_openers)[:1].lower()
        return (first if first in self.sorts_after else self.sort_key(word)[0][:1]).upper()

    def standard_quotes(self, text: str) -> dict[int, int]:
        """Give the `str.translate` table after which `“` and `«` open the text's quotations. It can be inverted."""
        table: dict[int, int] = {}
        if self.quotes == "„“":
            table |= str.maketrans("„“”", "“”„")
        if self.inward_guillemets and re.match("[^«]*»", text):
            table |= str.maketrans("»«›‹", "«»‹›")
        return table


@cache
def _read(code: str, name: str) -> dict[str, Any]:
    path = _FOLDER / code / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


@cache
def _words(code: str) -> Words:
    return Words.of(_read(code, "words"))


@cache
def _numeral(decimal: str, thousands: str) -> re.Pattern[str]:
    """The other decimal mark is accepted too, except before three digits, where it may part the thousands."""
    grouped = rf"[1-9][0-9]{{0,2}}(?:[\s{thousands}][0-9]{{3}}){{1,4}}"
    mark = rf"(?:[{decimal}]|(?<=\b0)[.,]|[.,](?![0-9]{{3}}\Z))"
    return re.compile(rf"([-+−–]?)({grouped}|[0-9]{{0,15}})(?:{mark}([0-9]{{1,15}}))?")
