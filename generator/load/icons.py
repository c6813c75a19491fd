"""Reads the key `icons` of `game.yaml`: a mapping of names, or a folder of pictures."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import Fault, Report, Text, error
from generator.load.cells import parse_colour
from generator.load.picture_folder import PICTURE_SUFFIXES
from generator.model.icons import Icon, Icons, IconSpec, bare_alias
from generator.model.schema import Reader, as_map, as_text, validate
from generator.model.tree import Map, Tree
from generator.system.files import Files

_NAME = re.compile(r"[\w+/ -]{1,60}")
_EXAMPLE = "coin: assets/coin.svg"


def read_icons(declared: Tree | None, files: Files, reader: Reader) -> Icons:
    """Read what a game declares, and report its faults."""
    if declared is None:
        return Icons()
    found: list[Icon] = []
    are_whole = False
    with reader.report.catching():
        if not isinstance(declared, Text):
            found += (_icon(name, data, reader) for name, data in _entries(as_map(declared, _EXAMPLE), reader.report))
        elif declared.strip():
            found += _in_folder(declared.trimmed(), files, reader.report)
        are_whole = True
    _check_aliases(found, reader.report)
    return Icons(found, are_whole)


def _entries(declared: Map, report: Report) -> Iterator[tuple[Text, Tree]]:
    for name, data in declared.items():
        assert isinstance(name, Text)
        if _NAME.fullmatch(name):
            yield name, data
        else:
            hint = "name it with letters and digits, and give any other text that stands for it as its `alias`"
            report.add(error("wrong-value", name.span, f"`{name}` cannot be an icon's name", hint))


def _icon(name: Text, data: Tree, reader: Reader) -> Icon:
    icon = Icon(name)
    with reader.report.catching():
        if not isinstance(data, Map):
            value = as_text(data).trimmed() or name
            return Icon(name, image=value) if re.search(r"[./\\]", value) else Icon(name, bundled=value)
        errors = reader.report.count("error")
        spec = validate(IconSpec, data, reader)
        icon = Icon(name, aliases=tuple(alias for alias in spec.alias if bare_alias(alias)))
        if spec.image and spec.icon:
            raise Fault("wrong-value", spec.icon.span, f"`{name}` has both an `image` and an `icon`", "keep one")
        is_sound = reader.report.count("error") == errors  # An unknown key may have been meant for its picture.
        bundled = spec.icon or (name if is_sound and not spec.image else None)
        return replace(icon, image=spec.image, bundled=bundled, colour=_colour(spec.colour))
    return icon


def _colour(text: Text | None) -> str | None:
    if text is None:
        return None
    try:
        return parse_colour(text)
    except ValueError as problem:
        raise Fault("wrong-value", text.span, *problem.args) from None


def _in_folder(folder: Text, files: Files, report: Report) -> list[Icon]:
    """Make an icon of each picture under a folder, named after its file."""
    listed = files.listing(posixpath.normpath(folder.replace("\\", "/")), "**/*")
    paths = [path for path in listed if path.lower().endswith(PICTURE_SUFFIXES)]
    if not paths:
        hint = f"name a folder of the game's; or list icons, as in `{_EXAMPLE}`; for the bundled ones, write `{{}}`"
        raise Fault("file-missing", folder.span, f"there is no picture in a folder `{folder}`", hint)
    found: dict[str, Icon] = {}
    # An artist often leaves a bitmap beside the drawing that it was exported from.
    for path in sorted(paths, key=lambda path: not path.lower().endswith(".svg")):
        stem = posixpath.splitext(path)[0]
        name = re.sub(r"[^\w+ -]+", "_", posixpath.basename(stem))
        first = found.setdefault(name, Icon(folder.standing_for(name), image=folder.standing_for(path))).image
        if first and first != path and first.lower() != f"{stem}.svg".lower():
            message = f"`{first}` and `{path}` would both be the icon `{name}`"
            report.add(error("repeated-id", folder.span, message, "rename one, or move it out of the folder"))
    return list(found.values())


def _check_aliases(icons: list[Icon], report: Report) -> None:
    owners: dict[str, Icon] = {}
    for icon in icons:
        for alias in icon.aliases:
            if (first := owners.setdefault(bare_alias(alias), icon)) is not icon:
                message = f"`{alias}` already stands for the icon `{first.name}`"
                report.add(error("repeated-id", alias.span, message, "keep one", (first.name.span, "first")))
