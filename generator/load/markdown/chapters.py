"""Reads a Markdown file into one chapter, or into one for each of its `#` headings."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePosixPath

from generator.diagnostics import Source
from generator.load.markdown.block_nodes import block_nodes
from generator.load.markdown.document import Dialect, Document, make_spec
from generator.load.markdown.embedded_yaml import front_matter
from generator.load.markdown.hidden import chapter_without_hidden_text
from generator.load.markdown.inline_nodes import words_of
from generator.load.markdown.pictures import path_in_game
from generator.load.yaml_file import refuse_control_characters
from generator.model.block import Block
from generator.model.pages import Chapter
from generator.model.prose import Node, Prose
from generator.model.schema import Reader, validate
from generator.model.tree import Map, Seq, Tree


def read_chapters(
    source: Source, reader: Reader, has_glossary: bool, has_picture: Callable[[str], bool] | None = None
) -> list[Chapter]:
    """Read a Markdown file. Its front matter holds for each of its chapters."""
    refuse_control_characters(source.text())
    keys, start = front_matter(source, reader.report)
    whole = source.text()
    stand_ins: dict[str, Tree] = {"title": whole.standing_for(_title_from_name(source.path)), "blocks": Seq(keys.span)}
    declared = validate(Chapter, Map(keys.span, (stand_ins | keys).items()), reader)
    shown = chapter_without_hidden_text(whole.cut(start))
    document = Document(shown, Dialect.CHAPTER, reader, has_glossary, has_picture)
    nodes = block_nodes(document)
    sections = [_under_title(declared.title, nodes)] if "title" in keys else list(_by_title(nodes))
    starts = [0, *(heading.text.offsets[0] for heading, _ in sections[1:] if heading)]
    chapters: list[Chapter] = []
    for (heading, body), first, end in zip(sections, starts, [*starts[1:], len(whole)], strict=True):
        values = dict(declared) | {"blocks": tuple(_blocks(_levelled(body), document))}
        if heading and "title" not in keys:
            values["title"] = Prose(heading.text, heading.children)
        if image := declared.image:
            values["image"] = image.standing_for(path_in_game(image, posixpath.dirname(source.path)))
        if chapters:
            values |= {"tagline": None, "image": None, "alt": None, "number": None, "review": None, "waive": ()}
        chapter = make_spec(Chapter, whole.cut(first, end if chapters else None), **values)
        chapter._heading = heading
        chapters.append(chapter)
    return chapters


def _title_from_name(path: str) -> str:
    """`02-the_mill.md` is "The mill"."""
    name = PurePosixPath(path).stem
    words = re.sub(r"[-_\s]+", " ", re.sub(r"^[0-9]+[-_. ]+(?=.)", "", name)).strip() or name
    return words[:1].upper() + words[1:]


def _is_title(node: Node) -> bool:
    return node.kind == "heading" and node.number == 1 and bool(node.children)


def _under_title(title: Prose, nodes: Sequence[Node]) -> tuple[Node | None, list[Node]]:
    """Take out the first heading if it only repeats the title of the front matter."""
    first = next((node for node in nodes if node.kind == "heading"), None)
    if first and words_of(first.children).casefold() == words_of(title.nodes).casefold():
        return first, [node for node in nodes if node is not first]
    return None, list(nodes)


def _by_title(nodes: Sequence[Node]) -> Iterator[tuple[Node | None, list[Node]]]:
    """Give each `#` heading with what follows it. What comes before the first goes with the first."""
    if not any(_is_title(node) for node in nodes):
        levels = [node.number for node in nodes if node.kind == "heading"]
        opens_all = nodes and nodes[0].kind == "heading" and all(level > levels[0] for level in levels[1:])
        yield (nodes[0], list(nodes[1:])) if opens_all and nodes[0].children else (None, list(nodes))
        return
    heading = None
    body: list[Node] = []
    for node in nodes:
        if not _is_title(node):
            body.append(node)
            continue
        if heading:
            yield heading, body
            body = []
        heading = node
    yield heading, body


def _levelled(nodes: list[Node]) -> list[Node]:
    """Move the headings down a level if `#` is used for the sections of a chapter."""
    if sum(_is_title(node) for node in nodes) < 2:
        return nodes
    return [replace(node, number=node.number + 1) if node.kind == "heading" else node for node in nodes]


def _blocks(nodes: list[Node], document: Document) -> Iterator[Block]:
    """Give each run of prose as a `text` block, between the blocks that the nodes hold."""
    new_page = False
    for kind, run in groupby(nodes, lambda node: node.kind if node.kind in ("block", "page_break") else "prose"):
        if kind == "page_break":
            new_page = True
            continue
        own = tuple(run)
        for block in [_text_block(own, document)] if kind == "prose" else [node.block for node in own if node.block]:
            yield block.model_copy(update={"new_page": True}) if new_page else block
            new_page = False


def _text_block(nodes: tuple[Node, ...], document: Document) -> Block:
    first = nodes[0].text
    source = first.source.text(first.offsets[0], nodes[-1].text.offsets[-1])
    return document.block("text", source, text=Prose(source, nodes))
