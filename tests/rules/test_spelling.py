"""`check --spelling`, through the command. `¦` stands just before the place of each caret."""

import json
import sys

import pytest
from click.testing import CliRunner

from generator.cli import main
from generator.rules.spelling.french.process import PYTHON_VARIABLE, Grammalecte
from generator.system.cache import Cache
from generator.system.machine import user_cache
from tests.support import BOOKLET, DECK, EXAMPLE, HEADER, Studio, chapter, needs_grammalecte

FILES = {
    "game.yaml": HEADER + "values: {un: 1, trois: 3}\n" + BOOKLET + DECK.removeprefix("components:\n"),
    "glossary.yaml": "terms:\n  - {term: Xénoforme, definition: Une bête qui ¦rôdent à bord.}\n",
    "words.txt": "# Noms\nZorglub  # le chef\nhyperpropulseur\n",
    "chapters/un.yaml": """\
title: Les ¦règle
blocks:
  - text: |
      Le pilote répare l'**hyperpropulseur** de Zorglub, puis les
      *deux* hyperpropulseurs de la ¦navete.

      - Il perd {{ trois }} ¦point de vie, et elle perd {{ un }} point de vie.
      - Les [[Xénoformes|Xénoforme]] suivent Okonkwa.

      ¦Kzorvulth dort. On réveille Kzorvulth, puis on nourrit Kzorvulth.

      Citation : {{ grille.a.effet }}
  - text: "Un \\"caf\\u00e9\\" pour le ¦capitainne."
  - text: >
      Chaque joueur lance
      les dés puis ¦ce déplace.
  - text: Le ¦capitainne et son second dorment. Le ¦capitainne ronfle.
  - text: Les cartes est un drôle de nom pour un vaisseau.
    waive: [{code: grammar, reason: C'est son nom.}]
  - text: Il crie grumpf, puis il ¦tonbe.
    waive: [{code: spelling, words: [grumpf], reason: C'est un cri.}]
  - table: grille
  - table: feuille
""",
    "tables/grille.yaml": """\
title: Grille
columns: {id: {}, nom: {}, effet: {type: prose}}
rows: |
  | id | nom   | effet                        |
  | a  | Épée  | Elle blesse deux ¦ennemi.     |
""",
    "tables/feuille.yaml": "title: Feuille\ncolumns: {nom: {}, effet: {}}\nfile: tables/feuille.csv\n",
    "tables/feuille.csv": 'nom,effet\nÉcu,"Un ""écu"", qui ¦protéje"\n',
    "tables/cartes.yaml": """\
title: Cartes
columns: {title: {}, text: {type: prose}, names: {type: list}}
rows:
  - {title: Une ¦surprize, text: Vous devez ¦lancé un dé., names: [Okonkwa]}
""",
}


def run(folder, *options):
    result = CliRunner().invoke(main, ["check", str(folder), "--spelling", *options], catch_exceptions=False)
    return result.exit_code, result.output


def diagnostics(folder):
    return json.loads(run(folder, "--json")[1])["diagnostics"]


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("faulty"))
    studio.write({name: text.replace("¦", "") for name, text in FILES.items()})
    return studio, [found for found in diagnostics(studio.folder) if found["severity"] != "note"]


@pytest.fixture
def asked(monkeypatch):
    """The paragraphs that Grammalecte is given to read."""
    paragraphs, real = [], Grammalecte._run

    def spy(self, kind, items):
        paragraphs.extend(items * (kind == "grammar"))
        return real(self, kind, items)

    monkeypatch.setattr(Grammalecte, "_run", spy)
    return paragraphs


@needs_grammalecte
def test_each_slip_is_reported_once_at_its_line_and_column(faulty):
    expected = [
        (name, number, len("".join(parts[:count])) + 1)
        for name, text in FILES.items()
        for number, line in enumerate(text.split("\n"), 1)
        for parts in [line.split("¦")]
        for count in range(1, len(parts))
    ]
    assert sorted((found["path"], found["line"], found["column"]) for found in faulty[1]) == sorted(expected)
    assert {(found["severity"], found["code"]) for found in faulty[1]} == {
        ("warning", "spelling"),
        ("warning", "grammar"),
    }


@needs_grammalecte
def test_the_messages_say_what_to_write(faulty):
    messages = "\n".join(found["message"] for found in faulty[1])
    for part in ("`navette`", "`points`", "`lancer`", "`se`", "add it to words.txt", "it is used 3 times"):
        assert part in messages


@needs_grammalecte
def test_slips_fail_only_a_strict_check_and_nothing_is_written_in_the_game(faulty):
    folder = faulty[0].folder
    assert (run(folder)[0], run(folder, "--strict")[0]) == (0, 1)
    assert {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} == set(FILES)


@needs_grammalecte
def test_only_a_changed_paragraph_is_read_again(faulty, studio, asked):
    studio.write({name: text.replace("¦", "").replace("trois: 3", "trois: 4") for name, text in FILES.items()})
    run(studio.folder)
    assert asked == ["Il perd 4 point de vie, et elle perd 1 point de vie."]


@needs_grammalecte
def test_a_damaged_cache_costs_only_time(studio, tmp_path, monkeypatch, asked):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    studio.booklet({"chapters/un.yaml": chapter("Il faut que tu viens.")})
    [first] = diagnostics(studio.folder)
    entries = list(Cache.of_user("spelling").folder.iterdir())
    for entry in entries:
        signature, answers = entry.read_bytes()[:32], json.loads(entry.read_bytes()[32:])
        entry.write_bytes(signature + json.dumps(dict.fromkeys(answers, ())).encode())
    assert diagnostics(studio.folder) == [first]
    for entry in entries:
        entry.write_bytes(b"no entry" * 500)
    assert diagnostics(studio.folder) == [first]
    asked.clear()
    assert (diagnostics(studio.folder), asked) == ([first], [])


def test_a_relative_cache_folder_is_ignored(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", "cache")
    assert user_cache().is_absolute()


@needs_grammalecte
def test_a_waiver_with_nothing_to_accept_is_reported_only_when_spelling_is_checked(studio):
    waived = "title: Un\nblocks:\n  - text: Bonjour.\n    waive: [{code: spelling, reason: Un cri.}]\n"
    studio.booklet({"chapters/un.yaml": waived})
    assert studio.check() == []
    assert [found["code"] for found in diagnostics(studio.folder)] == ["waiver-unused"]


@needs_grammalecte
def test_the_example_game_has_no_slip():
    assert run(EXAMPLE, "--strict")[0] == 0


@pytest.mark.parametrize("python", ["no-such-python", sys.executable])
def test_without_grammalecte_it_says_so(studio, tmp_path, monkeypatch, python):
    (tmp_path / "grammalecte.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv(PYTHON_VARIABLE, python)
    status, output = run(studio.booklet().folder)
    assert status == 2
    assert "needs Grammalecte" in output and "python3-grammalecte" in output
