"""The Streamlit component behind `lab`, `lesson` and `page`. Its other half is in `web/hosts/`."""

from functools import cache
from typing import Any

import streamlit as st

from threshold_lab import browser_code
from threshold_lab.page import ServedSite

from .payloads import CodeElement, LabElement, PageElement

PAGE_HOST = "hosts/streamlit-page.js"
_SITE = "threshold_lab.site"


@cache
def _component() -> Any:
    loader = f"export default {browser_code.inline('hosts/streamlit-loader.js')}.render"
    # Our styles reach only into `.tl`, and dialogs and focus are simpler without a shadow root.
    return st.components.v2.component("threshold_lab", js=loader, isolate_styles=False)


def announce_routes(site: ServedSite) -> None:
    """Our own app says that its routes are there, so that browsers fetch our code once and keep it."""
    st.session_state[_SITE] = site


def served_site() -> ServedSite | None:
    site: ServedSite | None = st.session_state.get(_SITE)
    return site


def send_code(entry: str, *hosts: str, key: str) -> None:
    """An element of its own, which never changes, so that Streamlit does not send it again on a rerun."""
    code = None if served_site() else browser_code.packed(*hosts, entry)
    _component()(key=f"{key}-code", data=CodeElement(kind="code", entry=entry, code=code))


def mount(element: PageElement | LabElement, key: str) -> Any:
    """Returns what the element last reported, or None."""
    return _component()(key=key, data=element, on_report_change=lambda: None).get("report")
