"""Each lesson as a page of the app."""

from typing_extensions import TypedDict

from threshold_lab.errors import Refusal
from threshold_lab.multiclass.requests import class_board
from threshold_lab.page import Page
from threshold_lab.wire import Packed

from .catalogue import Catalogue
from .payloads import LessonDetails


class WhichLesson(TypedDict):
    slug: str


def lesson_details(params: WhichLesson, catalogue: Catalogue) -> Packed[LessonDetails]:
    if lesson := catalogue.lesson(params["slug"]):
        return lesson.packed_details
    raise Refusal("This lesson has changed. Reload the page.")


# What all lessons' pages share.
PAGE = Page(slug="", title="", module="lesson", requests=[lesson_details, class_board])
