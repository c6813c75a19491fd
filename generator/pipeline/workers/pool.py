"""Runs tasks on several processes, the heaviest first, while the caller goes on finding more."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from generator.pipeline.workers.warming import prepare_worker
from generator.pipeline.workers.worker import Worker

T = TypeVar("T")
Task = Callable[[], Any]


class WorkerPool:
    """Workers, each started when it is first needed. A task that goes over its bounds raises Overrun."""

    def __init__(self, processes: int | None, isolated: bool = True) -> None:
        """With one process and no isolation, tasks run in the caller's own, where nothing bounds them."""
        self.processes = processes or _cores()
        self._in_place = self.processes == 1 and not isolated
        self._threads = ThreadPoolExecutor(self.processes + 1)  # Each waits for a worker; one, while it warms up.
        self._lock = threading.Lock()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._closed = False
        self._warming: list[Future[None]] = []
        self._waiting: list[tuple[float, Task]] = []
        self._running: dict[Future[Any], Task] = {}

    def __enter__(self) -> WorkerPool:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Kill every worker. A task that is running raises BrokenExecutor, as does any later one."""
        with self._lock:
            self._closed = True
            for worker in self._workers:
                worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._idle:
            worker.close()

    def warm_up(self) -> None:
        """Have a worker import WeasyPrint while the caller checks the game."""
        if self.processes > 1:
            self._warming.append(self._threads.submit(self._run_on_a_worker, prepare_worker))

    def add(self, task: Task, weight: float = 0) -> None:
        """Queue a task."""
        self._waiting.append((weight, task))
        self._start_tasks()

    def results(self) -> Iterator[tuple[Task, Any]]:
        """Give each queued task with its result, as they end. More may be added meanwhile."""
        while self._waiting or self._running:
            if self._in_place:
                _, task = self._waiting.pop(0)
                yield task, task()
                continue
            done = wait(self._running, return_when=FIRST_COMPLETED).done.pop()
            task = self._running.pop(done)
            result = done.result()
            self._start_tasks()
            yield task, result

    def run(self, task: Callable[[], T], answer: Callable[[Any], object] | None = None) -> T:
        """Run one task, and wait for it. `answer` replies to what it asks meanwhile."""
        if self._in_place:
            return task()
        with self._lock:
            warming = self._warming.pop() if self._warming else None
        if warming:  # That worker will be ready sooner than a new one.
            warming.result()
        return self._run_on_a_worker(task, answer)

    def _start_tasks(self) -> None:
        if not self._in_place:
            self._waiting.sort(key=lambda waiting: -waiting[0])
            while self._waiting and sum(not future.done() for future in self._running) < self.processes:
                _, task = self._waiting.pop(0)
                self._running[self._threads.submit(self.run, task)] = task

    def _run_on_a_worker(self, task: Callable[[], T], answer: Callable[[Any], object] | None = None) -> T:
        with self._lock:
            if self._closed:
                raise BrokenExecutor("the typesetting processes have been stopped")
            while self._idle and not self._idle[-1].alive:
                self._idle.pop().close()
            worker = self._idle.pop() if self._idle else Worker()
            self._workers.add(worker)
        try:
            return worker.run(task, answer)
        finally:
            with self._lock:
                if worker.alive and not self._closed:
                    self._idle.append(worker)
                else:
                    self._workers.remove(worker)
                    worker.close()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
