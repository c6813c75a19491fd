from generator.artifacts.job import Output
from generator.editions import EDITIONS, selectable_editions
from generator.editions.edition import Edition
from tests.support import Pdf, cards


class Uncut(Edition):
    def derive(self, source):
        yield Output(f"uncut/{source.job.piece.id}.pdf", self.name, source.master.pdf)


def test_a_new_edition_needs_only_its_class_and_a_line_in_the_registry(studio, monkeypatch):
    monkeypatch.setitem(EDITIONS, "uncut", f"{__name__}:Uncut")
    assert "uncut" in selectable_editions()

    result = studio.deck(cards("title: Fuir")).build(editions=["uncut"])
    assert [file.path for file in result.manifest.files] == ["uncut/cartes.pdf"]
    assert "fuir" in Pdf(result.folder / "uncut/cartes.pdf").text.lower()
    assert "<summary>uncut</summary>" in (result.folder / "index.html").read_text("utf-8")

    assert studio.build(editions=["uncut", "digital"]).made == ["cartes"]
    assert studio.build(editions=["uncut"], only=["cartes"]).reused == ["cartes"]
    assert studio.deck(cards("title: Courir")).build().removed == ["uncut/cartes.pdf"]
