"""A build starts with the components whose files were saved since the last one."""

import os

from generator import pipeline
from generator.pipeline.building.edits import edited_since
from tests.support import BOOKLET, DECK, cards


def test_a_component_is_edited_when_its_chapter_or_its_table_is_newer_than_the_record(studio, tmp_path):
    studio.booklet({"tables/cartes.yaml": cards("title: Un")}, BOOKLET + DECK.removeprefix("components:\n"))
    game, _ = pipeline.check(studio.folder)
    record = tmp_path / "record"
    assert edited_since(game, record) == set()
    record.touch()
    later = record.stat().st_mtime + 10
    os.utime(studio.folder / "tables/cartes.yaml", (later, later))
    assert edited_since(game, record) == {"cartes"}
    os.utime(studio.folder / "chapters/un.yaml", (later, later))
    assert edited_since(game, record) == {"cartes", "livre"}
