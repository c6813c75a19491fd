"""Chooses the Markdown files of a folder that are chapters, and puts them in the author's order."""

from __future__ import annotations

import math
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from generator.load.chapter_list import MARKDOWN_SUFFIXES, natural_key
from generator.pipeline.importing.site_settings import navigation, pages_folder, setting, text_or_nothing

_FRONT_PAGES = ("index", "_index", "readme")
_ABOUT_THE_PROJECT = re.compile(
    r"licen[cs]e|copying|change_?log|contributing|code[-_]of[-_]conduct|security|todo|claude|agents|404"
    r"|_sidebar|_navbar|_coverpage|_footer|(?:issue|pull_request)_template|.*\.excalidraw",
    re.IGNORECASE,
)
_TOOL_FOLDERS = {"node_modules", "vendor", "venv", "site-packages", "_site", "_layouts", "_includes", "_templates"}
_DRAFT_FOLDERS = {"_drafts", "drafts", "brouillons"}
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n.*?\n\1", re.DOTALL)
_MOST_NAMED = 12

_LeftOut = dict[str, list[str]]  # Files and folders, by the reason for which they are left out.


def chapter_names(folder: Path, tell: Callable[[str], None]) -> list[str]:
    """Give the paths of a folder's chapters, in order, and tell of what is left out."""
    left_out: _LeftOut = defaultdict(list)
    pages = pages_folder(folder)
    names = _markdown_files(folder, left_out)
    inside = [name for name in names if PurePosixPath(name).is_relative_to(pages)]
    left_out[f"the site's pages are in {pages}/"] += sorted(set(names) - set(inside))
    front_matter = {name: _front_matter(folder / name) for name in inside}
    contents = navigation(folder / pages)
    by_loose_name = {name.lower(): name for name in inside} | {name: name for name in inside}
    listed: dict[str, None] = {}
    for page in contents.pages if contents else ():
        path = posixpath.normpath(f"{pages}/{page}")
        if name := by_loose_name.get(path) or by_loose_name.get(path.lower()):
            listed[name] = None
    others = []
    for name in (name for name in inside if name not in listed):
        if contents and name == posixpath.normpath(f"{pages}/{contents.file}"):
            left_out["the book has its own table of contents, in the same order"].append(name)
        elif contents and contents.file == "SUMMARY.md" and listed:  # Its own tool leaves the other pages out.
            left_out[f"not listed in {contents.file}"].append(name)
        elif reason := _why_no_chapter(name, front_matter):
            left_out[reason].append(name)
        else:
            others.append(name)
    for reason, paths in left_out.items():
        tell_of_left_out(paths, reason, tell)
    others = _in_reading_order(others, front_matter)
    front = [name for name in others if is_front_page(name) and (posixpath.dirname(name) or ".") == pages]
    return list(dict.fromkeys([*front, *listed, *others]))


def tell_of_left_out(paths: list[str], reason: str, tell: Callable[[str], None]) -> None:
    """Name, on one line, the files that are left out for one reason."""
    if paths:
        more = f" and {len(paths) - _MOST_NAMED} more" if len(paths) > _MOST_NAMED else ""
        tell(f"Left out {', '.join(paths[:_MOST_NAMED])}{more}: {reason}.")


def is_front_page(name: str) -> bool:
    """Whether a file opens its folder, as `index.md` does."""
    return PurePosixPath(name).stem.lower() in _FRONT_PAGES


def _markdown_files(folder: Path, left_out: _LeftOut) -> list[str]:
    names = []
    real_folder = folder.resolve()
    for here, folders, files in os.walk(folder, onerror=_stop):
        parent = Path(here).relative_to(folder)
        folders.sort()
        for name in list(folders):
            if reason := _why_not_entered(Path(here, name)):
                folders.remove(name)
                if name != ".git":
                    left_out[reason].append(f"{(parent / name).as_posix()}/")
        for name in sorted(files):
            path = Path(here, name)
            shown = (parent / name).as_posix()
            if name.lower().endswith(".docx") and not name.startswith("~$"):
                left_out["a Word file is converted when it is named alone"].append(shown)
            elif not name.lower().endswith(MARKDOWN_SUFFIXES):
                continue
            elif name.startswith((".", "~", "#")):
                left_out["hidden"].append(shown)
            elif not path.is_file() or not path.resolve().is_relative_to(real_folder):
                left_out["a link to somewhere else"].append(shown)
            else:
                names.append(shown)
    return names


def _stop(problem: OSError) -> None:
    raise problem


def _why_not_entered(folder: Path) -> str | None:
    if folder.name.startswith("."):
        return "hidden"
    if folder.is_symlink():
        return "a link to somewhere else"
    if folder.name.lower() in _TOOL_FOLDERS:
        return "not part of the book"
    if folder.name.lower() in _DRAFT_FOLDERS:
        return "not published"
    return "a game of its own" if (folder / "game.yaml").is_file() else None


def _front_matter(path: Path) -> str:
    found = _FRONT_MATTER.match(text_or_nothing(path))
    return found[0] if found else ""


def _why_no_chapter(name: str, front_matter: dict[str, str]) -> str | None:
    path = PurePosixPath(name)
    # In a folder of chapters, `agents.md` and `security.md` are rules. A project's own files are in capitals.
    is_word_of_a_game = path.stem.lower() in ("agents", "security", "claude") and not path.stem.isupper()
    if _ABOUT_THE_PROJECT.fullmatch(path.stem) and not is_word_of_a_game:
        return "not part of the book"
    if path.stem.lower() == "readme" and str(path.with_name("index.md")) in front_matter:
        return "index.md is the front page"
    keys = front_matter[name].lower()
    if setting(keys, "draft") == "true" or setting(keys, "published", "publish") == "false":
        return "not published"
    return None


def _in_reading_order(names: list[str], front_matter: dict[str, str]) -> list[str]:
    """Sort each folder: its front page, then the pages that a site ranks, then the others in natural order."""
    pages = {name: PurePosixPath(name).with_suffix("") for name in names}
    pages |= {name: PurePosixPath(name).parent for name in names if is_front_page(name)}
    ranks = {}
    for name, page in pages.items():
        rank = setting(front_matter[name], "nav_order", "weight", "sidebar_position")
        if re.fullmatch(r"-?[0-9]+(?:\.[0-9]+)?", rank):
            ranks[page] = float(rank)

    def place(name: str) -> list[tuple[float, list[str]]]:
        steps = [*reversed(pages[name].parents), pages[name]][1:]
        return [(ranks.get(step, math.inf), natural_key(step.name)) for step in steps]

    return sorted(names, key=place)
