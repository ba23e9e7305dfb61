"""A saved answer when its task is reopened, and when the task has changed since."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import with_modules_from_disk
from threshold_lab.tasks.answers import number_field
from threshold_lab.tasks.kinds.choose import choice_task
from threshold_lab.tasks.kinds.number import number_task
from threshold_lab.tasks.kinds.open import open_task
from threshold_lab.tasks.options import option

MISS = option("miss", "a miss", "Nobody was warned.", correct=True)
ALARM = option("alarm", "a false alarm", "That needs a flag.", misconception="errors-swapped")
CHOICE, REORDERED = (choice_task("Which?", options) for options in ([MISS, ALARM], [ALARM, MISS]))
STEP = {"name": "now", "formerly": ["once", "other/gone"], "task": True}

_MOUNT = """async ([task, step]) => {
    const [{mountTask}, store] = await Promise.all(
        ['tasks/task', 'progress/store'].map(name => import(`/${name}.js`)));
    step = {...step, task};
    const onRecord = (record, verdict) => store.saveAnswer(`lesson/${step.name}`, task, record, verdict);
    const record = store.recordOf(store.readProgress(), 'lesson', step);
    document.body.replaceChildren(mountTask(task, {record, onRecord}).node);
    return store.isStepDone(store.readProgress(), 'lesson', step);
}"""

_STATUS = """async (step) => {
    const store = await import('/progress/store.js');
    return store.stepStatus(store.readProgress(), 'lesson', step);
}"""


@pytest.fixture
def page(new_page):
    return with_modules_from_disk(new_page())


def show(page, task):
    """Mounts the task as a lesson would, and says whether its step is done."""
    return page.evaluate(_MOUNT, [task, STEP])


def pick(page, text):
    page.get_by_role("radio", name=text).check()
    page.locator("[type=submit]").click()


def saved(page):
    return json.loads(page.evaluate("localStorage['threshold-lab-progress']"))


def keep_version_1(page, key, **record):
    parts = {"place": None, "seen": {}, "tasks": {key: {"attempts": 1, "done": True} | record}, "ideas": {}}
    text = json.dumps({"format": "threshold-lab-progress", "version": 1, "check": None} | parts)
    page.evaluate("text => localStorage.setItem('threshold-lab-progress', text)", text)


def share(value):
    return number_task("How much?", [number_field(value, str(value))])


def test_the_first_answer_and_its_feedback_are_kept_when_options_move(page):
    show(page, CHOICE)
    pick(page, "a false alarm")
    assert not show(page, REORDERED)
    expect(page.locator(".feedback")).to_have_text("Not yet. That needs a flag.")
    pick(page, "a miss")
    assert show(page, CHOICE)
    expect(page.locator(".feedback")).to_have_text("Right. Nobody was warned.")
    record = saved(page)["tasks"]["lesson/now"]
    assert (record["answer"], record["attempts"], record["question"]) == (["miss"], 2, CHOICE["fingerprint"])
    assert (record["first"]["answer"], record["first"]["misconception"]) == (["alarm"], "errors-swapped")


def test_a_new_key_reopens_the_question_and_leaves_the_step_done(page):
    show(page, share(0.8))
    page.get_by_role("textbox").fill("80%")
    page.keyboard.press("Enter")
    assert show(page, share(0.6))
    expect(page.locator(".feedback")).to_contain_text("This question has changed since you answered it.")
    page.get_by_role("textbox").fill("50%")
    page.keyboard.press("Enter")
    assert saved(page)["tasks"]["lesson/now"]["answer"] == ["50%"]
    assert page.evaluate(_STATUS, STEP) == "right"


def test_a_reworded_question_stays_answered(page):
    show(page, CHOICE)
    pick(page, "a miss")
    assert show(page, choice_task("Which one?", [MISS, ALARM]))
    expect(page.locator(".feedback")).to_have_text("Right. Nobody was warned.")


@pytest.mark.parametrize("key", ["lesson/now", "lesson/once", "other/gone"])
def test_a_right_answer_of_version_1_stays_right_when_options_move_and_steps_are_renamed(page, key):
    keep_version_1(page, key, right=True, answer=["0"])
    assert show(page, REORDERED)
    expect(page.locator(".feedback")).to_contain_text("Right.")
    expect(page.get_by_role("radio", name="a miss")).to_be_checked()


def test_a_number_of_version_1_is_graded_again(page):
    keep_version_1(page, "lesson/now", right=True, answer=["4/5"])
    for value, words in ((0.8, "Right."), (0.6, "has changed")):
        assert show(page, share(value))
        expect(page.locator(".feedback")).to_contain_text(words)


def test_an_open_question_is_neither_right_nor_wrong(page):
    task = open_task(
        "Which?", [MISS | {"correct": False}, option("alarm", "a false alarm", "It hurts.")], idea="f1"
    )
    show(page, task)
    pick(page, "a miss")
    assert show(page, task)
    expect(page.locator(".feedback")).to_have_text("There is no one right answer. Nobody was warned.")
    expect(page.get_by_text("It hurts.")).to_be_visible()
    expect(page.locator(".right, .wrong")).to_have_count(0)
    assert (saved(page)["tasks"]["lesson/now"]["first"]["outcome"], saved(page)["ideas"]) == ("noted", {})
