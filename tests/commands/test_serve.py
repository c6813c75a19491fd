"""The real command, over HTTP and in headless Chromium. Every wait is for a condition, so load only slows it."""

import shutil
import signal
import socket
import subprocess
from io import BytesIO
from pathlib import PurePath

import pytest
from click.testing import CliRunner
from PIL import Image
from selenium.webdriver.support.wait import WebDriverWait

from generator.cli import main
from generator.commands.preview.server import Server
from generator.commands.preview.watching import matters
from tests.support import DECK, HEADER, Studio, cards
from tools.benchmark.preview import PATIENCE, seconds_to_show, serving, with_a_word_edited

CSV_TABLE = "title: Cartes\ncolumns: {title: {}}\nfile: cartes.csv\n"
SHEET = "  fiche: {kind: sheet, title: Fiche, size: A6, sections: [{fields: [{label: Nom}]}]}\n"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("serve")).deck(cards("title: Un"))
    with serving(studio.folder) as reader:
        yield studio, reader


@pytest.fixture
def served(running):
    """One server for the module, brought back to a deck of one card."""
    studio, reader = running
    shutil.rmtree(studio.folder / "templates", ignore_errors=True)
    studio.deck(cards("title: Départ"))
    until(reader, lambda state: labels(state) == ["Départ"] and not errors(state))
    return running


def until(reader, holds):
    return next(state for state in reader.states("cartes") if not state["busy"] and holds(state))


def labels(state):
    return [page["label"] for page in state["pages"][:-1]]  # The last is the deck's back.


def errors(state):
    return [(found["place"], found["code"]) for found in state["diagnostics"] if found["severity"] == "error"]


def wait(browser, script, *arguments):
    return WebDriverWait(browser, PATIENCE, 0.25).until(
        lambda _: browser.execute_script(f"const $ = (s) => document.querySelector(s); return {script}", *arguments)
    )


def test_a_page_is_served_as_a_picture_at_trim_size(served):
    _, reader = served
    picture = Image.open(BytesIO(reader.picture(reader.settled("cartes")["pages"][0]["digest"])))
    assert picture.size == (357, 499) and len(picture.getcolors(10**6)) > 10


def test_saves_of_every_sort_are_noticed(served):
    studio, reader = served
    table = studio.folder / "tables/cartes.yaml"
    studio.write({"tables/.cartes.yaml.tmp": cards("title: Renommé")})
    table.with_name(".cartes.yaml.tmp").replace(table)
    until(reader, lambda state: labels(state) == ["Renommé"])
    studio.write({"tables/cartes.yaml": CSV_TABLE})
    until(reader, lambda state: errors(state) == [("tables/cartes.yaml:3:7", "file-missing")])
    for title in ("Créé", "Corrigé"):
        studio.write({"tables/cartes.csv": f"title\n{title}\n"})
        plain = until(reader, lambda state, title=title: labels(state) == [title] and not errors(state))
    studio.write({"templates/theme.css": ".card { letter-spacing: .1em }"})
    until(reader, lambda state: state["pages"] != plain["pages"])
    (studio.folder / "templates/theme.css").unlink()
    until(reader, lambda state: state["pages"] == plain["pages"])
    (studio.folder / "tables/cartes.csv").unlink()
    assert until(reader, errors)["pages"] == plain["pages"]


def test_a_folder_that_is_replaced_is_still_watched(served):
    studio, reader = served
    shutil.rmtree(studio.folder)
    for title in ("Restauré", "Ensuite"):
        studio.deck(cards(f"title: {title}"))
        assert not errors(until(reader, lambda state, title=title: labels(state) == [title]))


@pytest.mark.parametrize("name", ["un.yaml~", ".un.yaml.swp", "#un.yaml#", "4913", "~$t.xlsx", ".git/index", "build/a"])
def test_an_editors_own_files_are_not_saves(name):
    assert not matters(PurePath(name)) and matters(PurePath("chapters/un.yaml"))


def test_only_its_own_output_is_served(served):
    studio, reader = served
    digest = reader.settled("cartes")["pages"][0]["digest"]
    addresses = [
        "/game.yaml", "/tables/cartes.yaml", "/../game.yaml", "/%2e%2e/base/base.css", "/pages/../game.yaml",
        "/pages/", str(studio.folder / "game.yaml"), "/pages/00-72.png", f"/pages/{digest}-99999.png",
    ]  # fmt: skip
    assert {address: reader.get(address)[0] for address in addresses} == dict.fromkeys(addresses, 404)
    status, headers, _ = reader.get("/")
    assert status == 200 and "default-src 'self'" in headers["Content-Security-Policy"]
    assert reader.get("/state?component=../x&page=%C2%B2")[0] == 200


def test_it_answers_only_to_its_own_names(served):
    _, reader = served
    hosts = {f"localhost:{reader.port}": 200, "example.org": 403, "localhost.example.org": 403, "": 403}
    for address in ("/", "/state"):
        assert {host: reader.get(address, Host=host)[0] for host in hosts} == hosts


