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
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def chromium() -> Iterator[Browser]:
    installed = next(filter(None, map(shutil.which, _NAMES)), None)
    with sync_playwright() as playwright:
        if not installed and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        browser = playwright.chromium.launch(executable_path=installed, args=[*_QUIET, _TRUE_WIDTHS])
        yield browser
        browser.close()
