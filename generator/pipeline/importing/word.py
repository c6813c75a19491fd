"""Converts a Word file to Markdown. Pandoc reads it, with its tracked changes accepted and without its comments."""

from __future__ import annotations

import json
import posixpath
import re
import shutil
import subprocess
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.dom import minidom
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from generator.diagnostics import Fault, MissingSystemPart, Span
from generator.load.picture_folder import PICTURE_SUFFIXES
from generator.pipeline.importing.word_markdown import MarkdownWriter, plain_words
from generator.system.files import read_bytes
from generator.system.limits import MAX_FILE_BYTES, MAX_WORKBOOK_UNPACKED

_PARTS_WITH_TEXT = re.compile(r"word/(?:document[0-9]*|footnotes|endnotes)\.xml")
_CONTENTS_STYLE = re.compile(r"(?:TOC|TM)[0-9]|TOCHeading|En-ttedetabledesmatires")
_PANDOC = ("--from=docx", "--to=json", "--track-changes=accept")
_MOST_SECONDS = 120


@dataclass(frozen=True)
class WordDocument:
    """A converted file. Its title, subtitle and author are the paragraphs in those styles."""

    markdown: str
    pictures: dict[str, bytes]
    title: str
    subtitle: str
    author: str


def convert_word(source: Path, tell: Callable[[str], None]) -> WordDocument:
    """Convert a `.docx` file, and tell of what cannot come along."""
    parts = _parts(source)
    tree = _read_by_pandoc(parts, source)
    pictures: dict[str, bytes] = {}

    def place_picture(target: str) -> str | None:
        data = parts.get(posixpath.normpath(posixpath.join("word", target)).lstrip("/"))
        if data is None:
            tell(f"Left out the picture {target}: it is only linked. In Word, insert it in the file.")
        elif not target.lower().endswith(PICTURE_SUFFIXES):
            tell(f"Left out the picture {target}: it is in a format of Office's own. In Word, paste it as a PNG.")
        else:
            path = "pictures/" + re.sub(r"[^\w.-]", "_", posixpath.basename(target))
            pictures[path] = data
            return path
        return None

    if any(name.startswith(("word/charts/", "word/diagrams/")) for name in parts):
        tell("Left out Word's charts and SmartArt. In Word, paste them as pictures.")
    meta = tree["meta"]
    opening = [block for key in ("date", "abstract") if key in meta for block in _as_blocks(meta[key])]
    markdown = MarkdownWriter(place_picture).document([*opening, *tree["blocks"]])
    return WordDocument(markdown, pictures, *(plain_words(meta.get(key)) for key in ("title", "subtitle", "author")))


def _as_blocks(value: dict[str, Any]) -> list[Any]:
    return list(value["c"]) if value["t"] == "MetaBlocks" else [{"t": "Para", "c": value["c"]}]


def _unreadable(source: Path) -> Fault:
    hint = "open it in Word, and save it again as a `.docx` file with no password"
    return Fault("wrong-value", Span(str(source)), "this cannot be read as a Word file", hint)


def _parts(source: Path) -> dict[str, bytes]:
    """Unpack the file, with only the text that Word would print."""
    try:
        with ZipFile(BytesIO(read_bytes(source, str(source), MAX_FILE_BYTES))) as archive:
            entries = archive.infolist()
            text_size = sum(entry.file_size for entry in entries if entry.filename.endswith((".xml", ".rels")))
            if text_size > MAX_WORKBOOK_UNPACKED or sum(entry.file_size for entry in entries) > MAX_FILE_BYTES:
                raise Fault("limit", Span(str(source)), "this Word file is too large once unpacked", "split it")
            parts = {entry.filename: archive.read(entry) for entry in entries}
        return {name: _as_printed(part) if _PARTS_WITH_TEXT.fullmatch(name) else part for name, part in parts.items()}
    except (BadZipFile, ExpatError, zlib.error, EOFError, RuntimeError):
        raise _unreadable(source) from None


def _as_printed(part: bytes) -> bytes:
    """Take out what pandoc would print and Word would not, and bring out the text boxes that pandoc would lose."""
    document: Any = minidom.parseString(part)
    unprinted = list(document.getElementsByTagName("mc:Fallback"))  # A second copy of each text box.
    for mark in document.getElementsByTagName("w:vanish"):
        if mark.getAttribute("w:val") not in ("0", "false", "off"):
            unprinted.append(_holder(mark, "w:r"))
    unprinted += [_holder(mark, "w:tr") for mark in document.getElementsByTagName("w:del")]
    for style in document.getElementsByTagName("w:pStyle"):
        if _CONTENTS_STYLE.fullmatch(style.getAttribute("w:val")):  # The booklet has its own, with its own pages.
            unprinted.append(_holder(style, "w:p"))
    for element in unprinted:
        is_sole_picture = element and element.tagName == "mc:Fallback" and not _has_text_box(element)
        if element and element.parentNode and not is_sole_picture:
            element.parentNode.removeChild(element)
    for box in reversed(document.getElementsByTagName("w:txbxContent")):
        _move_after_paragraph(box)
    return bytes(document.toxml("utf-8"))


def _holder(mark: Any, tag: str) -> Any:
    """Give the run, row or paragraph whose own properties hold this mark, if it is of that kind."""
    holder = mark.parentNode.parentNode
    return holder if holder.nodeName == tag and mark.parentNode.nodeName == f"{tag}Pr" else None


def _has_text_box(element: Any) -> bool:
    return bool(element.getElementsByTagName("w:txbxContent"))


def _move_after_paragraph(box: Any) -> None:
    paragraph = box.parentNode
    while paragraph is not None and paragraph.nodeName not in ("w:p", "w:del", "w:moveFrom"):
        paragraph = paragraph.parentNode
    if paragraph is not None and paragraph.nodeName == "w:p":
        following = paragraph.nextSibling
        for child in list(box.childNodes):
            paragraph.parentNode.insertBefore(child, following)


def _read_by_pandoc(parts: dict[str, bytes], source: Path) -> dict[str, Any]:
    pandoc = shutil.which("pandoc")
    if pandoc is None:
        raise MissingSystemPart(
            "a Word file is read by pandoc, which is not installed. Install it (`apt install pandoc`, "
            "`brew install pandoc`, or from pandoc.org), or save the manuscript as Markdown."
        )
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    try:
        done = subprocess.run(
            [pandoc, *_PANDOC], input=packed.getvalue(), capture_output=True, timeout=_MOST_SECONDS, check=True
        )
        return dict(json.loads(done.stdout))
    except subprocess.TimeoutExpired:
        raise Fault("limit", Span(str(source)), f"pandoc took over {_MOST_SECONDS} seconds", "split it") from None
    except (subprocess.CalledProcessError, RecursionError):
        raise _unreadable(source) from None
