"""What covers a whole edition: the order sheet of a printer, and the instructions and downloads of print and play."""

from __future__ import annotations

import zipfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import PurePosixPath
from typing import Any

from generator.artifacts.job import Master, Output, Piece, Settings
from generator.compose import compose_paper
from generator.compose.templates import Templates
from generator.diagnostics import Report
from generator.expressions.scope import Scope
from generator.geometry.sizes import NAMED_SIZES, PAPERS
from generator.model.game import Game
from generator.model.printer import Printer
from generator.pipeline.building.component_task import Extra, path_without_offset
from generator.pipeline.fingerprint import digest, papers_digest
from generator.pipeline.store.manifest import FileEntry
from generator.pipeline.store.spool import Spool

_EPOCH = (1980, 1, 1, 0, 0, 0)


def unclaimed(path: str, owner: str, game: Game) -> str:
    """A component's id has first claim on a name: the fronts of `a` give way to a deck called `a-fronts`."""
    top, *folders = path.split("/")
    others = {name.casefold() for name in game.components if name != owner}
    if top in ("pnp", "press") and len(folders) > 1 and (name := PurePosixPath(folders[1])).stem.casefold() in others:
        folders[1] = f"{name.stem}.extra{name.suffix or '.d'}"
    return "/".join([top, *folders])


@dataclass(frozen=True)
class Pack:
    game: Game
    pieces: list[tuple[Piece, int]]  # The components of this edition, each with the pages of its master.
    files: list[FileEntry]  # Theirs.
    spool: Spool
    typeset: Extra
    templates: Templates

    @property
    def left_out(self) -> list[str]:
        return [name for name in self.game.components if name not in {piece.id for piece, _ in self.pieces}]

    def titles_left_out(self) -> list[str]:
        return [Scope(self.game).plain(self.game.components[name].title) for name in self.left_out]

    def key(self, fingerprints: Mapping[str, str]) -> str:
        """A digest of all that it says."""
        scope, files = Scope(self.game), [(file.path, file.sha256, file.recipe) for file in self.files]
        words = [*map(scope.plain, self.game.spec.extras), *self.titles_left_out(), self.game.files.root.resolve().name]
        pages = [fingerprints[piece.id] for piece, _ in self.pieces]
        return digest([repr((files, words, pages, papers_digest(self.game.files))).encode()])[:16]

    def outputs(self, settings: Settings, read: Callable[[FileEntry], bytes], report: Report) -> Iterator[Output]:
        if settings.printer:
            yield from self._order_sheet(settings.printer, report)
        else:
            for paper in PAPERS:
                sheets = list(self._sheets(paper, settings, report))
                yield from sheets
                if any(settings.back_offset):
                    sheets = list(self._sheets(paper, replace(settings, back_offset=(0.0, 0.0)), report))
                yield self._download(paper, sheets, read)

    def _typeset(self, name: str, size: str, report: Report, /, **names: Any) -> Master | None:
        with report.catching():
            job = compose_paper(self.game, name, NAMED_SIZES[size], templates=self.templates, **names)
            return self.typeset(job, report)
        return None

    def _sheets(self, paper: str, settings: Settings, report: Report) -> Iterator[Output]:
        from generator.editions.pnp import loose_sheets

        files = {file.path: file for file in self.files}
        rows = [_to_print(piece, pages, files[f"pnp/{paper}/{piece.id}.pdf"]) for piece, pages in self.pieces]
        offset = settings.back_offset if any(settings.back_offset) else None
        for name in ["instructions", *["calibration"] * any(piece.cards for piece, _ in self.pieces)]:
            if master := self._typeset(name, paper, report, paper=paper, pieces=rows, offset=offset):
                path = unclaimed(f"pnp/{paper}/{name}.pdf", "", self.game)
                yield loose_sheets(master, path, settings if name == "calibration" else Settings())

    def _download(self, paper: str, sheets: list[Output], read: Callable[[FileEntry], bytes]) -> Output:
        """The zip. It is for other people's printers, so it takes each file without the author's offset."""
        folders, file = (paper, f"{paper}-low-ink"), self.spool.new_file()
        by_path = {entry.path: entry for entry in self.files}
        members = [(PurePosixPath(sheet.path).name, sheet.data) for sheet in sheets]
        printed = (
            (path.removeprefix("pnp/"), read(by_path.get(path_without_offset(path), entry)))
            for path, entry in by_path.items()
            if path.split("/")[1] in folders
        )
        with zipfile.ZipFile(file, "w") as archive:  # The PDFs are compressed already.
            for name, content in chain(members, printed):
                entry = zipfile.ZipInfo(name, _EPOCH)
                entry.create_system, entry.external_attr = 3, 0o100644 << 16
                archive.writestr(entry, content)
        return Output(f"pnp/{self.game.files.root.resolve().name}-{paper}.zip", "pnp", b"", file=file)

    def _order_sheet(self, printer: Printer, report: Report) -> Iterator[Output]:
        from generator.editions.press import press

        spec, intent = printer.spec, printer.intent
        facts = {
            "title": str(spec.title),
            "format": spec.format.upper().replace("1A", "1a"),
            "colours": f"CMYK, {intent.condition}, {intent.description}" if intent else "sRGB",
            "ink_limit": intent and spec.ink_limit,
        } | {key: getattr(spec, key) for key in ("bleed", "ppi", "cards")}
        rows = [self._to_order(piece, pages, printer) for piece, pages in self.pieces]
        if master := self._typeset(
            "order-sheet", "a4", report, printer=facts, pieces=rows, left_out=self.titles_left_out()
        ):
            # In the colours of the other files, so that it passes the same checks; but a PDF, and with no bleed.
            plain = spec.model_copy(update={"bleed": 0, "format": "pdf" if spec.format == "png" else spec.format})
            for output in press(master, Settings(replace(printer, spec=plain))):
                yield replace(output, path=unclaimed(output.path, "", self.game))

    def _to_order(self, piece: Piece, pages: int, printer: Printer) -> dict[str, Any]:
        from generator.editions.press.signatures import files

        leaves = [
            leaf for suffix, file in files(piece, pages, printer.spec).items() for leaf in file if "die" not in suffix
        ]
        paths = [PurePosixPath(file.path).parts[2:] for file in self.files if file.component == piece.id]
        panels = [area for mount in piece.mounts if not mount.wrap for area in mount.panels]
        return _described(piece) | {
            "cut": leaves[0].cut,
            "pages": len(leaves),
            "blanks": sum(not leaf.shows for leaf in leaves),
            "two_sided": len(leaves) > 1 and piece.kind != "box",
            "panels": len(panels),
            "hinge": panels[1].x - piece.size.width if len(panels) > 1 else 0,
            "files": sorted({name + "/" * bool(rest) for name, *rest in paths}, key=lambda name: (len(name), name)),
        }


def _described(piece: Piece) -> dict[str, Any]:
    return {key: getattr(piece, key) for key in ("id", "kind", "title", "size", "finish", "copies")} | {
        "cards": sum(card.copies for card in piece.cards),
        "wraps": [mount.wrap for mount in piece.mounts if mount.wrap],
    }


def _to_print(piece: Piece, pages: int, file: FileEntry) -> dict[str, Any]:
    finish = "flat" if piece.finish == "stitched" and pages <= 2 else piece.finish
    return _described(piece) | {
        "finish": finish,
        "file": PurePosixPath(file.path).name,
        "leaves": (file.pages or 0) // (1 if file.sides == "one_sided" else 2),
        "sides": file.sides,
        "scale": file.scale,
        "times": 1 if finish in ("flat", "cut") else piece.copies,  # The others have every copy in their file.
    }
