"""Lessons as the first release had them, in version 1 of the format."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

import pandas as pd

from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.paths import LESSONS

RELEASED = Path(__file__).parents[1] / "lesson" / "released"


@cache
def released(slug):
    """Its data file is the built-in lesson's, less the column of batches that Spam's has gained."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(RELEASED / slug, Path(scratch) / slug)
        for data in (LESSONS / slug).glob("*.csv"):
            table = pd.read_csv(data, dtype=str, keep_default_na=False)
            table.drop(columns="batch", errors="ignore").to_csv(folder / data.name, index=False)
        return load_lesson(folder)
