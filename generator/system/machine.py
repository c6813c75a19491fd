"""What Boxwright takes from the environment that it runs in."""

from __future__ import annotations

import os
import platform
import secrets
import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import platformdirs

_KEY_BYTES = 32


def user_cache() -> Path:
    """The folder for what serves every game, and for what no game may bring with it."""
    return platformdirs.user_cache_path("boxwright", appauthor=False)


def machine_key() -> bytes | None:
    """A secret that signs what this user builds on this machine; None if the cache folder cannot keep one."""
    with suppress(OSError, RuntimeError):  # RuntimeError: the user has no home folder.
        path = user_cache() / "key"
        if not path.is_file() or path.stat().st_size < _KEY_BYTES:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            with path.open("ab") as file:  # Of two builds that start together, both then read the first one's key.
                file.write(secrets.token_bytes(_KEY_BYTES))
        return path.read_bytes()[:_KEY_BYTES]
    return None


def with_homebrew() -> AbstractContextManager[None]:
    """Let `ctypes.util.find_library`, which WeasyPrint relies on, see Homebrew's libraries from any Python on macOS."""
    if platform.system() != "Darwin":
        return nullcontext()
    native = "/opt/homebrew" if platform.machine() == "arm64" else "/usr/local"
    defaults = (os.environ.get("HOME"), "/usr/local", "/usr")  # Setting the variable would hide them.
    prefixes = (native, os.environ.get("HOMEBREW_PREFIX"), *defaults, "/opt/homebrew")
    folders = [os.environ.get("DYLD_FALLBACK_LIBRARY_PATH"), *(f"{prefix}/lib" for prefix in prefixes if prefix)]
    return with_variable("DYLD_FALLBACK_LIBRARY_PATH", ":".join(filter(None, folders)))


@contextmanager
def handling_signals(handler: Any, *numbers: int) -> Iterator[None]:
    """Give some signals another handler for a while. Off the main thread, where Python forbids it, do nothing."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                restore.callback(signal.signal, number, signal.signal(number, handler))
        yield


@contextmanager
def with_variable(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
