"""Serves a job its own artwork, the game's assets and the fonts, and nothing else. Every picture is cleaned first."""

from __future__ import annotations

import html
import mimetypes
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.artifacts.job import Job
from generator.diagnostics import Fault, Report, Span, suggest
from generator.fonts.bundled import FALLBACK_FAMILY, fonts
from generator.fonts.files import SUFFIXES as FONT_SUFFIXES
from generator.pictures import bitmaps
from generator.pictures.context import PictureContext, decode_data_uri, is_xml
from generator.pictures.data_uris import EMBEDDED, with_clean_data_uris
from generator.pictures.svg.drawing import is_basic
from generator.system.files import read_bytes
from generator.system.heartbeat import beat
from generator.system.limits import MAX_FILE_BYTES
from generator.typeset.placed import PlacedBitmap, PlacedDrawing, PlacedImages

# The same on every machine, since WeasyPrint names images after their address.
BASE_URL = "file:///game/"

_SVG = "image/svg+xml"
_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_SEARCHED_DATA = 200  # So many characters of a `data:` address tell it from the others.


class _Response(URLFetcherResponse):  # type: ignore[misc]
    path = None  # Or WeasyPrint would read the picture again, from that address on the real disk.


class Fetcher(URLFetcher):  # type: ignore[misc]
    """What WeasyPrint loads everything through."""

    def __init__(self, job: Job, report: Report) -> None:
        super().__init__(allowed_protocols=set())
        self.job = job
        self.report = report
        self.base_url = BASE_URL
        self.served: dict[str, bytes] = {}  # What `--keep-html` saves beside the page.
        self.embedded: dict[str, bytes] = {}  # The bitmaps inside drawings.
        self.images = PlacedImages()
        self._pictures: dict[str, PlacedBitmap | PlacedDrawing] = {}

    @cached_property
    def _fonts(self) -> dict[str, Path]:
        return {f"fonts/{font.path.name}": font.path for font in fonts()}

    def fetch(self, url: str, headers: Any = None) -> Any:
        name = url if url.startswith("data:") else unquote(url.removeprefix(BASE_URL).partition("#")[0])
        if name in self.embedded:
            return _Response(url, self.embedded[name])
        try:
            data, media_type = self._load(name)
        except Fault as fault:  # WeasyPrint swallows whatever is raised here.
            self.report.add(fault.diagnostic)
            raise
        if picture := self._pictures.get(name):
            self.images.painters[url] = picture.take_over
            data = picture.stand_in if isinstance(picture, PlacedDrawing) else data
        elif name in self.job.resources:
            data = self.images.stand_in(url, data)
        return _Response(url, data, {"Content-Type": media_type})

    def _load(self, name: str) -> tuple[bytes, str]:
        """The cleaned bytes at an address, and their type."""
        is_embedded = name.startswith("data:")
        media_type = mimetypes.guess_type(name)[0] or ""
        if name not in self._pictures and name not in self.served:
            data = self._cleaned(name, self._read(name), media_type)
            beat()
            if is_embedded and name not in self._pictures:
                return data, media_type
            if not is_embedded:
                self.served[name] = data
        if picture := self._pictures.get(name):
            return picture.data, picture.media_type
        return self.served[name], media_type

    def _read(self, name: str) -> bytes:
        if name in self.job.resources:
            return self.job.resources[name]()
        if name in self._fonts:
            return self._fonts[name].read_bytes()
        if name.startswith("data:"):
            return decode_data_uri(name, EMBEDDED, self._place_of(name))
        files = self.job.files
        hint = "templates, CSS and SVG may load files under the game's assets/ folder only, as `assets/<name>`"
        if name.startswith("assets/") and ".." not in name.split("/"):
            if path := files.find(name):
                return read_bytes(path, name, MAX_FILE_BYTES)
            hint = suggest(name, files.listing("assets", "**/*"), hint, closeness=0.8)
        raise Fault("file-missing", self._place_of(name), f"cannot load `{name}`", hint)

    def _cleaned(self, name: str, data: bytes, media_type: str) -> bytes:
        is_artwork = name in self.job.resources
        is_font = data.startswith(_FONT_SIGNATURES) or name.lower().endswith(FONT_SUFFIXES)
        if (is_artwork and media_type != _SVG) or name in self._fonts or is_basic(data):
            return data
        context = self._context(name)
        label = self.job.drawings[name][0] if name in self.job.drawings else name
        label = EMBEDDED if name.startswith("data:") else label
        if media_type == "text/css":
            return with_clean_data_uris(data.decode("latin-1"), context).encode("latin-1")
        if is_xml(data) and (media_type == _SVG or b"<svg" in data):
            self._pictures[name] = PlacedDrawing(self, name, label, context, data)
        elif media_type.startswith("image/") or (not is_font and bitmaps.is_bitmap(data)):
            bitmap = bitmaps.cleaned_or_deferred(data, label, context.span)
            self._pictures[name] = PlacedBitmap(self, label, context, bitmap)
        else:  # A font, or a file that the PDF carries as an attachment.
            return data
        return self._pictures[name].data

    def _context(self, name: str) -> PictureContext:
        job = self.job
        return PictureContext(
            span=job.drawings[name][1] if name in job.drawings else self._place_of(name),
            files=job.files,
            font_set=job.font_set,
            text_font=job.theme.get("--text", FALLBACK_FAMILY),
            language=job.piece.language.code,
            folder="assets/",
            resources=job.resources,
            variables=job.theme if name in job.resources else {},
        )

    def _place_of(self, name: str) -> Span:
        """The line of a template that spells an address out, or else the first card or chapter that shows it."""
        words = name[:_SEARCHED_DATA]
        for source in self.job.templates:
            if (index := source.content.find(words)) >= 0:
                return source.span(index)
        for part in self.job.parts:
            if words in part.html or (("%" in part.html or "&" in part.html) and words in _unescaped(part.html)):
                return part.span
        if name.startswith("data:"):  # It has been cleaned since, so only its start is left to go by.
            return place_of(self.job, "data:")
        for sheet, data in self.served.items():
            if sheet.endswith(".css") and (index := data.find(PurePosixPath(name).name.encode())) >= 0:
                return Span(sheet, data.count(b"\n", 0, index) + 1)
        return place_of(self.job, PurePosixPath(name).name, PurePosixPath(name).parent.name + "/")


def _unescaped(text: str) -> str:
    return unquote(html.unescape(text))


def place_of(job: Job, *wordings: str) -> Span:
    """Where the game's templates first say one of these. CSS keeps no source, so its place is searched for."""
    for words in wordings:
        for source in job.templates:
            if words and (index := source.content.find(words)) >= 0:
                return source.span(index)
    return job.piece.span
