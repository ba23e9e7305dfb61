"""Threshold Lab's entry point: `streamlit run app.py`, or the `threshold-lab` command."""

import streamlit as st

from threshold_lab.server.lifespan import lifespan
from threshold_lab.server.routes import middleware, routes
from threshold_lab.streamlit.navigation import course_pages, explain_error, set_up


def main() -> None:
    """Streamlit runs this on every rerun, and with it the chosen script in `pages/`."""
    page = st.navigation(course_pages(), position="top")
    set_up(page)
    page.run()


app = st.App(main, routes=routes(), middleware=middleware(), lifespan=lifespan, on_script_error=explain_error)
