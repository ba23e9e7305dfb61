"""All the lessons on offer: those of a course file, or else the built-in ones and an instructor's own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.paths import LESSONS
from threshold_lab.predictions import printable

from .course_file import CourseFile
from .lesson import slug_of
from .lesson_cache import CompiledLesson, LessonCache, Outcome
from .lesson_file import FILE_NAME, LessonFile
from .payloads import CourseIdentity, LessonOutline, NamedSet
from .yaml_file import Mistakes


@dataclass(frozen=True, eq=False)
class Catalogue:
    """`course_mistakes` are those of `broken` that lie in the course file, which gives the rest."""

    lessons: Sequence[CompiledLesson]
    broken: dict[str, list[str]]
    title: str | None = None
    course_mistakes: Sequence[str] = ()
    identity: CourseIdentity | None = None
    sets: Sequence[NamedSet] = ()

    def lesson(self, slug: str) -> CompiledLesson | None:
        """The lesson at this address, or else the one that had it in an earlier release."""
        for key in ("slug", "former_slug"):
            if found := [lesson for lesson in self.lessons if lesson.outline[key] == slug]:
                return found[0]
        return None

    def mistakes(self) -> list[str]:
        """Safe for a terminal."""
        return [printable(mistake) for mistakes in self.broken.values() for mistake in mistakes]

    def outline(self) -> list[LessonOutline]:
        """The course in brief, for navigation, progress and links to the step that teaches an idea."""
        numbered = enumerate(self.lessons, 1)
        return [lesson.outline | {"number": number, "course": self.identity} for number, lesson in numbered]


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


def course_on_offer(own: Path | None, course: Path | None) -> tuple[list[Path], CourseFile | None]:
    """The folders to compile, and the course file that chose them. It is read again only when it changes."""
    folders = offered_folders(own)
    if course is None:
        return folders, None
    if not course.is_file():
        raise Refusal(f"there is no course file {course}.")
    file = _course_file(course, course.stat().st_mtime_ns, tuple(folders))
    return file.folders, file


@lru_cache(maxsize=1)
def _course_file(path: Path, _changed: int, offered: tuple[Path, ...]) -> CourseFile:
    return CourseFile(path, {slug_of(folder): folder for folder in offered})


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
    course: CourseFile | None = None,
    cache: LessonCache | None = None,
    wait_for: Sequence[Path] | None = None,
    to_the_end: bool = True,
) -> Catalogue:
    """A broken lesson is listed with its mistakes, and takes no other down.

    Without a `cache` every folder is compiled afresh. While nothing changes on one, the catalogue is the
    same object.
    """
    named: dict[str, Path] = {}
    misnamed: list[tuple[str, Outcome]] = []
    for folder in folders:
        if fault := address_fault(folder, [*taken, *named]):
            misnamed.append((f"misnamed-lesson-{len(misnamed) + 1}", (fault,)))
        else:
            named[slug_of(folder)] = folder
    outcomes = (cache or LessonCache(use_disk=False)).outcomes(
        list(named.values()), wait_for=folders if wait_for is None else wait_for, to_the_end=to_the_end
    )
    own = tuple(slug for slug, folder in named.items() if folder.resolve().parent != LESSONS)
    return _catalogue((*zip(named, outcomes, strict=True), *misnamed), own, course)


def _has_a_place(built_in: Path) -> bool:
    """An instructor's lesson of this name goes among the built-in ones only if this one has an `order`."""
    return built_in.is_dir() and "order" in LessonFile(built_in).spec.model_fields_set


@lru_cache(maxsize=1)
def _catalogue(
    outcomes: tuple[tuple[str, Outcome], ...], own: tuple[str, ...], course: CourseFile | None
) -> Catalogue:
    def rank(lesson: CompiledLesson) -> tuple[bool, bool, bool, int]:
        added = lesson.slug in own and not _has_a_place(LESSONS / lesson.slug)
        return lesson.outline["further"], not lesson.outline["intro"], added, lesson.outline["order"]

    lessons = [outcome for _, outcome in outcomes if isinstance(outcome, CompiledLesson)]
    broken = {slug: list(outcome) for slug, outcome in outcomes if isinstance(outcome, tuple)}
    if course is None:
        return Catalogue(sorted(lessons, key=rank), broken)
    fitted = []
    misfits: list[str] = []
    for lesson in lessons:
        try:
            fitted.append(course.fitted(lesson))
        except Mistakes as found:
            broken[lesson.slug] = found.mistakes
            misfits += map(printable, found.mistakes)
    fitted.sort(key=lambda lesson: lesson.outline["further"])
    return Catalogue(fitted, broken, course.spec.title, misfits, course.identity, course.sets)


def load_catalogue(
    own: Path | None = None, taken: Collection[str] = (), course: Path | None = None
) -> Catalogue:
    folders, file = course_on_offer(own, course)
    return load_folders(folders, taken, course=file, cache=LessonCache())
