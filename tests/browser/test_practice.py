import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.learner import attempt
from tests.support.pages import PHONE, accessibility_faults, sideways_overflow
from tests.support.silence import SILENCER
from tests.support.solver import solve
from threshold_lab import practice
from threshold_lab.wire import plain

SEED = "demo"


def problems_by_name(*parcels):
    return {
        problem["name"]: problem for each in parcels for problem in plain(each["problems"] + each["reviews"])
    }


PROBLEMS = problems_by_name(practice.batch(SEED, 1), practice.batch(SEED, 2), practice.final_check(SEED, 1))


def on_show(page):
    return PROBLEMS[page.locator(".problem").get_attribute("data-problem")]


def answer(page, *, right):
    attempt(page, on_show(page)["task"], None, right=right)


def turn(page):
    page.locator(".problem-turn").get_by_role("button").click()


def saved(page):
    return json.loads(page.evaluate("localStorage['threshold-lab-progress']"))


def test_every_key_and_slip_passes_through_the_grader(new_page, server):
    calls, expected = [], []
    for problem in (each for seed in range(30) for each in plain(practice.batch(str(seed), 1)["reviews"])):
        task, solved = problem["task"], solve(problem)
        for index, option in enumerate(task.get("options", [])):
            calls.append(["gradeChoice", task, index])
            expected.append("right" if option["text"] == solved else "wrong")
        for field, value in zip(task.get("fields", []), solved, strict=task["kind"] == "number"):
            places = 0 if field["unit"] == "count" else 4
            right = [field["shown"], str(value), f"{float(value):.{places}f}"]
            wrong = [f"{slip['value']:.{places}f}" for slip in field["mistakes"]]
            calls += [["gradeField", field, typed] for typed in right + wrong]
            expected += ["right"] * len(right) + ["wrong"] * len(wrong)
    page = new_page()
    page.goto(f"{server.url}/_stcore/health")
    outcomes = page.evaluate(
        """async calls => {
            const graders = await import('/assets/any/tasks/grade.js');
            return JSON.parse(calls).map(([name, ...given]) => graders[name](...given).outcome).join();
        }""",
        json.dumps(calls),
    )
    assert outcomes.split(",") == expected


def test_a_mistake_comes_back_until_it_is_mended_and_the_set_stays_the_same(visit):
    page = visit(f"/practice?seed={SEED}")
    missed = on_show(page)["idea"]
    answer(page, right=False)
    expect(page.locator(".problem-help a").first).to_have_attribute(
        "href", re.compile(r"/cancer\?step=precision")
    )
    answer(page, right=True)
    assert saved(page)["ideas"][missed] == {"right": 0, "wrong": 1, "review": 2}

    seen = []
    while not seen or seen[-1] != "15":
        turn(page)
        problem = on_show(page)
        is_review = page.locator(".review-tag").is_visible()
        seen.append(f"review {problem['idea']}" if is_review else problem["name"])
        if len(seen) in (2, 3):
            page.reload()
            assert on_show(page) == problem
        answer(page, right=True)
    review = f"review {missed}"
    assert seen == ["2", review, "3", "4", review, *map(str, range(5, 16))]
    assert saved(page)["ideas"][missed]["review"] == 0

    page.reload()
    expect(page.locator(".task.done")).to_be_visible()


def test_a_mistake_in_a_lesson_comes_back_too(visit, lessons):
    page = visit("/cancer?step=recall")
    step = next(step for step in lessons["cancer"].page["steps"] if step["name"] == "recall")
    attempt(page, step["task"], None, right=False)
    page.get_by_role("link", name="Practice").first.click()
    expect(page.locator(".idea-list .due")).to_contain_text("Recall")
    page.goto(page.url.split("?")[0] + f"?seed={SEED}&problem=2")
    turn(page)
    expect(page.locator(".problem-where")).to_contain_text("An extra problem on “Recall”")


def test_the_whole_final_check(visit):
    page = visit(f"/practice?seed={SEED}")
    page.get_by_role("radio", name="Final check").check()
    page.get_by_role("button", name="Begin the check").click()
    results = {}
    for index in range(12):
        expect(page.locator(".problem-where")).to_contain_text(f"Question {index + 1} of 12")
        right = index % 4 != 1
        results[on_show(page)["idea"]] = {"right": int(right), "asked": 1}
        answer(page, right=right)
        expect(page.locator(".task [type=submit]")).to_be_hidden()
        if index == 1:
            expect(page.locator(".problem-help")).to_contain_text("You typed: 0")
        page.reload() if index == 5 else turn(page)
    expect(page.get_by_role("heading", name="Final check: 9 of 12")).to_be_visible()
    assert saved(page)["check"] == results
    assert accessibility_faults(page) == []

    page.get_by_role("button", name="Try new questions").click()
    expect(page.locator(".problem")).to_have_attribute("data-problem", "check.2.matrix")
    page.reload()
    expect(page.locator(".check-report .wrong")).to_have_count(3)
    page.locator(".check-report .wrong a").first.click()
    expect(page.get_by_role("heading", name="A test that does nothing")).to_be_visible()


@pytest.mark.parametrize("query", ["", "?seed=%3Cb%3E7B+%C3%A9&problem=x", "?seed=" + "x" * 99])
def test_the_shared_link_gives_another_learner_the_same_set(visit, new_page, query):
    page = visit(f"/practice{query}")
    expect(page.locator(".problem-where")).to_have_text("Problem 1")
    assert page.get_by_text("A seed can have up to").is_visible() == (len(query) > 99)
    other = new_page()
    other.goto(page.locator(".practice-share a").inner_text())
    expect(other.locator(".problem-text")).to_have_text(page.locator(".problem-text").inner_text())


def test_practice_needs_neither_storage_nor_the_server_for_a_batch(new_page, server):
    page = new_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full'); };")
    page.add_init_script(SILENCER)
    page.goto(f"{server.url}/practice?seed={SEED}")
    expect(page.get_by_text("not letting the course save")).to_be_visible()
    page.locator(".problem").wait_for()
    page.evaluate("window.silenced = true")
    for right in (False, True):
        answer(page, right=right)
        turn(page)
    expect(page.locator(".review-tag")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_kind_of_picture_fits_and_is_accessible(visit, theme):
    page = visit(f"/practice?seed={SEED}", PHONE, color_scheme=theme)
    for position in range(1, 14):
        expect(page.locator(".problem")).to_have_attribute("data-problem", str(position))
        if position in (2, 7, 8, 12, 13):
            answer(page, right=True)
            assert sideways_overflow(page) == 0
            assert accessibility_faults(page) == []
        turn(page)
