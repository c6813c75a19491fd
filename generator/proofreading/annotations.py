"""Reads the marks that a proofreader has left in a PDF, whichever program wrote them (ISO 32000, section 12.5.6)."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from io import BytesIO
from typing import Any, Literal

import pikepdf

from generator.languages import LANGUAGES
from generator.system.limits import MAX_COMMENTED_PAGES, MAX_COMMENTS

Kind = Literal["highlight", "underline", "strikeout", "replacement", "insertion", "note", "drawing", "reply"]
Point = tuple[float, float]

_KINDS: dict[str, Kind] = {
    "/Highlight": "highlight",
    "/Underline": "underline",
    "/Squiggly": "underline",
    "/StrikeOut": "strikeout",
    "/Caret": "insertion",
    "/Ink": "drawing",
    "/Line": "drawing",
    "/PolyLine": "drawing",
    "/Polygon": "drawing",
    "/Square": "drawing",
    "/Circle": "drawing",
    "/Redact": "drawing",
}  # Any other is a note: a sticky one, free text, a stamp, an attached file.
_NO_COMMENTS = {
    "/Link", "/Widget", "/PrinterMark", "/TrapNet", "/Watermark", "/Screen", "/Movie", "/3D", "/RichMedia",
}  # fmt: skip
_REFUSALS = ("Rejected", "Cancelled")
# What qpdf remarks on in the files that Preview and Firefox save, and that loses nothing.
_HARMLESS = re.compile("has offset 0|may still be valid")
_ENDS_WITH_A_PLACE = re.compile(r":\d+:\d+\Z")


class UnreadablePdf(Exception):
    """The file cannot be read for its comments. The message says why, and what to do."""


@dataclass(frozen=True)
class Mark:
    """One comment as it stands on its page. It covers `areas`, or else it points at `point`."""

    page: int  # Its index in the file.
    kind: Kind
    text: str
    author: str
    areas: tuple[tuple[Point, ...], ...] = ()  # The corners of each, in any order.
    point: Point | None = None
    is_refused: bool = False  # Its review status is Rejected or Cancelled.
    replies: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class MarkedPdf:
    """A PDF that has come back."""

    data: bytes = field(repr=False)
    title: str
    is_proof: bool
    folios: list[int]  # The number that each page bears; 0 for a proof's summary.
    marks: list[Mark]
    was_repaired: bool


def read_marks(data: bytes) -> MarkedPdf:
    """Read a PDF's marks, less those that a proof is built with. Raises UnreadablePdf."""
    if b"%PDF-" not in data[:1024]:
        raise UnreadablePdf("it is not a PDF file" if data else "it is empty")
    # A viewer saves comments at the end of the file, so one that is cut short may still open, without them.
    _, end, rest = data.rpartition(b"%%EOF")
    if not end or re.search(rb"\d+\s+\d+\s+obj", rest):
        raise UnreadablePdf("it is damaged: its end is missing. Ask for it to be sent again")
    try:
        try:
            return _read(data, repairing=False)
        except pikepdf.PdfError:
            return _read(data, repairing=True)
    except pikepdf.PasswordError:
        raise UnreadablePdf("it is encrypted with a password. Ask for a copy saved without one") from None
    except (pikepdf.PdfError, RuntimeError, ValueError, TypeError):
        raise UnreadablePdf("it is damaged. Ask for it to be saved and sent again") from None


