"""Every letter, figure and sign that is typed is in the PDF, in order, unless it is markup that the docs list."""

import csv
import io
import json
import random
import re

import openpyxl
import pytest

from tests.support import Pdf

SAMPLES = 60
UNNUMBERED = "---\nnumber: none\n---\n"  # A chapter with no number has no tab among its lines.
BARE_PAGES = """
td, th { vertical-align: top }
@page :left { @top-left { content: none } @bottom-left { content: none } }
@page :right { @top-right { content: none } @bottom-right { content: none } }
"""

WORDS = ["Draw", "frog", "épée", "Œil", "3", "10", "2d6", "d%", "1/2", "2,5", "50%", "#1", "$5", "3×4", "10²", "x_y_z"]
SIGNS = ["+1", "-2", "+ 2", "- 1", ">= 5", "> 4", "< 3", "<=", "=", "2*3", "*/*", "1+*/1+*", "*", "_____", "R&D", "&"]
SIGNS += ["(a)", "[x]", "{coin}", "~5", "5~10", "a/b", "1:30", "@", "^", "C:\\d", "<name>", "--", "6'6\"", "it's", "?!"]
# Each is what is typed, and what it prints. `%s` stands for a word.
MARKUP = [("**%s**", "%s"), ("*%s*", "%s"), ("__%s__", "%s"), ("~~%s~~", "%s"), ("`%s*`", "%s*"), ("\\*%s\\*", "*%s*")]
MARKUP += [("[%s](https://example.org)", "%s1"), ("%s&mdash;", "%s—")]
EVERYWHERE = [("%s<!-- hidden -->", "%s"), ("%s<br>up", "%sup"), ("%s {{ 6 * 7 }}", "%s42")]
NUMBERINGS = [["1.", "4.", "6."], ["a)", "b)", "c)"], ["2)", "3)", "9)"], ["i.", "ii.", "iv."], ["A.", "B.", "C."]]
STARTS = ["+ 2", "- 1", ">= 5", "+3", "-4"]


def phrase(dice, markdown):
    typed = [dice.choice(WORDS[:4])]
    printed = list(typed)
    for _ in range(dice.randint(1, 5)):
        if dice.random() < 0.7:
            typed.append(dice.choice(WORDS + SIGNS))
            printed.append(typed[-1])
            continue
        markup, result = dice.choice(MARKUP + EVERYWHERE if markdown else EVERYWHERE)
        word = dice.choice(WORDS[:7])
        typed.append(markup % word)
        printed.append(result % word)
    return " ".join(typed), "".join(printed)


def sample(dice, markdown, is_cell, one_line):
    """One to three lines: plain ones, a list, or lines that start with signs."""
    starts = dice.choice([[""], ["", ""], dice.choice(NUMBERINGS), ["+ 2", *dice.sample(STARTS, 2)]])
    if is_cell and dice.random() < 0.3:
        starts = dice.sample([*STARTS, "> 4"], 2)
    lines = [(start, *phrase(dice, markdown)) for start in starts]
    typed = ("<br>" if one_line else "\n").join(f"{start} {words}".strip() for start, words, _ in lines)
    return typed, "".join(start + words for start, _, words in lines)


def signs_of(text):
    """The typography pass changes the shape of quotes and of the minus, and adds spaces."""
    shapes = str.maketrans("‘’′“”″«»−\ufffe\x02", '\'\'\'"""""---')
    return "".join(text.translate(shapes).split())


def yaml_prose(texts):
    blocks = [{"text": f"Start{number}x\n\n{text}"} for number, text in enumerate(texts)]
    return {
        "chapters/a.yaml": json.dumps(
            {"title": "T", "number": "none", "blocks": [*blocks, {"text": "Start0y"}]}, ensure_ascii=False
        )
    }


def markdown_prose(texts):
    return {
        "chapters/a.md": UNNUMBERED + "".join(f"Start{n}x\n\n{text}\n\n" for n, text in enumerate(texts)) + "Start0y"
    }


def pipe_table(texts):
    rows = "".join(f"| Start{number}x | {text} |\n" for number, text in enumerate(texts))
    return {"chapters/a.md": f"{UNNUMBERED}| | |\n|--|--|\n{rows}\nStart0y"}


def spreadsheet(name, kind, write):
    def files(texts):
        rows = [["key", "text"], *([f"Start{number}x", text] for number, text in enumerate(texts))]
        return {
            "chapters/a.yaml": "title: T\nnumber: none\nblocks: [{table: t}, {text: Start0y}]",
            "tables/t.yaml": f"columns: {{key: {{}}, text: {{type: {kind}}}}}\nfile: {name}",
            f"tables/{name}": write(rows),
        }

    return files


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


PLACES = {
    "YAML prose": (yaml_prose, {"markdown": True, "is_cell": False, "one_line": False}),
    "Markdown": (markdown_prose, {"markdown": True, "is_cell": False, "one_line": False}),
    "pipe table": (pipe_table, {"markdown": True, "is_cell": True, "one_line": True}),
    "CSV prose": (spreadsheet("t.csv", "prose", as_csv), {"markdown": True, "is_cell": True, "one_line": False}),
    "XLSX text": (spreadsheet("t.xlsx", "text", as_xlsx), {"markdown": False, "is_cell": True, "one_line": False}),
}


@pytest.mark.parametrize(("place", "language"), list(zip(PLACES, ["fr", "en", "fr", "en", "fr"], strict=True)))
def test_what_is_typed_is_what_prints(studio, place, language):
    write, options = PLACES[place]
    dice = random.Random(place)
    typed, expected = zip(*(sample(dice, **options) for _ in range(SAMPLES)), strict=True)
    book = "{kind: booklet, title: B, size: 250x1000mm, chapters: [a], cover: false, credits: false, contents: false}"
    files = {
        "game.yaml": f"format: 1\ntitle: T\nlanguage: {language}\ncomponents: {{b: {book}}}",
        "templates/theme.css": BARE_PAGES,
    }
    studio.write(
        files | {name: text if isinstance(text, bytes) else text.encode() for name, text in write(typed).items()}
    )
    assert [fault for fault in studio.faults() if fault.severity == "error"] == []
    pdf = Pdf(studio.shelf / "digital/b.pdf")
    text = " ".join(line for page in range(len(pdf)) for line in pdf.lines(page))
    text = text.replace("1. https://example.org", "")  # The footnote of every link.
    printed = re.split(r"Start[0-9]+[xy]", text)[1:-1]
    wrong = [case for case in zip(typed, expected, printed, strict=True) if signs_of(case[1]) != signs_of(case[2])]
    assert wrong == []
