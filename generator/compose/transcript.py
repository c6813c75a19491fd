"""Makes a component's transcript. It is composed with a marker before each phrase, and its HTML is then read back.

A marker is one character of the planes that Unicode leaves unassigned, so it passes through any template. This HTML is
never typeset.
"""

from __future__ import annotations

import html
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from generator.artifacts.letters import PICTURE, Letters, folded
from generator.artifacts.transcript import Stretch, Transcript
from generator.compose.blocks import compose_held
from generator.compose.context import ComposeContext
from generator.compose.prose import ProseRenderer
from generator.compose.stand_ins import StandIns
from generator.compose.templates import Templates
from generator.diagnostics import Diagnostic, Report, Source, Span, Text
from generator.expressions.scope import Scope
from generator.model.icons import LITERAL_BRACE
from generator.model.prose import Node, Prose, leaves

_MARKERS = range(0x40000, 0xE0000)
_MARKER = re.compile("([\U00040000-\U000dffff])")
_MARKUP = re.compile(
    r"<!--.*?-->|<(?P<raw>style|script|title|textarea)[\s>].*?(?:</(?P=raw)\s*>|\Z)"
    r"""|<(?P<closing>/?)(?P<tag>[a-z][\w:-]*+)(?:=\s*"[^"]*"|=\s*'[^']*'|[^<>])*+>""",
    re.DOTALL | re.IGNORECASE,
)
_BETWEEN_TAGS = re.compile(r"[>}]([^<>{}]++)(?=[<{])")
_INLINE = {"a", "b", "br", "cite", "code", "em", "i", "img", "s", "small", "span", "strong", "sub", "sup", "u"}
_JOINER = "\u2060"  # Set beside icons.
_SHORTEST_SOUGHT = 4  # Characters. A template's shorter words could be found anywhere in it.
_SHORTEST_UNSEEN = 12
_MOST_VALUES = 4


def transcribe(scope: Scope, name: str, templates: Templates, errors: Sequence[Diagnostic] = ()) -> Transcript:
    """Give the transcript of a component, less whatever the game's `errors` keep from printing."""
    report = Report()
    stand_ins = StandIns(report, errors)
    writer = _MarkingRenderer(scope, name, stand_ins)

    def read() -> Transcript:
        context = _MarkingContext(scope, name, templates, report, writer=writer)
        writer.compose_held = partial(compose_held, context)
        titles = [writer.plain(context.component.title), writer.plain(scope.game.spec.title)]
        parts = context.component.compose(context).parts
        reader = _HtmlReader(writer.marked, context.own_templates())
        for part in parts:
            reader.read(part.html, is_one_group=context.component.finish == "cut")
        return reader.finish(name, titles)

    return stand_ins.attempt(read, lambda: Transcript(name, "", ()))


class _MarkingContext(ComposeContext):
    """A context in which a marker takes no room, so that what is sized by its words is drawn as in a build."""

    def text_width(self, words: str, points: float, role: str = "text", weight: int = 400) -> float:
        return super().text_width(_MARKER.sub("", words), points, role, weight)


