"""The feedback on screen is about the lab on screen, or says that it is not and offers the way back."""

import pytest
from playwright.sync_api import expect

from tests.support.learner import attempt, move_slider, saved_alone
from tests.support.pages import figures, wait_for_lab


@pytest.fixture
def open_step(new_page, catalogue, tmp_path):
    """Opens the first step that is `wanted`, on a page that needs no server."""

    def open_first(wanted):
        lesson, step = next(
            (lesson, step)
            for lesson in catalogue.lessons
            for step in lesson.page["steps"]
            if step["task"] and lesson.page["lab"] and wanted(step)
        )
        page = new_page(reduced_motion="reduce")
        page.goto(f"{saved_alone(lesson, tmp_path)}?step={step['name']}")
        wait_for_lab(page)
        return page, step, lesson.page["lab"]

    return open_first


def is_simple_goal(step):
    task = step["task"]
    return task["kind"] == "find" and len(task["verdicts"]) == 1 and not task["groups"]


def answer(page, typed):
    page.locator(".task").get_by_role("textbox").fill(str(typed))
    page.keyboard.press("Enter")
    return page.locator(".feedback")


def expect_no_attempt_and_a_way_back(page, on_screen, key):
    expect(answer(page, on_screen)).to_contain_text("right for what is on screen")
    assert '"attempts"' not in (page.evaluate("localStorage.getItem('threshold-lab-progress')") or "")
    page.locator(".lab-moved button").click()
    expect(page.locator(".lab-moved")).to_be_hidden()
    expect(page.locator(".feedback")).to_be_empty()
    expect(answer(page, key)).to_contain_text("Right.")


def test_the_right_answer_for_a_moved_slider_is_not_marked_wrong(visit, lessons):
    lesson = lessons["fairness"]
    step = next(step for step in lesson.page["steps"] if step["name"] == "two-groups")
    page, row = visit("/fairness?step=two-groups"), step["place"]["row"] + 2
    wait_for_lab(page)
    expect(page.locator(".lab-moved")).to_be_hidden()
    move_slider(page, lesson.page["lab"], row)
    expect(page.locator(".lab-moved")).to_contain_text("The question is about threshold 5")
    on_screen = lesson.lab.variant(step["place"]["settings"]).row(row)[step["about"]["answer"]]
    expect_no_attempt_and_a_way_back(page, f"{on_screen:.3f}", step["task"]["fields"][0]["shown"])


def test_the_right_answer_for_a_changed_matrix_is_not_marked_wrong(visit, lessons):
    step = next(step for step in lessons["multiclass"].page["steps"] if step["name"] == "mix-ups")
    page = visit("/multiclass?step=mix-ups&cells=9,0,0,0,1,3,0,0,9")
    expect(page.locator(".lab-moved")).to_contain_text("the matrix as it was")
    expect_no_attempt_and_a_way_back(page, "1/4", step["task"]["fields"][0]["shown"])


def test_a_solved_goal_reopens_where_it_was_met_and_a_link_elsewhere_says_so(open_step):
    page, step, lab = open_step(is_simple_goal)
    attempt(page, step["task"], lab, right=True)
    said, met = page.locator(".feedback").inner_text(), figures(page)
    address = page.url.partition("?")[0] + f"?step={step['name']}"
    page.goto(address)
    expect(page.locator(".feedback")).to_have_text(said)
    assert figures(page)["threshold"] == met["threshold"]
    expect(page.locator(".lab-moved")).to_be_hidden()

    [verdicts] = step["task"]["verdicts"].values()
    missed = next(row for row, fault in enumerate(verdicts) if fault and row != step["place"]["row"])
    page.goto(f"{address}&t={lab['stops']['labels'][missed]}")
    expect(page.locator(".feedback.outdated")).to_have_text(said)
    page.get_by_role("button", name="Take the lab there").click()
    expect(page.locator(".lab-moved")).to_be_hidden()
    assert figures(page)["threshold"] == met["threshold"]


def test_showing_a_goals_answer_keeps_the_focus_and_takes_the_lab_there(open_step):
    page, step, lab = open_step(is_simple_goal)
    page.get_by_role("button", name="Show the answer").press("Enter")
    expect(page.locator(".feedback")).to_be_focused()
    assert figures(page)["threshold"] == lab["stops"]["thresholds"][step["task"]["best"]["row"]]


def test_a_curve_can_be_finished_after_a_reload_or_from_a_link(open_step):
    page, step, lab = open_step(lambda step: step["task"].get("curve") == "roc")
    labels, address = lab["stops"]["labels"], page.url.partition("?")[0] + f"?step={step['name']}"
    page.goto(f"{address}&t={labels[0]}")
    wait_for_lab(page)
    assert figures(page)["threshold"] == lab["stops"]["thresholds"][step["place"]["row"]]
    page.goto(f"{address}&t={labels[len(labels) // 2]}")
    wait_for_lab(page)
    expect(page.locator(".task.done")).to_have_count(0)
    move_slider(page, lab, 0)
    expect(page.locator(".feedback")).to_contain_text("Drawn.")


def test_a_questions_figures_are_on_screen_when_its_step_opens(new_page, catalogue, tmp_path):
    page, checked = new_page(reduced_motion="reduce"), 0
    for lesson in catalogue.lessons:
        page.goto(saved_alone(lesson, tmp_path))
        page.locator(".step h1").wait_for()
        for index, step in enumerate(lesson.page["steps"]):
            if step["about"] and step["about"]["at_opening"] and step["about"]["answer"]:
                page.evaluate("at => document.querySelectorAll('.step-marks button')[at].click()", index)
                expect(page.locator(".step h1")).to_have_text(step["title"])
                expect(page.locator(".lab-moved")).to_be_hidden()
                checked += 1
    assert checked > 5
