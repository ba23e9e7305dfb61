"""The lesson player, on pages that need no server."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.built_in import steps_of
from tests.support.learner import attempt, saved_alone, take_step
from tests.support.pages import LAPTOP, accessibility_faults, figures, sideways_overflow, slider
from tests.support.released import released
from threshold_lab.lesson.lesson import load_lesson

CLINIC = Path(__file__).parents[1] / "lesson" / "version-2" / "clinic"
# What a phone's browser, and the app's bar, leave of the screen.
PHONE = (390, 604)


@cache
def lesson_called(slug):
    return load_lesson(CLINIC) if slug == "clinic" else released(slug)


@pytest.fixture(scope="module")
def address_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    return cache(lambda slug: saved_alone(lesson_called(slug), folder))


@pytest.fixture
def opened(new_page, address_of):
    def open_lesson(link, size=LAPTOP, page=None, **options):
        slug, _, query = link.partition("?")
        page = page or new_page(size, reduced_motion="reduce", **options)
        page.goto(f"{address_of(slug)}?{query}")
        page.locator(".step h1").wait_for()
        return page

    return open_lesson


def press(page, name):
    page.get_by_role("button", name=name).click()


def title(page):
    return page.get_by_role("heading", level=1)


def progress(page):
    return json.loads(page.evaluate("localStorage['threshold-lab-progress']"))


@pytest.mark.parametrize(("size", "scheme"), [((1024, 708), "light"), (PHONE, "dark")])
def test_every_kind_of_step_can_be_taken_with_its_focus_and_the_slider_on_screen(opened, size, scheme):
    lesson, page = lesson_called("clinic").page, opened("clinic", size, color_scheme=scheme)
    for number, step in enumerate(lesson["steps"]):
        expect(title(page)).to_have_text(step["title"])
        expect(title(page)).to_be_in_viewport()
        if size == PHONE:
            page.get_by_role("button", name="Next").scroll_into_view_if_needed()
        for part in [
            slider(page),
            page.get_by_role("button", name="Next"),
            *page.locator("[data-focus]").all(),
        ]:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert sideways_overflow(page) == 0
        if step["name"] == "letters":
            assert accessibility_faults(page) == []
        take_step(page, step, lesson["lab"], slip=number % 2)
    expect(page.locator(".step-marks .done")).to_have_count(len(lesson["steps"]) + 1)
    expect(page.get_by_role("button", name="Hand in")).to_be_visible()
    expect(page.get_by_text("threshold_lab.show")).to_be_visible()


def test_on_a_phone_the_slider_stays_under_the_finger_as_a_verdict_arrives(opened):
    page = opened("heart?step=roc", PHONE)
    before = slider(page).bounding_box()
    page.get_by_role("radio", name="top right").check()
    press(page, "Lock in")
    assert slider(page).bounding_box() == pytest.approx(before, abs=6)
    before = slider(page).bounding_box()
    press(page, "Show me")
    expect(page.locator(".feedback")).to_contain_text("Right.")
    expect(page.locator(".feedback")).to_be_focused()
    assert slider(page).bounding_box() == before
    assert page.locator(".feedback").bounding_box()["y"] > before["y"] + before["height"]
    expect(page.locator(".feedback")).to_be_in_viewport(ratio=0.9)


def test_the_choice_that_met_the_goal_outlasts_back_a_reload_and_a_fresh_visit(opened):
    page = opened("heart?step=tune")
    envelope = page.get_by_role("radio", name="test set")
    expect(envelope).to_be_disabled()
    page.get_by_role("slider", name="k", exact=True).fill("17")
    slider(page).fill("0.22")
    press(page, "Check this")
    expect(envelope).to_be_enabled()
    slider(page).fill("0.9")
    chosen = re.compile("(?=.*step=open-the-envelope)(?=.*t=0.22)(?=.*k=18)(?=.*split=test)")
    for presses in (["Next"], ["Back", "Next"], ["Back", "Back", "Next", "Next"]):
        for name in presses:
            press(page, name)
        expect(page).to_have_url(chosen)
    for link in ("heart", "heart?step=open-the-envelope"):
        expect(opened(link, page=page)).to_have_url(chosen)
    slider(page).fill("0.6")
    press(page, "Return to my choice")
    assert figures(page)["threshold"] == 0.22


def test_a_step_says_so_when_the_choice_that_it_keeps_was_never_made(opened):
    expect(opened("clinic?step=next-year").locator(".step")).to_contain_text("You have not made your choice")


def test_a_former_name_opens_its_step_with_the_links_settings_and_its_saved_answer(opened):
    page = opened("clinic?step=worked&t=0.3&year=second")
    expect(page).to_have_url(re.compile("step=example"))
    assert (figures(page)["threshold"], figures(page)["tp"] + figures(page)["fn"]) == (0.3, 50)

    answer = {"attempts": 1, "done": True, "right": True, "answer": ["86%"]}
    saved = {
        "format": "threshold-lab-progress",
        "version": 1,
        "place": None,
        "seen": {},
        "ideas": {},
        "check": None,
    }
    saved["tasks"] = {"clinic/worked": answer}
    page.evaluate("text => localStorage['threshold-lab-progress'] = text", json.dumps(saved))
    page.reload()
    expect(page.locator(".feedback")).to_contain_text("Right.")


def test_a_control_that_a_link_has_moved_is_on_show(opened):
    page = opened("clinic?step=trace")
    expect(page.get_by_role("radiogroup", name="Scores")).to_be_hidden()
    opened("clinic?step=trace&scores=bold", page=page)
    expect(page.get_by_role("radio", name="bolder")).to_be_checked()


def test_a_link_without_a_step_opens_on_cases_that_have_its_settings(opened):
    page = opened("clinic?t=0.3")
    expect(page).to_have_url(re.compile("t=0.30.*step=trace"))
    expect(opened("clinic?prevalence=0.01", page=page)).to_have_url(re.compile("prevalence=0.01.*step=town"))


def test_a_bare_address_resumes_and_presenting_leaves_the_place_alone(opened):
    page = opened("clinic?step=letters")
    slider(page).fill("0.4")
    page.wait_for_url("**t=0.4*")
    opened("clinic", page=page)
    expect(title(page)).to_have_text("Four letters")
    assert figures(page)["threshold"] == 0.4
    before = progress(page)
    press(page, "For instructors")
    press(page, "Present")
    expect(page.get_by_role("button", name="Stop presenting")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(title(page)).to_have_text("A whole town")
    press(page, "Stop presenting")
    assert progress(page) == before


def test_a_prediction_is_not_given_away_and_next_does_not_skip_its_verdict(opened):
    page = opened("clinic?step=town")
    value = page.locator("[data-metric=precision]")
    expect(value).not_to_have_text("?")
    page.get_by_role("slider", name="Ill in town").fill("0")
    expect(value).to_have_text("?")
    expect(page.locator(".step-text [data-live]")).to_have_css("color", "rgba(0, 0, 0, 0)")
    page.get_by_role("radio", name="it stays").check()
    press(page, "Lock in")
    expect(value).not_to_have_text("?")
    press(page, "Next")
    expect(page.locator(".feedback")).to_contain_text("Not quite.")
    expect(title(page)).to_have_text("A whole town")
    press(page, "Next")
    expect(page.get_by_text("This ends part 1")).to_be_visible()


def test_a_prediction_is_seen_wherever_the_learner_had_left_the_lab(opened):
    page = opened("covid?step=two-curves&t=0.9&prevalence=0.001")
    page.get_by_role("radio", name="only the PR curve").check()
    press(page, "Lock in")
    expect(page.locator(".feedback")).to_contain_text("Now see")
    slider(page).fill("0.52")
    page.get_by_role("slider", name="Prevalence").fill("1")
    expect(page.locator(".feedback")).to_contain_text("Right.")
    assert figures(page)["threshold"] == 0.5


def test_a_number_that_is_another_metric_is_recognised(opened):
    page = opened("clinic?step=example")

    def answer(text):
        page.get_by_label("Your answer").fill(text)
        page.keyboard.press("Enter")
        return page.locator(".feedback")

    expect(answer("most of them")).to_contain_text("could not read")
    expect(answer("84.3%")).to_contain_text("That is precision")
    expect(answer("43/50")).to_contain_text("Right.")
    assert progress(page)["tasks"]["clinic/example"]["attempts"] == 2


def test_a_missed_goal_says_what_is_off_and_offers_a_hint(opened):
    page = opened("spam?step=goal")
    feedback = page.locator(".feedback")
    for threshold, expected in (
        ("0.5", f"precision is {figures(page)['precision']:.1%}, and the goal needs at least 98"),
        ("0.95", "precision is 98.0% only after rounding"),
        ("0.99", "and it can go higher"),
    ):
        slider(page).fill(threshold)
        press(page, "Check this")
        expect(feedback).to_contain_text(expected)
    expect(feedback.get_by_text("Hint")).to_be_visible()
    page.get_by_role("radio", name="spots words").check()
    press(page, "Check this")
    press(page, "Put them back")
    expect(page.get_by_role("radio", name="weighs words")).to_be_checked()
    expect(feedback).to_be_empty()


def test_a_missed_goal_across_groups_gives_both_figures_and_gives_them_again_on_a_reload(opened):
    lesson, page = lesson_called("clinic").page, opened("clinic?step=each")
    attempt(page, lesson["steps"][7]["task"], lesson["lab"], right=False)
    expect(page.locator(".feedback")).to_contain_text(
        "recall is 20.0% for North, and the goal needs at least 50"
    )
    opened("clinic?step=each&t=0.5&t.North=0.5&t.South=0.2", page=page)
    expect(page.locator(".feedback")).to_contain_text("0.90 for North and 0.20 for South")
    press(page, "Check this")
    expect(page.locator(".feedback")).to_contain_text(
        re.compile(r"% for North and 80.0% for South, .* a gap of")
    )


def test_messages_change_trays_with_the_slider_and_take_one_tab_stop(opened):
    page = opened("clinic?step=letters")
    flagged = page.locator(".tray").last.get_by_role("button")
    expect(flagged).to_have_count(2)
    slider(page).fill("0")
    expect(flagged).to_have_count(4)
    expect(page.locator(".envelope[tabindex='0']")).to_have_count(1)
    page.get_by_role("button", name="Fever").click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".letter")).to_contain_text("After gardening")


def test_the_pictures_answer_to_the_learner(opened):
    page = opened("heart?step=auc")
    for _ in range(10):
        press(page, "Draw 100")
    tally = page.locator(".pairs b").inner_text()
    assert float(tally.rstrip("%")) / 100 == pytest.approx(figures(page)["roc_auc"], abs=0.03)

    press(page, "Step 1:")
    page.get_by_role("radio", name="recall and precision").check()
    press(page, "Lock in")
    expect(page.locator(".picture .card-value")).to_have_text(["86.0%", "84.3%"])
    press(page, "Call “Disease” the positive class")
    expect(page.locator(".picture .card-value")).to_have_text(["80.5%", "82.5%"])


def test_skipping_past_a_seal_opens_it(new_page, lessons, tmp_path):
    page, address = new_page(), saved_alone(lessons["heart"], tmp_path)
    sealed = page.get_by_role("radio", name="test set")
    page.goto(f"{address}?step=memorising")
    expect(sealed).to_be_disabled()
    page.goto(f"{address}?step=open-the-envelope")
    page.get_by_role("radio", name="validation", exact=True).check()
    expect(sealed).to_be_enabled()


def test_a_phone_keeps_the_next_try_and_the_right_option_in_sight(new_page, lessons, tmp_path):
    page, address = new_page(PHONE, reduced_motion="reduce"), saved_alone(lessons["cancer"], tmp_path)
    page.goto(f"{address}?step=goal")
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("button", name="Check")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_text("Not yet.")).to_be_in_viewport()

    (_, step), *_ = steps_of(lessons["cancer"], "predict")
    page.goto(f"{address}?step={step['name']}")
    attempt(page, step["task"], lessons["cancer"].page["lab"], right=False)
    right = page.locator(".option.right").text_content()
    expect(page.locator(".feedback")).to_contain_text(f"The answer: {right}")
