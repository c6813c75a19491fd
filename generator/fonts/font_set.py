"""The fonts that one game may print: the bundled ones, and those that its author has put under assets/."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from generator.diagnostics import Diagnostic, Fault, Report, Span
from generator.fonts.bundled import FAMILIES, FAMILIES_ON_REQUEST, Font, advances, fonts, printable
from generator.fonts.files import SUFFIXES, FontFile, describe
from generator.system.files import Files

REGULAR, BOLD = 400, 700
# As a layer names them.
WEIGHTS = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "semibold": 600, "bold": 700, "black": 900}
WEIGHTS |= {str(weight): weight for weight in range(100, 1000, 100)}
_USUAL_WEIGHTS = (REGULAR, 600, BOLD)  # Those of the bundled templates.
_WIDTHS = (
    "UltraCondensed", "ExtraCondensed", "Condensed", "SemiCondensed", "Normal",
    "SemiExpanded", "Expanded", "ExtraExpanded", "UltraExpanded",
)  # fmt: skip


@dataclass(frozen=True)
class FontSet:
    """The families that every game has, and this game's `own`: its files, and the bundled ones that it asks for."""

    own: tuple[Font, ...] = ()
    characters: dict[str, frozenset[str]] = field(default_factory=dict)  # What any face of an own family has.
    faults: tuple[Diagnostic, ...] = ()  # Of the files that cannot be used.

    @classmethod
    def of(cls, files: Files, requested: Collection[str] = ()) -> FontSet:
        report, found = Report(), list[tuple[str, Path, FontFile]]()
        for name in files.listing("assets", "**/*"):
            if name.lower().endswith(SUFFIXES):
                with report.catching():
                    path = files.locate(name, Span(name))
                    found.append((name, path, _embeddable(describe(path, name), name)))
        weights = _weights(files) if any(file.axes for *_, file in found) else ()
        faces: dict[tuple[str, int, bool], Font] = {}
        characters: dict[str, frozenset[str]] = {}
        # A download often holds the same face in several formats: the one that is quickest to use wins.
        for name, path, file in sorted(found, key=lambda item: _cost(item[0], item[2])):
            family = _family(file, [other for *_, other in found])
            for face in _faces(name, path, file, family, weights):
                # A bundled family is the fallback of every other, so it is never replaced.
                if family not in FAMILIES and faces.setdefault((family, face.weight, face.italic), face) is face:
                    characters[family] = characters.get(family, frozenset()) | file.characters
        for family in FAMILIES_ON_REQUEST:
            if family in requested and family not in characters:
                faces |= {(family, face.weight, face.italic): face for face in fonts((family,))}
                characters[family] = frozenset(advances(faces[family, REGULAR, False]))
        return cls(tuple(faces[key] for key in sorted(faces)), characters, tuple(report))

    @property
    def families(self) -> tuple[str, ...]:
        return (*self.characters, *FAMILIES)

    def faces(self, family: str) -> list[Font]:
        return [font for font in (*self.own, *fonts()) if font.family == family]

    def is_bundled(self, family: str) -> bool:
        """Tell whether a family comes with Boxwright, so that its licence is known."""
        return any(not face.name for face in self.faces(family))

    def font(self, family: str, weight: int = REGULAR) -> Font:
        """The nearest face, upright if there is one."""
        faces = self.faces(family) or self.faces(FAMILIES[0])  # A proof is made despite an unknown family.
        return min(faces, key=lambda font: (font.italic, abs(font.weight - weight)))

    def printable(self, character: str) -> bool:
        return any(character in held for held in self.characters.values()) or printable(character)


def _embeddable(file: FontFile, name: str) -> FontFile:
    if not file.embeddable:
        hint = "choose another font, or ask its maker for a version that may be embedded and subset"
        raise Fault("font-licence", Span(name), f"the font `{file.family}` forbids embedding it in a PDF", hint)
    return file


def _cost(name: str, file: FontFile) -> tuple[bool, int, int]:
    return bool(file.axes), abs(file.weight - _hundred(file.weight)), SUFFIXES.index(Path(name).suffix.lower())


def _hundred(weight: float) -> int:
    """CSS knows no other weights."""
    return min(900, max(100, int(weight / 100 + 0.5) * 100))


def _family(file: FontFile, files: list[FontFile]) -> str:
    """Where a family comes in several widths, the most ordinary one keeps its name."""
    usual = min((other.width for other in files if other.family == file.family), key=lambda width: abs(width - 5))
    return file.family if file.width == usual else f"{file.family} {_WIDTHS[min(9, max(1, file.width)) - 1]}"


def _weights(files: Files) -> tuple[int, ...]:
    """A variable font is cut at each weight that a template or a layer asks for."""
    weights = set(_USUAL_WEIGHTS)
    for name in (*files.listing("templates", "**/*"), *files.listing("assets", "**/*.svg")):
        if name.endswith((".css", ".html", ".svg")):
            with Report().catching():  # Whatever uses the file reports it.
                asked = re.findall(r"""font(?:-weight)?\s*[:=][\s"'a-z]*([1-9]00)\b""", files.source(name).content)
                weights.update(map(int, asked))
    with Report().catching():
        named = re.findall(r"""\bweight:[\s"']*(\w+)""", files.source("game.yaml").content.lower())
        weights.update(WEIGHTS[name] for name in named if name in WEIGHTS)
    return tuple(sorted(weights))


def _faces(name: str, path: Path, file: FontFile, family: str, weights: tuple[int, ...]) -> Iterator[Font]:
    styles: list[tuple[bool, dict[str, float]]] = [(file.italic, {})]
    if not file.italic and "ital" in file.axes:
        styles.append((True, {"ital": file.axes["ital"][1]}))
    elif not file.italic and file.axes.get("slnt", (0, 0))[0] < 0:
        styles.append((True, {"slnt": file.axes["slnt"][0]}))
    for italic, slant in styles:
        if "wght" not in file.axes:
            yield Font(family, _hundred(file.weight), italic, path, name, file.digest, tuple(slant.items()))
            continue
        lightest, heaviest = file.axes["wght"]
        for weight in (min(heaviest, max(lightest, weight)) for weight in weights):
            yield Font(family, _hundred(weight), italic, path, name, file.digest, (("wght", weight), *slant.items()))
