"""How long `boxwright serve` takes to show an edit: from the save until the new page's picture has been fetched."""

from __future__ import annotations

import json
import math
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from generator.components import KINDS
from generator.components.booklet import Booklet
from generator.diagnostics import Report
from generator.load import load

PPI = 144  # What the page asks for, on an ordinary screen.
PATIENCE = 300  # Seconds.

_TEXT_BLOCK = re.compile(r"^( *)- text: \|\n((?:\1   .*\n|\n)+)", re.MULTILINE)
_EXPRESSION_OR_WORD = re.compile(r"(?s:\{\{.*?\}\})|\[.*?\]+(?:\(.*?\))?|#.*|(?<= )([a-zé]{5,})(?= )")


class Reader:
    """Asks a running preview what its page would."""

    def __init__(self, process: subprocess.Popen[str], port: int) -> None:
        self.process, self.port = process, port

    def get(self, address: str, **headers: str) -> tuple[int, dict[str, str], bytes]:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", address, headers=headers)
            response = connection.getresponse()
            return response.status, dict(response.getheaders()), response.read()
        finally:
            connection.close()

    def states(self, component: str, version: str = "") -> Iterator[dict[str, Any]]:
        """The present one, unless it is that version, then each as it comes."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            state = json.loads(self.get("/state?" + urlencode({"component": component, "version": version}))[2])
            version = state["version"]
            yield state
        raise TimeoutError(f"the preview of `{component}` did not get there")

    def settled(self, component: str, version: str = "") -> dict[str, Any]:
        return next(state for state in self.states(component, version) if not state["busy"])

    def picture(self, digest: str, ppi: int = PPI) -> bytes | None:
        status, _, body = self.get(f"/pages/{digest}-{ppi}.png")
        return body if status == 200 else None


@contextmanager
def serving(game: Path, *options: str, errors: int | None = subprocess.DEVNULL) -> Iterator[Reader]:
    command = [sys.executable, "-m", "generator", "serve", str(game), "--port", "0", *options]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=errors,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job would ignore Ctrl-C.
    ) as process:
        try:
            assert process.stdout
            if not (address := re.search(r":(\d+)/", process.stdout.readline())):
                raise RuntimeError(f"`boxwright serve {game}` did not start")
            yield Reader(process, int(address[1]))
        finally:
            process.kill()


def with_a_word_edited(chapter: str) -> str | None:
    """The middle word of its plain prose grows by a letter."""
    ends = [
        block.start(2) + word.end()
        for block in _TEXT_BLOCK.finditer(chapter)
        for word in _EXPRESSION_OR_WORD.finditer(block[2])
        if word[1]
    ]
    return chapter[: ends[len(ends) // 2]] + "s" + chapter[ends[len(ends) // 2] :] if ends else None


def seconds_to_show(game: Path, component: str, most: int = 10) -> list[float]:
    """One figure for each of at `most` so many chapters, spread over a booklet.

    Each edit waits for the last one's checks to end.
    """
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(game, Path(scratch) / game.resolve().name)
        loaded = load(folder, Report(), KINDS)
        booklet = loaded and loaded.components.get(component)
        if not loaded or not isinstance(booklet, Booklet):
            raise ValueError(f"{game} has no booklet `{component}`")
        paths = [folder / loaded.chapters[name].span.path for name in booklet.chapters]
        edits = [(path, text) for path in paths if (text := with_a_word_edited(path.read_text("utf-8")))]
        chosen = edits[:: math.ceil(len(edits) / most)]
        with serving(folder, "--only", component) as reader:
            return [_timed(reader, component, path, text) for path, text in chosen]


def _timed(reader: Reader, component: str, path: Path, text: str) -> float:
    """A page counts only if it is new, and is still there once the whole booklet has been laid out and checked."""
    before = reader.settled(component)
    old, fetched = {page["digest"] for page in before["pages"]}, {}
    draft = path.with_name(".draft")  # Renamed into place, so that the preview never meets half a file.
    draft.write_text(text, "utf-8")
    start = time.perf_counter()
    draft.replace(path)
    for state in reader.states(component, before["version"]):
        new = [page["digest"] for page in state["pages"] if page["digest"] not in old]
        for digest in new[:2]:  # A spread.
            if digest not in fetched and reader.picture(digest):
                fetched[digest] = time.perf_counter() - start
        if not state["busy"]:
            break
    if not (seconds := [fetched[digest] for digest in new if digest in fetched]):
        raise RuntimeError(f"the edit of {path.name} changed no page: {state['diagnostics']}")
    return min(seconds)
