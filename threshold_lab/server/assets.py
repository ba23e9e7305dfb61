"""The files that browsers fetch once and keep: our scripts, styles and font, and Plotly."""

import gzip
from collections.abc import Callable
from functools import cache, lru_cache

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from threshold_lab import browser_code, site_map
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import ServedSite
from threshold_lab.plotly_script import plotly_script
from threshold_lab.publish.lesson_copy import lesson_copy

from . import lessons
from .replies import compressed, refusal

_FOR_GOOD = "public, max-age=31536000, immutable"
_FILES: dict[str, tuple[str, Callable[[], bytes]]] = {
    "style.css": ("text/css", lambda: browser_code.stylesheet().encode()),
    "plotly.min.js": ("text/javascript", lambda: plotly_script().encode()),
    "page-sans.woff2": ("font/woff2", browser_code.font),
}


def served_site(catalogue: Catalogue) -> ServedSite:
    links = site_map.page_links(catalogue)
    return {
        "assets": f"assets/{browser_code.version()}/",
        "pages": links,
        "addresses": ["", *(slug for menu in site_map.menus(catalogue).values() for slug in menu)],
        "standalone": [link["slug"] for link, page in zip(links, site_map.PAGES, strict=True) if page.html],
    }


@cache
def _gzipped_file(name: str) -> bytes:
    return gzip.compress(_FILES[name][1](), 9, mtime=0)


def warm_up() -> None:
    """Spare the first visitor the wait for these."""
    browser_code.version()
    for name in _FILES:
        _gzipped_file(name)


def file(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _FILES:
        return PlainTextResponse("Not found", 404)
    # A tab from before an upgrade gets today's file, but must not keep it under the old version.
    keeping = _FOR_GOOD if request.path_params["version"] == browser_code.version() else "no-store"
    return compressed(request, _gzipped_file(name), _FILES[name][0], keeping)


@lru_cache(maxsize=256)
def _gzipped_script(entries: tuple[str, ...], after: tuple[str, ...]) -> bytes:
    return gzip.compress(browser_code.script(entries, after=after).encode(), 9, mtime=0)


def script(request: Request) -> Response:
    """`?modules=a,b&after=c` gives the modules a and b with their imports, less those that came with c."""
    entries, after = (
        tuple(filter(None, request.query_params.get(name, "").split(","))) for name in ("modules", "after")
    )
    known = browser_code.modules().keys() >= {*entries, *after}
    if not known or request.path_params["version"] != browser_code.version():
        return refusal("This page is older than the server. Reload it.", 404)
    return compressed(request, _gzipped_script(entries, after), "text/javascript", _FOR_GOOD)


@lru_cache(maxsize=16)
def _gzipped_copy(slug: str, catalogue: Catalogue) -> bytes | None:
    lesson = catalogue.lesson(slug)
    return gzip.compress(lesson_copy(lesson, catalogue).encode(), 6) if lesson else None


def offline_copy(request: Request) -> Response:
    if copy := _gzipped_copy(request.path_params["slug"], lessons.catalogue()):
        return compressed(request, copy, "text/html", "no-cache")
    return PlainTextResponse("Not found", 404)
