"""Loads, checks and typesets a game again at each save, in one process, keeping whatever has not changed."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator import rules
from generator.artifacts.job import Job, Piece
from generator.components import KINDS
from generator.compose.drawing_cache import CachedTemplates
from generator.diagnostics import Diagnostic, Report, Span, error
from generator.editions.screen_pages import page_digests, page_picture
from generator.expressions.scope import Scope
from generator.geometry.sizes import Size
from generator.load import Parsed, load
from generator.model.game import Game
from generator.pipeline.fingerprint import assets_digest, fingerprint, templates_digest
from generator.pipeline.scheduler import Scheduler
from generator.pipeline.workers.workload import bounded
from generator.system.files import Files
from generator.typeset import require_weasyprint

if TYPE_CHECKING:
    from generator.typeset.layout_cache import LayoutCache
    from generator.typeset.pagination import PdfPage

_KEPT_LAYOUTS = 3  # Components. The layouts of a thick booklet take a few hundred megabytes.


class Superseded(Exception):
    """Raised by `pause` to drop work that nobody waits for any longer. What is laid out so far is kept."""


@dataclass(frozen=True)
class Page:
    """One page, known by the digest of its content."""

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
    """A game that is being edited, and the layouts of its last few components."""

    def __init__(self, folder: Path) -> None:
        require_weasyprint()
        self.files = Files(folder)
        self.game: Game | None = None
        self.title = folder.resolve().name
        self.components: dict[str, tuple[str, str]] = {}  # Kind and title, as last known.
        self.layouts: dict[str, LayoutCache] = {}
        self._parsed: Parsed = {}
        self._report = Report()
        self._checked = False
        self._assets = self._templates_digest = ""
        self._templates = CachedTemplates(self.files)
        self._good: dict[str, View] = {}
        self._failing: set[str] = set()
        self._scheduler: Scheduler | None = None
        self._page_counts: dict[str, int] = {}
        self._fingerprints: dict[str, str] = {}  # Kept across saves, so that a box's first view has its last depth.
        self._digests: dict[str, dict[bytes, list[str]]] = {}

    @property
    def scheduler(self) -> Scheduler:
        assert self._scheduler is not None
        return self._scheduler

    def reload(self) -> None:
        """Read the game's files again."""
        self._report = Report()
        self._checked = False
        try:
            self._load()
        except Exception as problem:  # Such as a file that goes while it is read. The next save may mend it.
            self.game = None
            self._report.add(_unforeseen(problem))

    def _load(self) -> None:
        self.game = game = load(self.files.root, self._report, KINDS, self._parsed)
        templates = templates_digest(self.files)
        look = game.look if game else self._templates.look
        if templates != self._templates_digest or look != self._templates.look:
            self._templates = CachedTemplates(self.files, look)
            self._templates_digest = templates
        self._templates.forgive()
        self._assets = assets_digest(self.files)
        if game:
            of_job = partial(fingerprint, assets=self._assets)
            self._scheduler = Scheduler(game, of_job, self._page_counts, self._templates, {}, self._fingerprints)
        if game and not (self._report.failed and self.components):
            scope = Scope(game)
            self.components = {name: (str(c.kind), name) for name, c in game.components.items()}
            with Report().catching():  # The rules report a title that cannot be printed.
                self.title = scope.spoken(game.spec.title)
                self.components |= {name: (str(c.kind), scope.spoken(c.title)) for name, c in game.components.items()}

    def lacks(self, name: str) -> bool:
        """Tell whether the game surely has no such component, rather than a broken one."""
        return bool(self.game and name not in self.game.components and ("component", name) not in self.game.broken)

    def views(
        self, name: str, pause: Callable[[], None] = lambda: None, looked_at: Callable[[], int] = lambda: 0
    ) -> Iterator[View]:
        """Give partial views near the page that is `looked_at`, then the pages as a build would make them."""
        good = self._good.get(name, View())
        report = Report()
        job = None
        try:
            if name in self._failing:  # Pages that come and go under an error would only confuse.
                self._check()
            if self.game and not self._report.failed and name in self.layouts:
                job = yield from self._partial_views(name, good.diagnostics, pause, looked_at)
            pause()
            report.extend(self._check())
            if self.game and not report.failed and name in self.game.components:
                if not good.pages and self.game.components[name].flows:
                    job = yield from self._first_pages(name, pause)
                good = self._typeset(name, report, pause, job) or good
        except Superseded:
            raise
        except Exception as problem:
            self.layouts.pop(name, None)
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

    def _partial_views(
        self, name: str, diagnostics: tuple[Diagnostic, ...], pause: Callable[[], None], looked_at: Callable[[], int]
    ) -> Generator[View, None, Job | None]:
        """Show the edited pages first. Returns the job, if it need not be composed again."""
        from generator.typeset.partial_layout import lay_out_changes  # Late: it cannot be imported without Pango.

        try:
            if not (job := self._compose(name, found := Report())):
                return None
            with bounded(job):
                for pdf_pages in lay_out_changes(self.layouts[name], job, self._assets, looked_at(), pause):
                    yield View(job.piece, self._pages(name, job, pdf_pages), diagnostics)
        except Superseded:
            raise
        except Exception:  # Composing trusts the rules, which have not run yet. The full run will say what is wrong.
            return None
        return None if len(found) or name in self.scheduler.waiting else job

    def _first_pages(self, name: str, pause: Callable[[], None]) -> Generator[View, None, Job | None]:
        """Show the start of a thick booklet first. Returns the job, if it need not be composed again."""
        from generator.typeset.partial_layout import lay_out_opening

        job = self._compose(name, found := Report())
        if job and not found.failed:
            with bounded(job):
                if pdf_pages := lay_out_opening(self._layout_cache(name), job, self._assets, pause):
                    yield View(job.piece, self._pages(name, job, pdf_pages))
        return None if len(found) else job

    def _layout_cache(self, name: str) -> LayoutCache:
        from generator.typeset.layout_cache import LayoutCache

        self.layouts[name] = self.layouts.pop(name, LayoutCache())  # The latest goes last.
        self.layouts = dict([*self.layouts.items()][-_KEPT_LAYOUTS:])
        return self.layouts[name]

    def _compose(self, name: str, report: Report) -> Job | None:
        [(_, job, found)] = self.scheduler.compose([name])
        report.extend(found)
        return job

    def _typeset(self, name: str, report: Report, pause: Callable[[], None], job: Job | None = None) -> View | None:
        if name in self.scheduler.waiting and not self._count_pages(report, pause):
            return None
        if not (job := job or self._compose(name, report)):
            return None
        with bounded(job):
            pdf_pages = self._layout_cache(name).typeset(job, self._assets, report, pause)
        if not pdf_pages:
            return None
        if name in self.scheduler.flowing:
            self.scheduler.add(name, job)
            self.scheduler.record_pages(name, len(pdf_pages))
        return View(job.piece, self._pages(name, job, pdf_pages))

    def _pages(self, name: str, job: Job, pdf_pages: list[PdfPage]) -> tuple[Page, ...]:
        known = self._digests.get(name, {})
        digests = self._digests[name] = {pdf: known.get(pdf) or page_digests(pdf) for pdf in dict(pdf_pages)}
        sized = zip(pdf_pages, job.piece.sizes(len(pdf_pages)), strict=True)
        return tuple(Page(digests[pdf][index], size, pdf, index) for (pdf, index), size in sized)

    def _count_pages(self, report: Report, pause: Callable[[], None]) -> bool:
        """Typeset each flowing component whose length is unknown. If one has an error, report it and give False."""
        for name in self.scheduler.flowing:
            if job := self._compose(name, found := Report()):
                self.scheduler.add(name, job)
            if not job or (name in self.scheduler.uncounted() and not self._typeset(name, found, pause, job)):
                report.extend(found)
                return False
        return True


def _unforeseen(problem: Exception) -> Diagnostic:
    message = f"the preview could not be made: {type(problem).__name__}: {problem}"
    return error("typeset", Span("game.yaml"), message, "save again; if this stays, run `boxwright build`")
