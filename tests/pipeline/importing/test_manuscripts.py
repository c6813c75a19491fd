"""A new game from a manuscript: what is taken, in which order, and what is said of the rest."""

import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
import yaml

from generator.diagnostics import Fault
from generator.pipeline.importing.manuscript import files_for_manuscript
from tests.support import Pdf, picture_file, places

PNG = picture_file((600, 300), (200, 0, 0))

needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not installed")


class Imported:
    def __init__(self, source):
        remarks = []
        self.files = files_for_manuscript(source, None, remarks.append)
        self.said = "\n".join(remarks)
        self.game = yaml.safe_load(self.files["game.yaml"])
        self.chapters = self.game["components"]["book"]["chapters"]


@pytest.fixture
def imported(tmp_path):
    """Writes an author's files, and imports one of them or their folder."""

    def run(files, source="."):
        folder = tmp_path / "desk/projects/the_drowned-mill"
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return Imported(folder / source)

    return run


def pages(*names):
    return dict.fromkeys(names, "Some words.\n")


def front_matter(keys):
    return f"---\n{keys}\n---\nSome words.\n"


def word_file(body, parts=None):
    """The least that pandoc takes for a `.docx`. Its one picture is `rId1`."""
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    drawing = "http://schemas.openxmlformats.org/drawingml/2006"
    names = (
        f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{office}" '
        f'xmlns:wp="{drawing}/wordprocessingDrawing" xmlns:a="{drawing}/main" xmlns:pic="{drawing}/picture"'
    )
    relation = (
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
        f'<Relationship Id="rId1" Type="{office}/{{}}" Target="{{}}"/></Relationships>'
    )
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name.title().replace(" ", "")}"><w:name w:val="{name}"/></w:style>'
        for name in ("Title", "heading 1")
    )
    note = paragraph(words("The abbey knows."))
    usual = {
        "_rels/.rels": relation.format("officeDocument", "word/document.xml"),
        "word/_rels/document.xml.rels": relation.format("image", "media/image1.png"),
        "word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {names}>{styles}</w:styles>",
        "word/footnotes.xml": (f'<w:footnotes {names}><w:footnote w:id="2">{note}</w:footnote></w:footnotes>'),
        "word/media/image1.png": PNG,
    }
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, part in (usual | (parts or {})).items():
            archive.writestr(name, part)
    return data.getvalue()


def words(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{"".join(runs)}</w:p>'


def table(*rows):
    lines = ("".join(f"<w:tc>{paragraph(words(cell))}</w:tc>" for cell in row) for row in rows)
    grid = '<w:gridCol w:w="2000"/>' * len(rows[0])
    return f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{line}</w:tr>' for line in lines)}</w:tbl>"


WORD_PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:extent cx="1828800" cy="914400"/><wp:docPr id="1" name="Wheel"/><a:graphic>'
    '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:blipFill>'
    '<a:blip r:embed="rId1"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>'
)


def has_red(pdf, text):
    page = pdf.picture(pdf.folio_of(text) - 1, 1)
    return any(red > 180 and green < 30 and blue < 30 for _, (red, green, blue) in page.getcolors(10**6))


