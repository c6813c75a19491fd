"""Writes prose as HTML, and keeps the record of what it wrote: places, headings and marked terms."""

from __future__ import annotations

import re
import string
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from generator.artifacts.proof import STAND_IN
from generator.compose.footnotes import Footnotes
from generator.compose.stand_ins import StandIns
from generator.compose.tracing import Tracer
from generator.compose.typography import NO_BREAK, polish, polish_pieces
from generator.diagnostics import Fault, Span, Text
from generator.expressions.links import heading_name
from generator.expressions.scope import Scope
from generator.expressions.targets import Target, anchor
from generator.model.prose import Address, Node, Prose, leaves
from generator.system.limits import MAX_PLACES

_STYLE_TAGS = {"strong": "strong", "em": "em", "underline": "u", "struck": "s", "sup": "sup", "sub": "sub"}
_DEEPEST_HEADING = 5
_ONE_LINE = 70  # Characters.
_LONG_WORD = re.compile(r"(?<!\S)(?=\S*(?:/|___))\S{30,}")  # An address, or a blank to fill in.
_SCHEME = re.compile(r"(?:https?|ftp|mailto|tel):", re.IGNORECASE)
_STAND_IN = "padding: .5em; background: #fff; color: #b3261e; text-align: left; overflow-wrap: anywhere"


@dataclass(frozen=True)
class Heading:
    level: int
    title: str
    anchor: str


def folio(target: str) -> Markup:
    return Markup(f"<!--folio:{target}-->")


def folios(targets: Sequence[str]) -> Markup:
    return Markup(f"<!--folios:{' '.join(targets)}-->")


