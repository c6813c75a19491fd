"""The start of a build. This much is light to import, so that a build with nothing to do ends at once."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from generator.editions import default_editions
from generator.pipeline.building.receipt import receipt_key, unchanged_build
from generator.pipeline.options import Build, BuildOptions, Progress
from generator.pipeline.store.confinement import refuse_a_games_folder, refuse_planted_links
from generator.pipeline.store.locking import locked
from generator.pipeline.store.manifest import GALLERY
from generator.pipeline.store.output_folder import OutputFolder


def build(
    folder: Path,
    out: Path = Path("build"),
    *,
    editions: Sequence[str] | None = None,
    only: Sequence[str] = (),
    keep_html: bool = False,
    processes: int | None = None,
    force: bool = False,
    progress: Progress | None = None,
    printers: Sequence[str] = (),
    back_offset: tuple[float, float] = (0, 0),
    base_url: str = "",
    since: str | None = None,
    where: str | None = None,
    changed_since: str | None = None,
    spelling: bool = False,
    isolated: bool = False,
) -> Build:
    """Check a game and write its files. Raises OutputRefused if the output folder is not this game's to write in.

    With one process, typesetting runs in the caller's own and has no bounds, unless it is `isolated`.
    """
    if editions is None:
        editions = default_editions() if since is None else ()
    progress = progress or Progress()
    offset = float(back_offset[0]), float(back_offset[1])
    options = BuildOptions(
        folder,
        out,
        tuple(editions),
        tuple(only),
        keep_html,
        tuple(printers),
        offset,
        base_url,
        since,
        spelling,
        force,
        where,
        changed_since,
    )
    for path in (options.output_path, options.cache_path):
        refuse_a_games_folder(folder, path)
        refuse_planted_links(folder, path)

    key = receipt_key(options)
    if result := unchanged_build(options, key):
        return result

    from generator.pipeline.workers.pool import WorkerPool

    with WorkerPool(processes, isolated) as pool:
        pool.warm_up()
        from generator.pipeline.building.rebuild import rebuild  # While the first worker starts.

        result = rebuild(options, key, pool, progress)

    if result.manifest is None and (options.output_path / GALLERY).is_file():
        with suppress(OSError), locked(options.cache_path, progress.queued):  # The game's errors matter more.
            OutputFolder(options.output_path, [folder]).mark_as_stale()
    return result
