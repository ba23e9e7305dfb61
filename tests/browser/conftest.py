from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.chromium import chromium
from tests.support.pages import LAPTOP
from tests.support.server import serving

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture
def new_page(browser, request):
    """Makes pages, each for a new visitor. A script error or a request to another host fails the test.

    Streamlit's bar takes longer to start than most tests take, so it loads only for those marked `bar`.
    """
    contexts, faults = [], []

    def note_request(sent):
        address = urlsplit(sent.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"request to {sent.url}")

    def make(size=LAPTOP, **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_request)
        contexts.append(context)
        page = context.new_page()
        if not request.node.get_closest_marker("bar"):
            network = context.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.setBlockedURLs", {"urls": ["*/streamlit/js/*"]})
        return page

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page, server):
    """Opens a path of the app as a new visitor, and waits for its page."""

    def open_path(path, size=LAPTOP, **options):
        page = new_page(size, **options)
        page.goto(server.url + path)
        page.locator(".tl > *").first.wait_for()
        return page

    return open_path