class _MarkingRenderer(ProseRenderer):
    """Writes prose as usual, with a marker before each phrase. `marked` says what follows each marker."""

    def __init__(self, scope: Scope, component: str, stand_ins: StandIns) -> None:
        super().__init__(scope, component, stand_ins)
        self.marked: dict[str, list[Stretch]] = {}
        self._paragraphs = itertools.count(1)
        self._paragraph = 0

    def words(self, text: str, source: Text | None = None) -> str:
        printed = super().words(text)
        if source is None and isinstance(text, Text):
            source = text
        if not printed or _MARKER.search(printed):
            return printed
        if not source:
            return self._marker([Stretch(printed)]) + printed
        paragraph = next(self._paragraphs)
        if Letters.of(printed).text.startswith(Letters.of(source).text):  # A unit may follow.
            return self._marker([Stretch(str(source), "typed", source, paragraph)]) + printed
        return self._marker([Stretch(printed, "cited", source, paragraph)]) + printed

    def _plain(self, prose: Prose, scope: Scope) -> str:
        text = super()._plain(prose, scope)
        paragraph = next(self._paragraphs)
        stretches = [found for leaf in leaves(prose.nodes) for found in self._stretches(leaf, scope, paragraph)]
        return text and self._marker(stretches) + text

    def _block(self, node: Node, scope: Scope, in_cell: bool) -> Markup:
        written = super()._block(node, scope, in_cell)
        if node.kind != "listing":
            return written
        return self._marker(list(self._stretches(node, scope, next(self._paragraphs)))) + written

    def _inline(self, span: Span, nodes: Sequence[Node], scope: Scope) -> Markup:
        outer = self._paragraph  # A footnote is written in the middle of its paragraph.
        self._paragraph = next(self._paragraphs)
        try:
            return super()._inline(span, nodes, scope)
        finally:
            self._paragraph = outer

    def _pieces(self, nodes: Sequence[Node], scope: Scope, before: list[str]) -> Iterator[str]:
        for node in nodes:
            if stretches := list(self._stretches(node, scope, self._paragraph)):
                yield Markup(self._marker(stretches))
            yield from super()._pieces([node], scope, before)

    def _stretches(self, node: Node, scope: Scope, paragraph: int) -> Iterator[Stretch]:
        """Give what a node prints by itself, apart from its children."""
        if node.kind in ("text", "code", "listing"):
            yield _typed(node.text, paragraph)
        elif node.kind == "icon":
            yield Stretch(PICTURE, "typed", node.text.standing_for(PICTURE), paragraph)
        elif node.kind == "break":
            yield Stretch("\n", paragraph=paragraph)
        elif node.is_filled_in:
            yield self.stand_ins.attempt(partial(_cited, node, scope, paragraph), partial(Stretch, ""))

    def _marker(self, stretches: list[Stretch]) -> str:
        if len(self.marked) == len(_MARKERS):
            return ""
        marker = chr(_MARKERS[len(self.marked)])
        self.marked[marker] = stretches
        return marker


def _typed(text: Text, paragraph: int) -> Stretch:
    """Make the stretch of a node of text. A layer puts such a node in the place of a citation, or of a cell's value."""
    if text == LITERAL_BRACE:
        text = text.standing_for("{")
    source = text.source
    start = text.offsets[0]
    end = text.offsets[-1]
    if source.content[start:end] == text:
        text = source.text(start, end)
    is_cited = source.content[max(0, start - 20) : start].rstrip().endswith("{{")
    is_cited = is_cited and source.content[end : end + 20].lstrip().startswith("}}")
    is_reworded = len(text) > 1 and text.offsets[-2] == start
    return Stretch(str(text), "cited" if is_cited or is_reworded else "typed", text, paragraph)


def _cited(node: Node, scope: Scope, paragraph: int) -> Stretch:
    with scope.provenance.following() as origins:
        text = scope.game.icons.replaced(scope.fill_in(node), lambda _: PICTURE)
    values = [typed.span for typed in origins.values()]
    if node.target is not None and (title := scope.targets.resolve(node.target).title):
        values = [title.span]
    elif definition := scope.game.spec.values.get(node.text):
        values.insert(0, definition.span)
    return Stretch(text, "cited", node.text, paragraph, tuple(dict.fromkeys(values))[:_MOST_VALUES])


def _template_words(templates: Sequence[Source]) -> dict[str, list[Text]]:
    """Find the words that stand between the tags of the game's own templates."""
    found = defaultdict(list)
    for source in templates:
        for match in _BETWEEN_TAGS.finditer(source.content):
            if len(words := " ".join(html.unescape(match[1]).split())) >= _SHORTEST_SOUGHT:
                found[words].append(source.text(*match.span(1)))
    return found


