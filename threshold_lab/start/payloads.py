"""What `web/start/page.js` mounts."""

from typing_extensions import TypedDict

from threshold_lab.lesson.payloads import LessonOutline, NamedSet


class StartData(TypedDict):
    """`title` and `sets` are from an instructor's course file. `broken` lessons have mistakes."""

    title: str | None
    outline: list[LessonOutline]
    sets: list[NamedSet]
    broken: list[str]
