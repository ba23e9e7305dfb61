"""The component that shows one of the browser's views (`web/views/`) on a Streamlit page."""

import os
from typing import Any

import streamlit as st

from threshold_lab.paths import CLASS_ADDRESS_VARIABLE
from threshold_lab.wire import plain

from .site import assets

_LOADER = """
export default async (component) =>
  (await import(new URL(component.data.adapter, document.baseURI))).default(component);
"""


def sent_by(key: str) -> Any:
    """What the view with this key last passed to `host.send`, or None. It comes from a browser: check it."""
    return st.session_state.get(key, {}).get("state")


def show(view: str, data: Any = None, *, key: str | None = None, source: str | None = None) -> None:
    """Mount a view with `data`, or with the asset named `source`. New data reaches the view's `update`."""
    component = st.components.v2.component("threshold_lab", js=_LOADER, isolate_styles=False)
    component(
        key=key or view,
        data={
            "adapter": f"{assets().folder}/hosts/streamlit.js",
            "view": view,
            "data": plain(data),
            "source": source,
            "classAddress": os.environ.get(CLASS_ADDRESS_VARIABLE),
        },
        on_state_change=lambda: None,
    )
