"""Reads a printer's profile: a bundled one, the game's own under templates/printers/, or any file."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from generator.diagnostics import Fault, Report, Source, Text, suggest
from generator.geometry.sizes import BLEED
from generator.load.markdown import ProseReader
from generator.load.yaml_file import YAML_SUFFIXES, read_yaml
from generator.model.game import Game
from generator.model.icc import Intent, default_intent, own_intent
from generator.model.printer import Printer, PrinterSpec
from generator.model.schema import validate
from generator.model.theme import Cmyk, luminance
from generator.system.files import BUNDLED, Files, read_source

FOLDER = "templates/printers"
_DARK, _BLACK = 0.05, 0.008  # Luminances.


class UnknownPrinter(LookupError):
    pass


def load_printer(game: Game, name: str, report: Report) -> Printer:
    is_path = name.lower().endswith(YAML_SUFFIXES)
    source = read_source(Path(name), name) if is_path and Path(name).is_file() else _named_source(game.files, name)
    spec = validate(PrinterSpec, read_yaml(source, report), ProseReader(report))
    _verify(spec)
    for kind in spec.takes or ():
        if kind not in game.kinds.components:
            raise Fault("wrong-value", kind.span, f"`{kind}` is not allowed here", suggest(kind, game.kinds.components))
    intent = None
    if spec.colour == "cmyk":
        intent = _intent(game, spec)
    # Dark text is printed with one plate, whatever it looks like on a screen.
    inks: dict[str, Cmyk] = {game.colours["ink"]: (0, 0, 0, 100)} if _luminance(game, "ink") < _DARK else {}
    if spec.rich_black and _luminance(game, "deep") < _BLACK:
        inks[game.colours["deep"]] = spec.rich_black
    inks |= game.inks
    digest = hashlib.sha256(repr((source.content, intent, inks)).encode()).hexdigest()
    return Printer(Path(name if is_path else source.path).stem, spec, intent, inks, digest)


def printer_named(game: Game, name: Text, report: Report) -> PrinterSpec:
    """Read the profile of a printer that a game's file names. It needs no colour profile."""
    try:
        source = _named_source(game.files, name)
    except UnknownPrinter:
        hint = suggest(name, _profile_files(game.files))
        raise Fault("wrong-value", name.span, f"there is no printer `{name}`", hint) from None
    return validate(PrinterSpec, read_yaml(source, report), ProseReader(report))


def own_profiles(files: Files) -> Iterator[str]:
    """The game's printers, and the colour profiles that they name."""
    yield from files.listing(FOLDER)
    for name in files.listing(FOLDER, "*.y*ml"):
        with (report := Report()).catching():
            if icc := validate(PrinterSpec, read_yaml(files.source(name), report), ProseReader(report)).icc:
                yield str(icc)


def _intent(game: Game, spec: PrinterSpec) -> Intent:
    """Take the printer's colour profile, or else the game's, or else the default one."""
    press = spec if spec.icc else game.spec.press
    intent = own_intent(game.files, press) if press else None
    if press and intent and intent.version > 2 and spec.pdf_version < "1.5":
        message = f"`{press.icc}` is an ICC profile of version {intent.version}, which {spec.standard} cannot hold"
        hint = f"for {spec.title}, name a profile of version 2; or remove `icc`, since the default one is"
        raise Fault("wrong-value", press.span_of("icc"), message, hint)
    return intent or default_intent()


def _luminance(game: Game, role: str) -> float:
    return luminance(*(level / 255 for level in bytes.fromhex(game.colours[role][1:])))


def _profile_files(files: Files) -> dict[str, str]:
    """List the file of each printer, by its name. The game's own take the place of the bundled ones."""
    known = {path.stem: path.name for path in sorted((BUNDLED / FOLDER).glob("*.yaml"))}
    return known | {path.stem: path.name for path in map(PurePosixPath, files.listing(FOLDER, "*.y*ml"))}


def _named_source(files: Files, name: str) -> Source:
    """Read a printer's file. Case and spaces do not matter in its name: `The Game Crafter` finds it."""
    known = _profile_files(files)
    alike = (file for stem, file in known.items() if _plain(stem) == _plain(name))
    file = known.get(name) or next(alike, None)
    if not file or not (path := files.find(f"{FOLDER}/{file}")):
        raise UnknownPrinter(f"there is no printer `{name}`: {suggest(name, known)}")
    return read_source(path, f"{FOLDER}/{file}")


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def _verify(spec: PrinterSpec) -> None:
    wanted = {"png": "rgb", "pdf": spec.colour}.get(spec.format, "cmyk")
    if spec.colour != wanted:
        message, hint = f"`{spec.format}` files are made in {wanted.upper()}", f"write `colour: {wanted}`"
        raise Fault(
            "wrong-value", spec.span_of("colour" if "colour" in spec.model_fields_set else "format"), message, hint
        )
    if spec.rich_black and sum(spec.rich_black) > spec.ink_limit:
        message = f"this black takes {sum(spec.rich_black):g} % of ink"
        raise Fault("wrong-value", spec.span_of("rich_black"), message, f"keep to the limit of {spec.ink_limit} %")
    if spec.format.startswith("pdf/x") and not spec.metadata:
        raise Fault("wrong-value", spec.span_of("metadata"), f"{spec.standard} needs metadata", "write `format: pdf`")
    if spec.books and spec.format == "png":
        raise Fault("wrong-value", spec.span_of("format"), "a book on demand is made of PDFs", "write `format: pdf`")
    if spec.books and not spec.books.bindings:
        raise Fault("missing-value", spec.books.span_of("bindings"), "there is no binding", "write `- {name: glued}`")
    for size in spec.card_sizes:
        margins = ((size.page.width - size.cut.width) / 2, (size.page.height - size.cut.height) / 2)
        if min(margins) < spec.bleed - 0.05 or max(margins) > BLEED:
            message = f"a page of {size.page} does not leave {spec.bleed:g} to {BLEED:g} mm of bleed round {size.cut}"
            raise Fault("wrong-value", size.span_of("page"), message, "give the page of the printer's template")
