"""What `web/start/page.js` mounts."""

from typing_extensions import TypedDict

from threshold_lab.lesson.payloads import LessonOutline


class StartData(TypedDict):
    """`title` is an instructor's, from their course file. `broken` lessons have mistakes."""

    title: str | None
    outline: list[LessonOutline]
    broken: list[str]
