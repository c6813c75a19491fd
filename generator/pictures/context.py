"""What a picture needs from its game: fonts, a language, and the files that it links to."""

from __future__ import annotations

import base64
import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote, unquote_to_bytes

from generator.diagnostics import Fault, Source, Span
from generator.fonts.font_set import FontSet
from generator.model.game import Game
from generator.pictures.bitmaps import unreadable
from generator.system.files import Files, read_bytes
from generator.system.limits import MAX_FILE_BYTES

_ABSOLUTE = re.compile(r"[a-zA-Z][\w+.-]*:|[/\\]")
_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<|\xff\xfe|\xfe\xff")


@dataclass(frozen=True)
class PictureContext:
    """The surroundings of one picture. Its faults are reported at `span`."""

    span: Span
    files: Files
    font_set: FontSet
    text_font: str
    language: str
    folder: str = ""  # Its links must stay under this one.
    resources: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)  # The artwork of its component.
    variables: Mapping[str, str] = field(default_factory=dict)  # The CSS variables that it inherits.
    templates: tuple[Source, ...] = ()  # Those that may have written it.

    @classmethod
    def of(cls, game: Game, span: Span) -> PictureContext:
        return cls(span, game.files, game.font_set, str(game.fonts["text"]), game.language.code)

    def linked(self, address: str, holder: str) -> tuple[str, bytes]:
        """The name and the bytes of what the drawing `holder` links to."""
        if address[:5].lower() == "data:":
            return holder, decode_data_uri(address, holder, self.span)
        span = self._place_of(address)
        path = unquote(address.partition("?")[0]).replace("\\", "/")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(holder), path))
        if _ABSOLUTE.match(path) or beside.startswith("../"):
            hint = "copy that file beside the drawing and link to it by its name alone, or embed it"
            raise Fault("file-missing", span, f"`{holder}` links to `{address}`, outside the game's folder", hint)
        # A template writes its addresses from the game's folder, or from that of its artwork.
        for name in (beside, posixpath.normpath(path.removeprefix("../"))):
            if name in self.resources:
                return name, self.resources[name]()
            if name.startswith(self.folder) and (found := self.files.find(name)):
                return name, read_bytes(found, name, MAX_FILE_BYTES)
        hint = f"put that file at `{beside}`, or embed it in the drawing"
        if not beside.startswith(self.folder):
            hint = f"put that file under {self.folder}, since a template loads nothing else"
        raise Fault("file-missing", span, f"`{holder}` links to `{address}`, and there is no such file", hint)

    def _place_of(self, address: str) -> Span:
        """Where the template that is this drawing spells out an address, if it does."""
        for source in self.templates:
            if (index := source.content.find(address)) >= 0 and source.span(index).path == self.span.path:
                return source.span(index)
        return self.span


def is_xml(data: bytes) -> bool:
    return _XML.match(data) is not None


def decode_data_uri(address: str, name: str, span: Span) -> bytes:
    header, _, payload = address.partition(",")
    data = unquote_to_bytes(payload)
    if not header.lower().rstrip().endswith(";base64"):
        return data
    try:
        return base64.b64decode(data + b"==")
    except ValueError:
        raise unreadable(name, span) from None


def data_uri(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
