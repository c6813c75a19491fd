"""The text of a cleaned drawing: its fonts, and where its words lie."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from xml.etree.ElementTree import Element

from generator.diagnostics import Fault
from generator.fonts.bundled import FALLBACK_FAMILY, Font, advances
from generator.fonts.font_set import FontSet
from generator.pictures.context import PictureContext
from generator.pictures.svg.values import Box, numbers

_GENERIC = ("serif", "sans-serif", "sans", "cursive", "fantasy", "system-ui", "ui-sans-serif", "ui-serif")
_MONOSPACE = "Source Code Pro"
_UNKNOWN_WIDTH = 1.0  # In ems, for a character that no font has.
# Illustrator names a face in one word, as in `SourceSans3-BoldIt`.
_FACE_NAME = re.compile(r"(?P<family>\w+?)(?:ps)?(?:-(?P<weight>\w*?)(?P<italic>it|italic|oblique)?)?(?:mt)?")
_WEIGHTS = {
    "thin": 100, "extralight": 200, "light": 300, "": 400, "regular": 400, "roman": 400, "book": 400, "medium": 500,
    "semibold": 600, "bold": 700, "extrabold": 800, "black": 900,
}  # fmt: skip


@dataclass
class PlacedWords:
    """Words in one style, which are set one after the other from `x` on the baseline `y`."""

    words: str
    holder: Element
    x: float
    y: float
    width: float


def pieces(text: Element) -> Iterator[tuple[Element, str, bool]]:
    """Each string of a `text` in order, with the element that holds it, and whether it opens that element."""
    yield text, text.text or "", True
    for child in text:
        yield from pieces(child)
        yield text, child.tail or "", False


def _families(element: Element) -> list[str]:
    return [family.strip("\"' \t\n") for family in element.get("font-family", "").split(",")]


def _face_named(name: str, font_set: FontSet) -> dict[str, str]:
    """The attributes that a PostScript name stands for, or none unless the game has that family."""
    parts = _FACE_NAME.fullmatch(name.casefold())
    if parts is None or (parts["weight"] or "") not in _WEIGHTS:
        return {}
    for family in font_set.families:
        if family.casefold().replace(" ", "") == parts["family"]:
            face = {"font-family": f"'{family}'"}
            if parts["weight"]:
                face["font-weight"] = str(_WEIGHTS[parts["weight"]])
            if parts["italic"]:
                face["font-style"] = "italic"
            return face
    return {}


def settle_fonts(text: Element, name: str, context: PictureContext) -> None:
    """Give each part of a text one family that the game has, and raise a fault if its words cannot be set."""
    font_set = context.font_set
    known = {family.casefold(): family for family in font_set.families}
    hint = f"put the font's files under assets/, convert the text to paths, or set it in {', '.join(font_set.families)}"
    for holder, words, _ in [*pieces(text)]:
        if not any(family.casefold() in known for family in _families(holder)):
            holder.attrib |= _face_named(_families(holder)[0], font_set)
        asked = _families(holder)
        family = next((known[family.casefold()] for family in asked if family.casefold() in known), None)
        if family is None and asked[0].lower() == "monospace":
            family = _MONOSPACE
        if family is None and asked[0].lower() in _GENERIC:
            family = context.text_font
        if family is None and words.strip():
            message = f"`{name}` sets text in `{asked[0]}`, and there is no such font"
            raise Fault("font-missing", context.span, message, hint)
        if family is not None:
            holder.set("font-family", f"'{family}'")
        for character in words:
            if not character.isspace() and not font_set.printable(character):
                raise Fault("glyph-missing", context.span, f"no font has the character `{character}` of `{name}`", hint)
    for holder in text.iter():
        if _families(holder)[0].casefold() not in known:  # It holds no words of its own.
            holder.set("font-family", f"'{context.text_font}'")


def font_of(holder: Element, font_set: FontSet) -> Font:
    """The face that CSS would choose."""
    faces = next(filter(None, map(font_set.faces, _families(holder))), None) or font_set.faces(FALLBACK_FAMILY)
    italic = holder.get("font-style") != "normal"
    weight = int(holder.get("font-weight", 400))

    def distance(font: Font) -> tuple[bool, bool, int]:
        is_wrong_way = font.weight < weight if weight > 500 else font.weight > max(weight, 500)
        return font.italic != italic, is_wrong_way, abs(font.weight - weight)

    return min(faces, key=distance)


def width_of(words: str, holder: Element, font_set: FontSet) -> float:
    """In user units, without kerning."""
    widths = advances(font_of(holder, font_set))
    fallback = advances(font_set.font(FALLBACK_FAMILY))
    ems = sum(widths.get(character, fallback.get(character, _UNKNOWN_WIDTH)) for character in words)
    spacing = len(words) * float(holder.attrib["letter-spacing"])
    spacing += words.count(" ") * float(holder.attrib["word-spacing"])
    return ems * float(holder.attrib["font-size"]) + spacing


def runs_of(text: Element, font_set: FontSet) -> list[PlacedWords]:
    """The runs of a horizontal text, in their places. A letter that has its own position starts a run."""
    chunks: list[list[PlacedWords]] = []
    positions: dict[Element, dict[str, list[float]]] = {}
    ancestors = {text: [text]}
    for parent in text.iter():
        positions[parent] = {name: numbers(parent.get(name, ""))[::-1] for name in ("x", "y", "dx", "dy")}
        ancestors |= {child: [*ancestors[parent], child] for child in parent}
    x = y = 0.0
    for holder, words, _ in pieces(text):
        run = None
        for character in words:
            # Each letter uses up one value of every list round it, and the innermost counts.
            given = {name: left.pop() for each in ancestors[holder] for name, left in positions[each].items() if left}
            x = given.get("x", x) + given.get("dx", 0)
            y = given.get("y", y) + given.get("dy", 0)
            if not chunks or "x" in given or "y" in given:
                chunks.append([])
            if run is None or given:
                run = PlacedWords("", holder, x, y, 0)
                chunks[-1].append(run)
            advance = width_of(character, holder, font_set)
            run.words += character
            run.width += advance
            x += advance
    for chunk in chunks:
        share = {"middle": 0.5, "end": 1}.get(chunk[0].holder.attrib["text-anchor"], 0)
        shift = share * (chunk[-1].x + chunk[-1].width - chunk[0].x)
        for run in chunk:
            run.x -= shift
    return [run for chunk in chunks for run in chunk]


def baseline_shift(holder: Element, font_set: FontSet) -> float:
    """How far below its `y` the alphabetic baseline of some text lies."""
    baseline = holder.get("alignment-baseline", holder.attrib["dominant-baseline"])
    if baseline in ("auto", "alphabetic", "baseline"):
        return 0
    ascent, descent, x_height = _heights(font_of(holder, font_set))
    ems = {
        "middle": x_height / 2,
        "central": (ascent - descent) / 2,
        "mathematical": ascent / 2,
        "hanging": ascent * 0.8,
        "text-before-edge": ascent,
        "before-edge": ascent,
        "text-after-edge": -descent,
        "after-edge": -descent,
        "ideographic": -descent,
    }
    return ems.get(baseline, 0) * float(holder.attrib["font-size"])


@cache
def _heights(font: Font) -> tuple[float, float, float]:
    """The ascent, descent and x-height of a font, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(BytesIO(font.truetype()) if font.name else font.path, lazy=True) as file:
        em = file["head"].unitsPerEm
        x_height = getattr(file.get("OS/2"), "sxHeight", 0) or em / 2
        return file["hhea"].ascent / em, -file["hhea"].descent / em, x_height / em


def is_straight(text: Element) -> bool:
    """Whether `runs_of` knows where its words lie."""
    is_horizontal = re.match("horizontal|lr|rl", text.attrib["writing-mode"]) is not None
    return is_horizontal and not any(each.tag == "textPath" or "textLength" in each.attrib for each in text.iter())


def run_box(run: PlacedWords, font_set: FontSet) -> Box:
    """From the top of its tall letters to the bottom of its descenders."""
    size = float(run.holder.attrib["font-size"])
    baseline = run.y + baseline_shift(run.holder, font_set)
    return run.x, baseline - 0.85 * size, run.x + run.width, baseline + 0.25 * size
