import random
import re
import shutil
import unicodedata

import pytest
import yaml

from generator.diagnostics import Fault, Report, Source
from generator.load.yaml_file import read_yaml
from tests.support import BOOKLET, CHAPTER, EXAMPLE, HEADER, cards, chapter, places


def test_scalars_that_yaml_would_convert_print_as_typed(studio):
    typed = ["On", "No", "Null", "1:30", "010", "+1", "07", ".22", "~", "1e3"]
    pdf = studio.deck(cards(*(f"title: {word}" for word in typed))).pdf("digital/cartes.pdf")
    assert [word in page.split() for word, page in zip(typed, pdf.pages, strict=False)] == [True] * len(typed)


def test_angle_brackets_and_ampersands_print_as_typed(studio):
    words = "PEnd <moitié & plus <b>gras</b> &amp; <!--folio:x-->"
    studio.overlooking("missing-space").overlooking("markdown")
    pdf = studio.deck(cards(f'title: "<i>A&B"\ntext: "{words}"')).pdf("digital/cartes.pdf")
    assert "<i>A&B" in pdf.pages[0]
    assert "PEnd <moitié & plus <b>gras</b> &amp ;" in pdf.pages[0]
    assert "folio" not in pdf.pages[0]


def test_a_repeated_key_names_both_lines(studio):
    [fault] = studio.deck(cards("title: Un\ntext: Deux\ntitle: Trois")).check()
    assert (fault.code, fault.span.line, fault.related[0][0].line) == ("repeated-key", 6, 4)
    assert "lines 4 and 6" in fault.message


@pytest.mark.parametrize(
    ("row", "line", "cure"),
    [
        ("title: A\ntext: Effet : perdez 1 PS", 5, 'text: "Effet : perdez 1 PS"'),
        ("title: A\nnames:\n  - Effet : perdez 1 PS", 6, '- "Effet : perdez 1 PS"'),
        ("title: A\nnames: [Inès: pilote, Noor]", 5, 'names: ["Inès: pilote", Noor]'),
        ("title: Carte #3 rare", 4, 'title: "Carte #3 rare"'),
        ("title: Carte # 3", 4, 'title: "Carte # 3"'),
        ("title: #1 du bord", 4, 'title: "#1 du bord"'),
        ("title: {{ 1 + 1 }}", 4, 'title: "{{ 1 + 1 }}"'),
        ("title: {{ 1 + 1 }} cartes", 4, 'title: "{{ 1 + 1 }} cartes"'),
        ("title: [[Vigie]]", 4, 'title: "[[Vigie]]"'),
        ("title: [](#un) et la suite", 4, 'title: "[](#un) et la suite"'),
        ("title: **Gras** au début", 4, 'title: "**Gras** au début"'),
        ("title: *Penché au début", 4, 'title: "*Penché au début"'),
        ("title: !Attention au sas", 4, 'title: "!Attention au sas"'),
        ("title: &compagnie du bord", 4, 'title: "&compagnie du bord"'),
    ],
)
def test_text_that_yaml_would_change_is_refused_with_the_way_to_write_it(studio, row, line, cure):
    [fault] = studio.deck(cards(row, columns="names: {}")).check()
    assert (fault.span.path, fault.span.line) == ("tables/cartes.yaml", line)
    assert cure in fault.hint


def test_real_comments_and_used_anchors_pass(studio):
    table = cards("title: A  # 3 exemplaires\ntext: &commun Le même texte.", "title: B # à revoir\ntext: *commun")
    assert studio.deck(table).pdf("digital/cartes.pdf").text.count("Le même texte.") == 2


def test_a_misspelt_key_is_one_fault_with_a_suggestion(studio):
    [fault] = studio.booklet({"chapters/un.yaml": CHAPTER.replace("title", "titel")}).check()
    assert (fault.code, fault.hint) == ("unknown-key", "did you mean `title`?")


