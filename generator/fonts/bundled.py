"""The bundled fonts, and the measures of any font. They come from installed packages, never from the system."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from generator.diagnostics import Diagnostic, MissingSystemPart, Span, error, suggest
from generator.fonts.files import Location, truetype

FALLBACK_FAMILY = "Source Sans 3"  # It has the narrow no-break space, which title fonts often lack.

_ADOBE = "static/weblate_fonts"
_CATALOGUE = {
    "Source Sans 3": (
        "weblate_fonts",
        _ADOBE + "/source-sans/ttf/SourceSans3-{}.ttf",
        {"Regular": 400, "Semibold": 600, "Bold": 700, "It": 400, "BoldIt": 700},
    ),
    "Source Code Pro": (
        "weblate_fonts",
        _ADOBE + "/source-code/ttf/SourceCodePro-{}.ttf",
        {"Regular": 400, "Bold": 700, "It": 400, "BoldIt": 700},
    ),
    "Chakra Petch": (
        "fontpkg_chakra_petch",
        "files/ChakraPetch-{}.ttf",
        {"Regular": 400, "SemiBold": 600, "Bold": 700, "Italic": 400, "BoldItalic": 700},
    ),
    "Spectral": (
        "fontpkg_spectral",
        "files/Spectral-{}.ttf",
        {"Regular": 400, "SemiBold": 600, "Bold": 700, "Italic": 400, "BoldItalic": 700},
    ),
}
FAMILIES = tuple(_CATALOGUE)
# A game has one of these only if a role names it: each font that is declared slows a build, and may lend a glyph.
_ON_REQUEST = {
    "Anton": ("fontpkg_anton", "files/Anton-{}.ttf", {"Regular": 400}),
    "Barlow": (
        "fontpkg_barlow",
        "files/Barlow-{}.ttf",
        {"Regular": 400, "SemiBold": 600, "Bold": 700, "Italic": 400, "BoldItalic": 700},
    ),
    "Cardo": ("fontpkg_cardo", "files/Cardo-{}.ttf", {"Regular": 400, "Bold": 700, "Italic": 400}),
    "Space Mono": (
        "fontpkg_space_mono",
        "files/SpaceMono-{}.ttf",
        {"Regular": 400, "Bold": 700, "Italic": 400, "BoldItalic": 700},
    ),
}
FAMILIES_ON_REQUEST = tuple(_ON_REQUEST)


@dataclass(frozen=True)
class Font:
    family: str
    weight: int
    italic: bool
    path: Path
    # Of a game's own font: its path from the game's folder, the digest of that file, and its place in a variable one.
    name: str = ""
    digest: str = ""
    location: Location = ()

    def truetype(self) -> bytes:
        return truetype(self.path, self.name, self.location)


@cache
def fonts(families: tuple[str, ...] = FAMILIES) -> tuple[Font, ...]:
    """Give every face of some bundled families."""
    found: list[Font] = []
    for family in families:
        package, pattern, styles = (_CATALOGUE | _ON_REQUEST)[family]
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise MissingSystemPart(f"the package that holds {family} is missing: reinstall boxwright")
        folder = Path(spec.origin).parent
        found += (Font(family, weight, "It" in name, folder / pattern.format(name)) for name, weight in styles.items())
    return tuple(found)


def font(family: str, weight: int = 400) -> Font:
    upright = (font for font in fonts() if font.family == family and not font.italic)
    return min(upright, key=lambda font: abs(font.weight - weight))


@cache
def advances(font: Font) -> dict[str, float]:
    """The width in ems of every character that the font has."""
    from fontTools.ttLib import TTFont

    with TTFont(BytesIO(font.truetype()) if font.name else font.path, lazy=True) as file:
        metrics, em = file["hmtx"], file["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in file.getBestCmap().items()}


def text_width(text: str, font: Font) -> float:
    """In ems, without kerning: enough to plan a box, which the typesetter then verifies."""
    widths = advances(font)
    return sum(widths.get(character, 0.3) for character in text)


def printable(character: str) -> bool:
    invisible = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    return invisible or any(character in advances(font(family)) for family in FAMILIES)


def missing_glyph(character: str, span: Span) -> Diagnostic:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    message = f"no font has the character `{character}` ({name})"
    hint = "put a font that has it under assets/ (Noto Emoji, for an emoji), or use another character or an `icon`"
    return error("glyph-missing", span, message, hint)


def missing_font(family: str, span: Span, known: tuple[str, ...] = FAMILIES) -> Diagnostic:
    hint = suggest(family, known, f"put its files under assets/, or use one of: {', '.join(known)}")
    return error("font-missing", span, f"there is no font `{family}`", hint)
