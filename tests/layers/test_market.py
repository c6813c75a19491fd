"""A whole game of cards, tokens and a board, with no template of its own."""

from generator import api
from tests.support import ROOT, Pdf, needs_profile


@needs_profile
def test_it_builds_in_every_edition_without_a_word(tmp_path):
    built = api.build(ROOT / "tests/games/market", tmp_path, editions="all", jobs=1)
    assert built.diagnostics == []
    base = Pdf(built.folder / "digital/base.pdf")
    assert len(base) == 6  # Four designs, and a back for each of two guilds.
    assert base.lines(1)[1:5] == ["Worth 2 fame", "Steady", "+ 2 fame at dusk", "- 1 fame at dawn"]
    assert "Hot Chestnuts" not in base.text and "TODO" not in base.text
    assert Pdf(built.folder / "pnp/a4/base.pdf").text.count("Noodle Cart") == 4
    assert "Tea House" in Pdf(built.folder / "digital/rules.pdf").text
    assert "Nothing is open" in Pdf(built.folder / "proof/base.pdf").text
