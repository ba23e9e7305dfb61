"""A short way in: offered beside the course, and no part of what the course requires."""

import shutil
from pathlib import Path

import pytest

from threshold_lab.lesson.catalogue import load_catalogue

LOANS = Path(__file__).parent / "version-1" / "loans"
THE_FIVE = ["cancer", "covid", "fraud", "spam", "heart"]


def numbered(catalogue):
    return [lesson["slug"] for lesson in catalogue.outline() if not lesson["further"]]


def test_the_intro_is_outside_the_numbered_lessons(catalogue):
    assert [lesson["slug"] for lesson in catalogue.outline() if lesson["intro"]] == ["quick"]
    assert numbered(catalogue) == THE_FIVE
    assert [lesson["number"] for lesson in catalogue.outline()[:5]] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("slug", ["quick", "claims"])
def test_an_instructors_lesson_keeps_the_address_and_its_place(tmp_path, slug):
    file = shutil.copytree(LOANS, tmp_path / slug) / "lesson.yaml"
    file.write_text(file.read_text("utf-8") + "\norder: 1\n", "utf-8")
    course = load_catalogue(tmp_path)
    assert numbered(course) == [*THE_FIVE, slug]
    assert [lesson["intro"] for lesson in course.outline() if lesson["slug"] == slug] == [False]


def test_a_course_that_lists_the_intro_makes_it_a_lesson(tmp_path):
    (tmp_path / "course.yaml").write_text("version: 1\nlessons: [quick, covid]\n", "utf-8")
    assert numbered(load_catalogue(course=tmp_path / "course.yaml")) == ["quick", "covid"]
