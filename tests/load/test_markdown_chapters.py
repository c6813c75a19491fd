"""Markdown files become chapters: what they print, and where their faults are placed."""

import json

import pikepdf
import pytest
from click.testing import CliRunner

from generator import api, pipeline
from generator.cli import main
from tests.support import Pdf, Studio, picture_file, places

WHEEL = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>'


def game(chapters="[rules/*.md]"):
    book = f"{{kind: booklet, title: Book, size: A5, cover: false, credits: false, chapters: {chapters}}}"
    return f"format: 1\ntitle: Mill\nlanguage: en\nvalues: {{debt: 9}}\ncomponents:\n  book: {book}\n"


def manuscript(studio, text, files=None):
    return studio.write({"game.yaml": game(), "rules/a.md": text} | (files or {}))


def titles(studio):
    loaded, report = pipeline.check(studio.folder)
    assert not report.failed, list(report)
    return {name: "".join(loaded.chapters[name].title.runs) for name in loaded.components["book"].chapters}


MILL = """
    ---
    title: The Mill
    layout: default
    colour: #fff
    ---

    # The Mill

    He owes {{ debt }} sacks.[^abbey] See [the loft](2-finds.md#the-loft), [finds](/rules/2-finds/) and [lost](no.md).

    <!-- The abbess did it. -->

    [![A wheel](../art/wheel.svg "Enlarge"){:height="60%"}](/art/wheel.svg)

    At the door
    -----------

    It is ~~safe~~ quiet &mdash; <b>so</b> <span>they</span> say, <your name>: x<sup>2</sup>, _____, 2*3 and */*.
    Read [this][site] and <https://example.org/b>, `<!-- code -->`.

    [site]: https://example.org/a "Title"
    [//]: # (A private remark)

    [Fire]: burns

    > [!WARNING]
    > Deep water drowns.

    !!! example "A fall"
        | Height | Harm[^harm] |
        |--------|-------------|
        | Low | - 1<br>step |
        <!-- | Secret | row | -->
        | High | a \\| b ![icon](/art/dot.png) |

    ::: sidebar Running it
    Keep it turning.
    :::

    ::: boxed
    Styled words.
    :::

    <script>secret()</script>

    \\page

    <table>
      <tr><th>Who</th><th colspan="2">Owes</th></tr>

      <tr><td rowspan="2">Tom</td><td>rye</td><td>oats</td></tr>
      <tr><td colspan="2">all <i>else</i></td></tr>
    </table>

    <figure><img src="/art/wheel.svg" width="120" alt="Spokes"><figcaption>The wheel</figcaption></figure>

    [^abbey]: The abbey keeps the copy.
    [^harm]: In hit points.
"""
FINDS = """
    # Finds

    ## The loft

    | d8  | In the sack | Worth |
    |:---:|-------------|------:|
    | 1-3 | Barley | 1 |
    | 4-8 | Rye, **still warm** | 20 |
    {#sacks .wide}

    |   |   |
    |---|---|
    | **d4** | **Smell** |
    | 1 | Mud |
    | 2 | Yeast |
    | 3 | Tallow |
    | 4 | Wool |
    {split=2}

    Barley is worth {{ sacks.barley.worth }}, and a seven {{ lookup(sacks, 7).worth * 2 }}.

    ```block
    odds: d4
    title: Minutes
    ```
"""


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("mill"))
    files = {"game.yaml": game("[{part: Book One, chapters: [rules/*.md]}]"), "art/wheel.svg": WHEEL}
    files |= {"rules/1-mill.md": MILL, "rules/2-finds.md": FINDS, "art/dot.png": picture_file((64, 64), (9, 9, 9))}
    files["templates/theme.css"] = ".boxed p { text-transform: uppercase }"
    studio.found = studio.write(files).faults(editions=["digital", "proof"])
    studio.book = Pdf(studio.shelf / "digital/book.pdf")
    return studio


def test_a_dead_link_and_an_unknown_tag_are_the_only_warnings(mill):
    assert places(mill.found) == [("rules/1-mill.md", 9, "reference"), ("rules/1-mill.md", 18, "html")]
    assert {found.severity for found in mill.found} == {"warning"}


@pytest.mark.parametrize(
    "words",
    [
        "He owes 9 sacks.",
        "It is safe quiet — so they say, <your name>: x2, _____, 2*3 and */*.",
        "Read this2 and https://example.org/b, <!-- code -->.",
        "[Fire]: burns",
        "Deep water drowns.",
        "Low - 1 step High a | b",
        "Running it Keep it turning.",
        "STYLED WORDS.",
        "Who Owes Tom rye oats all else The wheel",
        "d8 In the sack Worth 1–3 Barley 1 4–8 Rye, still warm 20",
        "d4 Smell d4 Smell 1 Mud 3 Tallow 2 Yeast 4 Wool",
        "Barley is worth 1, and a seven 40.",
        "Minutes",
    ],
)
def test_the_words_print_without_their_markup(mill, words):
    assert words.replace(" ", "") in mill.book.text.replace(" ", "")


