import os
import platform
import sys
from pathlib import Path

import pytest

from tools import bootstrap
from tools.bootstrap import SystemPart, set_up_system, venv_python


def program(folder, name, body=""):
    (folder / name).write_text(f"#!/bin/sh\n{body}\n")
    (folder / name).chmod(0o755)


def part(name, required, marker):
    return SystemPart(name, "for the test", required, marker.exists, {"apt-get": f"lib{name}", "": name})


@pytest.mark.parametrize(("user", "uses_sudo"), [(0, False), (1000, True)])
def test_missing_packages_are_named_then_installed_through_apt(tmp_path, monkeypatch, capsys, user, uses_sudo):
    program(tmp_path, "apt-get", f'case "$*" in *install*libpango*) : > {tmp_path}/installed;; esac')
    program(tmp_path, "sudo", f': > {tmp_path}/sudo-used; exec "$@"')
    (tmp_path / "env").symlink_to("/usr/bin/env")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert set_up_system((part("pango", True, tmp_path / "installed"),))
    assert capsys.readouterr().out == "Missing: pango (for the test)\n"
    assert (tmp_path / "sudo-used").exists() == uses_sudo


@pytest.mark.parametrize("required", [True, False])
def test_elsewhere_the_command_is_printed_and_only_a_required_part_stops(tmp_path, monkeypatch, capsys, required):
    program(tmp_path, "brew", "exit 1")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert set_up_system((part("pango", required, tmp_path / "absent"),)) is not required
    assert "To install: brew install pango\n" in capsys.readouterr().out


def test_the_interpreter_is_where_this_system_puts_it():
    assert venv_python(Path(sys.prefix)).parent == Path(sys.executable).parent
    assert venv_python(Path(sys.prefix)).is_file()


@pytest.mark.parametrize(
    ("system", "variable", "folder", "file"),
    [
        ("Darwin", "HOMEBREW_PREFIX", "lib", "libunusable.dylib"),
        ("Windows", "WEASYPRINT_DLL_DIRECTORIES", "", "libunusable-0.dll"),
    ],
)
def test_a_library_that_cannot_be_loaded_is_not_to_be_installed_again(
    tmp_path, monkeypatch, capsys, system, variable, folder, file
):
    (tmp_path / folder).mkdir(exist_ok=True)
    (tmp_path / folder / file).write_text("Built for another processor.")
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    pango = SystemPart("Pango", "", True, lambda: bootstrap.has_library("unusable"), {"": "pango"}, "unusable")
    assert not set_up_system((pango,))
    said = capsys.readouterr().out
    assert f"cannot load {tmp_path / folder / file}" in said
    assert "To install" not in said


def test_on_windows_pango_comes_from_msys2(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    [pango] = (each for each in bootstrap.PARTS if each.name == "Pango")
    assert pango.package(bootstrap.choose_installer()) == "mingw-w64-ucrt-x86_64-pango"
