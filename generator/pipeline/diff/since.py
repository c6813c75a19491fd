"""Finds what has changed since a revision, for the change bars of a proof."""

from __future__ import annotations

from pathlib import Path

from generator.artifacts.proof import Amendment
from generator.components import KINDS
from generator.diagnostics import Report
from generator.load import load
from generator.pipeline.diff.versions import version


def changed_since(folder: Path, revision: str) -> set[Amendment]:
    """Find what prints otherwise than at a git revision or in another folder.

    What cannot be read in the earlier version counts as new. Raises UnknownRevision, or MissingSystemPart without git.
    """
    from generator import compare
    from generator.compose.typography import polish

    with version(revision, folder) as earlier:
        old, new = load(earlier, Report(), KINDS), load(folder, Report(), KINDS)
        pairs = compare.match(old, new, polish) if new else []
    found = (amendment for amendment in compare.amendments(pairs) if amendment.spans)
    # A file that can no longer be read is not deleted.
    return {one for one in found if one.cut != "file" or not (folder / one.spans[0].path).exists()}
