"""A reference to what another booklet prints gives that booklet's page."""

import shutil

from generator.pipeline.diff.entry import diff
from generator.pipeline.preview.session import Preview
from generator.pipeline.workers.pool import WorkerPool
from tests.support import HEADER, Pdf, flat

BARE = "kind: booklet, size: A6, cover: false, credits: false, contents: false"
GAME = f"""components:
  regles: {{{BARE}, title: Règles, chapters: [un]}}
  guide: {{{BARE}, title: Guide, chapters: [deux]}}
  aide:
    kind: sheet
    title: Aide
    size: A6
    sides: [{{title: Rappel, blocks: [{{text: "Voir [](#combat)."}}]}}]
"""


def chapter(title, words, heading, pages):
    breaks = "  - {text: Suite., new_page: true}\n" * (pages - 1)
    return f'title: {title}\nblocks:\n  - text: "{words}"\n{breaks}  - text: "## {heading}\\n\\nFin."\n'


def rules(pages, word="Lisez"):
    return {"chapters/un.yaml": chapter("Un", f"{word} [](#monstres).", "Combat {#combat}", pages)}


def game(studio):
    guide = chapter("Deux", "Relisez (vite [](#combat)).", "Monstres {#monstres}", 3)
    return studio.write({"game.yaml": HEADER + GAME, "chapters/deux.yaml": guide} | rules(2))


def first_page(studio, name, edition="digital"):
    return Pdf(studio.shelf / edition / f"{name}.pdf").pages[0]


def test_booklets_give_each_others_pages_and_follow_an_edit(studio):
    assert not game(studio).build().report.failed
    assert "Monstres (Guide, p. 3)" in first_page(studio, "regles")
    assert "(vite Combat, Règles, p. 2)" in first_page(studio, "guide")
    assert "Combat (Règles, p. 2)" in first_page(studio, "aide")

    assert studio.write(rules(2, "Voyez")).build().made == ["regles"]

    assert studio.write(rules(11)).build().made == ["regles", "guide", "aide"]
    assert "Règles, p. 11" in first_page(studio, "guide")
    assert "Règles, p. 11" in first_page(studio, "aide")

    assert studio.write(rules(4)).build(only=["aide"]).made == ["aide"]
    assert "Règles, p. 4" in first_page(studio, "aide")
    assert not (studio.shelf / "digital/guide.pdf").exists()


def test_a_proof_of_one_component_has_the_page_and_a_broken_booklet_stops_what_cites_it(studio):
    game(studio).build(only=["aide"], editions=["proof"])
    assert any("Règles, p. 2" in page for page in Pdf(studio.shelf / "proof/aide.pdf").pages)

    broken = studio.write(rules(2, "ꙮ" + "m" * 200)).build(only=["aide"])
    assert {found.span.path for found in broken.report if found.severity == "error"} == {"chapters/un.yaml"}
    assert not (studio.shelf / "digital/aide.pdf").exists()


def test_the_preview_and_diff_follow_a_page_that_moves(studio, tmp_path):
    shutil.copytree(game(studio).folder, tmp_path / "old")
    preview = Preview(studio.folder)
    for pages in (2, 5):
        studio.write(rules(pages))
        preview.reload()
        *_, view = preview.views("guide")
        assert f"p. {pages}" in flat(" ".join(words for _, words in view.pages[0].lines))

    with WorkerPool(1, isolated=False) as pool:
        difference = diff(tmp_path / "old", studio.folder, pool)
    assert [reprint.piece.id for reprint in difference.reprints] == ["regles", "guide", "aide"]
