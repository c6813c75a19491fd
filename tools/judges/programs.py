"""Poppler, qpdf, Ghostscript and veraPDF, each asked one question."""

from __future__ import annotations

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy
import pikepdf
from numpy.typing import NDArray
from PIL import Image

_LARGEST_BODY = 16  # 12 pt, in the CSS pixels of the pages.
_FROM_SETUP = "`make setup` installs it, or prints the command that does."
_FROM_CONDA = """Get it from https://verapdf.org and put it on the PATH, or run:
  micromamba create -y -p ./verapdf -c conda-forge verapdf
  micromamba run -p ./verapdf make verify"""
# Each judge, its commands, and how to get it.
JUDGES = {
    "Poppler": (("pdffonts", "pdfimages", "pdfinfo", "pdftotext"), _FROM_SETUP),
    "qpdf": (("qpdf",), _FROM_SETUP),
    "Ghostscript": (("gs",), _FROM_SETUP),
    "veraPDF": (("verapdf",), _FROM_CONDA),
}


class Objection(Exception):
    """A judge complains of a file, or gives no verdict."""


def list_missing() -> list[str]:
    """Say which judges are not on the PATH, and how to get each."""
    return [
        f"{name} is not installed. {hint}"
        for name, (commands, hint) in JUDGES.items()
        if not all(map(shutil.which, commands))
    ]


def run(*command: str | Path) -> str:
    """Its output, if it has nothing to complain of."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode or done.stderr.strip():
        raise Objection(f"{' '.join(map(str, command))}: {(done.stderr or done.stdout).strip()[:600]}")
    return done.stdout


def syntax(path: Path) -> None:
    run("qpdf", "--check", path)


def fonts_not_embedded(path: Path) -> list[str]:
    # The last columns are emb, sub, uni, and the object's two numbers.
    return [font.split()[0] for font in run("pdffonts", path).splitlines()[2:] if font.split()[-5] != "yes"]


def words(path: Path) -> str:
    return run("pdftotext", "-raw", path, "-")


def pictures(path: Path) -> list[tuple[str, int]]:
    """The colour space and the resolution of each."""
    rows = (line.split() for line in run("pdfimages", "-list", path).splitlines()[2:])
    return [(row[5], min(int(row[12]), int(row[13]))) for row in rows if row[2] == "image"]


def bleeds(path: Path) -> list[float]:
    """The narrowest of each page, in millimetres."""
    report = run("pdfinfo", "-box", "-f", "1", "-l", "100000", path)
    outer, inner = (
        [[*map(float, box.split())] for box in re.findall(rf"{name}:(.*)", report)] for name in ("BleedBox", "TrimBox")
    )
    return [
        min(trim[0] - bleed[0], trim[1] - bleed[1], bleed[2] - trim[2], bleed[3] - trim[3]) * 25.4 / 72
        for bleed, trim in zip(outer, inner, strict=True)
    ]


def rgb_uses(path: Path) -> int:
    """Names of RGB spaces and operators that set an RGB colour, in the file as qpdf spells it out."""
    command = ["qpdf", "--qdf", "--object-streams=disable", str(path), "-"]
    plain = subprocess.run(command, capture_output=True, check=True).stdout
    return len(re.findall(rb"/DeviceRGB|/CalRGB|/N 3\s|(?:^|\s)(?:[\d.]+ ){3}(?:rg|RG)\s", plain))


def plates(path: Path, dpi: int = 50, *options: str) -> Iterator[NDArray[numpy.float32]]:
    """Each page as Ghostscript prints it: the percentage of each of four inks, pixel by pixel."""
    with tempfile.TemporaryDirectory() as folder:
        run("gs", "-q", "-dSAFER", "-sDEVICE=tiff32nc", f"-r{dpi}", *options, "-o", f"{folder}/%05d.tif", path)
        for page in sorted(Path(folder).iterdir()):
            with Image.open(page) as picture:
                yield numpy.asarray(picture, dtype=numpy.float32) * numpy.float32(100 / 255)


def ink_used(path: Path) -> float:
    """In pages covered with one ink. Greys are printed with black alone, as a home printer does."""
    with tempfile.TemporaryDirectory() as folder:
        smooth = ("-dTextAlphaBits=4", "-dGraphicsAlphaBits=4")
        run("gs", "-q", "-dSAFER", "-sDEVICE=ppmraw", "-r150", *smooth, "-o", f"{folder}/%05d.ppm", path)
        total = 0.0
        for page in Path(folder).iterdir():
            with Image.open(page) as picture:
                cyan, magenta, yellow = (255 - numpy.asarray(band, dtype=numpy.int32) for band in picture.split())
            black = numpy.minimum(numpy.minimum(cyan, magenta), yellow)
            total += float((cyan + magenta + yellow - 2 * black).mean()) / 255
    return total


def without_body_text(path: Path, copy: Path) -> Path:
    """Write a copy of a home file in which no type of up to 12 pt is printed. Titles stay."""
    with pikepdf.open(path) as pdf:
        for form in pdf.objects:
            if isinstance(form, pikepdf.Stream) and form.get("/Subtype") == "/Form":
                kept = []
                size = 0.0
                for instruction in pikepdf.parse_content_stream(form):
                    if str(instruction.operator) == "Tf":
                        size = float(instruction.operands[1])
                    if size > _LARGEST_BODY or str(instruction.operator) not in ("TJ", "Tj"):
                        kept.append(instruction)
                form.write(pikepdf.unparse_content_stream(kept))
        pdf.save(copy)
    return copy


def fails_ua(paths: list[Path]) -> list[str]:
    """The files that veraPDF does not pass as PDF/UA-1."""
    command: list[str | Path] = ["verapdf", "-f", "ua1", "--format", "text", *paths]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if not re.search("^(PASS|FAIL) ", done.stdout, re.MULTILINE):
        raise Objection(f"veraPDF gave no verdict: {(done.stderr or done.stdout).strip()[:600]}")
    return [str(path) for path in paths if f"PASS {path}" not in done.stdout]
