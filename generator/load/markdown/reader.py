"""Reads the text of YAML values and of cells, for the schema."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.diagnostics import Report, Text, warning
from generator.load.markdown.block_nodes import block_nodes
from generator.load.markdown.document import Dialect, Document
from generator.load.markdown.embedded_yaml import without_front_matter
from generator.load.markdown.hidden import plain_text_without_comments, prose_without_comments
from generator.load.markdown.icon_nodes import with_icons, without_escapes
from generator.load.markdown.inline_nodes import inline_nodes, refuse_endless
from generator.load.markdown.plain_text import plain_nodes
from generator.model.block import Block
from generator.model.icons import Icons
from generator.model.layer import Layer
from generator.model.prose import Node, Prose

_BOLD = r"\*\*\w[^*]*\*\*"
_UNREAD_IN_CELL = re.compile(_BOLD)
_UNREAD_IN_LINE = re.compile(rf"{_BOLD}|\n\n|\n- ")


class ProseReader:
    """Reads each sort of text that a YAML file or a table may hold."""

    def __init__(self, report: Report, block_kinds: Mapping[str, type[Block]] | None = None) -> None:
        """`block_kinds` may be left out for a file that holds no Markdown, such as a printer's profile."""
        self.report = report
        self.block_kinds = block_kinds or {}
        self.layer_kinds: Mapping[str, type[Layer]] = {}
        self.icons = Icons()  # The loader sets the game's, before it reads any text.

    def line(self, text: Text) -> Prose:
        """Read a title or a label, in which all but citations, references and terms prints as typed."""
        return self._plain(text, in_cell=False)

    def text_cell(self, text: Text) -> Prose:
        """Read a cell of type `text`: a line that keeps its line breaks."""
        return self._plain(text, in_cell=True)

    def cell(self, text: Text) -> Prose:
        """Read a cell of type `prose`. One line is one paragraph, so that `1. Strike` and `# of players` are words."""
        document = Document(prose_without_comments(text), Dialect.CELL, self)
        if "\n" in document.text:
            return Prose(text, block_nodes(document))
        nodes = inline_nodes(document.text, document)
        return Prose(text, (Node("paragraph", text, nodes),) if nodes else ())

    def paragraphs(self, text: Text) -> Prose:
        """Read the Markdown of a YAML value."""
        shown = prose_without_comments(without_front_matter(text))
        return Prose(text, block_nodes(Document(shown, Dialect.PROSE, self)))

    def _plain(self, text: Text, in_cell: bool) -> Prose:
        text = plain_text_without_comments(text)
        refuse_endless(text)
        unread = _UNREAD_IN_CELL if in_cell else _UNREAD_IN_LINE
        if markdown := unread.search(re.sub(r"\{\{.*?\}\}", lambda cited: "x" * len(cited[0]), text)):
            hint = "titles, labels and definitions are one plain line; for Markdown, give a column `type: prose`"
            self.report.add(warning("markdown", text.at(markdown.start()), "Markdown is not read here", hint))
        nodes = without_escapes(plain_nodes(text, self.report, in_cell), self.icons)
        return Prose(text, with_icons(nodes, self.icons))
