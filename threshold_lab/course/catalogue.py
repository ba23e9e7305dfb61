"""All the lessons on offer: the built-in ones, then an instructor's own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.paths import LESSONS

from .lesson import Lesson, load_lesson
from .lesson_file import FILE_NAME, BrokenLesson
from .schema import NAME_PATTERN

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


def _address_fault(folder: Path) -> str | None:
    built_in = LESSONS / folder.name
    if not re.match(NAME_PATTERN, folder.name):
        return "Rename it with lower-case letters, digits, - and _ only"
    if folder.name in TAKEN_SLUGS or (built_in.is_dir() and not built_in.samefile(folder)):
        return f"/{folder.name} is in use, so rename it"
    return None


def load_folders(folders: Sequence[Path]) -> Catalogue:
    """A broken lesson is listed with its mistakes, and takes no other down."""
    lessons: list[Lesson] = []
    broken: dict[str, list[str]] = {}
    for folder in folders:
        if fault := _address_fault(folder):
            mistake = f"{folder.name}: a folder's name becomes its lesson's address. {fault}"
            broken[f"misnamed-lesson-{len(broken) + 1}"] = [mistake]
            continue
        try:
            lessons.append(load_lesson(folder))
        except Exception as error:
            unforeseen = f"{folder.name}: could not be loaded: {type(error).__name__}: {error}"
            broken[folder.name] = error.mistakes if isinstance(error, BrokenLesson) else [unforeseen]
    return Catalogue(sorted(lessons, key=lambda lesson: lesson.spec.order), broken)


def load_catalogue(own: Path | None = None) -> Catalogue:
    own_folders = (
        [folder for folder in lesson_folders(own) if folder.resolve().parent != LESSONS] if own else []
    )
    built_in, added = load_folders(lesson_folders(LESSONS)), load_folders(own_folders)
    return Catalogue([*built_in.lessons, *added.lessons], built_in.broken | added.broken)
