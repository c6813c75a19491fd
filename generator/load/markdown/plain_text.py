"""Reads text that is not Markdown: only its citations, references, terms and line breaks are markup."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.diagnostics import Report, Text, error
from generator.load.markdown.line_ends import breaks_in_cell
from generator.load.markdown.parsers import COMPUTED_ICON, LINE_BREAK
from generator.model.prose import Node

WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)

_MARKUP = re.compile(
    rf"(?!{COMPUTED_ICON})\{{\{{(?P<citation>.*?)\}}\}}"
    r"|\[\[(?P<term>[^\[\]]*)\]\]"
    r"|(?P<image>!?)\[(?P<words>[^\[\]]*)\]\((?P<address>(?:[^()\n]|\([^()\n]*\))*)\)"
    r"|(?P<unclosed>\{\{(?!\{)|\[\[|\{#[^\s}]*\})"
    rf"|(?P<tag>(?i:{LINE_BREAK.pattern}))|(?P<line_end>\n\s*)",
    re.DOTALL,
)


def plain_nodes(text: Text, report: Report, in_cell: bool = False) -> Iterator[Node]:
    """Give the nodes of a text. Only a cell prints its line ends."""
    cursor = 0
    for match in _MARKUP.finditer(text):
        if match["line_end"] and not (in_cell and breaks_in_cell(text, match.start())):
            continue
        if match.start() > cursor:
            yield Node("text", text.cut(cursor, match.start()))
        cursor = match.end()
        if node := _markup_node(match, text, report):
            yield node
    if cursor < len(text):
        yield Node("text", text.cut(cursor))


def _markup_node(match: re.Match[str], text: Text, report: Report) -> Node | None:
    whole = text.cut(*match.span())
    if match["tag"] or match["line_end"]:
        return Node("break", whole.cut(0, 0))
    if match["citation"] is not None:
        return Node("citation", text.cut(*match.span("citation")).trimmed())
    if match["term"] is not None:
        return _term(whole, report)
    if match["address"] is not None and not match["image"]:
        words = tuple(plain_nodes(text.cut(*match.span("words")), report))
        return link_node(whole, words, text.cut(*match.span("address")).trimmed(), report)
    if match["image"]:
        message = "this text cannot hold a picture"
        hint = f"use a block, `- image: {match['address']}`, or a column of `type: image`"
    elif whole.startswith("{#"):
        message = "an id marks a heading only"
        hint = "write `## Title {#id}` on a line of its own"
    else:
        message = f"`{whole}` is never closed"
        hint = f"close it with `{'}}' if whole == '{{' else ']]'}`, or write `\\{whole}` in prose to print it"
    report.add(error("markdown", whole.span, message, hint))
    return None


def _term(whole: Text, report: Report) -> Node | None:
    pieces = [piece.trimmed() for piece in whole.cut(2, len(whole) - 2).pieces(r"\|")]
    if len(pieces) <= 2 and all(pieces):
        return Node("term", whole, tuple(plain_nodes(pieces[0], report)), pieces[-1])
    report.add(error("markdown", whole.span, f"`{whole}` names no term", "write `[[Term]]` or `[[Terms|Term]]`"))
    return None


def link_node(whole: Text, words: tuple[Node, ...], address: Text, report: Report) -> Node | None:
    """Give the node of a link to the web or to an `#id`, which is all that a YAML file may link to."""
    if address.startswith("#"):
        return Node("reference", whole, words, address.cut(1))
    if WEB_ADDRESS.match(address):
        return Node("link", whole, words or (Node("code", address),), address)
    message = f"`{address}` is neither a reference nor a web address"
    report.add(error("markdown", whole.span, message, f"write `(#{address})` or `(https://…)`"))
    return None
