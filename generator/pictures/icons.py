"""Icons, by their Material Design Icons name."""

from __future__ import annotations

import re

import material_design_icons_pack as pack

from generator.diagnostics import Fault, Span, suggest


def icon_path(name: str, asked_at: Span) -> str:
    """The SVG path of an icon, drawn in a square of 24."""
    icon = pack.get_icon(str(name))
    if icon and (path := re.search(r' d="([^"]+)"', icon.svg)):
        return path[1]
    names = (constant.lower().replace("_", "-") for constant in dir(pack) if constant.isupper())
    hint = suggest(name, names, "the names are those of Material Design Icons, such as `skull`")
    raise Fault("icon-missing", asked_at, f"there is no icon `{name}`", hint)
