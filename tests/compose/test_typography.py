import random
import re

import pytest

from generator.compose.typography import polish, polish_pieces


def visible(text):
    return text.replace("\u202f", "·").replace("\u00a0", "_")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("L'air ? Oui ; non ! Effet : rien...", "L’air·? Oui·; non·! Effet_: rien…"),
        ("Quoi?! Effet: rien", "Quoi·?! Effet_: rien"),
        ('Il dit "non" et « oui », puis «peut-être».', "Il dit «·non·» et «·oui·», puis «·peut-être·»."),
        ('« Un "vrai" sas »', "«·Un “vrai” sas·»"),
        ('à 1:30, sur https://example.org/?a=1, 3" (?)', 'à 1:30, sur https://example.org/?a=1, 3" (?)'),
        ("-1 PS à 10 m, 2-5, 50%, Difficulté 2.", "−1_PS à 10_m, 2-5, 50·%, Difficulté_2."),
        ('"-1" et «-2», 3"-4"', '«·−1·» et «·−2·», 3"-4"'),
        ("Test (Ruse, 2), puis 1, 2)", "Test (Ruse,_2), puis 1, 2)"),
        ("5 cartes, 2 ou 3d8 sur PN + 2", "5_cartes, 2 ou 3d8 sur PN_+_2"),
    ],
)
def test_french(typed, printed):
    assert visible(polish(typed, "fr")) == printed


def test_english_gets_no_french_spaces():
    assert polish("\"It's 'odd'\": why?", "en") == "“It’s ‘odd’”: why?"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('the “old wheel," and "new wheel,” and "none"', "the “old wheel,” and “new wheel,” and “none”"),
        ("the ‘old wheel,' and 'new wheel’", "the ‘old wheel,’ and ‘new wheel’"),
        ("He is 6'6\" tall, reaches 10' and moves 8\".", "He is 6'6\" tall, reaches 10' and moves 8\"."),
        ("5' 10\", 5’10”, 5'10'', 6'2, a 10'x10' room, 1½\"", "5' 10\", 5'10\", 5'10'', 6'2, a 10'x10' room, 1½\""),
        ('"Move 12" now," he said, "to Room 101".', '“Move 12" now,” he said, “to Room 101”.'),
        ('"Room 101" is 6" wide', '“Room 101” is 6" wide'),
        ('"He is 5\'10"," and "moves 6""', '“He is 5\'10",” and “moves 6"”'),
        ("'Room 101' is 10' wide", "‘Room 101’ is 10' wide"),
        ("'A 10' pole,' she said", "‘A 10' pole,’ she said"),
        ("the '90s, in '87, two 6's, the 1990's", "the ’90s, in ’87, two 6’s, the 1990’s"),
        ("'Tis true: get 'em, 'cause 'twas the kids' turn", "’Tis true: get ’em, ’cause ’twas the kids’ turn"),
        ("rock 'n' roll, but press 'n' or 'y'", "rock ’n’ roll, but press ‘n’ or ‘y’"),
        ("'Round one' costs '20 gold' or '10'", "‘Round one’ costs ‘20 gold’ or ‘10’"),
        ("Say 'ello to 'im", "Say ’ello to ’im"),
        ('"\'Tis he," she said', "“’Tis he,” she said"),
        ("'He said \"no\"' and '\"Go\" is all'", "‘He said “no”’ and ‘“Go” is all’"),
        ('"She said \'no\'" and "a "true" lock"', "“She said ‘no’” and “a “true” lock”"),
        ('he said—"Wait—" and–"go"', "he said—“Wait—” and–“go”"),
        (
            "\"yes\"/\"no\", 'on'/'off', a so-'called' (\"a\") ['b']",
            "“yes”/“no”, ‘on’/‘off’, a so-‘called’ (“a”) [‘b’]",
        ),
        ('"...and then?" "?" "Hit"s', "“…and then?” “?” “Hit”s"),
        ('"It goes on in the next paragraph.', "“It goes on in the next paragraph."),
        ('and ends here." Then "more"', "and ends here.” Then “more”"),
        ('"One line\n"and the next."', "“One line\n“and the next.”"),
    ],
)
def test_english_quotes(typed, printed):
    assert polish(typed, "en").replace("\u00a0", " ") == printed


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('« un sas" et "une porte »', "«·un sas·» et «·une porte·»"),
        ('“un sas" et "une porte”', "“un sas” et “une porte”"),
        ('l\'"ami" dit " oui ", puis " non ".', "l’«·ami·» dit «·oui·», puis «·non·»."),
        ('"Un "vrai" sas"', "«·Un “vrai” sas·»"),
        ("\"Un 'vrai' sas d'été\", les années '80", "«·Un ‘vrai’ sas d’été·», les années ’80"),
        ('« Avance de 6" »', '«·Avance de 6"·»'),
        ('et finit ici." Puis "oui"/"non"', "et finit ici.·» Puis «·oui·»/«·non·»"),
        ('"Un vers\n"et un autre"', "«·Un vers\n«·et un autre·»"),
    ],
)
def test_french_quotes(typed, printed):
    assert visible(polish(typed, "fr")) == printed


def test_a_run_is_polished_across_its_tags():
    assert [visible(piece) for piece in polish_pieces(['"', "Effet", '" : 2', " PS"], "fr")] == [
        "«·",
        "Effet",
        "·»_: 2",
        "_PS",
    ]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_pass_is_idempotent_and_loses_no_word(language):
    dice = random.Random(1)
    bits = [*"“”‘’/nab1 ;:!?«»\"'.%-(", " ", " ", "...", "PS", "\u00a0", "Été"]
    for _ in range(3000):
        typed = "".join(dice.choices(bits, k=dice.randrange(12)))
        once = polish(typed, language)
        assert polish(once, language) == once, typed
        assert re.findall(r"[\w;:!?%(]", once) == re.findall(r"[\w;:!?%(]", typed)
