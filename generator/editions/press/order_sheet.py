"""The order sheet, which tells a printer what each file is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from generator.artifacts.job import Output, Piece
from generator.editions.edition import Edition
from generator.editions.game_input import GameInput, describe
from generator.editions.press import signatures
from generator.editions.press.files import factory_files
from generator.model.printer import Printer


def order_sheet(edition: Edition, printer: Printer, game: GameInput) -> Iterator[Output]:
    """Make it in the colours of the other files, so that it passes the same checks; but as a PDF, with no bleed."""
    spec = printer.spec
    intent = printer.intent
    facts = {
        "title": str(spec.title),
        "format": spec.format.upper().replace("1A", "1a"),
        "colours": f"CMYK, {intent.condition}, {intent.description}" if intent else "sRGB",
        "ink_limit": intent and spec.ink_limit,
    } | {key: getattr(spec, key) for key in ("bleed", "ppi", "cards")}
    rows = [_row(piece, pages, printer, game) for piece, pages in game.pieces]
    variables = {"printer": facts, "pieces": rows, "left_out": game.titles_left_out}
    if master := game.typeset_paper("order-sheet", "a4", variables):
        plain = spec.model_copy(update={"bleed": 0, "format": "pdf" if spec.format == "png" else spec.format})
        for output in factory_files(master, replace(printer, spec=plain)):
            yield replace(output, path=edition.free_path(output.path, game.component_ids))


def _row(piece: Piece, pages: int, printer: Printer, game: GameInput) -> dict[str, Any]:
    files = signatures.files(piece, pages, printer.spec)
    leaves = [leaf for suffix, file in files.items() for leaf in file if "die" not in suffix]
    paths = [PurePosixPath(file.path).parts[2:] for file in game.files if file.component == piece.id]
    panels = [area for mount in piece.mounts if not mount.wrap for area in mount.panels]
    return describe(piece) | {
        "cut": leaves[0].cut,
        "pages": len(leaves),
        "blanks": sum(not leaf.shows for leaf in leaves),
        "two_sided": len(leaves) > 1 and not any(mount.wrap for mount in piece.mounts),
        "panels": len(panels),
        "hinge": panels[1].x - piece.size.width if len(panels) > 1 else 0,
        "files": sorted({f"{name}/" if rest else name for name, *rest in paths}, key=lambda name: (len(name), name)),
    }
