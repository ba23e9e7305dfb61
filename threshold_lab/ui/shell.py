"""The HTML document round every page. It shows the title at once, and fetches the page before Streamlit."""

import json
import re
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from threshold_lab import browser_code, site_map
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import Page
from threshold_lab.paths import WEB

from . import assets
from .payloads import SiteData

ICON = (WEB / "icon.svg").read_text(encoding="utf-8")
_TEMPLATE = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))


@cache
def streamlit_file(pattern: str) -> str:
    """Our address for the one file of this kind that Streamlit's own document names."""
    document = (assets.STREAMLIT_STATIC / "index.html").read_text(encoding="utf-8")
    found = re.findall(rf'"\./static/({pattern})"', document)
    if len(found) != 1:
        raise RuntimeError(
            f"Streamlit's page names {len(found)} files like {pattern}. Install Streamlit 1.69"
        )
    return f"{assets.folder()}/streamlit/{found[0]}"


def entry_module(page: Page) -> str:
    return f"{page.module}/page.js"


def document(page: Page, catalogue: Catalogue) -> str:
    links = site_map.page_links(catalogue)
    site = SiteData(
        pages=links,
        standalone=[link["slug"] for link, each in zip(links, site_map.PAGES, strict=True) if each.html],
        streamlit={
            "script": streamlit_file(r"js/index\.[\w-]+\.js"),
            "styles": streamlit_file(r"css/[^\"]+"),
        },
    )
    return _TEMPLATE.substitute(
        title=escape(page.title),
        slug=page.slug,
        icon=quote(ICON),
        assets=assets.folder(),
        font=streamlit_file(r"media/SourceSansVF-Upright[^\"]+"),
        preloads="\n".join(
            f'<link rel="modulepreload" href="{assets.folder()}/{name}">'
            for name in browser_code.needed_by("hosts/app.js", entry_module(page))
        ),
        site=json.dumps(site).replace("<", "\\u003c"),
    )
