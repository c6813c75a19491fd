"""A title is cited in its own words. A name that is like no title at all is a `mention`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from generator.diagnostics import AlreadyReported, Diagnostic, Fault, Span, warning
from generator.languages import alphabetical, stems
from generator.model.prose import FILLED_IN, Address, Prose
from generator.model.table import ColumnSpec, Row
from generator.rules.copyedit.copy import UPPER, Copy, plain

_QUOTED = re.compile(rf'[«“"] *(?P<name>[^\s«»“”"{FILLED_IN}][^\n«»“”"{FILLED_IN}]{{1,80}}?)[ ,.]*[»”"]')
_KINDS = "chapitre|section|paragraphe|encadré|table|tableau|livret|dépliant|annexe|chapter|booklet|leaflet"
_CUE_BEFORE = re.compile(rf"(?i)(?:\b(?:{_KINDS})|(?:^|[(,.;:] ?)(?:voir|cf\.?|see)) [«“\"]? ?$")
_POINTS_TO = re.compile(rf"(?i)\b(?:{_KINDS}|voir|voyez|cf\.?|lisez|consultez|vous à|see|read) $")
_CUE_AFTER = re.compile(r" (?:chapter|section|table|booklet|leaflet)\b")
_ARTICLE = re.compile(r"^(?:\d+\. )?(?:(?:les?|la|une?|the|an?) |l')?")
_LINKS = {"et", "ou", "en", "au", "aux", "des", "les", "sur", "and", "or", "of", "to", "in", "on"}
_BETWEEN = r"(?:[ '&-]+(?:et|ou|en|à|aux?|d|de|du|des|l|la|les?|and|or|of|the|to|in|s)\b){0,2}[ '&-]+"


def faults(copy: Copy) -> Iterator[Diagnostic]:
    if not copy.game.broken:  # The title may be in what failed to load.
        titles = _titles(copy)
        exact = {way for title in titles for way in _ways(title)}
        yield from _in_references(copy)
        yield from _in_quotes(copy, titles, exact)
        yield from _in_running_text(copy, exact)


def _fault(span: Span, cited: str, title: str, hint: str = "") -> Diagnostic:
    hint = hint or f"write `{title}`, or a reference, `[](#id)`, which prints the title"
    return warning("title", span, f"`{cited}` cites the title `{title}` in other words", hint)


def _wording(title: str) -> str:
    """Case, spacing and final punctuation aside."""
    return " ".join(plain(title).casefold().replace("&", " & ").split()).strip(' .!?…«»“”„"¿¡')


def _ways(title: str) -> set[str]:
    """A title may lose its number, its article or what follows a colon, as in « le chapitre Combat »."""
    whole = _wording(title)
    parts = {whole, whole.partition(":")[0].partition("(")[0].strip()}
    return parts | {_ARTICLE.sub("", part, 1) for part in parts}


@cache
def _gist(title: str) -> list[str]:
    return [re.sub("(?:ie|y)$", "", word) for word in stems(title).split() if word not in _LINKS]


def _titles(copy: Copy) -> list[str]:
    """With short cells, since a card or an entry is called by one."""
    found = []
    for line in copy.lines:
        text = copy.printed[line.start : line.end]
        if line.is_title or (isinstance(line.holder, Row) and len(text) <= 50 and not re.search('[.«“"]', text)):
            found.append(text)
    return list(dict.fromkeys([*found, *(term.term for term in copy.game.terms)]))


def _in_references(copy: Copy) -> Iterator[Diagnostic]:
    """The words of a reference are free, unless they are set as a title."""
    for index, node in copy.references:
        [words] = Prose(node.text, node.children).runs or [node.text]
        is_link = isinstance(node.target, Address)  # On a web site, its words were never meant for a title.
        if node.target and not is_link and FILLED_IN not in words and not copy.game.term(words):
            with suppress(Fault, AlreadyReported):
                title = copy.scope.title_of(node.target)
                if _wording(words) not in _ways(title) and _is_set_as_title(copy, index, words, title):
                    hint = f"write `[](#{node.target})`, which prints the title"
                    yield _fault(words.span, words.translate(copy.quotes), title.translate(copy.quotes), hint)


def _is_set_as_title(copy: Copy, index: int, words: str, title: str) -> bool:
    before, gist = copy.before(index), _gist(words)
    if _QUOTED.fullmatch(plain(words)) or re.search(r'(?:[«“] ?|(?<!\S)")$', before):
        return True
    if set(gist) <= set(_gist(title)):  # "one Night Action", "the Wounds table": the sentence bends the title.
        return False
    announced = _POINTS_TO.search(before) or _CUE_AFTER.match(copy.after(index + len(words)))
    return words[0].isupper() and bool(announced) and not re.match(rf"(?i)(?:{_KINDS})\b", words)


def _in_quotes(copy: Copy, any_title: list[str], any_way: set[str]) -> Iterator[Diagnostic]:
    lines = (line for line in copy.lines if line.is_title and not isinstance(line.holder, ColumnSpec))
    headings = [copy.printed[line.start : line.end] for line in lines]
    heading_ways = {way for title in headings for way in _ways(title)}
    for match in _QUOTED.finditer(copy.typed):
        name, gist = match["name"], _gist(match["name"])
        announced = _CUE_BEFORE.search(copy.before(match.start())) or _CUE_AFTER.match(copy.after(match.end()))
        # A cell or a term of that name does not vouch for a chapter.
        whole = announced and re.search("(?i)chap|livret|booklet|table", announced[0])
        titles, exact = (headings, heading_ways) if whole else (any_title, any_way)
        spoken = len(gist) < 2 or not name[0].isupper() or re.search("[.!?]", match[0])
        if not gist or _wording(name) in exact or (spoken and not announced):
            continue
        root = max(re.findall(r"\w+", name), key=len).lower()[:3]
        near = [title for title in titles if root in title.lower()]
        alike = [title for title in near if _gist(title) == gist]
        if announced:
            alike += [title for title in near if set(gist) <= set(_gist(title))]
        if alike:
            yield _fault(copy.at(match.start("name")), name, alike[0])


def _in_running_text(copy: Copy, exact: set[str]) -> Iterator[Diagnostic]:
    """The game and its components are cited with no quotes: « Quart de la nuit », "The Night Watches"."""
    own = [copy.game.spec.title, *(component.title for component in copy.game.components.values())]
    for title in dict.fromkeys(plain(run) for prose in own for run in prose.runs):
        words = [word for word in re.findall(r"\w+", title) if _gist(word) and alphabetical(word) not in _LINKS]
        if len(words) < 2:
            continue
        first, *rest = (re.escape(re.sub("(?<=...)(?:ies|y|[sx])$", "", word)) + "(?:i?es|y|[sx])?" for word in words)
        for match in re.finditer(rf"{first}(?i:{_BETWEEN}{_BETWEEN.join(rest)})\b", copy.typed):
            named = re.match(UPPER, match[0]) and not copy.before(match.start())[-1:].isalnum()
            cited = _wording(match[0])
            plain_words = copy.opens_sentence(match.start()) and match[0][1:].islower()
            if (
                named
                and not plain_words
                and exact.isdisjoint((cited, _singular(cited)))
                and cited not in _wording(title)
            ):
                yield _fault(copy.at(match.start()), match[0], title)


def _singular(title: str) -> str:
    """There are several « Fiches de bord », or "Crew Sheets", in a box."""
    return re.sub(
        r"^(\w+)[sx](?= (?:d[eu']|des|of)\b)|(?<=sheet)s$|(?<=card)s$|(?<=aid)s$", lambda m: m[1] or "", title
    )
