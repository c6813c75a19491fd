"""The contributor guide's steps, followed on a copy of the project, give a block and a kind that print."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, Pdf

STEP = re.compile(r"^`(?P<path>[\w/.]+)`:$|^```(?P<language>\w+)\n(?P<code>.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name in ("generator", "templates", "assets"):
        shutil.copytree(ROOT / name, folder / name)
    walk_throughs = (ROOT / "CONTRIBUTING.md").read_text("utf-8").split("\n## ")[1:3]
    for step in STEP.finditer("\n".join(walk_throughs)):
        if step["path"]:
            path = folder / step["path"]
        elif step["language"] == "diff":
            after, added = (line[1:] + "\n" for line in step["code"].splitlines())
            assert path.read_text("utf-8").count(after) == 1
            path.write_text(path.read_text("utf-8").replace(after, after + added), "utf-8")
        else:
            assert not path.exists()
            path.parent.mkdir(exist_ok=True)
            path.write_text(step["code"], "utf-8")
    return folder


def boxwright(project, *arguments):
    command = [sys.executable, "-m", "generator", *arguments]
    environment = os.environ | {"PYTHONPATH": str(project)}
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True, check=False)


def test_the_new_kind_and_block_print_in_every_edition(project):
    done = boxwright(project, "build", "harbour", "--edition", "all")
    assert done.returncode == 0 and "warning" not in done.stdout + done.stderr, done.stdout + done.stderr
    out = project / "build/harbour"
    for folder in ("digital", "pnp/a4", "pnp/letter-low-ink", "press/generic", "proof"):
        text = " ".join(Pdf(out / folder / "marker.pdf").text.split()).lower()
        assert "there are 2 tides a day." in text and "the bosun" in text
    assert (out / "tabletop/marker/001.png").is_file()
    assert "bookmark" in Pdf(out / "digital/box.pdf").text
    assert "Bookmark" in (out / "index.html").read_text("utf-8")


def test_editors_learn_the_new_keys(project):
    definitions = json.loads(boxwright(project, "schema", "game").stdout)["definitions"]
    assert definitions["Bookmark"]["properties"]["front"]["description"] == "The blocks that it bears."
    assert definitions["QuoteBlock"]["properties"]["by"]["description"] == "Who says them."


def test_the_new_kind_is_checked(project):
    shutil.copytree(project / "harbour", project / "lying")
    game = project / "lying/game.yaml"
    game.write_text(game.read_text("utf-8").replace("55x170mm", "170x55mm"), "utf-8")
    done = boxwright(project, "check", "lying")
    assert "game.yaml:9:11: error[wrong-value]: a bookmark stands upright" in done.stdout + done.stderr
