"""Turns paragraphs, lists and tables into prose nodes. What is not prose becomes a block, held by a node."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from generator.diagnostics import Fault, Text, warning
from generator.expressions.links import github_anchor
from generator.load.markdown import asides, html_tags, tables
from generator.load.markdown.attributes import ATTRIBUTES, Attributes, read_attributes
from generator.load.markdown.document import Dialect, Document
from generator.load.markdown.embedded_yaml import fenced_blocks
from generator.load.markdown.inline_nodes import inline_nodes, words_of
from generator.load.markdown.list_markers import MARKER, with_known_markers
from generator.load.markdown.parsers import CLOSED_TAGS, block_parser
from generator.model.block import Block
from generator.model.prose import Node, Prose
from generator.system.limits import MAX_PROSE_DEPTH

_HEADING_ATTRIBUTES = re.compile(rf"(?<!\s)\s*(?P<attributes>{ATTRIBUTES.pattern})\s*$")
_ALERT = re.compile(r"\[!(?P<kind>[A-Za-z]+)(?:\|[^\]]*)?\][-+]?[ \t]*(?P<title>.*)\n?")
_ASIDE_LINE = re.compile(r"(?:[!?]{3}\+?|:{3,})\s*(?P<names>\{[^{}]*\}|[\w-]*)[ \t]*(?P<title>.*?)[\s:]*$")
_QUOTED_TITLE = re.compile(r'(?:[\w-]+ +)*"(?P<quoted>.*)"|\[(?P<bracketed>.*)\]')
_TABLE_RULE = re.compile(r"^\|? *:?-{3,}:? *\|", re.MULTILINE)
_CAPTION = re.compile(r"<figcaption\b[^<>]*>(?P<words>.*?)</figcaption\s*>", re.DOTALL | re.IGNORECASE)
_ITEM_MARKER = re.compile(MARKER)
_TICK_BOXES = {False: "☐", True: "☑"}


def block_nodes(document: Document) -> tuple[Node, ...]:
    """Read a whole document."""
    return _Reading(document).read()


class _Reading:
    """Walks through the parser's tree, and takes each piece of text from the author's own."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.text = document.text
        self.parsed_text = with_known_markers(self.text).replace("\r", " ")
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", self.text)), len(self.text) + 1]
        self.anchors = Counter[str]()

    def read(self) -> tuple[Node, ...]:
        document = self.document
        document.parser_state[CLOSED_TAGS] = html_tags.closed_tag_names(self.text)
        tokens = block_parser(document.dialect).parse(self.parsed_text, document.parser_state)
        for token in tokens:
            if token.level > MAX_PROSE_DEPTH and token.map:
                span = self._line(token.map[0]).span
                raise Fault("limit", span, "lists or quotes are nested too deep", "flatten them")
        tree = SyntaxTreeNode(tokens)
        definitions = [node for node in tree.walk() if node.type == "footnote_reference"]
        self._define_footnotes(definitions)
        nodes = self._nodes(tree.children)
        return (*nodes, *self._uncalled_footnotes(definitions))

    # Placing text.

    def _source(self, node: SyntaxTreeNode) -> Text:
        first, end = node.map or (0, 0)
        return self.text.cut(self.line_starts[first], self.line_starts[min(end, len(self.line_starts) - 1)]).trimmed()

    def _line(self, number: int) -> Text:
        return self.text.cut(self.line_starts[number], self.line_starts[number + 1] - 1)

    def _placed(self, content: str, first_line: int, indented: bool = False) -> Text:
        """Find in the author's text the content that the parser took, line by line, from the ends of these lines."""
        pieces = []
        for number, line in enumerate(content.split("\n"), first_line):
            start = self.line_starts[number]
            end = self.line_starts[number + 1] - 1
            found = self.parsed_text.rfind(line, start, end) if indented else -1
            if found < 0:
                line = line.lstrip(" \t")
                found = max(start, self.parsed_text.rfind(line, start, end))
            pieces += [self.text.cut(found, found + len(line)), self.text.cut(end, end + 1)]
        return Text.joined(pieces[:-1])

    def _words(self, node: SyntaxTreeNode) -> Text:
        inline = node.children[0]
        content = inline.content
        first, end = inline.map or (0, 0)
        if node.type == "paragraph":  # A tick box may have been taken with the line that it ends.
            first = end - 1 - content.count("\n")
        return self._placed(content, first)

    def _prose(self, words: Text) -> Prose | None:
        return Prose(words, inline_nodes(words, self.document)) if words else None

    # Reading nodes.

    def _nodes(self, siblings: Sequence[SyntaxTreeNode]) -> list[Node]:
        nodes: list[Node] = []
        attributes_of = self._attributes(siblings)
        for index, sibling in enumerate(siblings):
            attributes = attributes_of.get(index, Attributes())
            with self.document.report.catching():
                if sibling.type in ("table", "ragged_table", "html_table"):
                    nodes.append(self._table(sibling, attributes, nodes[-1] if nodes else None))
                elif "toc" not in attributes.words:  # A site's stand-in for its table of contents.
                    nodes += self._with_classes(list(self._node(sibling)), sibling, attributes)
        return nodes

    def _attributes(self, siblings: Sequence[SyntaxTreeNode]) -> dict[int, Attributes]:
        """Give each line of attributes to the node that it touches, by its index: the one above, or else below."""
        found = {}
        for index, node in enumerate(siblings):
            if node.type != "attributes" or not node.map:
                continue
            above = siblings[index - 1] if index else None
            touches_above = node.map[0] > 0 and bool(self._line(node.map[0] - 1).strip(" \t>"))
            follows = above is not None and (touches_above or above.type in ("table", "ragged_table"))
            found[index - 1 if follows else index + 1] = read_attributes(self._placed(node.content, node.map[0]))
        return found

    def _with_classes(self, nodes: list[Node], parsed: SyntaxTreeNode, attributes: Attributes) -> list[Node]:
        if [node.kind for node in nodes] == ["heading"]:
            return [replace(nodes[0], target=attributes.id)] if attributes.id else nodes
        is_aside = any(name in asides.KINDS for name in attributes.classes)
        if not nodes or not attributes.classes or (attributes.from_site and not is_aside):
            return nodes
        source = self._source(parsed)
        held = nodes[0].children if is_aside and nodes[0].kind == "quote" else tuple(nodes)
        block = asides.container_block(self.document, source, attributes.classes, None, Prose(source, held))
        return [_holding(source, block)]

    def _node(self, node: SyntaxTreeNode) -> Iterator[Node]:
        source = self._source(node)
        first_line = node.map[0] if node.map else 0
        match node.type:
            case "paragraph":
                yield from self._paragraph(self._words(node))
            case "heading":
                yield self._heading(self._words(node), int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                yield self._list(node)
            case "dl" | "dd":
                yield from self._nodes(node.children)
            case "dt":
                term = self._words(node)
                yield Node("paragraph", term, (Node("strong", term, inline_nodes(term, self.document)),))
            case "blockquote":
                yield self._quote(node, source)
            case "admonition" | "container_aside":
                yield _holding(source, self._aside(node, source, self._line(first_line)))
            case "fence" if node.info.strip() == "block" and self.document.dialect is not Dialect.CELL:
                content = self._placed(node.content.rstrip("\n"), first_line + bool(node.content), indented=True)
                yield from (_holding(source, block) for block in fenced_blocks(content, self.document.reader))
            case "fence" | "code_block" if node.content.strip():
                start = first_line + (node.type == "fence")
                yield Node("listing", self._placed(node.content.rstrip("\n"), start, indented=True))
            case "hr":
                yield Node("rule", source)
            case "page_break":
                yield Node("page_break", source)
            case "column_break":
                yield Node("column_break", source)
            case "html_figure":
                yield from self._figure(self._placed(node.content, first_line))
            case "html_line":
                inline_nodes(self._placed(node.content, first_line), self.document)  # It has only warnings to give.

    def _paragraph(self, words: Text) -> Iterator[Node]:
        """Give a paragraph, cut at each picture that stands alone on its line or says how it is to be placed."""
        if rule := _TABLE_RULE.search(words):
            if self.document.dialect is Dialect.CELL:
                raise Fault("markdown", words.at(rule.start()), "a cell cannot hold a table", "give it its own file")
            hint = "give this line as many cells as the headings just above it"
            raise Fault("markdown", words.at(rule.start()), "this table would print as lines of bars", hint)
        nodes = inline_nodes(words, self.document)
        only_pictures = all(node.kind == "picture" or not (node.children or node.text.strip()) for node in nodes)
        for is_apart, run in groupby(nodes, lambda node: _stands_apart(node, only_pictures)):
            own = tuple(run)
            if is_apart:
                yield from (replace(node, kind="block") for node in own)
            elif len(own) == len(nodes):
                yield Node("paragraph", words, own)
            elif words_of(own):
                yield Node("paragraph", next(leaf.text for leaf in own[0].walk() if not leaf.children), own)

    def _heading(self, words: Text, level: int) -> Node:
        target = None
        if marked := _HEADING_ATTRIBUTES.search(words):
            target = read_attributes(words.cut(*marked.span("attributes"))).id
            words = words.cut(0, marked.start())
        nodes = inline_nodes(words, self.document)
        self.document.section = anchor = github_anchor(words_of(nodes))
        if self.document.dialect is not Dialect.CHAPTER:  # The chapter's title is the only heading of level 1.
            return Node("heading", words, nodes, target, max(level, 2))
        repeats = self.anchors[anchor]
        self.anchors[anchor] += 1
        return Node("heading", words, nodes, target, level, anchor=f"{anchor}-{repeats}" if repeats else anchor)

    def _list(self, node: SyntaxTreeNode) -> Node:
        ordered = node.type == "ordered_list"
        markers = [self._marker(item) if ordered else "" for item in node.children]
        if ordered and len(set(markers)) == 1 and markers[0] in ("0.", "1.", "1)"):
            markers = [f"{int(markers[0][0]) + rank}{markers[0][1]}" for rank in range(len(markers))]
        items = []
        for item, marker in zip(node.children, markers, strict=True):
            if "checked" in item.meta:
                marker = f"{marker} {_TICK_BOXES[item.meta['checked']]}".strip()
            items.append(Node("item", self._source(item), tuple(self._nodes(item.children)), marker=marker))
        return Node("numbers" if ordered else "bullets", self._source(node), tuple(items))

    def _marker(self, item: SyntaxTreeNode) -> str:
        """Give the number or letter of an item as it was typed."""
        start = self.line_starts[item.map[0]] if item.map else 0
        typed = _ITEM_MARKER.match(self.text, self.parsed_text.index(item.info + item.markup, start))
        return typed[0] if typed else item.info + item.markup

    def _quote(self, node: SyntaxTreeNode, source: Text) -> Node:
        first = node.children[0] if node.children else None
        words = self._words(first) if first and first.type == "paragraph" else source.cut(0, 0)
        alert = _ALERT.match(words)
        if not alert or self.document.dialect is Dialect.CELL:
            return Node("quote", source, tuple(self._nodes(node.children)))
        title = self._prose(words.cut(*alert.span("title")).trimmed())
        body = Prose(source, (*self._paragraph(words.cut(alert.end())), *self._nodes(node.children[1:])))
        return _holding(source, asides.alert_block(self.document, source, words.cut(*alert.span("kind")), title, body))

    def _aside(self, node: SyntaxTreeNode, source: Text, line: Text) -> Block:
        opening = _ASIDE_LINE.search(line)
        assert opening is not None
        names = line.cut(*opening.span("names"))
        words = line.cut(*opening.span("title"))
        if quoted := _QUOTED_TITLE.fullmatch(words):
            words = words.cut(*quoted.span("bracketed" if quoted["quoted"] is None else "quoted"))
        title = self._prose(words)
        body = Prose(source, tuple(self._nodes([child for child in node.children if child.type != "admonition_title"])))
        if node.type == "admonition":
            return asides.alert_block(self.document, source, names or names.standing_for("note"), title, body)
        attributes = read_attributes(names)
        return asides.container_block(self.document, source, [*attributes.words, *attributes.classes], title, body)

    def _figure(self, source: Text) -> Iterator[Node]:
        caption = _CAPTION.search(source)
        rest = Text.joined([source.cut(0, caption.start()), source.cut(caption.end())]) if caption else source
        nodes = list(self._paragraph(rest))
        words = self._prose(source.cut(*caption.span("words")).trimmed()) if caption else None
        if words and nodes and nodes[-1].block and nodes[-1].block.pictures():
            nodes[-1] = replace(nodes[-1], block=nodes[-1].block.model_copy(update={"caption": words}))
        elif words:
            nodes.append(Node("paragraph", words.source, words.nodes))
        yield from nodes

    def _table(self, node: SyntaxTreeNode, attributes: Attributes, above: Node | None) -> Node:
        source = self._source(node)
        content = self._placed(node.content, node.map[0] if node.map else 0)
        if node.type == "html_table":
            grid = tables.html_grid(content)
        else:
            headings = node.children[0].children[0].children if node.type == "table" else []
            alignments = [str(heading.attrs.get("style", "")).removeprefix("text-align:") for heading in headings]
            grid = tables.pipe_grid(source, content.lines(), alignments)
        lead = above.text if above and above.kind in ("paragraph", "heading") else None
        return _holding(source, tables.table_block(grid, attributes, lead, self.document))

    # Footnotes.

    def _define_footnotes(self, definitions: list[SyntaxTreeNode]) -> None:
        for definition in definitions:
            label = definition.meta["label"].lower()
            if label in self.document.footnotes:
                message = f"the footnote `[^{label}]` is written twice"
                raise Fault("repeated-id", self._source(definition).span, message, "give one of them another name")
            self.document.footnotes[label] = cache(partial(self._footnote, definition))

    def _footnote(self, definition: SyntaxTreeNode) -> Block:
        source = self._source(definition)
        self.document.in_footnote = True
        nodes = self._nodes(definition.children)
        self.document.in_footnote = False
        return self.document.block("text", source, text=Prose(source, tuple(nodes)))

    def _uncalled_footnotes(self, definitions: list[SyntaxTreeNode]) -> Iterator[Node]:
        """Warn of them. A Markdown file leaves them out, as GitHub does; YAML prose prints them, as typed."""
        for definition in definitions:
            label = definition.meta["label"]
            source = self._source(definition)
            if label.lower() in self.document.called_footnotes:
                continue
            hint = f"write `[^{label}]` in the same text, or delete the footnote"
            self.document.report.add(warning("note-unused", source.span, f"nothing calls the footnote `{label}`", hint))
            if self.document.dialect is Dialect.PROSE:
                yield Node("paragraph", source, (Node("text", source),))


def _holding(source: Text, block: Block) -> Node:
    return Node("block", source, block=block)


def _stands_apart(node: Node, among_pictures: bool) -> bool:
    if not node.block or not node.block.pictures():
        return False
    alone = node.text.span.excerpt.strip(" \t>") == node.text
    return among_pictures or alone or bool(node.block.classes)
