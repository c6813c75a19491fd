"""Opens a place of the game in the author's editor.

The command comes from the command line or the environment, never from the game or the browser. No shell runs it.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import threading
from pathlib import Path, PurePath

from generator.system.files import Files

# How each editor is told a place. With no editor named, the first of these that is installed is used.
_ARGUMENTS = {
    **dict.fromkeys(("code", "codium", "cursor", "code-insiders"), "--goto {file}:{line}:{column}"),
    **dict.fromkeys(("zed", "subl", "sublime_text"), "{file}:{line}:{column}"),
    **dict.fromkeys(("pycharm", "idea", "webstorm"), "--line {line} {file}"),
    **dict.fromkeys(("kate", "kwrite", "geany", "mousepad"), "--line {line} --column {column} {file}"),
    **dict.fromkeys(("gnome-text-editor", "gedit", "emacs"), "+{line}:{column} {file}"),
    **dict.fromkeys(("bbedit", "gvim", "mvim"), "+{line} {file}"),
    "mate": "--line {line}:{column} {file}",
    "notepad++": "-n{line} -c{column} {file}",
    "notepad": "{file}",
}
_USUAL_ARGUMENTS = "+{line} {file}"
# These need a terminal, and the preview's is taken.
_IN_A_TERMINAL = {
    "vi", "vim", "nvim", "nano", "pico", "micro", "hx", "helix", "kak", "joe", "ne", "ed", "mcedit",
    "editor", "sensible-editor", "-nw", "-t", "--tty",
}  # fmt: skip
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".markdown", ".csv", ".tsv", ".txt", ".html", ".css", ".svg")
_FIELD = re.compile(r"\{(file|line|column)\}")
_READ_BY_CMD = re.compile(r'[&|<>^%!"\r\n]')
_ADVICE = "Start the preview with `--editor COMMAND`."


class CannotOpen(Exception):
    """A place cannot be opened. The message says why."""


class Editor:
    """The author's editor, and the folder whose files it may be given."""

    def __init__(self, folder: Path, command: str | None = None) -> None:
        """Raises CannotOpen if `command` cannot be run."""
        self._folder = folder
        self._command = _split(command) if command else _usual_command()
        if command and not (self._command and shutil.which(self._command[0])):
            raise CannotOpen(f"cannot run the editor `{command}`: give its whole path, in quotes if it has spaces")

    def open(self, path: str, line: int, column: int) -> str:
        """Open one of the game's text files, and give the editor's name. Raises CannotOpen."""
        file = Files(self._folder).own(path)
        if not file or file.suffix.lower() not in _TEXT_SUFFIXES:
            raise CannotOpen("This is not one of the game's text files.")
        if not self._command or not (program := shutil.which(self._command[0])):
            raise CannotOpen(f"No editor with a window of its own was found. {_ADVICE}")
        # Windows gives a script's arguments to its shell, whatever their quotes.
        if program.lower().endswith((".cmd", ".bat")) and _READ_BY_CMD.search(str(file)):
            raise CannotOpen("This file's path has a sign that Windows would run as a command. Rename it.")
        arguments = self._command[1:]
        if not any("{file}" in argument for argument in arguments):
            arguments += _ARGUMENTS.get(_name(self._command[0]), _USUAL_ARGUMENTS).split()
        values = {"file": str(file), "line": str(line), "column": str(column)}  # An absolute path is never an option.
        filled = [_FIELD.sub(lambda field: values[field[1]], argument) for argument in arguments]
        quiet = subprocess.DEVNULL
        try:  # In a session of its own, so that Ctrl-C does not close it.
            process = subprocess.Popen(
                [program, *filled], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
        except OSError as problem:
            raise CannotOpen(f"`{self._command[0]}` did not start: {problem.strerror}. {_ADVICE}") from None
        threading.Thread(target=process.wait, daemon=True).start()
        return _name(self._command[0])


def _usual_command() -> list[str]:
    for variable in ("VISUAL", "EDITOR"):
        command = _split(os.environ.get(variable, ""))
        if command and _IN_A_TERMINAL.isdisjoint([_name(command[0]), *command[1:]]) and shutil.which(command[0]):
            return command
    return next(([name] for name in _ARGUMENTS if shutil.which(name)), [])


def _split(command: str) -> list[str]:
    if shutil.which(command):  # A path may have spaces.
        return [command]
    try:
        return [word.strip('"') for word in shlex.split(command, posix=os.name == "posix")]
    except ValueError:
        return []


def _name(program: str) -> str:
    return PurePath(program).stem.lower()
