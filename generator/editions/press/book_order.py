"""Settles how a printer on demand makes a book: its size, binding, paper, pages and spine."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

from generator.artifacts.job import Piece
from generator.diagnostics import Fault, suggest
from generator.geometry.sizes import Size, as_typed
from generator.model.book import Book
from generator.model.book_printing import Binding, Books, BookSize, Paper
from generator.model.printer import PrinterSpec

_SAME_SIZE = 1.0  # mm. A page this near to one of the printer's sizes is centred on it: A5 is sold as 5.83 × 8.27 in.
_NEAREST = 3
_THINNEST_PAGE = 0.02  # mm
_THICKEST_PAGE = 0.4
_ANY_PAPER = Paper.model_construct(thickness=0.0)


@dataclass(frozen=True)
class BookOrder:
    """One book, as it is ordered."""

    cut: Size
    binding: str
    paper: str  # Empty if the printer's profile names none.
    black_only: bool
    printed: int  # The pages of the interior that come from the master…
    pages: int  # …and all of them, with the blank ones at the end.
    spine: float | None  # None until the author gives the measures of the printer's template.


def book_order(piece: Piece, master_pages: int, spec: PrinterSpec) -> BookOrder | None:
    """Give None unless the piece is a book and the printer wants covers apart. An impossible order is a Fault."""
    if piece.book is None or spec.books is None:
        return None
    return _Ordering(piece, piece.book, master_pages, spec.books, str(spec.title)).order()


def factory_binding(piece: Piece, pages: int, spec: PrinterSpec) -> str:
    """Say how a printer that takes one file, covers included, holds a booklet's pages together."""
    offered = "stapled" if pages <= spec.most_stapled else "glued"
    if piece.book is None or piece.book.binding is None:
        return offered
    if piece.book.binding == "stapled" and offered != "stapled":
        message = f"{pages} pages are too thick to staple: {spec.title} staples up to {spec.most_stapled}"
        raise Fault("order", piece.book.spans["binding"], message, "write `binding: glued`")
    return piece.book.binding


