"""A game reaches nothing outside its folder: not a canary file beside it, nor a listener of the test's own."""

import base64
import os
import shutil
import socket
import subprocess
import sys

import pikepdf
import pytest
from PIL import EpsImagePlugin

from generator import pipeline
from generator.artifacts.inert import POLICY, inert
from generator.pipeline.diff.versions import version
from tests.support import BOOKLET, CHAPTER, DECK, HEADER, ROOT, cards, picture_file

CANARY = "canari-7f3a"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'
EXTENDS = '{% extends "bundled/deck/card.html" %}'
CARD = cards("title: A")
_watching = []


def _audit(event, arguments):
    if _watching and event == "open" and isinstance(arguments[0], str | os.PathLike):
        _watching[-1].append(os.path.realpath(arguments[0]))


sys.addaudithook(_audit)  # It cannot be removed, so it is idle outside the fixture.


@pytest.fixture
def outside(tmp_path):
    """A folder beside the game. The test fails if a file of it is opened, or if one is added."""
    folder = tmp_path.resolve() / "dehors"
    folder.mkdir()
    for name in ("a.yaml", "un.yaml", "a.csv", "a.txt", "a.html", "a.css", "a.icc", "a.ttf", "a.png", "a.svg"):
        (folder / name).write_text(CANARY)
    before = sorted(folder.iterdir())
    _watching.append(opened := [])
    yield folder
    _watching.pop()
    assert [path for path in opened if path.startswith(str(folder))] == [] and sorted(folder.iterdir()) == before


