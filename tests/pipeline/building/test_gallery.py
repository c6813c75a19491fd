"""The gallery as a player sees it, in headless Chromium."""

import json
import re
from urllib.parse import unquote

import pytest

from generator.editions import EDITIONS, edition_class
from generator.languages import LANGUAGES
from tests.support import BARE_BOOKLET, Studio, cards

DECK = "  cartes: {kind: deck, title: Anticonstitutionnellement, size: poker, table: cartes}\n"
LINKS = """
return [...document.links].map((link) => ({
  path: link.getAttribute("href"),
  words: link.textContent.replace(/\\s+/g, " "),
  purpose: link.closest(".download").querySelector("p")?.textContent,
  shown: link.checkVisibility(),
  box: link.getBoundingClientRect().toJSON(),
}))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("gallery"))
    studio.booklet({"tables/cartes.yaml": cards("title: Fuir")}, BARE_BOOKLET + DECK + "home: {papers: [Letter, A4]}\n")
    result = studio.build(editions=["digital", "pnp", "tabletop"], printers=["thegamecrafter"], where="title")
    assert result.manifest
    return result.folder


def links(browser, folder, width):
    metrics = {"width": width, "height": 740, "deviceScaleFactor": 1, "mobile": width < 500}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    browser.get((folder / "index.html").as_uri())
    return {unquote(link["path"]): link for link in browser.execute_script(LINKS)}


def test_each_file_has_a_french_name_of_its_own_a_purpose_and_its_size(browser, folder):
    found = links(browser, folder, 1200)
    assert found.keys() == {file["path"] for file in json.loads((folder / "manifest.json").read_text())["files"]}
    assert len({link["words"] for link in found.values()}) == len(found)
    for path, link in found.items():
        assert link["purpose"] and not re.search(r"/|\.pdf|gutter|fronts?\b|back|low-ink|tuck", link["words"])
        assert ("peu d’encre" in link["words"]) == ("low-ink" in path)
        size, unit = re.search(r"([\d,]+) ([kM])o", link["words"]).groups()
        printed = float(size.replace(",", ".")) * (1000 if unit == "k" else 10**6)
        assert printed == pytest.approx((folder / path).stat().st_size, rel=0.05, abs=1000)
    assert "Anticonstitutionnellement, À plier et à coller, A4 " in found["pnp/a4/cartes-gutter-fold.pdf"]["words"]


def test_the_likeliest_files_come_first_and_a_factorys_are_folded_away(browser, folder):
    shown = [path for path, link in links(browser, folder, 1200).items() if link["shown"]]
    assert shown[:2] == ["pnp/jeu-letter.zip", "pnp/jeu-a4.zip"]
    deck = [path for path in shown if "cartes" in path]
    assert deck[:4] == [
        "digital/cartes.pdf",
        "pnp/letter/cartes.pdf",
        "pnp/a4/cartes.pdf",
        "pnp/letter-low-ink/cartes.pdf",
    ]
    assert {path.split("/")[0] for path in shown} == {"digital", "pnp"}


@pytest.mark.parametrize("width", [320, 390])
def test_on_a_phone_nothing_is_off_the_screen_or_too_small_to_tap(browser, folder, width):
    assert links(browser, folder, width)["pnp/jeu-letter.zip"]["box"]["bottom"] < 740
    browser.execute_script("for (const details of document.querySelectorAll('details')) details.open = true")
    assert browser.execute_script("return [innerWidth, document.documentElement.scrollWidth]") == [width, width]
    for link in browser.execute_script(LINKS):
        assert link["box"]["right"] <= width and min(link["box"]["width"], link["box"]["height"]) >= 44


def test_every_sort_of_file_has_its_words():
    words = LANGUAGES["en"].messages("downloads")
    for name in EDITIONS:
        sorts = edition_class(name).file_sorts.values()
        assert sorts and all(sort in words and f"{sort}_for" in words for sort in sorts)
