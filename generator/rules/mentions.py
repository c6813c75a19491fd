"""A component or a section that the text names in its own words exists.

A reference, `[](#id)`, is checked exactly. Plain words can only be recognised by their turn of phrase, so this keeps to
the phrases that hardly ever mean anything else.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from string import Template

from generator.diagnostics import Diagnostic, KnownNames, Report, Span, Text, warning
from generator.expressions.scope import Scope
from generator.languages import stems
from generator.model.game import Game
from generator.model.prose import FILLED_IN, Prose
from generator.rules.avoided import AvoidedWords

ANOTHER_BOOK = r"\s+(?:du|de|des|of|in)\s"

_WORD = r"[A-ZÀ-ÝŒ][a-zà-ÿœ][\w-]*"
_OF = r"(?:(?:de\s+la|de|du|des)\s+|(?:de\s+l|d)['’])"
# The parts that a language's phrases are written with.
_PARTS = {
    "OF": _OF,
    "QUOTED": rf"[«“\"]\s*(?P<name>[^«»“”\"{FILLED_IN}]{{2,80}}?)\s*[»”\"]",
    "NAME": rf"(?P<name>{_WORD})",
    "TITLE": rf"(?P<name>{_WORD}(?:\s+(?:{_OF}|of\s+)?{_WORD}){{0,4}})",
    "NUMBER": rf"(?P<name>\d{{1,3}}|[IVX]{{1,6}})\b(?!{ANOTHER_BOOK})",
    "SEE": r"(?:^|[(,.;:]\s*)(?i:voir|cf\.?|see)\s+",
}
# What every reader knows, whatever the game calls it.
_COMMON = {
    "component": "personnage character",
    "card": "joker as roi dame valet cœur pique carreau trèfle tarot ace king queen jack heart spade diamond club",
    "section": "matières",
}
_ROMAN = {"I": 1, "V": 5, "X": 10}
_WHAT = {"component": "component", "card": "deck or card", "section": "chapter, section or table"}


def check(scope: Scope, report: Report) -> None:
    if not scope.game.broken:  # The title may be in what failed to load.
        report.extend(mentions_exist(scope.game))


def mentions_exist(game: Game) -> Iterator[Diagnostic]:
    mentions = list(_mentions(game))
    avoided = AvoidedWords(game)
    titles = _titles(game, {run.span for _, run, match in mentions if match.start()})
    known = {kind: "\n".join(map(stems, [*found, _COMMON[kind]])) for kind, found in titles.items()}
    names = {kind: KnownNames(found) for kind, found in titles.items()}
    is_known = cache(lambda kind, name: stems(name) in known[kind])
    chapters = max((len(component.chapters) for component in game.components.values()), default=0)
    for kind, run, match in mentions:
        name, span = match["name"], run.at(match.start("name"))
        if kind == "number":
            if _number(name) > chapters:
                message = f"there is no chapter {name}: the longest booklet has {chapters}"
                yield warning("mention", span, message, "write `[](#chapter:id)`, which follows it")
        elif kind == "card" and name.lower() in game.language.words.kinds_of_card:
            continue
        elif kind in known and not is_known(kind, name) and not any(avoided.find(match[0])):
            hint = names[kind].suggest(name, "name one that exists, or else `waive` this word", closeness=0.75)
            yield warning("mention", span, f"no {_WHAT[kind]} is called `{name}`", hint)


def _number(numeral: str) -> int:
    digits = [_ROMAN.get(letter, 0) for letter in numeral]
    return sum(-d if d < after else d for d, after in pairwise([*digits, 0])) or int(numeral)


def _mentions(game: Game) -> Iterator[tuple[str, Text, re.Match[str]]]:
    words = game.language.words
    runs = [run for run in game.printed_runs if words.mention_cue.search(run.lower())]
    texts = [run.translate(game.language.standard_quotes(run)) for run in runs]
    for kind, phrases in words.mentions.items():
        for phrase in phrases:
            pattern = re.compile(r"(?:(?<!\w)|(?=\W))" + Template(phrase).substitute(_PARTS))
            for run, text in zip(runs, texts, strict=True):
                yield from ((kind, run, match) for match in pattern.finditer(text))


def _titles(game: Game, sentences: set[Span]) -> dict[str, list[str]]:
    """A game without a deck has no `card` titles: it may well be played with ordinary cards.

    A cell may be a title, unless it is one of the `sentences` that mention something: it would vouch for itself.
    """
    titles: dict[str, list[str]] = defaultdict(list)
    for name, component in game.components.items():
        names = [*_words(component.title), *_words(component.subtitle), name]
        titles["component"] += names
        decks = [use.name for use in component.uses() if use.form == "cards"]
        for table in filter(None, map(game.tables.get, decks)):
            # Cards are also named by their title or their kind, which are the short cells.
            plain = (
                cell for column in table.columns.values() if column.type != "prose" for cell in table.cells(column)
            )
            cells = [cell.text for cell in plain if len(cell.text) <= 50 and cell.span not in sentences]
            labels = [word for column in table.columns.values() for word in _words(column.spec.label)]
            titles["card"] += [*names, *_words(table.spec.title), *labels, *cells]
    for extra in game.spec.extras:  # What is in the box without being printed.
        for kind in titles:
            titles[kind] += _words(extra)
    for holder, prose in game.printed_prose:
        headings = [node.text for node in prose.find("heading")]
        titles["section"] += _words(prose) if prose is vars(holder).get("title") else headings
    # A row may be printed as an entry, under its first visible cell, or under a hidden one that the block names.
    for table in game.tables.values():
        headings_from = {*table.shown()[:1], next(iter(table.columns.values()))}
        firsts = (cell for column in table.columns.values() if column in headings_from for cell in table.cells(column))
        titles["section"] += [cell.text for cell in firsts if cell.span not in sentences]
    titles["section"] += [label.source for label in game.spec.labels.values()]
    titles["section"] += [game.language.labels[page] for page in ("glossary", "index", "contents", "credits")]
    return dict(titles)


def _words(prose: Prose | None) -> list[str]:
    return [*prose.runs] if prose else []
