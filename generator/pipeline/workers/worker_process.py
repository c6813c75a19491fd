"""The inside of a worker process: it runs the tasks that come on its standard input, one at a time.

It answers on its standard output, with pairs of a word and a value. `worker.py` is the other end.
"""

from __future__ import annotations

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import IO, Any, Literal

from generator.system import heartbeat

Word = Literal["started", "workload", "beat", "question", "result", "exception"]

_LENGTH_BYTES = 8

_inbox: SimpleQueue[bytes] = SimpleQueue()
_outbox: list[IO[bytes]] = []


def send(stream: IO[bytes], value: object) -> None:
    """Write one message."""
    data = pickle.dumps(value)
    stream.write(len(data).to_bytes(_LENGTH_BYTES))
    stream.write(data)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes:
    """The next message, still pickled. Raises EOFError once the other process has gone."""
    length = int.from_bytes(stream.read(_LENGTH_BYTES))
    data = stream.read(length)
    if not data or len(data) < length:
        raise EOFError
    return data


def is_worker() -> bool:
    return bool(_outbox)


def tell(word: Word, value: object) -> None:
    """Send a message to the parent, or exit if it has gone."""
    try:
        send(_outbox[0], (word, value))
    except BrokenPipeError:
        os._exit(1)


def ask(question: object) -> Any:
    """Put a question to whoever gave the task, and wait for the answer."""
    tell("question", question)
    return pickle.loads(_inbox.get())


def main() -> None:
    """Run tasks until the parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    gc.set_threshold(100_000, 20, 100)  # Layout makes millions of objects that live to its end.
    _outbox.append(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # What a library prints must not get into a message.
    threading.Thread(target=_listen, daemon=True).start()
    tell("started", os.getpid())

    from generator.typeset.weasy.page_log import beat_at_each_page

    beat_at_each_page()
    heartbeat.listeners.append(lambda page: tell("beat", page))
    while True:
        _run(_inbox.get())


def _run(task: bytes) -> None:
    try:
        tell("result", pickle.loads(task)())
    except Exception as problem:
        trace = traceback.format_exc()
        try:
            problem.add_note(f"In a worker process:\n{trace}")
            pickle.loads(pickle.dumps(problem))
        except Exception:  # A library's own exception may not survive the journey.
            tell("exception", RuntimeError(trace))
        else:
            tell("exception", problem)


def _listen() -> None:
    """On a thread of its own, so that the process ends with its parent even in the middle of a task."""
    try:
        while True:
            _inbox.put(receive(sys.stdin.buffer))
    finally:
        os._exit(1)
