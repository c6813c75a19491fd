"""Tells the difference between two versions to a person."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import click

from generator.artifacts.folios import ranges
from generator.commands.reporting import counted, harmless
from generator.compare import Change, Citation, Edit, Move
from generator.compare.locations import Place
from generator.compare.reprints import CardReprint, Reprint
from generator.compare.tallies import TallyChange
from generator.compare.words import abridged, word_diff
from generator.pipeline.diff.entry import Difference

_SECTIONS = {
    "Values": ("value",),
    "Rows": ("row",),
    "Cards": ("card",),
    "Text": ("heading", "paragraph", "block", "chapter"),
    "Tables": ("table",),
    "Glossary": ("term",),
    "Diagrams": ("diagram",),
    "Plans": ("plan",),
    "Layouts": ("layout",),
    "Components": ("component", "game"),
    "Templates and pictures": ("file",),
}
_MARKED = {"same": ("{}", None), "removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green")}
_SHORT = 40  # Characters: up to this, both versions are given whole.
_LISTED = 8


def lines(difference: Difference) -> Iterator[str]:
    for title, kinds in _SECTIONS.items():
        if changes := [change for change in difference.changes if change.record.kind in kinds]:
            yield "\n" + click.style(title, bold=True)
            yield from (line for change in changes for line in _change(change, difference.changes[change]))
    if difference.moves:
        yield "\n" + click.style("Moved", bold=True)
        yield from (harmless(_move(move)) for move in difference.moves)
    if difference.tallies:
        yield "\n" + click.style("Tallies", bold=True)
        for _, tallies in groupby(difference.tallies, lambda change: change.component):
            yield from map(harmless, _tallies(list(tallies)))
    if difference.reprints:
        yield "\n" + click.style("To reprint", bold=True)
        yield from (harmless(line) for reprint in difference.reprints for line in _reprint(reprint))
    told, affected = counted(len(difference.changes), "change"), counted(len(difference.reprints), "component")
    if not difference.game:
        yield from [f"\n{told} in what could be read."] * bool(difference.changes)
    elif difference.reprints:
        yield f"\n{told if difference.changes else 'No word changed, only order or layout'}; {affected} affected."
    else:
        yield f"\n{told if difference.changes else 'No change in the content'}; nothing to reprint."


def _change(change: Change, places: list[Place]) -> Iterator[str]:
    record = change.record
    if record.kind == "file":
        yield harmless(f"  {record.id}: {change.status}")
        return
    span = change.edits[0].entry.span if len(change.edits) == 1 and not change.edits[0].entry.inherited else record.span
    status = "changed through a citation" if change.only_cited else change.status
    where = f" ({'; '.join(map(_place, places[:_LISTED]))}{'; …' * (len(places) > _LISTED)})" if places else ""
    source = f"{span.path}:{span.line}{' (old)' * (change.new is None)}"
    yield harmless(f"  {source}: {record.name} {status}{where}")
    for edit in change.edits:
        key = "" if record.kind in ("value", "paragraph", "heading") else f"{edit.key}: "
        yield f"      {harmless(key)}{_edit(edit, change.status)}"
        yield from (harmless(f"        through {_citation(citation)}") for citation in edit.citations)


def _move(move: Move) -> str:
    old, new, name = move.old.span, move.new.span, move.new.name
    if move.new.kind in ("paragraph", "heading"):
        name = replace(move.new, title=move.new.entries["text"].wording.text).name
    followers = f", with the next {move.followers}," * bool(move.followers)
    origin = f"line {old.line}" if old.path == new.path else f"{old.path}:{old.line}"
    return f"  {new.path}:{new.line}: {name}{followers} moved from {origin}"


def _tallies(changes: list[TallyChange]) -> Iterator[str]:
    """Tell how the counts of one deck moved, a column to a line."""
    first = changes[0]
    was = f"{first.old.total} → " if first.old.total != first.new.total else ""
    yield f"  {first.component}: {was}{counted(first.new.total, first.new.pile.unit)}"
    for change in changes:
        moved = [f"{line.spoken()[0]}: {old} → {new}" for line, old, new in change.lines() if old != new]
        moved[_LISTED * 2 :] = ["…"] if len(moved) > _LISTED * 2 else []
        means = [
            "none" if mean is None else f"{round(mean, 2):.12g}" for mean in (change.old.mean(), change.new.mean())
        ]
        mean = f"; mean {means[0]} → {means[1]}" if means[0] != means[1] else ""
        yield f"      by {change.column}: {', '.join(moved)}{mean}"


def _place(place: Place) -> str:
    if place.pages or place.old_pages:
        return f"{place.component}, {'' if place.pages else 'old '}p. {ranges(place.pages or place.old_pages)}"
    return f"{place.component}, “{place.card}”" if place.card else place.component


def _edit(edit: Edit, status: str) -> str:
    before, after = harmless(edit.before.text), harmless(edit.after.text)
    if status != "changed":
        return after or before
    if before == after:
        return f"{after} (its bold or italics differ)"
    if max(len(before), len(after)) <= _SHORT:
        return f"{click.style(before or '(none)', fg='red')} → {click.style(after or '(none)', fg='green')}"
    stretches = ((text, *_MARKED[status]) for status, text in abridged(word_diff(before, after)))
    return "".join(click.style(form.format(text), fg=colour) for text, form, colour in stretches)


def _citation(citation: Citation) -> str:
    causes = f", from {', '.join(citation.causes)}" if citation.causes else ""
    return f"`{citation.expression}`: {citation.before} → {citation.after}{causes}"


def _reprint(reprint: Reprint) -> Iterator[str]:
    piece, old, new = reprint.piece, reprint.old, reprint.new
    name = f"  {piece.id} ({piece.kind}): "
    if not new:
        yield name + "removed; take it out of the box"
        return
    printed, taken = sum(c.to_print for c in reprint.cards), sum(c.to_take_out for c in reprint.cards)
    if not old:
        size = counted(printed, piece.unit) if piece.cards else counted(new.master.pages, "page")
        yield name + f"added; print all of it, {size}"
        return
    if piece.cards:
        to_do = f"print {counted(printed, piece.unit)}, take out {taken}"
        yield name + (to_do if printed or taken else f"no {piece.unit} to print")
        yield from (f"      {line}" for line in _cards(reprint))
    else:
        pages = f"{'pages' if len(reprint.pages) > 1 else 'page'} {ranges(reprint.pages)} of {new.master.pages}"
        was = f" (it had {old.master.pages})" * (old.master.pages != new.master.pages)
        yield name + (pages if reprint.pages else "no page differs") + was
    if reprint.dropped_pages:
        yield f"      gone: old p. {ranges(reprint.dropped_pages)}"
    for paper, sheets in reprint.sheets.items():
        if sheets:
            numbers = f"{'sheets' if len(sheets) > 1 else 'sheet'} {ranges(sheet.number for sheet in sheets)}"
            inside = ranges(page for sheet in sheets for page in sheet.pages)
            yield f"      pnp/{paper}/{piece.id}.pdf: {numbers} of {len(new.sheets[paper])} (p. {inside} of the file)"
    if reprint.copies_before != piece.copies:
        yield f"      copies: {reprint.copies_before} → {piece.copies}"


def _cards(reprint: Reprint) -> Iterator[str]:
    replaced = [card for card in reprint.cards if card.status == "changed"]
    everything = reprint.new and len(replaced) == len(reprint.new.designs) > _LISTED
    if everything:
        sides = sorted({side for card in replaced for side in card.sides}, reverse=True)
        yield f"replace every {reprint.piece.unit} ({' and '.join(sides)})"
    for card in reprint.cards:
        if card.status != "renumbered" and not (everything and card.status == "changed"):
            yield _card(card)
    if renumbered := [card.design.number for card in reprint.cards if card.status == "renumbered"]:
        yield (
            f"only the number differs on {counted(len(renumbered), 'design')} (now {ranges(renumbered)}): "
            "keep these cards, or reprint them if the numbers must follow"
        )
    if reprint.tuck_box:
        yield "its tuck box differs"


def _card(card: CardReprint) -> str:
    title = f"“{card.design.card.title}”"
    if card.status == "changed" and card.old:
        was = f", formerly “{card.old.card.title}”" * (card.old.card.title != card.design.card.title)
        taken = f" (take out {card.to_take_out})" * (card.to_take_out != card.to_print)
        return f"replace {title} ×{card.to_print}{taken}{was}: {' and '.join(card.sides)}"
    if card.status == "copies" and card.old and card.new:
        title += f" ×{card.to_print or card.to_take_out}: copies {card.old.copies} → {card.new.copies}"
        title += " (those that you keep bear the old number or count)" * card.renumbered
        return f"add {title}" if card.to_print else f"take out {title}"
    return f"add {title} ×{card.to_print}" if card.new else f"take out {title} ×{card.to_take_out}"
