"""The lab as a stage, on a page from disk: what a step can ask of it, and how that looks."""

import re
from functools import partial

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.lab.examples import INBOX_PLACE, TOWN_PLACE, forecasts, lab_page, populations, ratings
from tests.support.pages import (
    PHONE,
    accessibility_faults,
    downloaded_scores,
    figures,
    layout_faults,
    next_frames,
    press_slider,
    sideways_overflow,
    slider,
    subject,
    wait_for_lab,
    with_modules_from_disk,
)
from tests.support.reference import assert_matches_sklearn
from threshold_lab.lab import SCENES

UNTAUGHT = ["matrix", "recall", "specificity", "fpr", "precision", "f1", "accuracy", "roc", "pr", "terms"]
STEPS = [
    ({"controls": []}, {"parts": ["cases"], "quiet": UNTAUGHT}),
    ({"controls": [], "place": INBOX_PLACE}, {"parts": ["cases", "matrix"], "quiet": UNTAUGHT}),
    ({"controls": ["prevalence"], "place": TOWN_PLACE}, {"parts": ["precision", "fp"], "quiet": ["roc"]}),
    ({"controls": [], "notation": "textbook", "trace": ["roc"]}, {"parts": ["roc", "recall", "fpr"]}),
    ({"controls": ["price"], "scene": "cost"}, {"parts": ["cases", "accuracy"]}),
    ({"controls": [], "scene": "calibration"}, {"parts": ["roc", "pr"]}),
]


@pytest.fixture
def open_lab(new_page):
    return partial(lab_page, new_page)


def take_step(page, arrangement, focus=None):
    page.evaluate("([how, what]) => { lab.arrange(how); lab.focus(what) }", [arrangement, focus or {}])
    next_frames(page)


def boxes(page, selector=".lab :is(.slider, .matrix, .card, .curve)"):
    return page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


@pytest.mark.parametrize(
    "size",
    [(1366, 768), (1280, 800), (1366, 650), (1024, 768), PHONE],
    ids=lambda size: f"{size[0]}x{size[1]}",
)
def test_no_step_moves_the_slider_or_the_summary_row_or_clips_a_part(open_lab, size):
    page = open_lab(size=size, reduced_motion="reduce")
    assert layout_faults(page) == []
    take_step(page, *STEPS[0])
    still = boxes(page, ".lab, .slider, .summary-row")
    assert max(box["bottom"] for box in still) <= size[1]
    for step in STEPS:
        take_step(page, *step)
        assert boxes(page, ".lab, .slider, .summary-row") == still
        assert (layout_faults(page), sideways_overflow(page)) == ([], 0), step


