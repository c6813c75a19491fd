"""Serves a job its own artwork, the game's assets and the fonts, and nothing else."""

from __future__ import annotations

import mimetypes
import warnings
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from PIL import Image
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.diagnostics import Fault, Report, Span, error
from generator.model.fonts import fonts
from generator.model.heartbeat import beat
from generator.model.images import eight_bit
from generator.model.job import Job
from generator.model.limits import MAX_PIXELS
from generator.typeset.indexed import Images

# The same on every machine, since WeasyPrint names images after their address.
BASE_URL = "file:///game/"
_PROGRAMS = ("EPS", "IPTC")  # Pillow gives the first to Ghostscript, and the second may wrap the first.


class _Response(URLFetcherResponse):  # type: ignore[misc]
    path = None  # Or WeasyPrint would read the picture again, from that address on the real disk.


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, job: Job, report: Report) -> None:
        super().__init__(allowed_protocols={"data"})
        self.job, self.report = job, report
        self.served: dict[str, bytes] = {}
        self.images = Images()
        self.refused: list[str] = []
        self._fonts = {font.path.as_uri(): font.path for font in fonts()}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            response = super().fetch(url)
            return _Response(url, self._harmless(response.read(), "data:"), response.headers)
        if url in self._fonts:
            return URLFetcherResponse(url, self._fonts[url].read_bytes())
        name = unquote(url.removeprefix(BASE_URL).partition("#")[0])
        if name not in self.served:
            self.served[name] = self._read(name)
            beat()
        data = self.images.stand_in(url, self.served[name]) if name in self.job.resources else self.served[name]
        return _Response(url, data, {"Content-Type": mimetypes.guess_type(name)[0] or ""})

    def _read(self, name: str) -> bytes:
        # WeasyPrint swallows whatever is raised here, so each failure is recorded first.
        try:
            if name in self.job.resources:
                return self.job.resources[name]()
        except Fault as fault:
            self.report.add(fault.diagnostic)
            raise
        if name.startswith("assets/") and ".." not in name and (path := self.job.files.find(name)):
            return _embeddable(self._harmless(path.read_bytes(), name))
        self.refused.append(name)
        raise FileNotFoundError(name)

    def _harmless(self, data: bytes, name: str) -> bytes:
        """WeasyPrint hands whatever it is given to Pillow, which would decode any size, and run PostScript."""
        try:
            with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data)) as image:
                kind, pixels = image.format, image.width * image.height
        except Image.DecompressionBombError:
            kind, pixels = None, MAX_PIXELS + 1
        except Exception:  # A font, a drawing, a style sheet; or a damaged picture, which WeasyPrint reports.
            return data
        span = place_of(self.job, name.rpartition("/")[2])
        if kind in _PROGRAMS:
            hint = "save it again as JPEG, PNG, WebP or SVG"
            self.report.add(error("image-unreadable", span, f"`{name}` is an {kind} file, which is not read", hint))
        elif pixels > MAX_PIXELS:
            self.report.add(error("limit", span, f"`{name}` has over {MAX_PIXELS:,} pixels", "scale it down"))
        else:
            return data
        raise ValueError(name)


def place_of(job: Job, words: str) -> Span:
    """Where the game's templates say `words`. CSS keeps no source, so here alone a place is searched for."""
    for source in job.templates:
        if words and (index := source.content.find(words)) >= 0:
            return source.span(index)
    return job.piece.span


def _embeddable(data: bytes) -> bytes:
    """WeasyPrint would declare a PNG of 16-bit grey as 8-bit RGB."""
    if data[:4] != b"\x89PNG" or data[24:26] != b"\x10\x00":
        return data
    eight_bit(Image.open(BytesIO(data))).save(narrowed := BytesIO(), "PNG")
    return narrowed.getvalue()
