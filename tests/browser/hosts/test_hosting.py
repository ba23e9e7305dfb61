"""The app and its export under the kinds of address that hosting services give them."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.pages import figures, slider, wait_for_lab
from tests.support.server import jupyter_lab, serving
from tests.support.small_course import write_course
from threshold_lab.cli import main


def test_an_export_works_in_a_subfolder_of_a_static_site(new_page, tmp_path):
    main(["export", str(tmp_path / "site/my-course"), "--course", str(write_course(tmp_path))])
    static = [sys.executable, "-m", "http.server", "{port}", "--bind", "127.0.0.1"]
    with serving(static, cwd=tmp_path / "site") as host:
        page = new_page()
        page.goto(f"{host.url}/my-course/")
        page.get_by_role("navigation").get_by_role("link").nth(1).click()
        wait_for_lab(page)
        assert page.url.startswith(f"{host.url}/my-course/loans.html")
        slider(page).press("End")
        moved = figures(page)
        page.wait_for_url(lambda url: f"t={moved['threshold']:g}" in url)
        page.get_by_role("link", name="Start", exact=True).click()
        page.get_by_role("navigation").get_by_role("link").nth(1).click()
        wait_for_lab(page)
        assert figures(page) == moved


def use_the_app(view, base):
    """From the start page: a link, a drag, a request, and the light page of the same lesson."""
    view.locator(".tl a[href*='/fraud']").first.click()
    wait_for_lab(view)
    assert view.url.startswith(f"{base}/fraud")
    slider(view).fill("0.3")
    view.get_by_role("button", name="Share this view").click()
    expect(view.locator(".qr img")).to_be_visible()
    link = view.locator(".share-link").inner_text()
    for address in (link, link.replace(base, f"{base}/lite")):
        view.goto(address)
        wait_for_lab(view)
        assert figures(view)["threshold"] == 0.3


@pytest.fixture
def framed_server():
    """Streamlit Community Cloud shows an app in a frame, whose address is under /~/+/."""
    with serving(env={"STREAMLIT_SERVER_BASE_URL_PATH": "~/+"}) as app:
        yield app


def test_the_app_works_in_a_frame_under_a_prefix(new_page, framed_server):
    page, base = new_page(), f"{framed_server.url}/~/+"
    frame = f'<body style="margin: 0"><iframe src="{base}/" style="width: 100vw; height: 100vh; border: 0">'
    # The outer page has the same origin as the frame, as it does there.
    page.goto(f"{base}/healthz")
    page.evaluate("frame => (document.write(frame), document.close())", frame)
    page.frame_locator("iframe").locator(".tl h1").wait_for()
    use_the_app(page.frames[1], base)
    for check in ("healthz", "script-health-check", "_stcore/health"):
        assert page.request.get(f"{base}/{check}").text() == "ok"


def test_the_app_and_a_class_work_behind_jupyters_proxy(new_page, server, tmp_path):
    with jupyter_lab(tmp_path) as (jupyter, token):
        page, base = new_page(), f"{jupyter.url}/proxy/{server.port}"
        page.goto(f"{jupyter.url}/login?token={token}")
        page.goto(f"{base}/")
        use_the_app(page, base)
        page.goto(f"{base}/cancer?present=1")
        page.get_by_role("button", name="Start a class").click()
        code = page.locator("dialog [data-room-code]").inner_text()
        phone = page.context.new_page()
        phone.goto(f"{base}/join?code={code}")
        expect(phone.get_by_text("Connected")).to_be_visible()
