"""Builds the manual's own examples, and draws them as the pictures of docs/."""

from __future__ import annotations

import re
import shutil
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageOps

from generator import api
from generator.model.look import LOOK_NAMES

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
LAYERS_GAME = """\
format: 1
title: Layers
language: en
icons: {gold: {icon: circle-multiple, colour: "#b07800"}}
components:
  layers: {kind: deck, title: Layers, size: 44x44mm, table: layers, layout: "{{ kind }}"}
"""
HILLS = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 52 52"><path d="M0 0H52V52H0z" fill="#bfe0f2"/>
<circle cx="36" cy="16" r="5" fill="#f6c445"/><path d="M0 36 16 22 28 33 38 27 52 38V52H0z" fill="#8fc08a"/></svg>
"""
_BANNER = 80  # What is cut off a leaflet's page, in points.
_FOOT = 36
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
    write_files(folder, files)


def write_files(folder: Path, files: dict[str, str]) -> None:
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
    write_files(folder, {"tables/cards.yaml": "columns: {title: {}, copies: {}}\nrows: [{title: Run, copies: 9}]"})
    deck = "components: {cards: {kind: deck, title: Stress, size: mini, table: cards}}"
    picture = Image.new("RGB", (3 * 620 - 40, 720), "grey")
    for index, settings in enumerate(("guides: marks", "guides: crosses, bleed: 2", "guides: outline, gap: 3")):
        home = f"home: {{papers: A4, backs: false, {settings}}}"
        (folder / "game.yaml").write_text(f"format: 1\ntitle: Night Watch\nlanguage: en\n{home}\n{deck}\n", "utf-8")
        built = api.build(folder, folder.parent / "build", editions="pnp", jobs=1)
        with pypdfium2.PdfDocument(built.folder / "pnp/a4/cards.pdf") as pdf:
            picture.paste(pdf[0].render(scale=2.4).to_pil().crop((0, 0, 580, 720)), (620 * index, 0))
    picture.reduce(2).quantize().save(DOCS / "guides.png", optimize=True)


def draw_layers(folder: Path) -> None:
    """Draw the first example of docs/cards.md: one small card for each kind of layer, over its name."""
    layouts = example("cards.md", "layouts:")
    kinds = re.findall(r"^  (\w+):", layouts, re.MULTILINE)
    rows = "".join(f"  - {{kind: {kind}, cost: 3}}\n" for kind in kinds)
    files = {
        "game.yaml": LAYERS_GAME + layouts,
        "tables/layers.yaml": f"columns: {{kind: {{}}, cost: {{type: integer}}}}\nrows:\n{rows}",
        "assets/hills.svg": HILLS,
    }
    write_files(folder / "layers", files)
    built = api.build(folder / "layers", folder / "build", editions="digital", jobs=1)
    picture = Image.new("RGB", (4 * 400, 2 * 440), "white")
    pen = ImageDraw.Draw(picture)
    with pypdfium2.PdfDocument(built.folder / "digital/layers.pdf") as pdf:
        for index, kind in enumerate(kinds):
            left = index % 4 * 400 + 20
            top = index // 4 * 440 + 10
            picture.paste(pdf[index].render(scale=360 / pdf[index].get_width()).to_pil(), (left, top))
            pen.rectangle((left, top, left + 360, top + 360), outline="#999999", width=2)
            pen.text((left + 180, top + 405), kind, "black", anchor="ms", font_size=34)
    picture.reduce(2).quantize().save(DOCS / "layers.png", optimize=True)


def draw_market(folder: Path) -> None:
    """Draw the examples of icons, of a tally and of callouts, with the cards of the tests' market."""
    shutil.copytree(DOCS.parent / "tests" / "games" / "market", folder / "market")
    game = (folder / "market" / "game.yaml").read_text("utf-8")
    game = re.sub(r"^icons:\n(?:  .*\n)+", example("icons.md", "icons:"), game, flags=re.MULTILINE)
    shown = {
        "icons": example("icons.md", "- text:"),
        "tally": example("balance.md", "- tally:"),
        "callouts": example("cards.md", "- cards:"),
    }
    for name, blocks in shown.items():
        game += f"  {name}:\n    kind: leaflet\n    title: Example\n    size: 148x210mm\n    pages:\n    - blocks:\n"
        game += textwrap.indent(blocks, " " * 6)
    write_files(folder / "market", {"game.yaml": game})
    built = api.build(folder / "market", folder / "build", editions="digital", only=list(shown), jobs=1)
    for name in shown:
        with pypdfium2.PdfDocument(built.folder / f"digital/{name}.pdf") as pdf:
            page = pdf[0].render(scale=3, crop=(0, _FOOT, 0, _BANNER)).to_pil().convert("RGB")
        picture = ImageOps.expand(page.crop(ImageOps.invert(page).getbbox()), 16, "white")
        picture.reduce(2).quantize().save(DOCS / f"{name}.png", optimize=True)


