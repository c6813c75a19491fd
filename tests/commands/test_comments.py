"""`boxwright comments`, on one game that is built once and marked in many ways."""

import json
import re
import shutil
import subprocess
from io import BytesIO

import pikepdf
import pytest
from click.testing import CliRunner
from pikepdf import Name

from generator.cli import main
from tests.support import Studio, tree
from tests.workbooks import xlsx
from tools.comments.viewers import FORMS, Viewer

GAME = """\
format: 1
title: The Mill
language: en
values:
  debt: 9
components:
  rules: {kind: booklet, title: Rules, size: A6, chapters: [mill, river], cover: false, credits: false}
  finds: {kind: deck, title: Finds, size: poker, table: finds}
"""
MILL = """\
title: Grinding
blocks:
  - text: |
      The miller's "finest flour" is sifted by an old and incomprehensibly unaccountable apprentice,
      who owes {{ debt }} coin to the **very old** baker.

      Each sack weighs more than it should. Each sack smells of damp. Mind the [[Hopper]] at night.
    review: Is it too long?
  - text: A plain scalar, with a a word too many, ends here
  - {text: A flowing scalar ends there, origin: house}
  - text: "A double quoted line"
  - text: 'A single quoted line'
  - table: tools
  - table: prices
"""
RIVER = """\
---
layout: page
title: The river
---

Otters *never* sleep under the weir, and the heron
waits for them in vain.[^1] A well-known ford lies upstream.

- Reeds
- Rushes

| Fish | Bait |
|---|---|
| Pike | Minnow |

```block
{note: Mind the current.}
```

[^1]: Herons are patient.
"""
TOOLS = """\
title: Tools
columns: {name: {label: Name}, weight: {label: Weight, type: integer}, sharp: {label: Sharp}}
rows: |
  name   | weight | sharp
  Scythe | 3      | Yes
  Sickle | 3      | Yes
  Flail  | 3      | Yes
"""
FINDS = 'title;text\r\nCafé key;Draw a card at once.\r\nLamp;Draw a card at once.\r\nRope;"Climb; then rest."\r\n'
FILES = {
    "game.yaml": GAME,
    "glossary.yaml": "terms:\n  - {term: Hopper, definition: It feeds the stones.}\n",
    "chapters/mill.yaml": MILL,
    "chapters/river.md": RIVER,
    "tables/tools.yaml": TOOLS,
    "tables/finds.yaml": "columns: {title: {}, text: {type: prose}}\nfile: finds.csv\n",
    "tables/finds.csv": FINDS.encode("cp1252"),
    "tables/prices.yaml": "title: Prices\ncolumns: {grain: {}, market: {}}\nfile: prices.xlsx\n",
    "tables/prices.xlsx": xlsx([["grain", "market"], ["Barley", "Cheap in autumn"]]),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("comments")).write(FILES)
    assert not studio.build(editions=["digital", "proof"]).report.failed
    return studio


