import pytest

from tests.support import BOOKLET, places

SHEET = """\
  fiche:
    kind: sheet
    title: Fiche de bord
    size: A5
    sections:
      - fields: [{label: Nom}, {label: Force, score: true, width: 1/4}]
      - fields: [{label: Stress, boxes: 4}]
"""
CHAPTER = """
title: Un
blocks:
  - sheet: fiche
    sections: 1
    callouts:
      - {field: Nom, value: Inès, see: noms, text: À votre goût.}
      - {field: Force, value: "{{ 2 + 5 }}"}
  - {text: "## Les noms {#noms}\\n\\nUn mot.", new_page: true}
"""


def test_the_picture_is_filled_in_and_points_to_true_pages(studio):
    pdf = studio.booklet({"chapters/un.yaml": CHAPTER}, BOOKLET + SHEET).pdf("digital/livre.pdf")
    page, folio = pdf.pages[pdf.folio_of("Inès") - 1], pdf.folio_of("Un mot")
    assert "Fiche de bord" in page and " 7 " in page and "Stress" not in page
    assert page.count(f"p. {folio}") == 2 and f"Nom. À votre goût. → Les noms (p. {folio})" in page
    assert not pdf.document.get_formtype()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('{field: Force, value: "{{ 2 + 5 }}"}', "{field: Stress}  # expect: unknown-id"),
        ('{field: Force, value: "{{ 2 + 5 }}"}', "{field: Nom}  # expect: repeated-id"),
        ('{field: Force, value: "{{ 2 + 5 }}"}', "{field: Force, see: absent}  # expect: reference"),
        ("    sections: 1\n    callouts:", "    callouts:\n      - {field: Stress, value: 5}  # expect: wrong-value"),
        ("sections: 1", "sections: [1, 3]  # expect: wrong-value"),
        ("sheet: fiche", "sheet: livre  # expect: wrong-value"),
    ],
)
def test_a_callout_that_disagrees_with_the_sheet_is_an_error(studio, old, new):
    studio.booklet({"chapters/un.yaml": CHAPTER.replace(old, new)}, BOOKLET + SHEET)
    assert places(studio.check()) == studio.expected()
