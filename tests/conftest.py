import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import settings

from threshold_lab.lesson.catalogue import lesson_folders, load_catalogue
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.paths import LESSONS

BROWSER_TESTS = Path(__file__).parent / "browser"

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


_trained = cache(lambda slug: load_lesson(LESSONS / slug))


class _Lessons(Mapping):
    def __getitem__(self, slug):
        return _trained(slug)

    def __iter__(self):
        return (folder.name for folder in lesson_folders(LESSONS))

    def __len__(self):
        return len(lesson_folders(LESSONS))


@pytest.fixture(scope="session")
def lessons():
    """The built-in lessons by slug, each with its lab and spec, and trained when first asked for."""
    return _Lessons()


@pytest.fixture(scope="session")
def catalogue():
    """The built-in lessons as the app has them: compiled, and from the cache where it can."""
    course = load_catalogue()
    assert course.broken == {}
    return course


@pytest.fixture(scope="session")
def workbook():
    """The bytes of a workbook. A tuple is a formula with its stored result."""

    def build(**sheets):
        stream = io.BytesIO()
        with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for down, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                    for across, cell in enumerate(row):
                        if isinstance(cell, tuple):
                            sheet.write_formula(down, across, cell[0], None, cell[1])
                        else:
                            sheet.write(down, across, cell)
        return stream.getvalue()

    return build


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if BROWSER_TESTS in item.path.parents and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)
