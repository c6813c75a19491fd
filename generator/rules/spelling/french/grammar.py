"""Rules for the slips that Grammalecte misses. They read the dictionary's tags, and keep quiet when in doubt."""

from __future__ import annotations

from collections.abc import Iterator

from generator.rules.spelling.french import agreement, clauses, determiners, gaps, patterns, possessives, subjects
from generator.rules.spelling.french.habits import Habits
from generator.rules.spelling.french.words import Sentence, Slip


def slips(sentence: Sentence, habits: Habits) -> Iterator[Slip]:
    for rules in (patterns, determiners, agreement, subjects, clauses, possessives, gaps, habits):
        yield from rules.slips(sentence)
