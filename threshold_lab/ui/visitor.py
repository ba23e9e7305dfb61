"""A visitor's workspace: held by their session alone, and emptied once they have gone."""

import gc
import threading
from time import sleep

import pyarrow as pa
import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from threshold_lab.your_data.workspace import Workspace

_KEY = "own-data-workspace"
_LOOKS = 8


def workspace() -> Workspace:
    if _KEY not in st.session_state:
        st.session_state[_KEY] = fresh = Workspace()
        if runtime.exists() and (context := get_script_run_ctx()):
            threading.Thread(target=_free_on_leaving, args=(context.session_id, fresh), daemon=True).start()
    held: Workspace = st.session_state[_KEY]
    return held


def drop_raw_uploads() -> None:
    """Streamlit would keep every file's bytes for as long as the session."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_session_files(context.session_id)


def _free_on_leaving(session: str, held: Workspace) -> None:
    """Streamlit lets go of a lapsed session only when a later one ends: on a quiet server, never."""
    server = runtime.get_instance()
    # For this long a visitor whose connection dropped can still come back to the same session.
    grace = max(1, st.get_option("server.disconnectedSessionTTL"))
    absences = 0
    while absences <= _LOOKS:
        sleep(grace / _LOOKS)
        absences = 0 if server.is_active_session(session) else absences + 1
    with held.lock:
        had_data = held.upload is not None
        held.clear()
    server.uploaded_file_mgr.remove_session_files(session)
    server.media_file_mgr.clear_session_refs(session)
    # The first pass only marks a finished download; the second deletes it.
    for _ in range(2):
        server.media_file_mgr.remove_orphaned_files()
    if had_data:
        gc.collect()
        pa.default_memory_pool().release_unused()
