"""Each lesson as a page of the app."""

from typing_extensions import TypedDict

from threshold_lab.errors import Refusal
from threshold_lab.page import Page
from threshold_lab.wire import Packed

from .catalogue import Catalogue


class WhichLesson(TypedDict):
    slug: str


def lesson_details(params: WhichLesson, catalogue: Catalogue) -> Packed[object]:
    if lesson := catalogue.lesson(params["slug"]):
        return lesson.packed_details
    raise Refusal("This lesson has changed. Reload the page.")


# What all lessons' pages share.
PAGE = Page(slug="", title="", module="lesson", requests=[lesson_details])
