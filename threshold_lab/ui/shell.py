"""Streamlit's own HTML page, adjusted so that a first visit is light and quick."""

import gzip
from functools import cache
from pathlib import Path

from threshold_lab import browser_code

from .site import assets

_STATIC = browser_code.package_folder("streamlit") / "static"

# A lost connection must not cover the lab with a dialog, since the lab works without the server.
# The base address spares a deep link a failed search for the server under the page's own path.
_SETTINGS = """<script>window.__streamlit = {
  HOST_CONFIG: { blockErrorDialogs: true },
  BACKEND_BASE_URL: new URL(".", location).href,
};</script>"""


@cache
def streamlit_files() -> dict[str, Path]:
    folder = _STATIC / "static"
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}


@cache
def gzipped_streamlit_file(name: str) -> bytes:
    return gzip.compress(streamlit_files()[name].read_bytes(), 6)


@cache
def page(lesson: str | None) -> str:
    """The page, told to fetch our files while Streamlit itself is still starting."""
    folder = assets().folder
    hints = [_SETTINGS, f'<link rel="stylesheet" href="{folder}/style.css">']
    modules = ["hosts/streamlit.js"]
    if lesson:
        modules.append("lesson/page.js")
        hints.append(f'<link rel="preload" as="fetch" crossorigin href="{folder}/lessons/{lesson}.json">')
        hints.append(f'<script async id="plotly" src="{folder}/plotly.min.js"></script>')
    hints += [
        f'<link rel="modulepreload" href="{folder}/{name}">' for name in browser_code.needed_by(*modules)
    ]
    # Streamlit sends its own scripts uncompressed, which nearly doubles what a hall's Wi-Fi has to carry.
    html = (_STATIC / "index.html").read_text(encoding="utf-8").replace('"./static/', f'"{folder}/streamlit/')
    return html.replace("</head>", "\n".join([*hints, "</head>"]))
