import pytest

from threshold_lab import page_scripts as module
from threshold_lab import site_map
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page_scripts import page_scripts


def test_each_built_in_lesson_and_page_has_a_script_that_shows_it(catalogue):
    scripts = page_scripts(catalogue)
    calls = dict.fromkeys((page.slug for page in (site_map.START, *site_map.PAGES)), "page")
    calls |= {lesson.slug: "lesson" for lesson in catalogue.lessons}
    assert scripts.listed.keys() == calls.keys()
    for slug, function in calls.items():
        assert f'{function}("{slug}")' in scripts.listed[slug].read_text(encoding="utf-8")


@pytest.fixture
def added(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "SCRIPTS", tmp_path)

    def add(catalogue, *names):
        for name in names:
            (tmp_path / name).touch()
        return {address: path.name for address, path in page_scripts(catalogue).added.items()}

    return add


def test_an_added_script_is_named_as_streamlit_would_name_it_and_ordered_by_its_number(catalogue, added):
    names = ["10_📈_Late.py", "9 My model.py", "notes.py", "_helpers.py", "2024.py", "data.csv"]
    assert list(added(catalogue, *names)) == ["My_model", "Late", "2024", "notes"]


def test_two_scripts_of_one_name_both_get_an_address(catalogue, added):
    found = added(catalogue, "1_Cancer.py", "2_Cancer.py", "3_Mine.py", "4_Mine.py")
    assert list(found.values()) == ["2_Cancer.py", "3_Mine.py", "4_Mine.py"]
    assert "Cancer" not in found


def test_the_script_of_a_lesson_that_the_course_leaves_out_is_not_served(catalogue, added):
    course = Catalogue([catalogue.lesson("fraud")], {})
    assert added(course, "1_Cancer.py", "3_Fraud.py") == {}
    assert list(page_scripts(course).listed) == ["fraud"]
