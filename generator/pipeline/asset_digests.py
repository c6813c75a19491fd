"""Digests the assets of one part at a time, so that a changed picture costs only the parts that show it."""

from __future__ import annotations

from contextlib import suppress
from functools import cache

from generator.artifacts.job import Job
from generator.pipeline.named_assets import AssetNames, drawings_of
from generator.system.digests import digest
from generator.typeset.assets import Assets


class AssetDigests(Assets):
    """A job's assets, as they were when this was made."""

    def __init__(self, job: Job) -> None:
        self._names = AssetNames(job.files)
        self._paths = [path for path in map(job.files.own, self._names.everything) if path]
        self.stamp = self._stamp()
        self._digest_of_file = cache(job.files.digest)
        self._of_drawings = self._names.named_in(drawings_of(job))

    def digest(self, text: str) -> str:
        """Any of the job's drawings may be among what the text loads."""
        names = (*self._of_drawings, *self._names.named_in([text]))
        return digest(f"{name}\0{self._digest_of_file(name)}".encode() for name in names)

    def are_unchanged(self) -> bool:
        return self._stamp() == self.stamp

    def _stamp(self) -> object:
        stamps = []
        for path in self._paths:
            with suppress(OSError):
                status = path.stat()
                stamps.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        return stamps
