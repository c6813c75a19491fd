"""The one disk cache, as the user's own caches use it."""

import os

import pytest

from generator.system.cache import Cache
from generator.system.digests import digest

FIRST, SECOND, THIRD = (digest([name]) for name in (b"first", b"second", b"third"))


@pytest.fixture(autouse=True)
def own_cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def keep(key, data):
    cache = Cache.of_user("fonts")
    cache[key] = data
    cache.save()
    return cache.folder


def test_an_entry_is_believed_only_whole_and_under_its_own_key():
    folder = keep(FIRST, b"outlines")
    assert Cache.of_user("fonts").get(FIRST) == b"outlines"
    entry = (folder / FIRST).read_bytes()
    (folder / SECOND).write_bytes(entry)
    (folder / FIRST).write_bytes(entry[:-1])
    assert [Cache.of_user("fonts").get(key) for key in (FIRST, SECOND)] == [None, None]


@pytest.mark.parametrize(("bound", "value"), [("_MOST_ENTRIES", 2), ("_MOST_BYTES", 300)])
def test_the_entry_that_was_used_longest_ago_goes_first(monkeypatch, bound, value):
    monkeypatch.setattr(f"generator.system.cache.{bound}", value)
    for second, key in enumerate([FIRST, SECOND]):
        os.utime(keep(key, bytes(100)) / key, (second, second))
    Cache.of_user("fonts").get(FIRST)
    assert {path.name for path in keep(THIRD, bytes(100)).iterdir()} == {FIRST, THIRD}


def test_a_cache_folder_that_cannot_be_written_keeps_nothing(tmp_path):
    (tmp_path / "cache").write_text("")
    keep(FIRST, b"outlines")
    assert Cache.of_user("fonts").get(FIRST) is None
