"""Every step of every built-in lesson, taken on pages that need no server."""

import json
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.built_in import CELLS, ON_A_LAB, RELEASED_STEPS, counted
from tests.support.learner import attempt, saved_alone
from tests.support.pages import LAPTOP, PHONE, accessibility_faults, figures, layout_faults, wait_for_lab
from threshold_lab.lesson.catalogue import lesson_folders
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.paths import LESSONS

# Those of the first release's typed answers whose question is still asked.
TYPED = {
    "cancer/recall": "172/212",
    "covid/specificity": "98.9%",
    "spam/inbox": "5/8",
}

SCANNED = [("cancer", "four-outcomes", LAPTOP), ("covid", "tree", PHONE), ("heart", "intervals", LAPTOP)]

# The app's menu takes this much of the window, which a lesson saved alone would otherwise have to itself.
UNDER_THE_MENU = "html.offline { --header: 60px !important; }"

# On a phone the lab has to stay in sight however far the text is scrolled.
OUT_OF_SIGHT = """async () => {
    const faults = [];
    for (const down of innerWidth < 560 ? [0, 1e5] : [0]) {
        scrollTo(0, down);
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const views = [...document.querySelectorAll('[data-subject] :is(.views > *, .band)')];
        if (!views.length) faults.push('the main panel is empty');
        for (const part of [...views, ...document.querySelectorAll('.summary-row, .slider .range')]) {
            const { top, left, bottom, right, height } = part.getBoundingClientRect();
            const beyond = Math.max(-top, -left, bottom - innerHeight, right - innerWidth);
            if (beyond >= 1 || height < 16) faults.push(`out of sight: ${part.className}`);
        }
    }
    scrollTo(0, 0);
    if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
    return faults;
}"""

MEASURES = """() => {
    const box = node => node.getBoundingClientRect();
    const panel = document.querySelector('[data-subject]');
    const slider = document.querySelector('.slider .range');
    const curves = [...panel.querySelectorAll('.views > .curve .chart-overlay')];
    return {
        subject: panel.dataset.subject,
        share: box(panel).width * box(panel).height / innerWidth / innerHeight,
        curves: curves.flatMap(curve => [box(curve).width, box(curve).height]),
        slider: slider && [box(slider).x, box(slider).y, box(slider).width],
    };
}"""