@pytest.mark.parametrize(("words", "start"), [(50, "run-on"), (2000, "any")])
def test_short_chapters_run_on(imported, words, start):
    game = imported(dict.fromkeys(["a.md", "b.md"], "Some words. " * (words // 2))).game
    assert game["components"]["book"]["chapters_start"] == start
    assert game["theme"] == {"preset": "station"}


@pytest.mark.parametrize(
    ("name", "text", "title", "language"),
    [
        ("a.md", '# The "Mill": 🎲 #1\n\nRoll the die.', 'The "Mill": #1', "en"),
        ("a.md", "# Le Moulin\n\n# Règles\n\nVous lancez le dé.", "Le Moulin", "fr"),
        ("salt_marsh.md", "# Combat\n\nHit.\n\n# Magic\n\nCast.", "Salt marsh", "en"),
        ("README.md", "# Introduction\n\nRoll.", "The drowned mill", "en"),
    ],
)
def test_a_file_is_copied_as_it_is_and_gives_the_title_and_the_language(imported, name, text, title, language):
    made = imported({name: text} | pages("other.md"), name)
    assert (made.game["title"], made.game["language"], made.chapters) == (title, language, [name])
    assert made.files[name] == text.encode() and "other.md" not in made.files


@pytest.mark.parametrize(
    ("files", "order"),
    [
        (pages("10-end.md", "2-mid/b.md", "2-mid/index.md", "README.md"), "README 2-mid/index 2-mid/b 10-end"),
        (pages("a.md") | {"b.md": front_matter("nav_order: 10"), "c.md": front_matter("nav_order: 9")}, "c b a"),
        (
            pages("src/a.md", "src/b.md", "src/unlisted.md", "README.md")
            | {"book.toml": "[book]\n", "src/SUMMARY.md": "- [B](b.md)\n- [A](./a.md)\n"},
            "src/b src/a",
        ),
        (
            pages("docs/a.md", "docs/b.md", "docs/c.md") | {"mkdocs.yml": "nav:\n  - C: c.md\n  - a.md\n"},
            "docs/c docs/a docs/b",
        ),
    ],
)
def test_a_folder_is_read_in_its_authors_order(imported, files, order):
    assert imported(files).chapters == [f"{name}.md" for name in order.split()]


def test_what_is_no_chapter_is_left_out_and_named(imported):
    others = pages("LICENSE.md", "README.md", ".trash/a.md", "drafts/a.md", "node_modules/a.md", "old.docx")
    others |= {"secret.md": front_matter("draft: true"), "empty.md": "<!-- later -->\n"}
    made = imported(pages("index.md", "agents.md") | others | {"_config.yml": "title: Salt Marsh\n", "unused.png": PNG})
    assert set(made.files) == {"game.yaml", "index.md", "agents.md"} and made.game["title"] == "Salt Marsh"
    assert [name for name in others if name.partition("/")[0] not in made.said] == []


def test_pictures_are_found_as_an_editor_a_site_or_a_wiki_would(imported, studio):
    text = "# A\n\n![](near.png)\n\n![](../art/Up%20There.PNG)\n\n![](/img/root.png)\n\n![[vault.png]]\n"
    pictures = dict.fromkeys(["rules/near.png", "art/up there.png", "static/img/root.png", "rules/x/vault.png"], PNG)
    made = imported({"rules/a.md": text} | pictures, "rules")
    assert list(made.files.values()).count(PNG) == 4 and "missing_pictures" not in made.game
    assert "up there.png, from outside" in made.said
    assert studio.write(made.files).check() == []


def test_only_pictures_near_the_manuscript_are_copied(imported, tmp_path):
    (tmp_path / "far.png").write_bytes(PNG)
    made = imported({"a.md": "# A\n\n![](../../../far.png)\n\n![](notes.txt)\n", "notes.txt": "private"})
    assert set(made.files) == {"game.yaml", "a.md"} and made.said.count("Did not copy") == 2


def test_emoji_and_pictures_that_cannot_be_had_do_not_stop_the_first_build(imported, studio):
    text = """# Fire 🔥

Roll 🎲 and add ⊕ to \ufffcEpic.

[![CC BY](https://example.org/by.png)](https://example.org/licence)

![](art/map.png){width=1/2}

![Sketch](data:image/png;base64,AAAA)
"""
    made = imported({"a.md": text}, "a.md")
    assert "on the web" in made.said and "art/map.png" in made.said and "🔥 🎲 ⊕" in made.said
    faults = studio.write(made.files).faults()
    assert [(fault.severity, fault.span.line) for fault in faults] == [("warning", 5), ("warning", 7), ("warning", 9)]
    assert "`art/map.png`" in faults[1].hint
    printed = Pdf(studio.shelf / "digital/book.pdf").text
    assert "Roll 🎲 and add ⊕ to Epic." in printed and re.search(r"\[CC BY\].* \[map.png\] \[Sketch\]", printed)

    assert [fault.span.line for fault in studio.write({"art/map.png": PNG}).check()] == [5, 9]
    strict = re.sub(rb"missing_pictures.*", b"", made.files["game.yaml"])
    assert [fault.severity for fault in studio.write({"game.yaml": strict}).check()] == ["error", "error"]


def test_a_font_is_added_only_for_what_it_prints(imported, studio):
    assert set(imported({"a.md": "# É\n\n« Œuf » → 2×3 <!-- 🎲 -->\n"}).files) == {"game.yaml", "a.md"}
    made = imported({"a.md": "# A\n\n한 and \ue000\n"})
    assert [name for name in made.files if name.startswith("assets/")] == ["assets/fonts/KurintoSansKR-Rg.ttf"]
    assert places(studio.write(made.files).check()) == [("a.md", 3, "glyph-missing")]


@pytest.mark.parametrize("table", ["| ⚡ |\n|---|\n| Shock |", "| Element |\n|---|\n| ⚡ |"])
def test_the_symbols_and_pictures_of_a_table_are_provided_for_too(imported, studio, table):
    made = imported({"a.md": f"# A\n\n{table}\n| ![](icon.png) Fire |\n", "icon.png": PNG})
    assert "icon.png" in made.files and studio.write(made.files).check() == []


@needs_pandoc
def test_a_word_file_prints_what_word_would(imported, studio):
    change = 'w:id="1" w:author="A"'
    body = [
        paragraph(words("The Drowned Mill"), style="Title"),
        paragraph(words("Stale contents 12"), style="TOC1"),
        paragraph(words("Sacks"), style="Heading1"),
        paragraph(
            words("Deal "),
            f"<w:del {change}><w:r><w:delText>3</w:delText></w:r></w:del><w:ins {change}>{words('2')}</w:ins>",
            words(" SECRET", "<w:vanish/>"),
            words(" damage to {{ you }} and *them*."),
            '<w:r><w:footnoteReference w:id="2"/></w:r>',
        ),
        paragraph(words("- 1 to dodge")),
        table(("d6", "In the sack"), ("1-4", "Barley | oats"), ("5-6", "A ledger")),
        paragraph(WORD_PICTURE),
    ]
    made = imported({"rules.docx": word_file("".join(body), {"word/charts/chart1.xml": "<c/>"})}, "rules.docx")
    assert (made.game["title"], made.chapters) == ("The Drowned Mill", ["rules.md"]) and "charts" in made.said
    pdf = studio.write(made.files).pdf("digital/book.pdf")
    for typed in ("Deal 2 damage to {{ you }} and *them*.", "- 1 to dodge", "Barley | oats", "The abbey knows."):
        assert typed in pdf.text
    assert "SECRET" not in pdf.text and "Stale" not in pdf.text and has_red(pdf, "Deal 2")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.md", "\n", "no text"), ("a.docx", "plain text", "as a Word file"), ("a.md", "# A\n\n<!-- x", "never closed")],
)
def test_a_file_that_cannot_be_read_is_refused_by_name(imported, name, content, message):
    with pytest.raises(Fault, match=message) as refusal:
        imported({name: content}, name)
    assert refusal.value.diagnostic.span.path.endswith(f"the_drowned-mill/{name}")
