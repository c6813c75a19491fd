"""Reads the YAML that a Markdown file holds, at its true lines: front matter, and fences marked `block`."""

from __future__ import annotations

import re

from generator.diagnostics import Fault, Report, Source, Text
from generator.load.yaml_file import read_yaml
from generator.model.block import Block, read_block
from generator.model.schema import Reader
from generator.model.tree import Map, Seq

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?P<yaml>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_TOML_FRONT_MATTER = re.compile(r"\+\+\+[ \t]*\n(?:.*\n)*?\+\+\+[ \t]*(?:\n|\Z)")
_TOML_TITLE = re.compile(r"""^title\s*=\s*(["'])(?P<title>.*)\1\s*$""", re.MULTILINE)
_STARTS_WITH_KEY = re.compile(r"(?:\s*#.*\n)*\s*(?:[\w-]+(?: [\w-]+)?[ \t]*:(?:\s|\Z)|\Z)")
_OWN_KEYS = ("title", "tagline", "image", "alt", "number", "origin", "review", "waive")
_PICTURE_ENTRY = re.compile(r"""image:[ \t]+["']?(?!//)(?:[^\s:{\[][^\n:{]*)?\.\w{3,4}["']?(?:[ \t]+#.*)?\s*""")
_TOP_ENTRY = re.compile(r"^(?P<key>[^\s:#-][^:\n]*):.*\n(?:(?:[ \t-].*)?\n)*", re.MULTILINE)


def front_matter(source: Source, report: Report) -> tuple[Map, int]:
    """Give the keys of the front matter that a chapter has, and the index at which the Markdown starts."""
    start = source.span(0)
    if toml := _TOML_FRONT_MATTER.match(source.content):
        title = _TOML_TITLE.search(source.content, 0, toml.end())
        return Map(start, [("title", source.text(*title.span("title")))] if title else []), toml.end()
    match = _FRONT_MATTER.match(source.content)
    if not match or not _STARTS_WITH_KEY.match(match["yaml"]):  # It is text between two rules.
        return Map(start), 0
    # A site's keys are not even parsed: they may hold what is an error in a game's files.
    own = _TOP_ENTRY.sub(lambda entry: entry[0] if _is_own(entry) else _blanked(entry[0]), match["yaml"])
    tree = read_yaml(Source(source.path, _blanked(source.content[: match.start("yaml")]) + own), report)
    keys = tree.items() if isinstance(tree, Map) else ()
    return Map(start, ((key, value) for key, value in keys if key in _OWN_KEYS and value != "")), match.end()


def _is_own(entry: re.Match[str]) -> bool:
    """A site has an `image` too, for links to its page. One that is no picture's path is the site's."""
    if entry["key"] == "image":
        return bool(_PICTURE_ENTRY.fullmatch(entry[0]))
    return entry["key"] in _OWN_KEYS


def without_front_matter(text: Text) -> Text:
    """Drop the front matter that came along when a web page was pasted into a YAML value."""
    match = _FRONT_MATTER.match(text)
    is_front_matter = match and re.search(r"^(?:title|layout|permalink):", match["yaml"], re.MULTILINE)
    return text.cut(match.end()) if match and is_front_matter else text


def fenced_blocks(content: Text, reader: Reader) -> list[Block]:
    """Read the block in a fence, or the list of them."""
    lines: dict[int, str] = {}
    for line in content.lines():
        lines[line.span.line] = " " * (line.span.column - 1) + line
    placed = "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))
    tree = read_yaml(Source(content.source.path, placed), reader.report)
    if not tree:
        raise Fault("missing-value", content.span, "this fence holds no block", "write one: `table: <id>`")
    return [read_block(item, reader) for item in (tree if isinstance(tree, Seq) else [tree])]


def _blanked(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
