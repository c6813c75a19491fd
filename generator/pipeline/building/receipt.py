"""What a build read, wrote and reported. While all of that holds, the same request needs no work at all."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from generator.diagnostics import Diagnostic, Report
from generator.editions import EDITIONS, edition_class
from generator.pipeline.options import Build, BuildOptions
from generator.pipeline.store.manifest import GALLERY, MANIFEST
from generator.pipeline.store.output_folder import OutputFolder
from generator.pipeline.store.swap import leftovers
from generator.system.cache import Cache
from generator.system.files import Files


class Receipt(BaseModel):
    """The record of a successful build."""

    read: dict[str, str]  # As `Files.seen`.
    wrote: str
    diagnostics: list[Diagnostic]
    components: list[str]
    remarks: list[str]


def receipt_key(options: BuildOptions) -> str:
    """Digest the request, and all that it reads outside the game's folder. Empty if no receipt can serve it."""
    # A revision or the checker may change while the game does not.
    if options.since is not None or options.changed_since is not None or options.spelling:
        return ""
    outside = [(name, edition_class(name).environment_key()) for name in options.edition_names()]
    for name in options.printers:
        with suppress(OSError, ValueError):
            outside.append((name, Path(name).is_file() and hashlib.sha256(Path(name).read_bytes()).digest()))
    asked = options.editions, options.only, options.printers, options.back_offset, options.base_url, options.where
    return Cache.key("receipt", asked, outside)


def keep_receipt(cache: Cache, key: str, result: Build, files: Files, components: list[str]) -> None:
    """Record a successful build, unless its key is empty."""
    if key:
        with suppress(ValueError):  # A path that is not UTF-8 has no JSON.
            receipt = Receipt(
                read=files.seen,
                wrote=_output_digest(result.folder),
                diagnostics=list(result.report),
                components=components,
                remarks=result.remarks,
            )
            cache[key] = receipt.model_dump_json().encode()


def unchanged_build(options: BuildOptions, key: str) -> Build | None:
    """Give the result of the last such build, if neither its sources nor its files have changed."""
    output = OutputFolder(options.output_path, [options.game])
    if options.force or not key or not output.claimed or output.manifest.encoded() != output.manifest_as_found:
        return None
    try:
        receipt = Receipt.model_validate_json(Cache(options.cache_path).get(key) or b"")
    except ValueError:
        return None
    if not Files(options.game).still_hold(receipt.read) or receipt.wrote != _output_digest(output.folder):
        return None
    if leftovers(output.folder) or any(output.read(file) is None for file in output.manifest.files):
        return None
    remarks = receipt.remarks + output.remarks_on_strays(output.manifest, EDITIONS)
    return Build(
        Report(receipt.diagnostics), output.folder, output.manifest, reused=receipt.components, remarks=remarks
    )


def _output_digest(folder: Path) -> str:
    """Digest the gallery and the manifest, which vouches for every other file."""
    try:
        return " ".join(hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in (MANIFEST, GALLERY))
    except OSError:
        return ""
