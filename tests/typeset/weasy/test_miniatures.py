"""The picture of a card or of a sheet is whole, on one page, and inside the space that it stands in."""

import pytest

from tests.support import MM, Pdf, cards, places

CARDS = cards("id: a\ntitle: Gué\ntext: Traversez la rivière.")
FORM = """
    sections:
      - {frame: Visage, fields: [{label: Nom}, {label: Métier}]}
      - title: Scores
        fields:
          - {label: Intelligence, score: true, width: 1/4}
          - {label: Constitution, score: true, width: 1/4}
          - {label: Persévérance, score: true, width: 1/4}
          - {label: Adresse, score: true, width: 1/4}
          - {label: Blessures, boxes: 3}
      - {title: Sac, fields: [{label: Objets, lines: LINES}, {label: Dernier}]}
"""
BY_HAND = """
<section class="face"><form>
<h1 style="position: absolute; left: 10mm; top: 8mm">{{ component.title }}</h1>
<p style="position: absolute; left: 10mm; top: 30mm; width: 60mm">Nom et prénom du personnage</p>
<input type="text" name="nom" title="Nom" style="top: 36mm; left: 10mm; width: 60mm; height: 6mm">
<p style="position: absolute; right: 10mm; bottom: 10mm">Dernier</p>
</form></section>
"""


def book(name, size, chapter="un"):
    keys = "cover: false, credits: false, contents: false"
    return f"  {name}: {{kind: booklet, title: Livre, size: {size}, chapters: [{chapter}], {keys}}}\n"


def deck(size):
    return f"  cartes: {{kind: deck, title: Cartes, size: {size}, table: cartes}}\n"


def sheet(size, lines=10, template=""):
    form = FORM.replace("LINES", str(lines))
    return f"  fiche:\n    kind: sheet\n    title: Fiche\n    size: {size}\n    {template}{form}"


def extent(pdf, index, words):
    """Left, bottom, right and top of some words, in millimetres from the foot of the page."""
    text = pdf.document[index].get_textpage()
    start, count = text.search(words).get_next()
    left, bottom, right, top = zip(*(text.get_charbox(start + offset) for offset in range(count)), strict=True)
    return min(left) / MM, min(bottom) / MM, max(right) / MM, max(top) / MM


def columns(count):
    blocks = "[{card: cartes.a}, {text: Voisine., new_page: true}]"
    return f"  aide: {{kind: sheet, title: Aide, size: A4, sides: [{{columns: {count}, blocks: {blocks}}}]}}\n"


def test_a_card_is_reduced_to_its_column_its_page_or_its_frame_and_else_keeps_its_size(studio):
    game = "components:\n" + deck("poker") + columns(3)
    game += book("large", "A5") + book("etroit", "A7") + book("bas", "148x105mm") + book("note", "A6", "deux")
    files = {
        "chapters/un.yaml": "title: Un\nblocks:\n  - {card: cartes.a, text: Voisine.}\n",
        "chapters/deux.yaml": "title: Deux\nblocks:\n  - {card: cartes.a, class: serre}\n",
        "templates/theme.css": ".serre { padding: 0 10mm }",
    }
    assert studio.deck(CARDS, files, game).faults() == []

    def width_of_card(name):
        pdf = Pdf(studio.shelf / f"digital/{name}.pdf")
        index = pdf.folio_of("Gué") - 1
        return extent(pdf, index, "01/01")[2] - extent(pdf, index, "Gué")[0]

    scales = {
        name: width_of_card(name) / width_of_card("cartes") for name in ("large", "aide", "etroit", "bas", "note")
    }
    expected = {"large": 1, "aide": 55.3 / 63.9, "etroit": 54 / 63.9, "bas": 79 / 89.3, "note": 61 / 63.9}
    assert scales == pytest.approx(expected, abs=0.01)
    aide = Pdf(studio.shelf / "digital/aide.pdf")
    assert extent(aide, 0, "01/01")[2] < extent(aide, 0, "Voisine")[0] - 6


def test_a_card_that_could_not_be_read_is_an_error_at_its_block(studio):
    game = "components:\n" + deck("poker") + columns(4)
    [fault] = studio.deck(CARDS, game=game).faults()
    assert places([fault]) == [("game.yaml", 6, "overflow")]
    assert "63% of its size" in fault.message


@pytest.mark.parametrize(
    "shown",
    [
        sheet("A5"),
        sheet("A4", lines=25),
        sheet("A4", template="template: fiche.html"),
        sheet("A4 landscape", template="template: fiche.html"),
    ],
    ids=["bundled", "bundled-tall", "own", "own-landscape"],
)
def test_a_sheet_is_whole_on_one_page_of_any_book_or_leaflet(studio, shown):
    game = "components:\n" + book("grand", "A5") + book("petit", "A7") + shown
    game += "  aide: {kind: leaflet, title: Aide, size: A5, pages: [{blocks: [{text: Voici.}, {sheet: fiche}]}]}\n"
    files = {"chapters/un.yaml": "title: Un\nblocks:\n  - sheet: fiche\n"}
    if "fiche.html" in shown:
        files["templates/fiche.html"] = BY_HAND
    assert studio.overlooking("shrunk").booklet(files, game).faults(only=["grand", "petit", "aide"]) == []
    for name in ("grand", "petit", "aide"):
        pdf = Pdf(studio.shelf / f"digital/{name}.pdf")
        index = pdf.folio_of("Fiche") - 1
        width, height = pdf.size()
        assert index == 0 or name == "petit"
        assert not pdf.document.get_formtype()
        for words in ("Fiche", "Nom", "Dernier"):
            left, bottom, right, top = extent(pdf, index, words)
            assert 7 < left < right < width - 7 and 10 < bottom < top < height - 10


def test_the_blanks_of_a_tall_form_shrink_before_its_words(studio):
    files = {"chapters/un.yaml": "title: Un\nblocks:\n  - sheet: fiche\n"}
    assert (
        list(studio.booklet(files, "components:\n" + book("livre", "A5") + sheet("A5", lines=8)).build().report) == []
    )
    assert "Dernier" in Pdf(studio.shelf / "digital/livre.pdf").pages[0]


def test_a_sheet_that_is_too_small_to_read_is_a_warning_at_its_block(studio):
    game = "components:\n" + book("livre", "A7") + sheet("A4", template="template: fiche.html")
    files = {"chapters/un.yaml": "title: Un\nblocks:\n  - sheet: fiche\n", "templates/fiche.html": BY_HAND}
    [fault] = studio.booklet(files, game).faults(only=["livre"])
    assert (places([fault]), fault.severity) == ([("chapters/un.yaml", 3, "shrunk")], "warning")
