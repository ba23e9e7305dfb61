"""Progress in the learner's browser. The samples are released files: they must open in every release."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.pages import downloaded
from threshold_lab.practice.page import practice_problems

VERSION_1 = Path(__file__).with_name("progress-v1.json").read_text()
VERSION_2 = Path(__file__).with_name("progress-v2.json").read_text("utf-8")
VERSION_3 = Path(__file__).with_name("progress-v3.json").read_text("utf-8")
BEGUN = re.compile(r"^[1-9]\d* of \d+ steps")
KEY = "threshold-lab-progress"


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def restore(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore progress").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()})


def answer_first_choice(page, server, lesson):
    step = next(step for step in lesson.page["steps"] if step["task"] and "options" in step["task"])
    page.goto(f"{server.lite}/{lesson.slug}?step={step['name']}")
    page.locator(".option input").nth(
        [option["correct"] for option in step["task"]["options"]].index(True)
    ).check()
    page.locator(".task [type=submit]").click()
    expect(page.locator(".task.done")).to_be_visible()


def download(page):
    return json.loads(downloaded(page, "Download progress").read_text())


def test_two_tabs_add_up_and_another_learner_sees_nothing(visit, server, catalogue):
    start = visit("/")
    tabs = [start.context.new_page() for _ in range(2)]
    for tab, lesson in zip(tabs, catalogue.lessons, strict=False):
        answer_first_choice(tab, server, lesson)
    expect(start.get_by_text(BEGUN)).to_have_count(2)
    assert set(download(start)["places"]) == {lesson.slug for lesson in catalogue.lessons[:2]}
    tabs[0].reload()
    expect(tabs[0].locator(".feedback")).to_contain_text("Right.")
    stranger = visit("/")
    expect(stranger.get_by_role("link", name="Start lesson 1")).to_be_visible()
    expect(stranger.get_by_text(BEGUN)).to_have_count(0)


def test_version_1_migrates_whole_and_can_be_reset(visit, catalogue):
    page, old = visit("/"), json.loads(VERSION_1)
    checked = {"attempts": 1, "done": True, "right": False, "answer": ["0"]}
    restore(
        page,
        "\ufeff" + json.dumps(old | {"tasks": old["tasks"] | {"practice/7%20b/check.1.recall": checked}}),
    )
    expect(page.get_by_text(re.compile(r"^2 of \d+ steps"))).to_be_visible()
    new = download(page)
    assert (new["version"], new["last"], new["places"]) == (3, "covid", {"covid": old["place"]["query"]})
    assert all(new[part] == old[part] for part in ("seen", "ideas", "check"))
    assert all(new["tasks"][key].items() >= record.items() for key, record in old["tasks"].items())
    assert new["tasks"]["cancer/the-line"]["first"] is None
    assert new["tasks"]["covid/tree"]["first"]["outcome"] == "wrong"
    [(name, check)] = new["sets"].items()
    assert name == practice_problems({"check": "1", "seed": "7 b"}, catalogue)["id"]
    assert name == practice_problems(check["query"], catalogue)["id"]
    assert new["tasks"][f"{name}/recall"].items() >= checked.items()
    page.get_by_role("button", name="Reset progress").click()
    page.get_by_role("button", name="Erase my progress").click()
    expect(page.get_by_role("link", name="Start lesson 1")).to_be_visible()
    assert stored(page) is None


@pytest.mark.parametrize("sample", [VERSION_2, VERSION_3], ids=["2", "3"])
def test_a_later_version_is_restored_whole_even_over_damaged_storage(visit, sample):
    page = visit("/")
    page.evaluate("key => localStorage.setItem(key, '{damaged')", KEY)
    page.reload()
    expect(page.get_by_text("cannot be opened")).to_be_visible()
    for _ in range(2):
        restore(page, sample)
        expect(page.get_by_text("Your progress is restored.")).to_be_visible()
        assert json.loads(stored(page)) == {"earlier": {}, "changed": {}} | json.loads(sample) | {
            "version": 3
        }
    expect(page.get_by_text("cannot be opened")).to_have_count(0)
    assert page.evaluate("key => localStorage.getItem(`${key}-unreadable`)", KEY) == "{damaged"


def test_a_bad_file_is_refused_and_overwrites_nothing(visit):
    page = visit("/")
    restore(page, VERSION_1)
    expect(page.get_by_text("Your progress is restored")).to_be_visible()
    before = stored(page)
    for text, reason in [
        (VERSION_1[:200], "it is damaged"),
        (VERSION_1.replace('"version": 1', '"version": 4'), "a newer Threshold Lab"),
        (VERSION_1.replace('"attempts": 2', '"attempts": "two"'), "“tasks” part is damaged"),
        ('{"format": "threshold-lab-hand-in", "version": 2}', "it is a hand-in"),
        ("null", "not a Threshold Lab progress file"),
        (" " * 2_000_000, "too large"),
    ]:
        restore(page, text)
        expect(page.get_by_text(reason)).to_be_visible()
        assert stored(page) == before


def test_progress_saved_by_a_newer_release_is_left_alone(visit, server, catalogue):
    page, newer = visit("/"), VERSION_1.replace('"version": 1', '"version": 4')
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, newer])
    answer_first_choice(page, server, catalogue.lessons[0])
    expect(page.get_by_text("saved by a newer Threshold Lab")).to_be_visible()
    assert stored(page) == newer


@pytest.mark.parametrize(
    "blocker",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('blocked'); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
    ],
)
def test_the_course_works_with_storage_blocked(new_page, server, catalogue, blocker):
    page = new_page()
    page.add_init_script(blocker)
    answer_first_choice(page, server, catalogue.lessons[0])
    expect(page.get_by_text("not letting the course save")).to_be_visible()
    page.get_by_role("link", name="Start", exact=True).first.click()
    expect(page.get_by_text(BEGUN)).to_be_visible()
    restore(page, VERSION_2)
    expect(page.get_by_text("restored in this tab only")).to_be_visible()
