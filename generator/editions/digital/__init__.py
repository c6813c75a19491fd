"""The digital edition: a PDF for the screen."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from generator.editions.edition import Edition, EditionInput

if TYPE_CHECKING:
    from generator.artifacts.job import Output


class Digital(Edition):
    """One tagged PDF for each component, at its trim size."""

    by_default = True
    is_for_players = True
    file_sorts: ClassVar = {".pdf": "screen"}

    def derive(self, source: EditionInput) -> Iterator[Output]:
        from generator.editions.digital.files import trim

        yield trim(source.master)