@pytest.fixture
def listener():
    """The address of a port on loopback. The test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"http://127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            server.accept()


def link(studio, name, target):
    path = studio.folder / name
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def codes(found):
    return {fault.code for fault in found if fault.severity == "error"}


@pytest.mark.parametrize("way", ["../dehors", "assets/../../dehors", "..\\dehors", "{}", "lien", "assets/lien"])
def test_no_key_names_a_file_outside(studio, outside, way):
    way = way.format(outside)
    blocks = f"  - image: {way}/a.png\n  - image: {way}/a.svg\n  - table: t\n"
    files = {
        "chapters/un.yaml": CHAPTER + blocks,
        "tables/t.yaml": f"title: T\ncolumns: {{a: {{}}}}\nfile: {way}/a.csv",
    }
    studio.booklet(files, BOOKLET.replace("[un]", f"[un], art: ../{way}/a.svg"))
    link(studio, "lien", outside)
    link(studio, "assets/lien", outside)
    assert [fault.code for fault in studio.check() if fault.severity == "error"] == ["file-missing"] * 4


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("game.yaml", "a.yaml"),
        ("glossary.yaml", "a.yaml"),
        ("chapters/un.yaml", "a.yaml"),
        ("templates/theme.css", "a.css"),
        ("templates/booklet/cover.html", "a.html"),
    ],
)
def test_a_file_that_is_a_link_out_is_refused(studio, outside, name, target):
    link(studio.booklet(), name, outside / target)
    [fault] = studio.check()
    assert fault.message == f"`{name}` is outside the game's folder"


def test_a_folder_that_is_a_link_out_is_not_read(studio, outside):
    studio.booklet()
    for name in ("chapters", "tables", "templates", "assets"):
        link(studio, name, outside)
    assert [fault.message for fault in studio.check()] == ["there is no chapter `un`"]


def test_a_link_within_the_folder_is_followed_and_a_loop_is_not(studio):
    link(studio.booklet({"ailleurs/un.yaml": CHAPTER}), "chapters/un.yaml", "../ailleurs/un.yaml")
    link(studio, "tables", "tables")
    assert studio.check() == []


def test_the_word_list_is_confined(studio, outside):
    from generator.rules.spelling.vocabulary import vocabulary_of

    link(studio.booklet(), "words.txt", outside / "a.txt")
    game, report = pipeline.check(studio.folder)
    vocabulary_of(game, report)
    assert codes(report) == {"file-missing"}


def test_printers_and_colour_profiles_are_confined(studio, outside):
    studio.deck(CARD, game="press: {icc: assets/a.icc}\n" + DECK)
    link(studio, "assets/a.icc", outside / "a.icc")
    link(studio, "templates/printers/mien.yaml", outside / "a.yaml")
    assert codes(studio.faults(editions=["press"])) == {"file-missing"}
    with pytest.raises(pipeline.UnknownPrinter):
        studio.deck(CARD).build(editions=["press"], printers=["mien"])


@pytest.mark.parametrize("name", ["../x", "/x", "a/b", "a\\b", "..", ".x", "a:b", "a b", "x" * 62])
def test_a_components_id_is_no_path(studio, name):
    studio.deck(CARD, game=DECK.replace("  cartes:", f"  '{name}':"))
    assert codes(studio.check()) == {"wrong-value"}


def test_a_name_too_long_for_the_system_is_a_missing_file(studio):
    assert codes(studio.booklet({"chapters/un.yaml": f"{CHAPTER}  - image: {'x' * 999}.png"}).check()) == {
        "file-missing"
    }


def test_html_css_and_svg_load_nothing_from_outside(studio, outside, listener):
    roots = [outside.as_uri(), listener, "../../.." + str(outside), "assets/lien", "assets/%2e%2e/%2e%2e/dehors"]
    html = css = imports = shapes = ""
    for n, root in enumerate(roots):
        html += f'<img src="{root}/a.png" alt=""><link rel="stylesheet" href="{root}/a.css">'
        html += f'<object data="{root}/a.svg"></object><embed src="{root}/a.svg">'
        imports += f'@import "{root}/a.css";'
        css += f'@font-face {{ font-family: F{n}; src: url("{root}/a.ttf") }}'
        css += f'.f{n} {{ background: url("{root}/a.png") }} .f{n}::after {{ content: url("{root}/a.png") }}'
        html += f'<i class="f{n}"></i>'
        shapes += f'<image href="{root}/a.png"/><image xlink:href="{root}/a.svg"/><use href="{root}/a.svg#a"/>'
    html += f'<style>{imports}</style><img src="assets/b.svg" alt="" width="9" height="9">'
    files = {
        "templates/deck/card.html": f"{EXTENDS}{{% block label %}}{html}{{% endblock %}}",
        "templates/theme.css": css,
        "assets/b.svg": SVG.format(shapes),
    }
    link(studio.deck(CARD, files), "assets/lien", outside)
    refused = " ".join(fault.message for fault in studio.faults(keep_html=True) if fault.code == "file-missing")
    for name in ("a.png", "a.css", "a.svg", "a.ttf"):
        assert f"{listener}/{name}" in refused and f"{outside}/{name}" in refused and f"lien/{name}" in refused
    assert not studio.out.exists()


def test_nothing_outside_is_attached_to_a_pdf(studio, outside, listener):
    addresses = [f"{outside.as_uri()}/a.txt", f"{listener}/a.txt"]
    html = "".join(f'<a rel="attachment" href="{a}">a</a><link rel="attachment" href="{a}2">' for a in addresses)
    studio.deck(CARD, {"templates/deck/card.html": f"{EXTENDS}{{% block label %}}{html}{{% endblock %}}"})
    refused = {fault.message for fault in studio.faults()}
    assert {f"cannot load `{address}`" for address in addresses} <= refused


def test_an_svg_has_no_outside_entities(studio, outside, listener):
    for address in (f"{outside.as_uri()}/a.txt", f"{listener}/a.txt"):
        svg = f'<!DOCTYPE svg SYSTEM "{address}" [<!ENTITY x SYSTEM "{address}">]>' + SVG.format("<text>&x;</text>")
        studio.deck(cards("title: A\nimage: a.svg", columns="image: {}"), {"a.svg": svg})
        assert codes(studio.check()) == {"image-unreadable"}


def test_an_assets_address_is_not_looked_up_on_the_real_disk(studio, outside, monkeypatch):
    """WeasyPrint reads a picture again from its `file:` address, if there is a file there."""
    (outside.parent / "assets").symlink_to(outside)
    monkeypatch.setattr("generator.typeset.weasy.fetcher.BASE_URL", outside.parent.as_uri() + "/")
    files = {"templates/theme.css": ".card { background: url(assets/a.png) }"}
    assert studio.deck(CARD, files | {"assets/a.png": picture_file((9, 9), (200, 220, 240))}).faults() == []


def test_postscript_is_never_run(studio, monkeypatch):
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *_, **__: pytest.fail("Ghostscript was called"))
    eps = b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n%%EndComments\nshowpage\n%%EOF\n"
    css = f".card {{ background: url(assets/a.png), url(data:image/png;base64,{base64.b64encode(eps).decode()}) }}"
    faults = studio.deck(CARD, {"templates/theme.css": css, "assets/a.png": eps}).faults()
    assert [fault.code for fault in faults] == ["image-unreadable"] * 2


@pytest.mark.parametrize(
    "body",
    [
        "{% include '../../dehors/a.html' %}",
        "{% include 'lien/a.html' %}",
        "{% import 'bundled/../pyproject.toml' as a %}",
        "{{ art('OUTSIDE/a.svg') }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ (icon | attr('__self__')).game }}",
        "{{ '{0.__globals__}'.format(cite) }}",
        "{{ card.title._rows }}",
        "{{ (card.values() | map('string')).gi_frame.f_globals }}",
        "{{ cite('max.__self__') }}",
        "{{ value('cartes[0].table.scope.game.files') }}",
    ],
)
def test_a_template_reaches_neither_files_nor_python(studio, outside, body):
    studio.deck(CARD, {"templates/deck/card.html": body.replace("OUTSIDE", str(outside))})
    link(studio, "templates/lien", outside)
    assert codes(studio.faults()) in ({"template"}, {"unknown-name"})


def test_yaml_builds_no_object(studio, outside):
    studio.write({"game.yaml": f"{HEADER}subtitle: !!python/object/apply:os.mkdir ['{outside}/b']\n{BOOKLET}"})
    assert "yaml-cut" in codes(studio.check())


@pytest.mark.parametrize("name", ["build", "build/jeu", "build/jeu/digital", "build/jeu/manifest.json"])
def test_a_build_folder_that_comes_with_the_game_leads_nowhere(studio, outside, name):
    link(studio.deck(CARD), name, outside)
    studio.out = studio.folder / "build"
    with pytest.raises(OSError, match="cannot go through a link"):
        studio.build()


def test_the_users_own_output_folder_may_be_a_link(studio, tmp_path):
    (tmp_path / "disque").mkdir()
    studio.out.symlink_to(tmp_path / "disque")
    assert studio.deck(CARD).faults() == [] and (tmp_path / "disque/jeu/digital/cartes.pdf").exists()


def test_building_from_inside_a_game_imports_none_of_its_files(studio, outside):
    planted = f"open({str(outside / 'ran')!r}, 'w')"
    files = {f"{name}.py": planted for name in ("pickle", "signal", "threading", "multiprocessing")}
    studio.deck(CARD, files, DECK + "  autres: {kind: deck, title: Autres, size: 63x88mm, table: cartes}\n")
    launcher = outside.parent / "launcher.py"  # What pip installs as `boxwright`.
    launcher.write_text("from generator.cli import main\nif __name__ == '__main__':\n    main()\n")
    command = [sys.executable, launcher, "build", "--edition", "digital", "--jobs", "2"]
    run = subprocess.run(command, cwd=studio.folder, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_repository_that_comes_with_the_game_runs_nothing(studio, outside):
    def git(*arguments):
        subprocess.run(["git", "-C", studio.folder, *arguments], check=True, capture_output=True)

    studio.booklet({".gitattributes": "* filter=a=b"})
    git("init")
    git("add", ".")
    git("-c", "user.name=T", "-c", "user.email=t@example.org", "commit", "--no-gpg-sign", "-m", "Un")
    git("config", "filter.a=b.smudge", f"touch '{outside}/filter'; cat")
    git("config", "filter.a=b.required", "true")
    studio.write({".git/hooks/post-index-change": f"#!/bin/sh\ntouch '{outside}/hook'\n"})
    (studio.folder / ".git/hooks/post-index-change").chmod(0o755)
    with version("HEAD", studio.folder) as folder:
        assert (folder / "chapters/un.yaml").read_text() == CHAPTER


def test_the_pages_written_for_a_browser_are_inert(studio, listener):
    active = f'<script>1</script><meta HTTP-EQUIV="refresh" content="0; {listener}">'
    files = {
        "templates/gallery/index.html": active,
        "templates/deck/card.html": f"{EXTENDS}{{% block label %}}{active}{{% endblock %}}",
    }
    assert studio.deck(CARD, files).faults(keep_html=True) == []
    for name in ("index.html", "html/cartes.html"):
        page = (studio.shelf / name).read_text("utf-8")
        assert page.index(POLICY) < page.index("<script") and page.lower().count("http-equiv") == 1
    with pikepdf.open(studio.shelf / "digital/cartes.pdf") as pdf:
        assert "/OpenAction" not in pdf.Root and "/JavaScript" not in pdf.Root.get("/Names", {})


@pytest.mark.parametrize("start", ["<!--<head>-->", '<html a="><head>">', "<script></script><head>", "x<head>"])
def test_no_page_can_hide_the_policy(start):
    assert inert(start).startswith("<meta http-equiv")
