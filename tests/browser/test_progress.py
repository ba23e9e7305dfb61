"""Progress in the learner's browser. `progress-v1.json` is a released file: it must open in every release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.learner import attempt
from tests.support.pages import downloaded

VERSION_1 = Path(__file__).with_name("progress-v1.json").read_text()
KEY = "threshold-lab-progress"


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def restore(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore progress").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()})


def answer_first_step(page, lesson):
    attempt(page, lesson.page["steps"][0]["task"], lesson.page["lab"], right=True)


def test_two_tabs_add_up_and_another_learner_sees_nothing(visit, server, lessons):
    first = visit("/cancer")
    second, start = first.context.new_page(), first.context.new_page()
    second.goto(f"{server.url}/covid")
    start.goto(server.url)
    answer_first_step(second, lessons["covid"])
    answer_first_step(first, lessons["cancer"])
    expect(start.get_by_text("1 of 8 steps")).to_have_count(2)
    first.reload()
    expect(first.locator(".feedback")).to_contain_text("Right.")
    stranger = visit("/")
    expect(stranger.get_by_role("link", name="Start lesson 1")).to_be_visible()
    expect(stranger.get_by_text("of 8 steps")).to_have_count(0)


def test_restore_resume_download_and_reset(visit):
    page = visit("/")
    restore(page, "\ufeff" + VERSION_1)
    expect(page.get_by_text("2 of 8 steps")).to_be_visible()
    assert json.loads(downloaded(page, "Download progress").read_text()) == json.loads(VERSION_1)
    page.get_by_role("link", name="Continue lesson 2").click()
    expect(page.get_by_role("textbox", name="Healthy")).to_have_value("990")
    expect(page.locator("[data-metric=threshold]")).to_have_text("0.41")
    page.get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Reset progress").click()
    page.get_by_role("button", name="Erase my progress").click()
    expect(page.get_by_role("link", name="Start lesson 1")).to_be_visible()
    assert stored(page) is None


def test_a_bad_file_is_refused_and_overwrites_nothing(visit):
    page = visit("/")
    restore(page, VERSION_1)
    expect(page.get_by_text("Your progress is restored")).to_be_visible()
    before = stored(page)
    for text, reason in [
        (VERSION_1[:200], "it is damaged"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "a newer Threshold Lab"),
        (VERSION_1.replace('"attempts": 2', '"attempts": "two"'), "“tasks” part is damaged"),
        ("null", "not a Threshold Lab progress file"),
        (" " * 2_000_000, "too large"),
    ]:
        restore(page, text)
        expect(page.get_by_role("status")).to_contain_text(reason)
        assert stored(page) == before


def test_progress_saved_by_a_newer_release_is_left_alone(visit, server, lessons):
    page, newer = visit("/"), VERSION_1.replace('"version": 1', '"version": 2')
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, newer])
    page.goto(f"{server.url}/cancer")
    answer_first_step(page, lessons["cancer"])
    expect(page.get_by_text("saved by a newer Threshold Lab")).to_be_visible()
    assert stored(page) == newer


@pytest.mark.parametrize(
    "blocker",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('blocked'); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
    ],
)
def test_the_course_works_with_storage_blocked(new_page, server, lessons, blocker):
    page = new_page()
    page.add_init_script(blocker)
    page.goto(f"{server.url}/cancer")
    answer_first_step(page, lessons["cancer"])
    expect(page.get_by_text("not letting the course save")).to_be_visible()
    page.get_by_role("link", name="Start").click()
    expect(page.get_by_text("1 of 8 steps")).to_be_visible()
