"""What a printer on demand asks of an interior and of a cover, worked out afresh from its profile."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy
import pypdfium2

from generator.artifacts.job import BookFile, Output, Piece
from generator.diagnostics import Diagnostic, error, warning
from generator.geometry.sizes import POINTS_PER_MM, Size
from generator.model.book_printing import Barcode, Binding, Books, BookSize, Paper
from generator.preflight.edges import Box, words_on

_CLOSE = 0.11  # mm
_TOLERATED = 0.15 * POINTS_PER_MM
_ON_SPINE = "move it in `booklet/spine.html`, or set it smaller"
_ON_BACK = "in `booklet/back.html`, keep the classes `face back`, and place the words inside that element"
_IN_PROFILE = "check the printer's profile, and the `@page` rules of the game's templates"


def book_faults(output: Output, piece: Piece) -> list[Diagnostic]:
    """List what would have the order refused."""
    assert output.book and output.printer and output.printer.spec.books
    books = output.printer.spec.books
    with pypdfium2.PdfDocument(output.data) as document:
        if output.book.is_cover:
            faults = list(_cover(document[0], output.book, books, piece))
        else:
            problems = _interior(document, output.book, books)
            faults = [error("preflight", piece.span, problem, _IN_PROFILE) for problem in problems]
    return [replace(fault, message=f"{output.path} {fault.message}") for fault in faults]


def _interior(document: pypdfium2.PdfDocument, book: BookFile, books: Books) -> Iterator[str]:
    pages = len(document)
    cut = _cut(document[0])
    if (size := _sold(cut, books)) is None:
        yield f"measures {cut}, which is not a size that the printer sells"
        return
    binding = next(binding for binding in books.bindings if binding.name == book.binding)
    limits: list[Binding | Paper] = [binding, *([books.papers[book.paper]] if book.paper else [])]
    fewest = max(limit.fewest_pages for limit in limits)
    most = min(size.most_pages, *(limit.most_pages for limit in limits))
    if not fewest <= pages <= most:
        yield f"has {pages} pages, and a {binding.name} book has {fewest} to {most}"
    for multiple in sorted({binding.multiple, size.multiple}):
        if pages % multiple:
            yield f"has {pages} pages, which is not a multiple of {multiple}"
    if books.blank_last_page and any(document[pages - 1].get_objects()):
        yield "has something on its last page, which the printer keeps for itself"


def _cover(page: pypdfium2.PdfPage, book: BookFile, books: Books, piece: Piece) -> Iterator[Diagnostic]:
    spine = _spine(book, books, piece)
    cut = _cut(page)
    side = Size(round((cut.width - spine) / 2, 2), cut.height)
    if _sold(side, books) is None or abs(side.width - piece.size.width) > 1 + _CLOSE:
        message = f"measures {cut}, which is not two sides of the book and a spine of {spine:.2f} mm"
        yield error("preflight", piece.span, message, _IN_PROFILE)
        return
    left, bottom, _, _ = page.get_trimbox()
    first_fold = left + side.width * POINTS_PER_MM
    second_fold = first_fold + spine * POINTS_PER_MM
    inset = books.spine_safe_zone * POINTS_PER_MM - _TOLERATED
    words = list(words_on(page))
    for text, (x1, _, x2, _) in words:
        if x2 <= first_fold or x1 >= second_fold:
            continue
        if book.pages < books.spine_text_from:
            message = f"has “{text}” on its spine, where text is allowed from {books.spine_text_from} pages"
            yield error("preflight", piece.span, message, "in `booklet/spine.html`, put it in the element `words`")
        elif x1 < first_fold + inset or x2 > second_fold - inset:
            message = f"has “{text}” within {books.spine_safe_zone:.1f} mm of a fold"
            yield warning("safe-zone", piece.span, message, _ON_SPINE)
    if books.barcode:
        for problem in _barcode(page, words, books.barcode, (first_fold, bottom)):
            yield error("preflight", piece.span, problem, _ON_BACK)


def _spine(book: BookFile, books: Books, piece: Piece) -> float:
    if book.binding == "stapled":
        return 0
    if book.paper:
        extra = next(binding.spine_extra for binding in books.bindings if binding.name == book.binding)
        return book.pages * books.papers[book.paper].thickness + extra
    return piece.book.template.spine if piece.book and piece.book.template else 0


def _barcode(
    page: pypdfium2.PdfPage, words: list[tuple[str, Box]], barcode: Barcode, corner: tuple[float, float]
) -> Iterator[str]:
    """`corner` is the bottom right one of the back."""
    right = corner[0] - barcode.margin * POINTS_PER_MM
    bottom = corner[1] + barcode.margin * POINTS_PER_MM
    left = right - barcode.size.width * POINTS_PER_MM
    top = bottom + barcode.size.height * POINTS_PER_MM
    for text, (x1, y1, x2, y2) in words:
        if x1 < right and x2 > left and y1 < top and y2 > bottom:
            yield f"has “{text}” in the space that is kept for the barcode"
    width, height = page.get_size()
    crop = (left + 2, bottom + 2, width - right + 2, height - top + 2)
    if barcode.white and numpy.asarray(page.render(crop=crop).to_pil().convert("L")).min() < 250:
        yield "has no white box for the barcode"


def _cut(page: pypdfium2.PdfPage) -> Size:
    left, bottom, right, top = page.get_trimbox()
    return Size(round((right - left) / POINTS_PER_MM, 2), round((top - bottom) / POINTS_PER_MM, 2))


def _sold(cut: Size, books: Books) -> BookSize | None:
    for size in books.sizes:
        if max(abs(size.cut.width - cut.width), abs(size.cut.height - cut.height)) < _CLOSE:
            return size
    if custom := books.custom_sizes:
        is_sold = custom.smallest.width - _CLOSE < cut.width < custom.largest.width + _CLOSE
        is_sold &= custom.smallest.height - _CLOSE < cut.height < custom.largest.height + _CLOSE
    else:
        is_sold = not books.sizes
    return BookSize.model_construct(cut=cut) if is_sold else None
