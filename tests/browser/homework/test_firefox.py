"""A lesson, a vote and an export from disk, in Firefox."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.firefox import firefox, move_to, until

pytestmark = pytest.mark.ci_only

FIGURE = "document.querySelector('[data-metric={}]').dataset.value"


@pytest.fixture(scope="module")
def tab():
    with firefox() as opened:
        yield opened


def choose(tab, option):
    tab.click(option)
    tab.click("", "form.task [type=submit]")
    tab.wait_for_text("Right.")


def assert_lab_follows_a_drag(tab):
    tab.wait_for("document.querySelectorAll('.chart[data-drawn]').length >= 2")
    slider = tab.box("input[type=range][aria-label=Threshold]")
    assert tab.value(FIGURE.format("recall")) == "0.6"
    tab.mouse(move_to(slider, 0.5), {"type": "pointerDown", "button": 0}, move_to(slider, 0.1))
    tab.wait_for(f"{FIGURE.format('recall')} === '1'")
    tab.mouse({"type": "pointerUp", "button": 0})


def test_a_lesson(tab, course_server):
    tab.open(course_server.lite + "/")
    tab.click("Start lesson 1")
    assert_lab_follows_a_drag(tab)
    choose(tab, "a miss")
    tab.click("Next")
    tab.click("", "form.task input")
    tab.type("6/10\ue007")
    tab.wait_for_text("Right.")
    tab.open(course_server.lite + "/")
    tab.wait_for_text("Complete")


def test_a_vote(tab, course_server, new_page):
    projector = new_page()
    projector.goto(f"{course_server.lite}/loans?present=1")
    projector.get_by_role("button", name="Start a class").click()
    code = projector.locator("dialog [data-room-code]").inner_text()
    tab.open(f"{course_server.url}/join?code={code}")
    tab.wait_for_text("Two errors")
    projector.keyboard.press("PageDown")
    expect(projector.get_by_role("dialog")).to_have_count(0)
    projector.keyboard.press("PageDown")
    tab.click("a false alarm")
    tab.click("Vote", "button")
    expect(projector.locator("[data-voted]")).to_have_text("1")
    projector.keyboard.press("PageDown")
    expect(projector.locator("[data-tally=B]")).to_have_attribute("data-value", "1")


def test_an_exports_files_share_their_progress(tab, exported):
    def open_file(name):
        tab.open((exported / f"{name}.html").as_uri())

    open_file("loans")
    assert_lab_follows_a_drag(tab)
    choose(tab, "a miss")
    tab.value("localStorage.setItem('only-here', 'yes')")
    open_file("index")
    tab.wait_for_text("1 of 3 steps")
    assert tab.value("localStorage.getItem('only-here')") is None, "each file should have its own storage"
    tab.click("All about Bolts")
    choose(tab, "more cases")
    tab.back()
    tab.wait_for_text("Complete")

    tab.click("Hand in", "button")
    tab.type("Ann\ue007")
    file = tab.downloads / "Ann - hand-in.json"
    until(lambda: file.exists() and file.stat().st_size)
    answers = [
        [bool(each["answer"]) for each in work["questions"]] for work in json.loads(file.read_text())["work"]
    ]
    assert answers == [[True, False], [True]]

    tab.click("Close")
    tab.click("Reset progress")
    tab.click("Erase my progress")
    tab.click("All about Bolts")
    choose(tab, "more cases")
    open_file("loans")
    tab.wait_for("document.querySelector('form.task:not(.done)') !== null")
