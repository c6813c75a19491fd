"""Tells a text's language by its commonest words."""

from __future__ import annotations

import re
from collections import Counter

from generator.languages import DEFAULT_CODE, LANGUAGES


def guess_language(text: str) -> str:
    """Give the language whose common words the text uses most, or English if it has none."""
    counts = Counter(re.findall(r"\w+", text.lower()))
    codes = [DEFAULT_CODE, *LANGUAGES]  # The first wins a tie.
    return max(codes, key=lambda code: sum(counts[word] for word in LANGUAGES[code].words.common))
