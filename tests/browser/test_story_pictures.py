"""The pictures of Cancer, COVID and Fraud: they follow the slider, and keep answers back."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.learner import attempt
from tests.support.pages import LAPTOP, PHONE, figures, slider, wait_for_lab

# The text that is on show, and any of it that leaves the window or runs into other text.
LABELS = """svg => {
    const shown = [...svg.querySelectorAll('text')]
        .map(node => [node.textContent, node.getBoundingClientRect()])
        .filter(([text, box]) => text && box.width);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * Math.min(a.height, b.height);
    const faults = shown.filter(([, box], at) => box.left < 0 || box.right > innerWidth
        || shown.slice(0, at).some(([, other]) => meet(box, other)));
    return { text: shown.map(([text]) => text).join(' | '), faults: faults.map(([text]) => text) };
}"""


def drawing(page):
    return page.locator(".picture .drawing svg")


def labels(page):
    expect(drawing(page).locator("text").first).to_be_attached()
    return drawing(page).evaluate(LABELS)


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize(
    ("slug", "name", "answer"),
    [
        ("cancer", "from-a-story", "955"),
        ("cancer", "do-nothing", "99.5%"),
        ("covid", "tree", "43.0%"),
        ("covid", "tested-negative", "9,814"),
        ("fraud", "one-payment", "0.142"),
    ],
)
def test_a_picture_and_its_description_wait_for_the_answer(visit, catalogue, slug, name, answer, size):
    page, lesson = visit(f"/{slug}?step={name}", size, reduced_motion="reduce"), catalogue.lesson(slug).page
    before = labels(page)
    assert answer not in before["text"] + drawing(page).get_attribute("aria-label")

    task = next(step["task"] for step in lesson["steps"] if step["name"] == name)
    attempt(page, task, lesson["lab"], right=True)
    expect(drawing(page)).to_have_attribute("aria-label", re.compile(re.escape(answer)))
    after = labels(page)
    assert answer in after["text"]
    assert before["faults"] + after["faults"] == []


def test_the_tree_follows_the_slider(visit):
    page = visit("/covid?step=bayes")
    opening = labels(page)["text"]
    slider(page).fill("30")
    now = figures(page)
    flagged = f"{now['tp']:,.0f} / {now['tp'] + now['fp']:,.0f}"
    assert flagged not in opening
    assert flagged in labels(page)["text"]


def test_the_trees_boxes_stand_on_a_wide_picture_and_keep_what_was_typed(visit):
    page = visit("/covid?step=tree")
    on_tree, in_task = (page.locator(place).get_by_role("textbox") for place in (".picture", ".task"))
    expect(on_tree).to_have_count(5)
    for box, typed in zip(on_tree.all(), ["100", "9900", "80", "106", "80/186"], strict=True):
        box.fill(typed)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(in_task.nth(3)).to_have_value("106")
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    on_tree.last.press("Enter")
    expect(page.locator(".feedback")).to_have_attribute("data-tone", "right")


def test_a_lesson_fetches_only_its_own_pictures(new_page, server):
    page, scripts = new_page(), []
    page.on("response", lambda got: scripts.append(got) if ".js" in got.url else None)
    page.goto(f"{server.lite}/cancer?step=do-nothing")
    wait_for_lab(page)
    labels(page)
    code = "".join(script.text() for script in scripts)
    assert "accuracy-whole" in code
    assert "strip-stripe" not in code
