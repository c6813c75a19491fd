import pytest

from tests.support import chapter, places

MODEL = ["9-10 | 1", "11-12 | 2", "13-20 | D4 (2)", "21-23 | D10 (5)", "24+ | plus"]


def table(rows, same_as=""):
    """Its first row is on line 7."""
    band, loss = (f", same_as: {same_as}.jet", f", same_as: {same_as}") if same_as else ("", "")
    columns = f"  jet: {{type: range{band}}}\n  essence: {{type: dice, symbols: {{plus: highest}}{loss}}}\n"
    return f"title: T\ncolumns:\n{columns}rows: |\n  jet | essence\n" + "".join(f"  {row}\n" for row in rows)


def check(studio, rows, model=MODEL, files=None):
    return studio.table(table(rows, "peur"), {"tables/peur.yaml": table(model)} | (files or {})).check()


def test_neither_spelling_nor_the_order_of_the_rows_matters(studio):
    assert check(studio, ["24 ou plus | plus", "21 à 23 | 1d10", "13–20 | (d4)", "11-12 | 2", "09-10 | 1"]) == []


def test_a_table_that_stops_early_is_one_fault(studio):
    [fault] = check(studio, MODEL[:-1])
    assert (str(fault.span), fault.message) == ("tables/t.yaml:10:3", "there is no row for `24+`, which `peur` has")
    assert [str(span) for span, _ in fault.related] == ["tables/peur.yaml:11:3"]


def test_a_value_that_differs_is_shown_beside_its_model(studio):
    [fault] = check(studio, [*MODEL[:2], "13-20 | D6 (3)", *MODEL[3:]])
    assert (str(fault.span), fault.message) == ("tables/t.yaml:9:11", "this is `D6 (3)`, but `peur` has `D4 (2)`")


def test_a_row_that_the_model_lacks(studio):
    assert places(check(studio, ["8 ou moins | 0", *MODEL])) == [("tables/t.yaml", 7, "not-shared")]


def test_a_faulty_model_is_not_held_against_its_copies(studio):
    assert places(check(studio, MODEL, ["9-9 | 1", *MODEL[1:]])) == [("tables/peur.yaml", 8, "range-gap")]


def test_in_a_chain_only_the_link_that_differs_is_reported(studio):
    files = {"tables/peur.yaml": table(["9-10 | 3", *MODEL[1:]], "source"), "tables/source.yaml": table(MODEL)}
    assert places(check(studio, MODEL, files=files)) == [("tables/peur.yaml", 7, "not-shared")]


@pytest.mark.parametrize(("rows", "lines"), [("cab", []), ("abb", [6]), ("ac", [4])])
def test_a_ref_may_ask_for_one_row_for_each(studio, rows, lines):
    files = {
        "tables/roles.yaml": "title: R\ncolumns: {nom: {}}\nrows: [{id: a, nom: A}, {id: b, nom: B}, {id: c, nom: C}]"
    }
    kit = "title: T\ncolumns: {role: {type: ref, table: roles, same_as: roles.id}}\nrows:\n"
    found = studio.table(kit + "".join(f"- role: {row}\n" for row in rows), files).check()
    assert places(found) == [("tables/t.yaml", line, "not-shared") for line in lines]


def test_rows_are_paired_by_their_ids(studio):
    rows = "title: T\ncolumns: {n: {type: integer%s}}\nrows:\n"
    files = {"tables/u.yaml": rows % "" + "- {id: a, n: 1}\n- {id: b, n: 2}\n"}
    assert studio.table(rows % ", same_as: u" + "- {id: b, n: 2}\n- {id: a, n: 1}\n", files).check() == []
    swapped = studio.table(rows % ", same_as: u" + "- {id: b, n: 1}\n- {id: a, n: 2}\n", files).check()
    assert places(swapped) == [("tables/t.yaml", 4, "not-shared"), ("tables/t.yaml", 5, "not-shared")]


@pytest.mark.parametrize(("path", "hint"), [("peure", "`peur`"), ("peur.jett", "`jet`"), ("peur.a.b", "<column>")])
def test_the_model_must_exist(studio, path, hint):
    own = f"title: T\ncolumns: {{jet: {{same_as: {path}}}}}\nrows: [{{jet: a}}]\n"
    files = {"tables/peur.yaml": table(MODEL), "chapters/un.yaml": chapter("A") + "  - table: t\n  - table: peur\n"}
    [fault] = studio.table(own, files).check()
    assert (fault.span.line, hint in fault.hint) == (2, True)
