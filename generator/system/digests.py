"""The hashes that cache keys are made of."""

from __future__ import annotations

import ctypes
import hashlib
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from ctypes.util import find_library
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

import generator
from generator.system.files import BUNDLED
from generator.system.machine import with_homebrew

# The project's dependencies, and those of theirs that shape a page.
TOOLS = (
    "beautifulsoup4", "cssselect2", "fontpkg-anton", "fontpkg-barlow", "fontpkg-cardo", "fontpkg-chakra-petch",
    "fontpkg-space-mono", "fontpkg-spectral", "fonttools", "icepool", "jinja2", "markdown-it-py",
    "material-design-icons-pack", "mdit-py-plugins", "numpy", "pikepdf", "pillow", "pydantic", "pydyf", "pypdfium2",
    "pyphen", "pyspellchecker", "pyvips", "pyyaml", "resvg-py", "shapely", "tinycss2", "tinyhtml5", "weasyprint",
    "weblate-fonts",
)  # fmt: skip
_LIBRARIES = {
    "pango-1.0": "pango_version_string",
    "harfbuzz": "hb_version_string",
    "harfbuzz-subset": "hb_version_string",
}


def digest(chunks: Iterable[bytes]) -> str:
    """Hash a sequence of byte strings, so that it matters where each one ends."""
    return hashlib.sha256(b"".join(hashlib.sha256(chunk).digest() for chunk in chunks)).hexdigest()


@cache
def engine_digest() -> str:
    """Hash Boxwright's source, templates and artwork, and the versions of what it runs on."""
    code = Path(generator.__file__).parent
    paths = [path for path in code.rglob("*.*") if not {"__pycache__", "_data"} & {*path.relative_to(code).parts}]
    paths += (path for folder in ("assets", "templates") for path in (BUNDLED / folder).rglob("*.*"))
    versions = [*map(_package, TOOLS), *map(_library, _LIBRARIES), sys.version_info[:3], zlib.ZLIB_RUNTIME_VERSION]
    return digest([*(path.read_bytes() for path in sorted(paths) if path.is_file()), repr(versions).encode()])


def _package(name: str) -> str:
    return next((found.version for found in distributions(name=name)), "")


def _library(name: str) -> bytes:
    with suppress(OSError, AttributeError), with_homebrew():
        if path := find_library(name):
            version = getattr(ctypes.CDLL(path), _LIBRARIES[name])
            version.restype = ctypes.c_char_p
            return bytes(version())
    return b""
