"""Reads YAML as text with places, and catches the forms in which YAML would silently change the author's words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from generator.diagnostics import Fault, Report, Source, Span, Text, ambiguity, error
from generator.load.yaml_errors import LOADER, refuse_runaway_quote, syntax_fault, unclosed_fault
from generator.model.tree import Map, Seq, Tree, quoting_hint
from generator.system.limits import MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_VALUES

YAML_SUFFIXES = (".yaml", ".yml")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ESCAPE_LENGTHS = {"x": 4, "u": 6, "U": 10}


def read_yaml(source: Source, report: Report) -> Tree:
    refuse_control_characters(source.text())
    try:
        return _Document(source, report).read()
    except yaml.MarkedYAMLError as problem:
        raise syntax_fault(problem, source) from None
    except Fault as fault:
        # After a bracket that is left open, the next lines may be misread well before the parser gives up.
        earlier = unclosed_fault(source) if fault.diagnostic.code == "yaml-syntax" else None
        raise (earlier if earlier and earlier.diagnostic.span <= fault.diagnostic.span else fault) from None


def refuse_control_characters(text: Text, file: str = "the file") -> None:
    if match := _CONTROL.search(text):
        message = f"the control character U+{ord(match[0]):04X} cannot be printed"
        raise Fault("encoding", text.at(match.start()), message, f"delete it, or save {file} as UTF-8 text")


class _Document:
    """Built from events rather than nodes, since only events show anchors, and they need no recursion in C."""

    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.events: Iterator[Any] = yaml.parse(source.content, LOADER)
        self.anchors: dict[str, tuple[Tree, int, int, int]] = {}  # With its values, characters and height.
        self.unused_anchors: dict[str, Span] = {}
        self.nodes = self.characters = self.deepest = 0

    def read(self) -> Tree:
        root: Tree | None = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                tree = self.node(event, 0)
                if root is None:
                    root = tree
                elif tree != "":
                    raise Fault("yaml-syntax", tree.span, "a second document starts here", "remove the `---` above")
        for name, span in self.unused_anchors.items():
            message = f"YAML reads `&{name}` as an anchor, and would leave it out"
            self.report.add(error("yaml-cut", span, message, quoting_hint(span, span.column - 1)))
        return Map(self.source.span(0)) if root is None else root

    def node(self, event: Any, depth: int) -> Tree:
        span = self.source.span(event.start_mark.index)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Fault("yaml-syntax", span, "YAML reads `*` as an alias", quoting_hint(span, span.column - 1))
            self.unused_anchors.pop(event.anchor, None)
            tree, nodes, characters, height = self.anchors[event.anchor]
            self.count(nodes, characters, depth + height, span)
            return tree
        nodes, characters, deepest, self.deepest = self.nodes, self.characters, self.deepest, depth
        self.count(1, len(getattr(event, "value", "")), depth, span)
        if event.tag:
            message = "YAML reads a leading `!` as a tag, and would leave it out"
            self.report.add(error("yaml-cut", span, message, quoting_hint(span, span.column - 1)))
        if isinstance(event, yaml.ScalarEvent):
            tree = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            tree = Seq(span, self.children(depth))
        else:
            tree = self.mapping(span, list(self.children(depth)))
        if event.anchor:
            self.anchors[event.anchor] = tree, self.nodes - nodes, self.characters - characters, self.deepest - depth
            self.unused_anchors[event.anchor] = span
        self.deepest = max(self.deepest, deepest)
        return tree

    def count(self, nodes: int, characters: int, depth: int, span: Span) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if self.characters > MAX_YAML_CHARACTERS:
            hint = f"a file holds up to {MAX_YAML_CHARACTERS:,} characters, aliases expanded"
            raise Fault("limit", span, "the aliases repeat too much text", hint)
        if depth > MAX_YAML_DEPTH or self.nodes > MAX_YAML_VALUES:
            hint = f"a file holds up to {MAX_YAML_VALUES:,} values, aliases expanded, and {MAX_YAML_DEPTH} levels"
            raise Fault("limit", span, "the file is too large or too deeply nested", hint)

    def children(self, depth: int) -> Iterator[Tree]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def mapping(self, span: Span, items: list[Tree]) -> Map:
        mapping = Map(span)
        written: dict[str, Text] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                message = "YAML reads a value that starts with `{{` or `[` as a structure"
                raise Fault("yaml-syntax", span, message, quoting_hint(span, span.column - 1))
            key = key.trimmed()
            if key == "<<" and (models := _merged_mappings(value)):
                for model in models:
                    mapping.update((name, item) for name, item in model.items() if name not in mapping)
            elif key in written:
                first = written[key].span
                message = f"the key `{key}` is given twice, on lines {first.line} and {key.span.line}"
                self.report.add(error("repeated-key", key.span, message, "keep one of them", (first, "first given")))
            else:
                written[key] = key
                mapping[key] = value
        return mapping

    def scalar(self, event: Any) -> Text:
        content, start, end = self.source.content, event.start_mark.index, event.end_mark.index
        if event.style in ("|", ">"):
            start = content.find("\n", start, end) + 1 or start
        elif event.style:
            refuse_runaway_quote(self.source, start, end)
            start += 1
        elif self.cut_by_comment(event.value, start, end) and not event.value:
            # Stand in the words that were meant, or their absence would be a second fault.
            return self.source.text(end, end + len(content[end:].partition("\n")[0])).trimmed()
        text = Text(event.value, self.source, _offsets(event.value, content, start, event.style))
        if event.style == '"' and (match := _CONTROL.search(text)):
            message = "between double quotes, this backslash makes a character that cannot be printed"
            raise Fault("encoding", text.at(match.start()), message, "double the backslash, or write `/` in a path")
        return text

    def cut_by_comment(self, value: str, start: int, end: int) -> bool:
        if not (comment := _COMMENT.match(self.source.content, end)):
            return False
        span, first = self.source.span(comment.end(1)), self.source.span(start)
        hint = quoting_hint(span, first.column - 1 + (not value) if first.line == span.line else None)
        message = "YAML reads ` #` as the start of a comment, and would leave out the rest of the line"
        if comment["tight"]:
            self.report.add(error("yaml-cut", span, message, hint + "; if it is a comment, put a space after `#`"))
        elif comment[1] == " " and comment["digit"] and value[-1:].isalpha():
            self.report.add(ambiguity("yaml-cut", span, message, hint + "; if it is a comment, put two spaces before"))
        return bool(comment["tight"])


def _merged_mappings(value: Tree) -> list[Map]:
    """What `<<: *a` or `<<: [*a, *b]` takes keys from. The first to give a key wins."""
    items = value if isinstance(value, Seq) else [value]
    models = [item for item in items if isinstance(item, Map)]
    return models if len(models) == len(items) else []


_COMMENT = re.compile(r"([ \t]+)#(?:(?P<tight>\S)| (?P<digit>\d))")


def _offsets(value: str, content: str, start: int, style: str | None) -> Sequence[int]:
    """Where each character of a scalar was typed, across folded lines, indentation and escapes."""
    if content.startswith(value, start):
        return range(start, start + len(value) + 1)
    offsets: list[int] = []
    cursor, last = start, len(content)
    while len(offsets) < len(value):
        character = value[len(offsets)]
        while cursor < last and (
            (content[cursor] in " \t\n" and character not in " \t\n")
            or (style == '"' and content.startswith("\\\n", cursor))
        ):
            cursor += 1
        line = "" if style in ("'", '"') or character in " \t\n" else content[cursor : cursor + 200].partition("\n")[0]
        if line and value.startswith(line, len(offsets)):  # Most lines are as typed.
            offsets += range(cursor, cursor := cursor + len(line))
            continue
        offsets.append(min(cursor, last))
        typed = content[cursor : cursor + 1]
        if style == '"' and typed == "\\":
            cursor += _ESCAPE_LENGTHS.get(content[cursor + 1 : cursor + 2], 2)
        elif style == "'" and typed == "'":
            cursor += 2
        elif character not in " \t\n" or typed.isspace():
            cursor += 1
    return [*offsets, min(cursor, last)]
