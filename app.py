"""Threshold Lab's entry point: `streamlit run app.py`, or the `threshold-lab` command."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import streamlit as st
from streamlit import net_util

from threshold_lab.in_python import page as python_page
from threshold_lab.multiclass import story as multiclass
from threshold_lab.paths import WEB
from threshold_lab.ui.navigation import current_page
from threshold_lab.ui.routes import routes
from threshold_lab.ui.site import assets

# Inline, because Streamlit would fetch a named icon from another host.
ICON = (WEB / "icon.svg").read_text(encoding="utf-8")


# Given a websocket from an unknown origin, Streamlit would ask the internet for this computer's address.
net_util.get_external_ip = net_util.get_internal_ip = cache(lambda: None)


def main() -> None:
    st.set_page_config(page_icon=ICON, layout="wide")
    page = current_page()
    st.session_state["page"] = page.url_path
    page.run()


@asynccontextmanager
async def warm_up(_: st.App) -> AsyncIterator[None]:
    """Train every model before the first visitor is let in."""
    assets()
    multiclass.story()
    python_page.examples()
    # What exists now lasts as long as the process, so the garbage collector need not look at it again.
    gc.collect()
    gc.freeze()
    yield


# A callable, so that a deep link on a fresh server still passes through `main` and not straight to pages/.
app = st.App(main, lifespan=warm_up, routes=routes())
