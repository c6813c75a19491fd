"""Finds the colour profile of a press: the game's own, or else the default one, which comes with the system."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics import Fault, MissingSystemPart
from generator.system.files import Files
from generator.system.limits import MAX_PROFILE_BYTES

if TYPE_CHECKING:
    from generator.model.printer import Press

JARS = (Path("/usr/share/java/pdfbox2.jar"), Path("/usr/share/java/pdfbox/pdfbox.jar"))
FOLDERS = (
    "/usr/share/color/icc", "~/.local/share/icc", "~/.color/icc", "/Library/ColorSync/Profiles",
    "~/Library/ColorSync/Profiles", "C:/Windows/System32/spool/drivers/color",
)  # fmt: skip
_IN_JAR = "org/apache/pdfbox/resources/icc/ISOcoated_v2_300_bas.icc"


@dataclass(frozen=True)
class Intent:
    """The printing condition that colours are converted to."""

    icc: bytes
    condition: str
    description: str

    @property
    def version(self) -> int:
        """The major version of the profile's format."""
        return self.icc[8]


def own_intent(files: Files, press: Press) -> Intent | None:
    if not press.icc:
        return None
    path = files.locate(press.icc, press.icc.span)
    data = path.read_bytes() if path.stat().st_size <= MAX_PROFILE_BYTES else b""
    if (description := _description(data)) is None:
        hint = "ask the printer for the .icc file of their press"
        raise Fault("wrong-value", press.icc.span, f"`{press.icc}` is not the profile of a CMYK press", hint)
    return Intent(data, str(press.condition or "Custom"), description)


def default_intent() -> Intent:
    for data in installed_profiles():
        intent = Intent(data, "FOGRA39", _description(data) or "")
        if intent.description and intent.version == 2:  # Any version of PDF can hold it.
            return intent
    raise MissingSystemPart(
        "the press edition needs a CMYK colour profile. On Debian or Ubuntu: sudo apt-get install libpdfbox2-java. "
        "Elsewhere, install ISOcoated_v2_300_eci.icc from eci.org, or name your printer's own in game.yaml, as "
        "`press: {icc: assets/press.icc}`."
    )


def installed_profiles() -> Iterator[bytes]:
    for jar in JARS:
        with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(jar) as archive:
            yield archive.read(_IN_JAR)
    for folder in FOLDERS:
        with suppress(OSError, RuntimeError):
            yield from (path.read_bytes() for path in sorted(Path(folder).expanduser().rglob("ISOcoated_v2_300*.icc")))


def _description(data: bytes) -> str | None:
    """None unless colours can be converted to it."""
    from PIL import ImageCms

    if data[12:20] != b"prtrCMYK":
        return None
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(data))
    except OSError:
        return None
    usable = profile.profile.is_intent_supported(ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Direction.OUTPUT)
    return (profile.profile.profile_description or "CMYK") if usable else None
