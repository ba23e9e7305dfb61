"""The main panel and the summary row: what a step's focus brings up, and how it is seen and heard."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.lab.examples import INBOX_PLACE, TOWN_PLACE, lab_page, populations
from tests.support.pages import accessibility_faults, figures, next_frames, slider, subject, wait_for_lab

UNTAUGHT = ["matrix", "recall", "precision", "f1", "roc", "pr"]

# The area of a canvas that is inked, in CSS pixels.
INK = """canvas => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, value, at) => sum + (at % 4 === 3 ? value / 255 : 0), 0) / devicePixelRatio ** 2;
}"""


@pytest.fixture
def open_lab(new_page):
    return partial(lab_page, new_page, reduced_motion="reduce")


def focus_on(page, parts, *, quiet=(), concealed=(), **arrangement):
    page.evaluate(
        "([how, what, hidden]) => { lab.arrange(how); lab.focus(what); lab.conceal(hidden) }",
        [arrangement, {"parts": parts, "quiet": list(quiet)}, list(concealed)],
    )
    next_frames(page)


def test_the_main_panel_follows_the_focus(open_lab):
    page = open_lab()
    for parts, options, expected in [
        ("", {}, "everything"),
        ("controls", {}, "cases"),
        ("cases fn fp", {}, "cases"),
        ("fn fp", {}, "matrix"),
        ("cases matrix", {}, "matrix cases"),
        ("tp fn recall", {}, "recall"),
        ("recall fp", {}, "matrix recall"),
        ("recall", {"concealed": ["recall"]}, "matrix recall"),
        ("tp fn recall", {"concealed": ["recall"]}, "recall"),
        ("roc_auc", {}, "roc recall fpr"),
        ("cases pr", {"quiet": ["recall"]}, "pr precision"),
        ("recall", {"scene": "table"}, "recall cases"),
        ("cases roc", {"scene": "calibration"}, "calibration roc"),
    ]:
        focus_on(page, parts.split(), **options)
        assert subject(page) == expected.split(), parts
        assert len(figures(page)) > 10


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_summary_row_is_live_before_it_is_taught_and_its_parts_can_be_chosen(open_lab, scheme):
    page = open_lab(color_scheme=scheme)
    focus_on(page, ["cases"], quiet=UNTAUGHT)
    slider(page).fill("0.3")
    shown, row = figures(page), page.locator(".summary-row")
    for key in ("tp", "fn", "fp", "tn", "precision", "recall", "f1"):
        text = str(shown[key]) if len(key) == 2 and key != "f1" else f"{shown[key]:.1%}"
        expect(row.locator(f"[data-metric={key}]")).to_have_text(text)
    expect(row.locator("[data-marker]:visible")).to_have_count(2)
    for tile in ("matrix", "f1", "roc"):
        row.locator(f"[data-tile={tile}]").press("Enter")
        assert subject(page)[0] == tile
        expect(row.locator(f"[data-tile={tile}]")).to_be_focused()
        assert figures(page) == shown
        assert accessibility_faults(page) == []
    expect(page.locator("[data-subject] [data-marker=roc]")).to_be_visible()
    page.keyboard.press("Enter")
    assert subject(page) == ["cases"]


def test_a_fraction_has_its_symbols_counts_and_result_and_fades_the_other_cases(open_lab):
    page = open_lab()
    focus_on(page, ["recall"], place=INBOX_PLACE)
    expect(page.locator(".equation")).to_have_text("TP divided by TP+FN=5 divided by 5+7=41.7%")
    opacity = {
        cell: page.locator(f".band [data-cell={cell}]").first.evaluate(
            "dots => getComputedStyle(dots).opacity"
        )
        for cell in ("tp", "fn", "fp", "tn")
    }
    assert opacity == {"tp": "1", "fn": "1", "fp": "0.18", "tn": "0.18"}
    bar = page.locator(".dot-bar canvas")
    some_hollow = bar.evaluate(INK)
    slider(page).fill("0")
    assert bar.evaluate(INK) > 1.2 * some_hollow
    focus_on(page, ["precision"])
    slider(page).fill("1")
    expect(page.locator(".ratio")).to_contain_text(re.compile("undefined.*nothing is flagged"))


def test_the_matrix_names_its_sides_and_inks_each_case_alike(open_lab):
    page = open_lab()
    focus_on(page, ["matrix", "error_types"], place=INBOX_PLACE)
    for words in ("Actual", "Predicted"):
        expect(page.locator("[data-subject]").get_by_text(words)).to_be_visible()
    expect(page.locator(".cell.fp").get_by_text("Type I error")).to_be_visible()
    expect(page.locator(".cell.fn").get_by_text("Type II error")).to_be_visible()
    caught, alarms = (page.locator(f".cell.{cell} canvas").evaluate(INK) for cell in ("tp", "fp"))
    assert caught / alarms == pytest.approx(5 / 3, rel=0.02)


def test_a_case_has_one_size_whatever_its_class_and_a_few_are_large(open_lab):
    page, sizes = open_lab(), []
    for place in (TOWN_PLACE, INBOX_PLACE):
        focus_on(page, ["cases"], place=place)
        rare, common = page.locator(".lane-track").evaluate_all(
            "lanes => lanes.map(lane => parseFloat(lane.style.getPropertyValue('--dot')))"
        )
        assert rare == common
        sizes.append(rare)
    assert sizes[0] >= 3
    assert sizes[1] >= 20


def test_a_concealed_figure_is_a_question_mark_wherever_it_stands(open_lab):
    page = open_lab()
    recall = f"{figures(page)['recall']:.1%}"
    focus_on(page, ["recall"], concealed=["recall", "pr"])
    page.evaluate("lab.state.settle()")
    expect(page.locator("[data-tile=recall] .tile-value")).to_have_text("?")
    expect(page.locator(".lab > [role=status]")).to_contain_text("cancers caught")
    assert recall not in page.locator(".lab").inner_text()
    expect(page.locator("[data-marker=pr]")).to_be_hidden()
    page.evaluate("lab.conceal([])")
    expect(page.locator(".ratio-value")).to_have_text(recall)


def test_a_screen_reader_hears_what_the_subject_did(open_lab):
    page = open_lab()
    for row, (parts, scene, said) in enumerate(
        [
            (["cases"], "cases", "{tp} cancers caught, {fn} cancers missed"),
            (["precision"], "cases", "Precision {precision:.1%}."),
            (["pr"], "cases", "PR curve: Precision {precision:.1%} at Recall {recall:.1%}."),
            (["cases"], "cost", "total cost "),
        ],
        start=1,
    ):
        focus_on(page, parts, quiet=UNTAUGHT, scene=scene)
        slider(page).fill(f"0.{row}")
        expect(page.locator(".lab > [role=status]")).to_contain_text(
            f"Threshold 0.{row}0. {said.format(**figures(page))}"
        )


def test_a_curve_is_described_by_its_shape_and_a_table_of_points(open_lab):
    page, table = open_lab(), populations().variant({}).table
    focus_on(page, ["roc"])
    expect(page.get_by_role("img", name="ROC curve")).to_have_attribute(
        "aria-label", re.compile(r"starts at \d+% where .* is 0%, then rises.* 100% at 100%\.$")
    )
    points = page.get_by_role("table", name="Points of the ROC curve")
    expect(points.get_by_role("row").filter(has=page.get_by_role("rowheader", name="0.4"))).to_have_text(
        f"0.4{table['fpr'][40]:.1%}{table['recall'][40]:.1%}"
    )
    focus_on(page, ["roc"], trace=["roc"])
    expect(points).to_have_count(0)
    for end in ("0", "1"):
        slider(page).fill(end)
    expect(points).to_have_count(1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_never_delays_a_move_and_is_left_out_on_request(open_lab, motion):
    page = open_lab(reduced_motion=motion)
    focus_on(page, ["cases"])
    wait_for_lab(page)
    seen = page.evaluate("""async () => {
        lab.focus({ parts: ["recall"] });
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const moving = () => !!lab.node.querySelector(".travelling");
        const before = [lab.node.querySelector(".fractions").getAnimations().length > 0, moving()];
        lab.state.set({ row: 0 });
        return [...before, moving(), lab.node.querySelector(".ratio-value").textContent];
    }""")
    assert seen == [motion != "reduce", motion != "reduce", False, "100.0%"]
