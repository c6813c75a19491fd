"""A wrong layout gets one message, at its layer or its cell, which names the card."""

import pytest

GAME = (
    "format: 1\ntitle: Pond\nlanguage: en\ncomponents:\n  c: {kind: deck, title: C, size: poker, table: c, layout: a}\n"
)
TABLE = "file: c.csv\ncolumns: {title: {}, x: {hidden: true}, art: {type: image, optional: true, hidden: true}}\n"


def written(studio, layer, cells=("a", "b", "c"), art=""):
    """The layer is on line 8, and the first card on line 2."""
    rows = "".join(f'{title},"{cell}",{art}\n' for title, cell in zip(("Heron", "Carp", "Newt"), cells, strict=True))
    files = {"tables/c.yaml": TABLE, "tables/c.csv": f"title,x,art\n{rows}"}
    return studio.write(files | {"game.yaml": f"{GAME}layouts:\n  a:\n    - {layer}\n"})


@pytest.mark.parametrize(
    ("layer", "code", "words"),
    [
        ("{txt: Hi}", "unknown-key", "did you mean `text`"),
        ("{text: Hi, color: ink}", "unknown-key", "did you mean `colour`"),
        ("{text: Hi, box: [1, 2, 3]}", "wrong-value", "[left, top, width, height]"),
        ("{text: Hi, size: nan}", "wrong-value", "in points"),
        ('{text: "{{ titel }}"}', "unknown-name", "“Heron”, unknown name `titel` (and in 2 other places)"),
        ("{image: assets/no.png}", "file-missing", "“Heron”"),
        ("{icon: skul}", "icon-missing", "did you mean `skull`"),
        ("{text: Hi, font: Arial}", "font-missing", "Spectral"),
        ("{use: a}", "layout", "uses itself"),
        ("{use: b}", "unknown-id", "no layout `b`"),
        ("{icon: star, repeat: 3}", "layout", "`row`"),
        ("{stack: [{text: Hi, box: [1, 1, 9, 9]}]}", "layout", "`width`"),
        ("{text: Hi, box: [75, 775, 600, 100]}", "layout", "units: px"),
        ("{stack: [{repeat: 99, stack: [{repeat: 99, row: [{icon: star, repeat: 99}]}]}]}", "limit", "2,000"),
    ],
)
def test_a_wrong_layer_is_reported_once_at_its_line(studio, layer, code, words):
    [fault] = written(studio, layer).check()
    assert (fault.severity, fault.code, fault.span.path, fault.span.line) == ("error", code, "game.yaml", 8)
    assert words in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("layer", "good", "bad"),
    [
        ('{fill: "{{ x }}"}', "#F00", "red;background:url(x)"),
        ('{text: Hi, font: "{{ x }}"}', "spectral", "a';}"),
        ('{text: Hi, box: "{{ x }}"}', "5, 5, 20, 10", "5;color:red"),
        ('{text: Hi, size: "{{ x }}"}', "9,5 pt", "9pt!important"),
        ('{use: "{{ x }}"}', "", "nowhere"),
        ('{image: "{{ x }}"}', "", "../outside.png"),
    ],
)
def test_a_cell_is_a_value_or_an_error_and_never_css(studio, layer, good, bad):
    [fault] = written(studio, layer, (good, bad, good)).check()
    assert (fault.severity, fault.span.path, fault.span.line) == ("error", "tables/c.csv", 3)
    assert "“Carp”" in fault.message and fault.related[0][0].line == 8


def test_a_missing_picture_of_a_column_names_its_card_once(studio):
    [fault] = written(studio, '{image: "{{ art }}"}', art="assets/no.png").check()
    assert (fault.code, fault.span.line) == ("file-missing", 2)
    assert "“Heron” (and in 2 other places)" in fault.message


def test_an_overflow_is_at_its_cell_and_the_audit_names_the_layer(studio):
    layers = '{text: "{{ x }}", box: [5, 5, 20, 5]}\n    - {text: Faint, box: [5, 40, 20, 9], colour: paper}'
    words = "Take two fish from the pond and hand one frog to the player on your left"
    faint, overflow = written(studio, layers, ("Swim", words, words)).faults()
    assert (overflow.code, overflow.span.path, overflow.span.line) == ("overflow", "tables/c.csv", 3)
    assert "“Carp”" in overflow.message and "1 other place" in overflow.message and overflow.related[0][0].line == 8
    assert (faint.code, faint.span.line) == ("text-invisible", 9) and "`outline`" in faint.hint


def test_a_layout_that_nothing_uses_is_a_warning(studio):
    [fault] = written(studio, "{fill: ink}\n  b: [{fill: ink}]").check()
    assert (fault.severity, fault.code, fault.span.line) == ("warning", "unprinted", 9)
