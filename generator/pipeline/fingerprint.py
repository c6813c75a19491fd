"""A digest of everything that can change a component's bytes."""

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
from typing import TYPE_CHECKING

import generator
from generator.system.files import BUNDLED, Files
from generator.system.machine import with_homebrew

if TYPE_CHECKING:
    from generator.artifacts.job import Job

# The project's dependencies, and those of theirs that shape a page.
TOOLS = (
    "beautifulsoup4", "cssselect2", "fontpkg-chakra-petch", "fontpkg-spectral", "fonttools", "icepool", "jinja2",
    "markdown-it-py", "material-design-icons-pack", "mdit-py-plugins", "numpy", "pikepdf", "pillow", "pydantic",
    "pydyf", "pypdfium2", "pyphen", "pyvips", "pyyaml", "resvg-py", "shapely", "tinycss2", "tinyhtml5",
    "weasyprint", "weblate-fonts",
)  # fmt: skip
_LIBRARIES = {
    "pango-1.0": "pango_version_string",
    "harfbuzz": "hb_version_string",
    "harfbuzz-subset": "hb_version_string",
}
_PAPERS = "templates/paper"


def digest(chunks: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(chunk).digest() for chunk in chunks)).hexdigest()


@cache
def engine_digest() -> str:
    """Its source, templates and artwork, and the versions of what it runs on."""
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


def assets_digest(files: Files) -> str:
    """Of every asset."""
    return _of_files(files, files.reach("assets"))


def named_assets_digest(job: Job) -> str:
    """Of the assets that a job may load."""
    from generator.pipeline.named_assets import assets_of_job

    return _of_files(job.files, assets_of_job(job))


def papers_digest(files: Files) -> str:
    """Of the game's templates for instructions and order sheets, and of the assets that these may load."""
    from generator.pipeline.named_assets import assets_named, text_of

    papers = files.reach(_PAPERS)
    return _of_files(files, [*papers, *assets_named(files, (text_of(files.own(name)) for name in papers))])


def templates_digest(files: Files) -> str:
    return digest([engine_digest().encode(), _of_files(files, files.reach("templates")).encode()])


def _of_files(files: Files, names: list[str]) -> str:
    return digest(f"{name}\0{files.digest(name)}".encode() for name in names)


def fingerprint(job: Job, assets: str) -> str:
    piece, parts = job.piece, [part.html for part in (*job.parts, job.filler) if part]
    facts = (
        piece.kind,
        piece.language.code,
        piece.title,
        piece.size,
        piece.copies,
        piece.cards,
        piece.mounts,
        sorted(job.resources),
        job.page,
        job.style,
        parts,
        job.closing,
        piece.safe,
        job.exemptions,
    )
    tuck_box = fingerprint(job.tuck_box, "") if job.tuck_box else ""
    return digest([repr(facts).encode(), tuck_box.encode(), assets.encode(), engine_digest().encode()])
