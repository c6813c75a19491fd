"""Writes corrections into the text of a file, with the quotes and escapes that YAML, CSV and Markdown need there.

Whether words are read as Markdown depends on their key or their column. So `spellings` offers each way of writing a
correction, and the caller keeps the first that reads back right.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import yaml

from generator.artifacts.corrections import Correction, Edit
from generator.diagnostics import Source, Text
from generator.load.yaml_errors import LOADER
from generator.load.yaml_file import YAML_SUFFIXES

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>{}|~&#!$%^]|^[-+=:]|(?<=\d)[.)](?= |$)|:(?=\w)")
_EMPTIED = [
    (re.compile(rf"{opening}\Z"), re.compile(closing))
    for opening, closing in (
        *((re.escape(sign), re.escape(sign)) for sign in ("**", "__", "~~", "*", "_", "`")),
        (r"\[\[", r"(?:\|[^\[\]]*)?\]\]"),
        (r"\[", r"\]\([^()\s]*\)"),
        (r"<(?:b|i|u|em|strong|sup|sub)>", r"</(?:b|i|u|em|strong|sup|sub)>"),
    )
]
_EMPTY_LINE = re.compile(r"[ \t>]*(?:[-*+]|\d+[.)]|#+)?[ \t]*")
_TERM = re.compile(r"\[\[([^\[\]|\n]+)\]\]")
_YAML_IN_MARKDOWN = re.compile(r"\A---\n(.*?\n)---|^```+ *block\n(.*?\n)```", re.DOTALL | re.MULTILINE)
_NOT_PLAIN = re.compile(r"""\A(?:[\s,\[\]{}#&*!|>'"%@`]|[-?:](?:\s|\Z)|---|\.\.\.|\Z)|:(?:\s|\Z)|\s#|\s\Z""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}?]|\A:")


@dataclass(frozen=True)
class _Field:
    """A value of a YAML file or a cell of a CSV file, less its quotes."""

    start: int
    end: int
    escape: Callable[[str], str] = str  # For new text.
    enclose: Callable[[str], str] = str  # For the whole value, once it is edited.


def spellings(correction: Correction) -> list[Correction]:
    """List the ways of writing a correction's text so that it may print as it is, the plainest first."""
    content = correction.source.content
    edits = [_with_emptied_markup(edit, content) for edit in correction.edits]
    ways = (
        str,
        partial(_MARKDOWN_SIGNS.sub, r"\\\g<0>"),
        lambda text: text.replace("|", "\\|"),
        lambda text: re.sub(r"[^\w ]", lambda sign: f"&#{ord(sign[0])};", text),
    )
    written = ([replace(edit, text=way(edit.text)) for edit in edits] for way in ways)
    return [replace(correction, edits=each) for each in dict.fromkeys(_with_terms_kept(e, content) for e in written)]


def _with_emptied_markup(edit: Edit, content: str) -> Edit:
    """Widen a deletion to the emphasis, the link or the item of a list that it would leave empty."""
    if edit.text:
        return edit
    for opening, closing in _EMPTIED:
        before = opening.search(content, max(0, edit.start - 10), edit.start)
        if before and (after := closing.match(content, edit.end)):
            return _with_emptied_markup(Edit(before.start(), after.end()), content)
    line_start = content.rfind("\n", 0, edit.start) + 1
    if content.startswith("\n", edit.end) and _EMPTY_LINE.fullmatch(content, line_start, edit.start):
        return Edit(line_start, edit.end + 1)
    return edit


def _with_terms_kept(edits: list[Edit], content: str) -> tuple[Edit, ...]:
    """Make a reworded `[[Term]]` still name its entry: `[[Terms|Term]]`."""
    start = content.rfind("\n", 0, edits[0].start) + 1
    end = content.find("\n", edits[-1].end)
    kept = [
        Edit(term.end(1), term.end(1), f"|{term[1]}")
        for term in _TERM.finditer(content, start, len(content) if end < 0 else end)
        if any(term.start(1) <= edit.start and edit.end <= term.end(1) for edit in edits)
    ]
    return tuple(sorted([*edits, *kept], key=lambda edit: (edit.start, edit.end)))


class Retyper:
    """Edits the text of one file."""

    def __init__(self, source: Source, cells: Iterable[Text]) -> None:
        """`cells` are those that the game's tables have read from it."""
        self.content = source.content
        name = source.path.lower()
        if name.endswith(YAML_SUFFIXES):
            self.fields = list(_yaml_fields(source.content, 0))
        elif name.endswith((".md", ".markdown")):
            parts = ((found[1] or found[2], max(found.start(1), found.start(2))) for found in _parts(source))
            self.fields = [field for text, start in parts for field in _yaml_fields(text, start)]
        else:
            self.fields = sorted((_csv_field(cell) for cell in cells if cell), key=lambda field: field.start)
        self._starts = [field.start for field in self.fields]

    def retyped(self, edits: Iterable[Edit]) -> str | None:
        """Give the file's text with those edits made, or None if two of them overlap."""
        edits = sorted(edits, key=lambda edit: (edit.start, edit.end))
        if any(first.end > second.start for first, second in pairwise(edits)):
            return None
        by_field = defaultdict(list)
        for edit in edits:
            by_field[self._field_of(edit)].append(edit)
        written = []
        for field, own in by_field.items():
            escaped = [replace(edit, text=field.escape(edit.text)) for edit in own]
            value = _edited(self.content, escaped, field.start, field.end)
            written.append(Edit(field.start, field.end, field.enclose(value)))
        return _edited(self.content, written, 0, len(self.content))

    def _field_of(self, edit: Edit) -> _Field:
        number = bisect_right(self._starts, edit.start) - 1
        if number >= 0 and edit.end <= self.fields[number].end:
            return self.fields[number]
        return _Field(edit.start, edit.end)


def _parts(source: Source) -> Iterator[re.Match[str]]:
    return _YAML_IN_MARKDOWN.finditer(source.content)


def _edited(content: str, edits: Sequence[Edit], start: int, end: int) -> str:
    pieces = []
    for edit in edits:
        pieces += [content[start : edit.start], edit.text]
        start = edit.end
    return "".join([*pieces, content[start:end]])


def _yaml_fields(text: str, offset: int) -> Iterator[_Field]:
    """Find the values that are not `|` or `>` blocks, in which any text may stand."""
    depth = 0
    try:
        tokens = list(yaml.scan(text, LOADER))
    except yaml.YAMLError:
        return
    for token in tokens:
        depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
        depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
        if isinstance(token, yaml.ScalarToken):
            start = offset + token.start_mark.index
            end = offset + token.end_mark.index
            if token.style == '"':
                yield _Field(start + 1, end - 1, escape=_escaped)
            elif token.style == "'":
                yield _Field(start + 1, end - 1, escape=lambda words: words.replace("'", "''"))
            elif not token.style:
                yield _Field(start, end, enclose=partial(_quoted_if_needed, in_brackets=depth > 0))


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')


def _quoted_if_needed(value: str, in_brackets: bool) -> str:
    needs_quotes = _NOT_PLAIN.search(value) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(value))
    return f'"{_escaped(value)}"' if needs_quotes else value


def _csv_field(cell: Text) -> _Field:
    content = cell.source.content
    start = cell.offsets[0]
    end = cell.offsets[-1]
    if content[max(0, start - 40) : start].rstrip().endswith('"'):
        return _Field(start, end + 1, escape=_doubled)
    # A sign that the cell holds already is not the file's separator.
    signs = set(',;\t|"') - set(content[start:end].replace('"', ""))
    return _Field(start, end, enclose=lambda value: f'"{_doubled(value)}"' if signs & set(value) else value)


def _doubled(text: str) -> str:
    return text.replace('"', '""')
