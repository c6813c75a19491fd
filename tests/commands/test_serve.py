"""The real command, over HTTP and in headless Chromium. Every wait is for a condition, so load only slows it."""

import json
import shutil
import signal
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from pathlib import PurePath

import pytest
from click.testing import CliRunner
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from generator.cli import main
from generator.commands.preview.editor import CannotOpen, Editor
from generator.commands.preview.server import Server
from generator.commands.preview.watching import matters
from tests.support import DECK, HEADER, Studio, cards, chapter, two_sided
from tools.benchmark.preview import PATIENCE, seconds_to_show, serving, with_a_word_edited

CSV_TABLE = "title: Cartes\ncolumns: {title: {}}\nfile: cartes.csv\n"
SHEET = "  fiche: {kind: sheet, title: Fiche, size: A6, sections: [{fields: [{label: Nom}]}]}\n"
HELPERS = """
    const $ = (s) => document.querySelector(s), all = (s) => [...document.querySelectorAll(s)];
    const is = (status) => document.body.dataset.status == status;
    const middle = (s) => { const box = $(s)?.getBoundingClientRect(); return box && [box.x + box.width / 2, box.y + box.height / 2] };
    const page = (s) => $(s) && all("figure").indexOf($(s).closest("figure")) + 1
"""  # noqa: E501


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("serve")).deck(cards("title: Un"))
    with serving(studio.folder, "--editor", "true") as reader:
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


def ask(browser, script, *arguments):
    return browser.execute_script(f"{HELPERS}; return {script}", *arguments)


def wait(browser, script, *arguments):
    return WebDriverWait(browser, PATIENCE, 0.25).until(lambda _: ask(browser, script, *arguments))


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


def test_only_its_own_page_can_open_the_editor(served):
    _, reader = served
    own = {"Origin": f"http://127.0.0.1:{reader.port}", "Content-Type": "application/json"}

    def status(path="game.yaml", line=1, **headers):
        connection = HTTPConnection("127.0.0.1", reader.port, timeout=PATIENCE)
        with closing(connection):
            given = {name: value for name, value in (own | headers).items() if value}
            connection.request("POST", "/open", json.dumps({"path": path, "line": line, "column": 1}), given)
            return connection.getresponse().status

    assert status() == 200
    assert {status(Origin=origin) for origin in ("http://example.org", "http://127.0.0.1:1", "null", "")} == {403}
    assert status(Host="example.org", Origin="http://example.org") == status(**{"Content-Type": "text/plain"}) == 403
    assert status("../outside.yaml") == status("absent.yaml") == 409
    assert status(line="1; x") == status(line=-1) == 400
    assert reader.get("/open?path=game.yaml&line=1&column=1")[0] == 404


def test_an_editor_is_given_the_place_in_its_own_way_and_a_name_stays_one_argument(tmp_path, monkeypatch):
    name = "-a {line} $(b); c.md"
    (tmp_path / name).touch()
    for program in ("code", "vim"):
        fake_editor(tmp_path / program)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("VISUAL", "vim")  # It would need a terminal.
    monkeypatch.delenv("EDITOR", raising=False)
    assert Editor(tmp_path).open(name, 3, 7) == "code"
    assert opened_in(tmp_path / "code") == ["--goto", f"{tmp_path / name}:3:7"]
    Editor(tmp_path, "vim --at={line} {file}").open(name, 3, 7)
    assert opened_in(tmp_path / "vim") == ["--at=3", str(tmp_path / name)]
    with pytest.raises(CannotOpen, match="cannot run the editor"):
        Editor(tmp_path, "absent")


def fake_editor(path):
    path.write_text('#!/bin/sh\nprintf "%s\\n" "$@" end > "$0.log"\n')
    path.chmod(0o755)
    return path


def opened_in(editor):
    log = editor.with_name(editor.name + ".log")
    WebDriverWait(None, PATIENCE, 0.05).until(lambda _: log.exists() and log.read_text().endswith("end\n"))
    return log.read_text().split("\n")[:-2]


def passages(name, count):
    return "\n\n".join(f"Le passage {name}{n}x tient sur deux lignes de cette toute petite page." for n in range(count))


