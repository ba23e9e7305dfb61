"""Compiled lessons, kept in the user's cache folder. A missing or damaged cache only costs time."""

import gzip
import hashlib
import json
import os
import sys
import uuid
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

import platformdirs

from threshold_lab.paths import CACHE_VARIABLE, PACKAGE

FILES_KEPT = 100

# The parts of this package that a compiled lesson can depend on.
_ENGINE = ("lesson", "tasks", "multiclass", "lab", "predictions", "metrics")


def folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("threshold-lab", False))


def files_in(source: Path) -> list[Path]:
    """What a folder's result can depend on: all but hidden files and Python's own cache."""
    return sorted(
        path
        for path in source.rglob("*")
        if not any(part.startswith((".", "__pycache__")) for part in path.relative_to(source).parts)
        and path.is_file()
    )


def _digest(paths: Iterable[Path], base: Path) -> list[str]:
    return [f"{path.relative_to(base)} {hashlib.sha256(path.read_bytes()).hexdigest()}" for path in paths]


@cache
def _makers() -> list[str]:
    """Our own code, and the version of every library, since a `model.py` may use any of them."""
    code = [*sorted(PACKAGE.glob("*.py")), *(path for part in _ENGINE for path in files_in(PACKAGE / part))]
    homes = {Path(str(metadata.distribution(name).locate_file(""))) for name in ("numpy", "scikit-learn")}
    libraries = sorted(path.name for home in homes for path in home.glob("*.dist-info"))
    return [sys.version, *libraries, *_digest(code, PACKAGE)]


def key_of(source: Path) -> str:
    described = [source.name, *_makers(), *_digest(files_in(source), source)]
    return hashlib.sha256(json.dumps(described).encode()).hexdigest()[:32]


def read(key: str) -> Any:
    """What was kept under `key`, or None. Gzip's checksum shows up a damaged file."""
    path = folder() / f"{key}.json.gz"
    try:
        kept = json.loads(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    with suppress(OSError):
        path.touch()
    return kept.get(key) if isinstance(kept, dict) else None


def write(key: str, value: Any) -> None:
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        draft = folder() / f"{uuid.uuid4().hex}.json.gz"
        draft.write_bytes(gzip.compress(json.dumps({key: value}).encode(), 1))
        draft.replace(folder() / f"{key}.json.gz")
        for unused in sorted(folder().glob("*.json.gz"), key=os.path.getmtime)[:-FILES_KEPT]:
            unused.unlink()
