"""macOS is imitated with Python's own search for its libraries, which runs on any system."""

import os
import platform
from contextlib import suppress
from ctypes.macholib.dyld import dyld_find

import pytest

from generator.diagnostics import MissingSystemPart
from generator.typeset import system
from tools import bootstrap


def find_as_on_macos(name):
    with suppress(ValueError):
        return dyld_find(f"lib{name}.dylib")
    return None


def refuse(name):
    raise OSError("incompatible architecture")


@pytest.fixture
def pango(tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(system, "find_library", find_as_on_macos)
    monkeypatch.setenv("HOMEBREW_PREFIX", str(tmp_path))
    monkeypatch.delenv("DYLD_FALLBACK_LIBRARY_PATH", raising=False)
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/libpango-1.0.dylib").touch()
    return tmp_path / "lib/libpango-1.0.dylib"


def test_weasyprint_finds_the_pango_that_the_set_up_accepts(pango, monkeypatch):
    found = []
    monkeypatch.setattr(system, "import_module", lambda _: found.append(find_as_on_macos("pango-1.0")))
    assert find_as_on_macos("pango-1.0") is None
    system.require_weasyprint()
    assert found == bootstrap.find_library_files("pango-1.0") == [str(pango)]
    assert "DYLD_FALLBACK_LIBRARY_PATH" not in os.environ


def test_the_hint_says_to_install_pango_only_if_it_is_absent(pango, monkeypatch):
    monkeypatch.setattr(system, "import_module", refuse)
    with pytest.raises(MissingSystemPart, match="incompatible architecture") as raised:
        system.require_weasyprint()
    assert str(pango) in str(raised.value)
    assert "brew install" not in str(raised.value)
    pango.unlink()
    with pytest.raises(MissingSystemPart, match="brew install pango"):
        system.require_weasyprint()
