"""The lab, worked as a student works it."""

import re

import pytest
from playwright.sync_api import expect

from tests.lab.examples import lab_page
from tests.support.learner import SLUGS
from tests.support.pages import (
    PHONE,
    accessibility_faults,
    downloaded_scores,
    figures,
    press_slider,
    slider,
    wait_for_lab,
    wait_for_streamlit,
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
@pytest.mark.quick
def test_dragging_gives_sklearns_figures_before_release(new_page, server, slug):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(f"{server.url}/{slug}")
    wait_for_lab(page)
    cases = downloaded_scores(page)
    wait_for_streamlit(page)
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


def test_undefined_precision_says_so_and_why(new_page):
    page = lab_page(new_page, options="{query: {t: '1'}}")
    expect(page.locator(".lab [data-part=precision]")).to_contain_text(
        re.compile("undefined.*nothing is flagged")
    )
    expect(page.locator("[data-marker=pr]")).to_be_hidden()


def test_the_line_and_the_curves_move_the_threshold(new_page):
    page = lab_page(new_page)
    wait_for_lab(page)
    axis = page.locator(".band-axis").bounding_box()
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


def test_a_cell_lists_its_cases(new_page):
    page = lab_page(new_page)
    missed = figures(page)["fn"]
    page.get_by_role("button", name="cancers missed").click()
    listing = page.get_by_role("dialog")
    expect(listing).to_contain_text("row")
    scores = [float(text) for text in listing.locator("td:first-child").all_inner_texts()]
    assert len(scores) == missed
    assert max(scores) < 0.5


def test_a_metric_dims_what_it_leaves_out(new_page):
    page = lab_page(new_page)
    page.get_by_role("group", name="Recall").focus()
    for part in page.locator(".lab [data-cell=tn]").all():
        expect(part).to_have_css("opacity", "0.18")
    expect(page.locator(".cell.fn")).to_have_css("opacity", "1")


def test_keys_move_it_and_a_screen_reader_hears_where_it_settled(new_page):
    page = lab_page(new_page)
    slider(page).focus()
    for key in ("ArrowRight", "ArrowRight", "PageDown"):
        page.keyboard.press(key)
    shown = figures(page)
    assert shown["threshold"] == 0.42
    expect(page.locator(".lab > [role=status]")).to_contain_text(
        f"Threshold 0.42. {shown['tp']} cancers caught"
    )


def test_prevalence_moves_precision_but_not_the_roc_point(new_page):
    page = lab_page(new_page)
    wait_for_lab(page)
    before, point = figures(page), marker_at(page, "roc")
    page.get_by_role("slider", name="Prevalence").fill("2")
    after = figures(page)
    assert marker_at(page, "roc") == pytest.approx(point, abs=0.01)
    assert after["precision"] < 0.1 < 0.8 < before["precision"]
    assert_matches_sklearn(after, downloaded_scores(page))
    cells = [int(text.replace(",", "")) for text in page.locator(".lab .cell b").all_inner_texts()]
    assert sum(cells) == 10_000


def test_a_finger_drags_sideways_and_scrolls_past(new_page):
    page = lab_page(new_page, size=PHONE, has_touch=True, is_mobile=True)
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
    swipe(".band-axis", (0.9, 0.5), (0.3, 0.5))
    expect(threshold).to_have_text("0.30")
    swipe(".band-axis", (0.8, 0.9), (0.8, 0.1))
    expect(threshold).to_have_text("0.30")
    page.get_by_role("button", name="One notch up").tap()
    expect(threshold).to_have_text("0.31")


def test_a_link_gives_the_same_lab_and_bad_values_fall_back_to_the_defaults(new_page):
    page = lab_page(new_page)

    def reopen(query):
        return page.evaluate(
            "query => (lab.node.remove(), mountOne('populations', {query}).state.settle(),"
            " lab.address.read())",
            query,
        )

    opening = reopen({})
    assert opening == {"t": "0.50", "prevalence": "data", "price": "5", "show": "cases"}
    page.get_by_role("slider", name="Prevalence").fill("3")
    page.get_by_role("radio", name="Cost").check()
    slider(page).fill("0.57")
    shown, link = figures(page), page.evaluate("(lab.state.settle(), lab.address.read())")
    assert reopen(link) == {"t": "0.57", "prevalence": "0.1", "price": "5", "show": "cost"}
    assert figures(page) == shown
    for query in ({"t": "abc", "price": "x", "show": "__proto__"}, {"t": "7", "prevalence": "0"}, {"t": ""}):
        assert reopen(query) == opening


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_serious_accessibility_findings(new_page, scheme):
    page = lab_page(new_page, color_scheme=scheme)
    for scene in ("Cases", "Table", "Crowd"):
        page.get_by_role("radio", name=scene).check()
        assert accessibility_faults(page) == []
