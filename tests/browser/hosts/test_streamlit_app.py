"""Our own Streamlit app: its menu, its links, and what happens when the server goes away."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, figures, slider, wait_for_lab, wait_for_streamlit
from tests.support.server import free_port, serving

LOST = "The server cannot be reached"


def menu_link(page, name):
    return page.get_by_test_id("stTopNavLink").filter(has_text=name).first


def choose_under_more(page, name):
    page.get_by_test_id("stTopNavSection").filter(has_text=re.compile("^More")).first.click()
    page.get_by_role("menuitem", name=name).click()


def test_the_menu_changes_page_in_place_and_back_finds_the_slider_where_it_was(visit):
    page = visit("/cancer", streamlit=True)
    page.evaluate("window.sameDocument = true")
    slider(page).fill("0.3")
    expect(page).to_have_url(re.compile(r"t=0\.30"))
    choose_under_more(page, "Sandbox")
    expect(page.get_by_role("heading", name="Sandbox")).to_be_visible()
    expect(page).to_have_url(re.compile("/sandbox$"))
    expect(page).to_have_title("Sandbox · Threshold Lab")
    page.go_back()
    expect(page.locator("[data-metric=threshold]")).to_have_text("0.30")
    expect(menu_link(page, "1 Cancer")).to_have_attribute("aria-current", "page")
    assert page.evaluate("window.sameDocument")
    choose_under_more(page, "Join a class")
    expect(page.locator("main.join")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-metric=threshold]")).to_have_text("0.30")


@pytest.mark.parametrize("labels", [["4 Spam"], ["1 Cancer", "4 Spam"]])
def test_the_address_describes_a_lesson_that_the_menu_returns_to(visit, labels):
    page = visit("/spam?t=0.57&model=bayes", streamlit=True)
    wait_for_lab(page)
    for label in labels:
        menu_link(page, label).click()
        expect(menu_link(page, label)).to_have_attribute("aria-current", "page")
        wait_for_streamlit(page)
        expect(page).to_have_url(re.compile("step="))
    expect(page.get_by_text("in junk").first).to_be_visible()


def test_a_link_on_a_page_leads_to_another_without_loading_streamlit_again(visit):
    page = visit("/", streamlit=True)
    page.evaluate("window.sameDocument = true")
    page.locator(".tl a[href*='/heart']").first.click()
    wait_for_lab(page)
    expect(menu_link(page, "5 Heart")).to_have_attribute("aria-current", "page")
    expect(page.locator(".tl")).to_have_count(1)
    expect(page.locator(".tl h1")).to_be_in_viewport()
    assert page.evaluate("window.sameDocument")


def test_a_lesson_outlasts_its_server_and_a_link_waits_for_it(new_page):
    page, port = new_page(), free_port()
    with serving(port=port) as server:
        page.goto(f"{server.url}/cancer")
        wait_for_lab(page)
        page.wait_for_load_state("networkidle")
        page.locator(".tl").evaluate("root => root.dataset.sameRoot = ''")
    # Streamlit would cover the page with a dialog after its first few tries.
    for _ in range(8):
        page.wait_for_event("requestfailed", lambda request: "_stcore/health" in request.url)
    slider(page).click()
    slider(page).fill("0.8")
    assert figures(page)["threshold"] == 0.8
    with serving(port=port):
        expect(page.locator(".stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
        wait_for_streamlit(page)
        expect(page.locator("[data-same-root] [data-metric=threshold]")).to_have_text("0.80")
        menu_link(page, "Start").click()
        expect(page.locator(".tl a[href*='/spam']").first).to_be_visible()
    page.locator(".tl a[href*='/spam']").first.click()
    expect(page.get_by_text(LOST)).to_be_visible()
    with serving(port=port):
        expect(menu_link(page, "4 Spam")).to_have_attribute("aria-current", "page")
        wait_for_lab(page)


def test_a_phones_menu_closes_after_a_tap(visit):
    page = visit("/", PHONE, streamlit=True, user_agent="Mozilla/5.0 (Linux; Android 14) Mobile")
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebarNavLink").filter(has_text="2 COVID").click()
    expect(slider(page)).to_be_visible()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    slider(page).click()


def test_a_chosen_theme_holds_on_other_addresses(visit, server):
    page = visit("/sandbox", streamlit=True, color_scheme="light")
    page.get_by_test_id("stMainMenuButton").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    expect(page.locator(".tl")).to_have_attribute("data-theme", "dark")
    for address in (server.url, server.lite):
        page.goto(f"{address}/reference")
        expect(page.locator(".tl")).to_have_css("color", "rgb(233, 237, 242)")


@pytest.mark.parametrize("with_our_margins", [True, False])
def test_a_lesson_is_presented_whether_or_not_streamlit_keeps_its_class_names(visit, with_our_margins):
    page = visit("/fraud", streamlit=True)
    wait_for_lab(page)
    if with_our_margins:
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollHeight - main.clientHeight") <= 1
    else:
        page.locator("style").evaluate_all(
            "sheets => sheets.find(sheet => sheet.textContent.includes('.stMainBlockContainer')).remove()"
        )
    slider(page).click()
    page.get_by_role("button", name="For instructors").click()
    page.get_by_role("button", name="Present").click()
    slide = page.locator(".tl.presenting")
    assert slide.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
    assert slide.evaluate("slide => slide.contains(document.elementFromPoint(100, 30))")
