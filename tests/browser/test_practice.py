import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, downloaded, sideways_overflow
from threshold_lab.practice.page import practice_problems, standalone
from threshold_lab.publish.offline import offline_page

PHONE = (390, 664)
SET = "ideas=recall,precision&n=3&seed=week3"


@pytest.fixture
def answer(catalogue):
    """Answers the problem on show, rightly or with its likeliest mistake, and gives that problem."""

    def give(page, *, right, problems=None):
        name = page.locator(".problem").get_attribute("data-problem")
        query = page.evaluate("Object.fromEntries(new URLSearchParams(location.search))")
        problems = problems or practice_problems(query, catalogue)["problems"]
        [problem] = [each for each in problems if each["name"] == name]
        task = problem["task"]
        for box, field in zip(page.locator(".task .text-input").all(), task.get("fields", []), strict=True):
            box.fill(field["shown"] if right else f"{field['mistakes'][0]['value']:.4f}")
        if "options" in task:
            page.locator(".option input").nth([o["correct"] for o in task["options"]].index(right)).check()
        page.locator(".task [type=submit]").click()
        expect(page.locator(".feedback")).to_have_attribute("data-tone", "right" if right else "wrong")
        return problem

    return give


def turn(page):
    before = page.locator(".problem").get_attribute("data-problem")
    page.locator(".problem-turn").get_by_role("button").last.click()
    expect(page.locator(f'[data-problem="{before}"]')).to_have_count(0)


def saved(page):
    return json.loads(page.evaluate("localStorage['threshold-lab-progress']"))


def where(page):
    return page.locator(".problem-where")


def test_a_mistake_comes_back_until_it_is_mended(visit, answer, catalogue):
    page = visit("/practice")
    missed = answer(page, right=False)["idea"]
    assert missed == next(step["teaches"] for step in catalogue.outline()[0]["steps"] if step["teaches"])
    expect(page.locator(".problem-help a").first).to_have_attribute("href", re.compile(r"/cancer\?step="))
    answer(page, right=True)
    assert saved(page)["ideas"][missed] == {"right": 0, "wrong": 1, "review": 2}
    expect(page.locator(".idea-list .due")).to_have_count(1)
    seen = []
    for _ in range(7):
        turn(page)
        if len(seen) == 1:
            page.reload()
        seen.append(answer(page, right=True)["name"])
    assert seen == ["2", f"{missed}.1.0", "3", "4", f"{missed}.1.1", "5", "6"]
    assert saved(page)["ideas"][missed]["review"] == 0


def test_a_shared_seed_only_offers_a_review_and_runs_on_into_its_next_round(visit, answer):
    page = visit("/practice?seed=demo&problem=11")
    answer(page, right=False)
    turn(page)
    answer(page, right=True)
    expect(page.get_by_role("button", name="Review “")).to_be_visible()
    for number in (13, 14):
        turn(page)
        expect(where(page)).to_have_text(f"Problem {number}")


def test_the_whole_final_check_with_a_lesson_in_between(visit, answer):
    page = visit("/practice?seed=demo", streamlit=True)
    page.get_by_role("radio", name="Final check").check()
    page.get_by_role("button", name="Begin the check").click()
    expect(page.locator(".practice-share a")).to_have_text(re.compile(r"/practice\?check=1&seed=demo$"))
    results = {}
    for index in range(12):
        expect(where(page)).to_contain_text(f"Question {index + 1} of 12")
        right = index % 4 != 1
        results[answer(page, right=right)["idea"]] = right
        expect(page.locator(".task [type=submit]")).to_be_hidden()
        if index == 1:
            expect(page.locator(".problem-help")).to_contain_text("Your answer was: ")
            page.locator(".problem-help a").first.click()
            page.get_by_role("link", name="Practice").first.click()
            expect(where(page)).to_contain_text("Question 2 of 12")
        turn(page)
    expect(page.get_by_role("heading", name="Final check: 9 of 12")).to_be_visible()
    assert {
        key.rpartition("/")[2]: record["right"] for key, record in saved(page)["tasks"].items()
    } == results
    assert accessibility_faults(page) == []

    page.get_by_role("button", name="Try new questions").click()
    expect(page.locator(".problem")).to_have_attribute("data-problem", "check.2.matrix")
    page.goto(page.url.replace("&problem=1", ""))
    expect(page.locator(".check-report .wrong")).to_have_count(3)


def test_a_typed_seed_says_what_it_leaves_out_and_offers_the_newest_edition(visit):
    page = visit("/practice?seed=week3&check=1")
    expect(page.locator(".check-cover")).to_contain_text("12 questions on: The confusion matrix;")
    expect(page.get_by_text("an earlier edition")).to_contain_text("none on: Costs and the threshold")
    page.get_by_role("link", name="Use the newest edition").click()
    expect(page.locator(".check-cover")).to_contain_text("One question on each idea of the lessons")
    expect(page.get_by_text("an earlier edition")).to_have_count(0)