def test_nothing_hidden_prints(mill):
    for word in ("abbess", "private", "Secret", "secret", "layout", "Enlarge", "height=", "A wheel", "WARNING", "{"):
        assert word not in mill.book.text


def test_links_give_pages_and_lead_there(mill):
    loft = mill.book.folio_of("In the sack")
    assert f"See the loft (p. {loft}), finds (p. {loft}) and lost." in mill.book.text
    with pikepdf.open(mill.shelf / "digital/book.pdf") as pdf:
        links = [link for page in pdf.pages for link in page.get("/Annots", [])]
        assert {str(link.A.URI) for link in links if "/A" in link} == {"https://example.org/a", "https://example.org/b"}
        said = {str(item.Alt) for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and "/Alt" in item}
        assert {"A wheel", "Spokes", "icon"} <= said


def test_a_footnote_is_at_the_foot_of_its_calls_page(mill):
    for call, note in [
        ("He owes", "1. The abbey keeps the copy."),
        ("Height", "3. In hit points."),
    ]:
        page = mill.book.folio_of(call) - 1
        assert note in mill.book.pages[page]
        text = mill.book.document[page].get_textpage()
        assert text.get_charbox(text.search(note[3:12]).get_next()[0])[1] < 90


def test_a_part_and_a_break_start_pages(mill):
    assert mill.book.pages[1].startswith("Book One")
    assert mill.book.pages[mill.book.folio_of("Owes") - 1].startswith("Who Owes")


def test_a_table_with_an_id_is_data(mill):
    assert api.load(mill.folder).value("sum(sacks.worth)") == 21


def test_chapters_take_their_order_ids_and_titles_from_the_files(studio):
    files = {
        "game.yaml": game("[rules/10-end.md, rules/*.md, more/**/*.md, own, extra/old.yaml]"),
        "rules/10-end.md": "Before.\n\n# End\n\nText.\n\n# After all\n\nText.",
        "rules/9-two_words.md": "No heading.",
        "rules/11-vald.md": "---\ntitle: Front\n---\n# One\n\nText.\n\n# Two\n\nText.",
        "more/a/vald.md": "## Deep\n\n### Deeper\n\nText.",
        "more/b/vald.md": '+++\ntitle = "Toml"\n+++\nText.',
        "chapters/own.md": "---\n\nNo front matter, but rules.\n\n---\n\nOwn\n===",
        "chapters/unlisted.md": "{{ never read",
        "extra/old.yaml": "title: Old\nblocks: [{text: Text.}]",
    }
    assert list(titles(studio.write(files)).items()) == [
        ("10-end", "End"),
        ("10-end-after-all", "After all"),
        ("9-two_words", "Two words"),
        ("11-vald", "Front"),
        ("a/vald", "Deep"),
        ("b/vald", "Toml"),
        ("own", "Own"),
        ("old", "Old"),
    ]


def test_faults_are_placed_at_their_line_and_column(studio):
    text = """
        ---
        title: Title {{ a }}
        ---
        <!-- two
        lines --> Some &amp; [words](#x) and {{ b }}

        > 1. item
        >    on **two {{ c }}** lines[^n]

        !!! note "Title {{ d }}"
            | A | B |
            |---|---|
            | x | y \\| {{ e }} |

        - ```block
          text: Fenced {{ f }}
          ```

        <table><tr><td>{{ g }}</td></tr></table>

        ## X

        [^n]: Note {{ h }}
    """
    faults = manuscript(studio, text).check()
    assert [fault.span.excerpt[fault.span.column - 1] for fault in faults] == list("abcdefgh")
    assert [fault.span.line for fault in faults] == [2, 5, 8, 10, 13, 16, 19, 23]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("| a | b |\n|---|---|\n| 1 | 2 | lost |", "cell-extra"),
        ("\na | b | c\n---|---\n1 | 2 | 3", "markdown"),
        ("Text.\n\n<!-- never closed", "markdown"),
        ("Text.\n\n![x](missing.png)", "file-missing"),
        ("Text.\n\n![x](../../outside.png)", "file-missing"),
        ("Text.\n\n![x](https://example.org/x.png)", "file-missing"),
        ("Text.\n\n[](#nowhere)", "reference"),
        ("\n```block\ntabel: x\n```", "unknown-key"),
        ("| a |\n|---|\n{split=9}", "wrong-value"),
        ("Text.\n\n" + "> " * 40 + "deep", "limit"),
    ],
)
def test_what_cannot_be_printed_is_an_error_at_its_line(studio, text, code):
    faults = manuscript(studio, b"# Title\n" + text.encode()).check()
    assert [(fault.severity, fault.code, fault.span.line) for fault in faults] == [("error", code, 4)]


