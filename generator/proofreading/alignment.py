"""Matches the words of some pages with those of a transcript that may have been edited since.

1. A seed is a string of letters that each text holds exactly once. It is extended both ways into a run.
2. Runs are cut into pieces, one for each sentence that they touch. The surest pieces take their words first, and a
   word is taken only once. So a sentence that is printed twice goes where its neighbours say, and a deleted one does
   not go to its twin.
3. What is left between two matches of one sentence is compared word by word.
4. A running head or a table's header may take words that are taken already.
5. A short line that is painted far from its neighbours is matched if no other unmatched one is so worded.

Whatever stays in doubt is left unmatched.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from generator.artifacts.letters import Letters
from generator.artifacts.transcript import Transcript

UNMATCHED = -1

# All lengths count letters.
_SEEDS = (48, 20, 10, 5, None)  # None stands for a whole word.
_PHRASE = 24  # So many letters in a row are not alike by chance.
_BORROWED = 160  # The shortest run that is trusted in another component than the one that the pages print.
_NEARBY = 3000  # What a page's foot, its notes and its floats may put inside a sentence.
_LONGEST_GAP = 600
_LONGEST_LINE = 120
_SHORTEST_STRAY = 4
_FEW_WORDS = 5
_DOUBTED = -2  # For a letter that two pieces of one sentence want.
_SENTENCE_END = re.compile(r"""[.!?…:;]+[\s"»”’)]*\s|\n""")


@dataclass(frozen=True)
class Matches:
    """Which letters of some pages print which letters of a transcript."""

    typed: list[int]  # For each printed letter, the transcript's, or UNMATCHED.
    printed: list[int]  # For each of the transcript's, the one that prints it in its own place; negative if none does.


@dataclass(frozen=True)
class _Piece:
    """Letters of one sentence of the transcript, which the pages have too."""

    start: int
    end: int
    shift: int  # From the transcript's letters to the pages'.
    sentence: range
    rank: tuple[bool, int, int]  # Whether it is the whole sentence, its weight, and the length of its run.
    is_sure: bool  # It counts by itself.


class _Side:
    """One of the two texts, and for each of its letters the other's letter that it is matched with."""

    def __init__(self, letters: Letters) -> None:
        self.text = letters.text
        self.starts = letters.starts
        self.edges = {*letters.starts, len(letters.text)}
        self.matches = [UNMATCHED] * len(letters.text)

    def unique(self, length: int | None) -> dict[str, int]:
        """Find the strings of that length, or else the whole words, that start at exactly one unmatched word."""
        found: dict[str, int] = {}
        for start, end in pairwise([*self.starts, len(self.text)]):
            if self.matches[start] == UNMATCHED:
                seed = self.text[start : start + length if length else end]
                found[seed] = UNMATCHED if seed in found else start
        return {seed: start for seed, start in found.items() if start != UNMATCHED}

    def words(self, start: int, end: int) -> list[range]:
        """List the words that start between two letters."""
        starts = self.starts[bisect_left(self.starts, start) : bisect_left(self.starts, end)]
        return [range(*edges) for edges in pairwise([*starts, end])]

    def spelt(self, word: range) -> str:
        return self.text[word.start : word.stop]

    def is_free(self, start: int, end: int) -> bool:
        return self.matches[start:end].count(UNMATCHED) == end - start


def align(printed: Letters, transcript: Transcript, line_starts: Sequence[int], page_ends: Sequence[int]) -> Matches:
    """Match the letters of some pages with those of their transcript."""
    alignment = _Alignment(printed, transcript, line_starts)
    for _ in range(2):  # What was not unique may be so among what is left.
        alignment.take(alignment.runs(_SEEDS))
    alignment.fill_gaps()
    alignment.take_repeats(page_ends)
    alignment.take_strays()
    return Matches(alignment.result(), alignment.source.matches)


def align_borrowed(printed: Letters, transcript: Transcript, taken: Sequence[bool]) -> list[int]:
    """Do the same for text that has moved to another component, among the letters that are not `taken`."""
    alignment = _Alignment(printed, transcript)
    alignment.pages.matches = [_DOUBTED if is_taken else UNMATCHED for is_taken in taken]
    runs = alignment.runs(_SEEDS[:1])
    alignment.take([run for run in runs if alignment.count_free(*run) >= _BORROWED])
    return alignment.result()


