"""What `web/hosts/site.js` finds in an exported file or a light page."""

from typing_extensions import TypedDict

from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.page import PageLink


class OfflineFolder(TypedDict):
    """The site as its page `here` sees it. `bar` holds each page's address and label."""

    here: str
    bar: list[tuple[str, str]]
    pages: list[PageLink]


class OfflineContent(TypedDict):
    entry: str
    data: object
    answers: dict[str, object]
    folder: OfflineFolder | None
    scorm: list[LessonOutline] | None