def test_opening_saves_nothing_back_goes_back_a_problem_and_another_tab_follows(visit, answer):
    page = visit("/practice")
    expect(where(page)).to_have_text("Problem 1")
    assert page.evaluate("localStorage['threshold-lab-progress']") is None
    other = page.context.new_page()
    other.goto(page.url)
    expect(where(other)).to_have_text("Problem 1")
    answer(page, right=True)
    expect(other.locator(".feedback")).to_have_attribute("data-tone", "right")
    turn(page)
    page.go_back()
    expect(where(page)).to_have_text("Problem 1")


def test_an_instructors_link_gives_a_set_that_ends_and_is_handed_in(visit, new_page, answer):
    instructor = visit("/practice")
    instructor.get_by_text("Make a set for a class").click()
    for box in instructor.locator(".set-ideas input").all():
        box.set_checked(box.get_attribute("value") in ("recall", "precision"))
    instructor.get_by_label("Number of problems").fill("99")
    expect(instructor.locator(".set-builder [role=status]")).to_contain_text("from 1 to 50")
    instructor.get_by_label("Number of problems").fill("3")
    instructor.get_by_label("Name (the seed)").fill("week3")
    expect(instructor.locator(".set-builder a")).to_have_text(
        re.compile(re.escape(f"/practice?{SET}&edition=3") + "$")
    )

    page = new_page()
    page.goto(instructor.locator(".set-builder a").inner_text())
    first = answer(page, right=False)
    answer(page, right=True)
    turn(page)
    turn(page)
    answer(page, right=True)
    turn(page)
    page.get_by_role("button", name="Go to problem 2").click()
    expect(where(page)).to_have_text("Problem 2 of 3")
    answer(page, right=True)
    page.goto(page.url.split("?")[0] + f"?{SET}&edition=3")
    expect(page.get_by_role("heading", name="2 of 3 right first time")).to_be_visible()
    page.get_by_role("button", name="Hand in").click()
    page.get_by_label("Your name").fill("Student 1")
    assert "Practice set “week3”" in downloaded(page, "Save the file").read_text("utf-8")
    progress = saved(page)
    assert progress["sets"][f"practice?{SET}&edition=3"]["ideas"] == ["recall", "precision", "recall"]
    record = progress["tasks"][f"practice?{SET}&edition=3/1"]
    assert (record["right"], record["first"]["outcome"]) == (True, "wrong")
    assert record["first"]["label"] == first["task"]["fields"][0]["mistakes"][0]["label"]


@pytest.mark.parametrize("query", ["", "?seed=%3Cb%3E7B+%C3%A9&problem=x"])
def test_the_shared_link_gives_another_learner_the_same_set(visit, new_page, query):
    page = visit(f"/practice{query}")
    expect(where(page)).to_have_text("Problem 1")
    other = new_page()
    other.goto(page.locator(".practice-share a").inner_text())
    expect(other.locator(".problem-text")).to_have_text(page.locator(".problem-text").inner_text())


def test_a_bad_link_names_its_mistake_and_offers_a_way_on(visit):
    page = visit("/practice?ideas=recal&n=3&seed=x")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'recall'?")
    page.get_by_role("button", name="Practise on your own").click()
    expect(where(page)).to_have_text("Problem 1")


def test_practice_needs_no_storage_and_waits_out_a_cut_connection(new_page, server, answer):
    page = new_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full'); };")
    page.goto(f"{server.lite}/practice?seed=demo&problem=10")
    expect(page.get_by_text("not letting the course save")).to_be_visible()
    expect(where(page)).to_have_text("Problem 10")
    page.route("**/practice_problems*", lambda route: route.abort())
    answer(page, right=True)
    for _ in range(3):
        turn(page)
    page.get_by_role("button", name="Skip").click()
    expect(page.locator(".practice-stage[data-stale]")).to_be_visible()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    page.unroute_all()
    expect(where(page)).to_have_text("Problem 14")


@pytest.mark.parametrize(
    ("query", "theme"),
    [
        ({"seed": "demo", "check": "1"}, "light"),
        ({"seed": "x", "n": "8", "ideas": "calibration,fairness,averages,threshold"}, "dark"),
    ],
)
def test_an_offline_copy_fits_a_phone_and_runs_to_its_end(
    new_page, catalogue, answer, tmp_path, query, theme
):
    data = standalone(catalogue, query)
    (tmp_path / "set.html").write_text(offline_page("practice", data, "Practice"), encoding="utf-8")
    page = new_page(PHONE, color_scheme=theme)
    page.goto((tmp_path / "set.html").as_uri())
    if "check" in query:
        page.get_by_role("button", name="Begin the check").click()
    problems, checked = data["fixed"][0]["problems"], set()
    for problem in problems:
        expect(page.locator(".problem h2")).to_be_in_viewport()
        answer(page, right=True, problems=problems)
        assert sideways_overflow(page) == 0
        if (kind := problem["picture"] and problem["picture"]["kind"]) not in checked:
            checked.add(kind)
            assert accessibility_faults(page) == []
        turn(page)
    expect(page.locator(".check-report h2")).to_contain_text(f"{len(problems)} of {len(problems)}")
    expect(page.get_by_role("button", name="Hand in")).to_be_visible()
