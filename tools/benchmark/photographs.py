"""A deck of photographs, for the size of its files and the memory that they take to build."""

from __future__ import annotations

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy
from PIL import Image

from tools.benchmark.runs import Cost, Result, built

_FOUR_EDITIONS = [f"--edition={name}" for name in ("digital", "pnp", "press", "tabletop")]
_PIXELS = (2000, 2800)
# The width in pixels and the contrast of each size of detail, from masses of colour down to the grain.
_DETAILS = ((700, 45), (200, 24), (60, 14), (16, 9), (5, 6), (2, 3))
_QUALITY = 94  # It gives files of 1.3 MB.
_GAME = """\
format: 1
title: Album
language: en
layouts:
  photograph:
    - {image: "{{ image }}", box: bleed}
    - {text: "{{ title }}", box: [5, 72, 53, 10], background: paper, align: centre, valign: middle}
components:
  cards: {kind: deck, title: Album, size: poker, table: cards, layout: photograph}
"""


@dataclass(frozen=True)
class Weights:
    """What a build of the deck costs. Sizes are in megabytes."""

    cost: Cost
    pictures: float
    editions: dict[str, float]
    largest_zip: float
    low_ink_share: float  # The highest ratio of a low-ink file's size to its colour twin's.


def photograph(seed: int, pixels: tuple[int, int] = _PIXELS) -> bytes:
    """Make a JPEG that compresses as a photograph does: it has detail of every size, and less of the finest."""
    dice = numpy.random.default_rng(seed)
    picture = Image.new("YCbCr", (1, 1), (128, 128, 128))
    for width, contrast in _DETAILS:
        size = (pixels[0] // width + 2, pixels[1] // width + 2)
        levels = numpy.asarray(picture.resize(size, Image.Resampling.BICUBIC))
        spread = (contrast, contrast**1.5 / 16, contrast**1.5 / 16)  # Colour varies more slowly than light.
        noisy = (levels + dice.standard_normal(levels.shape, numpy.float32) * spread).clip(0, 255)
        picture = Image.frombytes("YCbCr", size, noisy.astype(numpy.uint8).tobytes())
    data = BytesIO()
    picture.resize(pixels, Image.Resampling.BICUBIC).save(data, "JPEG", quality=_QUALITY)
    return data.getvalue()


def write_album(game: Path, count: int) -> None:
    """Write a game of so many poker cards, each covered by a photograph of its own."""
    for folder in ("assets", "tables"):
        (game / folder).mkdir(parents=True)
    for number in range(count):
        (game / f"assets/{number}.jpg").write_bytes(photograph(number))
    rows = "".join(f"  - {{title: Card {number + 1}, image: assets/{number}.jpg}}\n" for number in range(count))
    (game / "tables/cards.yaml").write_text(f"columns: {{title: {{}}, image: {{type: image}}}}\nrows:\n{rows}", "utf-8")
    (game / "game.yaml").write_text(_GAME, "utf-8")


def weigh_album(scratch: Path, count: int = 60) -> Weights:
    """Build the deck in four editions, with one worker."""
    game = scratch / "album"
    write_album(game, count)
    cost = built(game, scratch / "weighed", *_FOUR_EDITIONS, "--jobs", "1")
    out = scratch / "weighed" / game.name
    editions = {folder.name: _megabytes(folder) for folder in sorted(out.iterdir()) if folder.is_dir()}
    twins = ((path, Path(str(path.parent).removesuffix("-low-ink"), path.name)) for path in out.glob("pnp/*-low-ink/*"))
    share = max(_megabytes(low_ink) / _megabytes(colour) for low_ink, colour in twins)
    return Weights(cost, _megabytes(game / "assets"), editions, max(map(_megabytes, out.glob("pnp/*.zip"))), share)


def edited_album_result(scratch: Path, count: int = 60) -> Result:
    """Build the deck in all editions, and again after one title is changed."""
    game = scratch / "edited-album"
    write_album(game, count)
    cold = built(game, scratch / "albums", "--edition", "all")
    table = game / "tables/cards.yaml"
    table.write_text(table.read_text("utf-8").replace("Card 2,", "Second card,"), "utf-8")
    edited = built(game, scratch / "albums", "--edition", "all")
    return Result(f"One title among {count} photographs, all editions", edited.seconds, cold.seconds, "of cold", 0.2)


def _megabytes(path: Path) -> float:
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file()) / 10**6