class Desk:
    """A copy of the game, and one of its PDFs to mark."""

    def __init__(self, built, folder, name):
        self.folder = shutil.copytree(built.folder, folder / "mill")
        self.file = folder / "marked.pdf"
        self.viewer = Viewer((built.shelf / name).read_bytes())

    def find(self, words):
        """Find what is between brackets, the last time that it is printed among those words."""
        letters = (r"\s+" if c == " " else "(" if c == "[" else ")" if c == "]" else re.escape(c) for c in words)
        pattern = "\x02?".join(letters).replace("(\x02?", "(").replace("\x02?)", ")")
        pages = range(len(self.viewer.pdf.pages))
        page, match = [(n, found) for n in pages for found in re.finditer(pattern, self.viewer.text(n))][-1]
        return page, range(*match.span(1))

    def mark(self, words, form="highlight", text="", **options):
        return self.viewer.mark(*self.find(words), form, text, **options)

    def replace(self, words, text):
        return self.mark(words, "grouped replacement", text)

    def edit(self, name, old, new):
        path = self.folder / name
        assert old.encode() in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))

    def run(self, *options, data=None):
        self.file.write_bytes(self.viewer.saved() if data is None else data)
        return CliRunner().invoke(main, ["comments", str(self.file), str(self.folder), *options])

    def comments(self):
        result = self.run("--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)["comments"]

    def typed_at(self, comment):
        """Give the rest of the line that a comment is placed on."""
        if comment["path"]:
            lines = (self.folder / comment["path"]).read_text("cp1252").split("\n")
            return lines[comment["line"] - 1][comment["column"] - 1 :]
        return None

    def patch(self):
        """Apply the patch, and give what the command said."""
        before = tree(self.folder)
        result = self.run("--patch")
        assert result.exit_code == 0 and tree(self.folder) == before, result.output
        if result.stdout_bytes:
            subprocess.run(["git", "apply"], input=result.stdout_bytes, cwd=self.folder, check=True)
        return result.stderr

    def changed_lines(self, name):
        return [line for line in (self.folder / name).read_text().split("\n") if line not in FILES[name].split("\n")]


@pytest.fixture
def rules(built, tmp_path):
    return Desk(built, tmp_path, "digital/rules.pdf")


@pytest.fixture
def proof(built, tmp_path):
    return Desk(built, tmp_path, "proof/rules.pdf")


@pytest.fixture
def finds(built, tmp_path):
    return Desk(built, tmp_path, "digital/finds.pdf")


def test_every_form_of_mark_is_placed_on_its_word_in_a_proof_whose_own_are_no_comments(proof):
    assert any("/Highlight" in str(page.get("/Annots")) for page in proof.viewer.pdf.pages)
    for form in FORMS:
        proof.mark("the [heron]", form, "Écho", author=form)
    found = {comment.pop("author"): comment for comment in proof.comments()}
    assert {form: comment.pop("kind") for form, comment in found.items()} == {
        "highlight": "highlight", "bare highlight": "highlight", "underline": "underline", "squiggly": "underline",
        "strikeout": "strikeout", "strikeout with a note": "replacement", "grouped replacement": "replacement",
        "caret": "insertion", "sticky note": "note", "callout": "note", "ink": "drawing",
    }  # fmt: skip
    page = proof.find("the [heron]")[0]  # The summary comes first, so this index is the number that the page bears.
    placed = {"path": "chapters/river.md", "line": 6, "column": 46, "page": page, "quote": "heron", "text": "Écho"}
    assert found == dict.fromkeys(FORMS, placed) | {"strikeout": placed | {"text": ""}}


def test_words_are_found_through_typography_and_markup_after_the_sources_have_moved(rules):
    assert "\x02" in rules.viewer.text(rules.find("[finest]")[0])
    wanted = {
        "[miller’s “finest] flour": "miller's \"finest",
        "f[l]our": "lour",
        "[incomprehensibly]": "incomprehensibly",
        "[unaccountable]": "unaccountable",
        "[9] coin": "debt }}",
        "[old baker]": "old** baker",
        "[Each] sack smells": "Each sack smells",
        "Mind the [Hopper]": "Hopper]]",
        "are [patient]": "patient.",
        "[Minnow]": "Minnow |",
        "Sickle [3]": "3      | Yes  ",
        "Sickle 3 [Yes]": "Yes  ",
        "It [feeds]": "feeds",
    }
    for words in wanted:
        rules.mark(words, author=words)
    rules.edit("chapters/mill.yaml", "blocks:\n", "blocks:\n  - text: Each sack smells of rye, says the old baker.\n")
    rules.edit("chapters/mill.yaml", "Each sack smells of damp", "Each sack is numbered. Each sack smells of damp")
    rules.edit("chapters/mill.yaml", "sifted by an", "sieved\n      by one")
    rules.edit("tables/tools.yaml", "  Sickle | 3      | Yes\n", "  Rake   | 3      | Yes\n")
    rules.edit("tables/tools.yaml", "sharp\n", "sharp\n  Sickle | 3      | Yes  \n")
    found = {comment["author"]: comment for comment in rules.comments()}
    assert {words: (rules.typed_at(found[words]) or "")[: len(typed)] for words, typed in wanted.items()} == wanted
    assert found["[Each] sack smells"]["line"] == 9
    assert [found[words]["quote"] for words in ("[incomprehensibly]", "[unaccountable]")] == [
        "incomprehensibly",
        "unaccountable",
    ]


def test_a_mark_on_words_that_are_gone_is_listed_and_does_not_go_to_their_twin(finds):
    finds.mark("Lamp Draw a [card]", text="Which?")
    finds.mark("key Draw a [card]")
    finds.mark("[Climb]", "strikeout")
    finds.edit("tables/finds.csv", "Lamp;Draw a card at once.\r\n", "")
    finds.edit("tables/finds.csv", "Climb", "Climbing")
    assert [(each["page"], each["line"], each["quote"]) for each in finds.comments()] == [
        (1, 2, "card"),
        (2, None, "card"),
        (3, None, "Climb"),
    ]
    listed = finds.run().stdout
    assert "tables/finds.csv:2:17: note[comment]: Reader, page 1: highlight on “card”" in listed
    assert "marked.pdf: not placed: Reader, page 2: highlight on “card”: Which?" in listed
    assert listed.endswith("3 comments in marked.pdf: 1 placed, 2 not placed.\n")


def test_replies_popups_and_odd_annotations_are_never_dropped(proof):
    page, _ = proof.find("[apprentice]")
    own = next(each for each in proof.viewer.pdf.pages[page].Annots if each.Subtype == "/Highlight")
    proof.viewer.add(page, "Text", (0, 0, 9, 9), IRT=own, Contents="No, it is fine.")
    struck = proof.mark("[apprentice]", "strikeout")
    proof.viewer.add(page, "Text", (0, 0, 9, 9), IRT=struck, State="Rejected", StateModel="Review")
    highlight = proof.mark("[baker]")
    highlight.Popup = proof.viewer.add(page, "Popup", (0, 0, 9, 9), Parent=highlight, Contents="In a popup")
    proof.mark("[damp]", "strikeout with a note", "damp")
    proof.viewer.add(page, "Stamp", (), Contents="\x1b[2J no place", QuadPoints=Name.Odd)
    proof.viewer.add(0, "FreeText", (50, 50, 90, 70), Contents="On the summary")
    for sheet in proof.viewer.pdf.pages:
        sheet.Rotate = 90
    found = [(each["kind"], each["text"], (proof.typed_at(each) or "")[:5]) for each in proof.comments()]
    assert sorted(found) == [
        ("highlight", "In a popup", "baker"),
        ("note", "\x1b[2J no place", ""),
        ("note", "On the summary", ""),
        ("reply", "No, it is fine.", "The m"),
        ("reply", "Rejected", "appre"),
        ("strikeout", "", "appre"),
        ("strikeout", "damp", "damp."),
    ]
    assert "\x1b" not in proof.run().stdout
    assert "rejected or cancelled" in proof.patch()
    assert proof.changed_lines("chapters/mill.yaml") == [
        "      Each sack weighs more than it should. Each sack smells of. Mind the [[Hopper]] at night."
    ]


def test_the_patch_keeps_markup_and_spaces_and_is_made_only_once(rules):
    rules.mark("[very old] baker", "strikeout")
    rules.replace("[9 coin]", "9 coins")
    rules.replace("Mind the [Hopper]", "hoppers")
    rules.mark("weighs [more]", "caret", "much")
    rules.mark("at night[.]", "caret", "s")
    rules.mark("[never]", "strikeout")
    rules.mark("under the weir[,]", "caret", " gate")
    rules.replace("[heron waits]", "herons wait")
    rules.mark("well[-]known", "strikeout with a note", " ")
    rules.mark("[Reeds]", "strikeout")
    rules.mark("[ford]", "strikeout")
    rules.mark("ford[ ]lies", "caret", "bridge")
    rules.replace("Sickle [3]", "12")
    rules.mark("with [a] a", "strikeout")
    assert "14 corrections in the patch, 0 to make by hand" in rules.patch()
    assert rules.changed_lines("chapters/mill.yaml") == [
        "      who owes {{ debt }} coins to the baker.",
        "      Each sack weighs much more than it should. Each sack smells of damp."
        " Mind the [[hoppers|Hopper]] at nights.",
        "  - text: A plain scalar, with a word too many, ends here",
    ]
    assert rules.changed_lines("tables/tools.yaml") == ["  Sickle | 12      | Yes"]
    river = (rules.folder / "chapters/river.md").read_text()
    assert (
        "Otters sleep under the weir gate, and the herons wait for them in vain.[^1] A well known bridge lies" in river
    )
    assert "\n\n- Rushes\n" in river
    once = tree(rules.folder)
    rules.patch()
    assert tree(rules.folder) == once


def test_whatever_is_typed_prints_as_typed_and_leaves_valid_files(rules):
    typed = 'a: b #1, "c" d\'s *e* {{f}} \\ [g]'
    for words in ("ends [here]", "ends [there]", "[double]", "[single]", "[Otters]"):
        rules.replace(words, typed)
    rules.replace("the [current]", typed)
    rules.replace("The [river]", "ford: #1")
    rules.replace("[Minnow]", "x | y\rz")
    rules.replace("[Flail]", "x | y")
    rules.replace("[Scythe]", "{{ debt }}")
    rules.replace("Sickle [3]", "three")
    assert "9 corrections in the patch, 2 to make by hand" in rules.patch()
    studio = Studio(rules.folder.parent)
    studio.folder = rules.folder
    assert not studio.build(only=["rules"]).report.failed
    printed = Viewer((studio.out / "mill/digital/rules.pdf").read_bytes())
    text = " ".join(" ".join(map(printed.text, range(len(printed.pdf.pages)))).split())
    assert text.count("a: b #1, “c” d’s *e* {{f}} \\ [g]") == 6 and "The ford: #1" in text
    assert "Pike x | y z" in text and "x | y 3 Yes" in text and "Scythe 3" in text


def test_a_citation_and_a_workbook_are_left_to_the_author(rules):
    rules.replace("owes [9]", "12")
    rules.replace("[autumn]", "spring")
    rules.replace("[Pike]", "Perch")
    rules.mark("[Pike]", "strikeout", author="Another")
    [cell] = [each for each in rules.comments() if each["quote"] == "autumn"]
    assert (cell["path"], cell["line"], cell["column"]) == ("tables/prices.xlsx", 2, 2)
    said = rules.patch()
    assert "its value is at game.yaml:5:9" in said and "cell B2" in said and "cannot change a workbook" in said
    assert "another correction is on the same words" in said and "0 corrections in the patch, 4 to make by hand" in said


@pytest.mark.parametrize(
    ("encoding", "mark", "line_end"),
    [("cp1252", "", "\r\n"), ("utf-8", "\ufeff", "\r"), ("utf-16-le", "\ufeff", "\r\n")],
)
def test_a_csv_file_keeps_its_encoding_and_its_line_ends(finds, encoding, mark, line_end):
    def saved(text):
        return (mark + text.strip().replace("\r\n", line_end)).encode(encoding)

    (finds.folder / "tables/finds.csv").write_bytes(saved(FINDS))
    finds.replace("[key]", 'clé; "old"')
    finds.replace("[rest]", 'say "ouf"')
    finds.patch()
    corrected = FINDS.replace("Café key", '"Café clé; ""old"""').replace("rest", 'say ""ouf""')
    assert (finds.folder / "tables/finds.csv").read_bytes() == saved(corrected)


def test_a_file_that_cannot_be_read_gets_a_message_that_says_why(rules):
    rules.mark("[heron]")
    whole = rules.viewer.saved()
    foreign = pikepdf.new()
    foreign.add_blank_page()
    foreign.save(blank := BytesIO())
    files = {
        "it is not a PDF file": b"title: Hello",
        "its end is missing": whole[: len(whole) // 2],
        "it is damaged": b"%PDF-1.7\nnothing\n%%EOF\n",
        "it is encrypted with a password": rules.viewer.saved(encryption=pikepdf.Encryption(user="a", owner="b")),
        "it has no text": blank.getvalue(),
    }
    for message, data in files.items():
        result = rules.run("--json", data=data)
        assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr
    restricted = rules.viewer.saved(encryption=pikepdf.Encryption(user="", owner="b"))
    assert "1 placed" in rules.run(data=restricted).stdout
    shutil.rmtree(rules.folder / "chapters")
    Studio(rules.folder.parent).booklet()
    rules.folder = rules.folder.parent / "jeu"
    assert "its words are not those of the game `jeu`" in rules.run().stderr
