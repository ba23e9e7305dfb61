"""What `web/hosts/offline.js` finds in its file."""

from typing_extensions import TypedDict

from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.page import PageLink


class OfflineFolder(TypedDict):
    """An export, as its file `here` sees it. `bar` holds each file's name and label."""

    here: str
    bar: list[tuple[str, str]]
    pages: list[PageLink]


class OfflineContent(TypedDict):
    data: object
    answers: dict[str, object]
    folder: OfflineFolder | None
    scorm: list[LessonOutline] | None
