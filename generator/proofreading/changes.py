"""Finds what an edit has changed in a component's words, apart from what it has only moved or renumbered."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from generator.artifacts.transcript import Transcript
from generator.diagnostics import Source

_TOKEN = re.compile(r"[^\W_]+|\S")

_Token = tuple[str, int]  # With its index in the transcript's text.


def changed_words(old: Transcript, new: Transcript) -> list[range]:
    """List the changes as characters of the new text: what was typed first, and then what cites it.

    A deletion is shown on the word after it. An edit that changes no word, such as a new picture, is shown on the
    words that are typed nearest to it.
    """
    before = _paragraphs(old)
    after = _paragraphs(new)
    if not after:
        return []
    changes: list[range] = []
    texts = [[tuple(word for word, _ in paragraph) for paragraph in side] for side in (before, after)]
    for change, start, end, first, last in SequenceMatcher(None, texts[0], texts[1]).get_opcodes():
        if change == "equal":
            continue
        if first == last:
            changes.append(_extent(after[first][:1] if first < len(after) else after[-1][-1:]))
        elif end - start == last - first:
            changes += [_narrowed(*pair) for pair in zip(before[start:end], after[first:last], strict=True)]
        else:
            gone = [token for paragraph in before[start:end] for token in paragraph]
            changes.append(_narrowed(gone, [token for paragraph in after[first:last] for token in paragraph]))
    changes = [change for change in changes if change] or list(_nearest_to_edits(old, new))
    return sorted(changes, key=lambda change: new.stretch_at(change.start)[0].kind == "cited")


def _paragraphs(transcript: Transcript) -> list[list[_Token]]:
    """Give the author's words, less the contents' copy of them."""
    own = (
        (stretch, start)
        for stretch, start in zip(transcript.stretches, transcript.starts, strict=False)
        if stretch.source is not None and not any(start in listing for listing in transcript.listings)
    )
    paragraphs = (
        [(word[0], start + word.start()) for stretch, start in group for word in _TOKEN.finditer(stretch.text)]
        for _, group in groupby(own, key=lambda each: each[0].paragraph)
    )
    return [paragraph for paragraph in paragraphs if paragraph]


def _extent(tokens: list[_Token]) -> range:
    return range(tokens[0][1], tokens[-1][1] + len(tokens[-1][0]))


def _narrowed(old: list[_Token], new: list[_Token]) -> range:
    """Give the new words from the first that differs to the last, or nothing if none does."""
    was = [word for word, _ in old]
    now = [word for word, _ in new]
    if was == now:
        return range(0)
    start = min(_alike(was, now), len(now) - 1)
    end = len(now) - _alike(was[start:][::-1], now[start:][::-1])
    return _extent(new[start : max(end, start + 1)])


def _alike(old: Sequence[str], new: Sequence[str]) -> int:
    """Count the words, or the characters, with which two texts both start."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (was, now) in pairs if was != now), min(len(old), len(new)))


def _nearest_to_edits(old: Transcript, new: Transcript) -> Iterator[range]:
    sources = _typed_in(old)
    for source, stretches in _typed_in(new).items():
        was = [other.content for other in sources if other.path == source.path]  # Its front matter is read apart.
        if was and source.content not in was:
            edited = max(_alike(content, source.content) for content in was)
            stretches.sort()
            _, start, end = stretches[min(bisect_left(stretches, (edited,)), len(stretches) - 1)]
            yield range(start, end)


def _typed_in(transcript: Transcript) -> dict[Source, list[tuple[int, int, int]]]:
    """List, for each file, where its stretches end in it, and their characters in the transcript."""
    found: dict[Source, list[tuple[int, int, int]]] = {}
    for stretch, start in zip(transcript.stretches, transcript.starts, strict=False):
        if stretch.source is not None and stretch.text.strip() and not any(start in r for r in transcript.listings):
            extent = (stretch.source.offsets[-1], start, start + len(stretch.text))
            found.setdefault(stretch.source.source, []).append(extent)
    return found
