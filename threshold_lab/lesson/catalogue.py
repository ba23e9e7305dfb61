"""All the lessons on offer: the built-in ones, then an instructor's own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.paths import LESSONS
from threshold_lab.predictions import printable

from .lesson import slug_of
from .lesson_file import FILE_NAME
from .shelf import CompiledLesson, Outcome, Shelf


@dataclass(frozen=True, eq=False)
class Catalogue:
    """`own` holds the addresses of an instructor's lessons."""

    lessons: Sequence[CompiledLesson]
    broken: dict[str, list[str]]
    own: Collection[str] = ()

    def lesson(self, slug: str) -> CompiledLesson | None:
        return next((lesson for lesson in self.lessons if lesson.slug == slug), None)

    def mistakes(self) -> list[str]:
        """Safe for a terminal."""
        return [printable(mistake) for mistakes in self.broken.values() for mistake in mistakes]

    def outline(self) -> list[Any]:
        """The course in brief, for navigation, progress and links to the step that teaches an idea."""
        return [lesson.outline | {"number": number} for number, lesson in enumerate(self.lessons, 1)]


def lesson_folders(parent: Path) -> list[Path]:
    """The lesson folders in `parent`, or `parent` itself if it is one."""
    if not parent.is_dir():
        raise Refusal(f"{parent} is not a folder.")
    if (parent / FILE_NAME).exists():
        return [parent.resolve()]
    folders = sorted(
        path for path in parent.iterdir() if path.is_dir() and not path.name.startswith((".", "_"))
    )
    if not folders:
        raise Refusal(
            f"{parent} holds no {FILE_NAME} and no lesson folders. Start one with: threshold-lab new"
        )
    return folders


def offered_folders(own: Path | None) -> list[Path]:
    """An instructor's lesson stands in the place of a built-in one of the same name."""
    added = lesson_folders(own) if own else []
    replaced = {slug_of(folder) for folder in added}
    return [*(folder for folder in lesson_folders(LESSONS) if folder.name not in replaced), *added]


def address_fault(folder: Path, taken: Collection[str] = ()) -> str | None:
    """Why this folder's name cannot be a lesson's address, if it cannot."""
    slug = slug_of(folder)
    if not slug:
        return f"{folder.name}: the folder's name is the lesson's address. Use Latin letters or digits in it"
    if slug in taken:
        return f"{folder.name}: the address /{slug} is already in use. Give the folder another name"
    return None


def load_folders(
    folders: Sequence[Path],
    taken: Collection[str] = (),
    *,
    shelf: Shelf | None = None,
    wait_for: Sequence[Path] | None = None,
    to_the_end: bool = True,
) -> Catalogue:
    """A broken lesson is listed with its mistakes, and takes no other down.

    Without a `shelf` every folder is compiled afresh. While nothing changes on one, the catalogue is the
    same object.
    """
    named: dict[str, Path] = {}
    misnamed = []
    for folder in folders:
        if fault := address_fault(folder, [*taken, *named]):
            misnamed.append((f"misnamed-lesson-{len(misnamed) + 1}", (fault,)))
        else:
            named[slug_of(folder)] = folder
    outcomes = (shelf or Shelf(trust_cache=False)).outcomes(
        list(named.values()), wait_for=folders if wait_for is None else wait_for, to_the_end=to_the_end
    )
    own = tuple(slug for slug, folder in named.items() if folder.resolve().parent != LESSONS)
    return _catalogue((*zip(named, outcomes, strict=True), *misnamed), own)


@lru_cache(maxsize=1)
def _catalogue(outcomes: tuple[tuple[str, Outcome], ...], own: tuple[str, ...]) -> Catalogue:
    def rank(lesson: CompiledLesson) -> tuple[bool, bool, int]:
        added = lesson.slug in own and not (LESSONS / lesson.slug).is_dir()
        return lesson.outline["further"], added, lesson.outline["order"]

    lessons = [outcome for _, outcome in outcomes if isinstance(outcome, CompiledLesson)]
    broken = {slug: list(outcome) for slug, outcome in outcomes if isinstance(outcome, tuple)}
    return Catalogue(sorted(lessons, key=rank), broken, own)


def load_catalogue(own: Path | None = None, taken: Collection[str] = ()) -> Catalogue:
    return load_folders(offered_folders(own), taken, shelf=Shelf())
