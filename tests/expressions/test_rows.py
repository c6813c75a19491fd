"""What names a row, what its computed cells name, and what it costs to ask about its table."""

import json
import sys

import pytest

from generator import api
from tests.support import BOOKLET, CHAPTER, DECK, Pdf, box_of, cards, picture_file, places

PICTURED = "art: {hidden: true}, image: {value: \"'assets/' ~ art if art else ''\"}"
ROLES = """
    title: Rôles
    columns: {secret: {hidden: true}, nom: {}}
    rows: [{id: valet, secret: Assassin, nom: Valet}]
"""


def test_a_computed_picture_is_printed(studio):
    table = cards("{title: Un, art: a.png}", "{title: Deux, art: ''}", columns=PICTURED)
    pdf = studio.deck(table, {"assets/a.png": picture_file((900, 900), (255, 0, 0))}).pdf("digital/cartes.pdf")
    left, _, right, _ = box_of(pdf.picture(0), (255, 0, 0), per_mm=4)
    assert right - left > 60
    assert pdf.picture(1).getpixel((100, 60)) != (255, 0, 0)


@pytest.mark.parametrize(
    ("column", "code"),
    [
        ("image: {value: art}", "file-missing"),
        ("icon: {value: art}", "icon-missing"),
        ("sign: {type: icon, value: art}", "icon-missing"),
        ("foe: {type: ref, table: cartes, value: art}", "unknown-id"),
    ],
)
def test_what_a_computed_cell_names_is_checked_at_its_row(studio, column, code):
    studio.deck(cards("{title: Un, art: nulle-part.png}", columns="art: {hidden: true}, " + column))
    assert places(studio.check()) == [("tables/cartes.yaml", 4, code)]


def test_a_computed_id_names_its_row_everywhere(studio):
    files = {
        "chapters/un.yaml": CHAPTER + "  - card: cartes.oie\n  - text: Voici {{ avant.oie.qui.title }}.\n",
        "tables/avant.yaml": """
            title: Avant
            columns: {qui: {type: ref, table: cartes}, id: {value: qui.title | lower}}
            rows: [{qui: oie}]
        """,
    }
    table = cards("title: Oie", columns="id: {value: title | lower, hidden: true}")
    studio.deck(table, files, DECK + BOOKLET.removeprefix("components:\n"))
    assert "Voici Oie." in studio.pdf("digital/livre.pdf", only=["livre"]).text
    assert api.load(studio.folder).rows("cartes")[0]["id"] == "oie"


@pytest.mark.parametrize(("value", "code"), [("title | lower", "repeated-id"), ("titre", "unknown-name")])
def test_a_faulty_computed_id_is_one_fault(studio, value, code):
    studio.deck(cards("title: Oie", "title: Oie", columns=f"id: {{value: {value}}}"))
    assert [fault.code for fault in studio.check()] == [code]


def test_a_hidden_column_never_names_a_row(studio):
    decks = "  roles: {kind: deck, title: Rôles, size: poker, table: roles}\n"
    table = cards("{title: Gant, text: 'Vu {{ roles.valet }}.', qui: valet}", columns="qui: {type: ref, table: roles}")
    studio.deck(table, {"tables/roles.yaml": ROLES}, DECK + decks)
    assert studio.faults(editions=["digital", "tabletop"]) == []
    assert Pdf(studio.shelf / "digital/cartes.pdf").text.count("Valet") == 2
    saved = [json.loads(path.read_text("utf-8")) for path in (studio.shelf / "tabletop").rglob("*.json")]
    assert "'Nickname': 'Valet'" in str(saved)
    assert "Assassin" not in str(saved)


@pytest.mark.parametrize(
    ("block", "component", "place"),
    [
        ("  - table: roles\n", "", ("chapters/un.yaml", 4)),
        ("  - entries: roles\n", "", ("chapters/un.yaml", 4)),
        ("", "  f: {kind: sheet, title: F, size: A5, table: roles}\n", ("game.yaml", 6)),
        ("  - text: Vu {{ roles.valet }}.\n", "", ("tables/roles.yaml", 2)),
    ],
)
def test_a_table_of_hidden_columns_cannot_be_printed(studio, block, component, place):
    files = {"chapters/un.yaml": CHAPTER + block, "tables/roles.yaml": ROLES.replace("{}", "{hidden: true}")}
    assert places(studio.booklet(files, BOOKLET + component).check()) == [(*place, "column")]


def test_a_hidden_ref_may_lead_to_a_table_of_hidden_columns(studio):
    table = cards("{title: Gant, qui: valet}", columns="qui: {type: ref, table: roles, hidden: true}")
    studio.deck(table, {"tables/roles.yaml": ROLES.replace("{}", "{hidden: true}")})
    assert "Gant" in studio.pdf("digital/cartes.pdf").text


def calls_to_check(studio):
    """The work of a check, counted in function calls so that no clock is needed."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        found = studio.check()
    finally:
        sys.setprofile(None)
    return calls, found


def large_table(studio, rows):
    table = """
        title: T
        columns:
          name: {}
          kind: {}
          cost: {type: integer}
          band: {type: range}
          next: {type: ref, table: t}
          share: {value: 100 * cost / sum(t.cost) / len(t)}
          of_kind: {value: "t | selectattr('kind', 'eq', kind) | map(attribute='cost') | sum"}
          rank: {value: "t | selectattr('cost', 'gt', cost) | list | length"}
          found: {value: "lookup(t, cost).next.name"}
        checks:
          - require: t | selectattr('name', 'eq', name) | list | length == 1
          - require: id in t.next and share <= max(t.share) and len(t.name | unique | list) == len(t)
        file: t.csv
    """
    lines = (f"r{n},Objet {n},k{n % 3},{n},{n},r{(n + 1) % rows}\n" for n in range(rows))
    return studio.table(table, {"tables/t.csv": "id,name,kind,cost,band,next\n" + "".join(lines)})


def large_glossary(studio, terms):
    entries = (f"  - {{term: Mot {n}a, definition: Il vaut 2 de plus., avoid: [vieux {n}b]}}\n" for n in range(terms))
    return studio.booklet({"glossary.yaml": "terms:\n" + "".join(entries)})


@pytest.mark.parametrize("write", [large_table, large_glossary])
def test_the_work_of_a_check_grows_no_faster_than_the_game(studio, write):
    write(studio, 10).check()  # Imports and compiled patterns are paid for once.
    small, _ = calls_to_check(write(studio, 50))
    large, found = calls_to_check(write(studio, 200))
    assert found == []
    assert large < 4.2 * small
