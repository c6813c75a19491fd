"""The kinds of fault, a seeded sample of each, and the verdict on each."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.model.game import Game
from tools.mutation import invariants, plans, slips, tables, wording
from tools.mutation.mutant import Mutant, checked

Verdict = Literal["on the line", "elsewhere", "missed"]

# Each kind, what plants it, and the codes that report it.
KINDS: dict[str, tuple[Callable[[Game], Iterator[Mutant]], str]] = {
    "Missing cell": (tables.missing_cell, "cell-missing"),
    "Extra cell": (tables.extra_cell, "cell-extra"),
    "Wrong type": (tables.wrong_type, "cell-type"),
    "Repeated id": (tables.repeated_id, "repeated-id"),
    "Ref to nothing": (tables.ref_to_nothing, "unknown-id"),
    "Gap between bands": (tables.band_gap, "range-gap"),
    "Overlapping bands": (tables.band_overlap, "range-overlap"),
    "Reversed band": (tables.band_reversed, "range-reversed"),
    "Bands and roll disagree": (tables.roll_mismatch, "roll-uncovered roll-unreachable"),
    "Shared column differs": (tables.not_shared, "not-shared"),
    "Flat value": (tables.flat_value, "dice-value"),
    "Call with no note": (tables.missing_note, "note-missing"),
    "Order down a column": (tables.column_order, "order"),
    "Order along a row": (tables.row_order, "order"),
    "Broken invariant": (invariants.broken_invariant, "check-failed"),
    "Waiver without a reason": (tables.waiver_without_reason, "missing-key"),
    "Stale waiver": (tables.stale_waiver, "waiver-unused"),
    "Example made false": (invariants.false_story, "check-failed"),
    "Impossible stated roll": (invariants.impossible_roll, "expression"),
    "Deck size": (tables.deck_size, "deck-count"),
    "Broken reference": (wording.broken_reference, "reference"),
    "Mention of nothing": (wording.mention, "mention"),
    "Placeholder": (wording.placeholder, "placeholder"),
    "Unused table": (tables.unused_table, "unprinted"),
    "Typed number": (wording.typed_number, "typed-number"),
    "Avoided word": (wording.avoided_word, "avoided-word"),
    "Doubled words": (slips.doubled, "doubled"),
    "Lost quote or bracket": (slips.unbalanced, "unbalanced"),
    "Stray punctuation": (slips.punctuation, "punctuation"),
    "Missing space": (slips.missing_space, "missing-space"),
    "Term without its capital": (slips.term_capital, "term-capital"),
    "Second spelling": (slips.variant, "variant"),
    "Undefined abbreviation": (slips.abbreviation, "abbreviation"),
    "Reworded title": (slips.title, "title"),
    "Unreachable node": (wording.unreachable_node, "diagram-unreachable"),
    "Dead-end node": (wording.dead_end, "diagram-dead-end"),
    "Overlapping rooms": (plans.overlapping_rooms, "plan-overlap"),
    "Unreachable room": (plans.unreachable_room, "plan-unreachable"),
    "Key and plan disagree": (plans.wrong_key, "plan-key"),
}


@dataclass(frozen=True)
class Trial:
    """One fault of one kind, in one game."""

    kind: str
    game: Path
    mutant: Mutant

    def verdict(self) -> Verdict:
        """Check the game, and say where the code of this kind is reported. Only "on the line" counts as found."""
        found = [fault for fault in checked(self.game, self.mutant) if fault.code in KINDS[self.kind][1].split()]
        if any(self.mutant.is_at(fault.span) for fault in found):
            return "on the line"
        return "elsewhere" if found else "missed"


def sample(games: list[Game], kind: str, size: int, seed: int) -> list[Trial]:
    mutants = {(game.files.root, mutant): None for game in games for mutant in KINDS[kind][0](game)}
    drawn = random.Random(f"{seed} {kind}").sample(list(mutants), min(size, len(mutants)))
    return [Trial(kind, *both) for both in drawn]
