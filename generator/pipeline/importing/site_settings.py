"""Reads what the makers of web sites and e-books keep beside a manuscript: its title, and the order of its pages.

Settings are searched line by line rather than parsed, since they may hold tags and code that only their own tool reads.
"""

from __future__ import annotations

import posixpath
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from generator.diagnostics import Fault
from generator.system.files import read_source

_MKDOCS_FILES = ("mkdocs.yml", "mkdocs.yaml")
SETTINGS_FILES = (*_MKDOCS_FILES, "book.toml", "book.json", "_config.yml", "hugo.toml", "hugo.yaml")

_LINK = re.compile(r"\]\(\s*<?([^)>#?]+?\.(?:md|markdown))\b", re.IGNORECASE)
_NAVIGATION = re.compile(r"^nav:.*\n(?:(?:[ \t#-].*)?\n)*", re.MULTILINE)
_NAVIGATION_PAGE = re.compile(r"""^\s*-\s+(?:.*:\s+)?["']?([^:\n]+?\.md)["']?\s*(?:#.*)?$""", re.MULTILINE)


@dataclass(frozen=True)
class Navigation:
    """The pages that a table of contents lists, by their paths from the manuscript's folder."""

    file: str
    pages: list[str]


def setting(text: str, *keys: str) -> str:
    """Give the value of the first line of YAML or TOML that sets one of these keys, or nothing."""
    line = re.search(rf"^(?:{'|'.join(keys)})[ \t]*[:=][ \t]*(\S.*)", text, re.MULTILINE)
    if not line:
        return ""
    if quoted := re.match(r"""(["'])(.*)\1\s*(?:#.*)?$""", line[1]):
        return quoted[2].replace("''", "'").replace('\\"', '"')
    return "" if line[1][0] in ">|!" else line[1].partition(" #")[0].strip()


def text_or_nothing(path: Path) -> str:
    """Give the text of a file that is only consulted, and may be absent or unreadable."""
    try:
        return read_source(path, path.name).content + "\n" if path.is_file() else ""
    except Fault:
        return ""


def site_title(folder: Path) -> str:
    """Give the title of the site whose root is this folder or the one above."""
    paths = (root / name for root in (folder, folder.parent) for name in SETTINGS_FILES)
    return next(filter(None, (setting(text_or_nothing(path), "site_name", "title") for path in paths)), "")


def pages_folder(folder: Path) -> str:
    """Give the folder in which MkDocs, mdBook or Hugo keeps this site's pages, or `.`."""
    named = [setting(text, "docs_dir") or "docs" for text in _texts(folder, *_MKDOCS_FILES)]
    named += [setting(text, "src") or "src" for text in _texts(folder, "book.toml")]
    named += ["content" for _ in _texts(folder, "hugo.toml", "hugo.yaml")]
    inside = (name for name in named if (folder / name).resolve().is_relative_to(folder.resolve()))
    return next((posixpath.normpath(name) for name in inside if (folder / name).is_dir()), ".")


def navigation(folder: Path) -> Navigation | None:
    """Find the table of contents of the pages in a folder: mdBook's or GitBook's, MkDocs's, or docsify's."""
    for name in ("SUMMARY.md", "_sidebar.md", "_Sidebar.md"):
        text = re.sub(r"<!--.*?-->", "", text_or_nothing(folder / name), flags=re.DOTALL)
        pages = [posixpath.normpath(unquote(link).lstrip("/")) for link in _LINK.findall(text)]
        lines = [line for line in text.splitlines() if re.search(r"\w", line) and not line.startswith("#")]
        if pages and sum("](" in line for line in lines) * 2 > len(lines):  # Else it is a summary of the rules.
            return Navigation(name, pages)
    for root in (folder, folder.parent):
        for text in _texts(root, *_MKDOCS_FILES):
            listing = _NAVIGATION.search(text)
            if listing and (root / pages_folder(root)).resolve() == folder.resolve():
                pages = [posixpath.normpath(page) for page in _NAVIGATION_PAGE.findall(listing[0])]
                return Navigation("mkdocs.yml", pages)
    return None


def _texts(folder: Path, *names: str) -> list[str]:
    return [text_or_nothing(folder / name) for name in names if (folder / name).is_file()]
