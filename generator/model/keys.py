"""Unknown keys: which known key each was meant for, so that one mistake gives one error."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

from generator.diagnostics import Diagnostic, Text, error
from generator.model.tree import Map

_MOST_LISTED = 24


@dataclass(frozen=True)
class Guess:
    key: str
    certain: bool  # A required key is missing, and this is a slip for it: a fault in the value is a second mistake.


def guess_keys(data: Map, known: list[str], required: Collection[str]) -> dict[str, Guess]:
    """For each unknown key that seems to stand for an absent one, that key."""
    unknown = [key for key in data if key not in known and not _follows_comma(data, key)]
    if not unknown:
        return {}
    absent = [key for key in known if key not in data]
    guesses: dict[str, Guess] = {}
    for key in unknown:
        for near in get_close_matches(key.casefold(), absent, n=1):
            # A slight likeness, as of `age` to `image`, would have a word taken for a file or an id that is not there.
            if near in required or _is_slip(key.casefold(), near) or not isinstance(data[key], Text):
                guesses[key] = Guess(near, certain=near in required)
                absent.remove(near)
    unexplained = [key for key in unknown if key not in guesses]
    missing = [key for key in absent if key in required]
    if len(unexplained) == len(missing) == 1:  # Such as `name` for `title`.
        guesses[unexplained[0]] = Guess(missing[0], certain=False)
    return guesses


def _is_slip(typed: str, key: str) -> bool:
    likeness = SequenceMatcher(None, typed, key).ratio()
    return likeness >= 0.8 or (likeness >= 0.66 and abs(len(typed) - len(key)) <= 1 and typed[0] == key[0])


def _follows_comma(data: Map, key: str) -> bool:
    """Whether it is the end of a value that a comma has cut, as in `{title: Run, hide}`."""
    if data[key] != "":
        return False
    span = data.key_span(key)
    return "," in span.excerpt[: span.column]


def with_guesses(data: Map, known: list[str], guesses: dict[str, Guess]) -> Map:
    kept = Map(data.span, ((key, value) for key, value in data.items() if key in known))
    kept.update((guess.key, data[key]) for key, guess in guesses.items())
    return kept


def unknown_keys(data: Map, known: list[str], guesses: dict[str, Guess]) -> Iterator[Diagnostic]:
    was_cut = False
    for key in data:
        is_cut = key not in known and _follows_comma(data, key)
        if key not in known and not (is_cut and was_cut):
            if is_cut:
                hint = "inside `{ }` a comma ends the value before it: put that value in quotes"
            elif key in guesses:
                hint = f"did you mean `{guesses[key].key}`?"
            else:
                hint = _removal_hint([name for name in known if name not in data])
            yield error("unknown-key", data.key_span(key), f"unknown key `{key}`", hint)
        was_cut = is_cut


def _removal_hint(absent: list[str]) -> str:
    if not absent:
        return "remove it"
    listed = ", ".join(absent[:_MOST_LISTED]) + (", …" if len(absent) > _MOST_LISTED else "")
    return f"remove it; the other keys here are: {listed}"
