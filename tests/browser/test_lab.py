"""The lab, worked as a student works it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.learner import SLUGS
from tests.support.pages import (
    LAPTOP,
    PHONE,
    accessibility_faults,
    downloaded_scores,
    figures,
    layout_faults,
    press_slider,
    sideways_overflow,
    slider,
    wait_for_lab,
)
from tests.support.reference import assert_matches_sklearn


def marker_at(page, kind):
    """Where a marker's centre lies, read against the axes that Plotly really drew."""
    return page.locator(f"[data-marker={kind}]").evaluate(
        """mark => {
            const plot = mark.closest('.chart').querySelector('.js-plotly-plot');
            const [dot, frame] = [mark, plot].map(node => node.getBoundingClientRect());
            const {xaxis, yaxis} = plot._fullLayout;
            return [xaxis.p2d(dot.x + dot.width / 2 - frame.x - xaxis._offset),
                    yaxis.p2d(dot.y + dot.height / 2 - frame.y - yaxis._offset)];
        }"""
    )


@pytest.mark.parametrize("slug", SLUGS)
def test_dragging_gives_sklearns_figures_before_release(new_page, server, slug):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(f"{server.url}/{slug}")
    wait_for_lab(page)
    cases = downloaded_scores(page)
    assert sent, "the page's own start should have been overheard"
    sent.clear()
    page.on("request", lambda request: sent.append(request.url))

    drag = press_slider(page)
    for threshold in (0.35, 0.57, 0, 0.82, 1):
        drag(threshold)
        shown = figures(page)
        assert shown["threshold"] == threshold
        assert_matches_sklearn(shown, cases)
        fpr = shown["fp"] / (shown["fp"] + shown["tn"])
        assert marker_at(page, "roc") == pytest.approx([fpr, shown["recall"]], abs=0.01)
        if shown["precision"] is not None:
            assert marker_at(page, "pr") == pytest.approx([shown["recall"], shown["precision"]], abs=0.01)
    page.mouse.up()
    assert sent == []


def test_undefined_precision_says_so_and_why(visit):
    page = visit("/cancer?t=1")
    expect(page.locator(".lab [data-part=precision]")).to_contain_text(
        re.compile("undefined.*nothing is flagged")
    )
    expect(page.locator("[data-marker=pr]")).to_be_hidden()


def test_the_line_and_the_curves_move_the_threshold(visit):
    page = visit("/cancer")
    wait_for_lab(page)
    axis = page.locator(".stage-axis").bounding_box()
    page.mouse.move(axis["x"] + axis["width"] / 2, axis["y"] + 60)
    page.mouse.down()
    page.mouse.move(axis["x"] + axis["width"] / 5, axis["y"] + 60, steps=3)
    assert figures(page)["threshold"] == 0.2
    page.mouse.up()
    for kind in ("roc", "pr"):
        slider(page).fill("0.2")
        spot = page.locator(f"[data-marker={kind}]").bounding_box()
        slider(page).fill("0.9")
        page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        assert figures(page)["threshold"] == pytest.approx(0.2, abs=0.011)


def test_the_start_pages_line_can_be_dragged_as_its_text_says(visit):
    page = visit("/")
    box, caught = page.locator(".emblem").bounding_box(), page.locator(".emblem .tp")
    expect(caught).to_have_count(11)
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 80)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 10, box["y"] + 80, steps=3)
    expect(caught).to_have_count(14)


def test_a_cell_lists_its_cases(visit):
    page = visit("/cancer?t=0.5")
    missed = figures(page)["fn"]
    page.get_by_role("button", name="cancers missed").click()
    listing = page.get_by_role("dialog")
    expect(listing).to_contain_text("mean radius")
    scores = [float(text) for text in listing.locator("td:first-child").all_inner_texts()]
    assert len(scores) == missed
    assert max(scores) < 0.5


def test_a_metric_dims_what_it_leaves_out(visit):
    page = visit("/cancer")
    page.get_by_role("group", name="Recall").focus()
    for part in page.locator(".lab [data-cell=tn]").all():
        expect(part).to_have_css("opacity", "0.18")
    expect(page.locator(".cell.fn")).to_have_css("opacity", "1")


def test_keys_move_it_and_a_screen_reader_hears_where_it_settled(visit):
    page = visit("/cancer")
    slider(page).focus()
    for key in ("ArrowRight", "ArrowRight", "PageDown"):
        page.keyboard.press(key)
    shown = figures(page)
    assert shown["threshold"] == 0.42
    expect(page.locator(".lab > [role=status]")).to_contain_text(
        f"Threshold 0.42. {shown['tp']} cancers caught"
    )


