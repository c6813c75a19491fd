"""`check --spelling` in English, German and Spanish. `¦` stands just before each slip."""

import json

import pytest

from generator import pipeline
from generator.diagnostics import MissingSystemPart
from generator.languages import LANGUAGES
from tests.support import BOOKLET, needs_hunspell

pytestmark = needs_hunspell

ENGLISH = """
¦Teh miller ¦recieves ¦a apple, and ¦an pear. ¦Its a trap.
¦Shufle the deck. Shuffle it again, then draw ¦thecard and a ¦qwzrtle.
## The ¦Dungoen
A spear takes {{ one }} ¦slots, a pike takes 3 slots, and a bow takes {{ two }} ¦slot.
A spear takes {{ plural(one, 'slot') }}, and a 2 slot bow takes {{ plural(two, 'slot') }}.
Player 1 draws. A roll of 1 fails. Deal 2 damage, or 1 plus your rank, to level 1 foes.
The colour or the color of a spellbook doesn't matter to the miller's unlootable crewmates.
Reroll 2d6 on the 3rd turn (see www.exampel.com/rulez), with `notaword` and STR. Hmmm.
Grimbold's zorbs fear ¦Grimbolt, and so do the Xenoforms.
Names: Soren, Artea, Winda, Saylor
You meet Anglwyst, who knows magick. Her magick is an honest magick, and a one-off.
"""
GERMAN = """
Die Spielerin zieht eine ¦Kartte und ¦würfeltt zweimal.
Der Schattenwürfel liegt neben dem Ablagestapel, und die Spielleitung öffnet das Drachenverlies.
"""
SPANISH = """
La jugadora roba una ¦cartta y ¦tirra los dados de la ¦accion.
Elige una carta y descártala. Después, tíralos otra vez y bórrala.
"""


def checked(studio, language, text, files=None):
    lines = [f"  - text: {json.dumps(line, ensure_ascii=False)}" for line in text.strip().split("\n")]
    game = f"format: 1\ntitle: X\nlanguage: {language}\nvalues: {{one: 1, two: 2}}\n" + BOOKLET.replace("Livre", "X")
    chapter = "\n".join(["title: X", "blocks:", *lines])
    studio.write({"game.yaml": game, "chapters/un.yaml": chapter.replace("¦", "")} | (files or {}))
    marked = [
        (number, len("".join(line.split("¦")[:count])) + 1)
        for number, line in enumerate(chapter.split("\n"), 1)
        for count in range(1, line.count("¦") + 1)
    ]
    report = pipeline.check(studio.folder, spelling=True)[1]
    return marked, [found for found in report if found.code in ("spelling", "grammar") or found.severity == "error"]


def warned(found):
    return sorted((each.span.line, each.span.column) for each in found if each.severity != "note")


def test_english_slips_are_warnings_and_the_games_own_words_one_note(studio):
    files = {"words.txt": "Grimbold\nzorb\n", "glossary.yaml": "terms: [{term: Xenoform, definition: A beast.}]"}
    marked, found = checked(studio, "en", ENGLISH, files)
    assert warned(found) == marked
    hints = {each.message.split("`")[1]: each.hint for each in found if each.severity == "warning"}
    fixes = {"Teh": "The", "recieves": "receives", "Dungoen": "Dungeon", "Grimbolt": "Grimbold", "slots": "slot"}
    assert {word: hints[word].split("`")[1] for word in fixes} == fixes
    assert "`plural()`" in hints["slots"]
    [note] = [each for each in found if each.severity == "note"]
    own = "Anglwyst, Artea, crewmates, magick, Saylor, Soren, spellbook, unlootable, Winda"
    assert note.message.endswith(f": {own}")


@pytest.mark.parametrize(("language", "text"), [("de", GERMAN), ("es", SPANISH)])
def test_other_languages_have_their_own_dictionaries(studio, language, text):
    marked, found = checked(studio, language, text)
    assert warned(found) == marked
    assert all("did you mean" in each.hint for each in found if each.severity == "warning")


def test_every_language_names_a_checker():
    assert all(language.spelling_checker for language in LANGUAGES.values())


def test_a_missing_hunspell_is_named(studio, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingSystemPart, match="Hunspell, which is not installed"):
        checked(studio, "en", "Words.")
