"""Threshold Lab's entry point: `streamlit run app.py`, or the `threshold-lab` command."""

import gc
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import pyarrow as pa
import streamlit as st
from streamlit import net_util

from threshold_lab import site_map
from threshold_lab.ui import lessons, navigation, shell
from threshold_lab.ui.routes import routes

# Given a websocket from an unknown origin, Streamlit would ask the internet for this computer's address.
net_util.get_external_ip = net_util.get_internal_ip = cache(lambda: None)
# Arrow's own allocator keeps what each thread has freed: over 100 MB after a few large uploads.
pa.set_memory_pool(pa.system_memory_pool())


def main() -> None:
    navigation.draw()


@asynccontextmanager
async def warm_up(_: st.App) -> AsyncIterator[None]:
    """Have every lesson ready before the first visitor is let in."""
    # The server's own handlers would let training finish first, and there is nothing to save yet.
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGTERM)}
    shell.document(site_map.START, lessons.refreshed())
    for number, handler in handlers.items():
        signal.signal(number, handler)
    # What exists now lasts as long as the process, so the garbage collector need not look at it again.
    gc.freeze()
    yield


app = st.App(main, lifespan=warm_up, routes=routes())