class _Ordering:
    """Makes the choices of one order, one after another."""

    def __init__(self, piece: Piece, book: Book, master_pages: int, books: Books, printer: str) -> None:
        self.piece = piece
        self.book = book
        self.books = books
        self.printer = printer
        self.printed = master_pages - 1 if book.has_covers else master_pages
        self.size = self._size()
        self.paper_name = self._paper_name()
        self.paper = books.papers.get(self.paper_name, _ANY_PAPER)

    def order(self) -> BookOrder:
        binding = self._binding()
        pages = self._padded(binding)
        self._check_thickness(pages)
        spine = self._spine(binding, pages)
        return BookOrder(
            self.size.cut, binding.name, self.paper_name, self.paper.black_only, self.printed, pages, spine
        )

    def _size(self) -> BookSize:
        own = self.piece.size
        sold = sorted(self.books.sizes, key=lambda size: _distance(size.cut, own))
        if sold and _distance(sold[0].cut, own) <= _SAME_SIZE:
            return sold[0]
        custom = self.books.custom_sizes
        is_custom = custom and _fits(custom.smallest, own) and _fits(own, custom.largest)
        if is_custom or not (sold or custom):
            return BookSize.model_construct(cut=own)
        hints = []
        if sold:
            cuts = [size.cut for size in sold]
            alike = min(cuts, key=lambda cut: round(abs(cut.width / cut.height - own.width / own.height), 1))
            nearest = dict.fromkeys([*cuts[:_NEAREST], alike])
            hints.append(f"its nearest sizes are {', '.join(map(as_typed, nearest))}")
        if custom:
            hints.append(f"it cuts any size from {as_typed(custom.smallest)} to {as_typed(custom.largest)}")
        raise Fault("order", self.book.spans["size"], f"{self.printer} sells no book of {own}", "; ".join(hints))

    def _paper_name(self) -> str:
        papers = self.books.papers
        if self.book.paper is None or not papers:
            return next(iter(papers), "")
        for name in papers:
            if _plain(name) == _plain(self.book.paper):
                return str(name)
        message = f"{self.printer} has no paper `{self.book.paper}`"
        raise Fault("order", self.book.spans["paper"], message, suggest(self.book.paper, papers))

    def _binding(self) -> Binding:
        """Take the first that suits the book as it is, or else one that it can be filled up for."""
        possible = [binding for binding in self.books.bindings if self._padded(binding) <= binding.most_pages]
        suitable = [binding for binding in possible if self._rounded(binding, 0) >= binding.fewest_pages]
        candidates = suitable or sorted(possible, key=self._padded)
        for binding in candidates:
            if self.book.binding in (None, binding.name):
                return binding
        pages = self._rounded(self.books.bindings[-1], 0)
        offers = " and ".join(map(_offer, self.books.bindings))
        asked = f"{self.book.binding} book" if self.book.binding else "book"
        message = f"{self.printer} makes no {asked} of {pages} pages, only {offers}"
        hint = f"write `binding: {candidates[0].name}`" if candidates else "shorten the book, or split it into volumes"
        raise Fault("order", self.book.spans["binding"], message, hint)

    def _rounded(self, binding: Binding, fewest: int) -> int:
        needed = max(fewest, self.printed + 1 if self.books.blank_last_page else self.printed)
        return needed + -needed % math.lcm(binding.multiple, self.size.multiple)

    def _padded(self, binding: Binding) -> int:
        return self._rounded(binding, binding.fewest_pages)

    def _check_thickness(self, pages: int) -> None:
        if pages > self.size.most_pages:
            message = f"{self.printer} binds up to {self.size.most_pages} pages of this size, and the book has {pages}"
            raise Fault("order", self.book.spans["size"], message, "shorten the book, or split it into volumes")
        if not _takes(self.paper, pages):
            limits = f"at least {self.paper.fewest_pages}"
            if pages > self.paper.most_pages:
                limits = f"up to {self.paper.most_pages}"
            message = f"{self.printer} prints {limits} pages on `{self.paper_name}`, and the book has {pages}"
            others = [f"`paper: {name}`" for name, paper in self.books.papers.items() if _takes(paper, pages)]
            hint = f"write {' or '.join(others)}" if others else "change the book's length"
            raise Fault("order", self.book.spans["paper"], message, hint)

    def _spine(self, binding: Binding, pages: int) -> float | None:
        if binding.name == "stapled":
            return 0.0
        if self.books.papers:
            return pages * self.paper.thickness + binding.spine_extra
        template = self.book.template
        if template and template.pages != pages:
            message = f"this template is for {template.pages} pages, and the book has {pages} at {self.printer}"
            hint = f"have a template generated for {pages} pages, and give its measures"
            raise Fault("order", template.span_of("pages"), message, hint)
        if template and not _THINNEST_PAGE <= template.spine / pages <= _THICKEST_PAGE:
            message = f"no paper gives {pages} pages a spine of {template.spine:g} mm"
            hint = "a number with no unit is in millimetres: write inches as `0.15in`"
            raise Fault("order", template.span_of("spine"), message, hint)
        return template.spine if template else None


def _distance(first: Size, second: Size) -> float:
    return math.hypot(first.width - second.width, first.height - second.height)


def _fits(inner: Size, outer: Size) -> bool:
    return inner.width <= outer.width and inner.height <= outer.height


def _takes(paper: Paper, pages: int) -> bool:
    return paper.fewest_pages <= pages <= paper.most_pages


def _offer(binding: Binding) -> str:
    most = f"to {binding.most_pages}" if "most_pages" in binding.model_fields_set else "or more"
    return f"{binding.name} ones of {binding.fewest_pages} {most}"


def _plain(paper: str) -> str:
    """Let `Premium Color` find `premium-colour`."""
    return re.sub(r"[\s_-]", "", paper).casefold().replace("colour", "color")
