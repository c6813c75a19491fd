"""The words that Boxwright prints by itself, and how each language writes numbers and lists."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

NARROW_SPACE = "\u202f"
MINUS = "\u2212"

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
    code: str
    decimal: str
    thousands: str
    percent: str
    labels: dict[str, str]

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
        return f"{', '.join(items[:-1])} {self.labels['and']} {items[-1]}" if len(items) > 1 else "".join(items)


@cache
def _numeral(decimal: str, thousands: str) -> re.Pattern[str]:
    """The other decimal mark is accepted too, except before three digits, where it may part the thousands."""
    grouped = rf"[1-9][0-9]{{0,2}}(?:[\s{thousands}][0-9]{{3}}){{1,4}}"
    mark = rf"(?:[{decimal}]|(?<=\b0)[.,]|[.,](?![0-9]{{3}}\Z))"
    return re.compile(rf"([-+−–]?)({grouped}|[0-9]{{0,15}})(?:{mark}([0-9]{{1,15}}))?")


def sort_key(words: str) -> tuple[str, str]:
    """The order of a dictionary, in which numbers go by value: « Level 2 » comes before « Level 10 »."""
    letters = alphabetical(words).translate(_BARRED).replace("’", "'")
    return _WHOLE_PART.sub(lambda figure: re.sub("[^0-9]", "", figure[0]).zfill(20), letters), words.casefold()


def alphabetical(word: str) -> str:
    """The word without case or accents, which files « État » under E and « Œil » under O."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def stems(words: str) -> str:
    """Plain singular words between spaces, without articles: `in` then finds « les Tours » in `tour_de_jeu`."""
    singulars = (re.sub(r"(?<=\w\w)[sx]$", "", word) for word in re.findall(r"[^\W_]+", alphabetical(words)))
    return " " + "".join(word + " " for word in singulars if word not in _ARTICLES)


_ARTICLES = {"le", "la", "l", "un", "une", "de", "du", "d", "the", "a", "an"}
_LABELS = {
    "and": ("et", "and"),
    "page": ("p.", "p."),
    "pages": ("pages", "pages"),
    "chapter": ("Chapitre", "Chapter"),
    "contents": ("Sommaire", "Contents"),
    "credits": ("Crédits", "Credits"),
    "glossary": ("Glossaire", "Glossary"),
    "index": ("Index", "Index"),
    "notes": ("Notes", "Notes"),
    "example": ("Exemple", "Example"),
    "odds": ("Probabilités", "Odds"),
    "result": ("Résultat", "Result"),
    "exactly": ("Chances d'obtenir ce résultat", "Chance of this result"),
    "at_least": ("Chances d'obtenir au moins ce résultat", "Chance of this result or more"),
    "at_most": ("Chances d'obtenir au plus ce résultat", "Chance of this result or less"),
    "picture": ("Illustration", "Picture"),
    "door": ("porte", "door"),
    "duct": ("conduit", "duct"),
    "corridor": ("couloir", "corridor"),
    "towards": ("vers", "to"),
    "onward": ("Ensuite", "Next"),
    "exit": ("Sortie", "Exit"),
    "names": ("Identité", "Identity"),
    "colon": ("\u00a0:", ":"),
    "booklet": ("livret", "booklet"),
    "deck": ("paquet", "deck"),
    "sheet": ("fiche", "sheet"),
    "sheets": ("fiches recto verso", "two-sided sheets"),
    "leaflet": ("dépliant", "leaflet"),
    "gm-screen": ("écran", "screen"),
    "panels": ("volets", "panels"),
    "inside": ("intérieur", "inside"),
    "outside": ("extérieur", "outside"),
    "lid": ("couvercle", "lid"),
    "base": ("fond", "base"),
    "cards": ("cartes", "cards"),
    "card": ("carte", "card"),
    "copies": ("exemplaires", "copies"),
    "box": ("Dans la boîte", "In the box"),
    "made": ("Composé avec Boxwright.", "Typeset with Boxwright."),
    "fonts": ("Polices, sous licence SIL Open Font:", "Fonts, under the SIL Open Font License:"),
    "own_fonts": ("Autres polices:", "Other fonts:"),
    "icons": (
        "Icônes: Material Design Icons, de Pictogrammers, sous licence Apache 2.0.",
        "Icons: Material Design Icons, by Pictogrammers, under the Apache License 2.0.",
    ),
    "tuck": ("étui", "tuck box"),
    "fold": ("plier sur les pointillés", "fold on the dashes"),
    "offset": ("verso décalé de {right} et {down} mm", "back moved by {right} and {down} mm"),
    "files": ("fichiers", "files"),
    "press": ("Pour l'imprimeur", "For a manufacturer"),
    "proof": ("Épreuve", "Proof"),
    "tabletop": ("Table virtuelle", "Virtual tabletop"),
    "tile": ("ligne {row}, colonne {column}", "row {row}, column {column}"),
    "front": ("recto", "front"),
    "back": ("verso", "back"),
    "actual_size": ("imprimer à 100 %", "print at 100%"),
    "reduced": ("pages réduites à {scale} %", "pages reduced to {scale}%"),
    "long_edge": ("recto verso, bord long", "two-sided, long edge"),
    "short_edge": ("recto verso, bord court", "two-sided, short edge"),
    "one_sided": ("recto seul", "one-sided"),
    "downloads": ("Fichiers à lire et à imprimer", "Files to read and to print"),
    "stale": (
        "La dernière composition a échoué. Ces fichiers datent de la précédente, et sont peut-être périmés.",
        "The last build failed. These files are stale: they come from an earlier build, and may be out of date.",
    ),
    "digital": ("Écran", "Screen"),
    "pnp": ("À imprimer", "Print at home"),
    "html": ("Source", "Source"),
}
# Those that a game may word otherwise.
OWN_LABELS = ("chapter", "contents", "credits", "glossary", "index", "notes", "example", "odds", "result", "box")

LANGUAGES = {
    "fr": Language("fr", ",", NARROW_SPACE, NARROW_SPACE + "%", {key: both[0] for key, both in _LABELS.items()}),
    "en": Language("en", ".", ",", "%", {key: both[1] for key, both in _LABELS.items()}),
}
