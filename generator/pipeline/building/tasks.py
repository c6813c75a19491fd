"""Gives the workers a task for each component that is outdated, and collects the results."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from generator.diagnostics import Diagnostic
from generator.pipeline.building.component_task import build_component
from generator.pipeline.building.dossiers import Dossiers
from generator.pipeline.building.state import BuildState
from generator.pipeline.options import Progress
from generator.pipeline.workers.warming import prepare_editions
from generator.pipeline.workers.workload import weight
from generator.system.cache import Cache


class Tasks:
    """The tasks of one build. Each starts as soon as its component is composed."""

    def __init__(self, state: BuildState, dossiers: Dossiers | None, force: bool, progress: Progress) -> None:
        self.state = state
        self.scheduler = state.scheduler
        self.dossiers = dossiers
        self.force = force
        self.progress = progress
        state.pool.advanced = progress.advanced
        self.outdated: set[str] = set()
        self._running: set[str] = set()
        self._waiting = list(self.scheduler.waiting)
        self._wanted_waiting = [state.game.components[name] for name in self._waiting if name in state.wanted]
        self._reported = {(found.span, found.code) for found in state.report}  # Preflight finds a poor picture again.

    def start(self) -> None:
        """Compose every component, even an unwanted one, to learn whether its earlier files are still current."""
        names = dict.fromkeys([*self.state.game.components, *self.state.wanted])
        self._compose(sorted((name for name in names if name not in self._waiting), key=self._priority))
        self._compose_waiting()

    def finish(self) -> None:
        """Wait for every task, and start those that needed its page count."""
        if self._running:
            prepare_editions()  # For the whole-game files.
        for _, result in self.state.pool.results():
            name = result.component
            self.state.record(result)
            # A later build knows the length of a component that was only counted, and could not repeat its warnings.
            self._report(found for found in result.diagnostics if found.severity == "error" or name in self.outdated)
            self._running.remove(name)
            self.progress.finished(name)
            self._compose_waiting()

    def _priority(self, name: str) -> int:
        """Flowing components take longest. They go first if they are new; else a changed deck starts before them."""
        if name in self.scheduler.flowing:
            return 3 if name in self.state.output.manifest.components else 0
        component = self.state.game.components.get(name)
        return 1 if component and component.finish == "cut" else 2

    def _compose_waiting(self) -> None:
        counted = self.state.report.failed or not self.scheduler.uncounted()
        if self._waiting and counted and self._running.isdisjoint(self.scheduler.flowing):
            self._compose(self._waiting)
            self._waiting = []

    def _compose(self, names: list[str]) -> None:
        state = self.state
        despite_errors = any(edition.despite_errors for edition in state.editions.values())
        composed = self.dossiers.compose(self.scheduler, names) if self.dossiers else self.scheduler.compose(names)
        for name, job, found in composed:
            # What a wanted component waits for must have no error either.
            if name in state.wanted or (self._wanted_waiting and found.failed):
                state.report.extend(found)
                self._reported |= {(fault.span, fault.code) for fault in found}
            if job and (not found.failed or (despite_errors and name in state.wanted)):
                self.scheduler.add(name, job)
                self._submit_if_needed(name)

    def _submit_if_needed(self, name: str) -> None:
        """Have a component built if it is outdated, or only typeset if another needs its page count."""
        state = self.state
        editions = state.editions_for(name) if name in state.wanted else []
        if editions and (self.force or not self._reuse(name)):
            self.outdated.add(name)
        elif self._is_awaited(name):
            editions = []
        else:
            return
        self._running.add(name)
        self.progress.planned([name])
        job = state.jobs[name]
        cache = Cache(state.cache.folder, state.cache.afresh)
        state.pool.add(partial(build_component, job, editions, cache, state.spool), weight(job))

    def _is_awaited(self, name: str) -> bool:
        editions = self.state.editions.values()
        needed = any(edition.accepts(component) for edition in editions for component in self._wanted_waiting)
        return needed and name in self.scheduler.uncounted()

    def _reuse(self, name: str) -> bool:
        """Tell whether a component's files are all current. If so, report their diagnostics again."""
        diagnostics = self.state.reusable_diagnostics(name)
        self._report(diagnostics or ())
        return diagnostics is not None

    def _report(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.state.report.extend(found for found in diagnostics if (found.span, found.code) not in self._reported)
