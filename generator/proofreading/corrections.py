"""Works out which typed characters a strike-out, a replacement or a caret changes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby

from generator.artifacts.corrections import Correction, Edit
from generator.artifacts.transcript import Stretch, Transcript

_HYPHENS = "-\u2010\u2011\u2212"
_TOKEN = re.compile(r"[^\W_]+|\s+|.", re.DOTALL)
_CLOSERS = ".,)]…"
_LONGEST_ENDING = 3  # Letters: `s`, `ed`, `ent`.
_FOLD = re.compile(r"[ \t]*\n[\s>]*")  # What stands between two lines of one paragraph.


class Unpatchable(Exception):
    """A correction must be made by hand. The message says why."""


@dataclass(frozen=True)
class Request:
    """Some new text for the characters of a transcript from `start` to `end`."""

    transcript: Transcript
    start: int
    end: int
    text: str


def one_line(text: str) -> str:
    """Give what a proofreader typed as text that can stand inside a paragraph."""
    text = re.sub(r"[^\S\xa0\u202f]+", " ", unicodedata.normalize("NFC", text).strip("\n"))
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs", "Cn") and c != "\ufeff")


def widened(request: Request, before: str, after: str) -> Request:
    """Take in the spaces and hyphens that are marked on either side of the letters."""
    text = request.transcript.text
    start = request.start
    end = request.end
    for marked in reversed(before):
        if start and _is_alike(text[start - 1], marked):
            start -= 1
    for marked in after:
        if end < len(text) and _is_alike(text[end], marked):
            end += 1
    return Request(request.transcript, start, end, request.text)


def _is_alike(typed: str, printed: str) -> bool:
    return (typed.isspace() and printed.isspace()) or (typed in _HYPHENS and printed in _HYPHENS)


def correct(request: Request, vocabulary: Container[str]) -> Correction | None:
    """Give the edits that carry out a request, or None if the text reads so already. Raises Unpatchable."""
    if request.start == request.end:
        request = _spaced(request, vocabulary)
    elif request.text.strip():
        request = _narrowed(request)
    else:
        request = _closed_up(request)
    if _is_made(request):
        return None
    return _insertion(request) if request.start == request.end else _replacement(request)


def _spaced(request: Request, vocabulary: Container[str]) -> Request:
    """Give inserted words the spaces that they lack. At a word's edge, they may be letters of that word instead."""
    transcript = request.transcript
    before = transcript.text[max(0, request.start - 40) : request.start]
    after = transcript.text[request.start : request.start + 40]
    words = request.text.strip(" ")
    left = re.search(r"[^\W_]*\Z", before)[0]  # type: ignore[index]
    right = re.match(r"[^\W_]*", after)[0]  # type: ignore[index]
    follows_a_space = not before[-1:].strip()
    precedes_a_space = not after[:1].strip()
    if not words or not (follows_a_space or precedes_a_space or not (left and right)):
        return request
    is_a_word = words != request.text or (left + words + right).casefold() not in vocabulary
    if words == request.text and words.isalnum() and (left or right) and len(words) <= _LONGEST_ENDING:
        is_a_word = is_a_word and words.casefold() in vocabulary and (len(words) > 1 or not left)
    if is_a_word and not follows_a_space and words[0] not in _CLOSERS:
        wanted = request.text[0] == " " or (words[0].isalnum() and (left or (before[-1] in _CLOSERS + "!?:;")))
        words = " " + words if wanted else words
    if is_a_word and not precedes_a_space and after[0] not in _CLOSERS:
        wanted = request.text[-1] == " " or (right and (words[-1].isalnum() or words[-1] in _CLOSERS + "!?:;"))
        words = words + " " if wanted else words
    return Request(transcript, request.start, request.end, words)


def _narrowed(request: Request) -> Request:
    """Leave alone the words that a replacement keeps, and with them their markup and their citations."""
    text = request.transcript.text
    start = request.start
    end = request.end
    while start < end - 1 and text[start].isspace():
        start += 1
    while start < end - 1 and text[end - 1].isspace():
        end -= 1
    whole = Request(request.transcript, start, end, request.text.strip(" "))
    if text[start:end].isspace() or _is_made(whole):
        return whole
    old = _TOKEN.findall(text[start:end])
    new = _TOKEN.findall(whole.text)
    while old and new and _is_same(old[0], new[0]):
        start += len(old.pop(0))
        new.pop(0)
    while old and new and _is_same(old[-1], new[-1]):
        end -= len(old.pop())
        new.pop()
    return Request(request.transcript, start, end, "".join(new))


def _is_same(typed: str, asked: str) -> bool:
    return typed == asked or (typed.isspace() and asked == " ") or (typed == "'" and asked == "’")


