import streamlit as st

from threshold_lab.ui.site import catalogue
from threshold_lab.ui.view import show

slug = st.session_state["page"]

if mistakes := catalogue().broken.get(slug):
    lead = "Its author can mend these, try them with “threshold-lab check”, and start the app again."
    show(
        "message",
        {"title": "This lesson has mistakes", "lead": lead, "lines": mistakes},
        key=f"broken-{slug}",
    )
else:
    show("lesson", source=f"lessons/{slug}.json", key=f"lesson-{slug}")
