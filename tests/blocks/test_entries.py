import pytest

from tests.support import BOOKLET, CHAPTER, places

MONSTERS = """
title: Monstres
columns: {nom: {}, texte: {type: prose}, rang: {type: integer, hidden: true}}
rows: |
  id     | nom      | texte        | rang
  goule  | La goule | Elle creuse. | 1
  strige | La strige | Elle vole.   | 2
  liche  | La liche | Elle attend. | 3
"""
ATTACKS = """
title: Attaques
columns: {nom: {label: Attaque}, monstre: {type: ref, table: monstres}, force: {label: Force, type: integer}}
rows: |
  nom     | monstre | force
  Bec     | strige  | 2
  Griffes | goule   | 3
  Morsure | goule   | 4
"""
TABLES = {"tables/monstres.yaml": MONSTERS, "tables/attaques.yaml": ATTACKS}
ENTRIES = "  - {entries: monstres, sections: true, related: attaques, where: rang < 3}\n"
SHEETS = "  fiches: {kind: sheet, title: Fiches, size: A5, table: monstres}\n"


def game(studio, blocks=ENTRIES, components="", files=None):
    return studio.booklet(TABLES | {"chapters/un.yaml": CHAPTER + blocks} | (files or {}), BOOKLET + components)


def test_a_section_has_its_page_its_related_rows_and_its_line_in_the_contents(studio):
    pdf = game(studio, "  - text: Voir [](#monstres.strige).\n" + ENTRIES).pdf("digital/livre.pdf")
    ghoul, owl = pdf.folio_of("Elle creuse"), pdf.folio_of("Elle vole")
    assert owl == ghoul + 1
    assert "Attaque Force Griffes 3 Morsure 4" in pdf.pages[ghoul - 1] and "Bec" not in pdf.pages[ghoul - 1]
    assert f"La goule {ghoul} La strige {owl}" in pdf.pages[2] and f"Voir La strige (p. {owl})" in pdf.text


@pytest.mark.parametrize(
    "block",
    [
        "  - text: Voir [](#monstres.liche).  # expect: reference",
        "  - text: Voir [](#monstres.gloue).  # expect: reference",
        "  - {entries: attaques, related: monstres}  # expect: column",
        "  - {entries: monstres, related: ataques}  # expect: unknown-id",
    ],
)
def test_a_wrong_entry_or_relation_is_reported(studio, block):
    assert places(
        game(studio, ENTRIES + block.replace("Voir [](", "'Voir [](").replace(").  #", ").'  #")).check()
    ) == (studio.expected())


def test_a_template_reads_the_rows_that_a_cell_refers_to(studio):
    template = "{% for e in entries %}<p>{{ e.title }} de rang {{ e.row.monstre.rows[0].rang }}.</p>{% endfor %}"
    game(studio, "  - {entries: attaques, template: a.html}\n", files={"templates/a.html": template})
    assert "Bec de rang 2. Griffes de rang 1." in studio.pdf("digital/livre.pdf").text


def test_a_sheet_prints_a_row_on_each_side_and_pairs_them_on_paper(studio):
    game(studio, "  - text: 'Voir [](#monstres.liche).'\n  - table: attaques\n  - contents: box\n", SHEETS)
    assert ["creuse" in page for page in studio.pdf("digital/fiches.pdf").pages] == [True, False, False]
    front, back = studio.pdf("pnp/a4/fiches.pdf").pages
    assert "creuse" in front and "attend" in front and "vole" in back and "attend" not in back
    text = studio.pdf("digital/livre.pdf").text
    assert "Voir La liche (Fiches)" in text and "Fiches · 2 fiches recto verso" in text


@pytest.mark.parametrize("keys", ["", ", table: monstres, sections: []"])
def test_a_sheet_has_either_fields_or_rows(studio, keys):
    game(studio, components=f"  fiches: {{kind: sheet, title: F, size: A5{keys}}}  # expect: missing-key\n")
    assert places(studio.check()) == studio.expected()
