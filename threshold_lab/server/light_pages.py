"""`/lite/<address>`: the same pages without Streamlit, whose scripts are too heavy for a slow line."""

import gzip
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from threshold_lab import browser_code, site_map
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.one_step import for_one_step
from threshold_lab.page import Page
from threshold_lab.page_scripts import page_scripts
from threshold_lab.publish.payloads import OfflineContent
from threshold_lab.wire import plain

from . import lessons
from .assets import served_site
from .replies import compressed, redirect

_TEMPLATE = Template(Path(__file__).with_name("light_page.html").read_text(encoding="utf-8"))
_NO_SUCH_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>No such page · Threshold Lab</title>
<body style="margin: 4rem 1.5rem; font: 18px/1.5 system-ui, sans-serif">
<p role="alert">There is no page at this address. <a href="./">Go to the start page</a></p>
"""


def _light_page(page: Page, slug: str, catalogue: Catalogue, query: Mapping[str, str]) -> str:
    data: Any = page.data(catalogue)
    site = served_site(catalogue)
    bar = [link for menu in site_map.menus(catalogue).values() for link in menu.items()]
    content: OfflineContent = {
        "entry": page.entry,
        "data": for_one_step(data, query) if catalogue.lesson(slug) else data,
        "answers": {},
        "folder": {"here": slug, "bar": bar, "pages": site["pages"]},
        "scorm": None,
    }
    files = (f"code.js?modules=hosts/site.js,{page.entry}", "style.css", "page-sans.woff2")
    served = json.dumps({"site": site, "content": plain(content)}, separators=(",", ":"))
    return _TEMPLATE.substitute(
        title=escape(page.title),
        icon=quote(browser_code.icon()),
        preloads="\n".join(
            f'<link rel="preload" as="fetch" crossorigin href="../{site["assets"]}{name}">' for name in files
        ),
        served=served.replace("<", "\\u003c"),
        loader=browser_code.inline("hosts/site-loader.js"),
    )


@lru_cache(maxsize=64)
def _gzipped(slug: str, catalogue: Catalogue, query: tuple[tuple[str, str], ...]) -> bytes | None:
    if not (page := site_map.page_at(slug, catalogue)):
        return None
    html = page.html() if page.html else _light_page(page, slug, catalogue, dict(query))
    return gzip.compress(html.encode(), 9, mtime=0)


def document(request: Request, slug: str, catalogue: Catalogue) -> Response:
    """The page at this address as a whole document, or else the notice that there is none."""
    # The slider's position changes nothing that is sent, so a class that shares a link shares a document.
    query = tuple((name, "" if name == "t" else value) for name, value in request.query_params.items())
    if not (gzipped := _gzipped(slug, catalogue, query)):
        return HTMLResponse(_NO_SUCH_PAGE, 404)
    tag = f'W/"{zlib.crc32(gzipped):x}-{len(gzipped):x}"'
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304)
    response = compressed(request, gzipped, "text/html", "no-cache")
    response.headers["ETag"] = tag
    return response


def light_page(request: Request) -> Response:
    name = request.path_params.get("name", site_map.START.slug)
    catalogue = lessons.refreshed(name.lower())
    # An instructor's script needs Streamlit.
    if name in page_scripts(catalogue).added:
        return redirect(request, f"../{quote(name)}")
    return document(request, name.lower(), catalogue)
