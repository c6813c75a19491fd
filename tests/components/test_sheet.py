"""A sheet that holds blocks."""

import re

import pytest

from tests.support import HEADER, MM, Pdf, places

SHEET = """\
values: {seuil: 7}
components:
  aide:
    kind: sheet
    title: Aide
    size: A4
    sides:
"""
FRONT = "      - {title: Recto, blocks: [{text: 'Visez {{ seuil }} ; voyez [](#t).'}, {odds: 2d6, new_page: true}]}\n"
BACK = "      - {blocks: [{table: t}, {table: t}]}\n"


def sheet(studio, sides, rows=5):
    table = "title: Rangs\ncolumns: {n: {label: Numéro}}\nrows:\n" + "".join(f"  - n: rang {n}\n" for n in range(rows))
    return studio.write({"game.yaml": HEADER + SHEET + sides, "tables/t.yaml": table})


def halves(pdf, page):
    words = pdf.document[page].get_textpage()
    return [words.get_text_bounded(left=left * MM, right=(left + 105) * MM) for left in (0, 105)]


def test_two_sides_hold_blocks_in_columns_and_print_on_one_leaf(studio):
    assert sheet(studio, FRONT + BACK).faults(editions=["digital", "pnp"]) == []
    pdf = Pdf(studio.shelf / "digital/aide.pdf")
    assert [pdf.size(page) for page in range(len(pdf))] == [(210, 297)] * 2
    assert "Recto Visez 7 ; voyez Rangs (p. 2)." in pdf.pages[0] and pdf.pages[1].startswith("ESSAI Aide")
    assert ["Probabilités" in half for half in halves(pdf, 0)] == [False, True]
    assert [half.count("rang") for half in halves(pdf, 1)] == [5, 5]
    assert Pdf(studio.shelf / "pnp/a4/aide.pdf").folio_of("rang 4") == 2


def test_a_side_that_is_too_full_fails_and_says_by_how_much(studio):
    [fault] = sheet(studio, "      - blocks: [{table: t}]\n", rows=90).faults()
    assert (fault.code, fault.span.line) == ("overflow", 11)
    assert re.match(r"side 1 of “Aide” does not fit: [\d.]+ mm too tall", fault.message)


@pytest.mark.parametrize(
    ("sides", "line", "code"),
    [
        (BACK * 3, 11, "limit"),
        ("      []\n", 11, "limit"),
        (BACK + "    table: t\n", 7, "missing-key"),
        (BACK + FRONT.replace("Recto,", "Recto, columns: 1,"), 12, "wrong-value"),
        (BACK + FRONT.replace("{{ seuil }}", "{{ seul }}"), 12, "unknown-name"),
    ],
)
def test_a_faulty_sheet_is_reported_at_its_line(studio, sides, line, code):
    errors = [found for found in sheet(studio, sides).check() if found.severity == "error"]
    assert places(errors) == [("game.yaml", line, code)]


FORM = """\
checks:
  - require: components.fiche.boxes['Tirs'] >= max(t.tirs)
  - require: components.cartes.size in components.fiche.frames
components:
  cartes: {kind: deck, title: Cartes, size: 63x88mm, table: t}
  fiche:
    kind: sheet
    title: Fiche
    size: A5
    sections:
      - frame: Portrait
        frame_size: 63x88mm
        fields: [{label: Nom}]
      - fields: [{label: Tirs, boxes: 6}]
"""


def form(studio, old="", new=""):
    table = "title: Armes\ncolumns: {title: {}, tirs: {type: integer}}\nrows: [{title: Arc, tirs: 6}]\n"
    return studio.write({"game.yaml": HEADER + FORM.replace(old, new), "tables/t.yaml": table})


def test_a_frame_has_the_size_of_its_card(studio):
    assert form(studio).faults(editions=["digital"]) == []
    page = Pdf(studio.shelf / "digital/fiche.pdf").document[0]
    bounds = [item.get_bounds() for item in page.get_objects()]
    assert (63, 88) in {(round((right - left) / MM), round((top - low) / MM)) for left, low, right, top in bounds}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("boxes: 6", "boxes: 5", "check-failed"),
        ("frame_size: 63x88mm", "frame_size: mini", "check-failed"),
        ("size: A5", "size: A7", "limit"),
        ("frame: Portrait", "title: Portrait", "missing-key"),
    ],
)
def test_a_sheet_is_held_to_the_rules_and_to_its_paper(studio, old, new, code):
    assert [fault.code for fault in form(studio, old, new).faults()] == [code]
