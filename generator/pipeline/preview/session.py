"""load → compose → typeset → rules, again and again in one process, keeping whatever a save has not changed."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator import rules
from generator.artifacts.job import Job, Piece
from generator.components import KINDS
from generator.components.booklet import Booklet
from generator.components.box import Box
from generator.compose import compose
from generator.compose.drawing_cache import CachedTemplates
from generator.diagnostics import Diagnostic, Report, Span, error
from generator.editions.screen_pages import page_digests, page_picture
from generator.expressions.scope import Scope
from generator.geometry.sizes import Size
from generator.load import Parsed, load
from generator.model.game import Game
from generator.pipeline.fingerprint import assets_digest, fingerprint, templates_digest
from generator.pipeline.workers.workload import bounded
from generator.system.files import Files
from generator.typeset import require_weasyprint

if TYPE_CHECKING:
    from generator.typeset.layout_cache import LayoutCache
    from generator.typeset.pagination import PdfPage

_KEPT_STANDING = 3  # Components. The layouts of a thick booklet take a few hundred megabytes.


class Superseded(Exception):
    """Raised by `pause` to drop work that nobody waits for any longer. What is laid out so far is kept."""


@dataclass(frozen=True)
class Page:
    digest: str
    size: Size
    pdf: bytes = field(compare=False, repr=False)
    index: int = field(compare=False)

    def picture(self, ppi: int) -> bytes:
        return page_picture(self.pdf, self.index, self.size, ppi)


@dataclass(frozen=True)
class View:
    """A component as it should now be shown: its last good pages, and what is wrong since."""

    piece: Piece | None = None
    pages: tuple[Page, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    final: bool = False  # Every check has run.


class Preview:
    def __init__(self, folder: Path) -> None:
        require_weasyprint()
        self.files = Files(folder)
        self.game: Game | None = None
        self.title = folder.resolve().name
        self.components: dict[str, tuple[str, str]] = {}  # Kind and title, as last known.
        self.standing: dict[str, LayoutCache] = {}
        self._parsed: Parsed = {}
        self._report, self._checked = Report(), False
        self._assets = self._templates_digest = ""
        self._templates = CachedTemplates(self.files)
        self._good: dict[str, View] = {}
        self._failing: set[str] = set()
        self._lengths: dict[str, tuple[str, int]] = {}  # Each booklet's fingerprint and pages, when last typeset.
        self._digests: dict[str, dict[bytes, list[str]]] = {}

    def reload(self) -> None:
        self.game, self._report, self._checked = None, Report(), False
        try:
            self._load()
        except Exception as problem:  # Such as a file that goes while it is read. The next save may mend it.
            self.game = None
            self._report.add(_unforeseen(problem))

    def _load(self) -> None:
        self.game = game = load(self.files.root, self._report, KINDS, self._parsed)
        templates = templates_digest(self.files)
        if templates != self._templates_digest:
            self._templates, self._templates_digest = CachedTemplates(self.files), templates
        self._templates.forgive()
        self._assets = assets_digest(self.files)
        if game and not (self._report.failed and self.components):
            scope = Scope(game)
            self.components = {name: (str(c.kind), name) for name, c in game.components.items()}
            with Report().catching():  # The rules report a title that cannot be printed.
                self.title = scope.plain(game.spec.title)
                self.components |= {name: (str(c.kind), scope.plain(c.title)) for name, c in game.components.items()}

    def lacks(self, name: str) -> bool:
        """Whether the game surely has no such component, rather than a broken one."""
        return bool(self.game and name not in self.game.components and ("component", name) not in self.game.broken)

    def views(
        self, name: str, pause: Callable[[], None] = lambda: None, looked_at: Callable[[], int] = lambda: 0
    ) -> Iterator[View]:
        """Glimpses of the component near the page that is `looked_at`, then its pages as a build would give them."""
        good, report, job = self._good.get(name, View()), Report(), None
        try:
            if name in self._failing:  # Pages that come and go under an error would only confuse.
                self._check()
            if self.game and not self._report.failed and name in self.standing:
                job = yield from self._glimpses(name, good.diagnostics, pause, looked_at)
            pause()
            report.extend(self._check())
            if self.game and not report.failed and name in self.game.components:
                if not good.pages and isinstance(self.game.components[name], Booklet):
                    job = yield from self._opening(name, pause)
                good = self._typeset(name, report, pause, job) or good
        except Superseded:
            raise
        except Exception as problem:
            self.standing.pop(name, None)
            report.add(_unforeseen(problem))
        view = View(good.piece, good.pages, tuple(report), final=True)
        if report.failed:
            self._failing.add(name)
        else:
            self._failing.discard(name)
            self._good[name] = view
        yield view

    def _check(self) -> Report:
        if self.game and not self._checked:
            rules.check(self.game, self._report)
            self._checked = True
        return self._report

    def _glimpses(
        self, name: str, said: tuple[Diagnostic, ...], pause: Callable[[], None], looked_at: Callable[[], int]
    ) -> Generator[View, None, Job | None]:
        """Gives back the job, if it need not be composed again."""
        from generator.typeset.partial_layout import lay_out_changes  # Late: it cannot be imported without Pango.

        try:
            if not (job := self._compose(name, found := Report())):
                return None
            with bounded(job):
                for leaves in lay_out_changes(self.standing[name], job, self._assets, looked_at(), pause):
                    yield View(job.piece, self._pages(name, job, leaves), said)
        except Superseded:
            raise
        except Exception:  # Composing trusts the rules, which have not run yet. The full run will say what is wrong.
            return None
        return None if len(found) or job.piece.kind == "box" else job

    def _opening(self, name: str, pause: Callable[[], None]) -> Generator[View, None, Job | None]:
        """Gives back the job, if it need not be composed again."""
        from generator.typeset.partial_layout import lay_out_opening

        job = self._compose(name, found := Report())
        if job and not found.failed:
            with bounded(job):
                if leaves := lay_out_opening(self._stand(name), job, self._assets, pause):
                    yield View(job.piece, self._pages(name, job, leaves))
        return None if len(found) else job

    def _stand(self, name: str) -> LayoutCache:
        from generator.typeset.layout_cache import LayoutCache

        standing = self.standing.get(name, LayoutCache())
        others = [item for item in self.standing.items() if item[0] != name]
        self.standing = dict([*others, (name, standing)][-_KEPT_STANDING:])
        return standing

    def _compose(self, name: str, report: Report) -> Job | None:
        assert self.game is not None
        is_box = isinstance(self.game.components.get(name), Box)  # In a build, nothing else knows of them.
        lengths = {booklet: pages for booklet, (_, pages) in self._lengths.items() if is_box}
        [(_, job, found)] = compose(self.game, [name], lengths, templates=self._templates)
        report.extend(found)
        return job

    def _typeset(self, name: str, report: Report, pause: Callable[[], None], job: Job | None = None) -> View | None:
        assert self.game is not None
        if isinstance(self.game.components[name], Box) and not self._measure_booklets(report, pause):
            return None
        if not (job := job or self._compose(name, report)):
            return None
        with bounded(job):
            leaves = self._stand(name).typeset(job, self._assets, report, pause)
        if not leaves:
            return None
        if isinstance(self.game.components[name], Booklet):
            self._lengths[name] = fingerprint(job, self._assets), len(leaves)
        return View(job.piece, self._pages(name, job, leaves))

    def _pages(self, name: str, job: Job, leaves: list[PdfPage]) -> tuple[Page, ...]:
        known = self._digests.get(name, {})
        digests = self._digests[name] = {pdf: known.get(pdf) or page_digests(pdf) for pdf in dict(leaves)}
        sized = zip(leaves, job.piece.sizes(len(leaves)), strict=True)
        return tuple(Page(digests[pdf][index], size, pdf, index) for (pdf, index), size in sized)

    def _measure_booklets(self, report: Report, pause: Callable[[], None]) -> bool:
        """A box is as deep as its booklets are thick."""
        assert self.game is not None
        booklets = [name for name, component in self.game.components.items() if isinstance(component, Booklet)]
        self._lengths = {name: self._lengths[name] for name in booklets if name in self._lengths}
        for name in booklets:
            job = self._compose(name, found := Report())
            measured = job and self._lengths.get(name, ("", 0))[0] == fingerprint(job, self._assets)
            if not (measured or (job and self._typeset(name, found, pause, job))):
                report.extend(found)
                return False
        return True


def _unforeseen(problem: Exception) -> Diagnostic:
    message = f"the preview could not be made: {type(problem).__name__}: {problem}"
    return error("typeset", Span("game.yaml"), message, "save again; if this stays, run `boxwright build`")
