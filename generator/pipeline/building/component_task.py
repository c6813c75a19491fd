"""typeset → editions → preflight, for one component."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from generator.artifacts.job import Job, Master, Output
from generator.artifacts.proof import Dossier, Trace
from generator.diagnostics import Diagnostic, Report
from generator.pipeline.building.audit_waivers import note_used_waivers
from generator.pipeline.building.gallery import thumbnails
from generator.pipeline.building.targets import EditionTarget
from generator.pipeline.fingerprint import fingerprint, named_assets_digest
from generator.pipeline.store.spool import Spool
from generator.pipeline.workers.pool import WorkerPool
from generator.pipeline.workers.workload import bounded
from generator.system.cache import Cache
from generator.system.heartbeat import beat

Extra = Callable[[Job, Report], Master | None]


@dataclass(frozen=True)
class ComponentResult:
    component: str
    pages: int
    outputs: list[Output]
    diagnostics: list[Diagnostic]
    recipes: dict[str, EditionTarget] = field(default_factory=dict)  # Of each output, by path.
    faulty: set[str] = field(default_factory=set)  # The names of the recipes that gave a diagnostic; "" for all.
    cached: dict[str, bytes] = field(default_factory=dict)  # New entries.


def make(
    job: Job, editions: Sequence[EditionTarget | str], cache: Cache | None = None, spool: Spool | None = None
) -> ComponentResult:
    """Typeset one component, derive its editions and preflight them."""
    with bounded(job):
        return _make(job, editions, cache or Cache(), spool)


def _make(job: Job, editions: Sequence[EditionTarget | str], cache: Cache, spool: Spool | None) -> ComponentResult:
    # Late, so that `check`, and a build with nothing to typeset, do not pay for importing pikepdf.
    from generator.editions.proof import proof
    from generator.preflight import preflight
    from generator.typeset import typeset

    report, recipes = (
        Report(),
        [EditionTarget(edition) if isinstance(edition, str) else edition for edition in editions],
    )
    proving = next((recipe for recipe in recipes if recipe.edition == "proof"), None)
    job = _with_kept_pictures(job, cache)
    master = typeset(job, report, despite_errors=bool(proving)) if job.parts else None
    note_used_waivers(job, master, cache)
    dossier = job.dossier or Dossier()
    report = _news(report, dossier)
    if master and not report.failed and not dossier.failed:
        others = [recipe for recipe in recipes if recipe is not proving]
        made = _derived(job, master, others, Report(report), partial(kept_extra, cache=cache), spool)
    else:
        made = ComponentResult(job.piece.id, master.pages if master else 0, [], list(report), faulty={""})
    if proving:
        dossier = replace(dossier, diagnostics=tuple(Report([*dossier.diagnostics, *report])))
        made.outputs.append(output := proof(job.piece, master, job.trace or Trace(), dossier))
        made.recipes[output.path] = proving
        if len(made.outputs) == 1 and (faults := list(preflight(output, job.piece))):  # Else it would repeat them.
            made.diagnostics.extend(faults)
            made.faulty.add(proving.name)
    if spool and (whole := [o for o in made.outputs if o.path.endswith(f"/{job.piece.id}.pdf")]):
        with min(whole, key=lambda output: output.path).opened() as pdf:
            thumbnails(pdf.read(), cache)  # Here, since the gallery has one process, and no bounds.
    return replace(made, cached=cache.fresh)


def _with_kept_pictures(job: Job, cache: Cache) -> Job:
    """A picture's address is a digest of what it is made from."""
    pictures = (address for address in job.resources if address.endswith((".png", ".jpg")))
    kept = {name: partial(cache.remembered, cache.key(name), job.resources[name]) for name in pictures}
    return replace(job, resources={**job.resources, **kept})


def _news(report: Report, dossier: Dossier) -> Report:
    """Less what only follows from an error that is known: the same one again, a link to what is not printed."""
    known = {(found.code, found.message) for found in dossier.diagnostics if found.severity == "error"}
    news = (found for found in report if (found.code, found.message) not in known)
    return Report(f for f in news if not (known and (f.code == "folio" or f.message.startswith("No anchor"))))


