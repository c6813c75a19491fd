"""Plants marks on a game's PDFs, edits its sources, and counts the marks that come back to their words."""

from __future__ import annotations

import random
import shutil
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.pipeline.checking import begin_check
from generator.pipeline.comments.patch import make_patch
from generator.pipeline.comments.transcripts import transcripts_of
from generator.proofreading.annotations import read_marks
from generator.proofreading.comments import Comment, place_comments
from tools.comments.editing import Editor, Origin
from tools.comments.printing import Word
from tools.comments.viewers import FORMS, Viewer

_NEARBY = 40  # Characters.
_TYPED = ("autre", "mot: « juste »", "l'un, \"l'autre\"", "#3 | *x*")


@dataclass
class Score:
    """What became of the marks. Those that are `doomed` are on words that the edits then remove."""

    marks: int = 0
    doomed: int = 0
    right: int = 0
    not_placed: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    dropped: int = 0
    edits: dict[str, int] = field(default_factory=dict)
    patched: int = 0
    by_hand: Counter[str] = field(default_factory=Counter)
    patch_applies: bool = False

    @property
    def passes(self) -> bool:
        return self.right >= 0.98 * self.marks and not self.wrong and not self.dropped and self.patch_applies


def run_trial(folder: Path, words: Sequence[Word], count: int, seed: int) -> Score:
    """Try `count` marks, and a fifth as many doomed ones, on what `printed_words` has left in a folder."""
    chance = random.Random(seed)
    game, _, _ = begin_check(folder / "game", spelling=False)
    assert game
    editor = Editor(game, chance)
    marked = _sample(words, count, chance)
    doomed = _edit(editor, words, marked, chance)
    score = Score(marks=len(marked), doomed=len(doomed))
    with tempfile.TemporaryDirectory() as scratch:
        edited = shutil.copytree(folder / "game", Path(scratch) / "game")
        places = editor.save(edited, {_origin(word) for word in marked})
        score.edits = dict(editor.edits)
        game, report, _ = begin_check(edited, spelling=False)
        assert game
        transcripts = transcripts_of(game, report)
        planted = dict(enumerate([*marked, *doomed]))
        comments = []
        for data in _planted(folder, planted, chance):
            comments += place_comments(read_marks(data), transcripts, "game")
        _judge(score, comments, planted, places)
        patch = make_patch(game, report, transcripts, comments)
        score.patched = len(patch.made)
        score.by_hand.update(comment.obstacle for comment in patch.left)
        applied = subprocess.run(["git", "apply"], input=patch.diff, cwd=edited, check=False)
        faults = {found.code for found in begin_check(edited, spelling=False)[1]}
        score.patch_applies = applied.returncode == 0 and faults.isdisjoint({"yaml-syntax", "yaml-cut", "csv-syntax"})
    return score


def _origin(word: Word) -> Origin:
    return word.path, word.offset


def _sample(words: Sequence[Word], count: int, chance: random.Random) -> list[Word]:
    """Choose as many words in each component, so that cards and tables count as much as prose does."""
    by_component = defaultdict(list)
    for word in words:
        by_component[word.component].append(word)
    chosen: dict[Origin, Word] = {}
    while len(chosen) < min(count, len(set(map(_origin, words)))):
        word = chance.choice(chance.choice(list(by_component.values())))
        chosen[_origin(word)] = word
    return list(chosen.values())


def _edit(editor: Editor, words: Sequence[Word], marked: list[Word], chance: random.Random) -> list[Word]:
    """Edit everywhere, and above all beside the marks. Give the doomed words."""
    count = len(marked)
    kept = set(map(_origin, marked))
    editable = sorted(editor.words)
    printed = {_origin(word): word for word in words}
    free = [origin for origin in editable if origin not in kept]
    doomed = [origin for origin in chance.sample(free, min(len(free), count // 10)) if origin in printed]
    reworded = {*doomed, *chance.sample(free, len(free) // 50)}
    for path, offset in sorted(kept):
        nearby = [(path, at) for at in range(offset - _NEARBY, offset + _NEARBY) if (path, at) in editor.words]
        if nearby and (others := [origin for origin in nearby if origin not in kept]) and chance.random() < 0.5:
            reworded.add(chance.choice(others))
        if nearby and chance.random() < 0.3 and (origin := chance.choice(nearby)) not in doomed:
            editor.insert_before(origin)
    for origin in sorted(reworded):
        editor.reword(origin)
    for paragraph in chance.sample(editor.paragraphs, len(editor.paragraphs)):
        source = editor.game.files.source(paragraph.path)
        inside = [o for o in printed if o[0] == paragraph.path and source.span(o[1]).line - 1 in paragraph.lines]
        if len(doomed) >= count // 5:
            break
        if inside and kept.isdisjoint(inside) and set(doomed).isdisjoint(inside):
            editor.delete(paragraph)
            doomed.append(chance.choice(inside))
    editor.move_paragraphs(count // 4)
    editor.move_rows(count // 4)
    return [printed[origin] for origin in doomed]


def _planted(folder: Path, words: dict[int, Word], chance: random.Random) -> list[bytes]:
    """Mark each word on a proof or on a digital file. The mark's author is its number."""
    viewers: dict[str, Viewer] = {}

    def opened(component: str, edition: str) -> Viewer:
        if (name := f"{component}.{edition}.pdf") not in viewers:
            viewers[name] = Viewer((folder / name).read_bytes())
        return viewers[name]

    for number, word in words.items():
        viewer = digital = opened(word.component, "digital")
        page = word.page
        start = word.character
        if chance.random() < 0.5:
            viewer = opened(word.component, "proof")
            start = viewer.twin_of(digital, page, start)
            page += 1
        end = start + len(word.text)
        end += "\x02" in viewer.text(page)[start:end]
        form = chance.choice(FORMS)
        viewer.mark(page, range(start, end), form, chance.choice(_TYPED), author=str(number))
    return [viewer.saved() for viewer in viewers.values()]


def _judge(
    score: Score, comments: list[Comment], planted: dict[int, Word], places: dict[Origin, tuple[str, int, int]]
) -> None:
    score.dropped = len({*map(str, planted)} ^ {comment.author for comment in comments}) + len(comments) - len(planted)
    for comment in comments:
        word = planted[int(comment.author)]
        wanted = places.get(_origin(word))
        found = comment.span and (comment.span.path, comment.span.line, comment.span.column)
        said = f"{comment.kind} on “{word.text}”, {word.component} page {comment.page}: {found}, not {wanted}"
        if found and found == wanted:
            score.right += 1
        elif found:
            score.wrong.append(said)
        elif wanted:
            score.not_placed.append(said)
