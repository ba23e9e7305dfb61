"""This app's menu: the course in order, the scripts that an instructor has added, and the other pages."""

import re
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit import runtime

from threshold_lab import browser_code, site_map
from threshold_lab.page_scripts import page_scripts
from threshold_lab.paths import SCRIPTS
from threshold_lab.server import assets, lessons

from ._component import announce_routes
from ._pages import lesson, page

_STYLES = f"<style>{Path(__file__).with_name('app.css').read_text(encoding='utf-8')}</style>"
_ICON = browser_code.icon()
_last_edit = 0.0


def course_pages() -> dict[str, list[st.Page]]:
    """The pages for `st.navigation`, by menu. A lesson with no script in `pages/` still gets a page."""
    catalogue = lessons.catalogue()
    scripts, site = page_scripts(catalogue), assets.served_site(catalogue)
    site["addresses"] += scripts.added
    announce_routes(site)
    _notice_edits([*scripts.listed.values(), *scripts.added.values()])
    names = {link["slug"]: link["name"] for link in site_map.page_links(catalogue)}
    names[site_map.START.slug] = site_map.START.slug

    def listed(slug: str, label: str) -> st.Page:
        without_script = partial(page, names[slug]) if slug in names else partial(lesson, slug)
        script = scripts.listed.get(slug, without_script)
        return st.Page(script, title=_as_text(label), url_path=slug, default=slug == site_map.START.slug)

    menus = {
        name: [listed(slug, label) for slug, label in labels.items()]
        for name, labels in site_map.menus(catalogue).items()
        if labels
    }
    menus[""] += [st.Page(script, url_path=address) for address, script in scripts.added.items()]
    return menus


def set_up(chosen: st.Page) -> None:
    """The tab's title and icon, and a page as wide as the window."""
    ours = site_map.page_at(chosen.url_path or site_map.START.slug, lessons.catalogue())
    # The icon is inline, because Streamlit would fetch a named one from another host.
    st.set_page_config(f"{(ours or chosen).title} · Threshold Lab", page_icon=_ICON, layout="wide")
    st.html(_STYLES)


def explain_error(error: Exception) -> bool:
    """Say where a script in `pages/` went wrong. The terminal has the whole traceback."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    lines = [f"pages/{Path(file).name}, line {line}" for file, line in places if Path(file).parent == SCRIPTS]
    if lines:
        st.error(_as_text(f"{lines[-1]}: {type(error).__name__}: {error}"))
    return bool(lines)


def _as_text(text: str) -> str:
    """Markdown that shows exactly `text`: no emphasis, link, image, emoji, colour or formula."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


def _notice_edits(scripts: list[Path]) -> None:
    """Under `st.App`, Streamlit reads an edited script again only when every tab has been closed."""
    global _last_edit
    with suppress(OSError, AttributeError):
        if (edited := sum(script.stat().st_mtime for script in scripts)) != _last_edit:
            _last_edit = edited
            runtime.get_instance()._script_cache.clear()
