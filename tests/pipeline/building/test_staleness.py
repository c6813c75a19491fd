"""Ways in which an earlier build could show through a later one."""

import pytest

from generator import pipeline
from generator.model.icc import default_intent
from generator.pipeline.fingerprint import assets_digest, templates_digest
from generator.system.files import Files
from tests.support import BARE_BOOKLET, DECK, HEADER, Pdf, cards, needs_profile, picture_file, places


@pytest.fixture
def game(studio):
    return studio.deck(cards("title: A"))


@needs_profile
def test_a_factory_file_follows_its_date_and_the_colour_profile_that_its_printer_names(game, monkeypatch):
    icc, own = default_intent().icc, {"editions": [], "printers": ["mien"]}
    game.write({"templates/printers/mien.yaml": "title: Mien\nicc: presse.icc\n", "presse.icc": icc}).build(**own)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    game.build(**own)
    assert Pdf(game.shelf / "press/mien/cartes.pdf").document.get_metadata_value("ModDate").startswith("D:2001")
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    assert game.build().removed == []
    assert "press/mien/cartes.pdf" in game.write({"presse.icc": icc + bytes(4)}).build().removed


@pytest.mark.parametrize(("folder", "digest"), [("assets", assets_digest), ("templates", templates_digest)])
def test_a_digest_covers_all_that_can_be_loaded_but_not_what_editors_leave(game, folder, digest):
    game.write({f"{folder}/.a.svg": "1", "un/b.svg": "2", "deux/b.svg": "3"})
    link, digests = game.folder / folder / "lien", set()

    def is_new():
        found = digest(files := Files(game.folder))
        assert files.still_hold(files.seen)
        return found not in digests and not digests.add(found)

    (game.folder / folder / "boucle").symlink_to(".")
    (game.folder / folder / "dehors").symlink_to("../..")
    link.symlink_to("../un")
    assert is_new()
    for name in (f"{folder}/.a.svg", "un/b.svg"):
        game.write({name: "4"})
        assert is_new()
    link.unlink()
    link.symlink_to("../deux")
    assert is_new()
    game.write({f"{folder}/{name}": "5" for name in (".DS_Store", ".a.svg.swp", ".~lock.a#", "../../voisin")})
    assert not is_new()


def test_a_file_made_while_its_picture_was_saved_is_never_current(studio):
    class Saving(pipeline.Progress):
        def planned(self, components):
            studio.write({"photo.png": picture_file((900, 900), "blue")})

    red = {"photo.png": picture_file((900, 900), "red")}
    studio.deck(cards("title: A\nimage: photo.png", columns="image: {}"), red).build(progress=Saving())
    assert studio.write(red).build(editions=["html"]).removed == ["digital/cartes.pdf"]


def test_a_fault_in_a_kept_drawing_is_placed_in_its_template(game):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<image href="../assets/a.png"/></svg>'
    unused = {"templates/booklet/cover.svg": drawing}
    game.write({"templates/deck/back.svg": drawing, "assets/a.png": picture_file((9, 9), "red")} | unused)
    assert game.build().manifest
    (game.folder / "assets/a.png").unlink()
    assert places(game.faults()) == [("templates/deck/back.svg", 2, "file-missing")]


def test_the_instructions_follow_a_value_that_only_they_cite(game):
    game.write({"templates/paper/instructions.html": "<p>Tirage {{ cite('tirage') }}</p>"})
    for number in (3, 4):
        game.write({"game.yaml": f"{HEADER}values: {{tirage: {number}}}\n{DECK}"}).build(editions=["pnp"])
    assert "Tirage 4" in Pdf(game.shelf / "pnp/a4/instructions.pdf").text


def test_a_booklet_that_is_only_measured_gives_no_warning(studio):
    css = '{% include "bundled/booklet/booklet.css" %}'
    files = {"templates/booklet/booklet.css": css + "\np { colr: red }"}
    result = studio.booklet(files, BARE_BOOKLET + "  boite: {kind: box, title: Boîte}\n").build(only=["boite"])
    assert result.made == ["boite"] and "css" not in {found.code for found in result.report}


def test_what_a_killed_build_left_goes_even_if_nothing_has_changed(game):
    game.build()
    (staging := game.shelf / ".staging-x").mkdir()
    (staging / "1").write_bytes(b"%PDF")
    assert game.build().made == [] and not staging.exists()


def test_a_cache_that_takes_no_folder_stops_no_build(game):
    assert game.write({"../out/.cache/jeu/spool": "in the way"}).build().made == ["cartes"]
    assert "A" in Pdf(game.shelf / "digital/cartes.pdf").text
