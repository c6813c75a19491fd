"""WeasyPrint, set up for one job, with its log turned into diagnostics."""

from __future__ import annotations

import gc
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration

from generator.artifacts.job import Job
from generator.diagnostics import Fault, Report, Span, error, warning
from generator.system.limits import MAX_PAGE_SIDE
from generator.typeset.amendments import amend
from generator.typeset.fetcher import BASE_URL, Fetcher, place_of
from generator.typeset.lines import remember_lines
from generator.typeset.miniatures import reduce_miniatures
from generator.typeset.system import no_system_fonts
from generator.typeset.tags import tagged_pdf

_HARMLESS = ("Anchor defined twice",)

remember_lines()
reduce_miniatures()


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


class Renderer:
    def __init__(self, job: Job, report: Report) -> None:
        self.job, self.report = job, report
        self.fetcher = Fetcher(job, report)
        self.missing_characters: set[str] = set()
        self.render: Callable[..., Any] = HTML.render
        self._images = self.fetcher.images
        self._counters = CounterStyle()
        with no_system_fonts():
            self._fonts = FontConfiguration()
        with self._watched():
            self._style = CSS(
                string=job.style,
                base_url=BASE_URL,
                url_fetcher=self.fetcher,
                font_config=self._fonts,
                counter_style=self._counters,
            )

    def html(self, body: str, style: str) -> str:
        return self.job.page.replace("<!--style-->", f"<style>{style}</style>").replace("<!--body-->", body)

    def lay_out(self, body: str, first_folio: int) -> Any:
        side = "right" if first_folio % 2 else "left"
        start = f"html {{ break-before: {side} }} @page :first {{ counter-reset: page {first_folio} }}"
        with self._watched():
            html = HTML(string=self.html(body, start), base_url=BASE_URL, url_fetcher=self.fetcher)
            document = self.render(html, self._fonts, self._counters, stylesheets=[self._style], cache=self._images)
            amend(document, body + self.job.style)
        self._free_the_layout()
        sides = (max(page.width, page.height) + 2 * max(page.bleed.values()) for page in document.pages)
        if max(sides) * 25.4 / 96 > MAX_PAGE_SIDE:
            message = f"the CSS makes a page of over {MAX_PAGE_SIDE:,} mm"
            raise Fault("limit", self.place_of("@page"), message, "leave its size to the component's `size`")
        return document

    def _free_the_layout(self) -> None:
        """A drawing keeps the context of the layout that loaded it, and so a third of that layout's memory."""
        for image in self._images.values():
            if context := getattr(image, "_context", None):
                context.style_for = context.target_collector = context.page_maker = context.tables = None
        gc.collect(1)

    def write(self, document: Any, pages: list[Any], last: bool = False) -> tuple[bytes, list[dict[int, int]]]:
        """Give the PDF, and for each page the number that marks each box in it, by the box's `id`.

        If this is the `last` use of the pages, each is freed as soon as it is painted.
        """
        marks: list[dict[int, int]] = []

        def paint(page: Any, stream: Any, scale: float) -> None:
            page.paint(stream, scale)
            marks.append({id(box): mark["mcid"] for box, mark in stream._tags.items()})

        copies = [copy(page) for page in pages]
        for page, watched in zip(pages, copies, strict=True):
            watched.paint = partial(paint, page)
        with self._watched():
            pdf, undescribed = tagged_pdf(document, copies, self.job.piece.language, last)
        for address in dict.fromkeys(undescribed):
            hint = 'say what it shows in `alt="…"`, for screen readers, or write `alt=""` if it is decoration'
            self.report.add(error("typeset", self.place_of(address), f"the image `{address}` has no `alt`", hint))
        return pdf, marks

    @property
    def lacks_a_picture(self) -> bool:
        """Whether one could not be loaded. What was meant to stand on it cannot then be audited."""
        return any(image is None for image in self._images.values())

    def place_of(self, words: str) -> Span:
        return place_of(self.job, words)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        logger, log = logging.getLogger("weasyprint"), _Log()
        logger.addHandler(log)
        try:
            yield
        except Exception as problem:  # WeasyPrint fails in many ways on CSS and SVG that it does not support.
            message = f"WeasyPrint could not lay out “{self.job.piece.title}”: {type(problem).__name__}: {problem}"
            hint = "look at the CSS and SVG last changed; --keep-html keeps the page of a good build"
            raise Fault("typeset", self.job.piece.span, message, hint) from None
        finally:
            logger.removeHandler(log)
        for record in log.records:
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
