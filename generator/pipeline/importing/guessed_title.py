"""Finds a manuscript's title: in its site's settings, in its first heading, or in the name of its file or folder."""

from __future__ import annotations

import re
from pathlib import Path

from generator.pipeline.importing.chapter_file import ChapterFile
from generator.pipeline.importing.manuscript_folder import is_front_page
from generator.pipeline.importing.site_settings import site_title

# These name a page or a folder of any book.
_GENERIC = re.compile(
    r"index|read ?me|home|accueil|welcome|bienvenue|intro(?:duction)?|pr[eé]face|overview|(?:table of )?contents?"
    r"|sommaire|docs?|src|sources?|chapters|chapitres|pages|manuscript|manuscrit|markdown|md|text|book",
    re.IGNORECASE,
)


def title_of_file(path: Path, chapter: ChapterFile) -> str:
    """A file's only title is the book's. So is the first of several, if no text stands under it."""
    has_own = len(chapter.titles) == 1 or chapter.opens_with_bare_title
    candidates = [chapter.titles[0]] if has_own else []
    return _first_telling([*candidates, _from_name(path.stem), _from_name(path.parent.name)])


def title_of_folder(folder: Path, chapters: list[ChapterFile]) -> str:
    """Prefer the site's title, then that of the front page, then the folder's name."""
    first = chapters[0]
    candidates = [site_title(folder)]
    if len(chapters) == 1:
        candidates.append(title_of_file(folder / first.name, first))
    elif is_front_page(first.name) and "/" not in first.name:
        candidates.append(first.titles[0])
    return _first_telling([*candidates, _from_name(folder.name), _from_name(folder.parent.name)])


def _first_telling(candidates: list[str]) -> str:
    return next((title for title in candidates if title and not _GENERIC.fullmatch(title)), "")


def _from_name(name: str) -> str:
    """`the_drowned-mill` is "The drowned mill". A name that has spaces keeps its hyphens."""
    words = re.sub("_+" if " " in name else "[-_]+", " ", name).strip()
    return words[:1].upper() + words[1:]
