"""The instructions, the calibration sheet and the zip of each size of paper."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from generator.artifacts.job import Output, Piece
from generator.editions.edition import Edition
from generator.editions.game_input import BuiltFile, GameInput, describe
from generator.editions.pnp import LOW_INK
from generator.editions.pnp.files import loose_sheets, path_without_offset
from generator.editions.pnp.plans import home_plans


def game_files(edition: Edition, game: GameInput) -> Iterator[Output]:
    """Make them all. A zip is for other people's printers, so its files do not have the author's offset."""
    offset = edition.settings.back_offset
    paths = [file.path for file in game.files]
    for paper in game.home.papers:
        sheets = list(_sheets(edition, game, paper, offset))
        yield from sheets
        if any(offset):
            sheets = list(_sheets(edition, game, paper, (0.0, 0.0)))
        members: dict[str, bytes | str] = {PurePosixPath(sheet.path).name: sheet.data for sheet in sheets}
        for path in paths:
            if path.split("/")[1] in (paper, paper + LOW_INK):
                unmoved = path_without_offset(path)
                members[path.removeprefix("pnp/")] = unmoved if unmoved in paths else path
        yield game.zip(f"pnp/{game.name}-{paper}.zip", members)


def _sheets(edition: Edition, game: GameInput, paper: str, offset: tuple[float, float]) -> Iterator[Output]:
    files = {file.path: file for file in game.files}
    rows = [_row(piece, pages, paper, files[f"pnp/{paper}/{piece.id}.pdf"]) for piece, pages in game.pieces]
    versions = sorted({suffix for row in rows for suffix in row["versions"]})
    variables = {"paper": paper, "pieces": rows, "versions": versions, "offset": offset if any(offset) else None}
    offsets: dict[str, tuple[float, float]] = {"instructions": (0, 0)}
    if any("-fronts" in row["versions"] for row in rows):  # Cards or tokens are printed on both sides.
        offsets["calibration"] = offset
    for name, back_offset in offsets.items():
        sides = {"sides": ["front", "back"]} if name == "calibration" else {}
        if master := game.typeset_paper(name, paper, variables | sides):
            yield loose_sheets(master, edition.free_path(f"pnp/{paper}/{name}.pdf", game.component_ids), back_offset)


def _row(piece: Piece, pages: int, paper: str, file: BuiltFile) -> dict[str, Any]:
    plans = home_plans(piece, pages, paper)
    finish = "flat" if piece.finish == "stitched" and pages <= 2 else piece.finish
    return describe(piece) | {
        "finish": finish,
        "file": PurePosixPath(file.path).name,
        "leaves": (file.pages or 0) // (1 if file.sides == "one_sided" else 2),
        "versions": [*plans],
        "has_cuts": any(guides for plan in plans[""] for guides in plan.guides),
        "sides": file.sides,
        "scale": file.scale,
        "times": 1
        if finish in ("flat", "cut", "punched")
        else piece.copies,  # The others have every copy in their file.
    }
