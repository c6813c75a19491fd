"""Gives a version of a game as a folder: one that exists, or a git revision written aside."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.diagnostics import MissingSystemPart

# With these, git would leave files out, or write in the repository.
_SETTINGS = ("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor=false")
# A repository that came in an archive has its own hooks and remotes: git must run none, and call none.
_CONFINED = {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1", "NOTHING": ""}
_NO_HOOKS = ("-c", f"core.hooksPath={os.devnull}")


class UnknownRevision(LookupError):
    """A name is neither a game's folder nor a revision that git can read."""


def named_folder(name: str) -> Path | None:
    """Give the game's folder that a name is a path to, if any."""
    path = Path(name)
    folder = path.parent if path.name == "game.yaml" else path
    return folder if name and os.path.isfile(folder / "game.yaml") else None  # noqa: PTH113  Too long a name is no error.


@contextmanager
def version(name: str, game: Path) -> Iterator[Path]:
    """`name` is a game's folder, or else a revision of the repository that holds `game`.

    The folder is empty if the game did not exist at that revision.
    """
    if folder := named_folder(name):
        yield folder
        return
    commit = _commit(name, game)
    with tempfile.TemporaryDirectory(prefix="boxwright-") as aside:
        yield _checked_out(commit, game, Path(aside).resolve())


def _commit(name: str, game: Path) -> str:
    unknown = f"`{name}` is neither a folder holding game.yaml nor a git revision"
    if not name or name.startswith(("-", "^")) or "\0" in name:
        raise UnknownRevision(f"{unknown}: write a tag, a branch or a commit, such as `HEAD~1`")
    try:
        _git(game, "rev-parse", "--git-dir")
    except UnknownRevision as problem:
        raise UnknownRevision(f"{unknown}: git finds no repository for {game.resolve()} ({problem})") from None
    try:
        found = _git(game, "rev-parse", "--verify", "--quiet", name).decode().strip()
        return _git(game, "rev-parse", "--verify", "--quiet", f"{found}^{{commit}}").decode().strip()
    except UnknownRevision:
        raise UnknownRevision(f"{unknown} of {game.resolve()}; `git log --oneline` and `git tag` list them") from None


def _checked_out(commit: str, game: Path, aside: Path) -> Path:
    """Through an index of its own, because `git archive` drops and rewrites files as .gitattributes asks."""
    index, tree = aside / "index", aside / "tree"
    try:
        _git(game, "read-tree", commit, index=index)
        files = _git(game, "ls-files", "-z", index=index)
        checkout = ("checkout-index", "-z", "--stdin", f"--prefix={tree.as_posix()}/")
        _git(game, *_without_own_filters(game), *checkout, index=index, given=files)
    except UnknownRevision as problem:
        raise UnknownRevision(f"git cannot read the revision {commit[:10]}: {problem}") from None
    folder = tree / os.fsdecode(_git(game, "rev-parse", "--show-prefix").removesuffix(b"\n"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _without_own_filters(game: Path) -> list[str]:
    """A filter is a command. The user's own, such as Git LFS, stay; those that the repository declares do not run."""
    listed = os.fsdecode(_git(game, "config", "--list", "--name-only", "--show-scope", "-z")).split("\0")
    keys = (key for scope, key in zip(listed[::2], listed[1::2], strict=False) if scope in ("local", "worktree"))
    return [f"--config-env={key}=NOTHING" for key in keys if key.startswith("filter.")]


def _git(game: Path, *arguments: str, index: Path | None = None, given: bytes = b"") -> bytes:
    # A git hook sets these to paths that start from the repository's root, not from the game.
    inherited = {k: v for k, v in os.environ.items() if k not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")}
    environment = inherited | _CONFINED | ({"GIT_INDEX_FILE": str(index)} if index else {})
    try:
        done = subprocess.run(
            ["git", "-C", str(game), *_SETTINGS, *_NO_HOOKS, *arguments],
            input=given,
            capture_output=True,
            env=environment,
        )
    except FileNotFoundError:
        raise MissingSystemPart("git is needed to read a revision: install it, or name a game's folder") from None
    if done.returncode:
        raise UnknownRevision(done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: "))
    return done.stdout
