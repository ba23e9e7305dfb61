"""A shortened course of an instructor's own: exported once, and served once."""

import pytest

from tests.support.server import APP, serving
from tests.support.small_course import write_course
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
