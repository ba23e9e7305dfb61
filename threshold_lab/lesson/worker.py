"""Compiles a lesson folder to plain JSON. An instructor's model runs in a process that can be stopped."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from threshold_lab.paths import LESSONS, PACKAGE

from . import disk_cache
from .lesson import load_lesson
from .lesson_file import BrokenLesson
from .sources import MODEL_FILE

TIME_LIMIT_SECONDS = 600


# A file's time of change and its size, or None if it is missing.
Stamp = str | None


def stamp_of(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:  # An editor may be replacing the file at this moment.
        return None
    return f"{found.st_mtime_ns} {found.st_size}"


def runs_apart(folder: Path) -> bool:
    return (folder / MODEL_FILE).exists() and folder.resolve().parent != LESSONS


def compile_here(folder: Path) -> dict[str, Any]:
    """The lesson's `page`, `details` and `outline`, or else its `mistakes`."""
    try:
        lesson = load_lesson(folder)
    except BrokenLesson as error:
        return {"mistakes": error.mistakes}
    except Exception as error:
        return {"mistakes": [f"{folder.name}: could not be loaded: {type(error).__name__}: {error}"]}
    return {"page": lesson.page, "details": lesson.details, "outline": lesson.outline}


class Worker:
    """A process that compiles one folder. It ends with its parent, whose end closes its input."""

    def __init__(self, folder: Path) -> None:
        self._model = f"{folder.name}/{MODEL_FILE}"
        self._deadline = time.monotonic() + TIME_LIMIT_SECONDS
        start = f"import sys; sys.path.append({str(PACKAGE.parent)!r}); import {__name__} as w; w.main()"
        self._process = subprocess.Popen(
            [sys.executable, "-c", start, str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def stop(self) -> None:
        self._process.kill()

    def result(self) -> dict[str, Any]:
        """What `compile_here` gives, and under `inputs` the stamp of each file that was only read."""
        limit = threading.Timer(TIME_LIMIT_SECONDS, self.stop)
        limit.daemon = True
        limit.start()
        with self._process as process:
            assert process.stdout
            written = process.stdout.readline()
            in_time = time.monotonic() < self._deadline
            limit.cancel()
            self.stop()
        if written.endswith(b"\n"):
            return dict(json.loads(written))
        if in_time:
            return {"mistakes": [f"{self._model}: Python itself stopped while running it. Try it on its own"]}
        minutes = f"{TIME_LIMIT_SECONDS / 60:g} minutes"
        return {"mistakes": [f"{self._model}: did not finish in {minutes}. Save its scores as a data file"]}


class _InputWatcher:
    """Notes which of a folder's files this process only reads, and how each stood when it was first read."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._read: dict[Path, Stamp] = {}
        self._written: set[Path] = set()
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "os.rename":
            self._written.add(Path(os.fsdecode(arguments[1])).resolve())
        elif event == "open" and not isinstance(arguments[0], int):
            path = Path(os.fsdecode(arguments[0])).resolve()
            if arguments[2] & (os.O_WRONLY | os.O_RDWR):
                self._written.add(path)
            elif path.is_relative_to(self._folder):
                self._read.setdefault(path, stamp_of(path))

    def inputs(self) -> dict[str, Stamp]:
        return {
            str(path.relative_to(self._folder)): self._read[path]
            for path in disk_cache.files_in(self._folder)
            if self._read.get(path) and path not in self._written
        }


def main() -> None:
    def end_with_parent() -> None:
        os.read(lifeline, 1)
        os._exit(1)

    # The model must neither read from the parent nor print into the result.
    lifeline, result = os.dup(0), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=end_with_parent, daemon=True).start()
    folder = Path(sys.argv[1])
    watcher = _InputWatcher(folder)
    print(json.dumps(compile_here(folder) | {"inputs": watcher.inputs()}), file=result, flush=True)
