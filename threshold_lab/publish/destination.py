"""The folder that an export goes to. No file in it is ever half written."""

import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from threshold_lab.errors import Refusal

_DRAFT = ".threshold-lab-draft-"
# An earlier release's export, which may be in the folder, has the first class.
_START_OF_A_PAGE = re.compile(rb'<!doctype html>\n<html lang="en" class="(offline|site)">')


def signature(name: str) -> str:
    """What an exported page carries, so that a later export knows it for its own."""
    return f'<meta name="generator" content="Threshold Lab export, {name}">'


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """Somewhere to write that is on the same disk. Entering it shows at once whether `folder` can be used."""
    is_new = not os.path.lexists(folder)
    try:
        if not is_new and not folder.is_dir():
            raise Refusal(f"{folder} is not a folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for left_by_a_kill in folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(left_by_a_kill)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as draft:
            yield Path(draft)
    except OSError as error:
        raise Refusal(f"cannot write to {folder}: {error.strerror}.") from None
    finally:
        if is_new and os.path.isdir(folder) and not any(folder.iterdir()):  # noqa: PTH112
            folder.rmdir()


def refuse_to_replace(folder: Path, names: Iterable[str]) -> None:
    if in_the_way := sorted(
        (name for name in names if (folder / name).exists()), key=lambda name: name != "index.html"
    ):
        raise Refusal(f"{folder} already holds {', '.join(in_the_way)}. Add --force to replace them.")


def write_draft(draft: Path, files: Iterable[tuple[str, bytes]]) -> list[str]:
    names = []
    for name, content in files:
        with (draft / name).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        names.append(name)
    return names


def put_in_place(draft: Path, names: Collection[str]) -> None:
    if folders := [name for name in names if (draft.parent / name).is_dir()]:
        raise Refusal(f"{draft.parent / folders[0]} is a folder. Move it away, or export to another place.")
    for name in names:
        (draft / name).replace(draft.parent / name)


def clear_leftovers(
    folder: Path, written: Collection[str], spared: Collection[str]
) -> tuple[list[str], list[str]]:
    """Remove an earlier export's pages for lessons that have gone, but for those at the `spared` addresses.

    Gives what was removed, and what was left although it may be out of date.
    """
    removed, left = [], []
    for path in sorted(folder.glob("*.html")):
        if not path.is_file():
            continue
        with path.open("rb") as file:
            head = file.read(1000).replace(b"\r", b"")
        if not _START_OF_A_PAGE.match(head):
            continue
        if (package := path.with_suffix(".zip")).exists() and package.name not in written:
            left.append(package.name)
        if path.name in written:
            continue
        if path.stem not in spared and signature(path.stem).encode(errors="replace") in head:
            path.unlink()
            removed.append(path.name)
        else:
            left.append(path.name)
    return removed, left
