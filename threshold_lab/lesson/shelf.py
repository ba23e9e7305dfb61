"""Keeps lesson folders compiled: from the cache where it can, and again whenever a folder changes."""

import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from threshold_lab.wire import Packed

from . import cache
from .sources import MODEL_FILE
from .worker import Worker, compile_here, runs_apart

# How long anyone waits for an instructor's model before being told that it is still running.
PATIENCE_SECONDS = 20

# Threads would only take turns at training, and importing one library in several at once is fragile.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True, eq=False)
class CompiledLesson:
    """What a `Lesson` leaves for its pages: plain JSON, with no model behind it."""

    page: Any
    details: Any
    outline: Any

    @property
    def slug(self) -> str:
        return str(self.outline["slug"])

    @cached_property
    def packed_details(self) -> Packed[Any]:
        return Packed(self.details)


Outcome = CompiledLesson | tuple[str, ...]


def _stamp(folder: Path) -> list[tuple[Path, int, int]]:
    with suppress(OSError):  # An editor may be replacing a file at this moment.
        return [(path, (seen := path.stat()).st_mtime_ns, seen.st_size) for path in cache.files_in(folder)]
    return []


class _Job:
    """One compilation, in the background. Until it ends, `outcome` is what the folder gave before."""

    def __init__(self, folder: Path, before: Outcome | None, trust_cache: bool) -> None:
        self.folder, self.stamp = folder, _stamp(folder)
        self.running = (f"{folder.name}/{MODEL_FILE}: it is still running. Look for a loop that never ends",)
        self.outcome: Outcome = before or self.running
        self.worker: Worker | None = None
        self._began = time.monotonic()
        self._thread = threading.Thread(target=self._run, args=(trust_cache,), daemon=True)
        self._thread.start()

    def _run(self, trust_cache: bool) -> None:
        try:
            key = cache.key_of(self.folder)
            result = cache.read(key) if trust_cache else None
            if result is None:
                result = self._compile()
                if "mistakes" not in result and _stamp(self.folder) == self.stamp:
                    cache.write(key, result)
        except OSError as error:
            result = {"mistakes": [f"{error.filename or self.folder.name}: {error.strerror}"]}
        self.outcome = tuple(result["mistakes"]) if "mistakes" in result else CompiledLesson(**result)

    def _compile(self) -> Mapping[str, Any]:
        if runs_apart(self.folder):
            self.worker = Worker(self.folder)
            return self.worker.result()
        with _one_at_a_time:
            return compile_here(self.folder)

    def wait(self, *, to_the_end: bool) -> None:
        if runs_apart(self.folder):
            self._thread.join(self._began + PATIENCE_SECONDS - time.monotonic())
            if self._thread.is_alive():
                self.outcome = self.running
                if not to_the_end:
                    return
                print(f"Waiting for {self.folder.name}/{MODEL_FILE}...", file=sys.stderr, flush=True)
        self._thread.join()


class Shelf:
    def __init__(self, *, trust_cache: bool = True) -> None:
        self._trust_cache = trust_cache
        self._jobs: dict[Path, _Job] = {}
        self._lock = threading.Lock()

    def outcomes(
        self, folders: Sequence[Path], *, wait_for: Sequence[Path], to_the_end: bool
    ) -> list[Outcome]:
        """Each folder's lesson, or its mistakes. One that is not waited for may be as it was before."""
        with self._lock:
            jobs = [self._job(folder) for folder in folders]
        for job in jobs:
            if job.folder in wait_for or (job.outcome is job.running and not runs_apart(job.folder)):
                job.wait(to_the_end=to_the_end)
        return [job.outcome for job in jobs]

    def _job(self, folder: Path) -> _Job:
        last = self._jobs.get(folder)
        if last is None or last.stamp != _stamp(folder):
            if last and last.worker:
                last.worker.stop()
            self._jobs[folder] = _Job(folder, last.outcome if last else None, self._trust_cache)
        return self._jobs[folder]
