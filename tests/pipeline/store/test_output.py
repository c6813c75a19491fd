import json
from pathlib import Path

import pytest

from generator.pipeline.store.stale_notice import without_notice
from tests.support import DECK, HEADER, cards, tree

TWO = DECK + "  autre: {kind: deck, title: Autre, size: poker, table: autre}\n"
BOTH = {"editions": ["digital", "pnp"]}


@pytest.fixture
def built(studio):
    studio.deck(cards("title: A"), {"tables/autre.yaml": cards("title: B")}, TWO)
    assert studio.faults(**BOTH) == []
    return studio


def snapshot(studio):
    return tree(studio.shelf)


@pytest.mark.parametrize("row", ['title: "{{ absent }}"', "title: " + "m" * 200])
def test_a_failed_build_leaves_the_last_good_files_whole(built, row):
    before = snapshot(built)
    built.write({"tables/autre.yaml": cards("title: Changée"), "tables/cartes.yaml": cards(row)})
    assert built.build(force=True, **BOTH).manifest is None
    after = snapshot(built)
    assert "a échoué" in after["index.html"].decode()
    assert after | {"index.html": without_notice(after["index.html"])} == before


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_an_interruption_leaves_them_whole_too(built, monkeypatch, failure):
    before, write = snapshot(built), Path.write_bytes
    built.write({"tables/cartes.yaml": cards("title: Changée")})
    written = []

    def failing(path, data):
        if not path.is_relative_to(built.out):
            return write(path, data)
        written.append(write(path, data[: len(data) // 2] if written else data))
        if len(written) == 2:
            raise failure

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises(type(failure)):
        built.build(**BOTH)
    assert snapshot(built) == before


def test_only_what_changed_is_typeset_and_the_result_equals_a_clean_build(built):
    result = built.write({"tables/cartes.yaml": cards("title: Changée")}).build(**BOTH)
    assert (result.made, result.reused) == (["cartes"], ["autre"])
    incremental = snapshot(built)
    assert built.build(force=True, **BOTH).made == ["cartes", "autre"]
    assert snapshot(built) == incremental


def test_a_damaged_file_is_rebuilt(built):
    (built.shelf / "pnp/a4/autre.pdf").write_bytes(b"%PDF")
    assert built.build(**BOTH).made == ["autre"]


def test_outdated_files_that_were_not_remade_are_removed_and_listed(built):
    built.write({"tables/cartes.yaml": cards("title: Changée")})
    outdated = {path for path in snapshot(built) if "/" in path and "/autre" not in path}
    assert set(built.build(only=["autre"]).removed) == outdated >= {"digital/cartes.pdf", "pnp/a4/cartes.pdf"}
    manifest = json.loads((built.shelf / "manifest.json").read_text())
    assert list(manifest["components"]) == ["autre"]
    assert {file["path"] for file in manifest["files"]} | {"index.html", "manifest.json"} == set(snapshot(built))


def test_current_files_of_other_editions_and_the_users_own_files_stay(built):
    (built.shelf / "pnp/a4/notes.txt").write_text("à moi")
    (built.shelf / "digital/autre.pdf").write_text("annoté")
    removed = built.write({"game.yaml": HEADER + DECK}).build().removed
    assert "pnp/a4/autre.pdf" in removed and not any("cartes" in path for path in removed)
    assert set(snapshot(built)) >= {"pnp/a4/notes.txt", "digital/autre.pdf", "pnp/a4/cartes.pdf"}


def test_a_warning_is_repeated_at_every_build(studio):
    studio.deck(cards("title: A"), {"templates/theme.css": ".card { colr: red }"})
    assert [fault.code for fault in studio.faults() + studio.faults()] == ["css", "css"]


def test_the_gallery_shows_an_authors_text_as_text(studio):
    studio.deck(cards("title: A"), game=DECK.replace("title: Cartes", "title: <script>")).build()
    assert "<script>" not in (page := (studio.shelf / "index.html").read_text()) and "&lt;script&gt;" in page