def test_a_table_prints_though_its_dashes_are_not_as_many_as_its_headings(studio):
    text = "# A\n\n| Item | Cost | Use |\n|---|---|\n| Rope | 2 | Climb |\n| Salt |\n\n"
    text += "> |||\n> |---||\n> | Haste | Run |\n"
    printed = manuscript(studio, text).pdf("digital/book.pdf").text
    assert "Rope 2 Climb" in printed and "Salt" in printed and "Haste Run" in printed and "|" not in printed


def test_a_listing_wraps_at_a_space_that_falls_past_its_edge(studio):
    lines = "\n".join(f"{'x' * length} a b   end" for length in range(54, 68))
    assert manuscript(studio, f"# A\n\n```\n{lines}\n```\n").pdf("digital/book.pdf").text.count("end") == 14


@pytest.mark.parametrize("item", ["rules/*.txt", "rules/b.md", "../*.md", "rules/a.docx"])
def test_a_listed_file_that_is_no_chapter_is_one_error(studio, item):
    files = {"game.yaml": game(f'["{item}", rules/a.md]'), "rules/a.docx": "x"}
    assert [(fault.span.path, fault.span.line) for fault in manuscript(studio, "# A", files).check()] == [
        ("game.yaml", 6)
    ]


def test_the_checks_of_wording_read_it_and_its_front_matter_can_waive_them(studio):
    text = "# A\n\nRoll the the die.\n\n| a |\n|---|\n| TODO |\n"
    assert places(manuscript(studio, text).check()) == [("rules/a.md", 3, "doubled"), ("rules/a.md", 7, "placeholder")]
    waived = "---\nwaive: {code: doubled, reason: A stammer.}\n---\n" + text
    assert [fault.code for fault in manuscript(studio, waived).check()] == ["placeholder"]


def test_yaml_and_markdown_chapters_refer_to_each_other(studio):
    files = {
        "game.yaml": game("[rules/a.md, two]"),
        "chapters/two.yaml": 'title: Two\nblocks:\n- text: "## Rest {#rest}\\n\\nSee [](#fight) and [](#a)."',
    }
    pdf = manuscript(studio, "# One\n\n## Fight {#fight}\n\nThen [sleep](#rest).", files).pdf("digital/book.pdf")
    assert "Then sleep (p. 3)." in pdf.text and "See Fight (p. 2) and One (p. 2)." in pdf.text


def test_a_wiki_and_a_site_keep_their_links_and_hide_their_marks(studio):
    text = """
        ---
        number: none
        ---
        # One

        See [[b]], [[b#The End|the end]] and [more](b.md?id=the-end). %% private %% ^mark-1

        Big bet
        : Twice the stake.

        ![[wheel.svg]]
    """
    pdf = manuscript(studio, text, {"rules/b.md": "# Two\n\n## The End", "rules/wheel.svg": WHEEL}).pdf(
        "digital/book.pdf"
    )
    assert [line for line in pdf.lines(1) if len(line) > 6] == [
        "See b (p. 3), the end (p. 3) and more (p. 3).",
        "Big bet",
        "Twice the stake.",
    ]


def test_a_footnote_of_a_fixed_page_follows_its_block(studio):
    leaflet = '{kind: leaflet, title: L, size: A6, pages: [{blocks: [{text: "Roll.[^1]\\n\\n[^1]: Twice."}]}]}'
    studio.write({"game.yaml": f"format: 1\ntitle: T\nlanguage: en\ncomponents: {{l: {leaflet}}}"})
    assert "Roll.1 1. Twice." in studio.pdf("digital/l.pdf").text


def test_diff_names_the_paragraph_the_cell_and_the_footnote_that_changed(tmp_path):
    text = "# A\n\nYou draw {} cards.[^1]\n\n| Item | Cost |\n|--|--|\n| Rope | {} |\n\n[^1]: Once in {} turns.\n"
    old = manuscript(Studio(tmp_path / "old"), text.format("two", 5, "four"))
    new = manuscript(Studio(tmp_path / "new"), text.format("three", 6, "five"))
    result = CliRunner().invoke(main, ["diff", str(old.folder), str(new.folder), "--json", "--jobs", "1"])
    changes = json.loads(result.stdout)["changes"]
    assert sorted((change["new"]["path"], change["new"]["line"]) for change in changes) == [
        ("rules/a.md", n) for n in (3, 7, 9)
    ]


@pytest.mark.parametrize("opening", ["Pay.[^a]\n\n[^a]: ", "Prices\n:   "])
def test_a_table_that_opens_a_footnote_or_a_definition_keeps_its_columns(studio, opening):
    text = f"# A\n\n{opening}| Item | Cost |\n    |---|---|\n    | Rope | 2 |\n"
    loaded, report = pipeline.check(manuscript(studio, text).folder)
    assert not list(report)
    assert [list(table.columns) for table in loaded.tables.values()] == [["item", "cost"]]
