"""Takes out what an author hid from readers, before anything else reads the text."""

from __future__ import annotations

import re

from generator.diagnostics import Fault, Text

# Markup is shown as typed in code, and in the quotes of a citation.
_SHOWN = (
    r"^[ \t>]*(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+).*?(?:^[ \t>]*(?P=fence)|\Z)"
    r"|\\."
    r"|(?P<ticks>`++)(?:[^`\n]|\n(?![ \t]*\n)|(?!(?P=ticks)(?!`))`++){1,500}?(?P=ticks)(?!`)"
)
_COMMENT = r"(?P<hidden><!--(?:-?>|.*?-->))|(?P<unclosed><!--)"
_SITE_CODE = (
    r"(?P<code><(?P<tag>script|style)\b[^<>]*>.*?</(?P=tag)\s*>"
    r"|\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\}"
    r"|(?<!\S)%%.*?%%|(?<![^\s])\^[a-z0-9][a-z0-9-]{3,}[ \t]*$"  # Obsidian's comments, and its marks on a paragraph.
    r"|\ufffc+"  # A word processor leaves it where an object was, and a browser shows nothing.
    r"|\{\{\s*site\.(?:baseurl|url)\s*\}\})"
)
_FLAGS = re.DOTALL | re.MULTILINE | re.IGNORECASE
_IN_PROSE = re.compile(f"{_SHOWN}|{_COMMENT}", _FLAGS)
_IN_CHAPTER = re.compile(f"{_SHOWN}|{_COMMENT}|{_SITE_CODE}", _FLAGS)
_IN_PLAIN_TEXT = re.compile(_COMMENT, _FLAGS)


def plain_text_without_comments(text: Text) -> Text:
    """Give a title, a label or a text cell without its comments."""
    return _without(_IN_PLAIN_TEXT, text).trimmed() if "<!--" in text else text


def prose_without_comments(text: Text) -> Text:
    """Give Markdown without its comments."""
    return _without(_IN_PROSE, text).trimmed() if "<!--" in text else text


def chapter_without_hidden_text(text: Text) -> Text:
    """Give a Markdown file without its comments, and without a web site's scripts and styles."""
    return _without(_IN_CHAPTER, text)


def _without(pattern: re.Pattern[str], text: Text) -> Text:
    kept = []
    cursor = 0
    for match in pattern.finditer(text):
        if match["unclosed"]:
            hint = "end it with `-->`, or write `\\<!--` to print it"
            raise Fault("markdown", text.at(match.start()), "this comment is never closed", hint)
        if match["hidden"] or match.groupdict().get("code"):
            start, end = _cut_for(match)
            kept.append(text.cut(cursor, max(cursor, start)))
            cursor = end
    if not kept:
        return text
    return Text.joined([*kept, text.cut(cursor)])


def _cut_for(match: re.Match[str]) -> tuple[int, int]:
    """Widen a cut, so that it leaves no double space in a sentence and no blank line in a table."""
    text = match.string
    start, end = match.span()
    line_start = text.rfind("\n", 0, start) + 1
    line_end = text.find("\n", end)
    before = text[line_start:start]
    after = text[end:line_end] if line_end >= 0 else text[end:]
    if before.strip():
        ends_phrase = not after or after[0] in " ,.)"
        return (line_start + len(before.rstrip()) if ends_phrase else start), end
    if after.strip():
        return start, end + len(after) - len(after.lstrip())
    line_above = text[text.rfind("\n", 0, max(0, line_start - 1)) + 1 : line_start]
    if line_end >= 0 and line_above.lstrip().startswith("|") and text[line_end : line_end + 9].lstrip("\n ")[:1] == "|":
        return line_start, line_end + 1
    return start, end