def _derived(
    job: Job, master: Master, recipes: list[EditionTarget], report: Report, set_extra: Extra, spool: Spool | None
) -> ComponentResult:
    from generator.preflight import Sources, preflight

    extra = Report()
    if job.tuck_box and any(recipe.edition == "pnp" for recipe in recipes):
        master = replace(master, tuck_box=set_extra(job.tuck_box, extra))
    made, shared = (
        ComponentResult(job.piece.id, master.pages, [], [], faulty={""} if len(report) else set()),
        list[Diagnostic](),
    )
    sources = Sources(job.piece.span, master.origins, job.pictures)
    known = {(fault.span, fault.code) for fault in report}  # Preflight finds text near the cut again.
    for recipe in (recipe for recipe in recipes if not recipe.refusal(job.piece)):
        found = Report()
        with found.catching():
            for output in _outputs(recipe, master):
                beat()
                # Every file derives from the same pages, so the others would only repeat the first one's faults.
                faults = [*preflight(output, job.piece, sources)] if output.printer or not shared else []
                shared += faults if not output.printer else []
                found.extend(fault for fault in faults if (fault.span, fault.code) not in known)
                if not output.withheld:
                    made.outputs.append(spool.set_aside(output) if spool else output)
                    made.recipes[output.path] = recipe
        made.faulty.update([recipe.name] * bool(len(found)))
        report.extend(found)
    if len(extra) and not report.failed:  # What breaks a deck may well break its box.
        report.extend(extra)
        made.faulty.add("pnp")
    return replace(made, diagnostics=list(report))


def _outputs(recipe: EditionTarget, master: Master) -> Iterator[Output]:
    """The edition's files. Those that an offset moves are followed by their unmoved twins, for the downloads."""
    from generator.editions import derive

    outputs = derive(recipe.edition, master, recipe.settings)
    if recipe.edition != "pnp" or not master.piece.cards or not any(recipe.settings.back_offset):
        yield from outputs
        return
    unmoved = derive(recipe.edition, master, replace(recipe.settings, back_offset=(0.0, 0.0)))
    for output, twin in zip(outputs, unmoved, strict=True):
        yield output
        if twin.data != output.data:
            yield replace(twin, path=path_without_offset(twin.path))


def path_without_offset(path: str) -> str:
    """Where the unmoved twin of a home file goes: pnp/a4-no-offset/cards.pdf."""
    folder, _, name = path.rpartition("/")
    return f"{folder}-no-offset/{name}"


def typeset_extra(job: Job, report: Report) -> Master | None:
    """What Boxwright adds to a game never stops its build: if it cannot be printed, it is left out."""
    from generator.typeset import typeset

    found = Report()
    if not (master := typeset(job, found)):
        [fault, *_] = (fault for fault in found if fault.severity == "error")
        report.add(replace(fault, severity="warning", message=f"{job.piece.id}.pdf is left out: {fault.message}"))
    return master


def kept_extra(
    job: Job, report: Report, cache: Cache, pool: WorkerPool[ComponentResult] | None = None
) -> Master | None:
    """As `typeset_extra`, but the master has only its pages. These seldom change, and so are kept."""
    if (entry := cache.get(key := cache.key("extra", fingerprint(job, named_assets_digest(job))))) is None:
        entry, faults = pool.run(partial(_bounded_extra_entry, job)) if pool else _extra_entry(job)
        report.extend(faults)
        if entry is None:
            return None
        cache.fresh[key] = entry
    return Master(job.piece, entry[4:], int.from_bytes(entry[:4]), {}, "", {})


def _bounded_extra_entry(job: Job) -> tuple[bytes | None, list[Diagnostic]]:
    with bounded(job):
        return _extra_entry(job)


def _extra_entry(job: Job) -> tuple[bytes | None, list[Diagnostic]]:
    master = typeset_extra(job, report := Report())
    return master.pages.to_bytes(4) + master.pdf if master else None, list(report)


def weight(job: Job) -> int:
    """Roughly how long it takes to make. A portrait costs as much as two pages."""
    pictures = sum(not address.endswith(".svg") for address in job.resources)
    return sum(len(part.html) for part in job.parts) + 10_000 * pictures
