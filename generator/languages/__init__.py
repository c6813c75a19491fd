"""The registry of languages. Each is a folder of data beside this file: docs/languages.md says how to add one."""

from generator.languages.alphabet import alphabetical, loose_words, stems
from generator.languages.language import DEFAULT_CODE, MINUS, Exact, Language, rounded
from generator.languages.lexicon import is_ordinary, one_letter_apart, ordinary_words_near

__all__ = [
    "DEFAULT_CODE",
    "LANGUAGES",
    "MINUS",
    "OWN_LABELS",
    "Exact",
    "Language",
    "alphabetical",
    "is_ordinary",
    "loose_words",
    "one_letter_apart",
    "ordinary_words_near",
    "rounded",
    "stems",
]  # fmt: skip

_CODES = ("fr", "en", "de", "es")

LANGUAGES = {code: Language.load(code) for code in _CODES}
# The labels that a game may word otherwise.
OWN_LABELS = (
    "chapter",
    "contents",
    "credits",
    "glossary",
    "index",
    "notes",
    "example",
    "odds",
    "result",
    "mean",
    "box",
)
