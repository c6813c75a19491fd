"""An edit costs its chapter or its card, and the files never depend on what the cache holds."""

import random
import shutil
from dataclasses import dataclass, field

import pikepdf
import pytest

from generator import pipeline
from generator.pipeline.diff.entry import diff
from generator.pipeline.preview.session import Preview
from generator.pipeline.workers.pool import WorkerPool
from generator.typeset import require_weasyprint
from tests.support import HEADER, Pdf, cards, chapter, picture_file, tree

GAME = """
values: {vie: VIE}
components:
  livre: {kind: booklet, title: Livre, size: A6, chapters: [c0, c1, c2], cover: false, credits: false}
  cartes: {kind: deck, title: Cartes, size: poker, table: cartes}
"""
SENTENCE = "Une coursive interminable mène à la passerelle, où rien ne bouge depuis des heures. "
TITLES = ("Début", "Milieu", "Fin")
COLOURS = ("navy", "teal", "maroon", "green")
THEMES = (
    "",
    "p { colr: red } .opener { background-image: url(assets/fond.png) }",
    "body > :nth-child(even) .card-title { color: maroon }",
    ".card { counter-increment: card } .card-title::after { content: counter(card) }",
    "p { font-family: 'Chakra Petch' } .card-title { opacity: .8 }",
)


@dataclass
class Draft:
    """A small game, whose every part can be changed on its own."""

    life: int = 3
    words: list = field(default_factory=lambda: ["un", "deux", "trois"])
    pages: list = field(default_factory=lambda: [1, 2, 1])
    titles: list = field(default_factory=lambda: ["Fuir", "Tenir", "Crier"])
    photo: str = "red"
    ground: str = "white"
    theme: str = ""
    blank_lines: int = 0

    def files(self):
        rows = [f"title: {title}\ntext: {SENTENCE * (9 if title == 'Crier' else 1)}" for title in self.titles]
        return {
            "game.yaml": HEADER + GAME.replace("VIE", str(self.life)),
            "tables/cartes.yaml": "#\n" * self.blank_lines
            + cards("title: Vue\nimage: photo.png", *rows, columns="image: {optional: true}"),
            "templates/theme.css": "/**/\n" * self.blank_lines + self.theme,
            "photo.png": picture_file((800, 800), self.photo),
            "assets/fond.png": picture_file((60, 60), self.ground),
        } | {f"chapters/c{number}.yaml": self._chapter(number) for number in range(3)}

    def _chapter(self, number):
        text = (
            f"Il reste {'{{ vie }}' if number == 1 else 'mille'} vies, {self.words[number]} : [](#s{(number + 1) % 3})."
        )
        more = f"  - new_page: true\n    text: {SENTENCE}\n" * (self.pages[number] - 1)
        end = f"  - text: |\n      ## Sas {number} {{#s{number}}}\n\n      {SENTENCE}\n"
        return "#\n" * self.blank_lines + chapter(text).replace("title: Un", f"title: {TITLES[number]}") + more + end

    def edit(self, kind, dice):
        match kind:
            case "word":
                self.words[dice.randrange(3)] = f"mot {dice.randrange(99)}"
            case "value":
                self.life += dice.randint(1, 20)
            case "pages":
                self.pages[dice.randrange(2)] += dice.randint(1, 4)
            case "card":
                self.titles.insert(dice.randrange(3), f"Carte {dice.randrange(999)}")
            case "picture":
                self.photo = dice.choice(COLOURS)
                self.ground = dice.choice(["ivory", "azure"])
            case "template":
                self.theme = dice.choice(THEMES[1:])
            case "lines":
                self.blank_lines += 1


@pytest.fixture
def laid_out(monkeypatch):
    """The names of the parts that this process lays out."""
    require_weasyprint()
    from generator.typeset.typesetter import Typesetter

    names = []
    make = Typesetter._make
    monkeypatch.setattr(
        Typesetter, "_make", lambda self, orders: names.extend(o.part.name for o in orders) or make(self, orders)
    )
    return names


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_edits_the_files_are_a_clean_builds_with_any_number_of_processes(studio, seed, tmp_path):
    dice = random.Random(seed)
    draft = Draft(theme=THEMES[seed])
    studio.write(draft.files()).build()
    kinds = dice.sample(["word", "value", "pages", "card", "picture", "template", "lines"], 7)
    for step, processes in enumerate((1, 2)):
        for kind in kinds[step::2]:
            draft.edit(kind, dice)
            result = studio.write(draft.files()).build()
        clean = pipeline.build(studio.folder, tmp_path / f"clean{step}", editions=["digital"], processes=processes)
        assert clean.manifest and tree(result.folder) == tree(clean.folder)
        assert list(result.report) == list(clean.report)


def test_an_edit_costs_its_chapter_or_its_card(studio, laid_out):
    def cost(**changes):
        vars(draft).update(changes)
        laid_out.clear()
        result = studio.write(draft.files()).build()
        return sorted(set(laid_out)), result

    draft = Draft(theme=THEMES[1])
    cost()
    assert cost(words=["un", "autre", "trois"])[0] == cost(life=4)[0] == ["the chapter “Milieu”"]
    assert cost(titles=["Fuir", "Courir", "Crier"])[0] == ["the card “Courir”"]
    assert cost(photo="blue")[0] == ["the card “Vue”"]

    # The lines move, and the diagnostics follow them.
    before = cost()[1].report
    parts, result = cost(blank_lines=2)
    assert parts == [] and {"css", "shrunk"} <= {found.code for found in before}
    assert [(d.code, d.span.line) for d in result.report if d.span.path != "game.yaml"] == [
        (d.code, d.span.line + 2) for d in before if d.span.path != "game.yaml"
    ]

    # The first chapter refers to the end of the second, which moves.
    assert "the chapter “Début”" not in cost(pages=[1, 4, 1])[0]
    pdf = Pdf(studio.shelf / "digital/livre.pdf")
    assert f"Sas 1 (p. {pdf.folio_of('Il reste 4') + 3})" in pdf.text

    # A build that fails keeps what was good.
    assert cost(words=["a", "b", "c"], titles=["Fuir", "Tenir" * 30, "Crier"])[1].report.failed
    parts, result = cost(titles=["Fuir", "Tenir", "Crier"])
    assert parts == [] and result.manifest

    with pikepdf.open(studio.shelf / "digital/livre.pdf") as book:
        entries = [each for each in book.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]
        fonts = [str(each.FontName) for each in entries if "/FontFile2" in each]
        assert len(fonts) == len(set(fonts)) and sum(each.get("/Subtype") == "/Image" for each in entries) == 1


def test_diff_and_the_preview_use_what_a_build_has_kept(studio, laid_out, tmp_path):
    draft = Draft()
    studio.write(draft.files()).build()
    cache = studio.out / ".cache/jeu"
    laid_out.clear()
    preview = Preview(studio.folder, cache)
    preview.reload()
    [before] = preview.views("livre")
    assert before.pages and laid_out == []

    old = tmp_path / "old"
    shutil.copytree(studio.folder, old)
    draft.words[1] = "autre"
    studio.write(draft.files())
    preview.reload()
    assert not next(preview.views("livre")).final and laid_out == []  # The edited page alone comes first.
    with WorkerPool(1, isolated=False) as pool:
        assert [reprint.piece.id for reprint in diff(old, studio.folder, pool, cache=cache).reprints] == ["livre"]
    assert studio.build().made == ["livre"] and laid_out == ["the chapter “Milieu”"]
