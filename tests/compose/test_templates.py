import pytest

from tests.support import cards, places

CARD = cards("title: Fuir\ntext: Courez.")
EXTENDS = '{% extends "bundled/deck/card.html" %}\n'


def test_a_game_extends_a_template_block_by_block(studio):
    template = EXTENDS + "{% block label %}Danger {{ cite('3 / 2') }} {{ value('1 + 1') * number }}{% endblock %}"
    front = studio.deck(CARD, {"templates/deck/card.html": template}).pdf("digital/cartes.pdf").pages[0]
    assert "DANGER1,52" in front.replace(" ", "") and "Courez." in front


def test_the_default_card_prints_every_column_that_is_not_hidden(studio):
    table = cards("title: A\ncout: 3\nsecret: caché", columns="cout: {label: Coût}, secret: {hidden: true}")
    front = studio.deck(table).pdf("digital/cartes.pdf").pages[0]
    assert "Coût : 3" in front and "caché" not in front


def test_a_template_that_leaves_a_column_out_is_reported(studio):
    template = EXTENDS + "{% block body %}{% endblock %}"
    [fault] = studio.deck(CARD, {"templates/deck/card.html": template}).faults()
    assert (fault.code, fault.severity, "`text`" in fault.message) == ("unprinted", "warning", True)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("{{ card.titel }}", "template"),
        ("{% if %}", "template"),
        ("{{ card.title.__class__.__mro__ }}", "template"),
        ('{% include "../game.yaml" %}', "template"),
        ("{{ icon('skul') }}", "icon-missing"),
        ("{{ icon('skull', 'rouge') }}", "template"),
        ('<img src="assets/absente.png" alt="a">', "file-missing"),
        ('<img src="../game.yaml" alt="a">', "file-missing"),
        ("{{ cite('absent') }}", "unknown-name"),
        ("⚔", "glyph-missing"),
    ],
)
def test_a_fault_in_a_template_points_at_its_line(studio, body, code):
    studio.deck(CARD, {"templates/deck/card.html": EXTENDS + "{% block label %}\n" + body + "\n{% endblock %}"})
    assert places(studio.faults()) == [("templates/deck/card.html", 3, code)]


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ('.card-text { font-family: "Source Snas 3" }', "font-missing"),
        (".card { background: url(assets/absente.png) }", "file-missing"),
        (".card { colr: red }", "css"),
    ],
)
def test_a_fault_in_css_points_at_its_line(studio, rule, code):
    assert places(studio.deck(CARD, {"templates/theme.css": "/**/\n" + rule}).faults()) == [
        ("templates/theme.css", 2, code)
    ]


def test_an_svg_cannot_read_a_file_outside_the_game(studio, tmp_path):
    (outside := tmp_path / "dehors.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{outside.as_uri()}"/></svg>'
    studio.deck(cards("title: A\nimage: a.svg", columns="image: {}"), {"a.svg": svg})
    assert [fault.code for fault in studio.faults()] == ["file-missing"]
