import streamlit as st

from threshold_lab.ui import own_data, visitor
from threshold_lab.ui.view import sent_by, show

VIEW = "your-data"

workspace = visitor.workspace()
side, stage = st.container(key="own-data").columns([1, 3])
panel = side.container(key="own-panel", gap="xsmall")
panel.title("Your data", anchor=False)
inputs, progress, choices = (
    panel.container(gap="xsmall", key=f"own-{name}") for name in ("in", "busy", "out")
)

with workspace.lock:
    with progress, own_data.working():
        workspace.hear(sent_by(VIEW))
        if VIEW not in st.session_state:
            workspace.arrive(st.query_params.get("t"))
        view, summary = workspace.view(), workspace.summary()

    with inputs:
        own_data.file_inputs(workspace)
        own_data.refusal(workspace)
    with choices:
        if summary:
            show("data-summary", summary)
        if workspace.upload:
            own_data.column_choices(workspace, workspace.upload)
        own_data.download_buttons(workspace)
    with stage:
        show(VIEW, view)
