"""Back, reloads, links and a second tab leave a learner's own work as it is."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import downloaded, figures, slider
from tests.support.server import APP, serving
from tests.support.small_course import answer, go_on, write_course


@pytest.fixture(scope="module")
def lite(tmp_path_factory):
    course = write_course(tmp_path_factory.mktemp("whole"), "version: 1\nlessons: [loans]")
    with serving([*APP, "--course", course]) as running:
        yield running.lite


def stored(page):
    return json.loads(page.evaluate("localStorage['threshold-lab-progress'] ?? 'null'"))


def title(page):
    return page.get_by_role("heading", level=1)


def move(page, threshold):
    slider(page).fill(threshold)
    page.wait_for_url(f"**t={threshold}*")


@pytest.mark.parametrize("streamlit", [False, True])
def test_back_and_forward_turn_the_steps_and_keep_each_threshold(new_page, lite, streamlit):
    page = new_page()
    page.goto(f"{lite.removesuffix('/lite') if streamlit else lite}/loans?step=lower")
    move(page, "0.33")
    go_on(page)
    expect(title(page)).to_have_text("Recall")
    page.go_back()
    expect(title(page)).to_have_text("Lower it")
    assert figures(page)["threshold"] == 0.33
    page.go_forward()
    expect(title(page)).to_have_text("Recall")


def test_a_classmates_link_changes_neither_the_place_nor_the_choice(new_page, lite):
    page = new_page()
    page.goto(f"{lite}/loans?step=tune&t=0.10")
    expect(title(page)).to_have_text("Tune it")
    assert stored(page) is None
    move(page, "0.25")
    page.locator("form.task [type=submit]").click()
    go_on(page)
    expect(title(page)).to_have_text("Your threshold")
    mine = stored(page)
    assert (mine["choices"], mine["places"]["loans"]["step"]) == ({"loans/tune": {"t": "0.25"}}, "kept")

    for link in ("step=errors", "step=tune&t=0.10"):
        page.goto(f"{lite}/loans?{link}")
        expect(slider(page)).to_be_visible()
    move(page, "0.12")
    assert stored(page) == mine
    go_on(page)
    expect(slider(page)).to_have_value("0.25")

    page.get_by_role("button", name="← Back").click()
    expect(slider(page)).to_have_value("0.25")
    move(page, "0.21")
    go_on(page)
    expect(slider(page)).to_have_value("0.21")


def test_a_skipped_choice_is_not_called_mine(new_page, lite):
    page = new_page()
    page.goto(f"{lite}/loans?step=tune")
    page.get_by_role("button", name="Symbols").click()
    go_on(page)
    expect(page.get_by_text("You have not made your choice")).to_be_visible()
    expect(page.get_by_role("button", name="Return to my choice")).to_have_count(0)


def test_restoring_an_older_file_keeps_the_newer_place(new_page, lite):
    page = new_page()
    page.goto(f"{lite}/loans")
    go_on(page)
    start = page.context.new_page()
    start.goto(f"{lite}/")
    older = downloaded(start, "Download progress")
    go_on(page)
    start.locator(".keeping input[type=file]").set_input_files(older)
    expect(start.get_by_text("Your progress is restored.")).to_be_visible()
    assert stored(start)["places"]["loans"]["step"] == "recall"


def test_a_second_tab_shows_what_the_first_answered_and_the_marks_say_how(new_page, lite):
    page = new_page()
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(f"{lite}/loans")
        expect(title(tab)).to_have_text("Two errors")
    answer(page, "a false alarm")
    expect(other.locator(".feedback")).to_contain_text("Nothing was flagged")
    page.get_by_role("button", name="Show the answer").click()
    expect(other.locator("form.task [type=submit]")).to_be_hidden()
    for tries in (["fewer cases", "more cases"], ["60%"]):
        go_on(other)
        answer(other, *tries)
    marks = page.locator(".step-marks [data-status]")
    for number, status in enumerate(["shown", "corrected", "right", "open"]):
        expect(marks.nth(number)).to_have_attribute("data-status", status)
