"""The preview, run in worker processes so that it is bounded as a build is.

One typesets what is looked at, one makes the pictures, and one does the rest in the background.
"""

from __future__ import annotations

import gc
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from generator.artifacts.job import Piece
from generator.diagnostics import Diagnostic, Report, Span, error
from generator.pipeline.preview.reading import PageReader, Reading
from generator.pipeline.preview.session import Page, Preview, Superseded, View
from generator.pipeline.workers import worker_process
from generator.pipeline.workers.bounds import Workload
from generator.pipeline.workers.pool import WorkerPool
from generator.pipeline.workers.worker import Overrun
from generator.pipeline.workers.workload import bounded_as, units_of_picture

_SAVES_BETWEEN_COLLECTIONS = 10
_KEPT_PICTURES = 128
_PDF_BYTES_A_UNIT = 1_000_000

_Folders = tuple[Path, Path | None]  # The game's, and that of its builds' cache.


class IsolatedPreview:
    """A `Preview` in a worker. If that has to be killed, another starts, and the last good pages stay."""

    def __init__(self, folder: Path, cache: Path | None = None) -> None:
        self.title = folder.resolve().name
        self.components: dict[str, tuple[str, str]] = {}
        self.slow: set[str] = set()  # The components that flow over pages, and those that wait for them.
        self._folders = folder, cache
        self._pool = WorkerPool(1)
        self._good: dict[str, View] = {}

    def reload(self) -> None:
        """Read the game's files again."""
        title, components, self.slow = self._pool.run(partial(_reload, self._folders))
        if components:
            self.title = title
            self.components = components

    def lacks(self, name: str) -> bool:
        """Tell whether the game surely has no such component."""
        return self._pool.run(partial(_lacks, self._folders, name))

    def show(
        self, name: str, post: Callable[[View], None], superseded: Callable[[], bool], looked_at: Callable[[], int]
    ) -> View:
        """Post partial views of a component, and give the final one. Raises Superseded once `superseded` says so."""

        def answer(question: View | str) -> Any:
            if isinstance(question, View):
                return post(question)
            return superseded() if question == "superseded" else looked_at()

        try:
            view = self._pool.run(partial(_show, self._folders, name), answer)
        except (Overrun, BrokenExecutor) as problem:
            view = View(diagnostics=(_diagnostic(problem, Span("game.yaml")),), final=True)
        if not Report(view.diagnostics).failed:
            self._good[name] = view
        elif name in self._good and (view.is_outdated or not view.pages):
            good = self._good[name]
            view = replace(view, piece=good.piece, pages=good.pages, is_outdated=True)
        return view

    def close(self) -> None:
        self._pool.close()


class IsolatedBackground:
    """Does in a worker of its own what need not be waited for: reading the pages, and checking other components."""

    def __init__(self, folder: Path, cache: Path | None = None) -> None:
        self._folders = folder, cache
        self._pool = WorkerPool(1)

    def read(self, saves: int, name: str, pages: tuple[Page, ...]) -> Reading:
        """Find where the words of some pages are typed, as the game is after that many saves."""
        try:
            return self._pool.run(partial(_read, self._folders, saves, name, pages))
        except (Overrun, BrokenExecutor):  # The pages can do without.
            return Reading()

    def check(self, saves: int, name: str, superseded: Callable[[], bool]) -> View:
        """Give a component's errors. Raises Superseded once `superseded` says so."""
        try:
            return self._pool.run(partial(_check, self._folders, saves, name), lambda _: superseded())
        except (Overrun, BrokenExecutor) as problem:
            return View(diagnostics=(_diagnostic(problem, Span("game.yaml")),), final=True)

    def close(self) -> None:
        self._pool.close()


