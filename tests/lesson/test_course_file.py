"""A course file picks and orders lessons and their steps."""

from pathlib import Path

import pytest

from tests.support.small_course import write_course, write_lesson
from threshold_lab import site_map
from threshold_lab.cli import main
from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import load_catalogue
from threshold_lab.paths import COURSE_VARIABLE
from threshold_lab.server import lessons

SAMPLE = Path(__file__).with_name("course-v1.yaml").read_text()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("course")


def test_the_released_sample_shapes_the_course(home, catalogue, capsys):
    course = load_catalogue(course=write_course(home, SAMPLE))
    loans, covid, bolts = course.lessons
    assert course.title == "Judging classifiers in two lectures"
    assert [step["name"] for step in loans.page["steps"]] == ["recall", "errors"]
    assert [step["name"] for step in bolts.outline["steps"]] == ["errors", "recall", "tune", "kept"]
    assert loans.outline["minutes"] == 4
    assert covid.page == catalogue.lesson("covid").page
    menus = site_map.menus(course)
    assert list(menus[""])[:4] == ["start", "loans", "covid", "practice"]
    assert list(menus["Going further"]) == ["bolts"]
    assert site_map.page_at("cancer", course) is None
    for words in (["--course", str(home / "course.yaml")], [str(home / "course.yaml")]):
        main(["check", *words])
        assert "course.yaml: no mistakes (lessons: 3," in capsys.readouterr().out


@pytest.mark.parametrize(
    ("entries", "mistake"),
    [
        ("- loan", r"line 3, lessons > 1: there is no lesson 'loan'. Did you mean 'loans'\?"),
        ("- ./absent", "line 3, lessons > 1: there is no lesson.yaml in"),
        ("- loans\n- ./loans", "line 4, lessons > 2: the course already has a lesson at /loans"),
        (
            "- lesson: loans\n  step: [errors]",
            "line 4, lessons > 1 > step: no such field here. Did you mean 'steps'",
        ),
        ("- lesson: loans\n  steps:\n  - errors\n  - recal", "line 6, lessons > 1 > steps > 2: .*'recall'"),
        ("- {lesson: loans, skip: [recal]}", "skip > 1: .*'recall'"),
        ("- {lesson: loans, steps: [errors, errors]}", "listed twice"),
        ("- {lesson: loans, steps: [errors], skip: [tune]}", "not both"),
        ("- {lesson: loans, skip: [errors, lower, recall, tune, kept]}", "skips every step"),
        (
            "- {lesson: loans, steps: [errors, kept]}",
            "steps > 2: 'kept' depends on 'tune': it keeps .* Keep both",
        ),
        ("- {lesson: loans, skip: [lower, tune]}", "skip > 2: 'kept' depends on 'tune'"),
        ("- {lesson: loans, steps: [kept, tune]}", "Put 'tune' first"),
        ("  loans", "line 2, lessons: this should be a list"),
    ],
)
def test_check_ties_each_mistake_to_its_line(home, entries, mistake):
    file = write_course(home, f"version: 1\nlessons:\n{entries}\n")
    with pytest.raises(SystemExit, match=mistake):
        main(["check", "--course", str(file)])


def test_the_sample_of_version_2_names_its_course_and_its_sets(home):
    course = load_catalogue(course=write_course(home, Path(__file__).with_name("course-v2.yaml").read_text()))
    assert course.outline()[0]["course"] == {"name": "stats-101", "has_id": True}
    both = {"ideas": "recall,roc", "edition": "2"}
    assert course.sets == [
        {"title": "Before", "query": {"check": "1", "n": "2", "seed": "before", **both}},
        {"title": "Week 1", "query": {"ideas": "recall", "n": "10", "seed": "week 1", "edition": "2"}},
        {"title": "After", "query": {"check": "1", "n": "4", "seed": "after", **both}},
    ]


@pytest.mark.parametrize(
    ("version", "sets", "mistake"),
    [
        (1, "{title: A, ideas: [f1], seed: a}", "line 3, sets: this field needs 'version: 2'"),
        (2, "{title: A, ideas: [f1, recal], seed: a}", "sets > 1 > ideas > 2: .*Did you mean 'recall'"),
        (2, "{title: A, ideas: [f1, F1], seed: a}", "listed twice"),
        (2, "{title: A, ideas: [f1, roc], number: 1, seed: a}", "number: ask for at least 2"),
        (2, "{title: A, ideas: [f1], number: 51, seed: a}", "number: .*50"),
        (2, "{title: A, ideas: [f1]}", "sets > 1 > seed: this field is required"),
        (2, "{title: A, ideas: [f1], seed: a}, {title: B, ideas: [f1], seed: A}", "2 > seed: another set"),
        (2, "{title: A, ideas: [f1], seed: a}, {title: A, ideas: [f1], seed: b}", "2 > title: another set"),
    ],
)
def test_a_mistake_in_a_set_is_tied_to_its_field(home, version, sets, mistake):
    with pytest.raises(Refusal, match=mistake):
        load_catalogue(course=write_course(home, f"version: {version}\nlessons: [loans]\nsets: [{sets}]"))


def test_a_missing_or_newer_course_file_is_refused(home):
    with pytest.raises(SystemExit, match="there is no course file"):
        main(["check", "--course", str(home / "absent.yaml")])
    with pytest.raises(SystemExit, match="the file says 3"):
        main(["check", "--course", str(write_course(home, SAMPLE.replace("version: 1", "version: 3")))])


def test_the_server_refuses_a_bad_course_and_outlives_a_bad_edit(home, monkeypatch, capsys):
    monkeypatch.setattr(lessons, "_latest", None)
    monkeypatch.setenv(
        COURSE_VARIABLE, str(write_course(home, "version: 1\nlessons: [{lesson: loans, steps: [x]}]"))
    )
    with pytest.raises(Refusal, match="no step"):
        lessons.refuse_a_bad_course()
    write_course(home, "version: 1\nlessons: [bolts]")
    good = lessons.refreshed()
    assert [lesson.slug for lesson in good.lessons] == ["bolts"]
    assert lessons.refreshed() is good
    write_course(home, "version: 1\nlessons: [bolts")
    assert lessons.refreshed() is good
    assert "course.yaml, line 2" in capsys.readouterr().err


def test_an_instructors_lesson_keeps_an_address_that_the_app_took_later(tmp_path):
    for name in ("rain", "class", "join"):
        write_lesson(tmp_path / name)
    course = load_catalogue(tmp_path, site_map.TAKEN_ADDRESSES)
    for name in ("rain", "class", "join"):
        assert site_map.page_at(name, course).title == f"All about {name.capitalize()}"
