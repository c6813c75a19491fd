"""Where the threads meet: the watcher posts saves, readers post what they look at, and the typesetter its pages."""

from __future__ import annotations

import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from generator.artifacts.job import Piece
from generator.diagnostics import Diagnostic
from generator.pipeline.preview.isolated import IsolatedPreview
from generator.pipeline.preview.session import Page, Superseded, View

LONGEST_WAIT = 20  # Seconds. A reader asks again at once, so one who is silent for twice as long has left.
_HEAD_START = 0.15  # Seconds left to the browser, whose new pictures would come slower beside the next layout.


class Board:
    def __init__(self, preview: IsolatedPreview, first: str | None = None) -> None:
        """`preview` belongs to the thread that calls `reload`, then `work`."""
        self._preview, self._first = preview, first
        self._news = threading.Condition()
        self._version = uuid.uuid4().hex  # Never that of an earlier server, which a page left open would still hold.
        self._saves = self._loaded = 0
        self._failure: OSError | None = None
        self._title, self._components = preview.title, dict(preview.components)
        self._readers: dict[str, tuple[str, float]] = {}  # What each looks at, and when it last said so.
        self._looked_at: dict[str, int] = {}  # A page of each component.
        self._views: dict[str, View] = {}
        self._current: set[str] = set()  # The components whose view is final, and as new as the last save.

    def saved(self) -> None:
        with self._news:
            self._saves += 1
            self._current.clear()
            self._announce()

    def failed(self, problem: OSError) -> None:
        with self._news:
            self._failure = problem
            self._announce()

    def state(self, reader: str, asked: str, known_version: str, page: int = 0) -> dict[str, Any]:
        """What a reader should show, once there is something that it does not know."""
        with self._news:
            self._readers.pop(reader, None)
            self._readers[reader] = asked, time.monotonic()
            self._looked_at[self._chosen(asked)] = page
            self._news.notify_all()
            self._news.wait_for(lambda: self._version != known_version, LONGEST_WAIT)
            name = self._chosen(asked)
            view = self._views.get(name, View())
            return {
                "version": self._version,
                "title": self._title,
                "components": [
                    {"id": n, "kind": kind, "title": title} for n, (kind, title) in self._components.items()
                ],
                "component": name,
                "busy": name not in self._current,
                "finish": view.piece and view.piece.finish,
                "cut": _cut(view.piece),
                "pages": _pages(view),
                "diagnostics": [_described(diagnostic) for diagnostic in view.diagnostics],
            }

    def page(self, digest: str) -> tuple[Piece, Page] | None:
        with self._news:
            for view in self._views.values():
                for page in view.pages:
                    if view.piece and page.digest == digest:
                        return view.piece, page
        return None

    def refuse(self, name: str, diagnostic: Diagnostic) -> None:
        """Show why a component's pictures cannot be made."""
        with self._news:
            view = self._views[name]
            if diagnostic not in view.diagnostics:
                self._views[name] = replace(view, diagnostics=(diagnostic, *view.diagnostics))
                self._announce()

    def work(self, finished: Callable[[str, View], None]) -> None:
        """Typesets what is looked at, until interrupted."""
        while True:
            with self._news:
                # With a timeout, since on Windows Ctrl-C does not end a wait.
                if not self._news.wait_for(lambda: self._failure or self._next() is not None, 0.5):
                    continue
                if self._failure:
                    raise self._failure
                saves, name = self._saves, self._next()
            if saves != self._loaded:
                self.reload()
            elif name is not None and (view := self._typeset(name)):
                finished(name, view)

    def reload(self) -> None:
        saves = self._saves
        self._preview.reload()
        with self._news:
            self._loaded, self._title, self._components = saves, self._preview.title, dict(self._preview.components)
            self._announce()

    def _typeset(self, name: str) -> View | None:
        def superseded() -> bool:
            with self._news:
                return self._saves != self._loaded or name not in self._wanted()

        def post(view: View) -> None:
            with self._news:
                self._views[name] = view
                if view.final and self._saves == self._loaded:
                    self._current.add(name)
                self._announce()
                if not view.final:
                    self._news.wait_for(lambda: self._saves != self._loaded, _HEAD_START)

        try:
            view = self._preview.show(name, post, superseded, lambda: self._looked_at.get(name, 0))
        except Superseded:
            return None
        post(view)
        return view

    def _announce(self) -> None:
        self._version = uuid.uuid4().hex
        self._news.notify_all()

    def _chosen(self, asked: str) -> str:
        """Empty for a game so broken that it has no component."""
        return next((name for name in (asked, self._first, *self._components) if name in self._components), None) or ""

    def _wanted(self) -> list[str]:
        """The latest reader's first. That one is never taken to have left: its window may only be behind the editor."""
        latest, *others = [*reversed(self._readers.values())] or [("", 0)]
        present = [reader for reader in others if time.monotonic() - reader[1] < 2 * LONGEST_WAIT]
        return [self._chosen(asked) for asked, _ in (latest, *present)]

    def _next(self) -> str | None:
        return next((name for name in self._wanted() if name not in self._current), None)


def _cut(piece: Piece | None) -> str:
    """Give a token's shape, as CSS's `clip-path` takes it."""
    if not piece or not piece.outline or piece.outline.is_rectangle:
        return "none"
    size = piece.size
    return f"polygon({', '.join(f'{x / size.width:.2%} {y / size.height:.2%}' for x, y in piece.outline.corners())})"


def _pages(view: View) -> list[dict[str, Any]]:
    labels: dict[int, str] = {}
    if view.piece:
        names = [mount.name for mount in view.piece.mounts]
        labels = {index: name + f" {index + 1}" * (names.count(name) > 1) for index, name in enumerate(names)}
        labels |= {card.back: "back" for card in view.piece.cards}
        labels |= {card.front: card.title + f" × {card.copies}" * (card.copies > 1) for card in view.piece.cards}
    return [
        {"digest": page.digest, "width": page.size.width, "height": page.size.height, "label": labels.get(index, "")}
        for index, page in enumerate(view.pages)
    ]


def _described(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "place": str(diagnostic.span),
        "line": diagnostic.span.line,
        "column": diagnostic.span.column,
        "caret": diagnostic.span.caret,
        "excerpt": diagnostic.span.excerpt,
        "message": diagnostic.message,
        "related": [f"{words} at {place}" for place, words in diagnostic.related],
        "hint": diagnostic.hint,
    }