def test_on_a_phone_each_tile_brings_its_part_above_the_slider(open_lab):
    page = open_lab(size=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    take_step(page, *STEPS[0])
    still = boxes(page, ".lab, .slider")
    for tile, part in [
        ("matrix", ".matrix"),
        ("f1", "[data-part=f1]"),
        ("pr", ".curve"),
        ("more", ".credit"),
    ]:
        page.locator(f"[data-tile={tile}]").tap()
        expect(page.locator(f"{part}:visible")).to_be_in_viewport(ratio=0.99)
        assert boxes(page, ".lab, .slider") == still
        assert layout_faults(page) == []


def test_a_layout_check_that_finds_nothing_to_check_fails(open_lab):
    page = open_lab()
    with pytest.raises(AssertionError, match="nothing on show"):
        layout_faults(page, ".no-such-box")
    page.add_style_tag(content=".card-question { height: 2px !important }")
    assert layout_faults(page)


def test_show_everything_wakes_all_and_is_remembered(open_lab):
    page = open_lab()
    take_step(page, *STEPS[0])
    prevalence = page.get_by_role("slider", name="Prevalence")
    expect(prevalence).to_be_hidden()
    page.get_by_role("button", name="Show everything").click()
    page.evaluate("lab.node.remove(); void mountOne('populations')")
    take_step(page, *STEPS[0])
    expect(prevalence).to_be_visible()
    assert subject(page) == ["everything"]
    expect(page.locator("[data-quiet]")).to_have_count(0)
    expect(page.get_by_role("radio", name="inbox")).to_have_count(0)


def test_a_link_keeps_everything_and_the_symbols_without_changing_the_stored_choice(open_lab):
    page = open_lab()
    take_step(page, *STEPS[0])
    page.get_by_role("button", name="Show everything").click()
    page.get_by_role("button", name="Symbols").click()
    link = page.evaluate("lab.address.read()")
    assert (link["all"], link["symbols"]) == ("1", "1")

    other = open_lab()
    take_step(other, *STEPS[0])
    other.evaluate("link => lab.restore(link)", link)
    assert subject(other) == ["everything"]
    expect(other.get_by_role("button", name="Symbols")).to_have_attribute("aria-pressed", "true")
    assert other.evaluate("localStorage.length") == 0


def test_words_credit_and_dots_follow_the_population(open_lab):
    page = open_lab()
    take_step(page, {"place": INBOX_PLACE, "notation": "textbook"})
    expect(page.locator(".cell.tp")).to_contain_text("5spam caught")
    expect(page.locator(".credit")).to_have_text("An inbox.")
    expect(page.get_by_role("group", name="Recall")).to_contain_text(
        re.compile(r"TP\+FN.*True positive rate")
    )
    expect(page.locator(".lane.positive .lane-track")).to_have_attribute("data-dots", "12")
    take_step(page, {"place": TOWN_PLACE})
    expect(page.locator(".credit")).to_have_text("Invented cases.")
    expect(page.locator(".lane.positive .lane-track")).to_have_attribute("data-dots", "100")
    expect(page.locator(".lane.negative .lane-track")).to_have_attribute("data-dots", "9900")
    cases = downloaded_scores(page)
    assert (list(cases), len(cases["label"])) == (["label", "score"], 10_000)
    assert_matches_sklearn(figures(page), cases)


def test_a_concealed_count_can_be_neither_opened_nor_read_elsewhere(open_lab):
    page = open_lab()
    missed = str(figures(page)["fn"])
    page.evaluate("lab.conceal(['fn', 'roc']); lab.state.settle()")
    page.locator(".cell.tp").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".cell.fp")).to_be_focused()
    assert missed not in page.locator(".lab").inner_text().split()
    assert "cancers missed" not in page.get_by_role("status").text_content()


def test_a_traced_curve_reaches_only_as_far_as_the_slider_has_been(open_lab):
    page = open_lab()
    take_step(page, {"trace": ["roc"]})
    area = page.locator("[data-metric=roc_auc]")
    expect(area).to_be_hidden()
    start, drag = figures(page), press_slider(page)
    drag(0.3)
    end = figures(page)
    drag(0.4)
    drawn = page.locator("[data-part=roc] .traced path").evaluate(
        "path => { const b = path.getBBox(); return [b.x, b.x + b.width] }"
    )
    assert drawn == pytest.approx([start["fpr"], end["fpr"]], abs=1e-3)
    assert page.evaluate("lab.state.traced") == pytest.approx(0.2, abs=0.02)
    drag(0)
    drag(1)
    assert page.evaluate("lab.state.traced") == 1
    expect(area).to_be_visible()


def test_calibration_is_built_bin_by_bin(open_lab):
    page, cases = open_lab("rain"), forecasts().variant({}).cases
    take_step(page, {"scene": "calibration", "trace": ["calibration"], "place": {"row": 0, "settings": {}}})
    slider(page).fill("0.3")
    expect(page.locator(".bin:not([hidden])")).to_have_count(4)
    days = cases.truth[cases.scores == 0.3]
    expect(page.get_by_text(f"Said 30%: it happened in {days.sum()} of {len(days)}")).to_be_visible()
    assert figures(page)["brier"] == pytest.approx(np.mean((cases.scores - cases.truth) ** 2))


