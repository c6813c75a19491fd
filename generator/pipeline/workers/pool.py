"""Runs tasks on several processes, the heaviest first, while the caller goes on finding more."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from generator.pipeline.workers.warming import prepare_worker
from generator.pipeline.workers.worker import Worker

T = TypeVar("T")
U = TypeVar("U")


class WorkerPool(Generic[T]):
    """A pool of workers, each started when it is first needed. A task that goes over its bounds raises Overrun."""

    def __init__(self, processes: int | None, isolated: bool = True) -> None:
        """With one process and no isolation, tasks run in the caller's own, where nothing bounds them."""
        self.processes = processes or _cores()
        self._in_place = self.processes == 1 and not isolated
        self._threads = ThreadPoolExecutor(self.processes + 1)  # Each waits for a worker; one, while it warms up.
        self._lock = threading.Lock()
        self._workers: list[Worker] = []
        self._idle: list[Worker] = []
        self._closed = False
        self._warming: Future[None] | None = None
        self._waiting: list[tuple[float, Callable[[], T]]] = []
        self._running: list[Future[T]] = []

    def __enter__(self) -> WorkerPool[T]:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def warm_up(self) -> None:
        """Have a worker import WeasyPrint while the caller checks the game."""
        if self.processes > 1:
            self._warming = self._threads.submit(self._on_a_worker, prepare_worker)

    def add(self, task: Callable[[], T], weight: float = 0) -> None:
        self._waiting.append((weight, task))
        self._hand_out()

    def results(self) -> Iterator[T]:
        """As they come. More tasks may be added meanwhile."""
        while self._waiting or self._running:
            if self._in_place:
                yield self._waiting.pop(0)[1]()
                continue
            done = wait(self._running, return_when=FIRST_COMPLETED).done.pop()
            self._running.remove(done)
            result = done.result()
            self._hand_out()
            yield result

    def run(self, task: Callable[[], U]) -> U:
        """Run one task, and wait for it."""
        return task() if self._in_place else self._submit(task).result()

    def _hand_out(self) -> None:
        if not self._in_place:
            self._waiting.sort(key=lambda waiting: -waiting[0])
            while self._waiting and sum(not task.done() for task in self._running) < self.processes:
                self._running.append(self._submit(self._waiting.pop(0)[1]))

    def _submit(self, task: Callable[[], U]) -> Future[U]:
        warming = self._warming
        self._warming = None

        def run() -> U:
            if warming:  # That worker will be ready sooner than a new one.
                warming.result()
            return self._on_a_worker(task)

        return self._threads.submit(run)

    def _on_a_worker(self, task: Callable[[], U]) -> U:
        with self._lock:
            if self._closed:
                raise CancelledError
            if not self._idle:
                self._workers.append(Worker())
                self._idle.append(self._workers[-1])
            worker = self._idle.pop()
        try:
            return worker.run(task)
        finally:
            if worker.alive:
                self._idle.append(worker)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