def test_the_desk_of_a_proofreader(studio, browser, tmp_path):
    """One visit, since loading a page and starting a server are what costs."""
    book = "  livre: {kind: booklet, title: Livre, size: A6, chapters: [un, deux], cover: false, credits: false}\n"
    first = chapter("Un un doublon.\n\n" + passages("a", 3))
    second = chapter(f"{passages('b', 6)}\n\n## La fin\n\nUn éléphant rare.\n\n{passages('c', 12)}")
    second = second.replace("title: Un", "title: Deux")
    studio.write({"chapters/un.yaml": first, "chapters/deux.yaml": second})
    studio.deck(two_sided(2), game=DECK.replace("components:\n", "components:\n" + book))
    editor = fake_editor(tmp_path / "editor")

    def press(*keys):
        ActionChains(browser).send_keys(*keys).perform()

    def click(selector):
        browser.find_element("css selector", selector).click()

    with serving(studio.folder, "--editor", str(editor)) as reader:
        browser.get(f"http://127.0.0.1:{reader.port}/")
        wait(browser, "is('ready')")

        # The chapters, and the keys after a click in the side bar.
        wait(browser, "all('#outline span').length == 4")  # The words are read after the pages are shown.
        click("#show-outline")
        assert ask(browser, "all('#outline span').map((s) => s.textContent)") == ["Sommaire", "Un", "Deux", "La fin"]
        click("#outline li:nth-child(3) button")
        assert wait(browser, "$('#outline [aria-current=true] span')?.textContent == 'Deux'")
        click("#components a")
        top = ask(browser, "$('#desk').scrollTop")
        press(Keys.PAGE_DOWN)
        assert ask(browser, "$('#desk').scrollTop") > top + 100
        click("#show-remarks")
        press(Keys.ESCAPE)
        assert ask(browser, "$('#remarks').hidden")

        # Searching, pointing, and opening the editor.
        press(Keys.HOME, "/", "ELEPHANT")
        x, y = wait(browser, "$('#found').textContent == '1/1' && middle('.current')")
        pointer = ActionBuilder(browser)
        pointer.pointer_action.move_to_location(x, y).click()
        pointer.perform()
        assert wait(browser, "$('#source').innerText.trim()") == "chapters/deux.yaml:18"
        assert opened_in(editor) == ["+18", str(studio.folder / "chapters/deux.yaml")]

        # Zooming keeps what is in the middle of the window.
        ask(browser, "$('.current').scrollIntoView({block: 'center'})")
        _, y = ask(browser, "middle('.current')")
        for button in ("#larger", "#larger", "#fit"):
            click(button)
            x, zoomed = ask(browser, "middle('.current')")
            assert abs(zoomed - y) < 4 and 0 < x < ask(browser, "innerWidth")

        # Pages are added before the reader's, and the contents change too.
        page = ask(browser, "page('.current')")
        longer = first.replace("Un un doublon.", "Un un doublon.\n\n      " + "Un long préambule, " * 150 + "enfin.")
        studio.write({"chapters/un.yaml": longer, "chapters/deux.yaml": second.replace("La fin", "La suite")})
        wait(browser, "is('ready') && $('#change-count').textContent == '1/2' && page('.current') > arguments[0]", page)
        _, kept = ask(browser, "middle('.current')")
        assert abs(kept - y) < 30
        page = ask(browser, "page('.current')")
        click("#show-change")
        assert ask(browser, "[$('#show-change').innerText, page('.visited')]") == ["Changed: page 2", 2]
        press("n")
        assert ask(browser, "page('.visited')") == page and 50 < ask(browser, "middle('.visited')[1]") < 400
        _, y = ask(browser, "middle('.current')")

    # The server restarts, and meanwhile a card of another component has grown too long.
    wait(browser, "is('offline')")
    ask(browser, "new MutationObserver(() => window.emptied ||= !$('figure')).observe($('#pages'), {childList: true})")
    overflowing = two_sided(2).replace("title: R1x", "title: R1x\n    text: " + "Trop long, " * 400)
    studio.write({"chapters/un.yaml": first, "tables/cartes.yaml": overflowing})
    with serving(studio.folder, "--port", str(reader.port)):
        assert wait(browser, "is('failed-elsewhere') && $('#status').innerText") == "Error in Cartes"
        assert ask(browser, "page('.current')") < page and abs(ask(browser, "middle('.current')[1]") - y) < 30
        assert not ask(browser, "window.emptied")
        assert ask(browser, "$('.failing').textContent") == "Cartes1 errorcard “R1x”"
        click("#status")
        assert wait(browser, "is('failed') && $('#status').innerText") == "1 error to mend"
        assert ask(browser, "all('figcaption').map((s) => s.textContent)") == [
            "R0x",
            "Back of R0x",
            "R1x",
            "Back of R1x",
        ]
        assert ask(browser, "all('.faulty img').map((picture) => picture.alt)") == ["R1x"]


def test_the_benchmark_edits_prose_and_times_each_chapter(studio):
    chapter = "title: Un\nblocks:\n  - text: |\n      Un {{ 1 if premier else 2 }} [le renvoi ici](#a) simple mot.\n"
    assert with_a_word_edited(chapter) == chapter.replace("simple", "simples")
    game = "components:\n  livre: {kind: booklet, title: L, size: A6, chapters: [un], cover: false, credits: false}\n"
    studio.booklet({"chapters/un.yaml": "title: Un\nblocks:\n  - text: |\n      Un simple mot.\n"}, game)
    [seconds] = seconds_to_show(studio.folder, "livre")
    assert seconds > 0 and "simple mot" in (studio.folder / "chapters/un.yaml").read_text()