class IsolatedPictures:
    """Makes pictures of pages, for any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool = WorkerPool(1)
        self._recent: dict[tuple[str, int], bytes] = {}
        self._refused: tuple[bytes, Diagnostic] | None = None  # The last PDF to fail: its other pages are not tried.

    def warm_up(self) -> None:
        with self._lock, suppress(BrokenExecutor):  # It may be closed meanwhile.
            self._pool.run(_import_this_module)

    def picture(self, piece: Piece, page: Page, ppi: int) -> bytes | Diagnostic:
        """Make a PNG, or give the reason why there is none."""
        with self._lock:
            if (page.digest, ppi) in self._recent:
                return self._recent[page.digest, ppi]
            if self._refused and self._refused[0] is page.pdf:
                return self._refused[1]
            try:
                picture = self._pool.run(partial(_picture, piece, page, ppi))
            except (Overrun, BrokenExecutor) as problem:
                self._refused = page.pdf, _diagnostic(problem, piece.span)
                return self._refused[1]
            self._recent[page.digest, ppi] = picture
            if len(self._recent) > _KEPT_PICTURES:
                del self._recent[next(iter(self._recent))]
            return picture

    def close(self) -> None:
        self._pool.close()


def _diagnostic(problem: Overrun | BrokenExecutor, span: Span) -> Diagnostic:
    if isinstance(problem, Overrun):
        return problem.diagnostic
    return error("typeset", span, str(problem), "save again; if this stays, look at the CSS and SVG last changed")


def _import_this_module() -> None:
    """A task that does nothing, once it is loaded."""


def _picture(piece: Piece, page: Page, ppi: int) -> bytes:
    units = units_of_picture(page.size, ppi) + len(page.pdf) / _PDF_BYTES_A_UNIT
    with bounded_as(Workload(piece.id, str(piece.title), piece.span, units)):
        return page.picture(ppi)


class _Session:
    """What the typesetting worker keeps between its tasks."""

    def __init__(self, folders: _Folders) -> None:
        self.preview = Preview(*folders)
        self.readers: dict[str, PageReader] = defaultdict(PageReader)
        self.saves = 0
        self.collected = ("", 0)  # At which component and save all garbage was last collected.
        gc.disable()  # It would otherwise run between a save and its page.

    def loaded_preview(self) -> Preview:
        """Give the preview. A worker that replaces a killed one has yet to load the game."""
        if not self.saves:
            self.saves += 1
            self.preview.reload()
        return self.preview

    def preview_after(self, saves: int) -> Preview:
        """Give the preview of a worker that is not told of each save."""
        if self.saves != saves + 1:
            self.saves = saves + 1
            self.preview.reload()
        return self.preview

    def collect_garbage(self, name: str) -> None:
        if name == self.collected[0] and self.saves - self.collected[1] < _SAVES_BETWEEN_COLLECTIONS:
            gc.collect(0)
        else:
            gc.collect()
            self.preview.cache.prune()
            self.collected = (name, self.saves)


_session = cache(_Session)


def _reload(folders: _Folders) -> tuple[str, dict[str, tuple[str, str]], set[str]]:
    session = _session(folders)
    session.saves += 1
    preview = session.preview
    preview.reload()
    slow = {*preview.scheduler.flowing, *preview.scheduler.waiting} if preview.game else set()
    return preview.title, preview.components, slow


def _lacks(folders: _Folders, name: str) -> bool:
    return _session(folders).loaded_preview().lacks(name)


def _pause() -> None:
    if gc.get_count()[0] > gc.get_threshold()[0]:
        gc.collect(0)
    if worker_process.ask("superseded"):
        raise Superseded


def _show(folders: _Folders, name: str) -> View:
    session = _session(folders)
    for view in session.loaded_preview().views(name, _pause, partial(worker_process.ask, "looked at")):
        if not view.final:
            worker_process.ask(view)
    session.collect_garbage(name)
    return view


def _read(folders: _Folders, saves: int, name: str, pages: tuple[Page, ...]) -> Reading:
    session = _session(folders)
    transcript = session.preview_after(saves).transcript(name)
    reading = session.readers[name].read(pages, transcript) if transcript else Reading()
    session.collect_garbage(name)
    return reading


def _check(folders: _Folders, saves: int, name: str) -> View:
    preview = _session(folders).preview_after(saves)
    _pause()
    view = preview.check(name, _pause)
    gc.collect(1)
    return view
