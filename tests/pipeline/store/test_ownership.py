"""A build deletes or replaces only what it wrote for this game, and reuses only what it made on this machine."""

import hashlib
import json
import shutil
import zipfile

import pytest
from click.testing import CliRunner

from generator import api, pipeline
from generator.cli import main
from generator.pipeline.store.manifest import Manifest
from tests.support import DECK, HEADER, Pdf, Studio, cards, picture_file, tree

TWO = DECK + "  autre: {kind: deck, title: Autre, size: poker, table: autre}\n"
REMARK = b"\n% A proofreader's remark"


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """A function that moves the test to another machine, as far as a build can tell."""

    def move_to(name):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / name))

    move_to("here")
    return move_to


@pytest.fixture
def game(studio):
    return studio.deck(cards("title: A"), {"tables/autre.yaml": cards("title: B")}, TWO)


def annotate(path):
    path.write_bytes(path.read_bytes() + REMARK)
    return path.read_bytes()


def namesake(game, title="Essai"):
    """Another game whose folder has the same name, built to the same place."""
    other = Studio(game.folder.parent / "b").deck(cards("title: Z"))
    other.out = game.out
    return other.write({"game.yaml": HEADER.replace("Essai", title) + DECK})


def as_first_released(shelf):
    """Leave the folder with a manifest that has neither a title nor the gallery's digest."""
    manifest = Manifest.decoded((shelf / "manifest.json").read_bytes())
    (shelf / "manifest.json").write_bytes(manifest.model_copy(update={"title": None, "gallery": None}).encoded())


def test_every_file_that_was_changed_is_set_aside_and_named_each_time(game):
    game.build()
    paths = ["digital/cartes.pdf", "index.html", "manifest.json"]
    annotated = [annotate(game.shelf / path) for path in paths]
    result = game.build()
    assert [(game.shelf / "set-aside" / path).read_bytes() for path in paths] == annotated
    assert [remark.partition(":")[0] for remark in result.remarks] == [f"Set aside {p} as set-aside/{p}" for p in paths]
    assert result.made == ["cartes"] and game.build().remarks == []

    game.write({"tables/cartes.yaml": cards("title: Changée")}).build()
    again = annotate(game.shelf / paths[0])
    game.build(force=True)
    assert tree(game.shelf / "set-aside/digital") == {"cartes.pdf": annotated[0], "cartes.2.pdf": again}


def test_an_annotated_proof_survives_a_build_that_fails(game):
    game.build(editions=["proof"], only=["cartes"])
    annotated = annotate(game.shelf / "proof/cartes.pdf")
    result = game.write({"tables/cartes.yaml": cards('title: "{{ absent }}"')}).build(
        editions=["proof"], only=["cartes"]
    )
    assert result.manifest is None and "set-aside/proof/cartes.pdf" in result.remarks[0]
    assert (game.shelf / "set-aside/proof/cartes.pdf").read_bytes() == annotated
    assert "a échoué" in (game.shelf / "index.html").read_text()


def test_a_folder_of_the_users_own_loses_nothing(game, tmp_path):
    own = {"index.html": b"<h1>My site</h1>", "manifest.json": b'{"name": "My app"}', ".staging-site/page": b"Soon"}
    game.write({f"../out/jeu/{name}": data for name, data in own.items()})
    (game.shelf / "digital").mkdir()
    (game.shelf / "digital/cartes.pdf").symlink_to(tmp_path / "absent.pdf")
    game.write({"tables/autre.yaml": cards('title: "{{ absent }}"')}).build()
    assert tree(game.shelf) == own
    game.write({"tables/autre.yaml": cards("title: B")}).build()
    assert set(own.values()) <= set(tree(game.shelf).values())
    assert (game.shelf / "set-aside/digital/cartes.pdf").readlink() == tmp_path / "absent.pdf"


def test_the_output_is_never_a_games_own_folder(game, tmp_path):
    (tmp_path / "lien").symlink_to(tmp_path)
    inner = shutil.copytree(game.folder, tmp_path / "projets/jeu/sources/jeu")
    before = tree(tmp_path)
    for folder, out in [(game.folder, "."), (game.folder, "lien"), (inner, "projets"), (inner, ".")]:
        result = CliRunner().invoke(main, ["build", str(folder), "--out", str(tmp_path / out)])
        assert result.exit_code == 2 and "game's own folder: name another folder with --out" in result.stderr
    assert tree(tmp_path) == before


