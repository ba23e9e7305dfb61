import io

import pytest
import xlsxwriter
from hypothesis import settings

from threshold_lab.lesson.catalogue import load_catalogue

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lessons():
    """The built-in lessons by slug, trained once for the whole run."""
    course = load_catalogue()
    assert course.broken == {}
    return {lesson.slug: lesson for lesson in course.lessons}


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
