"""One planted edit, and what a build says of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from generator.diagnostics import Diagnostic
from generator.model.waivers import AUDITED
from tools.layout_faults.edits import DESIGNS, FAULTS, Planter
from tools.layout_faults.specimens import Specimen

_MOST_ATTEMPTS = 1000


@dataclass(frozen=True)
class Trial:
    """The diagnostics of a specimen after one edit."""

    planter: Planter
    faults: list[Diagnostic]

    @property
    def outcome(self) -> str:
        """`found` is an error of the audit that names the target's source. Another error is `stopped`."""
        source = self.planter.specimen.source(self.planter.target)
        errors = [fault for fault in self.faults if fault.severity == "error"]
        if any(fault.code in AUDITED and source in fault.places for fault in errors):
            return "found"
        if errors:
            return "stopped"
        return "warned" if self.faults else "quiet"

    def __str__(self) -> str:
        specimen = self.planter.specimen
        said = "; ".join(fault.message for fault in self.faults) or "nothing is said"
        return f"{specimen.game}/{specimen.source(self.planter.target)}, at “{self.planter.word}”: {said}"


def trials(specimens: Sequence[Specimen], kind: str, seed: int) -> Iterator[Trial]:
    """Plant edits of one kind at random words, for as long as they are asked for."""
    random = Random(f"{seed} {kind}")
    for _ in range(_MOST_ATTEMPTS):
        specimen = random.choice(specimens)
        planter = Planter(specimen, random.choice(specimen.targets), random)
        if edit := (FAULTS | DESIGNS)[kind](planter):
            yield Trial(planter, specimen.faults(*edit))