def _closed_up(request: Request) -> Request:
    """Delete with some words one of the two spaces around them, if it is no longer needed."""
    transcript = request.transcript
    text = transcript.text
    start = request.start
    end = request.end
    if request.text or text[start:end].isspace():
        return request
    while text[start].isspace():
        start += 1
    while text[end - 1].isspace():
        end -= 1
    spaces = [index for index in (start - 1, end) if _is_typed_space(transcript, index, start)]
    opens = not text[start - 1 : start].strip() or text[start - 1] in "(«“"
    closes = not text[end : end + 1].strip() or text[end] in _CLOSERS + "!?:;”»"
    if opens and closes and spaces:
        # The space that is typed right beside the words goes first, so that no markup is left leaning on the other.
        beside = {start - 1: transcript.stretch_at(start)[0], end: transcript.stretch_at(end - 1)[0]}
        space = min(spaces, key=lambda i: (transcript.stretch_at(i)[0] is not beside[i], _is_fold(transcript, i)))
        start = min(start, space)
        end = max(end, space + 1)
    return Request(transcript, start, end, "")


def _is_typed_space(transcript: Transcript, index: int, neighbour: int) -> bool:
    if not 0 <= index < len(transcript.text) or not transcript.text[index].isspace():
        return False
    stretch = transcript.stretch_at(index)[0]
    return stretch.kind == "typed" and stretch.paragraph == transcript.stretch_at(neighbour)[0].paragraph


def _is_fold(transcript: Transcript, index: int) -> bool:
    stretch, inside = transcript.stretch_at(index)
    source = stretch.source
    return source is not None and "\n" in source.source.content[source.offsets[inside] : source.offsets[inside + 1]]


def _is_made(request: Request) -> bool:
    """Tell whether the new text is there already, over or around the old."""
    text = request.transcript.text
    if request.start == request.end:
        return not request.text
    if not request.text.strip():
        return False
    old = " ".join(text[request.start : request.end].split())
    new = " ".join(request.text.split())
    before = re.sub(r"\s+", " ", text[max(0, request.start - 2 * len(new)) : request.start])
    after = re.sub(r"\s+", " ", text[request.end : request.end + 2 * len(new)])
    offsets = (match.start() for match in re.finditer(re.escape(old), new)) if old else ()
    return any(before.endswith(new[:at]) and after.startswith(new[at + len(old) :]) for at in offsets)


def _require_typed(stretch: Stretch) -> None:
    if stretch.kind == "cited":
        raise Unpatchable("these words are cited, not typed here")
    if stretch.kind == "template":
        raise Unpatchable("these words are in a template")
    if stretch.source is None:
        raise Unpatchable("it covers something that is not typed, such as a page number or the end of a line")


def _insertion(request: Request) -> Correction:
    """Insert after the character before, or else before the next: a new word goes with the word that it touches."""
    transcript = request.transcript
    sides = [index for index in (request.start - 1, request.start) if 0 <= index < len(transcript.text)]
    sides.sort(key=lambda index: transcript.text[index].isspace())
    for index in sides:
        touching = request.text[0 if index < request.start else -1]
        if touching.isalnum() and transcript.text[index].isalnum():  # It would change that word, or that number.
            _require_typed(transcript.stretch_at(index)[0])
    for index in sides:
        stretch, inside = transcript.stretch_at(index)
        if stretch.kind == "typed" and stretch.source is not None:
            at = stretch.source.offsets[inside + (index < request.start)]
            return Correction(stretch.source.source, (Edit(at, at, request.text),))
    stretch, inside = transcript.stretch_at(sides[0])
    if stretch.kind == "cited" and stretch.source is not None and (braces := _braces(stretch)):
        edges = (sides[0] - inside, sides[0] - inside + len(stretch.text))
        if request.start in edges:
            at = braces[edges.index(request.start)]
            return Correction(stretch.source.source, (Edit(at, at, request.text),))
    _require_typed(stretch)
    raise Unpatchable("there is no typed text beside it")


def _braces(stretch: Stretch) -> tuple[int, int] | None:
    """Find where a citation starts and ends in its file, braces and all."""
    assert stretch.source is not None
    content = stretch.source.source.content
    start = stretch.source.offsets[0]
    opening = re.search(r"\{\{\s*\Z", content[max(0, start - 20) : start])
    closing = re.compile(r"\s*\}\}").match(content, stretch.source.offsets[-1])
    return (start - len(opening[0]), closing.end()) if opening and closing else None


def _replacement(request: Request) -> Correction:
    """Remove each stretch's own characters, which keeps the markup between them. The first takes the new text."""
    transcript = request.transcript
    edits: list[Edit] = []
    sources = set()
    characters = (transcript.stretch_at(index) for index in range(request.start, request.end))
    for _, run in groupby(characters, key=lambda character: id(character[0])):
        (stretch, first), *others = run
        _require_typed(stretch)
        assert stretch.source is not None
        source = stretch.source.source
        sources.add(source)
        start = stretch.source.offsets[first]
        end = stretch.source.offsets[first + len(others) + 1]
        if "<!--" in source.content[start:end]:
            raise Unpatchable("a private comment is typed among these words")
        if edits and (start == edits[-1].end or _FOLD.fullmatch(source.content, edits[-1].end, start)):
            edits[-1] = Edit(edits[-1].start, end, edits[-1].text)
        else:
            edits.append(Edit(start, end, "" if edits else request.text))
    if len(sources) > 1 or edits != sorted(edits):
        raise Unpatchable("these words are typed in several places")
    return Correction(sources.pop(), tuple(edits))
