"""Makes the patch of a proofreader's corrections. Each is kept only if the game then loads with the right words."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from generator import rules
from generator.artifacts.corrections import Correction, Edit
from generator.artifacts.transcript import Transcript
from generator.components import KINDS
from generator.diagnostics import Diagnostic, Report, SheetSource, Source, Text
from generator.expressions.scope import Scope
from generator.load import Parsed, load
from generator.load.retyping import Retyper, spellings
from generator.model.game import Game
from generator.model.prose import Prose
from generator.pipeline.comments.saved_text import SavedText
from generator.proofreading.comments import Comment
from generator.proofreading.corrections import Request, Unpatchable, correct

_TypedText = dict[int, str]  # What is read at each offset of a file.


@dataclass(frozen=True)
class Patch:
    """A diff, and what became of each correction."""

    diff: bytes
    made: list[Comment]
    already_made: list[Comment]
    left: list[Comment]  # Each with its obstacle.
    new_errors: list[Diagnostic]  # What `check` will report once it is applied.


def make_patch(game: Game, report: Report, transcripts: Sequence[Transcript], comments: Sequence[Comment]) -> Patch:
    """Make the patch of those comments that are corrections. `report` is that of the game as it is."""
    wanted = [comment for comment in comments if comment.is_correction]
    left = [comment for comment in wanted if not comment.request]
    already_made = []
    asked: dict[Correction, list[Comment]] = defaultdict(list)  # Two readers, or two copies, may ask for the same.
    vocabulary = _vocabulary(transcripts)
    sources = cache(game.files.source)
    for request, askers in _joined([comment for comment in wanted if comment.request]):
        try:
            if not (correction := correct(request, vocabulary)):
                already_made += askers
            elif isinstance(correction.source, SheetSource):
                raise Unpatchable("a patch cannot change a workbook")
            else:
                asked[_in_its_file(correction, sources(correction.source.path))] += askers
        except Unpatchable as problem:
            left += [replace(comment, obstacle=str(problem)) for comment in askers]
    for correction in _clashing(list(asked)):
        left += [replace(c, obstacle="another correction is on the same words") for c in asked.pop(correction)]
    drafts = _Drafts(game)
    for correction, obstacle in drafts.add(list(asked)):
        left += [replace(comment, obstacle=obstacle) for comment in asked.pop(correction)]
    made = [comment for askers in asked.values() for comment in askers]
    left.sort(key=lambda comment: comment.page)
    return Patch(drafts.diff(), made, already_made, left, drafts.new_errors(report))


def _in_its_file(correction: Correction, file: Source) -> Correction:
    """Count a correction's offsets in its file. The YAML inside Markdown is read apart, at its lines and columns."""
    at = correction.source.span
    edits = (Edit(file.index_of(at(edit.start)), file.index_of(at(edit.end)), edit.text) for edit in correction.edits)
    return Correction(file, tuple(edits))


def _vocabulary(transcripts: Sequence[Transcript]) -> set[str]:
    """List the words that the game prints. The `s` of `s'en` or of `miller's` is none."""
    word = re.compile(r"(?<![\w'’])[^\W_]+(?![\w'’])|[^\W_]{3,}")
    return {found for transcript in transcripts for found in word.findall(transcript.text.casefold())}


def _joined(comments: list[Comment]) -> Iterator[tuple[Request, list[Comment]]]:
    """Give each request. A caret beside a bare strike-out makes one replacement with it, even if ungrouped."""
    carets = defaultdict(list)
    for comment in comments:
        if comment.kind == "insertion" and comment.request:
            carets[comment.author, comment.request.transcript.component, comment.request.start].append(comment)
    for comment in (comment for comment in comments if comment.kind != "insertion"):
        assert comment.request is not None
        request = comment.request
        text = request.transcript.text
        edges = [request.end, request.start]
        edges += [request.end + 1] if text[request.end : request.end + 1] == " " else []
        edges += [request.start - 1] if text[request.start - 1 : request.start] == " " else []
        beside = (carets[comment.author, request.transcript.component, edge] for edge in edges)
        if comment.kind == "strikeout" and (found := next(filter(None, beside), None)):
            caret = found.pop()
            assert caret.request is not None
            yield replace(request, text=caret.request.text), [comment, caret]
        else:
            yield request, [comment]
    yield from ((caret.request, [caret]) for found in carets.values() for caret in found if caret.request)


def _clashing(corrections: list[Correction]) -> set[Correction]:
    """Find the corrections that change the same characters, or that insert at the same place."""
    clashing = set()
    reach: Correction | None = None  # The one that goes farthest so far.
    for correction in sorted(corrections, key=lambda each: (each.source.path, each.edits)):
        first = correction.edits[0]
        if reach is None or reach.source.path != correction.source.path:
            reach = correction
            continue
        last = reach.edits[-1]
        shared = correction.source.content[first.start : min(first.end, last.end)]
        is_one_space = not shared.strip() and first.start < first.end and not first.text and not last.text
        if (first.start < last.end and not is_one_space) or (first.start, first.end) == (last.start, last.end):
            clashing |= {reach, correction}
        if correction.edits[-1].end >= last.end:
            reach = correction
    return clashing


