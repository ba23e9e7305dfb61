"""The files that an instructor collected: loose, in folders, or in the zip that a course platform gives."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from threshold_lab.errors import Refusal

MOST_FILES = 10_000
FILE_LIMIT = 1_000_000
TOTAL_LIMIT = 100_000_000
LIMITS = f"{MOST_FILES:,} files and {TOTAL_LIMIT // 10**6} MB in all, zipped or unpacked"

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ENTRY = b"PK\x01\x02"
# The other methods unpack a whole block at once, however large it turns out to be.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(frozen=True)
class Submission:
    """A file's content, or the `fault` that kept it from being read."""

    name: str
    content: bytes = b""
    fault: str = ""
    may_hold_work: bool = True


def from_paths(paths: Sequence[Path]) -> list[Submission]:
    """Each file is named from the folder that was given, or by its whole path if that would be ambiguous."""
    found: list[tuple[str, Path]] = []
    are_alike = len({path.resolve().name for path in paths}) < len({path.resolve() for path in paths})
    for path in paths:
        if not path.exists():
            raise Refusal(f"there is no file or folder {path}.")
        for file in path.rglob("*") if path.is_dir() else [path]:
            name = (file if are_alike else path.resolve().name / file.relative_to(path)).as_posix()
            if not file.is_dir() and not _is_system_file(name):
                found.append((name, file))
                _keep_to_limits(len(found), 0)
    return _unpacked(_read(name, file) for name, file in found)


def from_upload(body: BinaryIO) -> list[Submission]:
    """Many files as one request: a line of JSON with each one's name and size, then their contents."""
    try:
        listed = [(str(name), int(size)) for name, size in json.loads(body.readline(FILE_LIMIT * 5))]
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise Refusal("The files did not arrive whole. Choose them again.") from None
    _keep_to_limits(len(listed), sum(abs(size) for _, size in listed))
    files = [Submission(name, body.read(abs(size))) for name, size in listed]
    return _unpacked(file for file in files if not _is_system_file(file.name))


def _keep_to_limits(count: int, size: int) -> None:
    if count > MOST_FILES or size > TOTAL_LIMIT:
        raise Refusal(f"That is past the limit of {LIMITS}. Read one class at a time.")


def _too_large(name: str) -> Submission:
    fault = f"Larger than {FILE_LIMIT // 10**6} MB, so not a hand-in."
    return Submission(name, fault=fault, may_hold_work=name.lower().endswith((".json", ".zip")))


def _is_system_file(name: str) -> bool:
    """What macOS and Windows leave in folders and zips."""
    path = PurePosixPath(name)
    return "__MACOSX" in path.parts or path.name.startswith(("._", ".DS_Store", "Thumbs.db", "desktop.ini"))


def _read(name: str, path: Path) -> Submission:
    try:
        with path.open("rb") as file:
            start = file.read(4)
            limit = TOTAL_LIMIT if start in _ZIP_STARTS else FILE_LIMIT
            return Submission(name, start + file.read(limit))
    except OSError as error:
        return Submission(name, fault=f"Could not be opened: {error.strerror}.")


def _unpacked(files: Iterable[Submission]) -> list[Submission]:
    found: list[Submission] = []
    size = 0
    for file in files:
        # Two levels, because some students zip their file before the platform zips the class's.
        for member in (inner for outer in _opened(file) for inner in _opened(outer)):
            found.append(_too_large(member.name) if len(member.content) > FILE_LIMIT else member)
            size += len(found[-1].content)
            _keep_to_limits(len(found), size)
    return found


def _opened(file: Submission) -> Iterator[Submission]:
    """The members of a zip, or any other file itself."""
    if not file.content.startswith(_ZIP_STARTS):
        yield file
        return
    past_limits = Submission(file.name, fault=f"This zip is past the limit of {LIMITS}.")
    # Counted in the raw bytes, since merely opening a zip of millions of entries takes long.
    if len(file.content) > TOTAL_LIMIT or file.content.count(_ZIP_ENTRY) > 2 * MOST_FILES:
        yield past_limits
        return
    try:
        archive = zipfile.ZipFile(io.BytesIO(file.content))
    except _DAMAGE:
        yield Submission(file.name, fault="This zip is damaged or cut short. Download it again.")
        return
    entries = [
        entry
        for entry in archive.infolist()
        if not (entry.filename.endswith("/") or _is_system_file(entry.filename))
    ]
    if "[Content_Types].xml" in archive.namelist() or "mimetype" in archive.namelist():
        yield Submission(file.name, fault="An office document, not a hand-in.", may_hold_work=False)
    elif len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > TOTAL_LIMIT:
        yield past_limits
    else:
        yield from (_member(archive, entry, f"{file.name}/{entry.filename}") for entry in entries)


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> Submission:
    if entry.flag_bits & 1:
        return Submission(name, fault="Locked with a password. Unpack the zip yourself, and use its files.")
    if entry.compress_type not in _SAFE_METHODS:
        return Submission(
            name, fault="Packed by an unusual method. Unpack the zip yourself, and use its files."
        )
    if entry.file_size > FILE_LIMIT:
        return _too_large(name)
    try:
        with archive.open(entry) as member:
            return Submission(name, member.read(FILE_LIMIT))
    except _DAMAGE:
        return Submission(name, fault="Damaged inside the zip.")
