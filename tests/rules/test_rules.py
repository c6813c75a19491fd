import pytest

from tests.support import BOOKLET, cards, chapter, places

TABLES = {
    "bands": """
        title: T
        columns: {jet: {type: range, roll: 2d6}}
        rows:
          - jet: 3-4  # expect: roll-uncovered
          - jet: 6-8  # expect: range-gap
          - jet: 8-12  # expect: range-overlap
          - jet: 13+  # expect: roll-unreachable
    """,
    "open and negative bands": """
        title: T
        columns: {jet: {type: range, roll: 1d6 - 4}, autre: {type: interval}}
        rows:
          - {jet: -2 ou moins, autre: 1-5}
          - {jet: -1-0, autre: 3-4}
          - {jet: 1+, autre: 9-7}  # expect: range-reversed
    """,
    "order": """
        title: T
        columns: {n: {type: integer, order: rising, symbols: {auto: lowest, –: highest, "?": none}}}
        rows:
          - n: auto
          - n: 2
          - n: 2
          - n: "?"
          - n: 1  # expect: order
          - n: –
    """,
    "dice": """
        title: T
        columns: {a: {type: dice, flat: half}, b: {type: dice, flat: mean-up}}
        rows:
          - {a: (D8 x 3) + 8 (20), b: D6 (4)}
          - {a: D6 (4), b: 2d6}  # expect: dice-value
    """,
    "ids, refs, icons and pictures": """
        title: T
        columns: {voir: {type: ref, table: t, optional: true}, icon: {}, image: {}}
        rows:
          - {id: a, voir: a, icon: skull}
          - {id: a}  # expect: repeated-id
          - {voir: b}  # expect: unknown-id
          - {icon: skul}  # expect: icon-missing
          - {image: absente.png}  # expect: file-missing
          - {image: game.yaml}  # expect: image-unreadable
    """,
    "checks": """
        title: T
        columns: {n: {type: integer}}
        rows:
          - n: 9
          - n: 10  # expect: check-failed
          - n: dix  # expect: cell-type
        checks:
          - {require: n <= 9, message: "{{ n }} est trop."}
    """,
}


@pytest.mark.parametrize("name", TABLES)
def test_table_faults_are_found_on_their_line(studio, name):
    studio.booklet({"tables/t.yaml": TABLES[name]})
    assert places(studio.check()) == studio.expected()


def test_an_example_whose_story_is_false_shows_its_values(studio):
    example = """
        title: Un
        blocks:
          - example: Il reste {{ gilet - coup }}.
            values: {gilet: 2, coup: gilet + 1}
            checks:
              - {require: gilet - coup > 0, message: Le gilet tient.}
    """
    [fault] = studio.booklet({"chapters/un.yaml": example}).check()
    assert (fault.span.line, fault.message) == (6, "Le gilet tient.")
    assert "gilet = 2, coup = 3" in fault.hint


def test_references_terms_and_blocks(studio):
    files = {
        "glossary.yaml": "terms:\n  - {term: Vigie, definition: Elle mène., avoid: [meneur, Acuité]}\n",
        "tables/cachee.yaml": cards("title: A"),
        "chapters/oublie.yaml": "title: Oublié  # expect: unprinted\nblocks: []\n",
        "chapters/un.yaml": """
            title: Un
            blocks:
              - text: "## A {#a}"
              - text: "## B {#a}"  # expect: repeated-id
              - text: Voir [](#a), [](#livre), [](#chapter:un), les [[vigies|vigie]], avec acuité.
              - text: Voir [](#nulle-part).  # expect: reference
              - text: Voir [](#cachee).  # expect: reference
              - text: La [[Vigue]].  # expect: unknown-term
              - text: Les Meneurs.  # expect: avoided-word
              - text: Cœur ⚔  # expect: glyph-missing
              - table: absente  # expect: unknown-id
              - card: livre.a  # expect: wrong-value
        """,
    }
    assert places(studio.booklet(files).check()) == studio.expected()


def test_diagrams(studio):
    diagram = """
        title: D
        nodes:
          a: {title: A, next: {oui: b, non: c}}
          b: {title: B}  # expect: diagram-dead-end
          c: {title: C, end: true}
          d: {title: D, next: c}  # expect: diagram-unreachable
        grid: a b e  # expect: unknown-id
    """
    assert places(studio.booklet({"diagrams/d.yaml": diagram}).check()) == studio.expected()


def test_components(studio):
    game = """theme: {fonts: {title: Chakra Pech}}  # expect: font-missing
components:
  a: {kind: deck, title: A, size: poker, table: cartes, count: 4}  # expect: deck-count
  b: {kind: deck, title: B, size: poker, table: cartes, template: absent.html}  # expect: file-missing
  c: {kind: booklet, title: C, size: A5, chapters: [absent]}  # expect: unknown-id
  d: {kind: sheet, title: D, size: A5, sections: [{fields: [{label: L, boxes: 0}]}]}  # expect: wrong-value
  ../e: {kind: deck, title: E, size: poker, table: cartes}  # expect: wrong-value
"""
    studio.deck(cards("title: A\ncopies: 2", "title: B", columns="copies: {}"), game=game)
    assert places(studio.check()) == studio.expected()


def test_a_missing_glyph_is_named_at_its_column(studio):
    [fault] = studio.booklet({"chapters/un.yaml": chapter("Bonjour.\nCœur ⚔")}, BOOKLET).check()
    assert (str(fault.span), "U+2694 CROSSED SWORDS" in fault.message) == ("chapters/un.yaml:5:12", True)


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ('theme: {colours: {band: "#f5e6c8"}}\n' + BOOKLET, "contrast"),
        ("theme:\n  colours:\n    accent: #17695f\n" + BOOKLET, "yaml-cut"),
        (BOOKLET.replace("[un]", "[unn]"), "unknown-id"),
        (BOOKLET.replace("components", "component"), "unknown-key"),
    ],
)
def test_one_slip_in_the_game_is_one_fault(studio, game, code):
    studio.booklet({"chapters/un.yaml": chapter("## A {#a}\n\nVoir [](#a).")}, game)
    assert [fault.code for fault in studio.check()] == [code]


@pytest.mark.parametrize(
    ("path", "content", "hint"),
    [
        ("deck/cards.html", "Bonjour", "`deck/card.html`"),
        ("deck/card.html", '{% extends "bundled/deck/card.html" %}{% block lable %}{% endblock %}', "`label`"),
        ("theme.css", "p { color: var(--acent) }", "`accent`"),
        ("theme.css", "@media print {#a { color: red } }", "`{ #`"),
    ],
)
def test_an_override_that_would_do_nothing_is_reported(studio, path, content, hint):
    [fault] = studio.booklet({f"templates/{path}": content}).check()
    assert (fault.span.path, hint in fault.hint) == (f"templates/{path}", True)


@pytest.mark.parametrize(("text", "code"), [('font-family="Arial">Plan', "font-missing"), (">⚔", "glyph-missing")])
def test_the_text_of_an_svg_needs_its_font_too(studio, text, code):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"><text {text}</text></svg>'
    studio.booklet({"plan.svg": svg, "chapters/un.yaml": "title: Un\nblocks: [{image: plan.svg}]\n"})
    assert places(studio.check()) == [("chapters/un.yaml", 2, code)]