class _Alignment:
    """The state of matching some pages with one transcript."""

    def __init__(self, printed: Letters, transcript: Transcript, line_starts: Sequence[int] = ()) -> None:
        self.transcript = transcript
        self.line_starts = line_starts
        self.line_edges = {*line_starts, len(printed.text)}
        self.pages = _Side(printed)
        self.source = _Side(transcript.letters)
        ends = [end.end() for end in _SENTENCE_END.finditer(transcript.text)]
        self.sentences = self._edges([*ends, *transcript.groups])
        self.groups = self._edges(transcript.groups)

    def _edges(self, characters: Sequence[int]) -> list[int]:
        letters = self.transcript.letters
        return sorted({0, len(letters.text), *(bisect_left(letters.indexes, index) for index in characters)})

    def result(self) -> list[int]:
        return [max(match, UNMATCHED) for match in self.pages.matches]

    def count_free(self, start: int, end: int, shift: int) -> int:
        return self.pages.matches[start + shift : end + shift].count(UNMATCHED)

    def runs(self, lengths: Sequence[int | None]) -> list[tuple[int, int, int]]:
        """Find the runs, each as its start and its end in the transcript, and its shift."""
        seeds = [(0, 0)]  # A component may be too short, or too repetitive, to have any other.
        for length in lengths:
            in_source = self.source.unique(length)
            for seed, start in self.pages.unique(length).items():
                if seed in in_source:
                    seeds.append((start - in_source[seed], in_source[seed]))
        runs = []
        reached: dict[int, int] = {}
        for shift, start in sorted(seeds):
            if start >= reached.get(shift, 0):
                start, reached[shift] = self._extended(start, shift)
                runs.append((*self._trimmed(start, reached[shift], shift), shift))
        return [run for run in runs if run[0] < run[1]]

    def _extended(self, seed: int, shift: int) -> tuple[int, int]:
        source = self.source.text
        pages = self.pages.text
        start = end = seed
        while start > max(0, -shift) and source[start - 1] == pages[start - 1 + shift]:
            start -= 1
        last = min(len(source), len(pages) - shift)
        while end < last and source[end] == pages[end + shift]:
            end += 1
        return start, end

    def _trimmed(self, start: int, end: int, shift: int) -> tuple[int, int]:
        """Shorten a run to what is whole words in both texts."""
        while start < end and not (start in self.source.edges and start + shift in self.pages.edges):
            start += 1
        while start < end and not (end in self.source.edges and end + shift in self.pages.edges):
            end -= 1
        return start, end

    def take(self, runs: list[tuple[int, int, int]]) -> None:
        """Match the words of some runs. A short piece of a sentence counts only beside a sure one."""
        pieces = sorted((piece for run in runs for piece in self._pieces(*run)), key=lambda p: p.rank, reverse=True)
        for piece in pieces:
            if piece.is_sure:
                self._take_piece(piece)
        for piece in pieces:
            if not piece.is_sure and self._is_supported(piece):
                self._take_piece(piece)

    def _pieces(self, start: int, end: int, shift: int) -> Iterator[_Piece]:
        first = bisect_right(self.sentences, start) - 1
        # A short run may be alike by chance, unless it holds several whole cells, or fills lines of its own.
        whole_sentences = bisect_right(self.sentences, end) - bisect_left(self.sentences, start) - 1
        is_long = end - start >= _PHRASE or (whole_sentences > 1 and end - start >= _SHORTEST_STRAY)
        for edges in pairwise(self.sentences[first : bisect_left(self.sentences, end) + 1]):
            sentence = range(*edges)
            low = max(start, sentence.start)
            high = min(end, sentence.stop)
            weight = high - low
            group = _around(self.groups, low)
            has_context = is_long or any(
                start <= part.start and part.stop <= end and {part.start + shift, part.stop + shift} <= self.line_edges
                for part in (sentence, group)
            )
            is_sure = weight >= _PHRASE or (2 * weight >= len(sentence) and has_context)
            if is_whole := weight == len(sentence):  # Of two like cells, the one whose row matches better wins.
                weight = min(end, group.stop) - max(start, group.start)
            yield _Piece(low, high, shift, sentence, (is_whole, weight, end - start), is_sure)

    def _is_supported(self, piece: _Piece) -> bool:
        """Tell whether the rest of a piece's sentence is matched close by, and on the right side of it."""
        matches = self.source.matches
        before = next((m for m in reversed(matches[piece.sentence.start : piece.start]) if m >= 0), None)
        after = next((m for m in matches[piece.end : piece.sentence.stop] if m >= 0), None)
        distances = [] if before is None else [piece.start + piece.shift - before]
        distances += [] if after is None else [after - (piece.end - 1 + piece.shift)]
        reach = _NEARBY if piece.rank[-1] >= _PHRASE else _LONGEST_LINE
        return bool(distances) and all(0 < distance < reach for distance in distances)

    def _take_piece(self, piece: _Piece) -> None:
        if self._match(piece.start, piece.end, piece.shift):
            return
        words = self.source.words(piece.start, piece.end)
        has_free_words = any(self._are_free(word.start, word.stop, piece.shift) for word in words)
        for word in words:
            if not self._match(word.start, word.stop, piece.shift):
                self._doubt(word, piece, _LONGEST_GAP if has_free_words else len(word))

    def _doubt(self, word: range, piece: _Piece, reach: int) -> None:
        """Unmatch a word that the two sides of an edit both end on: either `the` of `the the` may have been deleted."""
        for letter in word:
            rivals = [(letter, self.source.matches[letter])]
            rivals.append((self.pages.matches[letter + piece.shift], letter + piece.shift))
            for in_source, on_page in rivals:
                if in_source in piece.sentence and on_page >= 0 and 0 < abs(on_page - in_source - piece.shift) <= reach:
                    self.source.matches[in_source] = self.pages.matches[on_page] = _DOUBTED

    def _are_free(self, start: int, end: int, shift: int) -> bool:
        return self.source.is_free(start, end) and self.pages.is_free(start + shift, end + shift)

    def _match(self, start: int, end: int, shift: int) -> bool:
        """Match some letters, and tell whether they were all free to be."""
        if are_free := self._are_free(start, end, shift):
            self.source.matches[start:end] = range(start + shift, end + shift)
            self.pages.matches[start + shift : end + shift] = range(start, end)
        return are_free

    def fill_gaps(self) -> None:
        """Compare word by word what is unmatched in both texts, beside one same match."""
        on_pages = _gaps(self.pages.matches)
        by_start = {gap.start: gap for gap in on_pages}
        by_end = {gap.stop: gap for gap in on_pages}
        matches = [*self.source.matches, UNMATCHED]
        for gap in _gaps(self.source.matches):
            before = matches[gap.start - 1]
            after = matches[gap.stop]
            if min(before, after) >= 0 and 0 < after - before <= _LONGEST_GAP:
                self._compare(gap, range(before + 1, after), is_enclosed=True)
                continue
            # Its paragraph has moved, or its neighbour.
            if before >= 0 and (following := by_start.get(before + 1)):
                end = min(gap.stop, _around(self.groups, gap.start - 1).stop)
                self._compare(range(gap.start, end), following)
            if after >= 0 and (preceding := by_end.get(after)):
                start = max(gap.start, _around(self.groups, gap.stop).start)
                self._compare(range(start, gap.stop), preceding)

    def _compare(self, in_source: range, on_page: range, is_enclosed: bool = False) -> None:
        if not in_source or not on_page or max(len(in_source), len(on_page)) > _LONGEST_GAP:
            return
        typed = self.source.words(in_source.start, in_source.stop)
        printed = [w for w in self.pages.words(on_page.start, on_page.stop) if self.pages.is_free(w.start, w.stop)]
        spelt = [[*map(self.source.spelt, typed)], [*map(self.pages.spelt, printed)]]
        blocks = SequenceMatcher(None, spelt[0], spelt[1], autojunk=False).get_matching_blocks()[:-1]
        alike = sum(len(word) for first, _, size in blocks for word in typed[first : first + size])
        shorter, longer = sorted([len(in_source), sum(map(len, printed))])
        is_same_text = alike >= 0.6 * (shorter if alike >= _PHRASE / 2 else longer)
        is_same_text |= is_enclosed and alike == len(in_source)
        is_short = is_enclosed and max(len(typed), len(printed)) <= _FEW_WORDS
        for first, other, size in blocks:
            words = typed[first : first + size]
            is_alone = size > 1 or all(side.count(spelt[0][first]) == 1 for side in spelt)
            is_in_a_known_sentence = is_short and self._has_matches(_around(self.sentences, words[0].start))
            if sum(map(len, words)) >= _PHRASE or (is_alone and (is_same_text or is_in_a_known_sentence)):
                for word, twin in zip(words, printed[other:], strict=False):
                    self._match(word.start, word.stop, twin.start - word.start)

    def _has_matches(self, letters: range) -> bool:
        return max(self.source.matches[letters.start : letters.stop]) >= 0

    def take_repeats(self, page_ends: Sequence[int]) -> None:
        """Match the lines that say a table's header again, or a title. A running head is painted last on its page."""
        last_lines = []
        for start in self.line_starts:
            page_end = page_ends[min(bisect_right(page_ends, start), len(page_ends) - 1)]
            if page_end - start <= 2 * _LONGEST_LINE and self.pages.is_free(start, page_end):
                last_lines.append(start)
        self._take_lines(self._by_wording(self.transcript.headers), self.line_starts, self.line_edges)
        self._take_lines(self._by_wording(self.transcript.titles), last_lines, self.pages.edges)

    def take_strays(self) -> None:
        """Match the short sentences that are painted out of their order, if all those so worded have one source."""
        strays = defaultdict(list)
        for start, end in pairwise(self.sentences):
            if _SHORTEST_STRAY <= end - start <= _LONGEST_LINE and self.source.is_free(start, end):
                strays[self.source.text[start:end]].append(start)
        indexes = self.transcript.letters.indexes
        sure = {
            text: starts[:1]
            for text, starts in strays.items()
            if len({self.transcript.span(indexes[start]) for start in starts}) == 1
        }
        self._take_lines(sure, self.line_starts, self.line_edges)
        # Two boxes that stand side by side may be read as one line.
        gaps = [gap for gap in _gaps(self.pages.matches) if gap.start in self.line_edges or gap.stop in self.line_edges]
        for gap in (gap for gap in gaps if len(gap) <= _LONGEST_LINE):
            for cut in (word.start for word in self.pages.words(gap.start, gap.stop)):
                halves = [half for half in (range(gap.start, cut), range(cut, gap.stop)) if half]
                if all(self.pages.spelt(half) in sure for half in halves):
                    for half in halves:
                        [twin] = sure[self.pages.spelt(half)]
                        self.pages.matches[half.start : half.stop] = range(twin, twin + len(half))
                    break

    def _by_wording(self, extents: Sequence[range]) -> dict[str, list[int]]:
        indexes = self.transcript.letters.indexes
        found = defaultdict(list)
        for extent in extents:
            if letters := range(bisect_left(indexes, extent.start), bisect_left(indexes, extent.stop)):
                found[self.source.spelt(letters)].append(letters.start)
        return found

    def _take_lines(self, wordings: dict[str, list[int]], starts: Sequence[int], ends: set[int]) -> None:
        lengths = sorted({len(text) for text in wordings}, reverse=True)
        for start in (start for start in starts if self.pages.is_free(start, start + 1)):
            for end in (start + length for length in lengths):
                if end in ends and self.pages.is_free(start, end):
                    twins = wordings.get(self.pages.text[start:end])
                    if twins and (twin := self._latest(twins, start)) is not None:
                        self.pages.matches[start:end] = range(twin, twin + end - start)

    def _latest(self, twins: list[int], on_page: int) -> int | None:
        """Choose, among like titles, the last that was printed before some letter, or the only one."""
        earlier = [twin for twin in twins if 0 <= self.source.matches[twin] < on_page]
        if earlier:
            return max(earlier, key=self.source.matches.__getitem__)
        return twins[0] if len(twins) == 1 else None


def _gaps(matches: list[int]) -> list[range]:
    """List the stretches of unmatched letters."""
    flags = bytes([match == UNMATCHED for match in matches])
    return [range(*gap.span()) for gap in re.finditer(b"\x01+", flags)]


def _around(edges: list[int], letter: int) -> range:
    """Give the sentence or the group that holds a letter."""
    number = bisect_right(edges, letter)
    return range(edges[number - 1], edges[number])
