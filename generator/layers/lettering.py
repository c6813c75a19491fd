"""The keys of the layers that hold type."""

from __future__ import annotations

import re
from dataclasses import replace

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Fault, Text
from generator.fonts.bundled import FALLBACK_FAMILY, missing_font
from generator.geometry.sizes import POINTS_PER_MM
from generator.layers.panel import Boxed, Panel, Style
from generator.layers.placing import Placed, Site
from generator.model.layer_values import (
    Across,
    Colour,
    Down,
    LineHeight,
    Name,
    Rule,
    Switch,
    Tracking,
    TypeSize,
    Weight,
)
from generator.model.theme import LOWEST_CONTRAST, contrast, is_light

OUTLINE = 0.06  # The usual width of one, in ems.


class Lettered(Boxed):
    """A layer that holds type. Those inside a stack or a row take from it what they do not set."""

    font: Name | None = None
    """A font role (title, text or label), or a family."""
    size: TypeSize | None = None
    """The size of the type, in points. Text shrinks from there to fit."""
    weight: Weight | None = None
    """regular, bold, or a number from 100 to 900."""
    italic: Switch | None = None
    """Whether the type is italic."""
    line_height: LineHeight | None = None
    """The distance between lines, as a multiple of the size."""
    letter_spacing: Tracking | None = None
    """The space added between letters, as a share of the size, such as 0.05."""
    colour: Colour | None = None
    """The colour of the type: a role, or "#8c2f1b"."""
    outline: Rule | None = None
    """A line round each letter: a colour, and a width if wanted."""
    align: Across | None = None
    """left, centre or right."""
    valign: Down | None = None
    """top, middle or bottom."""

    def lettering(self, site: Site, ground: str | None, usual_size: float | None = None) -> tuple[Site, Style]:
        """Give the site of what it holds, and its CSS. With no `colour`, its text is one that shows on `ground`."""
        style: Style = {}
        size = site.read(self.size) or usual_size or site.type_size
        if size != site.type_size:
            style["font-size"] = f"{size / site.type_size:.6f}em"
        colour = site.hex(site.read(self.colour)) or legible(site, ground)
        if colour != site.hex(site.colour):
            style["color"] = colour
        if font := site.read(self.font):
            style |= _font(site, font)
        if weight := site.read(self.weight):
            style["font-weight"] = str(weight)
        if (is_italic := site.read(self.italic)) is not None:
            style["font-style"] = "italic" if is_italic else "normal"
        if line_height := site.read(self.line_height):
            style["line-height"] = f"{line_height:g}"
        if (spacing := site.read(self.letter_spacing)) is not None:
            style["letter-spacing"] = f"{spacing:g}em"
        if align := site.read(self.align) or (self.alignment(site)[0] if self.wraps else None):
            style["text-align"] = align
        if outline := site.read(self.outline):
            width = site.millimetres(outline.width) * POINTS_PER_MM / size if outline.width else OUTLINE
            line = site.hex(outline.colour or opposite(colour))
            style["--letter-outline"] = f"{line} {min(width, 0.5):.4f}" if line else "none"
        return replace(site, type_size=size, colour=colour, align=align or site.align), style


def opposite(colour: str) -> str:
    """Give black for a light colour, and white for a dark one."""
    return "#000000" if is_light(colour) else "#ffffff"


def legible(site: Site, ground: str | None) -> str:
    """Give the colour for text on a ground: the usual one, unless ink or paper shows much better."""
    colours = site.game.colours
    usual = colours.get(site.colour, site.colour)
    if ground is None:
        return usual
    best = max(colours["ink"], colours["paper"], key=lambda colour: contrast(colour, ground))
    return usual if contrast(usual, ground) >= min(1.5 * LOWEST_CONTRAST, contrast(best, ground)) else best


def _font(site: Site, name: Text) -> Style:
    role = name.lower()
    if role in site.game.fonts:
        titled = {"font-weight": "700", "line-height": "1.12"} if role == "title" else {}
        return {"font-family": f"var(--{role})"} | titled
    families = site.game.font_set.families
    family = next((family for family in families if family.casefold() == name.casefold()), None)
    if family is None:
        found = missing_font(name, name.span, (*site.game.fonts, *families))
        raise Fault(found.code, found.span, found.message, found.hint)
    quoted = re.sub(r"[^\w ]", lambda sign: f"\\{ord(sign[0]):06x}", family)
    return {"font-family": f"'{quoted}', '{FALLBACK_FAMILY}'"}


def fitted(placed: Placed, context: ComposeContext, valign: str, content: Markup, classes: str = "") -> Markup:
    """Write the element of a layer whose content shrinks to fit, if it has a height to fit."""
    marks = Markup()
    if "height" in placed.style:
        source = context.writer.at(placed.layer.span, verified=False)
        marks = Markup(" data-fit {}").format(source)
        if valign != "top":
            marks += Markup(' data-valign="{}"').format(valign)
    return Markup('<div class="layer{}"{} {}>{}</div>').format(classes, marks, placed.attributes, content)


def room(panel: Panel, site: Site) -> float:
    """Count the lines of type that a panel is tall enough for."""
    return (panel.height or 0) / (1.15 * site.em)