def draw_book(folder: Path) -> None:
    """Draw three pages of the example of docs/books.md."""
    built = api.build(DOCS.parent / "tests/games/mill", folder / "build", editions="digital", jobs=1)
    with pypdfium2.PdfDocument(built.folder / "digital/book.pdf") as pdf:
        pages = [pdf[index].render(scale=1.3).to_pil() for index in (4, 6, 7)]
    pitch = pages[0].width + 12
    picture = Image.new("RGB", (3 * pitch + 12, pages[0].height + 24), "#999999")
    for index, page in enumerate(pages):
        picture.paste(page, (index * pitch + 12, 12))
    picture.reduce(2).quantize(64).save(DOCS / "book.png", optimize=True)


def draw_look(folder: Path, look: str) -> None:
    """Draw the specimen's cover, its first spread, and both sides of a card."""
    shutil.copytree(Path(__file__).parent / "specimen", folder / look)
    game = (folder / look / "game.yaml").read_text("utf-8").replace("preset: station", f"preset: {look}")
    write_files(folder / look, {"game.yaml": game.replace("kind: booklet", "kind: booklet\n    contents: false")})
    built = api.build(folder / look, folder / "build", editions="digital", only=["book", "omens"], jobs=1)
    with pypdfium2.PdfDocument(built.folder / "digital/book.pdf") as pdf:
        cover, left, right = (pdf[index].render(scale=2).to_pil() for index in (0, 3, 4))
    with pypdfium2.PdfDocument(built.folder / "digital/omens.pdf") as pdf:
        front, back = (pdf[index].render(scale=2.3).to_pil() for index in (0, len(pdf) - 1))
    width = cover.width
    picture = Image.new("RGB", (3 * width + front.width + 98, cover.height + 48), "#999999")
    for page, x in ((cover, 24), (left, width + 48), (right, 2 * width + 50), (front, 3 * width + 74)):
        picture.paste(page, (x, 24))
    picture.paste(back, (3 * width + 74, 24 + cover.height - back.height))
    picture.reduce(2).quantize(48, Image.Quantize.FASTOCTREE).save(DOCS / f"look-{look}.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as temporary:
        draw_guides(Path(temporary) / "guides")
        game = Path(temporary) / "game"
        write_game(game)
        draw_layers(Path(temporary))
        draw_book(Path(temporary))
        for look in LOOK_NAMES:
            draw_look(Path(temporary), look)
        draw_market(Path(temporary))
        built = api.build(game, Path(temporary) / "build", editions=("digital", "proof"), jobs=1)
        draw_side_by_side(built.folder / "digital/markers.pdf", "tokens.png")
        for name, (path, index, width) in PICTURES.items():
            with pypdfium2.PdfDocument(built.folder / path) as pdf:
                page = pdf[index]
                picture = page.render(scale=2 * width / page.get_width()).to_pil()
                picture.reduce(2).quantize().save(DOCS / name, optimize=True)


if __name__ == "__main__":
    main()
