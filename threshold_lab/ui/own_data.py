"""Streamlit's own widgets on `/your-data`: opening a file, choosing its columns, and downloads."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from threshold_lab.predictions import MAX_MODELS
from threshold_lab.your_data import sample
from threshold_lab.your_data.downloads import downloads
from threshold_lab.your_data.upload import Upload
from threshold_lab.your_data.workspace import Workspace

from .escape import as_text
from .visitor import drop_raw_uploads

_JOB, _QUEUED, _OPENED = "own-data-job", "own-data-queued", "own-data-opened"
_ALL_CLASSES = ""


def _queue(job: Callable[[], None]) -> None:
    """Callbacks leave the work to the script, which can show progress."""
    st.session_state[_JOB] = job
    st.session_state[_QUEUED] = st.session_state.get(_QUEUED, 0) + 1


@contextmanager
def working() -> Iterator[None]:
    """Do any queued work, and then the block, under one sign of progress."""
    doing = "Reading the rows…" if _JOB in st.session_state else "Working out the figures…"
    with st.spinner(doing, show_time=True):
        if job := st.session_state.pop(_JOB, None):
            job()
        yield


def _take(workspace: Workspace, key: str) -> None:
    if given := st.session_state.get(key):
        data, name = (given, "pasted text") if isinstance(given, str) else (given.getvalue(), given.name)
        _queue(partial(workspace.open, data, name))
        # New keys empty both boxes, so that the next file can go straight in.
        st.session_state[_OPENED] = st.session_state.get(_OPENED, 0) + 1
        drop_raw_uploads()


def file_inputs(workspace: Workspace) -> None:
    file, text, paste = (f"own-{box}-{st.session_state.get(_OPENED, 0)}" for box in ("file", "text", "paste"))
    st.file_uploader(
        "Drop a CSV, TSV or xlsx file of predictions",
        key=file,
        on_change=_take,
        args=(workspace, file),
        label_visibility="collapsed",
    )
    with st.container(horizontal=True, gap="xsmall"):
        with st.popover("Paste", key=paste), st.form(f"{paste}-form", border=False):
            st.text_area("Rows copied from a spreadsheet or a CSV file", key=text, height=180, width=420)
            st.form_submit_button("Use these rows", type="primary", on_click=_take, args=(workspace, text))
        st.button(
            "Try a sample",
            type="secondary" if workspace.upload else "primary",
            on_click=lambda: workspace.open(sample.sample_csv(), sample.NAME, note=sample.NOTE),
        )
        if workspace.upload:
            st.button("Clear", on_click=workspace.clear)


def refusal(workspace: Workspace) -> None:
    if workspace.refusal:
        st.error(as_text(workspace.refusal))
    if spare := workspace.spare:
        label = f"Back to “{spare.table.name}”" if spare.analysis else "Choose its columns myself"
        st.button(as_text(label), on_click=workspace.turn_to_spare)


def column_choices(workspace: Workspace, upload: Upload) -> None:
    shown, options = upload.shown, upload.options

    def changing(role: str) -> dict[str, Any]:
        # A new key after every change, taken or refused, so that each box shows what is really in use.
        key = f"own-{role}-{workspace.revision}-{st.session_state.get(_QUEUED, 0)}"

        def change() -> None:
            value = st.session_state[key]
            if value is not None:
                _queue(
                    partial(workspace.change, role, None if value == _ALL_CLASSES else value),
                )

        return {"key": key, "on_change": change}

    def select(label: str, role: str, names: Sequence[str], value: str | None) -> None:
        names = list(dict.fromkeys([*names, *([] if value is None else [value])]))
        st.selectbox(
            label,
            names,
            None if value is None else names.index(value),
            format_func=lambda name: name or "(all classes)",
            placeholder="not used" if upload.choice else "choose…",
            disabled=not names,
            **changing(role),
        )

    if len(upload.table.sheets) > 1:
        select("Sheet", "sheet", upload.table.sheets, upload.table.sheet)
    with st.container(horizontal=True, gap="xsmall"):
        select("True class column", "label", options.label, shown.label)
        classes = upload.choice.classes if upload.choice else options.positive
        positives = [_ALL_CLASSES, *options.positive] if len(classes) > 2 else options.positive
        select(
            "Positive class",
            "positive",
            positives,
            shown.positive or (_ALL_CLASSES if upload.choice else None),
        )
    with st.container(horizontal=True, gap="xsmall"):
        select("Score column", "score", options.score, next(iter(shown.scores), None))
        if options.predicted or shown.predicted:
            select("Or predicted class", "predicted", options.predicted, shown.predicted)
    rivals = [name for name in dict.fromkeys([*options.score, *shown.scores]) if name not in shown.scores[:1]]
    if shown.scores and rivals:
        st.multiselect(
            "Compare with",
            rivals,
            shown.scores[1:],
            max_selections=MAX_MODELS - 1,
            placeholder="another model’s scores",
            **changing("rivals"),
        )


def download_buttons(workspace: Workspace) -> None:
    if not (offers := downloads(workspace)):
        return
    with st.container(horizontal=True, gap="xsmall", key="own-downloads"):
        for offer in offers:
            mime = "text/html" if offer.file_name.endswith(".html") else "text/csv"
            st.download_button(offer.label, offer.make, offer.file_name, mime, on_click="ignore")
