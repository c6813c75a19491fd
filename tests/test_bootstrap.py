import os

import pytest

from tools.bootstrap import SystemPart, set_up_system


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