def test_another_games_folder_is_refused_until_it_is_moved_away(game):
    game.build()
    before = tree(game.shelf)
    other = namesake(game)
    shutil.rmtree(game.out / ".cache")
    with pytest.raises(OSError, match=f"files of another game, {game.folder}: name another folder"):
        api.build(other.folder, game.out, force=True)
    assert tree(game.shelf) == before
    game.shelf.rename(game.out / "premier")
    assert other.build().made == ["cartes"]


def test_a_game_that_is_moved_keeps_its_folder_and_so_does_a_copy_that_holds_its_own(game, tmp_path):
    game.build()
    (tmp_path / "ailleurs").mkdir()
    game.folder = game.folder.rename(tmp_path / "ailleurs/jeu")
    result = game.build()
    assert (result.made, result.remarks) == ([], [])

    game.out = game.out.rename(game.folder / "build")
    game.build()
    copy = shutil.copytree(game.folder, tmp_path / "copie/jeu")
    result = pipeline.build(copy, copy / "build", editions=["digital"], processes=1)
    assert (result.made, result.remarks) == ([], [])


@pytest.mark.parametrize("forgotten", ["game", "ledger"])
def test_the_files_of_a_game_that_cannot_be_traced_are_kept(game, machine, forgotten):
    game.build()
    before = tree(game.shelf)
    other = namesake(game, "Un autre jeu")
    if forgotten == "game":
        shutil.rmtree(game.folder)
    else:
        machine("elsewhere")
    assert "digital/autre.pdf" in " ".join(other.build().remarks)
    assert set(before.values()) <= set(tree(game.shelf).values())


def test_nothing_that_came_with_a_game_is_reused_or_obeyed(game, machine):
    game.write({"photo.png": picture_file((900, 900), "red")})
    game.write({"tables/cartes.yaml": cards("title: A\nimage: photo.png", columns="image: {}")}).build()
    honest = tree(game.shelf)
    # The sender's own build vouches for a file that the sources do not give, and for one of the reader's.
    forged = honest["digital/autre.pdf"]
    manifest = Manifest.decoded(honest["manifest.json"])
    manifest.files[0].sha256 = hashlib.sha256(forged).hexdigest()
    notes = {"path": "notes.txt", "component": "parti", "sha256": hashlib.sha256(b"Mine").hexdigest()}
    manifest.files.append(manifest.files[0].model_copy(update=notes))
    game.write({"../out/jeu/digital/cartes.pdf": forged, "../out/jeu/notes.txt": b"Mine"})
    (game.shelf / "manifest.json").write_bytes(manifest.encoded())
    for entry in (game.out / ".cache/jeu").iterdir():
        if (data := entry.read_bytes()[32:]).startswith(b"\x89PNG"):
            data = picture_file((900, 900), "blue")
        entry.write_bytes(hashlib.sha256(entry.name.encode() + data).digest() + data)
    machine("elsewhere")
    assert game.build().made == ["cartes", "autre"]
    assert tree(game.shelf) == honest | {"notes.txt": b"Mine"}


def test_a_whole_build_from_another_machine_is_made_again(game, machine):
    game.build()
    machine("elsewhere")
    result = game.build()
    assert (result.made, result.remarks) == (["cartes", "autre"], [])


def test_a_folder_from_the_first_release_opens_without_loss(game, machine):
    game.build(editions=["digital", "html"])
    as_first_released(game.shelf)
    annotated = annotate(game.shelf / "digital/autre.pdf")
    machine("after the upgrade")
    result = game.write({"tables/cartes.yaml": cards("title: Changée")}).build()
    assert result.removed == [] and "Left alone, and perhaps outdated: html/autre.html" in result.remarks[0]
    assert tree(game.shelf / "set-aside").keys() == {"digital/autre.pdf", "index.html"}
    assert (game.shelf / "set-aside/digital/autre.pdf").read_bytes() == annotated
    assert game.build(editions=["html"]).remarks == []


@pytest.mark.parametrize("damage", [b'{"files": 3', b"{}", None])
def test_with_a_damaged_manifest_a_removed_components_file_is_named(game, machine, damage):
    def rebuild():
        game.write({"game.yaml": HEADER + TWO}).build()
        (game.shelf / "manifest.json").unlink()
        if damage:
            (game.shelf / "manifest.json").write_bytes(damage)
        game.write({"game.yaml": HEADER + DECK})

    rebuild()
    assert game.build().removed == ["digital/autre.pdf"]
    rebuild()
    machine("elsewhere")
    for _ in range(2):
        assert "perhaps outdated: digital/autre.pdf." in game.build().remarks[0]