def test_it_listens_on_loopback_only():
    with Server(0, None) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_and_an_unknown_component_are_wrong_usage(studio):
    game = str(studio.deck(cards("title: Un")).folder)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = CliRunner().invoke(main, ["serve", game, "--port", str(taken.getsockname()[1])])
    unknown = CliRunner().invoke(main, ["serve", game, "--port", "0", "--only", "carte"])
    assert busy.exit_code == 2 and "it is in use" in busy.stderr
    assert unknown.exit_code == 2 and "did you mean `cartes`?" in unknown.stderr


def test_a_game_that_starts_broken_is_shown_once_mended_and_ctrl_c_stops(studio):
    studio.deck(cards("title: Un"), {"game.yaml": HEADER + "components: ["})
    with serving(studio.folder, errors=subprocess.PIPE) as reader:
        broken = reader.settled("")
        assert broken["pages"] == [] and [code for _, code in errors(broken)] == ["yaml-syntax"]
        studio.deck(cards("title: Un"))
        assert not errors(until(reader, lambda state: labels(state) == ["Un"]))
        reader.process.send_signal(signal.SIGINT)
        _, said = reader.process.communicate(timeout=PATIENCE)
    assert reader.process.returncode == 130
    assert "error[yaml-syntax]" in said and said.endswith("Stopped.\n") and "Traceback" not in said


def test_the_browser_follows_saves_and_errors_and_keeps_its_place(served, browser):
    studio, reader = served
    titles = [f"title: Carte {number}" for number in range(8)]
    studio.deck(cards(*titles), game=DECK + SHEET)
    browser.get(f"http://127.0.0.1:{reader.port}/")
    ready = "document.body.dataset.status == 'ready'"
    seventh = "$('figure:nth-child(7) img')"
    wait(browser, f"{ready} && {seventh} && ({seventh}.scrollIntoView(), true)")
    old, place = wait(browser, f"{seventh}.naturalWidth && [{seventh}.currentSrc, $('#desk').scrollTop]")
    assert place > 300

    titles[6] = "title: Autre"
    studio.write({"tables/cartes.yaml": cards(*titles)})
    wait(browser, f"{ready} && {seventh}.currentSrc != arguments[0] && {seventh}.naturalWidth", old)
    assert wait(browser, "[$('#desk').scrollTop, $('#show-change').innerText]") == [place, "Changed: Autre"]

    studio.write({"tables/cartes.yaml": cards(*titles, "titel: Faute")})
    shown = wait(browser, "$('#errors').checkVisibility() && $('#errors').innerText")
    assert "tables/cartes.yaml:12:5" in shown and "did you mean title?" in shown
    assert wait(browser, f"[$('#desk').scrollTop, {seventh}.alt]") == [place, "Autre"]

    studio.write({"tables/cartes.yaml": cards(*titles)})
    wait(browser, f"{ready} && !$('#errors').checkVisibility()")
    browser.find_element("partial link text", "Fiche").click()
    wait(browser, f"{ready} && $('#facts').innerText == '1 page · 105 × 148 mm' && $('img').naturalWidth")
    browser.back()
    assert wait(browser, f"{seventh} && [$('#desk').scrollTop]") == [place]
    browser.refresh()
    assert wait(browser, f"{seventh} && [$('#desk').scrollTop]") == [place]


def test_an_authors_text_stays_text_in_the_browser(served, browser):
    studio, reader = served
    markup = "<u id=x>a</u>"
    game = HEADER.replace("Essai", markup) + DECK.replace("Cartes", markup)
    studio.write({"game.yaml": game, "tables/cartes.yaml": cards(f"title: {markup}")})
    browser.get(f"http://127.0.0.1:{reader.port}/")
    wait(browser, "document.body.dataset.status == 'ready' && $('figcaption')?.textContent == arguments[0]", markup)
    studio.write({"tables/cartes.yaml": cards(f"title: Un\n{markup}: 1")})
    wait(browser, "$('#errors .message')?.textContent.includes(arguments[0])", markup)
    holders = ["#game", "#component", "#components", "#errors pre", "figcaption"]
    texts = wait(browser, "arguments[0].map((s) => $(s).textContent)", holders)
    assert [text for text in texts if markup not in text] == []
    assert browser.find_elements("css selector", "u") == []


def test_the_benchmark_edits_prose_and_times_each_chapter(studio):
    chapter = "title: Un\nblocks:\n  - text: |\n      Un {{ 1 if premier else 2 }} [le renvoi ici](#a) simple mot.\n"
    assert with_a_word_edited(chapter) == chapter.replace("simple", "simples")
    game = "components:\n  livre: {kind: booklet, title: L, size: A6, chapters: [un], cover: false, credits: false}\n"
    studio.booklet({"chapters/un.yaml": "title: Un\nblocks:\n  - text: |\n      Un simple mot.\n"}, game)
    [seconds] = seconds_to_show(studio.folder, "livre")
    assert seconds > 0 and "simple mot" in (studio.folder / "chapters/un.yaml").read_text()
