"""Reduces words to plain letters, to compare and to sort them."""

from __future__ import annotations

import re
import unicodedata

_ARTICLES = {"le", "la", "l", "un", "une", "de", "du", "d", "the", "a", "an"}


def alphabetical(word: str) -> str:
    """The word without case or accents, which files « État » under E and « Œil » under O."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def loose_words(name: str) -> str:
    """A name without its case, accents, spaces, `_` and inner `-`, so that « Duct Tape » finds `duct_tape`."""
    return re.sub(r"[\s_]|(?<=\w)-", "", alphabetical(name))


def stems(words: str) -> str:
    """Plain singular words between spaces, without articles: `in` then finds « les Tours » in `tour_de_jeu`."""
    singulars = (re.sub(r"(?<=\w\w)[sx]$", "", word) for word in re.findall(r"[^\W_]+", alphabetical(words)))
    return " " + "".join(word + " " for word in singulars if word not in _ARTICLES)
