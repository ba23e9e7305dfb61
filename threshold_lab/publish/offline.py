"""A page as one HTML file that needs no server and no network. It holds the same browser code as the app."""

import json
from collections.abc import Mapping
from html import escape

from threshold_lab import browser_code
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.wire import Packed

from .destination import signature
from .payloads import OfflineContent, OfflineFolder

_HOST = "hosts/site.js"

# The policy turns "no network" from a promise into something that the browser enforces.
_PAGE = """<!doctype html>
<html lang="en" class="site">
<head>
<meta charset="utf-8">{signature}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'unsafe-inline' 'unsafe-eval' data: blob:; frame-src file: data: blob:">
<link rel="icon" href="data:,">
<title>{title} · Threshold Lab</title>
<style>:root {{ color-scheme: light dark; }}</style>
</head>
<body>
<main id="page"></main>
<script type="application/json" id="packed">{packed}</script>
<p id="unsupported">This page needs JavaScript, and Safari 16.5, Chrome 112, Firefox 121 or later.</p>
<script>{loader}.startFile()</script>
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
    entry = f"{module}/page.js"
    content: OfflineContent = {
        "entry": entry,
        "data": data,
        "answers": dict(answers or {}),
        "folder": folder,
        "scorm": scorm,
    }
    return _PAGE.format(
        title=escape(title),
        signature=signature(folder["here"]) if folder else "",
        packed=json.dumps({"code": browser_code.packed(_HOST, entry), "content": Packed(content).as_text()}),
        loader=browser_code.inline("hosts/site-loader.js"),
    )