class _Drafts:
    """The game's files with the corrections that are kept so far."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._parsed: Parsed = {}
        self._kept: list[tuple[Correction, Correction]] = []  # Each as it is asked for, and as it is spelt.
        self._texts: dict[str, str] = {}
        self._retypers: dict[str, Retyper] = {}
        self._saved: dict[str, SavedText] = {}
        self._typed: dict[str, _TypedText] = {}
        self._errors = self._load({})[1]

    def add(self, corrections: list[Correction]) -> Iterator[tuple[Correction, str]]:
        """Keep those that can be written, and give the others with the reason. Most are tried all at once."""
        self._typed = _typed_texts(self.game, {correction.source.path for correction in corrections})
        writable = []
        for correction in corrections:
            saved = self._saved_text(correction.source)
            if ways := [way for way in spellings(correction) if all(saved.can_hold(e.text) for e in way.edits)]:
                writable.append((correction, ways))
            else:
                yield correction, f"its file's encoding, {saved.encoding}, lacks one of these characters"
        plain = [each for each in writable if len(each[1]) <= 2]
        yield from self._add_all(plain)
        yield from self._add_all([each for each in writable if len(each[1]) > 2])

    def _add_all(self, corrections: list[tuple[Correction, list[Correction]]]) -> Iterator[tuple[Correction, str]]:
        if not corrections or self._keep([(asked, ways[0]) for asked, ways in corrections]):
            return
        if len(corrections) > 1:
            yield from self._add_all(corrections[: len(corrections) // 2])
            yield from self._add_all(corrections[len(corrections) // 2 :])
            return
        [(asked, ways)] = corrections
        if not any(self._keep([(asked, way)]) for way in ways[1:]):
            yield asked, "its file would not read right with it"

    def _keep(self, tried: list[tuple[Correction, Correction]]) -> bool:
        """Keep some corrections if the game loads with no new error, and has the words that they ask for."""
        paths = {asked.source.path for asked, _ in tried}
        by_file = {path: [pair for pair in self._kept + tried if pair[0].source.path == path] for path in paths}
        texts = dict(self._texts)
        for path, pairs in by_file.items():
            if (
                text := self._retyper(pairs[0][0].source).retyped(e for _, spelt in pairs for e in spelt.edits)
            ) is None:
                return False
            texts[path] = text
        game, errors = self._load(texts)
        if not game or errors - self._errors:
            return False
        typed = _typed_texts(game, paths)
        for path, pairs in by_file.items():
            if _letters(typed[path]) != _letters(_corrected(self._typed[path], [asked for asked, _ in pairs])):
                return False
        self._kept += tried
        self._texts = texts
        return True

    def _load(self, texts: dict[str, str]) -> tuple[Game | None, Counter[tuple[str, str]]]:
        report = Report()
        game = load(self.game.files.root, report, KINDS, self._parsed, texts)
        return game, _errors(report)

    def _retyper(self, source: Source) -> Retyper:
        if source.path not in self._retypers:
            values = (value for row in self.game.rows() for value in row.data.values())
            cells = [cell for cell in values if isinstance(cell, Text) and cell.source.path == source.path]
            self._retypers[source.path] = Retyper(source, cells)
        return self._retypers[source.path]

    def _saved_text(self, source: Source) -> SavedText:
        if source.path not in self._saved:
            self._saved[source.path] = SavedText(self.game.files, source)
        return self._saved[source.path]

    def diff(self) -> bytes:
        return b"".join(self._saved[path].diff(text) for path, text in sorted(self._texts.items()))

    def new_errors(self, known: Report) -> list[Diagnostic]:
        """Check the corrected game. A heading that is reworded may be named elsewhere; a number may break a rule."""
        if not self._texts:
            return []
        report = Report()
        if game := load(self.game.files.root, report, KINDS, self._parsed, self._texts):
            rules.check_sense(Scope(game), report)
        new = _errors(report) - _errors(known)
        return [found for found in report if found.severity == "error" and (found.span.path, found.code) in new]


def _errors(report: Report) -> Counter[tuple[str, str]]:
    return Counter((found.span.path, found.code) for found in report if found.severity == "error")


def _typed_texts(game: Game, paths: Collection[str]) -> dict[str, _TypedText]:
    """Gather all that some of a game's files give as words, without their markup, quotes and escapes."""
    prose = [*(prose for _, prose in game.prose), *(prose for row in game.rows() for prose in row.prose())]
    texts = [node.text for each in prose for node in each.find("text", "code", "listing", "citation")]
    cells = (cell for row in game.rows() for cell in row.cells.values())
    texts += [cell.text for cell in cells if not any(isinstance(item, Prose) for item in cell.items)]
    texts += [word for term in game.terms for word in term.spellings if isinstance(word, Text)]
    found: dict[str, _TypedText] = {path: {} for path in paths}
    files = {path: game.files.source(path) for path in paths}
    for text in (text for text in texts if text.source.path in files):
        file = files[text.source.path]
        offsets = text.offsets
        if len(text.source.content) != len(file.content):
            offsets = [file.index_of(text.source.span(offset)) for offset in offsets]
        characters = list(zip(offsets, text, strict=False))
        found[file.path].update(reversed(characters))  # An escape may be read as two: the first counts.
    return found


def _corrected(typed: _TypedText, corrections: list[Correction]) -> _TypedText:
    corrected = dict(typed)
    edits = sorted(edit for correction in corrections for edit in correction.edits)
    for edit in edits:
        for offset in range(edit.start, edit.end):
            corrected.pop(offset, None)
    for edit in reversed(edits):
        corrected[edit.start] = edit.text + corrected.get(edit.start, "")
    return corrected


def _letters(typed: _TypedText) -> str:
    return "".join("".join(typed[offset] for offset in sorted(typed)).split())
