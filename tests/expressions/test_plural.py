"""`plural()` prints a figure and the word that agrees with it."""

import pytest

from generator import pipeline
from generator.diagnostics import Fault, Source
from generator.expressions.scope import Scope
from tests.support import BOOKLET


def cited(studio, language, expression):
    studio.booklet({"game.yaml": f"format: 1\ntitle: X\nlanguage: {language}\n{BOOKLET}"})
    return Scope(pipeline.check(studio.folder)[0]).cite(Source("", expression).text()).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("language", "arguments", "printed"),
    [
        ("en", "1, 'slot'", "1 slot"),
        ("en", "0, 'slot'", "0 slots"),
        ("en", "1.5, 'torch'", "1.5 torches"),
        ("en", "2, 'die'", "2 dice"),
        ("en", "2, 'ally'", "2 allies"),
        ("en", "2, 'bag of gold', 'bags of gold'", "2 bags of gold"),
        ("en", "2, 'is', 'are', figure=false", "are"),
        ("fr", "1.5, 'point'", "1,5 point"),
        ("fr", "2, 'niveau'", "2 niveaux"),
        ("es", "2, 'acción'", "2 acciones"),
        ("de", "2, 'Karte', 'Karten'", "2 Karten"),
    ],
)
def test_the_word_agrees(studio, language, arguments, printed):
    assert cited(studio, language, f"plural({arguments})") == printed


@pytest.mark.parametrize(("language", "noun"), [("de", "Karte"), ("en", "bag of gold")])
def test_a_plural_that_no_rule_gives_is_asked_for_even_while_the_figure_is_one(studio, language, noun):
    with pytest.raises(Fault, match="must be given"):
        cited(studio, language, f"plural(1, '{noun}')")
