"""Sets up a checkout: system libraries, `.venv` and the pinned packages. It needs the standard library alone."""

from __future__ import annotations

import ctypes
import ctypes.util
import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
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
    "msys2": "in the UCRT64 shell of MSYS2 (https://www.msys2.org), run pacman -S",
}
MSYS2 = "mingw-w64-ucrt-x86_64-"
# Where WeasyPrint looks on Windows, unless WEASYPRINT_DLL_DIRECTORIES is set.
DLL_FOLDERS = r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"


@dataclass(frozen=True)
class SystemPart:
    """Something that pip cannot install."""

    name: str
    purpose: str
    required: bool
    present: Callable[[], bool]
    packages: dict[str, str]  # By installer; "" stands for the others.
    library: str = ""  # One of its files, which tells an unusable installation from none.

    def package(self, installer: str) -> str:
        return self.packages.get(installer, self.packages.get("", ""))


def find_library_files(name: str) -> list[str]:
    """Find a library in the folders that a build adds to the system's: Homebrew's, or those of MSYS2."""
    paths: list[Path] = []
    if platform.system() == "Darwin":  # As in generator/system/machine.py.
        prefixes = ("/opt/homebrew", "/usr/local", os.environ.get("HOMEBREW_PREFIX"))
        paths = [Path(prefix, "lib", f"lib{name}.dylib") for prefix in prefixes if prefix]
    elif platform.system() == "Windows":
        folders = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", DLL_FOLDERS).split(";")
        paths = [Path(folder, f"lib{name}-0.dll") for folder in folders]
    return [str(path) for path in paths if path.is_file()]


def has_library(name: str) -> bool:
    """Whether this Python can load it."""
    for candidate in (f"lib{name}.so.0", ctypes.util.find_library(name), *find_library_files(name)):
        try:
            if candidate and ctypes.CDLL(candidate):
                return True
        except OSError:
            continue
    return False


def has_hunspell() -> bool:
    """Whether the program is there, with a dictionary for each language that needs one."""
    commands = (["hunspell", "-l", "-d", name] for name in ("en_US", "en_GB", "de_DE", "es_ES"))
    runs = (subprocess.run(command, input=b"", capture_output=True) for command in commands)
    return shutil.which("hunspell") is not None and not any(run.returncode for run in runs)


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
        {"apt-get": "libpango-1.0-0 libpangoft2-1.0-0", "msys2": f"{MSYS2}pango", "": "pango"},
        library="pango-1.0",
    ),
    SystemPart(
        "HarfBuzz subsetter",
        "embeds fonts faster",
        False,
        lambda: has_library("harfbuzz-subset"),
        {"apt-get": "libharfbuzz-subset0", "apk": "harfbuzz-subset", "msys2": f"{MSYS2}harfbuzz", "": "harfbuzz"},
        library="harfbuzz-subset",
    ),
    SystemPart(
        "Poppler",
        "a second PDF reader for the tests",
        False,
        lambda: shutil.which("pdffonts") is not None,
        {"pacman": "poppler", "brew": "poppler", "conda": "poppler", "msys2": f"{MSYS2}poppler", "": "poppler-utils"},
    ),
    SystemPart(
        "qpdf",
        "checks the syntax of PDFs in the tests",
        False,
        lambda: shutil.which("qpdf") is not None,
        {"msys2": f"{MSYS2}qpdf", "": "qpdf"},
    ),
    SystemPart(
        "Ghostscript",
        "measures ink in the tests",
        False,
        lambda: shutil.which("gs") is not None,
        {"msys2": f"{MSYS2}ghostscript", "": "ghostscript"},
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
    SystemPart(
        "Hunspell",
        "checks English, German and Spanish spelling; see docs/spelling.md",
        False,
        has_hunspell,
        {"apt-get": "hunspell hunspell-en-us hunspell-en-gb hunspell-de-de hunspell-es", "msys2": "", "": "hunspell"},
    ),
)

# These two are large, so only `make test` asks for them.
BROWSER = SystemPart(
    "Chromium",
    "shows the live preview in the tests",
    False,
    lambda: all(map(shutil.which, ("chromium", "chromedriver"))),
    {"apt-get": "chromium chromium-driver", "apk": "chromium chromium-chromedriver", "msys2": "", "": "chromium"},
)
PANDOC = SystemPart(
    "pandoc",
    "reads Word files for `boxwright new --from`",
    False,
    lambda: shutil.which("pandoc") is not None,
    {"pacman": "pandoc-cli", "apk": "pandoc-cli", "msys2": "", "": "pandoc"},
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


def choose_installer() -> str:
    """Name the key of INSTALLERS that suits this machine."""
    if platform.system() == "Windows":
        return "msys2"
    return next((name for name in INSTALLERS if shutil.which(name)), "conda")


def set_up_system(parts: tuple[SystemPart, ...] = PARTS) -> bool:
    """Whether everything that is required is now there."""
    missing = [part for part in parts if not part.present()]
    unusable = []
    for part in missing:
        if part.library and (files := find_library_files(part.library)):
            unusable.append(part)
            print(f"{part.name} is installed, but this Python cannot load {files[0]}.", flush=True)
            print("Use a Python that is built for the same processor: make PYTHON=...", flush=True)
        else:
            print(f"Missing: {part.name} ({part.purpose}{'' if part.required else '; optional'})", flush=True)
    installer = choose_installer()
    if missing and installer == "apt-get":
        install_with_apt(missing)
        importlib.invalidate_caches()
        missing = [part for part in missing if not part.present()]
    if packages := [part.package(installer) for part in missing if part.package(installer) and part not in unusable]:
        print("To install:", INSTALLERS[installer], *packages, flush=True)
    return not any(part.required for part in missing)


def venv_python(folder: Path) -> Path:
    """The interpreter of a virtual environment: `bin/python`, or `Scripts/python.exe` on Windows."""
    scripts = sysconfig.get_path("scripts", "venv", {"base": str(folder)})
    return Path(scripts, "python.exe" if platform.system() == "Windows" else "python")


def set_up_packages() -> None:
    python = venv_python(VENV)
    stamp = VENV / "boxwright.stamp"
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
        subprocess.run([venv_python(VENV), "-m", "compileall", "-q", ROOT / "generator"], check=False)
    except subprocess.CalledProcessError:
        print("The Python packages could not be installed: see the messages above.")
        return 2
    return 0 if complete else 2


if __name__ == "__main__":
    sys.exit(main())
