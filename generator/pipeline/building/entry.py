"""A whole build. This much is light to import, so that a build with nothing to do ends at once."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics import Report
from generator.pipeline.building.options import (
    DEFAULT_EDITIONS,
    EDITION_FOLDERS,
    EDITION_NAMES,
    Build,
    BuildOptions,
    Progress,
    UnknownComponent,
    source_date,
)
from generator.pipeline.building.receipt import valid_receipt
from generator.pipeline.store.confinement import refuse_a_games_folder, refuse_planted_links
from generator.pipeline.store.output_folder import OutputFolder
from generator.system.cache import Cache

if TYPE_CHECKING:
    from generator.pipeline.building.component_task import ComponentResult

__all__ = ["EDITION_NAMES", "Build", "Progress", "UnknownComponent", "build"]


def build(
    folder: Path,
    out: Path = Path("build"),
    *,
    editions: Sequence[str] = DEFAULT_EDITIONS,
    only: Sequence[str] = (),
    keep_html: bool = False,
    processes: int | None = None,
    force: bool = False,
    progress: Progress | None = None,
    printers: Sequence[str] = (),
    back_offset: tuple[float, float] = (0, 0),
    base_url: str = "",
    since: str | None = None,
    spelling: bool = False,
    isolated: bool = False,
) -> Build:
    """Check a game and write its files. Raises OutputRefused if the output folder is not this game's to write in.

    One process is the caller's own, where typesetting has no bounds, unless it is `isolated`.
    """
    editions = (*editions, *["html"] * keep_html, *["proof"] * (since is not None))
    offset = float(back_offset[0]), float(back_offset[1])
    order = BuildOptions(folder, out, editions, tuple(only), tuple(printers), offset, base_url, since, spelling, force)
    for written in (order.shelf, order.cache):
        refuse_a_games_folder(folder, written)
        refuse_planted_links(folder, written)
    # A revision, and the spelling checker, may change while no file of the game does.
    request = "" if since is not None or spelling else _request(order)
    shelf = OutputFolder(order.shelf, [folder])
    if request and not force and (receipt := valid_receipt(Cache(order.cache), request, folder, shelf)):
        remarks = receipt.remarks + shelf.remarks_on_strays(shelf.manifest, EDITION_FOLDERS)
        return Build(
            Report(receipt.diagnostics), order.shelf, shelf.manifest, reused=receipt.components, remarks=remarks
        )

    from generator.pipeline.workers.pool import WorkerPool

    pool: WorkerPool[ComponentResult] = WorkerPool(processes, isolated)
    with pool:
        pool.warm_up()
        from generator.pipeline.building.scheduler import remake

        return remake(order, request, pool, progress or Progress())


def _request(order: BuildOptions) -> str:
    """A digest of what is asked, and of all that the answer takes from outside the game's folder."""
    outside = []
    for name in order.printers:
        with suppress(OSError, ValueError):
            outside.append(Path(name).read_bytes() if Path(name).is_file() else b"")
    if order.printers or {"press", "all"} & {*order.editions}:
        from generator.model.icc import installed_profiles

        outside += installed_profiles()
    asked = order.editions, order.only, order.printers, order.back_offset, order.base_url, source_date()
    return Cache.key("receipt", asked, [hashlib.sha256(data).hexdigest() for data in outside])
