"""Row groups, merged cells and notes, and tables on a screen's panels."""

import random
import re

import pytest
from pikepdf import Name

from generator import pipeline
from generator.compose import grid
from generator.compose.typography import polish
from generator.expressions.scope import Scope
from tests.editions.test_tagging import Tagged, kids
from tests.support import BARE_BOOKLET, CHAPTER, HEADER, ROOT, places

MANUAL = (ROOT / "docs" / "content-format.md").read_text("utf-8")
GUNS = re.search(r"### Groups, merged cells and notes\s+```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def printed(studio, table, block="table: t"):
    studio.table(table, {"chapters/un.yaml": f"{CHAPTER}  - {block}\n"}, BARE_BOOKLET)
    return studio.pdf("digital/livre.pdf")


def tagged_rows(studio):
    """Each cell as its words, the columns that it covers, and the rows."""
    book = Tagged(studio.shelf / "digital/livre.pdf")
    return [
        [
            (book.said(cell), *(cell.get(Name.A, {}).get(key, 1) for key in ("/ColSpan", "/RowSpan")))
            for cell in kids(row)
        ]
        for row in book.all("TR")
    ]


def test_the_manuals_table_prints_and_is_tagged(studio):
    text = printed(studio, GUNS).text
    assert "(a) En mètres. (b) Il faut le tenir à deux mains." in text
    assert tagged_rows(studio) == [
        [("Arme", 1, 1), ("Portée (a)", 1, 1), ("Dégâts", 1, 1), ("Effet", 1, 1)],
        [("Pistolets", 4, 1)],
        [("Léger. Pistolets", 1, 1), ("20", 1, 2), ("D6", 1, 1), ("Discret", 1, 1)],
        [("Lourd. Pistolets", 1, 1), ("D8 (b)", 1, 1), ("Bruyant", 1, 1)],
        [("Fusils", 4, 1)],
        [("Lance-filet. Fusils", 1, 1), ("10", 1, 1), ("Entrave sa victime", 2, 1)],
    ]


def test_a_block_that_leaves_out_the_start_of_a_merged_cell_still_prints_it(studio):
    text = printed(studio, GUNS, "{table: t, columns: [nom, famille, portee, effet], where: nom != 'Léger'}").text
    assert "Lourd Pistolets 20 Bruyant Lance-filet Fusils 10 Entrave sa victime (a) En mètres." in text
    assert "deux mains" not in text


def test_a_merged_cell_that_cites_its_row_is_printed_where_it_differs(studio):
    table = "title: T\nmerge: true\ncolumns: {a: {}, n: {}, b: {}}\nrows: |\n  a | n | b\n  A | 1 | vaut {{ n }}\n"
    printed(studio, table + "  B | 1 | ^\n  C | 2 | ^\n")
    assert [row[2:] for row in tagged_rows(studio)[1:]] == [[("vaut 1", 1, 2)], [], [("vaut 2", 1, 1)]]


def test_over_pages_every_row_keeps_its_merged_cell_beside_it(studio):
    starts = {0: "alpha", 7: "bravo", 12: "delta", 19: "hotel", 26: "india", 31: "tango", 38: "zoulou"}
    rows = "".join(f"  r{n}x | {starts.get(n, '^')}\n" for n in range(100))
    pdf = printed(studio, "title: T\nmerge: true\ncolumns: {a: {}, b: {}}\nrows: |\n  a | b\n" + rows)
    covered, found = 0, tagged_rows(studio)[1:]
    for n, row in enumerate(found):
        if n == covered:
            word, _, down = row[1]
            assert word == starts[max(start for start in starts if start <= n)]
            assert pdf.folio_of(f"r{n}x") == pdf.folio_of(f"r{n + down - 1}x")
            assert word in pdf.pages[pdf.folio_of(f"r{n}x") - 1]
            covered += down
        else:
            assert len(row) == 1
    assert covered == len(found) == 100 and pdf.folio_of("r99x") > 2


def test_any_merging_tiles_the_rows_and_leaves_each_a_cell_of_its_own():
    chance = random.Random(1)
    for _ in range(300):
        keys = [[chance.choice("aab") for _ in range(3)] for _ in range(6)]
        slots = [slot for rows in grid.bundles(keys, range(6), [1] * 6, 4) for slot in grid.slots(keys, rows)]
        areas = [[(s.row + r, s.column + c) for r in range(s.down) for c in range(s.across)] for s in slots]
        assert sorted(place for area in areas for place in area) == [(r, c) for r in range(6) for c in range(3)]
        assert all(len({keys[r][c] for r, c in area}) == 1 for area in areas)
        assert {s.row for s in slots if s.down == 1} == set(range(6)) and max(s.down for s in slots) <= 4


def test_marks_are_plain_text_in_a_table_that_does_not_merge(studio):
    head = "title: T\nwaive: {code: merge, reason: Des signes.}\ncolumns: {a: {}, b: {}}\n"
    assert "A ^ B <" in printed(studio, head + "rows: |\n  a | b\n  A | ^\n  B | <\n").text


@pytest.mark.parametrize(
    "rest",
    [
        "merge: true\nrows:\n- {a: A, b: ^}  # expect: merge\n- {a: B, b: ^}",
        "merge: true\nrows:\n- {a: <, b: 1}  # expect: merge",
        "merge: true\nrows:\n- {a: A, b: un}  # expect: cell-type\n- {a: B, b: ^}",
        "merge: true\nnotes: {x: Note.}\nrows:\n- {a: A, b: 1}\n- {a: B, b: '^ [^x]'}  # expect: merge",
        "merge: true\nrows:\n- {a: Sans objet, b: <}",
        "notes: {x: Note.}\nrows:\n- {a: A, b: '1 [^y]'}  # expect: note-missing",
        "notes: {x: Note.}\nrows:\n- {a: 'Un [^x] mot', b: 1}  # expect: note-missing",
        "rows:\n- {a: 'A [^x]', b: 1}  # expect: note-missing",
        "notes:\n  x: Note.\n  y: Autre.  # expect: note-unused\nrows:\n- {a: 'A [^x]', b: 1}",
        "group: c  # expect: unknown-id\nrows:\n- {a: A, b: 1}",
    ],
)
def test_faults(studio, rest):
    studio.table(f"title: T\ncolumns: {{a: {{}}, b: {{type: integer}}}}\n{rest}\n")
    assert places(studio.check()) == studio.expected()


def test_notes_that_only_entries_would_print_are_reported(studio):
    studio.table(GUNS, {"chapters/un.yaml": f"{CHAPTER}  - entries: t\n"})
    assert [found.code for found in studio.check()] == ["note-unused"]


def dice_table(cell):
    return f"title: T\ncolumns: {{d: {{type: dice, flat: half, variables: [For]}}}}\nrows:\n- d: {cell}\n"


@pytest.mark.parametrize(
    ("cell", "flat"),
    [
        ("(D8 x 3) + 8 (20)", 20),
        ("(D4 - 1) (1) x For", 1),
        ("D12 (6) x (For + 2)", 6),
        ("1 x For", 1),
        ("D6 (3) + D4 (2)", 5),
        ("D6 x 2 (6) - D4 (2)", 4),
        ("(D6 (3) + D4 (2)) x For", 5),
        ("D6 (3) x For + D4 (2)", 3),
    ],
)
def test_dice_keep_their_spelling_and_know_their_flat_value(studio, cell, flat):
    game, report = pipeline.check(studio.table(dice_table(cell)).folder)
    dice = Scope(game).tables["t"][0].member("d")
    assert (list(report), str(dice), dice.flat) == ([], cell, flat)


def test_each_flat_value_of_a_cell_is_checked(studio):
    [fault] = studio.table(dice_table("D6 (3) + D4 (3)")).check()
    assert (fault.code, fault.message) == ("dice-value", "`D4` is worth 2 by `flat: half`, not 3")
    [fault] = studio.table(dice_table("D6 (3) + 2 (5)")).check()
    assert fault.code == "cell-type"


def screen(studio, blocks, options=""):
    component = f"{{kind: gm-screen, title: E, size: A5 landscape, {options}panels: [{{blocks: [{blocks}]}}]}}"
    return studio.write({"game.yaml": f"{HEADER}components:\n  e: {component}\n"})


def test_a_wide_block_crosses_the_columns_which_start_again_under_it(studio):
    long = "Large comme le panneau qui le porte et bien plus long que ne serait une seule colonne : voici le Bout"
    blocks = f"text: Nord, text: Est, {{text: '{long}', wide: true}}, text: Sud, text: Ouest"
    page = screen(studio, blocks).pdf("digital/e.pdf").document[0].get_textpage()
    at = {
        word: page.get_charbox(page.search(word, match_case=True).get_next()[0])[:2]
        for word in ("Nord", "Est", "Large", "Bout", "Sud", "Ouest")
    }
    for left, right in (("Nord", "Est"), ("Large", "Bout"), ("Sud", "Ouest")):
        assert at[left][0] < 30 and at[right][0] > 290 and at[left][1] == pytest.approx(at[right][1], abs=1)
    assert at["Nord"][1] > at["Large"][1] + 8 > at["Sud"][1] + 16


def test_a_panel_fails_rather_than_shrink_under_its_smallest_type(studio):
    rows = "".join(f"  ligne {n}\n" for n in range(28))
    studio.write({"tables/t.yaml": f"title: T\ncolumns: {{a: {{}}}}\nrows: |\n  a\n{rows}"})
    assert screen(studio, "table: t").faults() == []
    [fault] = screen(studio, "table: t", "smallest_type: 8, ").faults()
    assert fault.code == "overflow" and "even at 8 pt" in fault.message


def test_a_call_stays_on_the_line_of_a_prose_cell_and_a_flat_value_with_its_dice(studio):
    table = "title: T\nnotes: {x: Note.}\ncolumns: {a: {type: prose}}\nrows:\n- a: '**Gras** D6 (3) [^x]'\n"
    page = printed(studio, table).document[0].get_textpage()
    heights = [page.get_charbox(page.search(word).get_next()[0])[1] for word in ("Gras", "x)")]
    assert heights[0] == pytest.approx(heights[1], abs=1)
    assert polish("D6 (3) Tours", "fr") == "D6\u00a0(3) Tours"
