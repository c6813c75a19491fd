"""The errata of a difference, and home sheets of the cards to print again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from generator.artifacts.folios import ranges
from generator.artifacts.job import Job, Output
from generator.compare import Change, Edit
from generator.compare.locations import Place
from generator.compare.reprints import Reprint
from generator.compare.words import abridged, word_diff
from generator.compose import compose_paper
from generator.compose.typography import polish
from generator.diagnostics import Diagnostic, Report
from generator.geometry.home import PAPERS
from generator.geometry.sizes import NAMED_SIZES
from generator.model.game import Game
from generator.pipeline.checking import game_title
from generator.pipeline.diff.entry import Difference
from generator.pipeline.options import cache_beside
from generator.pipeline.store.confinement import refuse_a_games_folder, refuse_planted_links
from generator.pipeline.store.ledger import Ledger
from generator.pipeline.store.locking import locked
from generator.pipeline.store.manifest import FileEntry, Manifest
from generator.pipeline.store.output_folder import OutputFolder
from generator.pipeline.store.swap import recover
from generator.pipeline.workers.pool import WorkerPool
from generator.pipeline.workers.worker import Overrun
from generator.pipeline.workers.workload import run_bounded


@dataclass(frozen=True)
class Errata:
    """The files that were written, and what was done with those that stood in their way."""

    files: list[Path] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def write_errata(
    difference: Difference,
    output_path: Path,
    games: Sequence[Path],
    labels: tuple[str, str],
    back_offset: tuple[float, float],
    pool: WorkerPool,
) -> Errata:
    """Write under errata/ in a game's output folder; or, on an error, add it to the new version's report.

    `games` is the game's folder, then those of the two versions. The errata have a manifest of their own, so that the
    card sheets of earlier ones do not stay beside these.
    """
    game = difference.game
    assert game is not None
    folder = output_path / "errata"
    title = game_title(game)
    for source in games:
        refuse_a_games_folder(source, output_path)
        refuse_planted_links(source, folder)
        refuse_planted_links(source, cache_beside(output_path))
    builds = Ledger.read(output_path)
    if builds and builds.is_of_another(games) and builds.manifest.title != title:
        raise builds.refusal(output_path)

    report = Report()
    outputs: list[Output] = []
    try:
        with report.catching():
            job = compose_paper(game, "errata", NAMED_SIZES["a4"], **_variables(game, difference, labels))
            outputs, faults = pool.run(partial(run_bounded, _typeset, job))
            report.extend(faults)
            outputs += [sheet for reprint in difference.reprints for sheet in _cards(reprint, back_offset)]
    except Overrun as overrun:
        report.add(overrun.diagnostic)
    difference.reports["new"].extend(report)
    if report.failed:
        return Errata()

    manifest = Manifest(files=[FileEntry.of(output, None) for output in outputs])
    with locked(cache_beside(output_path)):
        recover(folder)
        errata = OutputFolder(folder, games, title)
        changes = errata.publish({output.path: output.data for output in outputs}, manifest, errata.manifest.files)
    remarks = changes.remarks() + errata.remarks_on_strays(manifest, PAPERS)
    return Errata([folder / output.path for output in outputs], remarks)


def _typeset(job: Job) -> tuple[list[Output], list[Diagnostic]]:
    from generator.editions.digital.files import trim
    from generator.typeset import typeset

    report = Report()
    master = typeset(job, report)
    return [replace(trim(master), path="errata.pdf")] if master else [], list(report)


def _cards(reprint: Reprint, back_offset: tuple[float, float]) -> Iterator[Output]:
    from generator.editions.pnp.files import home_print

    cards = tuple(replace(card.design.card, copies=card.to_print) for card in reprint.cards if card.to_print)
    if cards and reprint.new:
        master = replace(reprint.new.master, piece=replace(reprint.piece, cards=cards, copies=1))
        for paper in reprint.piece.home.papers:
            yield home_print(master, paper, f"{paper}/{reprint.piece.id}.pdf", back_offset)


def _variables(game: Game, difference: Difference, versions: tuple[str, str]) -> dict[str, Any]:
    listed: dict[str, list[dict[str, Any]]] = {reprint.piece.id: [] for reprint in difference.reprints}
    titles = {reprint.piece.id: reprint.piece.title for reprint in difference.reprints}
    for change, places in difference.changes.items():
        for place in places if change.record.kind != "value" else ():  # A reader meets a value in its sentences.
            listed[place.component].append(_erratum(change, place, titles[place.component]))
    return {
        "versions": versions,
        "pieces": [
            _piece(reprint, game.language.code) | {"errata": _in_order(reprint, listed[reprint.piece.id])}
            for reprint in difference.reprints
        ],
    }


def _in_order(reprint: Reprint, errata: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What is new or gone as a whole needs no corrections. A change with no words is told by its place alone."""
    told = (erratum for erratum in errata if erratum["edits"] or erratum["pages"] or erratum["redrawn"])
    return sorted(told, key=lambda erratum: erratum["first"]) if reprint.status == "changed" else []


def _piece(reprint: Reprint, language: str) -> dict[str, Any]:
    def titles(counts: list[tuple[str, int]]) -> list[str]:
        return [polish(title, language) + f"\u00a0×{count}" for title, count in counts if count]

    piece = reprint.piece
    return {
        "id": piece.id,
        "title": piece.title,
        "status": reprint.status,
        "copies": piece.copies,
        "copies_before": reprint.copies_before,
        "pages": ranges(reprint.pages),
        "dropped_pages": ranges(reprint.dropped_pages),
        "sheets": {
            paper: ranges([sheet.number for sheet in sheets]) for paper, sheets in reprint.sheets.items() if sheets
        },
        "to_print": titles([(card.design.card.title, card.to_print) for card in reprint.cards]),
        "to_take_out": titles([(card.old.card.title, card.to_take_out) for card in reprint.cards if card.old]),
        "renumbered": sum(card.design.copies - card.to_print for card in reprint.cards if card.renumbered),
        "tuck_box": reprint.tuck_box,
    }


def _erratum(change: Change, place: Place, piece_title: str) -> dict[str, Any]:
    record = change.record
    edits = [edit for edit in change.edits if edit.key in place.keys and not edit.entry.setting]
    about = [record.heading, record.title if record.title != record.heading else ""]
    return {
        "status": change.status,
        "first": (*place.pages, *place.old_pages, 0)[0],
        "pages": ranges(place.pages or place.old_pages),
        "old_pages": ranges(place.old_pages) if place.pages and place.pages != place.old_pages else "",
        "card": place.card,
        "redrawn": bool(place.card) and any(edit.entry.setting and edit.key != "copies" for edit in change.edits),
        "about": [] if place.card else [title for title in about if title and title != piece_title],
        "edits": [_before_and_after(edit) for edit in edits],
    }


def _before_and_after(edit: Edit) -> dict[str, Any]:
    stretches = abridged(word_diff(edit.before.text, edit.after.text), context=15)
    return {
        "label": edit.entry.label,
        "before": [(s.text, s.status != "same") for s in stretches if s.status != "added"],
        "after": [(s.text, s.status != "same") for s in stretches if s.status != "removed"],
    }
