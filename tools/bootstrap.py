"""Sets up a checkout: system libraries, `.venv` and the pinned packages. It needs the standard library alone."""

from __future__ import annotations

import ctypes
import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
CONSTRAINTS = ROOT / "tools" / "constraints.txt"
OLDEST_PYTHON = (3, 11)

INSTALLERS = {
    "apt-get": "sudo apt-get install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
    "apk": "sudo apk add",
    "brew": "brew install",
    "conda": "conda install -c conda-forge",
}


@dataclass(frozen=True)
class SystemPart:
    name: str
    purpose: str
    required: bool
    present: Callable[[], bool]
    packages: dict[str, str]  # By installer; "" stands for the others.

    def package(self, installer: str) -> str:
        return self.packages.get(installer, self.packages.get("", ""))


def has_library(name: str) -> bool:
    homebrew = [f"{prefix}/lib/lib{name}.dylib" for prefix in ("/opt/homebrew", "/usr/local")]
    for candidate in (f"lib{name}.so.0", ctypes.util.find_library(name), *homebrew):
        try:
            if candidate and ctypes.CDLL(candidate):
                return True
        except OSError:
            continue
    return False


PARTS = (
    SystemPart(
        "venv",
        "Python's virtual environments",
        True,
        lambda: importlib.util.find_spec("ensurepip") is not None,
        {"apt-get": f"python3.{sys.version_info.minor}-venv", "": "python3"},
    ),
    SystemPart(
        "Pango",
        "sets the text",
        True,
        lambda: has_library("pango-1.0") and has_library("pangoft2-1.0"),
        {"apt-get": "libpango-1.0-0 libpangoft2-1.0-0", "": "pango"},
    ),
    SystemPart(
        "HarfBuzz subsetter",
        "embeds fonts faster",
        False,
        lambda: has_library("harfbuzz-subset"),
        {"apt-get": "libharfbuzz-subset0", "apk": "harfbuzz-subset", "": "harfbuzz"},
    ),
    SystemPart(
        "Poppler",
        "a second PDF reader for the tests",
        False,
        lambda: shutil.which("pdffonts") is not None,
        {"pacman": "poppler", "brew": "poppler", "conda": "poppler", "": "poppler-utils"},
    ),
    SystemPart(
        "qpdf",
        "checks the syntax of PDFs in the tests",
        False,
        lambda: shutil.which("qpdf") is not None,
        {"": "qpdf"},
    ),
    SystemPart(
        "Ghostscript",
        "measures ink in the tests",
        False,
        lambda: shutil.which("gs") is not None,
        {"": "ghostscript"},
    ),
    SystemPart(
        "ISO Coated v2",
        "the default colour profile of the press edition; see docs/press.md",
        False,
        lambda: Path("/usr/share/java/pdfbox2.jar").exists() or not shutil.which("apt-get"),
        {"apt-get": "libpdfbox2-java"},
    ),
    SystemPart(
        "Grammalecte",
        "checks French spelling and grammar; see docs/spelling.md",
        False,
        lambda: Path("/usr/lib/python3/dist-packages/grammalecte").exists() or not shutil.which("apt-get"),
        {"apt-get": "python3-grammalecte"},
    ),
)

# These two are large, so only `make test` asks for them.
BROWSER = SystemPart(
    "Chromium",
    "shows the live preview in the tests",
    False,
    lambda: all(map(shutil.which, ("chromium", "chromedriver"))),
    {"apt-get": "chromium chromium-driver", "apk": "chromium chromium-chromedriver", "": "chromium"},
)
PANDOC = SystemPart(
    "pandoc",
    "reads Word files for `boxwright new --from`",
    False,
    lambda: shutil.which("pandoc") is not None,
    {"pacman": "pandoc-cli", "apk": "pandoc-cli", "": "pandoc"},
)


def install_with_apt(parts: list[SystemPart]) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=False)
    for part in parts:  # One at a time, so that an optional package that is not on offer blocks nothing.
        subprocess.run(
            [*apt, "install", "-y", "--no-install-recommends", *part.package("apt-get").split()], check=False
        )


def set_up_system(parts: tuple[SystemPart, ...] = PARTS) -> bool:
    """Whether everything that is required is now there."""
    missing = [part for part in parts if not part.present()]
    for part in missing:
        print(f"Missing: {part.name} ({part.purpose}{'' if part.required else '; optional'})", flush=True)
    installer = next((name for name in INSTALLERS if shutil.which(name)), "conda")
    if missing and installer == "apt-get":
        install_with_apt(missing)
        importlib.invalidate_caches()
        missing = [part for part in missing if not part.present()]
    if missing:
        print("To install:", INSTALLERS[installer], *(part.package(installer) for part in missing), flush=True)
    return not any(part.required for part in missing)


def set_up_packages() -> None:
    python, stamp = VENV / "bin" / "python", VENV / "boxwright.stamp"
    inputs = [CONSTRAINTS.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), bytes(ROOT), sys.version.encode()]
    wanted = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing the Python packages into .venv", flush=True)
    subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([python, *pip, "--constraint", CONSTRAINTS, "--editable", ".[test]"], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("Boxwright needs Python 3.11 or later. Name one with: make PYTHON=python3.12")
        return 2
    complete = set_up_system((*PARTS, BROWSER, PANDOC) if "--for-tests" in sys.argv else PARTS)
    try:
        set_up_packages()  # Even without Pango: `boxwright check` does not need it.
        # As pip does for an installed package; Python may be set not to write bytecode as it runs.
        subprocess.run([VENV / "bin" / "python", "-m", "compileall", "-q", ROOT / "generator"], check=False)
    except subprocess.CalledProcessError:
        print("The Python packages could not be installed: see the messages above.")
        return 2
    return 0 if complete else 2


if __name__ == "__main__":
    sys.exit(main())
