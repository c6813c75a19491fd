"""German and Spanish: their typography, numbers, order, checks and starters."""

import random
import re

import pytest
from click.testing import CliRunner

from generator import api
from generator.cli import main
from generator.compose.typography import polish
from generator.expressions.bands import parse_band
from generator.languages import LANGUAGES
from generator.pipeline.importing.guessed_language import guess_language
from tests.support import BARE_BOOKLET, DECK, Pdf, needs_profile

TERMS = {"de": ["Schaden", "Leben"], "es": ["Campaña", "Ataque"]}


def header(code):
    return f"format: 1\ntitle: Pond\nlanguage: {code}\n"


def booklet(studio, code, text, terms=None, game=BARE_BOOKLET):
    glossary = "".join(f"  - {{term: {term}, definition: Text.}}\n" for term in terms or TERMS[code])
    files = {"game.yaml": header(code) + game, "glossary.yaml": "terms:\n" + glossary}
    return studio.write(files | {"chapters/un.yaml": f"title: Start\nblocks:\n  - text: |\n      {text}\n"})


@pytest.mark.parametrize(
    ("code", "typed", "printed"),
    [
        ("de", 'Sag "Quak", dann „Beute“ und "-1".', "Sag „Quak“, dann „Beute“ und „−1“."),
        ("de", "\"Er sagt 'ja', geht's?\"", "„Er sagt ‚ja‘, geht’s?“"),
        ("de", "'Er sagt \"ja\"'. Klaus' Zug", "‚Er sagt „ja“‘. Klaus’ Zug"),
        ("de", '„Er sagt ‚ja‘" und »so« oder "so"', "„Er sagt ‚ja‘“ und »so« oder „so“"),
        ("de", "z. B. 50%, S. 12: 100%ig!", "z._B. 50_%, S._12: 100%ig!"),
        ("es", 'Dice "¿vienes?" y «un "no" seco».', "Dice «¿vienes?» y «un “no” seco»."),
        ("es", "¿\"Croac\"? ¡'Sí'! El 50%; pág. 3", "¿«Croac»? ¡‘Sí’! El_50_%; pág._3"),
    ],
)
def test_typography(code, typed, printed):
    assert polish(typed, code).replace("\u00a0", "_") == printed


@pytest.mark.parametrize("code", ["de", "es"])
def test_typography_is_idempotent_and_loses_no_word(code):
    dice = random.Random(1)
    bits = [*"„“”‚‘’/nab1 ;:¿¡!?«»\"'.%-(", " ", " ", "...", "z. B.", "\u00a0"]
    for _ in range(3000):
        typed = "".join(dice.choices(bits, k=dice.randrange(12)))
        once = polish(typed, code)
        assert polish(once, code) == once, typed
        assert re.findall(r"[\w;:!?%(]", once) == re.findall(r"[\w;:!?%(]", typed)


def test_numbers_lists_and_bands():
    german = LANGUAGES["de"]
    spanish = LANGUAGES["es"]
    assert [german.number(12345.5), spanish.number(12345.5)] == ["12.345,5", "12\u202f345,5"]
    assert [german.read_number(text) for text in ("2,5", "1.200")] == [2.5, 1200]
    assert german.series(["Holz", "Erz", "Igel"]) == "Holz, Erz und Igel"
    lists = [spanish.series(["agua", last]) for last in ("sal", "Ingenio", "hilo", "hierro")]
    assert lists == ["agua y sal", "agua e Ingenio", "agua e hilo", "agua y hierro"]
    for typed in ("2 bis 5", "2 a 5"):
        assert (parse_band(typed).low, parse_band(typed).high) == (2, 5)
    assert parse_band("8 oder weniger").high == parse_band("8 o menos").high == parse_band("8 o más").low == 8


@pytest.mark.parametrize(
    ("code", "ordered"),
    [("es", ["Nube", "Ñandú", "Oso"]), ("en", ["Ñandú", "Nube", "Oso"]), ("de", ["Äpfel", "Axt", "Öl", "Zug"])],
)
def test_expressions_sort_in_the_order_of_the_language(studio, code, ordered):
    game = api.load(booklet(studio, code, "Text.", ["Eins"]).folder)
    assert game.value(f"{ordered[::-1]} | sort") == ordered
    assert game.value(f"min({ordered[::-1]})") == ordered[0]


