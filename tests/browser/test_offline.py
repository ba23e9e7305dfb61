"""Exported files, opened from disk with no network."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.pages import downloaded, downloaded_scores, figures, press_slider, wait_for_lab
from tests.support.reference import assert_matches_sklearn
from threshold_lab.cli import main


@pytest.fixture
def open_file(new_page):
    def open_from_disk(path):
        page = new_page(offline=True)
        page.goto(path.as_uri())
        return page

    return open_from_disk


def assert_lab_is_live(page):
    wait_for_lab(page)
    cases = downloaded_scores(page)
    press_slider(page)(0.27)
    shown = figures(page)
    page.mouse.up()
    assert shown["threshold"] == 0.27
    assert_matches_sklearn(shown, cases)


def test_an_export_is_a_whole_course(open_file, tmp_path, capsys):
    main(["export", str(tmp_path)])
    names = {path.stem for path in tmp_path.iterdir()}
    assert names == {"index", "cancer", "covid", "fraud", "spam", "heart"}
    with pytest.raises(SystemExit, match=r"already holds index\.html.*--force"):
        main(["export", str(tmp_path)])

    page = open_file(tmp_path / "index.html")
    page.get_by_role("link", name="Start lesson 1").click()
    page.get_by_role("radio", name="all 30").check()
    assert_lab_is_live(page)
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator(".feedback")).to_contain_text("Orange is the truth")
    page.get_by_role("link", name="5 Heart").click()
    page.get_by_role("radio", name="neighbours").check()
    assert_lab_is_live(page)


def test_one_lesson_downloads_as_a_single_file(visit, open_file, tmp_path):
    online = visit("/covid")
    online.get_by_role("button", name="For instructors").click()
    page = open_file(shutil.copy(downloaded(online, "Download offline copy"), tmp_path / "covid.html"))
    page.get_by_role("slider", name="Prevalence").fill("3")
    assert_lab_is_live(page)
    page.get_by_role("button", name="Takeaways").click()
    expect(page.get_by_role("link")).to_have_count(0)
