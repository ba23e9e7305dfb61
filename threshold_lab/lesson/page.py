"""Each lesson as a page of the app."""

from typing_extensions import TypedDict

from threshold_lab.errors import Refusal
from threshold_lab.lab.payloads import LabData
from threshold_lab.multiclass.requests import class_board
from threshold_lab.page import Page
from threshold_lab.wire import Packed

from .catalogue import Catalogue
from .lesson_cache import CompiledLesson
from .payloads import LessonDetails


class WhichLesson(TypedDict):
    slug: str


def _lesson(params: WhichLesson, catalogue: Catalogue) -> CompiledLesson:
    if lesson := catalogue.lesson(params["slug"]):
        return lesson
    raise Refusal("This lesson has changed. Reload the page.")


def lesson_tables(params: WhichLesson, catalogue: Catalogue) -> Packed[LabData]:
    return _lesson(params, catalogue).packed_lab


def lesson_details(params: WhichLesson, catalogue: Catalogue) -> Packed[LessonDetails]:
    return _lesson(params, catalogue).packed_details


# What all lessons' pages share.
PAGE = Page(slug="", title="", module="lesson", requests=[lesson_tables, lesson_details, class_board])
