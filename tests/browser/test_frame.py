"""What every page relies on: loading ahead of Streamlit, changing page, and outlasting a lost connection."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import figures, slider, wait_for_lab, wait_for_the_bar

pytestmark = pytest.mark.bar

PHONE = (390, 664)
LOST = "The server cannot be reached"
BOXES = """() => [...document.querySelectorAll('.tl :not(.chart-plot *)')]
    .map(node => [node.classList[0], ...Object.values(node.getBoundingClientRect().toJSON())].join())"""


def bar_link(page, name):
    return page.get_by_test_id("stTopNavLink").filter(has_text=name)


def test_the_slider_works_before_plotly_and_streamlit_and_nothing_moves_when_they_come(new_page, server):
    page, held = new_page(), []
    page.route(re.compile("plotly|streamlit/js"), lambda route: held.append(route))
    page.goto(f"{server.url}/cancer", wait_until="commit")
    slider(page).fill("0.3")
    expect(page).to_have_url(re.compile(r"t=0\.30"))
    page.wait_for_function("performance.getEntriesByType('resource').some(r => /details/.test(r.name))")
    before = figures(page), page.url, page.evaluate(BOXES)
    for route in held:
        route.continue_()
    page.unroute(re.compile("plotly|streamlit/js"))
    wait_for_lab(page)
    expect(bar_link(page, "Practice")).to_be_visible()
    assert (figures(page), page.url, page.evaluate(BOXES)) == before
    expect(slider(page)).to_be_focused()


def test_the_curves_come_even_if_plotly_fails_at_first(new_page, server):
    page = new_page()
    page.route("**/plotly.min.js", lambda route: route.abort())
    page.goto(f"{server.url}/cancer")
    expect(page.get_by_text(LOST)).to_be_visible()
    page.unroute("**/plotly.min.js")
    wait_for_lab(page)
    expect(page.get_by_text(LOST)).to_be_hidden()


def test_the_bar_changes_page_in_place_and_waits_out_a_lost_connection(visit):
    page = visit("/cancer")
    page.evaluate("window.sameDocument = true")
    slider(page).fill("0.3")
    expect(page).to_have_url(re.compile(r"t=0\.30"))
    page.get_by_test_id("stTopNavSection").filter(has_text="More").click()
    page.route("**/api/**", lambda route: route.abort())
    page.get_by_role("menuitem", name="Sandbox").click()
    expect(page.get_by_text(LOST)).to_be_visible()
    expect(page.get_by_role("menuitem", name="Reference")).to_be_hidden()
    slider(page).fill("0.8")
    assert figures(page)["threshold"] == 0.8
    page.unroute("**/api/**")
    expect(page.get_by_role("heading", name="Sandbox")).to_be_visible()
    expect(page).to_have_url(re.compile("/sandbox$"))
    expect(page).to_have_title("Sandbox · Threshold Lab")
    page.go_back()
    expect(page.locator("[data-metric=threshold]")).to_have_text("0.30")
    expect(bar_link(page, "1 Cancer")).to_have_attribute("aria-current", "page")
    assert page.evaluate("window.sameDocument")
    page.get_by_test_id("stTopNavSection").filter(has_text="More").click()
    page.get_by_role("menuitem", name="Join a class").click()
    expect(page.locator("main.join")).to_be_visible()


def test_the_bar_works_when_streamlits_own_connection_is_cut(new_page, server):
    page, sockets = new_page(), []
    page.route_web_socket(
        "**/_stcore/stream", lambda each: sockets or sockets.append(each.connect_to_server())
    )
    page.goto(f"{server.url}/sandbox")
    wait_for_the_bar(page)
    page.route("**/_stcore/health", lambda route: route.abort())
    sockets[0].close()
    expect(bar_link(page, "Practice")).to_have_attribute("disabled", "")
    bar_link(page, "Practice").click()
    expect(page).to_have_title("Practice · Threshold Lab")
    page.get_by_test_id("stTopNavSection").filter(has_text="More").click()
    # Streamlit still tells assistive tools that the items of its menus are disabled.
    page.get_by_role("menuitem", name="Reference").click(force=True)
    expect(page).to_have_title("Reference · Threshold Lab")


def test_a_phones_menu_closes_after_a_tap(visit):
    page = visit("/", PHONE)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebarNavLink").filter(has_text="2 COVID").click()
    expect(slider(page)).to_be_visible()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    slider(page).click()


def test_a_chosen_theme_holds_on_other_addresses(visit, server):
    page = visit("/sandbox", color_scheme="light")
    page.get_by_test_id("stMainMenuButton").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 21, 28)")
    page.goto(f"{server.url}/reference")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(bar_link(page, "Practice")).to_be_visible()
    expect(page.locator(".stApp")).to_have_css("color-scheme", "dark")


def test_a_browser_that_is_too_old_is_told_so(new_page, server):
    page = new_page()
    page.add_init_script("CSS.supports = () => false")
    page.goto(f"{server.url}/cancer")
    expect(page.get_by_text("It needs Safari 16.5")).to_be_visible()


def test_a_wrong_address_says_so_and_leads_back(visit):
    page = visit("/nowhere")
    expect(page.get_by_role("alert")).to_contain_text("There is no page at this address")
    bar_link(page, "1 Cancer").click()
    expect(slider(page)).to_be_visible()
