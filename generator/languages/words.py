"""The word lists and patterns of a language's `words.toml`, which the rules on wording read."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

_NOTHING = re.compile(r"\A(?!)")


@dataclass(frozen=True)
class Words:
    """What a language knows of its own words. Whatever it leaves out is empty, and matches nothing."""

    # [lists]: words between spaces.
    common: frozenset[str] = frozenset()  # They tell this language from the others.
    short: frozenset[str] = frozenset()  # In capitals they are shouted, and are no abbreviations.
    everyday_abbreviations: frozenset[str] = frozenset()  # They need no definition.
    counted_abbreviations: frozenset[str] = frozenset()  # Everyday ones, which are the game's own after a figure.
    one_letter: frozenset[str] = frozenset()  # Letters that are words, and so must not come twice.
    may_repeat: frozenset[str] = frozenset()  # They may come twice running.
    links: frozenset[str] = frozenset()  # They join figures, as in "6 6 or 5 5".
    kinds_of_card: frozenset[str] = frozenset()  # They describe a card, and name none: "a Green card".
    jargon: frozenset[str] = frozenset()  # The hobby's own words, which the dictionaries lack.
    endings: frozenset[str] = frozenset()  # Those that jargon and a game's own words may take.
    prefixes: frozenset[str] = frozenset()  # They make a new word of a known one,
    suffixes: frozenset[str] = frozenset()  # and so do these.
    joints: frozenset[str] = frozenset()  # Letters that may stand between the two words of a compound.
    never_joined: frozenset[str] = frozenset()  # Words that are part of no compound.
    uncounted: frozenset[str] = frozenset()  # They follow a figure without agreeing with it.
    # [patterns]: regular expressions.
    unbroken_space: re.Pattern[str] = _NOTHING  # A space at which a line must not break.
    shortened: re.Pattern[str] = _NOTHING  # A word whose full stop ends no sentence.
    leading_article: re.Pattern[str] = _NOTHING  # An index files a name under the word that follows it.
    idiom: re.Pattern[str] = _NOTHING  # Two words that may come twice running, as in "one by one by the door".
    needs_no_space: re.Pattern[str] = _NOTHING  # What may be joined to the word, the figure or the mark before it.
    no_placeholder: re.Pattern[str] = _NOTHING  # A word that only looks like a placeholder.
    before_verb: re.Pattern[str] = _NOTHING  # After it, a term of the glossary in lower case is a verb.
    ends_a_clause: re.Pattern[str] = _NOTHING  # Its last word may come again at once.
    meant_punctuation: re.Pattern[str] = _NOTHING  # Marks that may stand together.
    missing_space: re.Pattern[str] = _NOTHING  # A space is missing where it ends.
    before_a_rank: re.Pattern[str] = _NOTHING  # After it, a figure counts nothing: "Player 1", "a roll of 1".
    mention_cue: re.Pattern[str] = _NOTHING  # Only a paragraph that has it, in lower case, is searched for `mentions`.
    # Each warning on punctuation, with its hint and a pattern whose group `mark` is at fault.
    misplaced: dict[str, list[str]] = field(default_factory=dict)
    # Patterns whose group `mark` is a slip of grammar, each with what it should be.
    slips: dict[str, str] = field(default_factory=dict)
    # The ways to name a component, a card, a section or a chapter's number. rules/mentions.py fills in `$NAME`.
    mentions: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, data: dict[str, Any]) -> Words:
        """Build the lists from the tables of a `words.toml`."""
        fields = dict(data)
        fields |= {name: frozenset(words.split()) for name, words in fields.pop("lists", {}).items()}
        fields |= {name: re.compile(pattern) for name, pattern in fields.pop("patterns", {}).items()}
        return cls(**fields)
