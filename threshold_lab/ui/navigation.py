"""The bar of pages: the course in order, with the rest folded into menus."""

import streamlit as st
from streamlit.navigation.page import Page

from threshold_lab.paths import LESSONS, SITE

from .escape import as_text
from .site import catalogue

_TOOLS = {"practice": "Practice", "your-data": "Your data"}
_MORE = {"multiclass": "More classes", "sandbox": "Sandbox", "python": "In Python", "reference": "Reference"}


def _page(script: str, slug: str, title: str) -> Page:
    return st.Page(
        SITE / "pages" / f"{script.replace('-', '_')}.py",
        title=title,
        url_path=slug,
        default=script == "start",
    )


def current_page() -> Page:
    course = catalogue()
    built_in: list[Page] = []
    added: list[Page] = []
    for entry in course.outline():
        page = _page("lesson", entry["slug"], as_text(f"{entry['number']} {entry['short']}"))
        (built_in if (LESSONS / entry["slug"]).is_dir() else added).append(page)
    added += [_page("lesson", slug, as_text(f"{slug} (has mistakes)")) for slug in course.broken]
    menus = {
        "": [
            _page("start", "start", "Start"),
            *built_in,
            *(_page(slug, slug, title) for slug, title in _TOOLS.items()),
        ],
        "Your course": added,
        "More": [_page(slug, slug, title) for slug, title in _MORE.items()],
    }
    page = st.navigation({name: pages for name, pages in menus.items() if pages}, position="top")
    st.set_page_config(page_title=page.title.replace("\\", "") + " · Threshold Lab")
    return page
