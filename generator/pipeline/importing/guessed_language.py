"""Tells French from English by their commonest words."""

from __future__ import annotations

import re
from collections import Counter

_COMMON_WORDS = {
    "en": "the of and to you your is are with for it that this each when if or from at by name cost card",
    "fr": "le la les un une des du de et est vous votre pour que qui dans sur au aux chaque à ou il nom coût carte",
}


def guess_language(text: str) -> str:
    """Give the language whose common words the text uses most, or English if it has none."""
    counts = Counter(re.findall(r"\w+", text.lower()))
    return max(_COMMON_WORDS, key=lambda language: sum(counts[word] for word in _COMMON_WORDS[language].split()))
