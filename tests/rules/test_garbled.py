"""Words that a wrong encoding has garbled."""

import pytest

from generator.model.garbling import garbled_words
from generator.system.files import decode
from tests.support import BOOKLET, CHAPTER, chapter, places
from tests.workbooks import xlsx

REAL = [
    "« Déjà l’été… », dit-il\xa0: CAFÉ\xa0! Un cœur à 3 €, Œuvre, joueur•euse, XXᵉ, l’Épée, d’Ô, SuperÉpée.",
    "It’s the “king’s” blade—sharp—at £5, 2×3, §4, 5 ‰, √π, Game™s, he said“hello”, McÉwan, Hawai‘i.",
    "„Größe“, »Maß«, ‚schön‘ und ‚groß‘, „Spaß“… Fuß\xa0– ÄRGER, Doppelgänger, Straße.",
    "¿Qué pasó? ¡Ñandú! Señor, AÑO, la letra Ñ tiene, hola¿qué tal? ACCIÓN, PASÓ.",
    "Žluťoučký kůň úpěl, Šíp, Žena, Žďár, všechny, pštros, menší, kšeft, MŮŽE, NÁŠ, VÍŠ, Úžas, „vyšší“.",
    "”PÅ” och ”på”, Å’s bok, ”HYVÄ”, ÄÄNI, Ærø, blåbær, Ðað, Þórður, ”ord”et, SÅ… NÄ»",
    "IRMÃ”, NÃO, MAÇÃ\xa0», ÂNGULO, CHÂTEAU, Âme, Ägg, Tá na hÉireann, Tír na nÓg.",
]
TYPED = ["Très lourd", "Une épée", "Défense", "Voilà", "Doppelgänger", "schön", "Für", "Ça brûle déjà", "Más allá"]


@pytest.mark.parametrize("text", REAL)
def test_real_words_are_not_garbled(text):
    assert [*garbled_words(text), *garbled_words(text.upper())] == []


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_words_in_another_code_page_are_found(encoding):
    texts = [*TYPED, "It’s", "“Sharp”", "2–5", "Wait…", "acción"] if encoding == "mac-roman" else TYPED[:3] + TYPED[4:8]
    assert [text for text in texts if not any(garbled_words(decode(text.encode(encoding))))] == []


@pytest.mark.parametrize("opened_as", ["cp1252", "mac-roman"])
def test_utf8_that_was_opened_as_something_else_is_found(opened_as):
    texts = [*TYPED, "It’s", "2–5", "Épée", "Straße", "señor"]
    if opened_as == "cp1252":
        texts += ["3 €", "cœur", "ÉTÉ", "20°", "−1", "→", "👍", "příliš", "Меч"]
    assert [text for text in texts if not any(garbled_words(text.encode().decode(opened_as, "replace")))] == []


def test_each_file_with_garbled_words_gets_one_error(studio):
    table = "title: T\ncolumns: {a: {}}\nfile: t.xlsx\n"
    files = {
        "tables/t.xlsx": xlsx([["a", "notes"], ["Bien", "ClÃ©"], ["TrÃ¨s"], ["lÃ©ger"]]),
        "chapters/deux.yaml": chapter("Bien.\nUne épée très lourde.").encode("mac-roman"),
        "chapters/un.yaml": (CHAPTER + "  - table: t\n  - text: Un été.\n").encode() + "# é\n".encode("cp1252"),
        "glossary.yaml": "terms:\n  - {term: Défense, definition: Un score.}".encode("cp850"),
        "templates/theme.css": '/* ClÃ© */\np::after { content: "ClÃ©" }',
    }
    found = studio.table(table, files, BOOKLET.replace("[un]", "[un, deux]")).check()
    errors = [fault for fault in found if fault.severity == "error"]
    assert [(path, line) for path, line, _ in places(errors)] == [
        ("chapters/deux.yaml", 5),
        ("chapters/un.yaml", 5),
        ("glossary.yaml", 2),
        ("tables/t.xlsx", 3),
        ("templates/theme.css", 2),
    ]
    assert all(fault.code == "encoding" and "UTF-8" in fault.hint for fault in errors)


def test_a_word_that_only_looks_garbled_can_be_waived(studio):
    text = chapter("Le vaisseau xÕr.") + "waive: {code: encoding, reason: Un nom.}\n"
    assert studio.booklet({"chapters/un.yaml": text}).check() == []


def test_an_empty_file_is_empty_text():
    assert decode(b"") == decode(b"\xef\xbb\xbf") == ""
