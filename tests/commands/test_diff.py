"""boxwright diff, on real pages and real repositories."""

import json
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from generator import pipeline
from generator.cli import main
from tests.support import (
    BARE_BOOKLET,
    BOOKLET,
    CHAPTER,
    DECK,
    HEADER,
    Pdf,
    Studio,
    cards,
    chapter,
    picture_file,
)

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
COPIES = "copies: {}, back_title: {}"


def run(*arguments):
    return CliRunner().invoke(main, ["diff", "--jobs", "1", *map(str, arguments)], catch_exceptions=False)


def data(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture
def old(tmp_path):
    return Studio(tmp_path / "avant")


def pages(*texts):
    return "title: Un\nblocks:\n" + "".join(f"  - {{text: '{text}', new_page: true}}\n" for text in texts)


def test_pages_and_sheets_to_reprint(old, studio):
    game, deck = BARE_BOOKLET + DECK.removeprefix("components:\n"), cards("title: Un")
    texts = [f"Page {n}." for n in range(1, 9)]
    texts[2] = "Il en faut {{ n }}."
    for version, number in ((old, 2), (studio, 3)):
        version.booklet(
            {"chapters/un.yaml": pages(*texts), "tables/cartes.yaml": deck}, f"values: {{n: {number}}}\n{game}"
        )
    result = run(old.folder, studio.folder)
    assert result.exit_code == 0
    assert "chapters/un.yaml:5: paragraph changed through a citation (livre, p. 3)" in result.stdout
    assert "through `n`: 2 → 3" in result.stdout and "livre (booklet): page 3 of 8" in result.stdout
    assert "pnp/a4/livre.pdf: sheet 2 of 2 (p. 3-4 of the file)" in result.stdout
    assert "livre" in result.stderr and "cartes" not in result.stderr  # The deck was not typeset.
    assert studio.pdf("pnp/a4/livre.pdf", only=["livre"]).folio_of("Il en faut 3") in (3, 4)


def test_a_moved_heading_changes_the_contents_and_the_references(old, studio):
    old.booklet({"chapters/un.yaml": pages("Voir [](#x).", "Rien.", "## Titre {#x}", "Autre.")})
    studio.booklet({"chapters/un.yaml": pages("Voir [](#x).", "Rien.", "Autre.", "## Titre {#x}")})
    found = data(old.folder, studio.folder)
    assert found["changes"] == [] and [move["new"]["path"] for move in found["moves"]] == ["chapters/un.yaml"]
    assert found["reprint"]["livre"]["pages"] == [3, 4, 6, 7]


def test_a_picture_counts_and_a_rule_that_matches_nothing_does_not(old, studio):
    text = pages("Un.", "Deux.") + "  - {image: vue.png, width: 10%}\n"
    for version, colour in ((old, (200, 0, 0)), (studio, (0, 0, 200))):
        version.booklet({"chapters/un.yaml": text, "vue.png": picture_file((200, 200), colour)}, BARE_BOOKLET)
    studio.write({"templates/theme.css": ".nulle-part { margin: 0 }"})
    found = data(old.folder, studio.folder)
    assert [change["id"] for change in found["changes"]] == ["templates/theme.css", "vue.png"]
    assert found["reprint"]["livre"]["pages"] == [2]


def test_cards_are_matched_by_identity_and_the_errata_hold_just_those_to_print(old, studio):
    kept = ["title: Garder", "title: Plus\ncopies: 2", "title: Moins\ncopies: 3", "title: Dos\nback_title: Hier"]
    old.deck(cards(*kept, "title: Partir", "title: Fuir\ntext: Courez vite.\ncopies: 2", columns=COPIES))
    kept = ["title: Garder", "title: Plus\ncopies: 3", "title: Moins", "title: Dos\nback_title: Demain"]
    studio.deck(cards("title: Fuir\ntext: Courez loin.\ncopies: 2", "title: Neuve", *kept, columns=COPIES))
    # With another style sheet, only typesetting can tell that a card was merely renumbered.
    studio.write({"templates/theme.css": ".nulle-part { margin: 0 }"})
    studio.shelf.mkdir(parents=True)
    (studio.shelf / "manifest.json").write_text("mine")
    found = data(old.folder, studio.folder, "--errata", "--out", studio.out)
    assert {c["title"]: (c["status"], c["print"], c["take_out"]) for c in found["reprint"]["cartes"]["cards"]} == {
        "Fuir": ("changed", 2, 2),
        "Neuve": ("added", 1, 0),
        "Garder": ("renumbered", 0, 0),
        "Plus": ("copies", 1, 0),
        "Moins": ("copies", 0, 2),
        "Dos": ("changed", 1, 1),
        "Partir": ("removed", 0, 1),
    }
    folder = studio.shelf / "errata"
    for paper, size in (("a4", (210, 297)), ("letter", (215.9, 279.4))):
        sheet = Pdf(folder / paper / "cartes.pdf")
        fronts, backs = (page.casefold() for page in sheet.pages)
        assert [fronts.count(title) for title in ("fuir", "neuve", "plus", "dos", "garder", "moins")] == [
            2,
            1,
            1,
            1,
            0,
            0,
        ]
        assert "demain" in backs and sheet.size() == size
    errata = Pdf(folder / "errata.pdf").text
    assert "À retirer Fuir ×2 · Moins ×2 · Dos ×1 · Partir ×1" in errata
    assert "entre avant et " in errata  # Both games' folders have one name.
    assert errata.index("Courez vite.") < errata.index("Courez loin.")
    assert (studio.shelf / "manifest.json").read_text() == "mine"

    (folder / "notes.txt").write_text("mine")
    assert "nothing to reprint" in run(studio.folder, studio.folder, "--errata", "--out", studio.out).stdout
    assert sorted(path.name for path in folder.rglob("*")) == ["errata.pdf", "manifest.json", "notes.txt"]
    assert "Rien n’est à corriger" in Pdf(folder / "errata.pdf").text


def test_a_renumbering_takes_one_line(old, studio):
    rows = [f"title: Carte {letter}" for letter in "ABCD"]
    old.deck(cards(*rows))
    studio.deck(cards("title: Neuve", *rows))
    told = run(old.folder, studio.folder).stdout
    assert "print 1 card, take out 0" in told and "only the number differs on 4 designs (now 2-5)" in told
    assert "Carte A" not in told


def test_a_new_icon_is_an_erratum_and_sorting_rows_is_explained(old, studio):
    old.deck(cards("title: Un\nicon: hammer", columns="icon: {}"))
    studio.deck(cards("title: Un\nicon: axe", columns="icon: {}"))
    run(old.folder, studio.folder, "--errata", "--out", studio.out)
    assert "Un Le dessin ou la mise en page change." in Pdf(studio.shelf / "errata/errata.pdf").text
    old.deck(cards("title: Un", "title: Deux"))
    studio.deck(cards("title: Deux", "title: Un"))
    told = run(old.folder, studio.folder).stdout
    assert "no card to print" in told and "No word changed, only order or layout" in told
    assert "card “Un” of `cartes` moved from line" in told


def test_english_errata_give_the_page_and_keep_a_hidden_column_secret(old, studio):
    table = "title: Arms\ncolumns: {name: {}, cost: {label: Cost}, clue: {hidden: true}}\nrows:\n"
    for version, row in ((old, "cost: ten, clue: butler"), (studio, "cost: twelve, clue: gardener")):
        version.table(table + f"  - {{name: Axe, {row}}}\n", game=BARE_BOOKLET)
        version.write({"game.yaml": HEADER.replace("fr", "en") + BARE_BOOKLET})
    assert "butler → gardener" in run(old.folder, studio.folder, "--errata", "--out", studio.out).stdout
    errata = Pdf(studio.shelf / "errata/errata.pdf").text
    assert "Livre Instead of Read p. 1 Arms · Axe Cost: ten Cost: twelve" in errata and "gardener" not in errata


def test_components_that_come_and_go_and_the_box_that_holds_them(old, studio):
    box = "  boite: {kind: box, title: Boîte}\n"
    sheet = "  %s: {kind: sheet, title: Fiche, size: A5, sections: [{fields: [{label: Nom}]}], copies: %d}\n"
    old.booklet(game=BARE_BOOKLET + sheet % ("une", 1) + box)
    studio.booklet(game=BARE_BOOKLET + sheet % ("autre", 100) + box)
    reprint = data(old.folder, studio.folder)["reprint"]
    assert {name: c["status"] for name, c in reprint.items()} == {
        "autre": "added",
        "boite": "changed",
        "une": "removed",
    }
    assert reprint["boite"]["pages"] == [1, 2]


def git(folder, *arguments):
    command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout


@pytest.fixture
def repository(tmp_path):
    """A game in a subfolder: absent at `vide`, with an error at `faux`, then sound, then edited."""
    root = tmp_path / "dépôt d'été"
    studio = Studio(root / "mes jeux")
    root.mkdir()
    git(root, "init")
    (root / ".gitattributes").write_text("*.yaml export-ignore\n")
    for tag, text in (("vide", None), ("faux", "{{ inconnu }}"), ("bon", "Il pleut sur le pont.")):
        if text:
            studio.booklet({"chapters/un été.yaml": chapter(text)}, BARE_BOOKLET.replace("[un]", "[un, un été]"))
        git(root, "add", "-A")
        git(root, "commit", "-m", tag)
        git(root, "tag", "-a", tag, "-m", tag)
    return studio.write({"chapters/un été.yaml": chapter("Il neige sur le pont.")})


@needs_git
def test_a_revision_is_read_without_touching_the_repository(repository, monkeypatch):
    root = repository.folder.parent.parent
    before = {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}
    monkeypatch.chdir(repository.folder)
    [change] = data("bon", ".")["changes"]
    assert change["new"] == {"path": "chapters/un été.yaml", "line": 4, "column": 7}
    assert change["edits"][0]["before"] == "Il pleut sur le pont."
    assert data("HEAD", "bon", repository.folder) == {
        "old": "HEAD",
        "new": "bon",
        "changes": [],
        "moves": [],
        "tallies": [],
        "reprint": {},
        "diagnostics": [],
        "files": [],
    }
    assert [(one.spans[0].line, one.former) for one in pipeline.changed_since(repository.folder, "HEAD")] == [
        (4, "Il pleut sur le pont.")
    ]
    assert {path: path.read_bytes() for path in root.rglob("*") if path.is_file()} == before


@needs_git
@pytest.mark.parametrize(
    ("revision", "words"),
    [("v9", "git tag"), ("--output=x", "such as `HEAD~1`"), ("vide", "holds no game"), ("faux..bon", "git tag")],
)
def test_a_wrong_revision_is_wrong_usage(repository, revision, words):
    result = run("--", revision, "HEAD", repository.folder)
    assert result.exit_code == 2 and f"`{revision}`" in result.stderr and words in result.stderr


@needs_git
def test_changed_since_refuses_an_unknown_revision(repository):
    with pytest.raises(LookupError, match="`v9` is neither a folder"):
        pipeline.changed_since(repository.folder, "v9")


@needs_git
def test_a_version_with_errors_is_named_and_only_its_words_are_compared(repository):
    result = run("faux", "bon", repository.folder, "--errata", "--out", repository.out)
    assert result.exit_code == 1 and not repository.out.exists()
    assert "The old version, faux, has 1 error" in result.stderr and "un été.yaml:4:10: error" in result.stderr
    assert "Il pleut sur le pont." in result.stdout and "reprint" not in result.stdout
    assert "No page was compared" in result.stderr
    [found] = json.loads(run("bon", "faux", repository.folder, "--json").stdout)["diagnostics"]
    assert (found["version"], found["code"]) == ("new", "unknown-name")


def test_without_git_or_a_repository(studio, monkeypatch):
    studio.booklet({"chapters/un.yaml": CHAPTER}, BOOKLET)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(studio.folder.parent))
    if shutil.which("git"):
        result = run("HEAD", studio.folder, studio.folder)
        assert result.exit_code == 2 and "git finds no repository" in result.stderr
    monkeypatch.setenv("PATH", "")
    result = run("HEAD", studio.folder, studio.folder)
    assert result.exit_code == 2 and "git is needed" in result.stderr
    assert run(studio.folder, studio.folder).exit_code == 0
