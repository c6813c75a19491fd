"""Checks, composes, makes what has changed, and publishes only if all went well, proofs aside."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from generator.artifacts.job import Settings
from generator.components.box import Box
from generator.components.deck import Deck
from generator.diagnostics import suggest
from generator.pipeline.building.audit_waivers import unused_waivers
from generator.pipeline.building.component_task import ComponentResult
from generator.pipeline.building.options import EDITION_FOLDERS, Build, BuildOptions, Progress, UnknownComponent
from generator.pipeline.building.proofs import Proofing, unloaded
from generator.pipeline.building.publication import Publication
from generator.pipeline.building.receipt import Receipt, written
from generator.pipeline.building.state import PROOF, BuildState
from generator.pipeline.building.targets import recipes
from generator.pipeline.cache import Cache
from generator.pipeline.checking import begin_check, game_title
from generator.pipeline.diff.since import changed_since
from generator.pipeline.store.locking import locked
from generator.pipeline.store.manifest import GALLERY
from generator.pipeline.store.output_folder import Changes, OutputFolder
from generator.pipeline.store.spool import spooling
from generator.pipeline.store.swap import recover
from generator.pipeline.workers.pool import WorkerPool
from generator.pipeline.workers.warming import prepare_editions
from generator.pipeline.workers.worker import Overrun


def remake(order: BuildOptions, request: str, pool: WorkerPool[ComponentResult], progress: Progress) -> Build:
    """Build, and on a failure mark the last gallery as stale. A receipt is kept under `request`, if there is one."""
    result = _attempt(order, request, pool, progress)
    if result.manifest is None and (order.shelf / GALLERY).is_file():
        with suppress(OSError), locked(order.cache, progress.queued):  # The game's errors matter more than this one.
            OutputFolder(order.shelf, [order.game]).mark_as_stale()
    return result


def _attempt(order: BuildOptions, request: str, pool: WorkerPool[ComponentResult], progress: Progress) -> Build:
    game, report, finish_check = begin_check(order.game, order.spelling)
    if report.failed or order.spelling:
        finish_check()
    result = Build(report, order.shelf)
    if game is None or (report.failed and not order.proving):
        return result
    names = [*game.components, *unloaded(game)]
    for name in order.only:
        if name not in names:
            raise UnknownComponent(f"the game has no component `{name}`: {suggest(name, names)}")
    settings = Settings(None, order.back_offset, order.base_url)
    chosen = recipes(game, order.editions, order.printers, settings, report, result.remarks)
    if report.failed and not (chosen := [recipe for recipe in chosen if recipe.edition == "proof"]):
        finish_check()
        return result
    wanted = [name for name in names if name in order.only or not order.only]
    # The workers end first, so that none still writes to the spool when it goes.
    with locked(order.cache, progress.queued), spooling(order.cache / "spool") as spool, pool:
        recover(order.shelf)
        cache = Cache(order.cache)
        shelf = OutputFolder(order.shelf, [order.game], game_title(game), cache)
        cache.afresh = order.force
        proofing = None
        if order.proving or any(file.batch == PROOF for file in shelf.manifest.files):
            finish_check()
            changed = set() if order.since is None else changed_since(order.game, order.since)
            proofing = Proofing(game, report, order.since or "", changed)
        run = BuildState(game, shelf, chosen, report, proofing, cache, pool, spool)
        try:
            stale = _make(run, wanted, order.force, progress, meanwhile=finish_check)
            if not report.failed:
                report.extend(unused_waivers(game, run.jobs.values(), cache))
            changes = _publish(run, result)
        except Overrun as overrun:  # The build ends at the first: the same CSS may well stall every component.
            report.add(overrun.diagnostic)
            return result
        if result.manifest:
            served = [name for name in wanted if name in run.jobs and run.recipes_for(name)]
            result.made, result.reused = [n for n in served if n in stale], [n for n in served if n not in stale]
            result.remarks += _remarks(run, wanted)
            if game.files.still_hold(game.files.seen):  # Or else a file was saved during the build.
                _keep(run, request, served, result.remarks)
            result.remarks += shelf.remarks_on_strays(result.manifest, EDITION_FOLDERS)
        elif order.proving:
            changes = Publication(run).publish_proofs()
            result.proofs = [f"proof/{name}.pdf" for name in wanted if name in run.jobs]
        result.removed = changes.removed
        result.remarks += changes.remarks()
        if cache.folder is None:
            result.remarks.append("Nothing can be reused, since the user's cache folder cannot be written.")
    return result


def _keep(run: BuildState, request: str, components: list[str], remarks: list[str]) -> None:
    if request:
        read, wrote = run.game.files.seen, written(run.shelf)
        with suppress(ValueError):  # A path that is not UTF-8 has no JSON.
            receipt = Receipt(read=read, wrote=wrote, diagnostics=[*run.report], components=components, remarks=remarks)
            run.cache.fresh[request] = receipt.model_dump_json().encode()
    run.cache.save()


def _publish(run: BuildState, result: Build) -> Changes:
    if not run.report.failed:
        with run.report.catching():
            publication = Publication(run)
            manifest = publication.manifest()
            if not run.report.failed:
                changes = publication.publish(manifest)
                result.manifest = manifest
                return changes
    return Changes()


def _make(
    run: BuildState, wanted: list[str], force: bool, progress: Progress, meanwhile: Callable[[], None]
) -> set[str]:
    """Gives the components that were made. Each is started as soon as it is composed."""
    components, booklets, stale, busy = run.game.components, {*run.booklets()}, set[str](), set[str]()
    boxes = [name for name, component in components.items() if isinstance(component, Box)]
    # A box is as deep as its booklets are thick, so it waits for their pages.
    measuring = any(name in wanted for name in boxes) and any(recipe.takes("box") for recipe in run.recipes.values())

    def start(names: list[str]) -> None:
        for name in run.compose(names, wanted):
            if name in wanted and run.recipes_for(name) and (force or not run.reuse(name)):
                stale.add(name)
            if name in stale or (measuring and name in booklets and name not in run.pages()):
                busy.add(name)
                progress.planned([name])
                run.start(name, for_files=name in stale)

    def start_boxes() -> None:
        if boxes and not busy & booklets and (run.report.failed or run.pages().keys() >= booklets):
            start(boxes)
            boxes.clear()

    def turn(name: str) -> int:
        """Booklets take longest: they go first if they must be made anyway, and else a changed deck starts before."""
        if name in booklets:
            return 3 if name in run.shelf.manifest.components else 0
        return 1 if isinstance(components.get(name), Deck) else 2

    # All are composed, if only to learn whether their earlier files are still current.
    others = [name for name in dict.fromkeys([*components, *wanted]) if name not in boxes]
    start(sorted(others, key=turn))
    start_boxes()
    meanwhile()
    if busy:
        prepare_editions()  # For the packs.
    for name in run.finished():
        busy.remove(name)
        progress.finished(name)
        start_boxes()
    return stale


def _remarks(run: BuildState, wanted: list[str]) -> Iterator[str]:
    for recipe in run.recipes.values():
        reasons = {name: recipe.refusal(run.game.components[name]) for name in wanted}
        if left_out := [f"{name} ({reason})" for name, reason in reasons.items() if reason]:
            yield f"{recipe.name} leaves out: {', '.join(left_out)}."
        pieces = [run.jobs[name].piece for name, reason in reasons.items() if not reason and name in run.jobs]
        yield from recipe.remarks(pieces)
