"""Starts WeasyPrint, away from the machine's own fonts."""

from __future__ import annotations

import io
import platform
import warnings
from contextlib import AbstractContextManager, redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path

from generator.diagnostics import MissingSystemPart
from generator.system.machine import with_variable

_INSTALL = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "darwin": "brew install pango",
    "windows": "pacman -S mingw-w64-x86_64-pango (in MSYS2)",
}


def no_system_fonts() -> AbstractContextManager[None]:
    """Otherwise a missing glyph is silently taken from whichever font this machine happens to have."""
    return with_variable("FONTCONFIG_FILE", str(Path(__file__).with_name("fonts.conf")))


def require_weasyprint() -> None:
    noise = io.StringIO()
    try:
        with (
            no_system_fonts(),
            warnings.catch_warnings(action="ignore"),
            redirect_stdout(noise),
            redirect_stderr(noise),
        ):
            import_module("weasyprint")
    except (OSError, ImportError):
        raise MissingSystemPart(f"typesetting needs the Pango library. Install it with: {_command()}") from None


def _command() -> str:
    names = [platform.system().lower()]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[name] for name in names if name in _INSTALL), "conda install -c conda-forge pango")