def _read(data: bytes, repairing: bool) -> MarkedPdf:
    with pikepdf.open(BytesIO(data), attempt_recovery=repairing) as pdf:
        if not pdf.pages:
            raise pikepdf.PdfError("no pages")
        if len(pdf.pages) > MAX_COMMENTED_PAGES:
            raise UnreadablePdf(f"it has over {MAX_COMMENTED_PAGES:,} pages. Split it")
        info = pdf.trailer.get("/Info")
        title = _string(info, "/Title") if isinstance(info, pikepdf.Dictionary) else ""
        labels = [page.label for page in pdf.pages] if "/PageLabels" in pdf.Root else []
        is_proof = labels[:1] == ["i"] or title.startswith(tuple(f"{word} · " for word in _proof_words("proof")))
        count = len(pdf.pages)
        if is_proof:
            folios = [int(label) if label.isdecimal() else 0 for label in labels] or list(range(count))
        else:
            folios = list(range(1, count + 1))
        marks = _Threads([found for page in enumerate(pdf.pages) for found in _annotations(*page)], is_proof).marks()
        faults = [warning for warning in pdf.get_warnings() if not _HARMLESS.search(warning)]
        return MarkedPdf(data, title, is_proof, folios, marks, repairing or bool(faults))


def _proof_words(*keys: str) -> list[str]:
    return [language.messages("proof")[key].replace("'", "’") for language in LANGUAGES.values() for key in keys]


def _annotations(number: int, page: pikepdf.Page) -> Iterator[tuple[int, pikepdf.Dictionary]]:
    for entry in _items(page.obj.get("/Annots")):
        if isinstance(entry, pikepdf.Dictionary) and _name(entry, "/Subtype") not in _NO_COMMENTS:
            yield number, entry


class _Threads:
    """Gathers annotations into marks: a popup joins its parent, and a group or a reply the one that it names."""

    def __init__(self, annotations: list[tuple[int, pikepdf.Dictionary]], is_proof: bool) -> None:
        if len(annotations) > 2 * MAX_COMMENTS:  # Each may have a popup.
            raise UnreadablePdf(f"it has over {MAX_COMMENTS:,} comments. Split it")
        self.annotations = annotations
        self.numbers = {entry.objgen: number for number, (_, entry) in enumerate(annotations) if entry.is_indirect}
        headings = ("error", "warning", "note", "review", "stand_in", "former", "cut_above", "cut_below")
        self.own_headings = _proof_words(*headings) if is_proof else []

    def marks(self) -> list[Mark]:
        threads: dict[int, list[int]] = {}
        for number in range(len(self.annotations)):
            threads.setdefault(self._root(number), []).append(number)
        return [mark for root, members in threads.items() for mark in self._thread(root, members)]

    def _parent(self, number: int) -> int | None:
        entry = self.annotations[number][1]
        parent = entry.get("/Parent" if _name(entry, "/Subtype") == "/Popup" else "/IRT")
        return self.numbers.get(parent.objgen) if isinstance(parent, pikepdf.Dictionary) else None

    def _root(self, number: int) -> int:
        chain = {number}
        while (parent := self._parent(number)) is not None and len(chain) < 100:
            if parent in chain:
                return min(chain)
            chain.add(number := parent)
        return number

    def _thread(self, root: int, members: list[int]) -> Iterator[Mark]:
        page, first = self.annotations[root]
        if _name(first, "/Subtype") == "/Popup" and not _contents(first):
            return
        mark = _mark(page, first)
        is_own = self._is_own(first)
        replies = []
        for number in (number for number in members if number != root):
            entry = self.annotations[number][1]
            other = _mark(page, entry)
            if _name(entry, "/Subtype") == "/Popup":
                if self._parent(number) == root and not mark.text:
                    mark = replace(mark, text=other.text)
            elif {mark.kind, other.kind} == {"strikeout", "insertion"}:
                mark = _replacement(mark, other)
            elif _name(entry, "/RT") == "/Group":
                yield replace(other, text=other.text or mark.text, author=other.author or mark.author)
            else:
                state = _string(entry, "/State")
                replies.append(replace(other, kind="reply", text=other.text or state))
                if _string(entry, "/StateModel") == "Review" and self._parent(number) == root:
                    mark = replace(mark, is_refused=state in _REFUSALS)
        if not is_own:
            yield replace(mark, replies=tuple(replies))
        else:
            yield from (replace(reply, areas=mark.areas, point=None) for reply in replies)

    def _is_own(self, entry: pikepdf.Dictionary) -> bool:
        """Tell whether an annotation is one of the proof's messages, to which nobody has added anything."""
        heading = _string(entry, "/T").partition(" · ")[0]
        return heading in self.own_headings and bool(_ENDS_WITH_A_PLACE.search(_contents(entry).strip()))


