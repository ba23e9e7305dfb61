"""A lesson as one offline file."""

from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.lesson_cache import CompiledLesson
from threshold_lab.lesson.payloads import LessonData

from .offline import offline_page
from .payloads import OfflineFolder


def lesson_copy(
    lesson: CompiledLesson, catalogue: Catalogue, *, folder: OfflineFolder | None = None, scorm: bool = False
) -> str:
    """Outside a `folder` it knows of no other lesson, and so links to none."""
    outline = [entry for entry in catalogue.outline() if folder or entry["slug"] == lesson.slug]
    data: LessonData = lesson.page | {"outline": outline}
    return offline_page(
        "lesson",
        data,
        lesson.outline["title"],
        answers={"lesson_details": lesson.details},
        folder=folder,
        scorm=outline if scorm else None,
    )