def test_without_a_cache_folder_everything_is_made_and_nothing_is_lost(game, tmp_path, machine):
    (tmp_path / "file").write_text("")
    machine("file")
    game.build()
    result = game.write({"tables/cartes.yaml": cards("title: Changée")}).build()
    assert result.made == ["cartes", "autre"] and not (game.shelf / "set-aside").exists()
    assert result.remarks == ["Nothing can be reused, since the user's cache folder cannot be written."]


def test_building_one_component_leaves_the_others_that_are_still_current(game):
    only_autre = """{% extends "bundled/deck/card.html" %}
        {% block label %}{% if card.title | string == "B" %}X{% endif %}{% endblock %}"""
    image = '<image href="fond%20%C3%A9t%C3%A9.png" width="9" height="9"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{image}</svg>'
    files = {
        "templates/deck/card.html": only_autre.replace("X", '<i style="background: url(assets/cadre\\2e svg)">B</i>'),
        "assets/cadre.svg": drawing,
        "assets/fond été.png": picture_file((900, 900), "navy"),
    }
    assert game.write(files).faults(editions=["digital", "pnp"]) == []
    unused = {
        "assets/README.txt": "Notes",
        "assets/Cartes": "",
        "assets/a/b.svg": "<svg/>",
        "templates/paper/x.html": "",
    }
    result = game.write(unused).build(editions=["digital", "pnp"], only=["cartes"], back_offset=(1, 1))
    assert result.removed == [] and (game.shelf / "pnp/a4/autre.pdf").exists()
    assert game.build().made == []
    assert game.write({"assets/fond été.png": picture_file((900, 900), "maroon")}).build().made == ["autre"]


def test_only_a_build_that_asks_for_proofs_links_them(game):
    for editions in (["digital"], ["proof"], ["digital"]):
        game.build(editions=editions, only=[] if editions == ["proof"] else ["cartes"])
        gallery = (game.shelf / "index.html").read_text()
        assert ("proof/" in gallery) == ("Autre" in gallery) == (editions == ["proof"])
    assert (game.shelf / "proof/cartes.pdf").exists()


def test_the_gallery_is_stale_from_a_failure_until_the_next_success(game):
    game.build()
    before = tree(game.shelf)
    for _ in range(2):
        assert game.write({"game.yaml": "title: ["}).build().manifest is None
        assert (game.shelf / "index.html").read_text().count("La dernière composition a échoué") == 1
    assert game.write({"game.yaml": HEADER + TWO}).build().made == [] and tree(game.shelf) == before


def test_the_downloads_never_have_an_offset(studio):
    def downloads():
        return {path.name: path.read_bytes() for path in (studio.shelf / "pnp").glob("*.zip")}

    studio.deck(cards("title: A")).build(editions=["pnp"])
    before = tree(studio.shelf)
    plain = downloads()
    for _ in range(2):  # The second time, from files that are reused.
        for name in plain:
            (studio.shelf / "pnp" / name).unlink()
        studio.build(editions=["pnp"], back_offset=(1.5, -2))
        assert len(plain) == 2 and downloads() == plain
    with zipfile.ZipFile(studio.shelf / "pnp/jeu-a4.zip") as archive:
        assert "décalé" not in Pdf(archive.read("a4/cartes.pdf")).text
    assert "décalé" in Pdf(studio.shelf / "pnp/a4/cartes.pdf").text
    assert studio.build(editions=["pnp"]).remarks == [] and tree(studio.shelf) == before


def test_errata_keep_to_the_same_rules(game, tmp_path):
    def errata(new, out=game.out):
        arguments = ["diff", game.folder, new, "--errata", "--json", "--jobs", "1", "--out", out]
        return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)

    game.write({"../out/jeu/errata/errata.pdf": b"Mine"})
    result = errata(game.folder)
    assert "Set aside errata.pdf" in result.stderr and len(json.loads(result.stdout)["files"]) == 1
    assert (game.shelf / "errata/set-aside/errata.pdf").read_bytes() == b"Mine"
    assert "game's own folder" in errata(game.folder, tmp_path).stderr
    game.folder = namesake(game).folder
    assert "files of another game" in errata(game.folder).stderr
