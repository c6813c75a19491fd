"""Answers the browser from memory, on loopback. No address is ever turned into a path."""

from __future__ import annotations

import json
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl

from generator.commands.preview.board import Board
from generator.commands.preview.editor import CannotOpen, Editor
from generator.commands.preview.state import reading_state
from generator.diagnostics import Diagnostic
from generator.pipeline.preview.isolated import IsolatedPictures
from generator.system.files import BUNDLED

LOOPBACK = "127.0.0.1"

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_LONGEST_REQUEST = 10_000  # Bytes.
_READING = re.compile(r"/words/([0-9a-f]+)\.json")
_PICTURE = re.compile(r"/pages/([0-9a-f]+)-(72|108|144|216|288|432)\.png")  # The resolutions of pages.js.
# Any port, so that one can be forwarded. It is the name that a hostile site would have made to point here.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name == "posix"  # On Windows it would share a busy port.
    request_queue_size = 64

    def __init__(self, port: int, board: Board, editor: Editor | None = None) -> None:
        folder = BUNDLED / "templates" / "preview"
        self.board = board
        self.pictures = IsolatedPictures()
        self.editor = editor
        own = (path for path in folder.iterdir() if path.suffix in _TYPES)
        self.files = {f"/{path.name}": (path.read_bytes(), _TYPES[path.suffix]) for path in own}
        self.files["/"] = self.files["/index.html"]
        super().__init__((LOOPBACK, port), _Handler)

    @contextmanager
    def answering(self) -> Iterator[str]:
        """Gives its address."""
        with self:
            threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()
            threading.Thread(target=self.pictures.warm_up, daemon=True).start()
            try:
                yield f"http://{LOOPBACK}:{self.server_address[1]}/"
            finally:
                self.shutdown()
                self.pictures.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser hangs up whenever its reader moves on.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self._send(b"The preview answers only at 127.0.0.1 and localhost.\n", status=HTTPStatus.FORBIDDEN)
        elif path in self.server.files:
            self._send(*self.server.files[path])
        elif path == "/state":
            asked = dict(parse_qsl(query))
            reader, name, version, at = (asked.get(key, "") for key in ("reader", "component", "version", "page"))
            state = self.server.board.state(reader, name, version, int(at) if re.fullmatch("[0-9]{1,6}", at) else 0)
            self._send(json.dumps(state).encode(), "application/json")
        elif (match := _READING.fullmatch(path)) and (reading := self.server.board.reading(match[1])):
            self._send(json.dumps(reading_state(reading), separators=(",", ":")).encode(), "application/json")
        elif (match := _PICTURE.fullmatch(path)) and (found := self.server.board.page(match[1])):
            piece, page = found
            picture = self.server.pictures.picture(piece, page, int(match[2]))
            if isinstance(picture, Diagnostic):
                self.server.board.refuse(piece.id, picture)
                self._send(picture.message.encode(), status=HTTPStatus.INTERNAL_SERVER_ERROR)
            else:
                self._send(picture, "image/png")
        else:
            self._send(b"There is no such page.\n", status=HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        """Open a file in the editor, if it is the preview's own page that asks."""
        self.close_connection = True  # The body of a request that is refused is not read.
        host = self.headers.get("Host", "")
        length = self.headers.get("Content-Length", "")
        # A browser always says which site a POST comes from, and sends JSON to another only with a leave never given.
        is_own = _OWN_HOST.fullmatch(host) and self.headers.get("Origin", "").lower() == f"http://{host.lower()}"
        if not is_own or self.headers.get_content_type() != "application/json":
            self._send(b"Only the preview's own page may ask for this.", status=HTTPStatus.FORBIDDEN)
        elif self.path != "/open" or not self.server.editor:
            self._send(b"There is no such page.", status=HTTPStatus.NOT_FOUND)
        elif not re.fullmatch("[0-9]{1,9}", length) or int(length) > _LONGEST_REQUEST:
            self._send(b"This is not a place in a file.", status=HTTPStatus.BAD_REQUEST)
        else:
            self._open(self.server.editor, self.rfile.read(int(length)))

    def _open(self, editor: Editor, body: bytes) -> None:
        try:
            place = json.loads(body)
        except (ValueError, RecursionError):
            place = None
        match place:
            case {"path": str(path), "line": int(line), "column": int(column)} if min(line, column) > 0:
                try:
                    self._send(editor.open(path, int(line), int(column)).encode())
                except CannotOpen as problem:
                    self._send(str(problem).encode(errors="replace"), status=HTTPStatus.CONFLICT)
            case _:
                self._send(b"This is not a place in a file.", status=HTTPStatus.BAD_REQUEST)

    def _send(self, body: bytes, kind: str = "text/plain", status: HTTPStatus = HTTPStatus.OK) -> None:
        is_picture = kind == "image/png"
        self.send_response(status)
        self.send_header("Content-Type", kind if is_picture else f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        # A picture is named after what it shows.
        self.send_header("Cache-Control", "private, max-age=86400, immutable" if is_picture else "no-store")
        if self.close_connection:
            self.send_header("Connection", "close")
        for name, value in _GUARDS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's diagnostics."""
