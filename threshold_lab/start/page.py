"""The start page: the course, the learner's progress through it, and the other pages."""

from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import Page

from .payloads import StartData


def _data(catalogue: Catalogue) -> StartData:
    return {
        "title": catalogue.title,
        "outline": catalogue.outline(),
        "sets": list(catalogue.sets),
        "broken": list(catalogue.broken),
    }


PAGE = Page(slug="start", title="Start", module="start", data=_data)
