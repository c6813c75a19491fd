"""What a part is to be laid out from, under a key that digests all that can change its pages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.artifacts.job import Job, Part
from generator.system.cache import Cache
from generator.typeset.assets import Assets
from generator.typeset.independence import Independence

_ADDRESS = re.compile(r"art/\w+\.svg")


@dataclass(frozen=True)
class PartRequest:
    """One layout of one part."""

    key: str
    part: Part
    html: str  # With its own numbers and its folios.
    folio: int  # The first; 0 if any would do.
    is_bound: bool  # It must be laid out with the other faces of its run.
    text_key: str | None  # Of the same pages with empty margins, which serve at any folio on the same side.

    @property
    def folio_of_text(self) -> int:
        """The folio at which its text is laid out."""
        return 2 - self.folio % 2 if self.text_key else self.folio or 1


class PartRequests:
    """Makes the requests of one job."""

    def __init__(self, job: Job, assets: Assets) -> None:
        self._job = job
        self._assets = assets
        self._independence = Independence(job.page, job.style)
        piece = job.piece
        theme = sorted(job.theme.items())
        shared = job.page, job.style, theme, piece.language.code, piece.safe_zone, piece.outline
        self.setting = Cache.key(shared, self._loaded(job.page + job.style))  # What all the parts depend on.
        self._digests: dict[str, str] = {}

    def of(self, parts: Sequence[tuple[Part, str]], first_folio: int) -> list[PartRequest]:
        """Request one part that flows, or a run of faces. Each comes with its HTML."""
        bodies = [html for _, html in parts]
        digests = [self._digest(html) for html in bodies]
        is_bound = len(parts) > 1 and not self._independence.holds_for(bodies)
        run = Cache.key(digests) if is_bound else None
        requests = []
        for rank, ((part, html), digest) in enumerate(zip(parts, digests, strict=True)):
            folio = first_folio + rank if is_bound or self._independence.needs_folio(html) else 0
            key = Cache.key("part", self.setting, digest, part.flows, folio, run)
            is_free = folio and part.flows and self._independence.has_free_margins(html)
            text_key = Cache.key("text", self.setting, digest, folio % 2) if is_free else None
            requests.append(PartRequest(key, part, html, folio, is_bound, text_key))
        return requests

    def _digest(self, html: str) -> str:
        if html not in self._digests:
            self._digests[html] = Cache.key(html, self._loaded(html))
        return self._digests[html]

    def _loaded(self, text: str) -> object:
        """An address tells what its artwork is made from, but not what messages call it."""
        drawings = self._job.drawings
        return self._assets.digest(text), [
            drawings[address][0] for address in _ADDRESS.findall(text) if address in drawings
        ]