def test_the_index_files_enye_apart(studio):
    game = BARE_BOOKLET.replace("cover:", "index: true, cover:")
    booklet(studio, "es", "[[Oso]], [[Ñandú]] y [[Nube]].", ["Oso", "Ñandú", "Nube"], game)
    index = studio.pdf("digital/livre.pdf").text.partition("Índice alfabético")[2]
    assert re.findall(r"[NÑO]\w*", index)[:6] == ["N", "Nube", "Ñ", "Ñandú", "O", "Oso"]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Wirf die Karten ab, die die Mitspieler z. B. als „Beute“ markiert haben, d. h. 1 Feld."),
        ("de", "Er ruft: »Halt!« Sie fragt (»Wieso?«), ob „er ‚nein‘ sagt“."),
        ("de", "Er ruft «Halt» und geht."),
        ("de", "Lege Karten auf Karten und die Karten in den Kasten. Alle Schäden zählen, solange sie leben."),
        (
            "de",
            "Die Spieler:innen und ein Held(in) ziehen 3mal Holz, Erz usw., Zug um Zug um den See. Das ist NIE gut.",
        ),
        ("es", "¿Tienes una ficha? ¡Descarta todo! Todo jugador roba. TODO el estanque dice «croac»."),
        ("es", "Descarta todo: ¿vienes?, ¿o no? Cada jugador(a) lucha cuerpo a cuerpo a pie y toca la Campana."),
        ("es", "Quien ataque pierde oro (véase la pág. siguiente), y saca 6 6 y 5."),
    ],
)
def test_right_text_gets_no_warning(studio, code, text):
    assert [found.message for found in booklet(studio, code, text).check() if found.severity != "note"] == []


@pytest.mark.parametrize(
    ("code", "text", "message"),
    [
        ("de", "Zieh eine eine Karte.", "`eine` is there twice"),
        ("de", "Er sagt „Beute und geht.", "`„` is never closed"),
        ("de", "Er sagt »Beute und geht.", "`»` is never closed"),
        ("de", "Er sagt „Beute“und geht.", "a space is missing in `„Beute“und`"),
        ("de", "Lies das Kapitel „Kampf“.", "no chapter, section or table is called `Kampf`"),
        ("de", "Du hast 3 LP.", "`LP` is never defined"),
        ("es", "Roba la la carta.", "`la` is there twice"),
        ("es", "Tienes una ficha?", "`?` closes nothing"),
        ("es", "¡Descarta todo.", "`¡` is never closed"),
        ("es", "Roba.¿Tienes una?", "a space is missing in `Roba.¿Tienes`"),
        ("es", "TODO: escribir", "`TODO` is a placeholder"),
        ("es", "Haz un ataque.", "`ataque` is a term of the glossary, without its capital"),
        ("es", "Lee el capítulo «Combate».", "no chapter, section or table is called `Combate`"),
    ],
)
def test_a_slip_is_reported_with_its_own_marks(studio, code, text, message):
    assert [found.message for found in booklet(studio, code, text).check()] == [message]


def test_a_german_card_breaks_its_long_words_and_keeps_its_size(studio):
    table = """
        title: Karten
        columns: {title: {}, text: {type: prose}, weight: {label: Gewicht, type: number}}
        rows:
          - {title: Froschkönigsgeburtstagsfeier, weight: "2,5", text: 'Sag "Quak".'}
        """
    studio.write({"game.yaml": header("de") + DECK, "tables/cartes.yaml": table})
    assert list(studio.build().report) == []
    text = Pdf(studio.shelf / "digital/cartes.pdf").text
    assert "Sag „Quak“." in text and "Gewicht: 2,5" in text


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_language_of_each_starter_is_guessed(code):
    assert guess_language((LANGUAGES[code].starter / "glossary.yaml").read_text("utf-8")) == code


def test_dice_and_no_words_at_all_are_english():
    assert guess_language("Roll a die. Add one die.") == guess_language("") == "en"


@needs_profile
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            "de",
            {
                "digital/regeln": "„Hoher Pass“ in 17 % der Fälle",
                "pnp/a4/karten": "Rückseite",
                "pnp/a4/instructions": "Drucken und Zusammenbauen",
                "press/generic/order-sheet": "Rückstichheftung",
                "proof/regeln": "Zu prüfen",
            },
        ),
        (
            "es",
            {
                "digital/reglas": "véase Tu turno (pág. 5)",
                "pnp/a4/cartas": "«¡Sube!»",
                "pnp/a4/instructions": "Impresión y montaje",
                "press/generic/order-sheet": "Grapado a caballete",
                "proof/reglas": "Páginas",
            },
        ),
    ],
)
def test_the_starter_builds_in_every_edition_without_a_word(tmp_path, code, expected):
    assert CliRunner().invoke(main, ["new", str(tmp_path / "game"), "--language", code]).exit_code == 0
    built = api.build(tmp_path / "game", tmp_path / "out", editions="all", jobs=1)
    assert built.diagnostics == []
    for name, words in expected.items():
        assert words in Pdf(built.folder / f"{name}.pdf").text
    assert len(Pdf(built.folder / f"{next(iter(expected))}.pdf")) == 8
