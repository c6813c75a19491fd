"""Starts WeasyPrint, away from the machine's own fonts."""

from __future__ import annotations

import io
import platform
import warnings
from contextlib import AbstractContextManager, redirect_stderr, redirect_stdout, suppress
from ctypes.util import find_library
from importlib import import_module
from pathlib import Path

from generator.diagnostics import MissingSystemPart
from generator.system.machine import with_homebrew, with_variable

_INSTALL = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "darwin": "brew install pango",
    "windows": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2). If it is there, set WEASYPRINT_DLL_DIRECTORIES",
}


def no_system_fonts() -> AbstractContextManager[None]:
    """Otherwise a missing glyph is silently taken from whichever font this machine happens to have."""
    return with_variable("FONTCONFIG_FILE", str(Path(__file__).with_name("fonts.conf")))


def require_weasyprint() -> None:
    """Import WeasyPrint, or say what the machine lacks."""
    noise = io.StringIO()
    try:
        with (
            no_system_fonts(),
            with_homebrew(),
            warnings.catch_warnings(action="ignore"),
            redirect_stdout(noise),
            redirect_stderr(noise),
        ):
            import_module("weasyprint")
    except (OSError, ImportError) as problem:
        raise MissingSystemPart(_explain(problem)) from None


def _explain(problem: Exception) -> str:
    """Say how to install Pango, unless Homebrew has done so."""
    with with_homebrew():
        if platform.system() == "Darwin" and (path := find_library("pango-1.0")):
            hint = "Use a Python that is built for the same processor, such as Homebrew's"
            return f"Pango is at {path}, but WeasyPrint cannot start. {hint}. The error is: {problem}"
    return f"typesetting needs the Pango library. Install it with: {_command()}"


def _command() -> str:
    names = [platform.system().lower()]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[name] for name in names if name in _INSTALL), "conda install -c conda-forge pango")
