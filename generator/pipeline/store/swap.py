"""Replaces and removes files of a folder all together, or not at all, even if the process is killed meanwhile.

The new files are written aside. The renames are then listed in a journal and made in order, so whoever finds a journal
whose last rename was not made can undo the others.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import signal
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from generator.system.machine import handling_signals

_STAGING = ".staging-"
_JOURNAL = "journal.json"
_STAGED = re.compile(r"(?:old-|gone-)?\d+|journal\.json")


def swap(
    folder: Path, files: Mapping[str, bytes | Path], outdated: Iterable[str], set_aside: Mapping[str, str] | None = None
) -> None:
    """Write `files` and remove the `outdated`. What a file replaces is dropped, unless `set_aside` gives it a new name.

    The last of `files` is the first to go and the last to come, so it never stands beside a mix of old and new.
    """
    folder.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
    try:
        renames = [(name, f"{staging.name}/gone-{number}") for number, name in enumerate(outdated)]
        for number, (name, data) in enumerate(files.items(), 1):
            if (folder / name).is_dir():
                raise IsADirectoryError(21, "a folder is in the way", str(folder / name))
            if isinstance(data, Path):
                shutil.move(data, staging / str(number))
            else:
                (staging / str(number)).write_bytes(data)
            if os.path.lexists(folder / name):
                away = (set_aside or {}).get(name, f"{staging.name}/old-{number}")
                renames.insert(0 if number == len(files) else len(renames), (name, away))
            renames.append((f"{staging.name}/{number}", name))
        (staging / _JOURNAL).write_bytes(json.dumps(renames).encode())
        with _uninterrupted():
            for old, new in renames:
                # Where names ignore case, a file that only changes its capitals has already gone as outdated.
                if os.path.lexists(folder / old) or old.startswith(staging.name):
                    (folder / new).parent.mkdir(parents=True, exist_ok=True)
                    (folder / old).replace(folder / new)
    finally:
        with _uninterrupted():
            _clear(staging)


def recover(folder: Path) -> None:
    """Undo what a killed process left half done. No other may be writing there."""
    for staging in leftovers(folder):
        _clear(staging)


def leftovers(folder: Path) -> list[Path]:
    """The staging folders that are still there. One that holds anything else only shares their name."""
    folders = (path for path in folder.glob(f"{_STAGING}*") if path.is_dir() and not path.is_symlink())
    return [path for path in folders if all(_STAGED.fullmatch(entry.name) for entry in path.iterdir())]


def _clear(staging: Path) -> None:
    """Undo the renames unless the last was made, then remove the staging folder and the folders left empty."""
    renames = _journal(staging)
    if renames and renames[-1][0].exists():
        for old, new in reversed(renames):
            if os.path.lexists(new) and not os.path.lexists(old):
                old.parent.mkdir(parents=True, exist_ok=True)
                new.replace(old)
    (staging / _JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(staging, ignore_errors=True)
    for path in {path.parent for rename in renames for path in rename}:
        with suppress(OSError):
            while path != staging.parent:
                path.rmdir()
                path = path.parent


def _journal(staging: Path) -> list[tuple[Path, Path]]:
    """Read the renames. There are none if the journal is cut short, or names anything outside the folder."""
    folder = staging.parent
    try:
        names = json.loads((staging / _JOURNAL).read_bytes())
        inside = not any(Path(name).is_absolute() or ".." in Path(name).parts for pair in names for name in pair)
        return [(folder / old, folder / new) for old, new in names if inside]
    except (OSError, ValueError, TypeError):
        return []


def _uninterrupted() -> AbstractContextManager[None]:
    """Ignore Ctrl-C. The renames take milliseconds: better to finish them than to leave them to the next build."""
    return handling_signals(signal.SIG_IGN, signal.SIGINT, signal.SIGTERM)
