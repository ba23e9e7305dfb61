"""The Streamlit component behind `lab`, `lesson` and `page`. Its other half is in `web/hosts/`."""

from functools import cache
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from threshold_lab import browser_code
from threshold_lab.page import ServedSite

from .payloads import CodeElement, LabElement, PageElement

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


def frame(key: str, *entries: str) -> DeltaGenerator:
    """The container for one of our elements. A key that the page has already used raises Streamlit's error.

    Without our routes it also brings the code of these modules. That is an element of its own, which never
    changes, so that Streamlit does not send it again on a rerun.
    """
    container = st.container(key=f"{key}-frame", gap=None)
    if not served_site():
        with container:
            code = CodeElement(kind="code", entry=entries[-1], code=browser_code.packed(*entries))
            _component()(key=f"{key}-code", data=code)
    return container


def mount(element: PageElement | LabElement, key: str) -> Any:
    """Returns what the element last reported, or None."""
    return _component()(key=key, data={**element, "key": key}, on_report_change=lambda: None).get("report")
