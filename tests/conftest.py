import pytest
from hypothesis import settings

from threshold_lab.course.catalogue import load_catalogue

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lessons():
    """The built-in lessons by slug, trained once for the whole run."""
    course = load_catalogue()
    assert course.broken == {}
    return {lesson.slug: lesson for lesson in course.lessons}