class _HtmlReader:
    """Reads marked HTML into stretches. A marked phrase takes the place of the characters that print it."""

    def __init__(self, marked: dict[str, list[Stretch]], templates: Sequence[Source]) -> None:
        self.marked = marked
        self.stretches: list[Stretch] = []
        self.length = 0
        self.groups: list[int] = []
        self.ranges: dict[str, list[range]] = {tag: [] for tag in ("h1", "h2", "thead", "nav")}
        self._opened: dict[str, int] = {}
        self._awaited = ""  # The letters of the latest phrase…
        self._passed = 0  # …and how many of them the HTML has given so far.
        self._in_templates = _template_words(templates)

    def read(self, markup: str, is_one_group: bool) -> None:
        """Read one part."""
        self._separate("\n")
        self.groups.append(self.length)
        cursor = 0
        for match in _MARKUP.finditer(markup):
            self._text(markup[cursor : match.start()])
            cursor = match.end()
            if match["tag"]:
                self._tag(match["tag"].lower(), bool(match["closing"]), is_one_group)
        self._text(markup[cursor:])

    def finish(self, name: str, titles: list[str]) -> Transcript:
        """Give the transcript. It ends with the marked `titles`, and with what only a drawing may have printed."""
        repeated = self.ranges["h1"] + self.ranges["h2"]
        for title in titles:
            start = self._add_apart(self.marked.get(title[:1], []))
            repeated.append(range(start, self.length))
        seen = {stretch.span(0) for stretch in self.stretches}
        phrases = (stretch for stretches in self.marked.values() for stretch in stretches)
        for _, paragraph in itertools.groupby(phrases, key=lambda stretch: stretch.paragraph):
            stretches = list(paragraph)
            places = {stretch.span(0) for stretch in stretches} - {None}
            if (
                places
                and seen.isdisjoint(places)
                and sum(len(stretch.text) for stretch in stretches) >= _SHORTEST_UNSEEN
            ):
                seen |= places
                self._add_apart(stretches)
        return Transcript(
            component=name,
            title=_MARKER.sub("", titles[0]),
            stretches=tuple(self.stretches),
            groups=tuple(self.groups),
            titles=tuple(repeated),
            headers=tuple(self.ranges["thead"]),
            listings=tuple(self.ranges["nav"]),
        )

    def _tag(self, tag: str, is_closing: bool, is_one_group: bool) -> None:
        if tag not in _INLINE:
            self._separate("\n")
            if not is_one_group and "tr" not in self._opened and self.groups[-1] != self.length:
                self.groups.append(self.length)
        elif tag == "br" or (tag == "span" and self.stretches and self.stretches[-1].source is None):
            self._separate(" ")  # Such as the number before a title.
        if not is_closing:
            self._opened[tag] = self.length
        elif (start := self._opened.pop(tag, None)) is not None and tag in self.ranges:
            self.ranges[tag].append(range(start, self.length))

    def _text(self, text: str) -> None:
        for piece in _MARKER.split(html.unescape(text).replace(_JOINER, "")):
            if piece in self.marked:
                self._awaited = "".join(folded(c) for stretch in self.marked[piece] for c in stretch.text)
                self._passed = 0
                for stretch in self.marked[piece]:
                    self._add(stretch)
            elif (rest := self._after_phrase(piece)).strip():
                self._add_unmarked(rest)
            elif rest:
                self._separate(" ")

    def _after_phrase(self, text: str) -> str:
        """Give what is left of a text once the awaited letters are taken from its start."""
        for index, character in enumerate(text):
            if self._passed == len(self._awaited):
                return text[index:]
            if not self._awaited.startswith(letters := folded(character), self._passed):  # A template has cut it.
                self._passed = len(self._awaited)
                return text[index:]
            self._passed += len(letters)
        return ""

    def _add_unmarked(self, text: str) -> None:
        words = " ".join(text.split())
        if text[0].isspace():
            self._separate(" ")
        if len(found := self._in_templates.get(words, [])) == 1:
            self._add(Stretch(words, "template", found[0].aligned(words)))
        else:
            self._add(Stretch(words))
        if text[-1].isspace():
            self._separate(" ")

    def _separate(self, space: str) -> None:
        """Part two words or two lines, unless they are parted already or a phrase is still being printed."""
        last = self.stretches[-1].text[-1] if self.stretches else "\n"
        if self._passed == len(self._awaited) and last != "\n" and (space == "\n" or not last.isspace()):
            self._add(Stretch(space))

    def _add_apart(self, stretches: list[Stretch]) -> int:
        self._add(Stretch("\n"))
        self.groups.append(start := self.length)
        for stretch in stretches:
            self._add(stretch)
        return start

    def _add(self, stretch: Stretch) -> None:
        if stretch.text:
            self.stretches.append(stretch)
            self.length += len(stretch.text)
