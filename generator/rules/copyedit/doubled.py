"""No word, phrase or paragraph is there twice running."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.diagnostics import Diagnostic, warning
from generator.model.block import Block
from generator.model.prose import FILLED_IN
from generator.rules.copyedit.copy import SET_ASIDE, Copy

_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*'?")
_SOUNDS = "ha ah ho oh hi hé eh he hum bip beep toc tic tac knock bang pan boum boom clic click tap bla blah bora"
# « au corps à corps à mains nues », "one by one by the door".
_LINKS = {"à", "en", "par", "après", "pour", "contre", "et", "by", "to", "after", "and", "on"}
_LINKED = re.compile(
    "corps|face|tour|pas|côte|dos|tête|mot|peu|goutte|coup|un|une|deux|plus|moins|temps|porte|case|jour|encore"
    "|one|two|hand|side|step|back|turn|day|time|door|more|less|again|over|round|on"
)
_LONGEST = 120


def faults(copy: Copy) -> Iterator[Diagnostic]:
    for line in copy.lines:
        words = _WORD.findall(copy.printed[line.start : line.end].lower())
        pairs = list(pairwise(words))
        if len(set(pairs)) < len(pairs) or any(first == second for first, second in pairs):
            yield from _in_line(copy, list(_WORD.finditer(copy.printed, line.start, line.end)))
    yield from _paragraphs(copy)


def _in_line(copy: Copy, found: list[re.Match[str]]) -> Iterator[Diagnostic]:
    words = [match[0].lower() for match in found]
    seen: dict[str, list[int]] = {}
    reported = 0
    for index, word in enumerate(words):
        earlier = seen.setdefault(word, [])
        for first in reversed(earlier) if index >= reported else ():
            size = index - first
            if size > _LONGEST:
                break
            if words[first:index] != words[index : index + size]:
                continue
            once, twice = found[first:index], found[index : index + size]
            start, end = twice[0].start(), twice[-1].end()
            if not copy.is_cited(once[0].start(), end) and (
                _is_doubled(copy, once[0], twice[0]) if size == 1 else _is_pasted(copy, once, twice)
            ):
                message = f"`{_shortened(copy.printed[start:end])}` is there twice"
                cited = FILLED_IN in copy.typed[once[0].start() : end]
                yield warning("doubled", copy.at(start), message, "remove one" + "; a citation prints it too" * cited)
                reported = index + size
                while reported < len(words) and words[reported] == words[reported - size]:
                    reported += 1
                break
        earlier.append(index)


def _is_doubled(copy: Copy, first: re.Match[str], second: re.Match[str]) -> bool:
    word, before, after = second[0], copy.before(first.start()), copy.after(second.end())
    if copy.printed[first.end() : second.start()].strip(" "):
        return False
    if word.lower() in copy.language.words.may_repeat or word.lower() in _SOUNDS.split():
        return word in ("nous", "vous", "had", "that") and before.lower().endswith(f"{word} ") and before[-6:-5] != "-"
    if word.isdigit():  # Dice are read out as « 6 6 2 ».
        is_linked = after[1:].partition(" ")[0] in copy.language.words.links
        is_series = is_linked or re.search(r"\d\W*$", before)
        return not is_series and bool(re.match(r" (?!et |ou |and |or )[^\W\d]", after))
    if copy.language.words.ends_a_clause.search(f"{before}{word}"):
        return False
    if word == "en" and re.match(r" \w+ant\b", after):  # « en en parlant »
        return False
    if word == "a" and re.match(r" (?:priori|posteriori|fortiori|minima)\b", after):
        return False
    if word in ("un", "une") and before.lower().endswith("l'"):  # « à l'un un dé, à l'autre deux »
        return False
    if word[0].isupper() and first[0].islower():  # « la carte Carte au trésor », « de De Vries »
        return copy.is_cited(*second.span())
    return len(word) > 1 or word in "aày" or word in copy.language.words.one_letter


def _is_pasted(copy: Copy, once: list[re.Match[str]], twice: list[re.Match[str]]) -> bool:
    text, words = copy.printed, [match[0].lower() for match in once]
    joint, after = text[once[-1].end() : twice[0].start()], copy.after(twice[-1].end())
    first, second = (text[part[0].start() : part[-1].end()].lower().split() for part in (once, twice))
    if first != second or len(set(words)) == 1 or "\n" in joint or not any(word.isalpha() for word in words):
        return False
    if not joint.strip(" "):
        idiom = len(words) == 2 and not _LINKS.isdisjoint(words) and any(map(_LINKED.fullmatch, words))
        idiom = idiom or bool(copy.language.words.idiom.fullmatch(" ".join(words)))
        # In « une carte, une carte », the words also come round again after the comma.
        return not idiom and (len(words) > 3 or not re.search("[,;:.!?]", " ".join(first)))
    if (
        SET_ASIDE in joint
        or re.search(r"[!?…»”\"/+=]|\.\.", joint)
        or re.search('[«“"][^»”"]*$', copy.before(once[0].start()))
    ):
        return False  # People do repeat themselves.
    # A sentence may well open on the words that closed the one before: only whole clauses count.
    closing = joint.strip(" (")
    whole = bool(re.search(r"(?:^|[.,;:!?(]) *$", copy.before(once[0].start())))
    ends_alike = after.lstrip().startswith(closing) or not after.strip(". ")
    return whole and ends_alike and len(words) >= (4 if closing in ",;:" else 2)


def _paragraphs(copy: Copy) -> Iterator[Diagnostic]:
    """Cells and labels may be alike, and so may the steps of a diagram."""
    for first, second in pairwise(copy.lines):
        text = copy.printed[second.start : second.end]
        if text == copy.printed[first.start : first.end] and text.count(" ") >= 3 and SET_ASIDE not in text:
            same_file = first.prose.source.source is second.prose.source.source
            running = same_file and all(
                isinstance(line.holder, Block) and line.holder.is_running_text for line in (first, second)
            )
            if (first.prose is second.prose or running) and first.is_title == second.is_title:
                yield warning("doubled", copy.at(second.start), f"`{_shortened(text)}` is there twice", "remove one")


def _shortened(words: str) -> str:
    words = " ".join(re.sub(f"[{FILLED_IN}{SET_ASIDE}]+", "…", words).split())
    return words if len(words) <= 50 else words[:50].rpartition(" ")[0] + "…"
