"""A view as one HTML file that needs no server and no network. It holds the same browser code as the app."""

import base64
import json
from collections.abc import Sequence
from html import escape
from typing import Any

from threshold_lab import browser_code

_HOST = "hosts/offline.js"

# The policy turns "no network" from a promise into something that the browser enforces.
_PAGE = """<!doctype html>
<html lang="en" class="offline">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'unsafe-inline' 'unsafe-eval' data: blob:">
<link rel="icon" href="data:,">
<title>{title} · Threshold Lab</title>
<style>
@font-face {{ font-family: "Source Sans"; font-weight: 200 900; src: url({font}); }}
{styles}
</style>
<script type="importmap">{imports}</script>
</head>
<body>
{navigation}
<main class="tl"></main>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">{data}</script>
<script>{plotly}</script>
<script type="module">
import {{ start }} from "{host}";
import {{ mount }} from "{view}";
start(mount, JSON.parse(document.getElementById("data").textContent));
</script>
</body>
</html>
"""


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _linked(module: str) -> str:
    """A module that imports by name. Browsers load no module files from a disk, so each travels as a URL."""
    source = browser_code.IMPORT.sub(
        lambda found: browser_code.resolve(module, found[0]), browser_code.modules()[module]
    )
    return _data_url("text/javascript;charset=utf-8", source.encode())


def _navigation(links: Sequence[tuple[str, str]], here: str) -> str:
    anchors = "".join(
        f'<a href="{slug}.html"{" aria-current=page" if slug == here else ""}>{escape(label)}</a>'
        for slug, label in links
    )
    return anchors and f'<nav class="offline-nav" aria-label="Course">{anchors}</nav>'


def offline_page(
    view: str, data: Any, title: str, *, links: Sequence[tuple[str, str]] = (), here: str = ""
) -> str:
    """`links` are the (name, label) of the files that stand beside this one, which is `here`."""
    entry = f"{view}/page.js"
    needed = browser_code.needed_by(_HOST, entry)
    font = next((browser_code.package_folder("streamlit") / "static").rglob("SourceSansVF-Upright*.woff2"))
    return _PAGE.format(
        title=escape(title),
        font=_data_url("font/woff2", font.read_bytes()),
        styles=browser_code.stylesheet(),
        imports=json.dumps({"imports": {module: _linked(module) for module in needed}}),
        navigation=_navigation(links, here),
        data=json.dumps(data, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c"),
        plotly=browser_code.plotly_script() if "core/chart.js" in needed else "",
        host=_HOST,
        view=entry,
    )
