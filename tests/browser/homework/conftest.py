"""A shortened course of an instructor's own: exported once, and served once."""

import pytest

from tests.support.server import APP, serving
from tests.support.small_course import write_course, write_decisions
from threshold_lab.cli import main


@pytest.fixture(scope="session")
def course_file(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def exported(course_file):
    main(["export", str(course_file.parent / "out"), "--course", str(course_file), "--scorm"])
    return course_file.parent / "out"


@pytest.fixture(scope="session")
def course_server(course_file):
    with serving([*APP, "--course", course_file]) as running:
        yield running


@pytest.fixture(scope="session")
def bank(tmp_path_factory):
    """The folder of a course whose one lesson asks for decisions. Its export is in `out`."""
    folder = tmp_path_factory.mktemp("decisions")
    write_decisions(folder / "bank")
    (folder / "course.yaml").write_text("version: 2\ntitle: Banking\nlessons: [./bank]\n")
    main(["export", str(folder / "out"), "--course", str(folder / "course.yaml"), "--scorm"])
    return folder
