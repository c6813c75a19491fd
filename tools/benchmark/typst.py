"""Typst, for comparison: a booklet's words, headings, tables and contents, in its fonts and on as many pages.

The words of diagrams and cards are plain paragraphs there; the artwork is left out, and nothing is checked.
"""

from __future__ import annotations

import json
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pypdfium2
import tinyhtml5

from generator import pipeline
from generator.components.booklet import Booklet
from generator.compose import compose
from generator.diagnostics import Report
from generator.fonts.bundled import fonts
from generator.typeset import typeset

_SET_UP = """\
#set page(width: {size.width}mm, height: {size.height}mm, margin: 15mm, numbering: "1")
#set text(font: "{fonts[text]}", size: 9.5pt, lang: "{language}", hyphenate: true)
#set par(justify: true)
#set table(stroke: none, inset: 3pt, fill: (_, y) => if calc.even(y) {{ luma(235) }})
#show table: set text(size: 8pt)
#show heading: set text(font: "{fonts[title]}")
#show heading.where(level: 1): it => pagebreak(weak: true) + block(height: 25mm, text(size: 25pt, it.body))
#page[#text(size: 30pt, {title})]
#outline(depth: 2)
"""
_BLOCKS = {"p", "div", "li", "ul", "ol", "table", "figure", "section", "aside", "h1", "h2", "h3", "h4"}


@dataclass(frozen=True)
class Compilation:
    version: str
    pages: int
    cold: float  # Seconds to a PDF in a new process, Python's own start aside.
    edited: list[float]  # Then with its caches warm, after one word is added to each chapter in turn.


def seconds_to_compile(game: Path, component: str, pages: int | None = None) -> Compilation | None:
    """None without the `typst` package. Unless `pages` is given, the booklet is first typeset to count them."""
    if not find_spec("typst"):
        print("Typst is skipped: `pip install typst` to compare with it.")
        return None
    loaded, report = pipeline.check(game)
    if not loaded or report.failed or not isinstance(loaded.components.get(component), Booklet):
        raise ValueError(f"{game} has errors, or no booklet `{component}`")
    [(_, job, _)] = compose(loaded, [component])
    if job and not pages and (master := typeset(job, Report())):
        pages = master.pages
    if not job or not pages:
        raise ValueError(f"`{component}` does not build")
    head = _SET_UP.format(
        size=job.piece.size, fonts=loaded.fonts, language=loaded.language.code, title=_string(job.piece.title)
    )
    flows = [part.html for part in job.parts if part.flows and 'class="flow contents' not in part.html]
    chapters = [_blocks(tinyhtml5.parse(html, namespace_html_elements=False)) for html in flows]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "booklet.typ"
        head, padding = _stretched(path, head, chapters, pages)
        with ProcessPoolExecutor(1, get_context("spawn")) as process:  # Typst's caches last as long as a process.
            return process.submit(_timed, path, head, [*chapters, padding]).result()


def _string(text: str) -> str:
    return json.dumps(" ".join(filter(None, text.replace("\n", " ").split(" "))), ensure_ascii=False)


def _words(element: Element) -> str:
    """Less the comments that stand for folios."""
    own = (element.text or "") if isinstance(element.tag, str) else "00"
    return own + "".join(_words(child) + " " * (child.tag in _BLOCKS) + (child.tail or "") for child in element)


def _blocks(element: Element) -> list[str]:
    words = _string(_words(element))
    if words == '""' or not isinstance(element.tag, str):
        return []
    if element.tag in ("h1", "h2", "h3", "h4"):
        return [f"#heading(level: {element.tag[1]}, {words})"]
    if element.tag == "table":
        rows = [[_string(_words(cell)) for cell in row] for row in element.iter("tr")]
        width = max(map(len, rows))
        cells = ", ".join(cell for row in rows for cell in row + ['""'] * (width - len(row)))
        captions = [f"#strong({_string(_words(caption))})" for caption in element.iter("caption")]
        return [*captions, f"#table(columns: {width}, {cells})"]
    if element.tag == "li":
        return [f"#list({words})"]
    if not any(inner.tag in _BLOCKS for child in element for inner in child.iter()):
        return [f"#par({words})"]
    return [block for child in element for block in _blocks(child)]


def _compiler(path: Path) -> Any:
    files = sorted({str(font.path.parent) for font in fonts()})
    return import_module("typst").Compiler(str(path), font_paths=files, ignore_system_fonts=True)


def _write(path: Path, head: str, chapters: list[list[str]]) -> None:
    path.write_text("\n".join([head, *(block for chapter in chapters for block in chapter)]), "utf-8")


def _stretched(path: Path, head: str, chapters: list[list[str]], pages: int) -> tuple[str, list[str]]:
    """The loosest leading that does not pass `pages`, and the blank pages that then make up the number."""
    for hundredths in range(100, 0, -5):
        loose = f"{head}#set par(leading: {hundredths / 100}em, spacing: {(hundredths + 20) / 100}em)\n"
        _write(path, loose, chapters)
        if (missing := pages - len(pypdfium2.PdfDocument(_compiler(path).compile()))) >= 0:
            return loose, ["#page[]"] * missing
    raise ValueError(f"Typst cannot fit these words in {pages} pages")


def _timed(path: Path, head: str, chapters: list[list[str]]) -> Compilation:
    version, edited = import_module("typst").__version__, []
    _write(path, head, chapters)
    start = time.perf_counter()
    compiler = _compiler(path)
    pdf = compiler.compile()
    cold = time.perf_counter() - start
    for chapter in chapters:
        if paragraphs := [index for index, block in enumerate(chapter) if block.startswith("#par(")]:
            middle = paragraphs[len(paragraphs) // 2]
            chapter[middle] = chapter[middle].replace('"', '"Mot ', 1)
            start = time.perf_counter()
            _write(path, head, chapters)
            before, pdf = pdf, compiler.compile()
            edited.append(time.perf_counter() - start)
            if pdf == before:
                raise RuntimeError("Typst did not see the edit")
    return Compilation(version, len(pypdfium2.PdfDocument(pdf)), cold, edited)
