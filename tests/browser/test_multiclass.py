import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn import metrics

from tests.support.learner import saved_alone, take_step
from tests.support.pages import (
    accessibility_faults,
    figures,
    layout_faults,
    next_frames,
    sideways_overflow,
    subject,
)


def assert_figures_fit_the_matrix(page):
    cells = [int(box.input_value()) for box in page.locator(".class-grid input").all()]
    truth, said = np.divmod(np.repeat(np.arange(9), cells), 3)
    expected = {
        "accuracy": metrics.accuracy_score(truth, said),
        "mcc": metrics.matthews_corrcoef(truth, said),
    }
    for how in ("macro", "weighted", "micro"):
        found = metrics.precision_recall_fscore_support(truth, said, average=how, zero_division=0)
        expected |= {f"{how}_{key}": found[at] for at, key in enumerate(("precision", "recall", "f1"))}
    assert figures(page) == pytest.approx(expected)


def test_each_forest_and_typed_counts_match_scikit_learn(visit):
    page = visit("/multiclass?step=your-turn")
    for forest in page.get_by_role("radiogroup", name="Forest sees").get_by_role("radio").all():
        forest.check()
        assert_figures_fit_the_matrix(page)
    expect(page.get_by_text("it counts as 0")).to_be_hidden()
    page.get_by_role("radio", name="Precision").check()
    expect(page.get_by_text("for virginica: it counts as 0")).to_be_visible()
    page.get_by_role("radio", name="Recall").check()
    page.get_by_role("radio", name="few virginicas").check()
    before = figures(page)

    box = page.get_by_label("Really setosa, said setosa")
    box.fill("")
    box.press_sequentially("1000")
    expect(page.locator(".average[data-part=weighted]")).to_contain_text("1,000×")
    expect(box).to_be_focused()
    assert_figures_fit_the_matrix(page)
    assert figures(page)["macro_recall"] == before["macro_recall"]

    typed = figures(page)
    page.reload()
    expect(page.get_by_text("Your own counts")).to_be_visible()
    assert figures(page) == typed

    box.fill("-2")
    expect(page.get_by_text("Type a whole number")).to_be_visible()
    expect(page.locator(".averages")).to_be_hidden()
    page.get_by_role("button", name="Put the counts back").click()
    assert figures(page) == before


def test_typed_counts_never_stand_beside_old_figures_while_the_server_is_away(visit):
    page = visit("/multiclass?step=your-turn")
    page.route("**/api/class_board", lambda route: route.abort())
    page.get_by_label("Really setosa, said setosa").fill("500")
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    expect(page.locator(".averages")).to_be_hidden()
    page.unroute("**/api/class_board")
    expect(page.get_by_text("Your own counts")).to_be_visible()
    assert_figures_fit_the_matrix(page)


@pytest.mark.parametrize(("size", "scheme"), [((1280, 740), "light"), ((390, 604), "dark")])
def test_the_lesson_can_be_taken_from_an_offline_copy(new_page, catalogue, tmp_path, size, scheme):
    lesson, page = catalogue.lesson("multiclass"), new_page(size, color_scheme=scheme)
    page.goto(saved_alone(lesson, tmp_path))
    for number, step in enumerate(lesson.page["steps"]):
        next_frames(page)
        assert subject(page) == [part for part in step["focus"] if part != "controls"]
        for part in subject(page):
            expect(page.locator(f"[data-subject] [data-part={part}][data-focus]")).to_be_in_viewport(
                ratio=0.99
            )
        assert layout_faults(page) == []
        if number in (1, 4):
            assert accessibility_faults(page) == []
        assert sideways_overflow(page) == 0
        take_step(page, step, lesson.page["board"], slip=number % 2)
    progress = json.loads(page.evaluate("localStorage['threshold-lab-progress']"))
    assert [progress["tasks"][f"multiclass/{name}"]["attempts"] for name in ("macro", "weighted")] == [2, 1]

    page.get_by_role("button", name="Back").click()
    page.get_by_label("Really setosa, said setosa").fill("500")
    expect(page.get_by_text("An offline copy cannot work out new counts")).to_be_visible()
    expect(page.locator(".averages")).to_be_hidden()


def test_a_tile_or_show_everything_brings_the_rest_of_the_board(visit):
    page = visit("/multiclass?step=your-turn", size=(1280, 800))
    page.get_by_role("button", name="Macro recall").click()
    expect(page.locator(".average:visible")).to_have_attribute("data-part", "macro")
    page.get_by_role("radio", name="sepals only").check()
    expect(page.locator(".board-stage > [role=status]")).to_have_text(
        f"Macro recall {figures(page)['macro_recall']:.1%}."
    )
    page.get_by_role("button", name="Show everything").click()
    expect(page.locator(".board > section:visible")).to_have_count(4)
    assert layout_faults(page) == []


def test_a_step_that_version_1_only_asked_to_be_read_stays_done(new_page, server):
    seen = {"multiclass/mix-ups": True, "multiclass/micro": True}
    old = {"format": "threshold-lab-progress", "version": 1, "place": None, "check": None}
    old |= {"seen": seen, "tasks": {}, "ideas": {}}
    page = new_page()
    page.add_init_script(f"localStorage['threshold-lab-progress'] ??= {json.dumps(json.dumps(old))}")
    page.goto(f"{server.lite}/multiclass")
    expect(page.locator(".step-marks .done")).to_have_attribute("title", re.compile("Where it goes wrong"))
