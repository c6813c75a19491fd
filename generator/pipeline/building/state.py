"""The state of one build: what is composed, what is made, and which earlier files are still current."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from pydantic import TypeAdapter

from generator.artifacts.job import Job
from generator.components.booklet import Booklet
from generator.components.box import Box
from generator.compose import compose
from generator.compose.drawing_cache import CachedTemplates
from generator.diagnostics import Diagnostic, Report, Span
from generator.model.game import Game
from generator.pipeline.building.component_task import ComponentResult, make, weight
from generator.pipeline.building.proofs import Proofing, proof_key
from generator.pipeline.building.targets import EditionTarget, press_digest
from generator.pipeline.cache import Cache
from generator.pipeline.fingerprint import fingerprint, named_assets_digest, templates_digest
from generator.pipeline.store.manifest import FileEntry
from generator.pipeline.store.output_folder import OutputFolder
from generator.pipeline.store.spool import Spool
from generator.pipeline.workers.pool import WorkerPool

PROOF = ("proof", None)  # Its batch.
_DIAGNOSTICS = TypeAdapter(list[Diagnostic])


class BuildState:
    def __init__(
        self,
        game: Game,
        shelf: OutputFolder,
        recipes: list[EditionTarget],
        report: Report,
        proofing: Proofing | None,
        cache: Cache,
        pool: WorkerPool[ComponentResult],
        spool: Spool,
    ) -> None:
        """`proofing` serves to make proofs, and to tell whether earlier ones are still current."""
        self.game, self.shelf, self.report, self.proofing = game, shelf, report, proofing
        self.cache, self.pool, self.spool = cache, pool, spool
        self.recipes = {(recipe.edition, recipe.printer): recipe for recipe in recipes}
        self._templates_digest = templates_digest(game.files)
        self.templates = CachedTemplates(game.files, self.cache, self._templates_digest)
        self.press = press_digest(game)[:8]
        self.jobs: dict[str, Job] = {}
        self.fingerprints: dict[str, str] = {}
        self.proof_keys: dict[str, str] = {}
        self.made: dict[str, ComponentResult] = {}
        self._wanted: set[str] = set()
        self._measured: set[str] = set()
        self._sound: dict[str, list[FileEntry]] = {}
        self._known = {(found.span, found.code) for found in report}  # Preflight finds a poor picture again.

    def compose(self, names: list[str], wanted: list[str]) -> Iterator[str]:
        """Gives each name that has a job, as soon as it has."""
        # What a wanted box waits for must be sound too.
        awaited = any(isinstance(self.game.components.get(name), Box) for name in wanted)
        loaded, proofing = [name for name in names if name in self.game.components], self.proofing
        composed = chain(
            compose(self.game, loaded, self.pages(), proofing.errors if proofing else None, self.templates),
            ((name, None, Report()) for name in names if name not in loaded),
        )
        for name, job, found in proofing.with_dossiers(list(composed)) if proofing else composed:
            if name in wanted or (awaited and found.failed):
                self.report.extend(found)
                self._known |= {(fault.span, fault.code) for fault in found}
            if job and (not found.failed or (PROOF in self.recipes and name in wanted)):
                namesakes = [other for other in self.game.components if other.startswith(f"{name}-")]
                self.jobs[name] = job
                self.fingerprints[name] = fingerprint(job, named_assets_digest(job) + repr(namesakes))
                if name in wanted:
                    self._wanted.add(name)
                self.proof_keys[name] = proof_key(job, self.fingerprints[name]) if proofing else ""
                yield name

    def start(self, name: str, for_files: bool) -> None:
        """Without files, it is only typeset, to count its pages."""
        if not for_files:
            self._measured.add(name)
        job, cache = self.jobs[name], Cache(self.cache.folder, self.cache.afresh)
        recipes = [*self.recipes.values()] * for_files
        self.pool.add(partial(make, job, recipes, cache, self.spool), weight(job))

    def finished(self) -> Iterator[str]:
        for made in self.pool.results():
            self.made[made.component] = made
            # A later build knows the length of a booklet that is only measured, and could not repeat its warnings.
            quiet = made.component in self._measured
            self._repeat([found for found in made.diagnostics if found.severity == "error" or not quiet])
            self.cache.fresh |= made.cached
            if made.outputs and made.faulty:
                with suppress(ValueError):
                    self.cache.fresh[self._said_key(made.component)] = _DIAGNOSTICS.dump_json(made.diagnostics)
            yield made.component

    def _repeat(self, diagnostics: list[Diagnostic]) -> None:
        self.report.extend(found for found in diagnostics if (found.span, found.code) not in self._known)

    def _said_key(self, name: str) -> str:
        """The diagnostics of the same pages differ if the lines that they come from move."""
        job = self.jobs[name]
        batches = [(recipe.name, self.key(recipe, name)) for recipe in self.recipes_for(name)]
        return self.cache.key("diagnostics", self.fingerprints[name], batches, self._templates_digest, _places(job))

    def booklets(self) -> list[str]:
        return [name for name, component in self.game.components.items() if isinstance(component, Booklet)]

    def pages(self) -> dict[str, int]:
        """The booklets whose length is known, from this build or from an earlier one of the same sources."""
        earlier = {
            name: self.shelf.manifest.lengths.get(self.fingerprints.get(name, ""), 0) for name in self.booklets()
        }
        known = earlier | {name: self.made[name].pages for name in earlier if name in self.made}
        return {name: pages for name, pages in known.items() if pages}

    def recipes_for(self, name: str) -> list[EditionTarget]:
        return [recipe for recipe in self.recipes.values() if not recipe.refusal(self.jobs[name].piece)]

    def earlier_files(self, name: str) -> list[FileEntry]:
        """The files of earlier builds that were made from the same sources as now, and not with other settings."""
        earlier = self.shelf.manifest
        if name not in earlier.components or earlier.components[name].fingerprint != self.fingerprints.get(name):
            return []
        # An option is for the components that are asked for. A printer's profile holds for all.
        binding = (item for item in self.recipes.items() if name in self._wanted or item[1].printer)
        keys = {batch: self.key(recipe, name) for batch, recipe in binding}
        files = (file for file in earlier.files if file.component == name)
        files = (file for file in files if keys.get(file.batch, file.recipe) == file.recipe)
        # Change bars are a setting: a proof does not go out of date because this build asks for none.
        proof = self.proof_keys[name].partition(":")[0]
        files = (file for file in files if file.batch != PROOF or file.recipe.startswith(f"{proof}:"))
        return [file for file in files if not file.printer or file.recipe.startswith(self.press)]

    def key(self, recipe: EditionTarget, name: str) -> str:
        if recipe.edition == "proof":
            return self.proof_keys[name]
        return self.press * bool(recipe.printer) + recipe.key(self.jobs[name].piece)

    def sound_files(self, name: str) -> list[FileEntry]:
        """What is left of a batch that has lost a file stays listed, so that it can be removed when it is outdated."""
        if name not in self._sound:
            files = self.earlier_files(name)
            lost = [file for file in files if self.shelf.read(file) is None]
            damaged = {file.batch for file in lost}
            self._sound[name] = [
                file.model_copy(update={"whole": False}) if file.batch in damaged else file
                for file in files
                if file not in lost
            ]
        return self._sound[name]

    def reuse(self, name: str) -> bool:
        """Whether its files are all current. If so, what was said when they were made is said again."""
        batches = {file.batch: file.clean for file in self.sound_files(name) if file.whole}
        asked = [(recipe.edition, recipe.printer) for recipe in self.recipes_for(name)]
        if not batches.keys() >= {*asked}:
            return False
        if self.shelf.manifest.components[name].clean and all(batches[batch] for batch in asked):
            return True
        try:
            self._repeat(_DIAGNOSTICS.validate_json(self.cache.get(self._said_key(name)) or b""))
        except ValueError:
            return False
        return True


def _places(job: Job) -> list[object]:
    spans: list[Span] = [job.piece.span, *job.places, *job.pictures.values(), *(part.span for part in job.parts)]
    return [spans, [part.name for part in job.parts], job.tuck_box and _places(job.tuck_box)]
