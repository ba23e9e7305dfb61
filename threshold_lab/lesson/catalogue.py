"""All the lessons on offer: the built-in ones, then an instructor's own."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.paths import LESSONS
from threshold_lab.predictions import printable

from .lesson import Lesson, load_lesson, slug_of
from .lesson_file import FILE_NAME, BrokenLesson

# Addresses that the app or an offline copy already uses.
TAKEN_SLUGS = (
    "index",
    "start",
    "multiclass",
    "sandbox",
    "practice",
    "python",
    "reference",
    "your-data",
    "assets",
    "static",
    "media",
    "component",
    "auth",
)


@dataclass(frozen=True)
class Catalogue:
    lessons: Sequence[Lesson]
    broken: dict[str, list[str]]

    def mistakes(self) -> list[str]:
        """Safe for a terminal."""
        return [printable(mistake) for mistakes in self.broken.values() for mistake in mistakes]

    def outline(self) -> list[dict[str, Any]]:
        """The course in brief, for navigation, progress and links to the step that teaches an idea."""
        return [
            {
                "slug": lesson.slug,
                "number": number,
                "title": lesson.spec.title,
                "short": lesson.spec.short or lesson.spec.title,
                "summary": lesson.page["summary"],
                "minutes": lesson.spec.minutes,
                "steps": [
                    {"name": step.name, "title": step.title, "teaches": step.teaches, "task": bool(step.task)}
                    for step in lesson.spec.steps
                ],
            }
            for number, lesson in enumerate(self.lessons, 1)
        ]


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


def address_fault(folder: Path, taken: Collection[str] = ()) -> str | None:
    """Why this folder's name cannot be a lesson's address, if it cannot."""
    slug = slug_of(folder)
    built_in = LESSONS / slug
    if not slug:
        return f"{folder.name}: the folder's name is the lesson's address. Use Latin letters or digits in it"
    if slug in (*TAKEN_SLUGS, *taken) or (built_in.is_dir() and built_in != folder.resolve()):
        return f"{folder.name}: the address /{slug} is already in use. Give the folder another name"
    return None


def load_folders(folders: Sequence[Path]) -> Catalogue:
    """A broken lesson is listed with its mistakes, and takes no other down."""
    lessons: dict[str, Lesson] = {}
    broken: dict[str, list[str]] = {}
    for folder in folders:
        if fault := address_fault(folder, [*lessons, *broken]):
            broken[f"misnamed-lesson-{len(broken) + 1}"] = [fault]
            continue
        try:
            lessons[slug_of(folder)] = load_lesson(folder)
        except BrokenLesson as error:
            broken[slug_of(folder)] = error.mistakes
        except Exception as error:
            broken[slug_of(folder)] = [f"{folder.name}: could not be loaded: {type(error).__name__}: {error}"]
    return Catalogue(sorted(lessons.values(), key=lambda lesson: lesson.spec.order), broken)


def load_catalogue(own: Path | None = None) -> Catalogue:
    own_folders = (
        [folder for folder in lesson_folders(own) if folder.resolve().parent != LESSONS] if own else []
    )
    built_in, added = load_folders(lesson_folders(LESSONS)), load_folders(own_folders)
    return Catalogue([*built_in.lessons, *added.lessons], built_in.broken | added.broken)