def test_groups_take_one_threshold_or_one_each_and_keep_them_in_the_address(open_lab):
    page, groups = open_lab("two", "{query: {show: 'groups'}}"), ratings().variant({}).cases.by_group

    def check(**thresholds):
        for name, threshold in thresholds.items():
            shown = figures(page, group=name)
            assert shown["threshold"] == threshold
            assert shown["fpr"] == pytest.approx(
                np.mean(groups[name].scores[~groups[name].truth] >= threshold)
            )

    slider(page).fill("6")
    check(North=6, South=6)
    page.get_by_role("radio", name="one each").check()
    axis = page.locator(".group-row .band-axis").last
    axis.click(position={"x": 0.2 * axis.bounding_box()["width"], "y": 10})
    slider(page).press("ArrowRight")
    check(North=6, South=4)
    assert figures(page)["precision"] is None
    expect(page.locator("[data-part=roc] [data-group-marker]")).to_have_count(2)
    page.evaluate("lab.state.settle(); lab.node.remove(); void mountOne('two', {query: lab.address.read()})")
    check(North=6, South=4)
    assert (layout_faults(page), accessibility_faults(page)) == ([], [])
    page.evaluate("lab.node.remove(); void mountOne('eight', {query: {show: 'groups'}})")
    expect(page.locator("[data-group]").last).to_be_in_viewport(ratio=0.95)
    assert layout_faults(page) == []


def test_votes_are_drawn_on_the_axis_and_three_curves(open_lab):
    page = open_lab()
    take_step(page, {"scene": "cost"})
    page.evaluate("lab.marks([[0.5], [0.5], [0.2]], [[0.7]])")
    expect(page.locator(".vote-mark.earlier")).to_have_count(4)
    for kind in ("roc", "pr"):
        vote, mark = boxes(page, f"[data-part={kind}] [data-votes='2'], [data-marker={kind}]")
        assert vote["x"] + vote["width"] / 2 == pytest.approx(mark["x"] + mark["width"] / 2, abs=1)


def test_it_works_before_plotly_and_the_details_and_stays_still_when_they_come(open_lab):
    page = open_lab(
        "first",
        """{plotly: (late => () => late)(new Promise(give => window.givePlotly = give)),
            details: new Promise(give => window.giveDetails = give), query: {t: "0.3"}}""",
    )
    slider(page).fill("0.4")
    before, shown = boxes(page), figures(page)
    assert shown["tp"] == populations().variant({}).table["tp"][40]
    page.get_by_role("slider", name="Prevalence").fill("7")
    expect(page.get_by_text("Loading these figures")).to_be_visible()
    page.evaluate("giveDetails(labs.details); givePlotly(host.plotly())")
    wait_for_lab(page)
    expect(page.get_by_text("Loading these figures")).to_be_hidden()
    assert boxes(page) == before
    assert figures(page)["tp"] + figures(page)["fn"] == 5000


def test_two_labs_on_one_page_share_nothing(open_lab):
    page = open_lab()
    page.evaluate("window.other = lab; void mountOne('populations')")
    slider(page).last.fill("0.2")
    page.get_by_role("radio", name="Table").last.check()
    expect(page.get_by_role("radio", name="Cases").first).to_be_checked()
    assert page.evaluate("[other, lab].map(each => (each.state.settle(), each.address.read().t))") == [
        "0.50",
        "0.20",
    ]


def test_both_sides_know_the_same_scenes(new_page):
    page = with_modules_from_disk(new_page())
    assert page.evaluate("import('/lab/scenes.js').then(({ SCENES }) => Object.keys(SCENES))") == list(SCENES)


def test_a_lab_that_is_left_is_freed(open_lab):
    page = open_lab()
    page.evaluate("""async () => {
        window.left = [];
        for (let turn = 0; turn < 4; turn++) {
            while (!lab.node.querySelector("[data-drawn]")) await new Promise(requestAnimationFrame);
            left.push(new WeakRef(lab.state));
            lab.destroy();
            lab.node.remove();
            mountOne("populations");
        }
    }""")
    wait_for_lab(page)
    page.request_gc()
    page.request_gc()
    assert page.evaluate("left.filter(each => each.deref()).length") == 0
