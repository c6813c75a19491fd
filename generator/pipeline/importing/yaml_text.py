"""Writes an author's own words, such as a title or a heading, into the YAML files of a new game."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable

_MARKUP = re.compile(r"\{[{#]|\}\}|\[\[|\]\]|\*\*|<!--|(?<=\])(?=\()")
_NOT_FOR_YAML = re.compile("[\x7f-\x9f\u2028\u2029]")


def plain_line(text: str) -> str:
    """Give a title on one line, without what would be read as markup, nor emoji, which the title's font lacks."""
    kept = []
    for character in unicodedata.normalize("NFC", " ".join(text.split())):
        category = unicodedata.category(character)
        if character in "©®™°" or (category[0] != "C" and category not in ("So", "Mn")):
            kept.append(character)
    return " ".join(_MARKUP.sub(" ", "".join(kept)).split())


def quoted(text: str) -> str:
    """A JSON string is a YAML one, once the characters that YAML refuses or takes for line ends are escaped."""
    return _NOT_FOR_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def text_file(lines: Iterable[str]) -> bytes:
    """Give the content of a file that has these lines."""
    return "".join(f"{line}\n" for line in lines).encode()
