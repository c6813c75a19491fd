"""Counts the slips that a checker finds, and its alerts on the same text once corrected."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from generator import pipeline
from generator.rules.spelling.french.process import Grammalecte
from generator.rules.spelling.french.reading import proofread
from generator.rules.spelling.vocabulary import Vocabulary
from tools.slips.planting import Sample

CHECKERS = ("Grammalecte", "Less its typography", "Boxwright")
_MARKED = re.compile(r"\{(.*?)\|(.*?)\}")  # {as mistyped|as it should be}
_GAME = "format: 1\ntitle: Essai\nlanguage: fr\ncomponents: {b: {kind: booklet, title: B, size: A5, chapters: [c]}}\n"
_BLOCK = "  - text: "

Alerts = Mapping[str, Sequence[tuple[int, int, str]]]  # For each paragraph: the start, the end and the rule.


@dataclass(frozen=True)
class Score:
    found: Counter[str]
    missed: list[str]
    false_alarms: list[str]


def read_page(path: Path) -> tuple[list[Sample], list[str]]:
    """Its paragraphs with their slips, and corrected."""
    lines = [line for line in path.read_text("utf-8").replace("'", "’").splitlines() if line and line[0] != "#"]
    return list(map(_sample, lines)), [_MARKED.sub(r"\2", line) for line in lines]


def scores(samples: list[Sample], clean: list[str], words: Vocabulary, grammalecte: Grammalecte) -> list[Score]:
    """One for each of CHECKERS."""
    faulty, correct = (_alerts(texts, words, grammalecte) for texts in ([each.text for each in samples], clean))
    return [_score(samples, *alerts) for alerts in zip(faulty, correct, strict=True)]


def _sample(line: str) -> Sample:
    starts = ((len(_MARKED.sub(r"\1", line[: mark.start()])), mark[1]) for mark in _MARKED.finditer(line))
    return Sample(_MARKED.sub(r"\1", line), tuple(("All", start, start + len(wrong)) for start, wrong in starts))


def _alerts(texts: list[str], words: Vocabulary, grammalecte: Grammalecte) -> Iterator[Alerts]:
    unaided = grammalecte.ask("unaided", texts)
    yield {text: [(start, end, "") for start, end, _ in unaided[text]] for text in texts}
    yield {text: [(start, end, "") for start, end, off in unaided[text] if not off] for text in texts}
    read = proofread(texts, words, grammalecte)
    ours = {text: [(each.start, each.end, each.rule or "spelling") for each in read[text]] for text in texts}
    for text, start in _doubled(list(ours)):
        ours[text].append((start, start + 1, "doubled"))
    yield ours


def _doubled(texts: list[str]) -> list[tuple[str, int]]:
    """Repeated words are left to the always-on check, which reads a game."""
    blocks = "".join(f"{_BLOCK}{json.dumps(text, ensure_ascii=False)}\n" for text in texts)
    with TemporaryDirectory() as name:
        (Path(name) / "chapters").mkdir()
        (Path(name) / "game.yaml").write_text(_GAME, "utf-8")
        (Path(name) / "chapters" / "c.yaml").write_text("title: C\nblocks:\n" + blocks, "utf-8")
        spans = [found.span for found in pipeline.check(Path(name))[1] if found.code == "doubled"]
    return [(texts[span.line - 3], span.column - len(_BLOCK) - 2) for span in spans]


def _score(samples: list[Sample], faulty: Alerts, correct: Alerts) -> Score:
    found, missed = Counter[str](), []
    for sample in samples:
        for kind, start, end in sample.slips:
            # An alert finds a slip if it is on it, or if at most one word lies between them.
            gaps = (sample.text[min(end, last) : max(start, first)] for first, last, _ in faulty[sample.text])
            if any(len(gap.split()) <= 1 for gap in gaps):
                found.update({kind, "All"})
            else:
                missed.append(_shown(sample.text, start, end))
    alarms = [f"{_shown(text, start, end)} ({rule})" for text in correct for start, end, rule in correct[text]]
    return Score(found, missed, alarms)


def _shown(text: str, start: int, end: int) -> str:
    return f"{text[max(0, start - 50) : start]}[{text[start:end]}]{text[end : end + 30]}"
