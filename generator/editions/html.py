"""The HTML edition, for debugging a template."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar
from urllib.parse import quote

from generator.artifacts.inert import inert
from generator.editions.edition import Edition, EditionInput

if TYPE_CHECKING:
    from generator.artifacts.job import Output


class Html(Edition):
    """The page that was typeset, with its folios written in, and the files that it loads."""

    selectable = False
    needs_resources = True
    implied_by = "keep_html"
    file_sorts: ClassVar = {".html": "source"}

    def derive(self, source: EditionInput) -> Iterator[Output]:
        from generator.artifacts.job import Output

        name = source.job.piece.id
        page = source.master.html.replace("<head>", f'<head><base href="{quote(name)}/">', 1)
        yield Output(f"html/{name}.html", "html", inert(page).encode())
        for address, data in sorted(source.master.resources.items()):
            yield Output(f"html/{name}/{address}", "html", data)

    @staticmethod
    def is_linked(path: str) -> bool:
        """What a page loads is reached through that page."""
        return path.count("/") == 1
