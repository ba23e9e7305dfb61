"""The lessons that this server offers, as their folders stand now."""

import os
import sys
from functools import lru_cache
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue, course_on_offer, load_folders
from threshold_lab.lesson.lesson import slug_of
from threshold_lab.lesson.lesson_cache import LessonCache
from threshold_lab.paths import COURSE_VARIABLE, OWN_LESSONS_VARIABLE
from threshold_lab.site_map import TAKEN_ADDRESSES

CACHE = LessonCache()
_latest: Catalogue | None = None


def refreshed(wait_for: str | None = None) -> Catalogue:
    """Look for changes on disk. Only a visitor to the lesson `wait_for` waits for it; with None, for all."""
    global _latest
    own, course = (
        Path(given) if (given := os.environ.get(name)) else None
        for name in (OWN_LESSONS_VARIABLE, COURSE_VARIABLE)
    )
    try:
        folders, file = course_on_offer(own, course)
    except Refusal as refusal:
        if _latest is None:
            raise
        # The folder is being moved, or the course file edited. The class can go on meanwhile.
        _say_once(f"Still serving the course as it was: {refusal}")
        return _latest
    awaited = [folder for folder in folders if wait_for in (None, slug_of(folder))]
    _latest = load_folders(
        folders, TAKEN_ADDRESSES, course=file, cache=CACHE, wait_for=awaited, to_the_end=False
    )
    if _latest.broken and wait_for is None:
        _say_once("\n".join(["Going on without these lessons:", *_latest.mistakes()]))
    return _latest


def catalogue() -> Catalogue:
    """As it stood when a page was last opened."""
    return _latest or refreshed()


def refuse_a_bad_course() -> None:
    """For the start of the server, when a mistake in the course file should stop it."""
    if os.environ.get(COURSE_VARIABLE) and (mistakes := refreshed().course_mistakes):
        raise Refusal("\n".join(mistakes))


@lru_cache(maxsize=1)
def _say_once(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
