"""The `boxwright` command."""

from __future__ import annotations

import atexit
import gc
import io
import sys
from collections import UserDict
from concurrent.futures import BrokenExecutor
from importlib import import_module
from typing import Any

import click

from generator import __version__
from generator.commands.reporting import harmless
from generator.diagnostics import MissingSystemPart

_NAMES = ("build", "check", "comments", "diff", "layout", "new", "odds", "schema", "serve", "tally")


class _OnDemand(UserDict[str, Any]):
    """Imports a command when it is asked for, so that none pays for the others."""

    def __getitem__(self, name: str) -> Any:
        return self.data[name] or getattr(import_module(f"generator.commands.{name}"), name)


class _MachineFault(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(2_000_000)  # A game is many small objects that all stay alive: collecting only wastes time.
        atexit.register(gc.freeze)  # At the end too.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # A legacy console cannot show every character of a game.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except click.UsageError as problem:
            if not isinstance(problem, click.exceptions.NoArgsIsHelpError):  # It may list a game's file names.
                vars(problem)["message"] = harmless(problem.message)
            raise
        except MissingSystemPart as problem:
            raise _MachineFault(str(problem)) from None
        except BrokenExecutor as problem:
            raise _MachineFault(f"{problem}. Try --jobs 1.") from None
        except BrokenPipeError:
            raise
        except OSError as problem:
            message = f"{problem.filename or 'cannot write'}: {problem.strerror or problem}"
            raise _MachineFault(harmless(message)) from None
        except (KeyboardInterrupt, Exception) as problem:
            if not _follows_ctrl_c(problem):
                raise
            click.echo("\nInterrupted. The last good files are untouched.", err=True)
            raise SystemExit(130) from None


def _follows_ctrl_c(problem: BaseException | None) -> bool:
    """In the middle of an import, or of starting a thread, Ctrl-C comes out as another exception."""
    while problem is not None and not isinstance(problem, KeyboardInterrupt):
        problem = problem.__context__ or problem.__cause__
    return problem is not None


@click.group(cls=_Commands, commands=_OnDemand(dict.fromkeys(_NAMES)))
@click.version_option(__version__, prog_name="boxwright")
def main() -> None:
    """Turn a folder of YAML into the printed pieces of a tabletop game."""
