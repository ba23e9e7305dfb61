"""The pages under /lite/: no Streamlit, the same progress, and requests that work."""

import re

from playwright.sync_api import expect

from tests.support.pages import figures, slider, wait_for_lab

LOST = "The server cannot be reached"
BOXES = """() => [...document.querySelectorAll('.tl :not(.chart-plot *)')]
    .map(node => [node.classList[0], ...Object.values(node.getBoundingClientRect().toJSON())].join())"""


def test_the_slider_works_before_plotly_and_nothing_moves_when_it_comes(new_page, server):
    page, held, fetched = new_page(reduced_motion="reduce"), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.route("**/plotly.min.js", lambda route: held.append(route))
    page.goto(f"{server.lite}/fraud", wait_until="commit")
    slider(page).fill("0.3")
    expect(page).to_have_url(re.compile(r"t=0\.30"))
    before = figures(page), page.url, page.evaluate(BOXES)
    assert [url for url in fetched if "lesson_details" in url] == []
    held[0].continue_()
    wait_for_lab(page)
    assert (figures(page), page.url, page.evaluate(BOXES)) == before
    expect(slider(page)).to_be_focused()
    page.get_by_role("button", name="For instructors").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert [url for url in fetched if "/static/" in url or "_stcore" in url] == []


def test_every_step_opens_on_its_own_tables_and_the_next_one_waits_for_the_rest(new_page, server, catalogue):
    page, held = new_page(), []
    page.route("**/api/lesson_tables", lambda route: held.append(route))
    steps = catalogue.lesson("heart").page["steps"]
    for step in reversed(steps):
        page.goto(f"{server.lite}/heart?step={step['name']}")
        expect(page.locator(".tl h1")).to_have_text(step["title"])
        wait_for_lab(page)
        assert figures(page)["threshold"] is not None
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".tl h1")).to_have_text(steps[0]["title"])
    held[-1].continue_()
    expect(page.locator(".tl h1")).to_have_text(steps[1]["title"])


def test_the_late_tables_do_not_make_a_curve_its_own_before(new_page, server):
    page, held = new_page(), []
    page.route("**/api/lesson_tables", lambda route: held.append(route))
    page.goto(f"{server.lite}/heart?step=when-roc-flatters")
    lines = page.locator("[data-part=roc] .js-line")
    expect(lines.first).to_be_attached()
    drawn = lines.count()
    with page.expect_request_finished(lambda request: request.url.endswith("lesson_tables")):
        held[0].continue_()
    page.evaluate("new Promise(requestIdleCallback)")
    expect(page.locator("[data-part=roc] .before-key")).to_be_hidden()
    expect(lines).to_have_count(drawn)


def test_the_page_and_its_curves_come_even_if_their_scripts_fail_at_first(new_page, server):
    page = new_page()
    for script in ("**/code.js?*", "**/plotly.min.js"):
        page.route(script, lambda route: route.abort())
    page.goto(f"{server.lite}/fraud")
    expect(page.get_by_text(LOST)).to_be_visible()
    page.unroute("**/code.js?*")
    expect(slider(page)).to_be_visible()
    expect(page.get_by_text(LOST)).to_be_visible()
    page.unroute("**/plotly.min.js")
    wait_for_lab(page)
    expect(page.get_by_text(LOST)).to_be_hidden()


def test_the_menu_stays_among_the_light_pages_and_progress_is_the_apps(visit, server):
    page = visit("/cancer", streamlit=True)
    page.get_by_role("button", name="Next").click()
    expect(page).to_have_url(re.compile("step="))
    heading = page.locator(".tl h1").inner_text()
    slider(page).fill("0.3")
    expect(page).to_have_url(re.compile(r"t=0\.30"))
    page.goto(server.lite)
    page.get_by_role("navigation", name="Course").get_by_role("link", name="1 Cancer").click()
    expect(page.locator(".tl h1")).to_have_text(heading)
    assert page.url.startswith(f"{server.lite}/cancer?")
    page.get_by_role("link", name="Join a class").click()
    expect(page).to_have_url(f"{server.url}/join")


def test_a_page_works_until_the_next_one_can_be_fetched(visit):
    page = visit("/fraud")
    page.route("**/lite/sandbox", lambda route: route.abort())
    page.get_by_role("link", name="Sandbox").click()
    expect(page.get_by_text(LOST)).to_be_visible()
    slider(page).fill("0.8")
    assert figures(page)["threshold"] == 0.8
    page.unroute("**/lite/sandbox")
    expect(page).to_have_title("Sandbox · Threshold Lab")
    expect(page).to_have_url(re.compile("/lite/sandbox$"))
    page.go_back()
    expect(page.get_by_role("link", name="3 Fraud")).to_have_attribute("aria-current", "page")


def test_a_qr_code_leads_to_the_light_page(visit, server):
    page = visit("/fraud?t=0.3", streamlit=True)
    with page.expect_request("**/api/qr_code") as asked:
        page.get_by_role("button", name="Share this view").click()
    link = page.locator(".share-link").inner_text()
    assert link.startswith(f"{server.url}/fraud?")
    assert asked.value.post_data_json == {"text": link.replace(server.url, server.lite)}


def test_a_browser_that_is_too_old_is_told_so(new_page, server):
    page = new_page()
    page.add_init_script("CSS.supports = () => false")
    page.goto(f"{server.lite}/cancer")
    expect(page.get_by_text("It needs Safari 16.5")).to_be_visible()


def test_a_wrong_address_says_so_and_leads_back(new_page, server):
    page = new_page()
    page.goto(f"{server.lite}/nowhere")
    expect(page.get_by_role("alert")).to_contain_text("There is no page at this address")
    page.get_by_role("link", name="start page").click()
    expect(page.get_by_role("link", name="1 Cancer", exact=True)).to_be_visible()
