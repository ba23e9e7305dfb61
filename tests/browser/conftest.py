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
def new_page(browser):
    """Makes pages, each for a new visitor. A script error or a request to another host fails the test."""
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
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page, server):
    """Opens a light page, or with `streamlit=True` a Streamlit page, as a new visitor, and waits for it."""

    def open_path(path, size=LAPTOP, *, streamlit=False, **options):
        page = new_page(size, **options)
        page.goto((server.url if streamlit else server.lite) + path)
        page.locator(".tl > *").first.wait_for()
        return page

    return open_path
