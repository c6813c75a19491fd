"""Tells the difference between two versions to a program."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import Any

from generator.commands.reporting import as_json
from generator.compare import Change, Edit, Move
from generator.compare.locations import Place
from generator.compare.records import Entry, Record
from generator.compare.reprints import CardReprint, Reprint
from generator.compare.tallies import TallyChange
from generator.compare.words import word_diff
from generator.pipeline.diff.entry import Difference


def as_data(difference: Difference) -> dict[str, Any]:
    return {
        "changes": [_change(change, places) for change, places in difference.changes.items()],
        "moves": [_move(move) for move in difference.moves],
        "tallies": [_tally(change) for change in difference.tallies],
        "reprint": {reprint.piece.id: _reprint(reprint) for reprint in difference.reprints},
        "diagnostics": [
            {"version": side} | found
            for side, report in difference.errors.items()
            for found in json.loads(as_json(report))["diagnostics"]
        ],
    }


def _source(written: Record | Entry | None) -> dict[str, Any] | None:
    return {"path": written.span.file, "line": written.span.line, "column": written.span.column} if written else None


def _change(change: Change, places: list[Place]) -> dict[str, Any]:
    record = change.record
    return {
        "kind": record.kind,
        "status": change.status,
        "owner": record.owner or None,
        "id": record.id,
        "name": record.name,
        "old": _source(change.old),
        "new": _source(change.new),
        "only_cited": change.only_cited,
        "edits": [_edit(edit) for edit in change.edits],
        "places": [
            {"component": p.component, "pages": p.pages, "old_pages": p.old_pages, "card": p.card or None}
            for p in places
        ],
    }


def _move(move: Move) -> dict[str, Any]:
    record = move.new
    return {
        "kind": record.kind,
        "owner": record.owner,
        "id": record.id,
        "name": record.name,
        "old": _source(move.old),
        "new": _source(record),
        "followers": move.followers,
    }


def _tally(change: TallyChange) -> dict[str, Any]:
    return {
        "component": change.component,
        "column": change.column,
        "total": {"old": change.old.total, "new": change.new.total},
        "mean": {"old": change.old.mean(), "new": change.new.mean()},
        "counts": [{"value": line.as_data()[0], "old": old, "new": new} for line, old, new in change.lines()],
    }


def _edit(edit: Edit) -> dict[str, Any]:
    return {
        "key": edit.key,
        "before": edit.before.text,
        "after": edit.after.text,
        "new": _source(edit.new),
        "words": [stretch._asdict() for stretch in word_diff(edit.before.text, edit.after.text)],
        "citations": [asdict(citation) for citation in edit.citations],
    }


def _reprint(reprint: Reprint) -> dict[str, Any]:
    piece, old, new = reprint.piece, reprint.old, reprint.new
    common = {
        "kind": piece.kind,
        "title": piece.title,
        "status": reprint.status,
        "copies": {"old": reprint.copies_before, "new": piece.copies if new else 0},
    }
    if piece.cards:
        return common | {"cards": [_card(card) for card in reprint.cards], "tuck_box": reprint.tuck_box}
    return common | {
        "length": {"old": old and old.master.pages, "new": new and new.master.pages},
        "pages": reprint.pages,
        "dropped_pages": reprint.dropped_pages,
        "sheets": {
            paper: [{"sheet": sheet.number, "pages": sheet.pages} for sheet in sheets]
            for paper, sheets in reprint.sheets.items()
        },
    }


def _card(card: CardReprint) -> dict[str, Any]:
    return {
        "id": card.design.id,
        "title": card.design.card.title,
        "status": card.status,
        "renumbered": card.renumbered,
        "sides": card.sides,
        "number": {"old": card.old and card.old.number, "new": card.new and card.new.number},
        "print": card.to_print,
        "take_out": card.to_take_out,
    }
