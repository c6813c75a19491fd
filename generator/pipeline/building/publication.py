"""What a run leaves on the shelf: the files that it made or kept, the packs, the gallery and the manifest."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.artifacts.job import Output
from generator.diagnostics import Report
from generator.pipeline.building.component_task import ComponentResult, kept_extra
from generator.pipeline.building.gallery import gallery
from generator.pipeline.building.packs import Pack, unclaimed
from generator.pipeline.building.state import PROOF, BuildState
from generator.pipeline.store.manifest import GALLERY, ComponentEntry, FileEntry, Manifest
from generator.pipeline.store.output_folder import Changes
from generator.pipeline.store.stale_notice import with_notice


class Publication:
    def __init__(self, run: BuildState) -> None:
        self.run, self.game, self.shelf = run, run.game, run.shelf
        self.data: dict[str, bytes | Path] = {}  # To be written, by path.
        # A picture that is saved during the build may have been read in either state. YAML is read only once.
        files = run.game.files
        self.sure = files.still_hold({key: was for key, was in files.seen.items() if not key.endswith(".yaml")})

    def manifest(self) -> Manifest:
        run = self.run
        manifest = Manifest(lengths={run.fingerprints[name]: pages for name, pages in run.pages().items() if self.sure})
        for name in (name for name in self.game.components if name in run.jobs):
            files, made = {file.path: file for file in run.sound_files(name)}, run.made.get(name)
            if made:
                files |= {file.path: file for file in (self._made_file(made, output) for output in made.outputs)}
            if files:
                manifest.components[name] = self._component(made) if made else self.shelf.manifest.components[name]
                manifest.files += (files[path] for path in sorted(files))
        for batch in sorted({file.batch for file in manifest.files if file.edition in ("pnp", "press")}, key=str):
            manifest.files += self._pack(batch, manifest)
        return manifest

    def publish(self, manifest: Manifest) -> Changes:
        self.data[GALLERY] = gallery(self.game, manifest, self._read, self.run.cache, proofs=PROOF in self.run.recipes)
        current = {file.path for file in manifest.files}
        return self.shelf.publish(self.data, manifest, [f for f in self.shelf.manifest.files if f.path not in current])

    def publish_proofs(self) -> Changes:
        """After a failure. Every other file stays as it is, and listed as it was."""
        run, manifest = self.run, self.shelf.manifest.model_copy(deep=True)
        for name, made in ((name, run.made[name]) for name in run.jobs if name in run.made):
            for output in (output for output in made.outputs if output.edition == "proof"):
                manifest.files = [file for file in manifest.files if file.path != output.path]
                if not any(file.component == name for file in manifest.files):
                    manifest.components[name] = self._component(made)
                manifest.files.append(self._entry(output, name, run.proof_keys[name], not made.faulty))
        if not self.data:
            return Changes()
        with Report().catching():  # The game's title may be what is wrong.
            self.data[GALLERY] = with_notice(gallery(self.game, manifest, self._read, run.cache, proofs=True))
        return self.shelf.publish(self.data, manifest, ())

    def _made_file(self, made: ComponentResult, output: Output) -> FileEntry:
        name, recipe = made.component, made.recipes[output.path]
        output = replace(output, path=unclaimed(output.path, name, self.game))
        return self._entry(output, name, self.run.key(recipe, name), recipe.name not in made.faulty)

    def _entry(self, output: Output, component: str | None, key: str, clean: bool) -> FileEntry:
        self.data[output.path] = output.file or output.data
        return FileEntry.of(output, component, key, clean)

    def _component(self, made: ComponentResult) -> ComponentEntry:
        piece = self.run.jobs[made.component].piece
        return ComponentEntry(
            kind=piece.kind,
            title=piece.title,
            pages=made.pages,
            copies=piece.copies,
            cards=sum(card.copies for card in piece.cards) or None,
            fingerprint=self.run.fingerprints[piece.id] if self.sure else "",
            clean="" not in made.faulty,
        )

    def _pack(self, batch: tuple[str, str | None], manifest: Manifest) -> list[FileEntry]:
        """Made whenever its batch is asked for and whole; otherwise kept while nothing that it lists changes."""
        run = self.run
        files, recipe = [file for file in manifest.files if file.batch == batch], run.recipes.get(batch)
        pieces = {name: (run.jobs[name].piece, c.pages) for name, c in manifest.components.items()}
        listed = [pieces[name] for name in dict.fromkeys(file.component for file in files) if name]
        typeset = partial(kept_extra, cache=run.cache, pool=run.pool)
        pack = Pack(self.game, listed, files, run.spool, typeset, run.templates)
        key, whole = pack.key(run.fingerprints), all(file.whole for file in files)
        if recipe and whole and all(recipe.refusal(self.game.components[name]) for name in pack.left_out):
            found = Report()
            outputs = list(pack.outputs(recipe.settings, lambda file: self._read(file) or b"", found))
            run.report.extend(found)
            return [self._entry(output, None, key, not len(found)) for output in outputs]
        earlier = [file for file in self.shelf.manifest.files if file.batch == batch and not file.component]
        return earlier if all(file.recipe == key and self.shelf.read(file) is not None for file in earlier) else []

    def _read(self, file: FileEntry) -> bytes | None:
        data = self.data.get(file.path)
        return data.read_bytes() if isinstance(data, Path) else data or self.shelf.read(file)
