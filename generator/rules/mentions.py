"""A component or a section that the text names in its own words exists.

A reference, `[](#id)`, is checked exactly. Plain words can only be recognised by their turn of phrase, so this keeps to
the phrases that hardly ever mean anything else.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Report, Text, suggest, warning
from generator.model.components import Deck
from generator.model.game import Game
from generator.model.language import stems
from generator.model.prose import FILLED_IN, Prose
from generator.model.scope import Scope
from generator.rules.avoided import avoided_words
from generator.rules.passages import printed_runs

_QUOTED = rf"[«“\"]\s*(?P<name>[^«»“”\"{FILLED_IN}]{{2,80}}?)\s*[»”\"]"
_CAPITAL = r"(?P<name>[A-ZÀ-ÝŒ][a-zà-ÿœ][\w-]*)"
_OF = r"(?:(?:de\s+la|de|du|des)\s+|(?:de\s+l|d)['’])"
_SEE = r"(?i:voir|cf\.?|consultez|lisez|reportez-vous|lancez|tirez|see|read|consult|roll)\s+(?:(?:sur|à|on)\s+)?"
_THE = r"(?:la|le|au|the)\s+"
_SOME = rf"(?i:the|an?|your|each|one|two|three|\d+|{FILLED_IN})\s+"
_POINTS_TO = r"(?:^|[(,.;:]\s*)(?i:voir|cf\.?|see)\s+"

# What is named, and a way to name it.
_PHRASES = {
    "fr": (
        ("component", rf"(?i:livret|dépliant|fiche|paquet)s?\s+{_QUOTED}"),
        ("component", rf"(?i:livret|dépliant)s?\s+{_OF}?{_CAPITAL}"),
        ("component", rf"(?:(?<=\w\s)(?:Fiche|Écran)s?\s+{_OF}|fiches?\s+){_CAPITAL}"),
        ("card", rf"(?i:carte)s?\s+{_QUOTED}"),
        ("card", rf"(?i:carte|paquet)s?\s+{_CAPITAL}"),
        ("section", rf"(?i:chapitre|section|paragraphe|encadré|table|tableau|diagramme)\s+{_QUOTED}"),
        ("section", rf"(?:(?i:chapitre)|{_SEE}{_THE}(?:section|table|tableau|diagramme))\s+{_OF}?{_CAPITAL}"),
        ("section", _POINTS_TO + _QUOTED),
        ("number", r"(?<=\w\s)chapitre\s+(?P<name>\d{1,3})\b"),
    ),
    "en": (
        ("component", rf"{_SOME}{_CAPITAL}\s+(?:booklet|leaflet|sheet)s?\b"),
        ("component", rf"{_QUOTED}\s+(?:booklet|leaflet|sheet)s?\b"),
        ("card", rf"{_SOME}{_CAPITAL}\s+(?:card|deck)s?\b"),
        ("card", rf"{_QUOTED}\s+(?:card|deck)s?\b"),
        ("section", rf"(?i:chapter|section|table|diagram)\s+{_QUOTED}"),
        ("section", rf"{_QUOTED}\s+(?:chapter|section|table|diagram)\b"),
        ("section", rf"{_SEE}{_THE}{_CAPITAL}\s+(?:chapter|section|table|diagram)\b"),
        ("section", _POINTS_TO + _QUOTED),
        ("number", r"(?<=\w\s)(?i:chapter)\s+(?P<name>\d{1,3})\b"),
    ),
}
_CUES = re.compile(
    "livret|dépliant|fiche|paquet|écran|carte|chap|section|paragraphe|encadré|table|diagram|voir|cf|see|let|sheet|card|deck"
)
_WHAT = {"component": "component", "card": "deck or card", "section": "chapter, section or table"}


def check(scope: Scope, report: Report) -> None:
    if not scope.game.broken:  # The title may be in what failed to load.
        report.extend(mentions_exist(scope.game))


def mentions_exist(game: Game) -> Iterator[Diagnostic]:
    titles, avoided = _titles(game), [pattern for _, _, pattern in avoided_words(game)]
    known = {kind: "\n".join(map(stems, found)) for kind, found in titles.items()}
    chapters = max((len(getattr(component, "chapters", ())) for component in game.components.values()), default=0)
    for kind, run, match in _mentions(game):
        name, span = match["name"], run.at(match.start("name"))
        if kind == "number":
            if int(name) > chapters:
                message = f"there is no chapter {name}: the longest booklet has {chapters}"
                yield warning("mention", span, message, "write `[](#chapter:id)`, which follows it")
        elif kind in known and stems(name) not in known[kind] and not any(p.search(match[0]) for p in avoided):
            hint = suggest(name, titles[kind], "add it, or name one that exists", closeness=0.75)
            yield warning("mention", span, f"no {_WHAT[kind]} is called `{name}`", hint)


def _mentions(game: Game) -> Iterator[tuple[str, Text, re.Match[str]]]:
    runs = [run for run in printed_runs(game) if _CUES.search(run.lower())]
    for kind, phrase in _PHRASES[game.language.code]:
        pattern = re.compile(rf"(?:(?<!\w)|(?=\W)){phrase}")
        yield from ((kind, run, match) for run in runs for match in pattern.finditer(run))


def _titles(game: Game) -> dict[str, list[str]]:
    """A game without a deck has no `card` titles: it may well be played with ordinary cards."""
    titles: dict[str, list[str]] = defaultdict(list)
    for name, component in game.components.items():
        names = [*_words(component.title), *_words(component.subtitle), name]
        titles["component"] += names
        if isinstance(component, Deck) and (table := game.tables.get(component.table)):
            # Cards are also named by their title or their kind, which are the short cells.
            cells = [cell.text for row in table.rows for cell in row.cells.values() if len(cell.text) <= 50]
            labels = [word for column in table.columns.values() for word in _words(column.spec.label)]
            titles["card"] += [*names, *_words(table.spec.title), *labels, *cells]
    for extra in game.spec.extras:
        for kind in titles:
            titles[kind] += _words(extra)
    for holder, prose in game.printed_prose:
        headings = [node.text for node in prose.find("heading")]
        titles["section"] += _words(prose) if prose is vars(holder).get("title") else headings
    # A row may be printed as an entry, under its first cell.
    rows = (row for table in game.tables.values() for row in table.rows)
    titles["section"] += [cell.text for row in rows for cell in [*row.cells.values()][:1]]
    titles["section"] += [game.language.labels[page] for page in ("glossary", "index", "contents", "credits")]
    return dict(titles)


def _words(prose: Prose | None) -> list[str]:
    return [*prose.runs] if prose else []
