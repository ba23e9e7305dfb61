"""What the server does once, before the first visitor is let in."""

import gc
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module

import pyarrow as pa
import streamlit as st

from . import assets, lessons


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    keep_streamlit_off_the_internet()
    # Arrow's own allocator keeps what each thread has freed: over 100 MB after a few large uploads.
    pa.set_memory_pool(pa.system_memory_pool())
    # The server's own handlers would let training finish first, and there is nothing to save yet.
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGTERM)}
    lessons.refreshed()
    assets.warm_up()
    for number, handler in handlers.items():
        signal.signal(number, handler)
    # What exists now lasts as long as the process, so the garbage collector need not look at it again.
    gc.freeze()
    yield


def keep_streamlit_off_the_internet() -> None:
    """Given a websocket of unknown origin, Streamlit would ask the internet for this computer's address."""
    with suppress(ImportError):
        lookups = import_module("streamlit.net_util")
        for name in ("get_external_ip", "get_internal_ip"):
            setattr(lookups, name, lambda: None)
