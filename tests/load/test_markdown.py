import pytest

from tests.support import BARE_BOOKLET, cards, chapter, places


def test_a_fault_is_placed_inside_lists_quotes_and_emphasis(studio):
    text = """
        ## Titre {{ a }} {#titre}

        - un
        - deux **gras {{ b }}**
          suite \\* `code` [mots {{ c }}](#titre)

        > > {{ 1 +
        > > d }}
    """
    faults = studio.booklet({"chapters/un.yaml": chapter(text)}).check()
    assert [fault.span.excerpt[fault.span.column - 1] for fault in faults] == list("abcd")
    assert [fault.span.line for fault in faults] == [4, 7, 8, 11]


@pytest.mark.parametrize(
    "text",
    ["{{ ouvert", "[[Ouvert", "[[]]", "<!-- ouvert", "[a](page.html)", "a | b | c\n--- | ---\n1 | 2", "Texte {#id}"],
)
def test_markup_that_would_print_wrong_is_an_error(studio, text):
    assert [fault.code for fault in studio.booklet({"chapters/un.yaml": chapter(text)}).check()] == ["markdown"]


def test_nothing_that_markdown_would_drop_is_dropped(studio):
    text = "[note]: définition\n\n    retrait\n\n<!-- remarque -->\n\n3. trois\n4. quatre\n\n{{ 2 * 3 * 4 }} \\{{ x }}"
    printed = studio.booklet({"chapters/un.yaml": chapter(text)}, BARE_BOOKLET).pdf("digital/livre.pdf").pages[0]
    for words in ("[note] : définition", "retrait", "3.", "4.", "24 {{ x }}"):
        assert words in printed
    assert "remarque" not in printed


def test_signs_that_markdown_would_take_for_markup_are_printed(studio):
    cells = ["- 2 PV", "+ 1 dé", "> 5 réussit", "# de joueurs", "1d6*2 ou 1d8*3"]
    studio.overlooking("abbreviation")
    pdf = studio.deck(cards(*(f'title: A\ntext: "{cell}"' for cell in cells))).pdf("digital/cartes.pdf")
    assert [cell in page for cell, page in zip(cells, pdf.pages, strict=False)] == [True] * len(cells)


def test_markdown_in_a_title_and_html_in_yaml_are_warned_of(studio):
    text = chapter("Un mot en <b>gras</b>, et <votre nom>.").replace("Un", "Un **gras**", 1)
    assert places(studio.booklet({"chapters/un.yaml": text}).check()) == [
        ("chapters/un.yaml", 1, "markdown"),
        ("chapters/un.yaml", 4, "markdown"),
    ]


PROSE = """
    ---
    title: Pasted
    ---
    Roll the die:

    >= 5 succeeds

    > 5 is a critical

    + 2 to hit
    - 1 to dodge

    You then take
    - 2 hit points.

    Take along
    - 1 card
    - 2 dice

    Choose:
    a) Draw
    b) Move
       i. fast
       ii. slow

    Results:
    2. Miss
    4. Hit

    Steps

    1. Upkeep
    1. Act

    He is ~~honest~~ poor&nbsp;&mdash; R&D<br>says so.[^1]<!-- the miller did it -->

    {: .note }
    A callout.

    [^1]: Nine sacks.
"""


def test_yaml_prose_keeps_its_signs_and_markers_and_hides_its_markup(studio):
    studio.booklet({"chapters/un.yaml": "number: none\n" + chapter(PROSE)}, BARE_BOOKLET.replace("A5", "A4"))
    studio.write({"game.yaml": (studio.folder / "game.yaml").read_text().replace("language: fr", "language: en")})
    lines = studio.pdf("digital/livre.pdf").lines()
    expected = [">= 5 succeeds", "> 5 is a critical", "+ 2 to hit", "- 1 to dodge", "You then take - 2 hit points."]
    expected += ["• 1 card", "• 2 dice", "a) Draw", "b) Move", "i. fast", "ii. slow", "2. Miss", "4. Hit"]
    expected += ["1. Upkeep", "2. Act", "He is honest poor — R&D", "A callout.", "1. Nine sacks."]
    assert [line for line in expected if line not in lines] == []
    assert "saysso.1" in [line.replace(" ", "") for line in lines]
    assert not any(word in " ".join(lines) for word in ("Pasted", "miller", ".note"))


def test_a_cell_keeps_its_lines_signs_and_blanks(studio):
    cells = [
        "Flying\nHaste",
        "+ 2 attack\n- 1 defence",
        "- 1 speed\n- 2 armour",
        "Roll a die.\n> 4 wins",
        "1. Miss\n4. Hit\n6. Critical",
        "# of players\nis */* or 1+*/1+*",
        "Say ____ and ____\n__-like anti-__.",
    ]
    rows = "".join(f'"Top\nLow","{cell}"\n' for cell in cells)
    table = "columns: {title: {}, text: {type: prose}}\nfile: cartes.csv\n"
    studio.deck(table, {"tables/cartes.csv": "title,text\n" + rows}).overlooking("doubled")
    pdf = studio.pdf("digital/cartes.pdf")
    for index, cell in enumerate(cells):
        assert [line for line in ["Top", "Low", *cell.split("\n")] if line not in pdf.lines(index)] == []


def test_a_paragraph_that_is_wrapped_in_a_yaml_cell_is_not_broken(studio):
    wrapped = "Le premier mot de cette phrase est bien loin du dernier, car elle est longue et\n  Paul la finit."
    studio.deck(cards(f"title: A\ntext: |\n  {wrapped}", "title: B\ntext: |\n  Vol\n  Hâte"))
    pdf = studio.pdf("digital/cartes.pdf")
    assert any("et Paul" in line for line in pdf.lines(0))
    assert {"Vol", "Hâte"} <= set(pdf.lines(1))
