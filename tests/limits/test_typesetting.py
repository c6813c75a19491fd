"""CSS or an SVG that would never end is refused by name, wherever it is typeset. The clocks are set short."""

import itertools
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import psutil
import pytest
from click.testing import CliRunner

from generator import api
from generator.cli import main
from generator.diagnostics import Diagnostic, Fault, Span
from generator.pipeline.preview.isolated import IsolatedPictures, IsolatedPreview
from generator.pipeline.workers.bounds import Meter, Usage, Workload
from generator.pipeline.workers.worker import Overrun, Worker
from generator.pipeline.workers.workload import bounded_as
from generator.system import limits
from tests.support import BARE_BOOKLET, DECK, cards

ENDLESS = ".card { background: repeating-linear-gradient(red 0, blue .0000001px) }"
PADDED = '@counter-style long {{ system: numeric; symbols: "0" "1"; pad: {} "0" }}'
GREEDY = PADDED.format(999_999_999) + "p::before { content: counter(a, long) }"
MANY_PAGES = PADDED.format(2000) + "p::before { content: counter(a, long); font-size: 150mm; word-break: break-all }"
TOO_SLOW = r"typesetting `cartes` \(“Cartes”\) takes over \d+ seconds for one page"


@pytest.fixture
def short_clock(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEP_SECONDS", 2)


@pytest.fixture
def stalling(studio, short_clock):
    return studio.deck(cards("title: A"), {"templates/theme.css": ENDLESS})


@pytest.fixture(autouse=True)
def no_worker_is_left():
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def test_a_build_stops_at_the_first_component_that_stalls(stalling):
    stalling.deck(cards("title: A"), game=DECK + "  autre: {kind: deck, title: Autre, size: poker, table: cartes}\n")
    result = run("build", stalling.folder, "--out", stalling.out, "--jobs", "1")
    assert result.exit_code == 1 and re.match(rf"game.yaml:5:\d+: error\[limit\]: {TOO_SLOW}", result.stderr)
    assert "Build failed: 1 error" in result.stderr and not stalling.out.exists()


@pytest.mark.parametrize(
    ("css", "lowered", "said"),
    [
        (GREEDY, {"MAX_COMPONENT_MEGABYTES": 200}, r"takes over \d+ MB of memory"),
        (MANY_PAGES, {"MAX_PAGES": 20, "MORE_PAGES": 0}, "makes over 20 pages"),
    ],
    ids=["memory", "pages"],
)
def test_the_api_is_bounded_on_any_thread(studio, monkeypatch, css, lowered, said):
    for name, value in lowered.items():
        monkeypatch.setattr(limits, name, value)
    studio.booklet({"templates/theme.css": css}, BARE_BOOKLET)
    with ThreadPoolExecutor(1) as thread, pytest.raises(api.GameError) as refusal:
        thread.submit(api.build, studio.folder, studio.out, editions="digital", jobs=2).result()
    [found] = refusal.value.diagnostics
    assert found.code == "limit" and re.fullmatch(rf"typesetting `livre` \(“Livre”\) {said}", found.message)


def test_diff_names_the_version_that_stalls(stalling, tmp_path):
    sound = shutil.copytree(stalling.folder, tmp_path / "sain", ignore=shutil.ignore_patterns("templates"))
    result = run("diff", sound, stalling.folder, "--jobs", "1")
    assert result.exit_code == 1 and "The new version" in result.stderr and "The old version" not in result.stderr
    assert re.search(TOO_SLOW, result.stderr)


def test_the_preview_keeps_its_last_pages_and_goes_on(stalling, monkeypatch):
    def shown(css):
        stalling.write({"templates/theme.css": css})
        preview.reload()
        return preview.show("cartes", lambda _: None, lambda: False, lambda: 0)

    with closing(IsolatedPreview(stalling.folder)) as preview:
        good = shown("")
        stalled = shown(ENDLESS)
        assert stalled.final and stalled.pages == good.pages and re.match(TOO_SLOW, stalled.diagnostics[0].message)
        assert shown("") == good

    monkeypatch.setattr(limits, "MAX_COMPONENT_MEGABYTES", 20)
    monkeypatch.setattr(limits, "MORE_MEGABYTES", 0)
    with closing(IsolatedPictures()) as pictures:
        refusal = pictures.picture(good.piece, good.pages[0], 3000)
        assert isinstance(refusal, Diagnostic) and "`cartes` (“Cartes”) takes over 20 MB" in refusal.message


def stall_inside_c(workload):
    with bounded_as(workload):
        return sum(itertools.repeat(1, 10**15))  # One call, which lets no other thread and no signal handler run.


def test_a_stall_inside_c_code_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEP_SECONDS", 0.2)
    with closing(Worker()) as worker, pytest.raises(Overrun, match="`livre`"):
        worker.run(partial(stall_inside_c, Workload("livre", "Livre", Span("game.yaml"), 0)))


def test_work_that_keeps_making_pages_goes_on_until_the_hour_is_up():
    meter = Meter(Workload("livre", "Livre", Span("game.yaml"), units=1), Usage(0, 100))
    for page in range(1, 361):
        meter.check(Usage(page * 10, 500))
        meter.step(page)
    with pytest.raises(Fault, match="takes over 3,600 seconds"):
        meter.check(Usage(3601, 500))
