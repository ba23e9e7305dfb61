"""`lab` and `lesson` in someone else's Streamlit app, which has none of our routes or settings."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.pages import figures, press_slider, slider, wait_for_lab, wait_for_streamlit
from tests.support.server import ROOT, free_port, serving

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/streamlit.md").read_text(encoding="utf-8"), re.S)
STREAMLIT = [
    *(sys.executable, "-m", "streamlit", "run", "home.py", "--server.port={port}", "--server.headless=true"),
    *("--server.address=127.0.0.1", "--browser.serverAddress=localhost", "--browser.gatherUsageStats=false"),
]
TWICE = """
import numpy as np, streamlit as st
from threshold_lab.streamlit import lab

noise = st.number_input("Noise", value=1)
if st.checkbox("A note above"):
    st.write("A note")
rng = np.random.default_rng(0)
truth = rng.random(300) < 0.3
scores = np.clip(0.3 + 0.4 * truth + noise * rng.normal(0, 0.15, 300), 0, 1).round(2)
for name in ("first", "second"):
    st.text(f"{name}: {lab(truth, scores, title=f'<b>{name}</b>')}")
"""
OWN_LESSON = """
from threshold_lab.streamlit import lesson
lesson("loans")
lesson("draft")
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("their-app")
    shutil.copytree(ROOT / "tests/lesson/version-1/loans", folder / "loans")
    shutil.copytree(ROOT / "tests/lesson/version-3/orchard", folder / "orchard")
    for name in ("pages", "draft"):
        (folder / name).mkdir()
    (folder / "draft/lesson.yaml").write_text("version: 1\ntitel: Draft\n")
    (folder / "home.py").write_text(EXAMPLES[0])
    orchard = 'from threshold_lab.streamlit import lesson\nlesson("orchard")'
    for name, script in {
        "lesson": EXAMPLES[1],
        "twice": TWICE,
        "own": OWN_LESSON,
        "orchard": orchard,
    }.items():
        (folder / "pages" / f"{name}.py").write_text(script)
    return folder


@pytest.fixture(scope="module")
def their_app(folder):
    with serving(STREAMLIT, cwd=folder) as running:
        yield running


def test_the_documented_lab_sends_nothing_in_a_drag_and_returns_its_threshold_on_release(new_page, their_app):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(their_app.url)
    expect(page.get_by_role("heading", name="My first model")).to_be_visible()
    expect(page.get_by_text("Mistakes at the threshold 0.50")).to_be_visible()
    wait_for_lab(page)
    wait_for_streamlit(page)
    expect(page.locator(".tl")).not_to_contain_text("y_score")
    sent.clear()
    press_slider(page)(0.2)
    # A hand that rests in mid-drag has not let go.
    page.wait_for_timeout(1000)
    shown = figures(page)
    assert (shown["threshold"], sent) == (pytest.approx(0.2, abs=0.011), [])
    page.mouse.up()
    expect(page.get_by_text(f"Mistakes at the threshold {shown['threshold']:.2f}")).to_be_visible()
    page.wait_for_function(
        "bars => `${document.querySelector('.stPlotlyChart .js-plotly-plot')?.data[0].y}` === `${bars}`",
        arg=[shown["fn"], shown["fp"]],
    )
    assert figures(page) == shown


def test_two_labs_keep_their_own_places_through_reruns_new_predictions_and_a_restart(new_page, folder):
    page, port = new_page(), free_port()
    first, second = page.locator(".own-lab").first, page.locator(".own-lab").nth(1)
    with serving(STREAMLIT, cwd=folder, port=port) as server:
        page.goto(f"{server.url}/twice")
        expect(first.get_by_role("heading", name="<b>first</b>")).to_be_visible()
        slider(first).press("Home")
        expect(page.get_by_text("first: 0.0", exact=True)).to_be_visible()
        slider(second).press("ArrowRight")
        expect(page.get_by_text("second: 0.51")).to_be_visible()
        second.evaluate("root => root.dataset.sameRoot = ''")
        page.get_by_text("A note above").click()
        expect(page.get_by_text("A note", exact=True)).to_be_visible()
        wait_for_streamlit(page)
        expect(second).to_have_attribute("data-same-root", "")
        false_alarms = second.locator("[data-metric=fp]").inner_text()
        page.get_by_label("Noise", exact=True).fill("3")
        page.keyboard.press("Enter")
        expect(second.locator("[data-metric=fp]")).not_to_have_text(false_alarms)
        expect(page.locator("[data-metric=threshold]")).to_have_text(["0.00", "0.51"])

        second.get_by_text("What do mistakes cost?").click()
        second.get_by_label("Real prevalence").fill("200%")
        page.keyboard.press("Enter")
        expect(second.locator(".refused:not(:empty)")).to_contain_text("prevalence")
        precision = second.locator("[data-metric=precision]").inner_text()
        second.get_by_label("Real prevalence").fill("1%")
        page.keyboard.press("Enter")
        expect(second.locator("[data-metric=precision]")).not_to_have_text(precision)

        page.get_by_role("link", name="own").click()
        expect(first).to_have_count(0)
        page.get_by_role("link", name="twice").click()
        expect(page.locator("[data-metric=threshold]")).to_have_text(["0.00", "0.51"])
        slider(second).press("ArrowRight")
        expect(page.get_by_text("second: 0.52")).to_be_visible()
    slider(second).press("ArrowRight")
    expect(second.get_by_text("still shows an earlier threshold")).to_be_visible()
    precision = second.locator("[data-metric=precision]").inner_text()
    with serving(STREAMLIT, cwd=folder, port=port):
        expect(page.get_by_text("second: 0.53")).to_be_visible(timeout=90_000)
        expect(page.get_by_text("still shows an earlier threshold")).to_be_hidden()
        expect(page.get_by_text("first: 0.0", exact=True)).to_be_visible()
        expect(second.locator("[data-metric=precision]")).to_have_text(precision)


def test_a_lesson_asks_nothing_of_routes_and_keeps_its_place_on_a_reload(new_page, their_app):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{their_app.url}/lesson?section=b")
    expect(page.get_by_text("Do this before Thursday's class.")).to_be_visible()
    wait_for_lab(page)
    # This is what `st.query_params` does.
    page.evaluate("history.pushState({}, '', location.search.replace('section=b', 'section=c'))")
    page.get_by_role("button", name="Next").click()
    slider(page).fill("0.3")
    expect(page).to_have_url(re.compile(r"section=c.*t=0\.30"))
    heading = page.locator(".tl h1").inner_text()
    page.reload()
    expect(page.locator(".tl h1")).to_have_text(heading)
    expect(page.locator("[data-metric=threshold]")).to_have_text("0.30")
    assert [url for url in fetched if "/assets/" in url or "/api/" in url] == []


def test_a_folder_is_a_lesson_and_a_broken_one_lists_its_mistakes(new_page, their_app):
    page = new_page()
    page.goto(f"{their_app.url}/own")
    wait_for_lab(page)
    expect(page.get_by_text("Did you mean 'title'?")).to_be_visible()


def test_a_lessons_table_and_picture_file_need_no_route(new_page, their_app):
    page = new_page()
    page.goto(f"{their_app.url}/orchard?step=ratio")
    wait_for_lab(page)
    expect(page.locator(".text-table th")).to_have_text(["Apples", "Flagged", "Cleared"])
    assert page.locator(".text-image").evaluate("async img => (await img.decode(), img.height)") > 60
