import pytest

from tests.support import BARE_BOOKLET, chapter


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
    ["{{ ouvert", "[[Ouvert", "[[]]", "![a](b.png)", "[a](page.html)", "a | b\n--- | ---\n1 | 2", "Texte {#id}"],
)
def test_markup_that_would_print_wrong_is_an_error(studio, text):
    assert [fault.code for fault in studio.booklet({"chapters/un.yaml": chapter(text)}).check()] == ["markdown"]


def test_nothing_that_markdown_would_drop_is_dropped(studio):
    text = "[note]: définition\n\n    retrait\n\n<!-- remarque -->\n\n3. trois\n4. quatre\n\n{{ 2 * 3 * 4 }} \\{{ x }}"
    printed = studio.booklet({"chapters/un.yaml": chapter(text)}, BARE_BOOKLET).pdf("digital/livre.pdf").pages[0]
    for words in ("[note] : définition", "retrait", "remarque -->", "3.", "4.", "24 {{ x }}"):
        assert words in printed
