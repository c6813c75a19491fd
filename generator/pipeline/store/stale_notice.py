"""The notice that a failed build puts on the last gallery. It needs no template, since the game may not load."""

from __future__ import annotations

import re
from html import escape

from generator.languages import LANGUAGES

_STYLE = "margin: 0 0 2rem; padding: 1rem; background: #ffd75e; color: #000; font: bold 1rem system-ui, sans-serif"
_NOTICE = re.compile(rb'<p id="stale-notice"[^<>]*>[^<>]*</p>')


def with_notice(gallery: bytes) -> bytes:
    """The gallery, saying at its top and in its own language that it may be out of date."""
    page = without_notice(gallery)
    declared = re.search(rb'<html lang="(\w+)"', page)
    language = LANGUAGES.get(declared[1].decode() if declared else "", LANGUAGES["en"])
    notice = f'<p id="stale-notice" role="alert" style="{_STYLE}">{escape(language.labels["stale"])}</p>'
    body = re.search(rb"(?i)<body\b[^<>]*>", page)
    place = body.end() if body else len(page)
    return page[:place] + notice.encode() + page[place:]


def without_notice(gallery: bytes) -> bytes:
    return _NOTICE.sub(b"", gallery)
