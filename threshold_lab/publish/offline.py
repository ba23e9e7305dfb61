"""A page as one HTML file that needs no server and no network. It holds the same browser code as the app."""

import base64
import gzip
from collections.abc import Mapping
from functools import cache
from html import escape
from typing import Any

from threshold_lab import browser_code
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.wire import Packed

from .destination import signature
from .payloads import OfflineContent, OfflineFolder

_HOST = "hosts/offline.js"

# The policy turns "no network" from a promise into something that the browser enforces.
_PAGE = """<!doctype html>
<html lang="en" class="offline">
<head>
<meta charset="utf-8">{signature}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'unsafe-inline' 'unsafe-eval' data: blob:; frame-src file: data: blob:">
<link rel="icon" href="data:,">
<title>{title} · Threshold Lab</title>
<style>
:root {{ color-scheme: light dark; }}
@font-face {{ font-family: "Page Sans"; font-weight: 200 900; src: url(data:font/woff2;base64,{font}); }}
</style>
</head>
<body>
<main id="page"></main>
{parts}
<p id="unsupported">This page needs JavaScript, and Safari 16.5, Chrome 112, Firefox 121 or later.</p>
<script>{unpack}</script>
</body>
</html>
"""


def offline_page(
    module: str,
    data: object,
    title: str,
    *,
    answers: Mapping[str, object] | None = None,
    folder: OfflineFolder | None = None,
    scorm: list[LessonOutline] | None = None,
) -> str:
    """`web/<module>/page.js` mounted on `data`. A request gets its entry in `answers`, whatever it asks.

    `folder` tells of the files that stand beside this one. With `scorm`, the outline of the lessons in
    this one, progress is kept by a course platform.
    """
    content: OfflineContent = {
        "data": data,
        "answers": dict(answers or {}),
        "folder": folder,
        "scorm": scorm,
    }
    parts = {**_code(module), "content": _base64(Packed(content).gzipped)}
    return _PAGE.format(
        title=escape(title),
        signature=signature(folder["here"]) if folder else "",
        font=_font(),
        parts="\n".join(
            f'<script type="text/plain" id="packed-{name}">{packed}</script>'
            for name, packed in parts.items()
        ),
        unpack=browser_code.modules()["hosts/offline-unpack.js"],
    )


@cache
def _code(module: str) -> dict[str, str]:
    entries = [_HOST, f"{module}/page.js"]
    modules = browser_code.linked_modules(*entries)
    code: dict[str, Any] = {"entries": entries, "modules": modules, "styles": browser_code.stylesheet()}
    draws_charts = "core/chart.js" in modules
    return {"code": _base64(Packed(code).gzipped)} | ({"plotly": _plotly()} if draws_charts else {})


@cache
def _plotly() -> str:
    return _base64(gzip.compress(browser_code.plotly_script().encode(), 6, mtime=0))


@cache
def _font() -> str:
    return _base64(browser_code.font())


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
