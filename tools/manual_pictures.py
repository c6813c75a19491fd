"""Builds the manual's own examples, and draws them as the pictures of docs/."""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from generator import api

DOCS = Path(__file__).resolve().parent.parent / "docs"
GAME = """\
format: 1
title: Night Watch
language: en
values: {hand_limit: 6}
components:
  plan: {kind: leaflet, title: Plan, size: 148x152mm, pages: [{blocks: [{plan: cargo}]}]}
  diagram: {kind: leaflet, title: Diagram, size: 148x68mm, pages: [{blocks: [{diagram: danger}]}]}
  portrait: {kind: deck, title: Crew, size: poker, table: crew}
  markers: {kind: tokens, title: Markers, shape: hex, size: 25mm, table: markers}
  proof:
    kind: leaflet
    title: Your turn
    size: 105x90mm
    pages:
      - blocks:
          - text: Draw a card. You hold at most {{ hand_limit }} cards.
          - text: Then discard the the oldest card in your hand.
          - text: Once in a game, you may swap hands with a neighbour.
            origin: house
            review: Is this too strong with two players?
"""
# Each picture's PDF, page and width in pixels.
PICTURES = {
    "plan.png": ("digital/plan.pdf", 0, 560),
    "diagram.png": ("digital/diagram.pdf", 0, 560),
    "portrait.png": ("digital/portrait.pdf", 0, 260),
    "proof.png": ("proof/proof.pdf", 1, 900),
}


def example(page: str, word: str) -> str:
    """Return the page's first YAML example that holds the word."""
    examples: list[str] = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    return next(text for text in examples if word in text)


def write_game(folder: Path) -> None:
    """Write a game that prints the examples."""
    files = {
        "game.yaml": GAME,
        "plans/cargo.yaml": example("plans.md", "rooms:"),
        "tables/lieux.yaml": example("plans.md", "columns:"),
        "diagrams/danger.yaml": example("content-format.md", "nodes:"),
        "tables/markers.yaml": example("pieces.md", "columns:"),
        "tables/crew.yaml": "columns: {title: {}, portrait: {}}\nrows:\n" + example("portraits.md", "portrait:"),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def draw_side_by_side(path: Path, name: str) -> None:
    """Draw every page of a PDF of tokens in one picture."""
    with pypdfium2.PdfDocument(path) as pdf:
        tokens = [page.render(scale=3).to_pil() for page in pdf]
    pitch = tokens[0].width + 24
    picture = Image.new("RGB", (pitch * len(tokens), tokens[0].height + 24), "white")
    for index, token in enumerate(tokens):
        picture.paste(token, (index * pitch + 12, 12))
    picture.reduce(2).quantize().save(DOCS / name, optimize=True)


def draw_guides(folder: Path) -> None:
    """Draw the corner of a sheet of cards with each kind of guide."""
    (folder / "tables").mkdir(parents=True)
    (folder / "tables/cards.yaml").write_text(
        "columns: {title: {}, copies: {}}\nrows: [{title: Run, copies: 9}]", "utf-8"
    )
    deck = "components: {cards: {kind: deck, title: Stress, size: mini, table: cards}}"
    picture = Image.new("RGB", (3 * 620 - 40, 720), "grey")
    for index, settings in enumerate(("guides: marks", "guides: crosses, bleed: 2", "guides: outline, gap: 3")):
        home = f"home: {{papers: A4, backs: false, {settings}}}"
        (folder / "game.yaml").write_text(f"format: 1\ntitle: Night Watch\nlanguage: en\n{home}\n{deck}\n", "utf-8")
        built = api.build(folder, folder.parent / "build", editions="pnp", jobs=1)
        with pypdfium2.PdfDocument(built.folder / "pnp/a4/cards.pdf") as pdf:
            picture.paste(pdf[0].render(scale=2.4).to_pil().crop((0, 0, 580, 720)), (620 * index, 0))
    picture.reduce(2).quantize().save(DOCS / "guides.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as temporary:
        draw_guides(Path(temporary) / "guides")
        game = Path(temporary) / "game"
        write_game(game)
        built = api.build(game, Path(temporary) / "build", editions=("digital", "proof"), jobs=1)
        draw_side_by_side(built.folder / "digital/markers.pdf", "tokens.png")
        for name, (path, index, width) in PICTURES.items():
            with pypdfium2.PdfDocument(built.folder / path) as pdf:
                page = pdf[index]
                picture = page.render(scale=2 * width / page.get_width()).to_pil()
                picture.reduce(2).quantize().save(DOCS / name, optimize=True)


if __name__ == "__main__":
    main()