@pytest.mark.parametrize(
    ("keys", "hint"),
    [
        ("title: L, watermark: 20mm", "remove it"),
        ("title: L, age: 12", "remove it"),
        ("title: L, tempo: lent", "remove it"),
        ("title: L, covers: two", "remove it"),
        ("title: L, titles: M", "remove it"),
        ("title: L, cvoer: false", "did you mean `cover`?"),
        ("name: L", "did you mean `title`?"),
        ("title: Un, deux, trois", "inside `{ }` a comma"),
    ],
)
def test_an_unknown_key_is_one_fault_whose_hint_mends_it(studio, keys, hint):
    [fault] = studio.booklet(game=BOOKLET.replace("title: Livre", keys + ", subtitle: S")).check()
    assert (fault.code, fault.hint[: len(hint)]) == ("unknown-key", hint)


def test_a_row_with_another_word_for_a_column_is_one_fault(studio):
    [fault] = studio.deck(cards("nom: Un")).check()
    assert fault.hint == "did you mean `title`?"


def test_merged_keys_give_way_to_written_ones_and_to_earlier_ones():
    typed = "a: &a {x: a, y: a}\nb: &b {y: b, z: b}\nc:\n  x: c\n  <<: [*a, *b]\nd: {<<: *b, y: d}\ne: {<<: 0}\n"
    tree = read_yaml(Source("a.yaml", typed), report := Report())
    assert (tree["c"], tree["d"], tree["e"]) == ({"x": "c", "y": "a", "z": "b"}, {"y": "d", "z": "b"}, {"<<": "0"})
    assert list(report) == []


def test_a_merged_row_prints(studio):
    pdf = studio.deck(cards("&a {title: Un, text: Pareil.}", "<<: *a\ntitle: Deux")).pdf("digital/cartes.pdf")
    assert "Deux" in pdf.pages[1] and "Pareil." in pdf.pages[1]


SOUND = """\
title: "Le moulin"  # Un titre.
columns: {title: {label: "Nom", type: text}, text: {type: prose}}
chapters: [un, deux]
deck: {kind: deck, cards: [a, b], title: "Les cartes", cover: false}
blocks:
  - text: 'Le meunier'
  - text: "Une longue phrase,
      qui continue."
  - note: |
      C'est [ici] que "tout" commence.
    title: Plain
  - text: It's the miller's
  - {text: "Fin"}
rows: [
  {title: Un, text: Deux},
  {title: Trois, text: "Quatre"},
]
last: "Un mot"
size: 6"
"""


def closing_marks():
    opened = []
    for token in yaml.scan(SOUND):
        if isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken):
            opened.append(token.start_mark.index)
        elif isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken):
            yield opened.pop(), token.start_mark.index
        elif getattr(token, "style", None) in ("'", '"'):
            yield token.start_mark.index, token.end_mark.index - 1


@pytest.mark.parametrize(("start", "end"), list(closing_marks()))
def test_an_open_quote_or_bracket_is_reported_where_it_opens_and_its_hint_mends_it(start, end):
    source = Source("a.yaml", SOUND[:end] + SOUND[end + 1 :])
    with pytest.raises(Fault) as raised:
        read_yaml(source, Report())
    fault = raised.value.diagnostic
    assert (fault.span.line, "never closed" in fault.message) == (source.span(start).line, True)
    number, mended = re.fullmatch(r"close it(?: on line (\d+))?: (.*)", fault.hint).groups()
    lines = source.content.split("\n")
    index = int(number or fault.span.line) - 1
    lines[index] = lines[index].replace(lines[index].strip(), mended)
    tree = read_yaml(Source("a.yaml", "\n".join(lines)), Report())
    if SOUND[start] != "{":  # Of two braces, nothing tells which was left open.
        assert (fault.span, tree) == (source.span(start), read_yaml(Source("a.yaml", SOUND), Report()))


@pytest.mark.parametrize(
    ("typed", "line", "hint"),
    [
        ('a: "Run!" she said.\nb: "c"\n', 1, r'a: "\"Run!\" she said."'),
        ("a: 'Tis the season\nb: c\n", 1, 'a: "\'Tis the season"'),
        ("a: 'It's here'\nb: c\n", 1, 'a: "It\'s here"'),
        ('a: "Word”\nb: c\n', 1, 'close it: a: "Word"'),
        ('a: "One\nb: c\nd: [e\nf: "g"\n', 1, 'close it: a: "One"'),
        ("a: [\n  {b: 1},\n  {b: 2}\n  {b: 3},\n]\n", 4, "put a comma"),
    ],
)
def test_a_syntax_error_is_at_the_mistake(typed, line, hint):
    with pytest.raises(Fault) as raised:
        read_yaml(Source("a.yaml", typed), Report())
    assert raised.value.diagnostic.span.line == line
    assert hint in raised.value.diagnostic.hint


