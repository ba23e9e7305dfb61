"""Lessons as the first release had them, in version 1 of the format."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.paths import LESSONS

RELEASED = Path(__file__).parents[1] / "lesson" / "released"


@cache
def released(slug):
    """Its data file is the one that the built-in lesson still has."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(RELEASED / slug, Path(scratch) / slug)
        for data in (LESSONS / slug).glob("*.csv"):
            shutil.copy(data, folder)
        return load_lesson(folder)
