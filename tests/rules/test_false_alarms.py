"""Text that is right gets no warning, beside the slip that it looks like."""

import pytest

from tests.support import BARE_BOOKLET, DECK

HEADER = "format: 1\ntitle: Mossgate\nlanguage: en\n"
GEAR = "title: Gear\ncolumns: {name: {}, kind: {}}\nrows: |\n  name | kind\n  Spear | Arms\n  Rope | Tools\n"


def found_in(studio, text, files=None):
    chapter = "title: One\nblocks:\n  - text: |\n" + "".join(f"      {line}\n\n" for line in text.split("\n"))
    studio.write({"game.yaml": HEADER + BARE_BOOKLET, "chapters/un.yaml": chapter} | (files or {}))
    return [(found.code, found.message) for found in studio.check()]


def test_an_ordinary_word_is_no_variant_of_a_name(studio):
    usual = "\n".join(f"{who} go to the Southwest, past the Stalker, Wolfram and the Canyons." for who in "ABC")
    text = f"{usual}\nThe rest go to the Southeast with Wofram, where the Stealers rule the Cantons."
    assert found_in(studio, text) == [("variant", "`Wofram` is also written `Wolfram`")]


def test_the_title_of_a_page_on_the_web_is_left_as_its_author_wrote_it(studio):
    text = "Run a Pointcrawl to the SW.\nRead [Why Point Crawls Suit the OSR](https://example.org/a)."
    assert found_in(studio, text) == []


def test_a_sentence_may_bend_a_title_but_not_rename_it(studio):
    headings = "\n## Night Actions {#night}\n## Wounds Table {#wounds}\nNone yet."
    text = "Take one [Night Action](#night). Then see the [Wounds](#wounds) table, and the [Scars](#wounds) table."
    assert found_in(studio, text + headings) == [("title", "`Scars` cites the title `Wounds Table` in other words")]


def test_a_link_in_a_draft_needs_no_page(studio):
    draft = {"chapters/draft.yaml": 'title: Draft\nblocks:\n  - text: "See [it](#loft).\\n\\n## Loft {#loft}"'}
    assert [code for code, _ in found_in(studio, "A debt.", draft)] == ["unprinted"]


def test_cards_may_speak_of_colours_and_of_what_their_rules_define(studio):
    text = "Gain 2 VP. Search for a Toad card, a Green card or a Heron card."
    table = f"columns: {{title: {{}}, text: {{type: prose}}}}\nrows: [{{title: Toad, text: '{text}'}}]"
    studio.write({"game.yaml": HEADER + DECK, "tables/cartes.yaml": table})
    assert [found.message for found in studio.check()] == ["no deck or card is called `Heron`"]


def test_a_column_that_a_template_only_tests_is_used(studio):
    table = "columns: {title: {}, swap: {optional: true}}\nrows: [{title: Heron, swap: 'yes'}, {title: Carp}]"
    card = "<p style='margin: 9mm'>{% if card %}{{ card.title }}{% if card.swap %} *{% endif %}{% endif %}</p>"
    game = HEADER + DECK.replace("table: cartes", "table: cartes, template: card.html")
    assert studio.write({"game.yaml": game, "tables/cartes.yaml": table, "templates/card.html": card}).faults() == []


@pytest.mark.parametrize(
    "selection",
    [
        "text: \"{{ gear | selectattr('kind', 'eq', 'KIND') | list | length }} are sold.\"",
        "text: \"{{ len(gear | rejectattr('kind', 'in', ['Tools', 'KIND'])) }} are left.\"",
        "{table: gear, where: kind == 'Tools' or kind == 'KIND'}",
    ],
)
@pytest.mark.parametrize(("kind", "codes"), [("Arms", []), ("Weapon", ["no-match"])])
def test_a_selection_by_a_value_that_no_row_has_is_reported(studio, selection, kind, codes):
    chapter = f"title: One\nblocks:\n  - {selection.replace('KIND', kind)}\n"
    found = found_in(studio, "", {"chapters/un.yaml": chapter, "tables/gear.yaml": GEAR})
    assert [code for code, _ in found] == codes


def test_marks_that_do_not_match_are_named(studio):
    [(_, message)] = found_in(studio, 'They call it the “old reed" here.')
    assert message == 'the straight quote `"` closes the curly quote `“`'
