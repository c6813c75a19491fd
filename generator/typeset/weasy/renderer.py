"""WeasyPrint, set up for one job, with its log turned into diagnostics."""

from __future__ import annotations

import gc
import logging
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from logging.handlers import BufferingHandler
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration

from generator.artifacts.job import Job
from generator.diagnostics import Fault, Report, Span, error, warning
from generator.system.limits import MAX_PAGE_SIDE
from generator.typeset.system import no_system_fonts
from generator.typeset.weasy.alignment import align_contents
from generator.typeset.weasy.amendments import amend
from generator.typeset.weasy.fetcher import Fetcher
from generator.typeset.weasy.flow import lay_out_in_columns
from generator.typeset.weasy.miniatures import reduce_miniatures
from generator.typeset.weasy.outlines import outline_letters
from generator.typeset.weasy.pages import PageSet
from generator.typeset.weasy.resuming import render_noting_breaks, render_pages
from generator.typeset.weasy.survey import letters_written
from generator.typeset.weasy.tag_writing import BoxMarks, write_tagged_pdf
from generator.typeset.weasy.text_icons import draw_text_icons

_HARMLESS = ("Anchor defined twice",)

reduce_miniatures()
lay_out_in_columns()
outline_letters()
align_contents()
draw_text_icons()


class Renderer:
    """Lays out and writes the parts of one job. If it is `resumable`, its layouts remember their page breaks."""

    def __init__(self, job: Job, report: Report, resumable: bool = False) -> None:
        self.missing_characters: set[str] = set()
        self._fetcher = Fetcher(job, report)
        self.served = self._fetcher.served  # What the pages load, by relative address.
        self.use(job, report)
        self._resumable = resumable
        self._document: Any = None  # The latest, which lends its metadata to the PDF.
        self._images = self._fetcher.images
        self._counters = CounterStyle()
        with no_system_fonts():
            self._fonts = FontConfiguration()
        with self._watched():
            self._style = CSS(
                string=job.style,
                base_url=self._fetcher.base_url,
                url_fetcher=self._fetcher,
                font_config=self._fonts,
                counter_style=self._counters,
            )

    def use(self, job: Job, report: Report) -> None:
        """Go on with another version of the job, which has the same style, or with another report."""
        self.job = self._fetcher.job = job
        self.report = self._fetcher.report = report

    def html(self, body: str, style: str) -> str:
        return self.job.page.replace("<!--style-->", f"<style>{style}</style>").replace("<!--body-->", body)

    def lay_out(self, bodies: list[str], first_folio: int, flows: bool) -> list[PageSet] | None:
        """Lay out one part that flows, or consecutive faces. Give None unless each face takes one page."""
        document = self._render(render_noting_breaks, "\n".join(bodies), first_folio)
        groups = [document.pages] if flows else [[page] for page in document.pages]
        if len(groups) != len(bodies):
            return None
        letters = letters_written(document)
        page_sets = []
        for body, pages in zip(bodies, groups, strict=True):
            places = map(int, re.findall(r'\sdata-at="(\d+)"', body))
            written = Counter({place: letters[place] for place in places})
            page_sets.append(PageSet(pages, body, written, document.breaks if self._resumable else None))
        return page_sets

    def resume(self, earlier: PageSet, wanted: range, body: str, first_folio: int) -> PageSet:
        """Lay out some pages of a part, from where an earlier layout began the first of them."""
        assert earlier.breaks is not None
        return PageSet(self._render(partial(render_pages, earlier.breaks, wanted), body, first_folio).pages, body)

    def _render(self, render: Callable[..., Any], body: str, first_folio: int) -> Any:
        side = "right" if first_folio % 2 else "left"
        start = f"html {{ break-before: {side} }} @page :first {{ counter-reset: page {first_folio} }}"
        with self._watched():
            html = HTML(string=self.html(body, start), base_url=self._fetcher.base_url, url_fetcher=self._fetcher)
            document = render(html, self._fonts, self._counters, stylesheets=[self._style], cache=self._images)
            amend(document, body + self.job.style)
        self._document = document
        self._free_the_layout()
        sides = (max(page.width, page.height) + 2 * max(page.bleed.values()) for page in document.pages)
        if max(sides) * 25.4 / 96 > MAX_PAGE_SIDE:
            message = f"the CSS makes a page of over {MAX_PAGE_SIDE:,} mm"
            raise Fault("limit", self.place_of("@page"), message, "leave its size to the component's `size`")
        return document

    def _free_the_layout(self) -> None:
        """Empty the context that a drawing keeps from the layout that loaded it: a third of that layout's memory."""
        for image in self._images.values():
            if context := getattr(image, "_context", None):
                context.style_for = context.target_collector = context.page_maker = context.tables = None
        gc.collect(1)

    def write(self, page_sets: list[PageSet], final: bool = False) -> tuple[bytes, list[BoxMarks]]:
        """Give the PDF of those pages, and the marks of each.

        Only a `final` file has links, since another may lack their targets. It frees each page once it is painted.
        """
        pages = [page for page_set in page_sets for page in page_set.pages]
        with self._watched():
            pdf, marks, undescribed = write_tagged_pdf(self._document, pages, self.job.piece.language, final)
        for address in dict.fromkeys(undescribed):
            hint = 'say what it shows in `alt="…"`, for screen readers, or write `alt=""` if it is decoration'
            self.report.add(error("typeset", self.place_of(address), f"the image `{address}` has no `alt`", hint))
        return pdf, marks

    @property
    def lacks_a_picture(self) -> bool:
        """Whether one could not be loaded. What was meant to print on it cannot then be audited."""
        return any(image is None for image in self._images.values())

    def place_of(self, words: str) -> Span:
        """Find the template that has those words, or else give the component's place."""
        return self.job.find_in_templates(words) or self.job.piece.span

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Turn what WeasyPrint raises or logs into diagnostics."""
        logger = logging.getLogger("weasyprint")
        log = BufferingHandler(capacity=sys.maxsize)
        log.setLevel(logging.WARNING)
        logger.addHandler(log)
        try:
            yield
        except Exception as problem:  # WeasyPrint fails in many ways on CSS and SVG that it does not support.
            message = f"WeasyPrint could not lay out “{self.job.piece.title}”: {type(problem).__name__}: {problem}"
            hint = "look at the CSS and SVG last changed; --keep-html keeps the page of a good build"
            raise Fault("typeset", self.job.piece.span, message, hint) from None
        finally:
            logger.removeHandler(log)
        for record in log.buffer:
            self._diagnose(record)

    def _diagnose(self, record: logging.LogRecord) -> None:
        message = " ".join(record.getMessage().split())
        if glyph := re.match(r"\.notdef .*\(U\+(\w+)\)", message):
            self.missing_characters.add(chr(int(glyph[1], 16)))
        elif message.startswith(_HARMLESS) or (message.startswith("Failed to load") and self.report.failed):
            return
        elif record.levelno >= logging.ERROR:
            span = self.place_of(str(record.args[0]) if isinstance(record.args, tuple) and record.args else "")
            self.report.add(error("typeset", span, message, "correct the template or the file that it names"))
        else:
            quoted = re.search(r"`([^`]*)`", message)
            words = quoted[1] if quoted else ""
            span = self.place_of(re.sub(r":\s*", ": ", words, count=1))
            message = re.sub(r" at \d+:\d+", "", message)
            self.report.add(warning("css", span, message, "WeasyPrint's documentation lists the CSS that it supports"))
