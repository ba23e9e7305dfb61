"""Keeps lesson folders compiled: from the disk cache where it can, and again whenever a folder changes."""

import sys
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from threshold_lab.wire import Packed

from . import disk_cache
from .lesson_file import FILE_NAME
from .sources import MODEL_FILE
from .worker import Stamp, Worker, compile_here, runs_apart, stamp_of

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
    def packed_lab(self) -> Packed[Any]:
        return Packed(self.page["lab"])

    @cached_property
    def packed_details(self) -> Packed[Any]:
        return Packed(self.details)


Outcome = CompiledLesson | tuple[str, ...]


def _stamps(folder: Path) -> dict[str, Stamp]:
    return {str(path.relative_to(folder)): stamp_of(path) for path in disk_cache.files_in(folder)}


def _written_by_hand(stamps: Mapping[str, Stamp]) -> dict[str, Stamp]:
    return {name: stamp for name, stamp in stamps.items() if name == FILE_NAME or name.endswith(".py")}


class _Job:
    """One compilation, in the background. Until it ends, `outcome` is what the folder gave before."""

    def __init__(self, folder: Path, before: Outcome | None, use_disk: bool) -> None:
        self.folder = folder
        self.running = (f"{folder.name}/{MODEL_FILE}: it is still running. Look for a loop that never ends",)
        self.outcome: Outcome = before or self.running
        self._stamps = _stamps(folder)
        self._worker: Worker | None = None
        self._cancelled = False
        self._began = time.monotonic()
        self._thread = threading.Thread(target=self._run, args=(use_disk,), daemon=True)
        self._thread.start()

    def is_outdated(self) -> bool:
        """A running model may write into its own folder, so only edits to code and text interrupt it."""
        if self._thread.is_alive() and runs_apart(self.folder):
            return _written_by_hand(_stamps(self.folder)) != _written_by_hand(self._stamps)
        return _stamps(self.folder) != self._stamps

    def cancel(self) -> None:
        self._cancelled = True
        if self._worker:
            self._worker.stop()

    def _run(self, use_disk: bool) -> None:
        try:
            result = disk_cache.read(disk_cache.key_of(self.folder)) if use_disk else None
            if result is None:
                result = self._compile()
                key = disk_cache.key_of(self.folder)
                if "mistakes" not in result and _stamps(self.folder) == self._stamps:
                    disk_cache.write(key, result)
        except OSError as error:
            result = {"mistakes": [f"{error.filename or self.folder.name}: {error.strerror}"]}
        if not self._cancelled:
            self.outcome = tuple(result["mistakes"]) if "mistakes" in result else CompiledLesson(**result)

    def _compile(self) -> Mapping[str, Any]:
        if not runs_apart(self.folder):
            with _one_at_a_time:
                return compile_here(self.folder)
        self._worker = Worker(self.folder)
        if self._cancelled:
            self._worker.stop()
        result = self._worker.result()
        # What the model wrote belongs to this result. A file that someone edited meanwhile keeps its
        # earlier stamp, so that the next visit compiles the folder again.
        self._stamps = _stamps(self.folder) | result.pop("inputs", {}) | _written_by_hand(self._stamps)
        return result

    def wait(self, *, to_the_end: bool) -> None:
        if runs_apart(self.folder):
            self._thread.join(self._began + PATIENCE_SECONDS - time.monotonic())
            if self._thread.is_alive():
                self.outcome = self.running
                if not to_the_end:
                    return
                print(f"Waiting for {self.folder.name}/{MODEL_FILE}...", file=sys.stderr, flush=True)
        self._thread.join()


class LessonCache:
    """Compiled lessons, shared by all visitors. Without `use_disk`, no earlier run's result is trusted."""

    def __init__(self, *, use_disk: bool = True) -> None:
        self._use_disk = use_disk
        self._jobs: dict[Path, _Job] = {}
        self._lock = threading.Lock()

    def outcomes(
        self, folders: Sequence[Path], *, wait_for: Sequence[Path], to_the_end: bool
    ) -> list[Outcome]:
        """Each folder's lesson, or its mistakes. One that is not waited for may be as it was before."""
        with self._lock:
            for folder in folders:
                self._refresh(folder)
        return [self._outcome(folder, folder in wait_for, to_the_end) for folder in folders]

    def _refresh(self, folder: Path) -> None:
        last = self._jobs.get(folder)
        if last is None or last.is_outdated():
            before = last.outcome if last and last.outcome is not last.running else None
            self._jobs[folder] = _Job(folder, before, self._use_disk)
            if last:
                last.cancel()

    def _outcome(self, folder: Path, awaited: bool, to_the_end: bool) -> Outcome:
        while True:
            job = self._jobs[folder]
            if awaited or (job.outcome is job.running and not runs_apart(folder)):
                job.wait(to_the_end=to_the_end)
            # An edit may have replaced the job meanwhile. Its visitors then wait for the new one.
            if job is self._jobs[folder]:
                return job.outcome
