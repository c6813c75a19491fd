"""An author's words print as typed, whichever language the file that carries them is in."""

import json
import re
from html.parser import HTMLParser

import pikepdf
import pytest
from click.testing import CliRunner

from generator.cli import main
from tests.support import BOOKLET, CHAPTER, Pdf, Studio, cards, chapter

# Markup to HTML, to the page markers, to Jinja, to PDF strings, to CSS and to the terminal's styles.
WORDS = "<u>x</u>&lt;<!--body--><!--folio:a-->{%a%})\\(a data-fit b[/red]</style>"
SHORT = "<u>&lt;)\\( data-fit b"
PRINTED = re.sub("<!--.*?-->", "", WORDS)  # A comment never prints.
Q, S = json.dumps(WORDS), json.dumps(SHORT)
PROSE = json.dumps(WORDS.replace("\\", "\\\\"))
FILES = {
    "game.yaml": f"""
        format: 1
        title: {S}
        language: en
        components:
          livre: {{kind: booklet, title: {S}, size: A4, chapters: [un], cover: false, credits: false}}
          cartes: {{kind: deck, title: {S}, size: 126x176mm, table: cartes}}
          fiche: {{kind: sheet, title: {S}, size: A4, sections: [{{title: {Q}, fields: [{{label: {Q}}}]}}]}}
    """,
    "chapters/un.yaml": f"""
        title: {S}
        blocks:
        - text: {PROSE}
        - text: {json.dumps("## " + json.loads(PROSE))}
        - note: {PROSE}
          title: {Q}
        - table: cartes
        - entries: cartes
        - diagram: d
        - plan: p
        - odds: {{{S}: d4}}
    """,
    "tables/cartes.yaml": f"title: {Q}\ncolumns: {{title: {{label: {S}}}, text: {{}}}}\n"
    f"rows: [{{title: {S}, text: {Q}}}]",
    "diagrams/d.yaml": f"title: {Q}\nnodes: {{a: {{title: {S}, next: {{{S}: b}}}}, b: {{title: B, end: true}}}}",
    "plans/p.yaml": f"title: {Q}\nscale: 1\nunit: {S}\nrooms: {{{S}: {{name: {S}, at: [0, 0], size: [30, 9]}}}}",
    "glossary.yaml": f"terms: [{{term: {S}, definition: {Q}}}]",
}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def squeezed(text):
    return "".join(text.split()).lower()


def test_markup_stays_text_in_every_output(tmp_path):
    studio = Studio(tmp_path).write(FILES)
    assert [fault for fault in studio.faults(keep_html=True) if fault.severity == "error"] == []
    for name, count in {"livre": 8, "cartes": 1, "fiche": 2}.items():
        assert squeezed(Pdf(studio.shelf / f"digital/{name}.pdf").text).count(squeezed(PRINTED)) >= count
        with pikepdf.open(studio.shelf / f"digital/{name}.pdf") as pdf:
            assert str(pdf.docinfo.Title) == pdf.open_metadata()["dc:title"] == f"{SHORT} – {SHORT}"
    with pikepdf.open(studio.shelf / "digital/livre.pdf") as pdf, pdf.open_outline() as outline:
        assert PRINTED in [child.title for item in outline.root for child in item.children]
    with pikepdf.open(studio.shelf / "digital/fiche.pdf") as pdf:
        assert [str(field.TU) for field in pdf.Root.AcroForm.Fields] == [PRINTED]
    for path in [
        studio.shelf / "index.html",
        *studio.shelf.glob("html/**/*.html"),
        *studio.shelf.glob("html/**/*.svg"),
    ]:
        page = Page(path)
        assert "u" not in page.tags and (path.suffix == ".svg" or SHORT in page.text)
        assert all(value.count(" data-fit") == value.count(" data-fit b") for _, value in page.attributes if value)
    manifest = json.loads((studio.shelf / "manifest.json").read_text("utf-8"))
    assert {component["title"] for component in manifest["components"].values()} == {SHORT}


def test_a_fonts_name_cannot_open_css(studio):
    studio.booklet(game="theme: {fonts: {text: 'a\"; } * { color: red } </style>'}}\n" + BOOKLET)
    assert [fault.code for fault in studio.check()] == ["font-missing"]


@pytest.mark.parametrize("escape", ["\\x1b[2J", "\\x00", "\\ud800", "\\x9b"])
def test_an_expression_cannot_make_an_unprintable_character(studio, escape):
    studio.deck(cards(f"title: A {{{{ '{escape}' }}}}"))
    assert [fault.severity for fault in studio.faults()] == ["error"]


def test_the_terminal_and_the_json_get_no_control_character(studio):
    name = "\x1b]0;a\x07\u202e[red]"
    studio.booklet({f"tables/{name}.yaml": "a", "chapters/un.yaml": chapter("{{ lookup(1, 2)['\\x1b[2J'] }} \u202e")})
    said = CliRunner().invoke(main, ["check", str(studio.folder)], color=False).output
    assert " ]0;a  [red].yaml:1:1" in said and not set(said) & set("\x1b\x07\u202e")
    data = CliRunner().invoke(main, ["check", "--json", str(studio.folder)]).output
    assert data.isascii() and f"tables/{name}.yaml" in [found["path"] for found in json.loads(data)["diagnostics"]]


def test_a_usage_error_gets_none_either(studio):
    studio.booklet({"templates/printers/\x1b]0;a\x07.yaml": "a"})
    arguments = ["build", str(studio.folder), "--edition", "press", "--printer", "zzz", "--out", str(studio.out)]
    said = CliRunner().invoke(main, arguments).output
    assert " ]0;a " in said and "\x07" not in said


def test_a_file_whose_name_is_not_text_is_left_alone(studio):
    try:
        studio.deck(cards("title: A"), {"assets/\udce9.png": b"", "chapters/\udce9.yaml": CHAPTER})
    except OSError:
        pytest.skip("this file system takes only text for names")
    assert studio.faults() == []