def test_prevalence_moves_precision_but_not_the_roc_point(visit):
    page = visit("/covid")
    wait_for_lab(page)
    before, point = figures(page), marker_at(page, "roc")
    page.get_by_role("slider", name="Prevalence").fill("1")
    after = figures(page)
    assert marker_at(page, "roc") == pytest.approx(point)
    assert after["precision"] < 0.1 < 0.9 < before["precision"]
    assert_matches_sklearn(after, downloaded_scores(page))
    expect(page.locator(".matrix-panel")).to_contain_text("expected counts per 1,000")
    cells = [float(text) for text in page.locator(".lab .cell b").all_inner_texts()]
    assert sum(cells) == pytest.approx(1000, abs=1e-9)


def test_a_link_gives_the_same_view(visit, server):
    page = visit("/heart?step=four-scores")
    page.get_by_role("slider", name="k", exact=True).fill("6")
    page.get_by_role("radio", name="Tuning").check()
    slider(page).fill("0.57")
    expect(page).to_have_url(re.compile("t=0.57.*k=7"))
    assert_matches_sklearn(figures(page), downloaded_scores(page))
    other = visit(page.url.removeprefix(server.url))
    assert figures(other) == figures(page)
    expect(other.get_by_role("heading", level=1)).to_have_text("Ask the neighbours")
    expect(other.get_by_role("radio", name="Tuning")).to_be_checked()


@pytest.mark.parametrize(
    "query", ["t=abc&step=nope&model=x&show=__proto__", "t=7&k=0&present=yes", "t=&k=nan"]
)
def test_bad_values_fall_back_to_the_defaults(visit, query):
    page = visit(f"/heart?{query}")
    expect(page).to_have_url(re.compile("t=0.50"))
    assert {"step=positive-class", "model=logistic", "show=cases"} <= set(re.split("[?&]", page.url))
    expect(page.locator(".presenting")).to_have_count(0)


@pytest.mark.parametrize("slug", SLUGS)
def test_every_step_fits_a_laptop_and_leaves_the_lab_still(visit, slug):
    page = visit(f"/{slug}")
    wait_for_lab(page)
    parts = page.locator(".lab :is(.slider, .matrix, .cards, .curve)")
    boxes = [part.bounding_box() for part in parts.all()]
    assert max(box["y"] + box["height"] for box in boxes) <= LAPTOP[1]
    slider(page).evaluate("input => input.mountedOnce = true")
    for mark in page.locator(".step-marks button").all():
        mark.click()
        assert [part.bounding_box() for part in parts.all()] == boxes
        assert layout_faults(page) == []
        assert page.locator(".step-body").evaluate("body => body.scrollHeight - body.clientHeight") <= 1
    assert slider(page).evaluate("input => input.mountedOnce")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollHeight - main.clientHeight") <= 1


@pytest.mark.parametrize("slug", SLUGS)
def test_every_step_fits_a_phone(visit, slug):
    page = visit(f"/{slug}", PHONE, has_touch=True, is_mobile=True)
    wait_for_lab(page)
    for mark in page.locator(".step-marks button").all():
        mark.tap()
        assert sideways_overflow(page) == 0
        assert layout_faults(page) == []
    page.locator(".card").last.scroll_into_view_if_needed()
    expect(slider(page)).to_be_in_viewport(ratio=0.9)


def test_a_finger_drags_sideways_and_scrolls_past(visit):
    page = visit("/cancer", PHONE, has_touch=True, is_mobile=True)
    wait_for_lab(page)
    touch = page.context.new_cdp_session(page)

    def swipe(target, start, end):
        page.locator(target).evaluate("node => node.scrollIntoView({block: 'center'})")
        box = page.locator(target).bounding_box()
        for step in range(7):
            x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
            point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    threshold = page.locator("[data-metric=threshold]")
    swipe(".slider .range", (0.5, 0.5), (1, 0.5))
    expect(threshold).to_have_text("1.00")
    swipe(".stage-axis", (0.9, 0.5), (0.3, 0.5))
    expect(threshold).to_have_text("0.30")
    swipe(".stage-axis", (0.8, 0.9), (0.8, 0.1))
    expect(threshold).to_have_text("0.30")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    "path",
    ["/", "/cancer?step=recall", "/covid?step=prevalence", "/fraud?step=tug-of-war", "/spam", "/heart"],
)
def test_no_serious_accessibility_findings(visit, path, scheme):
    assert accessibility_faults(visit(path, color_scheme=scheme)) == []
