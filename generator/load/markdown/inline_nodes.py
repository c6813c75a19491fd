"""Turns the words of a paragraph into prose nodes, each placed where it was typed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from markdown_it.token import Token

from generator.diagnostics import Fault, Text, warning
from generator.load.markdown import html_tags
from generator.load.markdown.attributes import Attributes, read_attributes
from generator.load.markdown.document import Dialect, Document
from generator.load.markdown.icon_nodes import escaped_node, with_icons
from generator.load.markdown.line_ends import breaks_in_cell, breaks_in_prose
from generator.load.markdown.parsers import inline_parser
from generator.load.markdown.pictures import picture_node
from generator.load.markdown.plain_text import WEB_ADDRESS, link_node, plain_nodes
from generator.load.picture_folder import PICTURE_SUFFIXES
from generator.model.prose import Address, Kind, Node
from generator.system.limits import MAX_PARAGRAPH, MAX_PROSE_DEPTH

_STYLES: dict[str, Kind] = {"strong_open": "strong", "em_open": "em", "s_open": "struck"}
_SPECIAL = re.compile(r"[\n!#$%&*:<@\[\\_`{~]|www\.")  # A text that has none of these needs no parsing.
_WIKI_LINK = re.compile(r"(?P<embedded>!?)\[\[(?P<page>[^|]*?[^|\s\\][^|\\]*)(?:\\?\|(?P<words>.+))?\]\]")
_PAIRED_TAG = re.compile(r"(?<!\\)<(b|i|u|em|strong|span|sup|sub|font)\b[^<>]*>(?=.*</\1>)", re.IGNORECASE)


def refuse_endless(text: Text) -> None:
    """Raise a fault for a paragraph that is too long to be meant."""
    if len(text) > MAX_PARAGRAPH:
        raise Fault("limit", text.span, f"this paragraph has over {MAX_PARAGRAPH:,} characters", "split it")


def inline_nodes(text: Text, document: Document) -> tuple[Node, ...]:
    """Read a paragraph, a heading or a cell."""
    refuse_endless(text)
    if not _SPECIAL.search(text):
        return with_icons([Node("text", text)] if text else [], document.reader.icons)
    tokens = inline_parser(document.dialect).parseInline(str(text), document.parser_state)[0].children or []
    return with_icons(_Paragraph(text, document).read(tokens), document.reader.icons)


def words_of(nodes: tuple[Node, ...]) -> str:
    """Give the words that are typed in some nodes, without their markup."""
    leaves = (leaf for node in nodes for leaf in node.walk() if not leaf.children)
    return "".join(" " if leaf.kind == "break" else leaf.text for leaf in leaves if not leaf.block).strip()


@dataclass
class _Open:
    """A style or a link whose end has not come yet."""

    kind: Kind
    closer: str  # The type of the token that ends it, or the name of its tag.
    address: Text | None = None
    nodes: list[Node] = field(default_factory=list)


class _Paragraph:
    """Walks through the tokens of one paragraph, and through its text beside them."""

    def __init__(self, text: Text, document: Document) -> None:
        self.text = text
        self.document = document
        self.stack = [_Open("paragraph", "")]
        self.cursor = 0

    def read(self, tokens: list[Token]) -> tuple[Node, ...]:
        taken: Token | None = None
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            if token is taken:
                continue
            whole = self.text.cut(token.meta.get("start", self.cursor), token.meta.get("end", self.cursor))
            self.cursor = token.meta.get("end", self.cursor)
            attributes = Attributes()
            if following and following.type == "attributes" and (whole.startswith("!") or token.type == "link_close"):
                taken = following
                self.cursor = following.meta["end"]
                attributes = read_attributes(self.text.cut(following.meta["start"], self.cursor))
            with self.document.report.catching():
                self._take(token, whole, attributes)
        while len(self.stack) > 1:
            self._close(self.stack[-1].closer, self.text)
        return _trimmed(self.stack[0].nodes)

    def _add(self, *nodes: Node | None) -> None:
        self.stack[-1].nodes += (node for node in nodes if node)

    def _take(self, token: Token, whole: Text, attributes: Attributes) -> None:
        match token.type:
            case "text":
                self._text(token.content)
            case "text_special":
                self._add(escaped_node(whole, token.content, self.document.reader.icons))
            case "code_inline":
                self._add(Node("code", whole.aligned(token.content, len(token.markup))))
            case "hardbreak":
                self._add(Node("break", whole.cut(0, 0)))
            case "softbreak":
                breaks = breaks_in_cell if self.document.dialect is Dialect.CELL else breaks_in_prose
                is_printed = breaks(self.text, token.meta["start"])
                self._add(Node("break", whole.cut(0, 0)) if is_printed else Node("text", whole.standing_for(" ")))
            case "link_open":
                self.stack.append(_Open("link", "link_close", whole.standing_for(str(token.attrs["href"]))))
            case "image":
                words = "".join(child.content for child in token.children or ())
                self._picture(whole, _placed_in(whole, str(token.attrs["src"])), words, attributes)
            case "loose_link":
                self._loose_link(whole, attributes)
            case "own_markup":
                self._own_markup(whole, attributes)
            case "attributes":  # A site may give them to a word or an item. Anything else is the author's text.
                if self.document.dialect is not Dialect.CHAPTER or not re.match(r"\{(?::|\s*[.#])", whole):
                    self._add(*plain_nodes(whole, self.document.report))
            case "footnote_call":
                self._footnote_call(whole)
            case "tag":
                self._tag(whole)
            case "site_tag":
                html_tags.warn_of_site_tag(self.document.report, whole)
            case opener if opener in _STYLES:
                self.stack.append(_Open(_STYLES[opener], opener.replace("_open", "_close")))
            case closer:
                self._close(closer, whole)

    def _text(self, content: str) -> None:
        if not content:
            return
        start = self.text.find(content, self.cursor)
        if start < 0:  # The words of `<https://…>` come before the token that says where it ends.
            self._add(Node("text", self.text.aligned(content, self.cursor)))
            return
        self.cursor = start + len(content)
        self._add(Node("text", self.text.cut(start, self.cursor)))
        if self.document.dialect is not Dialect.CHAPTER and "<" in content:
            self._doubt_tag(start)

    def _doubt_tag(self, start: int) -> None:
        tag = _PAIRED_TAG.search(self.text, start, self.cursor + 500)
        if tag and tag.start() < self.cursor:
            hint = "write `**bold**` or `*italic*`; HTML is read in Markdown files only"
            self.document.report.add(
                warning("markdown", self.text.at(tag.start()), f"`{tag[0]}` prints as typed", hint)
            )

    def _close(self, closer: str, whole: Text) -> None:
        """End the latest style that this ends, and with it any that was left open inside."""
        if all(opened.closer != closer for opened in self.stack):
            return
        while True:
            opened = self.stack.pop()
            nodes = tuple(opened.nodes)
            if opened.address is not None:
                self._link(whole or opened.address, nodes, _placed_in(whole or opened.address, opened.address))
            elif nodes and len(self.stack) <= MAX_PROSE_DEPTH:
                self._add(Node(opened.kind, self.text, nodes))
            else:
                self._add(*nodes)
            if opened.closer == closer:
                return

    def _link(self, whole: Text, words: tuple[Node, ...], address: Text) -> None:
        if self.document.dialect is not Dialect.CHAPTER or WEB_ADDRESS.match(address):
            is_picture = len(words) == 1 and words[0].kind == "picture"
            self._add(words[0] if is_picture else link_node(whole, words, address, self.document.report))
        elif not address.strip("#") or any(node.kind == "picture" for node in words):
            self._add(*words)  # A site links a picture to its own file, to enlarge it.
        else:
            self._add(Node("reference", whole, words, Address(address, address.source, address.offsets)))

    def _picture(self, whole: Text, address: Text, words: str, attributes: Attributes) -> None:
        if self.document.dialect is Dialect.CELL:
            raise Fault("markdown", whole.span, "a cell cannot hold a picture", "give it a column of `type: image`")
        self._add(picture_node(self.document, whole, address, words, attributes))

    def _loose_link(self, whole: Text, attributes: Attributes) -> None:
        middle = whole.index("](")
        words = whole.cut(whole.index("[") + 1, middle)
        address = whole.cut(middle + 2, len(re.sub(r"""(?:\s+"[^"]*")?\)$""", "", whole))).trimmed()
        if whole.startswith("!"):
            self._picture(whole, address, words, attributes)
        else:
            self._link(whole, inline_nodes(words, self.document), address)

    def _own_markup(self, whole: Text, attributes: Attributes) -> None:
        wiki = _WIKI_LINK.fullmatch(whole) if self.document.dialect is Dialect.CHAPTER else None
        if wiki and wiki["embedded"] and wiki["page"].rstrip().lower().endswith(PICTURE_SUFFIXES):
            self._picture(whole, whole.cut(*wiki.span("page")).trimmed(), "", attributes)
        elif wiki and not self.document.has_glossary:
            words = whole.cut(*wiki.span("page" if wiki["words"] is None else "words")).trimmed()
            self._link(whole, (Node("text", words),), whole.cut(*wiki.span("page")).trimmed())
        else:
            self._add(*plain_nodes(whole, self.document.report))

    def _footnote_call(self, whole: Text) -> None:
        document = self.document
        label = whole[2:-1].lower()
        if label in document.footnotes and not document.in_footnote:
            document.called_footnotes.add(label)
            self._add(Node("footnote", whole, block=document.footnotes[label]()))
            return
        self._add(Node("text", whole))
        if document.dialect is not Dialect.CELL:  # A cell calls the notes of its table, which have their own rule.
            hint = "a footnote cannot call another" if document.in_footnote else f"add a paragraph `{whole}: …`"
            document.report.add(warning("note-missing", whole.span, f"`{whole}` would print as typed", hint))

    def _tag(self, whole: Text) -> None:
        tag = html_tags.TAG.match(whole)
        assert tag is not None
        name = tag["name"].lower()
        html_tags.warn_of_tag(self.document.report, name, whole.span)
        attributes = read_attributes(whole.cut(*tag.span("attributes")))
        if name in html_tags.PARTING:
            self._part_words(whole)
        elif tag["closing"]:
            self._close(name, whole.cut(0, 0))
        elif name == "br":
            self._add(Node("break", whole.cut(0, 0)))
        elif name == "img":
            values = attributes.values
            self._picture(whole, values.get("src", whole.cut(0, 0)), values.get("alt", ""), attributes)
        elif name == "a" and "href" in attributes.values:
            self.stack.append(_Open("link", name, attributes.values["href"]))
        elif name in html_tags.STYLES:
            self.stack.append(_Open(html_tags.STYLES[name], name))

    def _part_words(self, whole: Text) -> None:
        written = [node for node in self.stack[-1].nodes[-3:] if node.kind != "text" or node.text.strip()]
        if written and written[-1].kind != "break":
            self._add(Node("break", whole.cut(0, 0)))


def _placed_in(whole: Text, address: str) -> Text:
    """Place an address in the link that holds it, unless it comes from a definition or has escapes."""
    start = whole.rfind(address) if address else -1
    return whole.cut(start, start + len(address)) if start >= 0 else whole.standing_for(address)


def _trimmed(nodes: list[Node]) -> tuple[Node, ...]:
    """Drop the breaks and spaces that tags leave at both ends."""

    def prints(node: Node) -> bool:
        return node.kind != "break" and (node.kind != "text" or bool(node.text.strip(" \n")))

    printed = [index for index, node in enumerate(nodes) if prints(node)]
    kept = nodes[printed[0] : printed[-1] + 1] if printed else []
    if kept and kept[-1].kind == "text":
        kept[-1] = replace(kept[-1], text=kept[-1].text.cut(0, len(kept[-1].text.rstrip(" "))))
    return tuple(kept)
