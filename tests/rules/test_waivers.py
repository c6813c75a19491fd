import pytest

from tests.support import BOOKLET, places

HEAD = "title: T\ncolumns: {nom: {}, n: {type: integer, order: rising}}\n"
GRID = "rows: |\n  id | nom | n\n  a | A | 1\n  b | B | 12\n  | Sans id | 13\n"

TABLES = {
    "a check's waiver covers its rows only": """
        checks:
          - require: n < 10
            waive: {rows: [b], reason: Une exception.}
        rows:
          - {id: a, nom: A, n: 1}
          - {id: b, nom: B, n: 12}
          - {id: c, nom: C, n: 13}  # expect: check-failed
    """,
    "and no other check": """
        checks:
          - {require: n < 10, waive: {reason: Toutes.}}
          - {require: n < 13}
        rows:
          - {id: b, nom: B, n: 12}
          - {id: c, nom: C, n: 13}  # expect: check-failed
    """,
    "a row with no id is named by its first cell": """
        checks: [{require: n < 10, waive: {rows: Sans id, reason: R}}]
        rows: [{nom: Sans id, n: 13}]
    """,
    "a row waives its own fault": """
        rows:
          - {nom: A, n: 5}
          - nom: B
            waive: {code: order, reason: Voulu.}
            n: 4
          - {nom: TODO, n: 6}  # expect: placeholder
    """,
    "a row that no longer needs it": """
        checks:
          - require: n < 10
            waive:
              reason: R
              rows:
                - a  # expect: waiver-unused
                - b
        rows: [{id: a, nom: A, n: 1}, {id: b, nom: B, n: 12}]
    """,
    "no reason": """
        waive: {code: order}  # expect: missing-key
        rows: [{nom: A, n: 1}]
    """,
    "an empty reason": """
        checks: [{require: n < 1, waive: {reason: " "}}]  # expect: missing-value
        rows: [{nom: A, n: 1}]
    """,
    "a bare word": """
        checks: [{require: n < 1, waive: true}]  # expect: wrong-type
        rows: [{nom: A, n: 1}]
    """,
    "wrong waivers": """
        waive:
          - {reason: R}  # expect: missing-key
          - {code: cell-type, reason: R}  # expect: wrong-value
          - {code: order, rows: [z], reason: R}  # expect: unknown-id
          - {code: order, reason: R}  # expect: waiver-unused
        rows: [{id: a, nom: A, n: 1}]
    """,
    "a check that could not run does not make its waiver stale": """
        checks: [{require: n < 10, waive: {reason: R}}]
        rows: [{nom: A, n: douze}]  # expect: cell-type
    """,
}


@pytest.mark.parametrize("name", TABLES)
def test_waivers_in_a_table(studio, name):
    studio.table(HEAD + TABLES[name].replace("\n        ", "\n"))
    assert places(studio.check()) == studio.expected()


def test_a_table_waives_for_the_rows_of_its_csv_file(studio):
    table = HEAD + "file: t.csv\nwaive: {code: order, rows: [b], reason: Voulu.}\n"
    pdf = studio.table(table, {"tables/t.csv": "id,nom,n\na,Alpha,5\nb,Beta,4\n"}).pdf("digital/livre.pdf")
    assert "Alpha 5 Beta 4" in pdf.text and "Voulu" not in pdf.text


def test_a_block_waives_for_itself_and_may_name_the_word(studio):
    chapter = """
        title: Un
        blocks:
          - text: |
              Le vaisseau XXX.
              TODO  # expect: placeholder
            waive: {code: placeholder, words: XXX, reason: C'est son nom.}
          - text: XXX  # expect: placeholder
          - text: Rien.
            waive: {code: placeholder, rows: [a], reason: R}  # expect: wrong-value
    """
    assert places(studio.booklet({"chapters/un.yaml": chapter}).check()) == studio.expected()


def test_the_game_waives_for_every_file(studio):
    game = "waive: [{code: unprinted, reason: Brouillons.}]\n" + BOOKLET
    assert (
        studio.booklet({"tables/t.yaml": HEAD + GRID, "chapters/deux.yaml": "title: D\nblocks: []\n"}, game).check()
        == []
    )


def test_a_waived_diagram_still_prints(studio):
    files = {
        "chapters/un.yaml": "title: Un\nblocks: [{diagram: d}]\n",
        "diagrams/d.yaml": """
            title: D
            nodes: {a: {title: Alpha, next: c}, b: {title: Beta, next: c}, c: {title: Gamma}}
            waive:
              - {code: diagram-unreachable, reason: Deux départs.}
              - {code: diagram-dead-end, reason: La suite est ailleurs.}
        """,
    }
    text = studio.booklet(files).pdf("digital/livre.pdf").text
    assert all(word in text for word in ("Alpha", "Beta", "Gamma"))