def test_a_quoted_text_may_run_over_lines():
    typed = 'a:\n  - b: "One,\n      note: two\n  three"\n'
    assert read_yaml(Source("a.yaml", typed), Report()) == {"a": [{"b": "One, note: two three"}]}


def test_one_run_reports_every_fault_once(studio):
    studio.write(
        {
            "game.yaml": """
                format: 1
                title: Essai
                language: fr
                values:
                  base: 1 / 0  # expect: expression
                  double: base * 2
                components:
                  livre: {kind: booklet, title: Livre, size: A5, chapters: [un, deux]}
                  cartes: {kind: deck, title: Cartes, size: 63x88, table: casse}  # expect: wrong-value
                  autre: {kind: dekc}  # expect: wrong-value
            """,
            "tables/casse.yaml": "title: [ouvert  # expect: yaml-syntax\n",
            "chapters/deux.yaml": "title: Deux\nblocks: oui  # expect: wrong-type\n# {#perdu}\n",
            "chapters/un.yaml": """
                title: Un
                blocks:
                  - txet: Un bloc.  # expect: unknown-key
                  - table: casse
                  - text: "{{ double }} et {{ base }}, {{ casse.a.b }}, [](#perdu)"
                  - text: "{{ inconnu }}"  # expect: unknown-name
                  - note: Une note.
                    tone: grave  # expect: wrong-value
            """,
        }
    )
    assert places(studio.check()) == studio.expected()


@pytest.mark.parametrize(
    "scalar",
    [
        "un mot X",
        "un mot\n    plié X",
        "'l''un\n    et X'",
        '"\\u00e9\\t\\"là\\" \\\n    X"',
        "|\n    un\n\n      deux X\n",
        ">-\n    un\n    deux X",
    ],
)
def test_each_character_knows_its_place(scalar):
    source = Source("a.yaml", f"é: 1\nclé: {scalar}\n")
    text = read_yaml(source, Report())["clé"]
    assert text.at(text.index("X")) == source.span(source.content.index("X"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_encodings_and_line_ends_change_nothing(studio, saved):
    [fault] = studio.booklet({"chapters/un.yaml": saved(chapter("Été.\nCœur {{ été }}"))}).check()
    assert (fault.span.line, fault.span.column, fault.message) == (5, 15, "unknown name `été`")


def test_an_alias_bomb_and_deep_nesting_are_refused(studio):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    studio.booklet({"tables/bombe.yaml": bomb, "tables/puits.yaml": "[" * 200 + "]" * 200})
    assert [fault.code for fault in studio.check()] == ["limit", "limit"]


def test_a_no_break_space_after_a_key_is_named(studio):
    [fault] = studio.booklet({"chapters/un.yaml": CHAPTER.replace("title: ", "title:\u00a0")}).check()
    assert (str(fault.span), "no-break space" in fault.hint) == ("chapters/un.yaml:1:7", True)


def test_a_later_format_is_refused(studio):
    [fault] = studio.write({"game.yaml": HEADER.replace("format: 1", "format: 2") + "future: 1\n"}).check()
    assert fault.code == "format"


def test_no_damage_to_a_game_gives_a_traceback(studio):
    shutil.copytree(EXAMPLE, studio.folder)
    paths, dice = sorted(studio.folder.rglob("*.*")), random.Random(2)
    noise = [*"{}[]|:#-\"'&*!,\n\t é0", "{{", "}}", "[[", "](#", ": ", "\n  - ", "99999", "\x00"]
    found = set()
    for _ in range(400):
        path = dice.choice(paths)
        before = path.read_text("utf-8")
        at = dice.randrange(len(before))
        path.write_text(before[:at] + dice.choice(noise) + before[at + dice.choice([0, 1, 5, 40]) :], "utf-8")
        for fault in studio.check():
            assert fault.hint and fault.span.line >= 1 and (studio.folder / fault.span.path).exists()
            found.add(fault.code)
        path.write_text(before, "utf-8")
    assert len(found) > 12
