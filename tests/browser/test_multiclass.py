import json

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn import metrics

from tests.support.pages import LAPTOP, PHONE, accessibility_faults, figures, sideways_overflow


def assert_figures_fit_the_matrix(page):
    cells = [int(box.input_value()) for box in page.locator(".class-grid input").all()]
    truth, said = np.divmod(np.repeat(np.arange(9), cells), 3)
    expected = {
        "accuracy": metrics.accuracy_score(truth, said),
        "mcc": metrics.matthews_corrcoef(truth, said),
    }
    for how in ("macro", "weighted", "micro"):
        found = metrics.precision_recall_fscore_support(truth, said, average=how)
        expected |= {f"{how}_{key}": found[at] for at, key in enumerate(("precision", "recall", "f1"))}
    assert figures(page) == pytest.approx(expected)


def test_each_forest_and_typed_counts_match_scikit_learn(visit):
    page = visit("/multiclass?step=your-turn")
    for forest in page.get_by_role("radiogroup", name="Forest sees").get_by_role("radio").all():
        forest.check()
        assert_figures_fit_the_matrix(page)
    before = figures(page)

    box = page.get_by_label("Really setosa, said setosa")
    box.fill("")
    box.press_sequentially("1000")
    expect(page.locator(".average[data-part=weighted]")).to_contain_text("1,000×")
    expect(box).to_be_focused()
    assert_figures_fit_the_matrix(page)
    assert figures(page)["macro_recall"] == before["macro_recall"]

    box.fill("-2")
    expect(page.get_by_text("Type a whole number")).to_be_visible()
    page.get_by_role("button", name="Back to this step").click()
    assert figures(page) == before


def test_a_wrong_answer_is_explained_and_the_right_one_is_saved(visit):
    page = visit("/multiclass?step=weighted")
    for answer, feedback in (
        ("the weighted average", "giving big classes more say"),
        ("the macro", "Right."),
    ):
        page.get_by_label(answer).check()
        page.get_by_role("button", name="Check").click()
        expect(page.locator(".feedback")).to_contain_text(feedback)
    page.reload()
    expect(page.locator(".feedback")).to_contain_text("Right.")
    progress = json.loads(page.evaluate("localStorage['threshold-lab-progress']"))
    assert progress["tasks"]["multiclass/weighted"]["attempts"] == 2
    assert progress["ideas"]["averages"]["wrong"] == 1


@pytest.mark.parametrize(("size", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_the_story_is_accessible(visit, size, scheme):
    page = visit("/multiclass?step=mix-ups", size, color_scheme=scheme)
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("One against the rest")
    assert accessibility_faults(page) == []
    assert sideways_overflow(page) == 0
