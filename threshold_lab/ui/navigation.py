"""The bar of pages, which Streamlit draws: the course in order, with the rest folded into menus."""

import re

import streamlit as st

from threshold_lab import site_map
from threshold_lab.lesson.catalogue import Catalogue

from .lessons import catalogue
from .shell import ICON

LESSONS_IN_THE_BAR = 5


def _as_text(text: str) -> str:
    """Markdown that shows exactly `text`: no emphasis, link, image, emoji, colour or formula."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


def menus(course: Catalogue) -> dict[str, dict[str, str]]:
    """Each menu's labels, by address. The menu without a name is the bar itself."""
    links, outline = site_map.page_links(course), course.outline()
    lessons = [(each["slug"], f"{each['number']} {each['short']}") for each in outline if not each["further"]]
    found = {
        "": {
            site_map.START.slug: site_map.START.title,
            **dict(lessons[:LESSONS_IN_THE_BAR]),
            **{link["slug"]: link["title"] for link in links if link["menu"] == "top"},
        },
        "Your course": dict(lessons[LESSONS_IN_THE_BAR:])
        | {slug: f"{slug} (has mistakes)" for slug in course.broken},
        "Going further": {each["slug"]: each["short"] for each in outline if each["further"]},
        "More": {link["slug"]: link["title"] for link in links if link["menu"] == "more"},
    }
    return {name: labels for name, labels in found.items() if labels}


def draw() -> None:
    """The pages themselves are mounted by the browser, ahead of Streamlit, so these are empty."""
    course = catalogue()
    pages = {
        name: [
            st.Page(lambda: None, title=_as_text(label), url_path=slug, default=slug == site_map.START.slug)
            for slug, label in labels.items()
        ]
        for name, labels in menus(course).items()
    }
    slug = st.navigation(pages, position="top").url_path or site_map.START.slug
    page = site_map.page_at(slug, course) or site_map.START
    # The icon is inline, because Streamlit would fetch a named one from another host.
    st.set_page_config(page_title=f"{page.title} · Threshold Lab", page_icon=ICON, layout="wide")
