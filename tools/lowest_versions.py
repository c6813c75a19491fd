"""python -m tools.lowest_versions: builds four small games with the oldest dependencies that pyproject.toml allows."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import tomllib
from importlib import import_module
from pathlib import Path

import click
from packaging.requirements import Requirement

from tools.bootstrap import ROOT, venv_python

MANUSCRIPT = """\
# The Mill

## Playing

Roll *two* dice[^dice], then see [the results](#results), or www.example.org.

!!! note
    A double always succeeds.

Miller
: The player who rolls.

## Results

| Roll | Result |
|---|---|
| 2-6 | The wheel stops. |
| 7-12 | The wheel turns. |

[^dice]: Each has six sides.
"""
CARDS = [("Title", "Text", "Copies"), ("Wheat", "Gain one sack.", 2), ("Storm", "Lose your turn.", 1)]


def lowest_pins() -> list[str]:
    """Pin each dependency to its lower bound. Raises ValueError if one has none."""
    pins = []
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]:
        requirement = Requirement(line)
        bounds = [each.version for each in requirement.specifier if each.operator in (">=", "==")]
        if not bounds:
            raise ValueError(f"{line} has no lower bound")
        pins.append(f"{requirement.name}=={bounds[0].removesuffix('.*')}")
    return pins


@click.command()
def main() -> None:
    """Install Boxwright in a temporary environment, and fail if a command fails there."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python = venv_python(folder / "venv")
        _run(folder, sys.executable, "-m", "venv", "venv")
        _run(folder, python, "-m", "pip", "install", "--quiet", "--no-compile", ROOT, *lowest_pins())
        try_commands(python, folder)
    click.echo("Every command works with the lowest versions.")


def try_commands(python: Path, folder: Path) -> None:
    """Build two starters, a manuscript and a workbook in every edition, then run the other commands."""
    (folder / "rules.md").write_text(MANUSCRIPT, "utf-8")
    workbook = import_module("openpyxl").Workbook()
    for row in CARDS:
        workbook.active.append(row)
    workbook.save(folder / "cards.xlsx")
    games = {
        "english": ("--language", "en"),
        "french": ("--language", "fr"),
        "manuscript": ("--from", "rules.md"),
        "workbook": ("--from", "cards.xlsx"),
    }
    boxwright = (python, "-m", "generator")
    for game, options in games.items():
        _run(folder, *boxwright, "new", game, *options)
        _run(folder, *boxwright, "build", game, "--edition", "all", "--jobs", "1")
    _run(folder, *boxwright, "check", "space-horror-stories", "--strict")
    _run(folder, *boxwright, "odds", "4d6kh3 >= 15")
    _run(folder, *boxwright, "serve", "--help")  # This imports the file watcher.


def _run(folder: Path, *command: str | Path) -> None:
    """Run a command away from the checkout, so that it imports what was installed."""
    click.echo(shown := " ".join(map(str, command[1:])))
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.run(command, cwd=folder, env=variables, check=False).returncode:
        raise click.ClickException(f"this fails with the lowest versions: {shown}")


if __name__ == "__main__":
    main()
