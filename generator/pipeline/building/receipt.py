"""What a build read, wrote and said. While all of that holds, the same request needs no work at all."""

from __future__ import annotations

import hashlib
from pathlib import Path

from pydantic import BaseModel

from generator.diagnostics import Diagnostic
from generator.pipeline.store.manifest import GALLERY, MANIFEST
from generator.pipeline.store.output_folder import OutputFolder
from generator.pipeline.store.swap import leftovers
from generator.system.cache import Cache
from generator.system.files import Files


class Receipt(BaseModel):
    read: dict[str, str]  # As `Files.seen`.
    wrote: str
    diagnostics: list[Diagnostic]
    components: list[str]
    remarks: list[str]


def written(shelf: OutputFolder) -> str:
    """The manifest vouches for every other file."""
    try:
        return " ".join(hashlib.sha256((shelf.folder / name).read_bytes()).hexdigest() for name in (MANIFEST, GALLERY))
    except OSError:
        return ""


def valid_receipt(cache: Cache, request: str, game: Path, shelf: OutputFolder) -> Receipt | None:
    try:
        receipt = Receipt.model_validate_json(cache.get(request) or b"")
    except ValueError:
        return None
    if not shelf.claimed or shelf.manifest.encoded() != shelf.manifest_as_found:
        return None
    current = Files(game).still_hold(receipt.read) and receipt.wrote == written(shelf) and not leftovers(shelf.folder)
    return receipt if current and all(shelf.read(file) is not None for file in shelf.manifest.files) else None