@pytest.fixture(scope="module")
def address_of(lessons, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    return cache(lambda slug: saved_alone(lessons[slug], folder))


def turn_to(page, index):
    page.evaluate("index => document.querySelectorAll('.step-marks button')[index].click()", index)


def faults_of(page, step):
    return [f"{step['name']}: {fault}" for fault in page.evaluate(OUT_OF_SIGHT) + layout_faults(page)]


def assert_counts_are_of_the_steps_cases(page, lesson, step):
    place = step["place"]
    variant = lesson.lab.variant(place["settings"])
    for group in list(variant.groups) if step["scene"] == "groups" else [None]:
        threshold = lesson.lab.stops.thresholds[(place["rows"] or {}).get(group, place["row"])]
        shown, expected = figures(page, group), counted(variant.cases, threshold, group)
        assert [shown[cell] for cell in CELLS] == [expected[cell] for cell in CELLS], step["name"]


@pytest.mark.parametrize("slug", [folder.name for folder in lesson_folders(LESSONS)])
def test_every_steps_subject_fills_the_screen_above_a_slider_that_never_moves(
    new_page, address_of, lessons, slug
):
    page, steps = new_page(LAPTOP, reduced_motion="reduce"), lessons[slug].page["steps"]
    page.goto(address_of(slug))
    page.add_style_tag(content=UNDER_THE_MENU)
    measured = {}
    for index, step in enumerate(steps):
        expect(page.locator(".step h1")).to_have_text(step["title"])
        measured[step["name"]] = page.evaluate(MEASURES)
        if (give_up := page.get_by_role("button", name="Show the answer")).is_visible():
            give_up.click()
            measured[f"{step['name']}, answered"] = page.evaluate(MEASURES)
        turn_to(page, index + 1)
    assert [name for name, each in measured.items() if each["subject"] == "everything"] == []
    assert len({str(each["slider"]) for each in measured.values()}) == 1
    measured["the last step"] = page.evaluate(MEASURES)
    assert {name: each["share"] for name, each in measured.items() if each["share"] < 0.3} == {}
    for name, each in measured.items():
        assert len(each["curves"]) == 2 * len({"roc", "pr", "calibration"} & set(each["subject"].split())), (
            name
        )
        assert all(side >= 320 for side in each["curves"]), (name, each["curves"])


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("slug", ON_A_LAB)
def test_each_step_shows_its_cases_beside_the_slider_and_its_key_passes(
    new_page, address_of, lessons, slug, size
):
    lesson, faults = lessons[slug], []
    page = new_page(size, reduced_motion="reduce", color_scheme="dark" if size == PHONE else "light")
    page.goto(address_of(slug))
    steps = lesson.page["steps"]
    for index, step in enumerate(steps):
        expect(page.locator(".step h1")).to_have_text(step["title"])
        faults += faults_of(page, step)
        if not (step["keep"] or step["stays"]):
            assert_counts_are_of_the_steps_cases(page, lesson, step)
        if step["task"]:
            attempt(page, step["task"], lesson.page["lab"], right=True)
            faults += faults_of(page, step) if size == PHONE else []
        if (slug, step["name"], size) in SCANNED:
            faults += accessibility_faults(page)
        turn_to(page, index + 1)
    assert faults == []
    expect(page.locator(".step-marks .done")).to_have_count(len(steps) + 1)


@pytest.mark.parametrize("slug", ON_A_LAB)
def test_the_layout_holds_on_other_screens_and_released_answers_stay_right(
    new_page, address_of, lessons, slug
):
    released = [f"{lesson}/{name}" for lesson, names in RELEASED_STEPS.items() for name in names.split()]
    right = {"attempts": 1, "done": True, "right": True}
    tasks = {key: right | {"answer": [TYPED.get(key, "0")]} for key in released}
    progress = {"format": "threshold-lab-progress", "version": 1, "place": None, "check": None}
    progress |= {"seen": dict.fromkeys(released, True), "tasks": tasks, "ideas": {}}
    page, faults = new_page(reduced_motion="reduce"), []
    page.add_init_script(f"localStorage['threshold-lab-progress'] = {json.dumps(json.dumps(progress))}")
    page.goto(address_of(slug))
    page.add_style_tag(content=UNDER_THE_MENU)
    wait_for_lab(page)

    steps = list(enumerate(lessons[slug].page["steps"]))
    # The last two are a phone held sideways, and a laptop at 200% zoom.
    for width, height in [(1024, 768), (1366, 650), (1280, 800), (750, 342), (683, 384)]:
        page.set_viewport_size({"width": width, "height": height})
        for index, step in steps:
            turn_to(page, index)
            faults += [f"{width}×{height} {fault}" for fault in faults_of(page, step)]
            names = {name if "/" in name else f"{slug}/{name}" for name in (step["name"], *step["formerly"])}
            if width == 1024 and names & set(released):
                expect(page.locator(".step-marks button").nth(index)).to_contain_class("done")
                # These now ask about other cases, so their old numbers are no longer right.
                expect(page.locator(".feedback")).to_have_attribute(
                    "data-tone",
                    "plain" if step["name"] in ("tree", "work-out-f1", "read-the-labels") else "right",
                )
    assert faults == []


@pytest.mark.parametrize("size", [(750, 342), (683, 384)], ids=["sideways", "zoomed"])
def test_an_instructors_lesson_keeps_its_matrix_in_a_low_window(new_page, tmp_path, size):
    lesson = load_lesson(Path(__file__).parents[1] / "lesson" / "version-1" / "loans")
    page, heights = new_page(size, reduced_motion="reduce"), []
    page.goto(saved_alone(lesson, tmp_path))
    page.add_style_tag(content=UNDER_THE_MENU)
    for index, step in enumerate(lesson.page["steps"]):
        turn_to(page, index)
        assert faults_of(page, step) == []
        heights += [cell.bounding_box()["height"] for cell in page.locator(".main-panel .cell").all()]
    assert min(heights) >= 20