class ProseRenderer:
    def __init__(self, scope: Scope, component: str, stand_ins: StandIns) -> None:
        self.scope, self.component = scope, component
        self.stand_ins = stand_ins
        self.tracer = Tracer(self.stand_ins)
        self.language = scope.game.language
        self.places: list[Span] = []
        self.headings: list[Heading] = []
        self.marks: dict[str, list[str]] = defaultdict(list)  # The anchors of each glossary term.
        self.indexed: list[tuple[str, str]] = []  # The title and the anchor of each entry that the index lists.
        self.links_terms = False
        self.footnotes = Footnotes()
        self.compose_held: Callable[[Node], Markup] = _refuse_held  # For a block or a picture that prose holds.
        self._anchors: set[str] = set()
        self._in_footnote = False

    def at(self, span: Span, verified: bool = True) -> Markup:
        """The attribute that ties an element to its source, and has all its text verified on the page."""
        if len(self.places) >= MAX_PLACES:
            message = f"`{self.component}` prints over {MAX_PLACES:,} paragraphs and cells"
            raise Fault("limit", self.places[-1], message, "split it into several components")
        self.places.append(span)
        self.tracer.placed(span)
        return Markup(f'data-{"at" if verified else "from"}="{len(self.places) - 1}"')

    def stand_in(self, span: Span, file: str = "", face: bool = False) -> Markup:
        """For a block or a face that cannot be printed, perhaps because of that file. It quotes its first line."""
        at = self.at(span, verified=False)
        self.tracer.stood_in(self.stand_ins.cause_in(file))
        style = _STAND_IN + "; margin: 12mm 5mm 0; font-size: 8pt" * face
        return Markup('<p {} style="{}">{} {}</p>').format(at, style, STAND_IN, span.excerpt.strip(" -")[:60])

    def words(self, text: str, source: Text | None = None) -> str:
        """Set the typography of plain text. `source` is what a value was typed as, which a transcript notes."""
        return polish(self.scope.game.icons.in_braces(str(text)), self.language.code)

    def plain(self, prose: Prose | None, scope: Scope | None = None) -> str:
        if not prose:
            return ""
        self.tracer.wrote(prose.span, prose.nodes, scope or self.scope)
        return self.words(self._plain(prose, scope or self.scope))

    def _plain(self, prose: Prose, scope: Scope) -> str:
        phrases = self.tracer.phrases(prose.nodes, scope)
        return self.stand_ins.attempt(lambda: scope.plain(prose), lambda: "".join(phrase.text for phrase in phrases))

    def line(self, prose: Prose | None, scope: Scope | None = None) -> Markup:
        return self._inline(prose.span, prose.nodes, scope or self.scope) if prose else Markup()

    def paragraphs(self, prose: Prose | None, scope: Scope | None = None) -> Markup:
        if not prose:
            return Markup()
        return self.footnotes.under_block(self._blocks(prose.nodes, scope or self.scope, in_cell=False))

    def cell(self, prose: Prose, scope: Scope) -> Markup:
        """Paragraphs whose headings stay out of the contents, since a cell may be printed many times."""
        return self._blocks(prose.nodes, scope, in_cell=True)

    def claim(self, target: str | None) -> str | None:
        """What is printed twice in a component is found at the first place."""
        if not target or target in self._anchors:
            return None
        self._anchors.add(target)
        return target

    def heading(self, level: int, title: str, wanted: str | None) -> str:
        """Record a heading for the contents, and give its anchor."""
        target = self.claim(wanted) or f"section-{len(self.headings)}"
        self.headings.append(Heading(level, title, target))
        return target

    def _block(self, node: Node, scope: Scope, in_cell: bool) -> Markup:
        if node.kind == "rule":
            return Markup('<div class="rule"></div>')
        if node.kind == "page_break":
            return Markup('<div class="new-page"></div>')
        if node.kind == "column_break":
            return Markup('<div class="new-column"></div>')
        if node.kind == "block":
            return self.compose_held(node)
        if node.kind == "listing":
            self.tracer.wrote(node.text.span, [node], scope)
            return Markup("<pre {}>{}</pre>").format(self.at(node.text.span), node.text)
        if node.kind == "heading" and in_cell:
            words = self._inline(node.text.span, node.children, scope)
            return Markup("<h4 {}>{}</h4>").format(self.at(node.text.span), words)
        if node.kind == "heading":
            level = min(max(node.number, 2), _DEEPEST_HEADING)  # The chapter's title is the only one of level 1.
            title = self.words(self._plain(Prose(node.text, node.children), scope))
            name = heading_name(node)
            target = self.heading(level, title, name and anchor("heading", name))
            words = self._inline(node.text.span, node.children, scope)
            return Markup('<h{0} id="{1}" {2}>{3}</h{0}>').format(level, target, self.at(node.text.span), words)
        if node.kind == "paragraph":
            words = self._inline(node.text.span, node.children, scope)
            # A sentence that announces a list stays with it.
            kind = "lead" if words.endswith(":") else "one-line" if len(node.text) <= _ONE_LINE else ""
            lead = Markup(' class="{}"').format(kind) if kind else ""
            return Markup("<p {}{}>{}</p>").format(self.at(node.text.span), lead, words)
        if node.kind == "quote":
            return Markup("<blockquote>{}</blockquote>").format(self._blocks(node.children, scope, in_cell))
        return self._list(node, scope, in_cell)

    def _blocks(self, nodes: Sequence[Node], scope: Scope, in_cell: bool) -> Markup:
        return Markup().join(self._block(node, scope, in_cell) for node in nodes)

    def _list(self, node: Node, scope: Scope, in_cell: bool) -> Markup:
        """Write a list, whose items bear the numbers or letters that were typed."""
        # A list that counts from 1 is left to the stylesheet, which may number it in a way of its own.
        is_usual = all(item.marker in ("", f"{number}.") for number, item in enumerate(node.children, 1))
        items = Markup()
        for item in node.children:
            marker = "" if is_usual else Markup(""" style="list-style-type: '{} '\"""").format(item.marker)
            items += Markup("<li{}>{}</li>").format(marker, self._blocks(item.children, scope, in_cell))
        longest = max(len(item.marker) for item in node.children)
        room = Markup(f' style="padding-left: {0.55 * longest + 0.1:.2f}em"') if longest > 2 else ""
        return Markup("<{0}{1}>{2}</{0}>").format("ol" if node.kind == "numbers" else "ul", room, items)

    def _inline(self, span: Span, nodes: Sequence[Node], scope: Scope) -> Markup:
        self.tracer.wrote(span, nodes, scope)
        pieces: list[str] = []
        for piece in self._pieces(nodes, scope, pieces):
            pieces.append(piece)
        seen = [self.scope.game.icons.in_braces(_as_seen(piece)) for piece in pieces]
        polished = polish_pieces(seen, self.language.code)
        html = "".join(p if isinstance(p, Markup) else _escaped(text) for p, text in zip(pieces, polished, strict=True))
        # WeasyPrint leaves one word alone on a line when a run of text overflows it by its last space only.
        return Markup(html.replace(" <", "<span> </span><"))

    def _pieces(self, nodes: Sequence[Node], scope: Scope, before: list[str]) -> Iterator[str]:
        """Text as `str` and tags as `Markup`; `before` is what has been yielded so far."""
        for node in nodes:
            inner = self._pieces(node.children, scope, before)
            if node.kind in ("text", "icon"):
                yield str(node.text)
            elif node.kind == "citation":
                yield self.stand_ins.attempt(partial(scope.cite, node.text), lambda: STAND_IN)
            elif node.kind == "code":
                yield Markup("<code>{}</code>").format(node.text)
            elif node.kind == "break":
                yield Markup("<br>")
            elif node.kind == "reference":
                yield from self._reference(node, inner, before)
            elif node.kind == "picture":
                yield self.compose_held(node)
            elif node.kind == "footnote":
                assert node.block is not None
                [note] = node.block.own_prose()
                yield self.footnotes.call(node.block, self.at, partial(self._footnote, note, scope))
            else:
                opening, closing = self._tags(node)
                yield opening
                yield from inner
                yield closing
                if node.kind == "link":
                    yield from self._address(node)

    def _address(self, link: Node) -> Iterator[str]:
        """Print where a link leads, unless its words say so: in a footnote or, inside one, in brackets."""
        address = unquote(link.target or "").removeprefix("mailto:").removeprefix("tel:")
        words = "".join(leaf.text for leaf in leaves(link.children))
        if not _SCHEME.match(link.target or "") or _bare(address) in _bare(unquote(words)):
            return
        if not address.isascii() or " " in address:  # The fonts may lack its letters.
            address = quote(address, safe=string.punctuation)
        printed = Markup('<span class="long-word">{}</span>').format(address)
        if self._in_footnote:
            yield from (" (", printed, ")")
        else:
            yield self.footnotes.call_address(printed, link.text.span, self.at)

    def _footnote(self, prose: Prose, scope: Scope) -> Markup:
        """Write a footnote in spans, since it stands inside the paragraph that calls it."""
        if held := next(prose.find("block"), None):
            raise Fault("markdown", held.text.span, "a footnote holds only text", "move this into the chapter")
        lines = Markup()
        marker = ""
        self._in_footnote = True
        for node in prose.find("item", "paragraph", "heading", "listing"):
            if node.kind == "item":
                marker = f"{node.marker or '•'} "
                continue
            words = self._inline(node.text.span, node.children or [Node("code", node.text)], scope)
            lines += Markup('<span class="note-line" {}>{}{}</span>').format(self.at(node.text.span), marker, words)
            marker = ""
        self._in_footnote = False
        return lines

    def _tags(self, node: Node) -> tuple[Markup, Markup]:
        if node.kind == "link":
            return Markup('<a href="{}">').format(node.target), Markup("</a>")
        if node.kind != "term":
            return Markup(f"<{_STYLE_TAGS[node.kind]}>"), Markup(f"</{_STYLE_TAGS[node.kind]}>")
        if not (term := self.scope.game.term(node.target or "")):  # Only a proof gets here, and marks it.
            return Markup(), Markup()
        entry, marks = anchor("term", term.term), self.marks[term.term]
        marks.append(f"{entry}--{len(marks)}")
        link = f' href="#{entry}"' if self.links_terms else ""
        return Markup(f'<a class="term" id="{marks[-1]}"{link}>'), Markup("</a>")

    def _reference(self, node: Node, words: Iterator[str], before: list[str]) -> Iterator[str]:
        if not (target := self.stand_ins.attempt(partial(self._target, node), lambda: None)):
            yield from words if node.children else [STAND_IN]
            return
        assert node.target is not None
        here = target.component == self.component and target.kind != "component"
        written = "".join(piece for piece in before if not isinstance(piece, Markup))
        opening, closing = (", ", "") if written.count("(") > written.count(")") else (" (", ")")
        yield Markup(f'<a class="reference" href="#{target.anchor}">' if here else '<a class="reference">')
        yield from words if node.children else _cited(self.scope.title_of(node.target))
        if here:
            yield f"{opening}{self.language.labels['page']}{NO_BREAK}"
            yield folio(target.anchor)
            yield closing
        elif target.kind != "component":
            component = self.scope.game.components[target.component]
            yield opening
            yield from _cited(self._plain(component.title, self.scope))
            if component.flows:
                yield f", {self.language.labels['page']}{NO_BREAK}"
                yield folio(f"{target.component}/{target.anchor}")
            yield closing
        yield Markup("</a>")

    def _target(self, node: Node) -> Target | None:
        assert node.target is not None
        if not node.children:
            self.scope.title_of(node.target)  # It fails here rather than half-way through the link.
        try:
            return self.scope.targets.resolve(node.target, self.component)
        except Fault:
            if isinstance(node.target, Address):  # A dead link, of which `check` has warned.
                return None
            raise


def _bare(address: str) -> str:
    """Leave out what a reader need not type."""
    return re.sub(r"https?://(?:www\.)?|^www\.|/$", "", address.casefold())


def _cited(title: str) -> list[str]:
    return [Markup("<cite>"), title, Markup("</cite>")]


def _refuse_held(node: Node) -> Markup:
    raise Fault("markdown", node.text.span, "this cannot be printed here", "move it to a chapter")


def _escaped(text: str) -> str:
    """Escape words, and let a line break anywhere in those that may be too long for it."""
    return _LONG_WORD.sub(r'<span class="long-word">\g<0></span>', str(escape(text)))


def _as_seen(piece: str) -> str:
    """What the typography pass should take a piece for: a tag is nothing, but code and folios are words."""
    if not isinstance(piece, Markup):
        return piece
    return (
        "x" if piece.startswith(("<code>", "<!--folio", '<span class="long-word"')) else "\n" if piece == "<br>" else ""
    )
