"""The order sheet, which tells a printer what each file is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from generator.artifacts.job import Output, Piece
from generator.editions.edition import Edition
from generator.editions.game_input import GameInput, describe
from generator.editions.press import book_pages, signatures
from generator.editions.press.book_order import BookOrder, book_order, factory_binding
from generator.editions.press.decks import packs
from generator.editions.press.files import factory_files
from generator.model.printer import Printer


def order_sheet(edition: Edition, printer: Printer, game: GameInput) -> Iterator[Output]:
    """Make it in the colours of the other files, so that it passes the same checks; but as a PDF, with no bleed."""
    spec = printer.spec
    intent = printer.intent
    facts = {
        "title": str(spec.title),
        "format": spec.standard,
        "colours": f"CMYK, {intent.condition}, {intent.description}" if intent else "sRGB",
        "ink_limit": intent and spec.ink_limit,
    } | {key: getattr(spec, key) for key in ("bleed", "ppi", "cards")}
    facts["inner_bleed"] = spec.books is None or spec.books.inner_bleed
    rows = [row for piece, pages in game.pieces for row in _rows(piece, pages, printer, game)]
    variables = {"printer": facts, "pieces": rows, "left_out": game.titles_left_out}
    if master := game.typeset_paper("order-sheet", "a4", variables):
        plain = spec.model_copy(update={"bleed": 0, "format": "pdf" if spec.format == "png" else spec.format})
        for output in factory_files(master, replace(printer, spec=plain)):
            yield replace(output, path=edition.free_path(output.path, game.component_ids))


def _rows(piece: Piece, pages: int, printer: Printer, game: GameInput) -> list[dict[str, Any]]:
    if order := book_order(piece, pages, printer.spec):
        return _book_rows(piece, order, printer, game)
    return [_row(piece, pages, printer, game)]


def _book_rows(piece: Piece, order: BookOrder, printer: Printer, game: GameInput) -> list[dict[str, Any]]:
    """A book on demand has a row for its interior and one for its cover."""
    names = _file_names(piece, game)
    book = describe(piece) | {"binding": order.binding, "paper": order.paper, "spine": order.spine}
    interior = {
        "part": "interior",
        "cut": order.cut,
        "pages": order.pages,
        "blanks": order.pages - order.printed,
        "two_sided": True,
        "black_only": order.black_only,
        "files": names[:1],
    }
    cover: dict[str, Any] = {"part": "cover", "cut": None, "pages": 0, "two_sided": False, "files": names[1:]}
    if order.spine is not None:
        cover |= {"cut": book_pages.cover(piece, order, printer.spec).cut, "pages": 1}
    return [book | interior, book | cover]


def _file_names(piece: Piece, game: GameInput) -> list[str]:
    """List a piece's files and folders, the shortest name first."""
    paths = [PurePosixPath(file.path).parts[2:] for file in game.files if file.component == piece.id]
    return sorted({f"{name}/" if rest else name for name, *rest in paths}, key=lambda name: (len(name), name))


def _row(piece: Piece, pages: int, printer: Printer, game: GameInput) -> dict[str, Any]:
    files = signatures.files(piece, pages, printer.spec)
    leaves = [leaf for suffix, file in files.items() for leaf in file if "die" not in suffix]
    panels = [area for mount in piece.mounts if not mount.wrap for area in mount.panels]
    return describe(piece) | {
        "cut": leaves[0].cut,
        "pages": len(leaves),
        "blanks": sum(not leaf.shows for leaf in leaves),
        "two_sided": len(leaves) > 1 and not any(mount.wrap for mount in piece.mounts),
        "part": "",
        "turned": any(leaf.turns for leaf in leaves),
        "centred": leaves[0].cut.upright() != piece.size.upright(),
        "binding": factory_binding(piece, pages, printer.spec),
        "packs": packs(sum(card.copies for card in piece.cards), printer.spec) if piece.finish == "cut" else [],
        "panels": len(panels),
        "hinge": panels[1].x - piece.size.width if len(panels) > 1 else 0,
        "files": _file_names(piece, game),
    }
