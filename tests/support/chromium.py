"""A real Chromium: the one on PATH, or else Playwright's own."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

# The headless shell opens a page in less than half the time, since it draws no window round it.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")
# Otherwise the shell rounds each letter to whole pixels, and lines break elsewhere than in a browser.
_TRUE_WIDTHS = "--font-render-hinting=none"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        if not on_path() and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        browser = playwright.chromium.launch(executable_path=on_path(), args=[*QUIET, _TRUE_WIDTHS])
        yield browser
        browser.close()