def _replacement(first: Mark, second: Mark) -> Mark:
    """Join a strike-out and its caret, which holds the new words."""
    struck, caret = (first, second) if first.kind == "strikeout" else (second, first)
    return replace(struck, kind="replacement", text=caret.text or struck.text, author=first.author or second.author)


def _mark(page: int, entry: pikepdf.Dictionary) -> Mark:
    subtype = _name(entry, "/Subtype")
    mark = Mark(page, _KINDS.get(subtype, "note"), _contents(entry), _string(entry, "/T"))
    corners = _points(entry.get("/Rect"))[:2]
    quads = _points(entry.get("/QuadPoints"))
    if len(quads) >= 4:
        return replace(mark, areas=tuple(tuple(quads[at : at + 4]) for at in range(0, len(quads) - 3, 4)))
    if tip := _tip(entry):
        return replace(mark, point=tip)
    strokes = [_points(stroke) for stroke in (*_items(entry.get("/InkList")), entry.get("/Vertices"), entry.get("/L"))]
    if drawn := [point for stroke in strokes for point in stroke]:
        corners = drawn
    if not corners:
        return mark
    xs, ys = zip(*corners, strict=True)
    if mark.kind in ("note", "insertion"):
        return replace(mark, point=((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
    return replace(mark, areas=(tuple((x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))),))


def _tip(entry: pikepdf.Dictionary) -> Point | None:
    """Find where a callout or an arrow points."""
    if callout := _points(entry.get("/CL")):
        return callout[0]
    heads = ["Arrow" in str(ending) for ending in _items(entry.get("/LE"))]
    line = _points(entry.get("/L")) or _points(entry.get("/Vertices"))
    return line[0 if heads[0] else -1] if line and len(heads) == 2 and sum(heads) == 1 else None


def _contents(entry: pikepdf.Dictionary) -> str:
    """Give an annotation's text, from its rich text or its popup if it has no other."""
    text = _string(entry, "/Contents")
    if not text and (rich := _string(entry, "/RC")):
        lines = re.sub(r"(?i)</p\s*>|<br\s*/?>", "\n", rich)
        text = html.unescape(re.sub(r"<[^<>]*>", "", lines)).strip("\r\n")
    if not text and isinstance(popup := entry.get("/Popup"), pikepdf.Dictionary):
        text = _string(popup, "/Contents")
    return re.sub("\r\n?|[\u2028\u2029]", "\n", text)


def _string(entry: Any, key: str) -> str:
    value = entry.get(key)
    if isinstance(value, pikepdf.Name):
        return _name(entry, key)[1:]
    if not isinstance(value, pikepdf.String | pikepdf.Stream):
        return ""
    data = value.read_bytes() if isinstance(value, pikepdf.Stream) else bytes(value)
    if data.startswith((b"\xfe\xff", b"\xff\xfe")):
        return data.decode("utf-16", "replace").rstrip("\0")
    try:  # PDF 2.0 allows UTF-8 after its mark, and some programs write it bare.
        return data.decode("utf-8-sig").rstrip("\0")
    except UnicodeDecodeError:
        return data.decode("pdfdoc", "replace").rstrip("\0")


def _name(entry: Any, key: str) -> str:
    value = entry.get(key)
    return value.unparse().decode("latin-1") if isinstance(value, pikepdf.Name) else ""


def _items(value: Any) -> list[Any]:
    return list(value.as_list()) if isinstance(value, pikepdf.Array) else []


def _points(value: Any) -> list[Point]:
    numbers = [float(item) for item in _items(value) if isinstance(item, int | Decimal)]
    return list(zip(numbers[::2], numbers[1::2], strict=False))
