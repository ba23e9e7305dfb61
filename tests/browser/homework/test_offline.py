"""Exported files, opened with no network."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.pages import downloaded, downloaded_scores, figures, press_slider, wait_for_lab
from tests.support.reference import assert_matches_sklearn
from tests.support.small_course import answer, go_on


@pytest.fixture
def open_file(new_page):
    def open_from_disk(path):
        page = new_page(offline=True)
        page.goto(path.as_uri())
        return page

    return open_from_disk


def assert_lab_is_live(page):
    wait_for_lab(page)
    cases, before = downloaded_scores(page), figures(page)
    press_slider(page)(0.27)
    shown = figures(page)
    page.mouse.up()
    assert shown["tp"] > before["tp"]
    assert_matches_sklearn(shown, cases)


def test_a_lessons_file_works_away_from_its_folder(open_file, exported, tmp_path):
    page = open_file(shutil.copy(exported / "loans.html", tmp_path / "loans.html"))
    assert_lab_is_live(page)
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator(".feedback")).to_contain_text("It was there to be found")


def test_one_lesson_downloads_as_a_single_file(new_page, course_server, open_file, tmp_path):
    online = new_page()
    online.goto(f"{course_server.lite}/loans")
    online.get_by_role("button", name="For instructors").click()
    page = open_file(shutil.copy(downloaded(online, "Download offline copy"), tmp_path / "loans.html"))
    assert_lab_is_live(page)
    page.get_by_role("button", name="Takeaways").click()
    expect(page.get_by_role("button", name="Hand in")).to_be_visible()
    expect(page.get_by_role("link")).to_have_text(["Read this lesson"])


@pytest.mark.parametrize(
    "embed",
    [
        "frame.sandbox = 'allow-scripts'; frame.srcdoc = html",
        "frame.src = URL.createObjectURL(new Blob([html], { type: 'text/html' }))",
    ],
    ids=["srcdoc", "blob"],
)
def test_a_lesson_works_in_a_frame_that_has_no_address(new_page, exported, embed):
    page = new_page(offline=True)
    page.set_content("<iframe id=frame width=1300 height=700></iframe>")
    page.evaluate(f"html => {{ {embed} }}", (exported / "loans.html").read_text(encoding="utf-8"))
    lesson = page.frame_locator("iframe")
    answer(lesson, "a miss")
    go_on(lesson)
    answer(lesson, "60%")
    expect(lesson.locator(".feedback")).to_have_attribute("data-tone", "right")
    wait_for_lab(lesson)
