"""The lab for a caller's own predictions, as a Streamlit widget whose value is the threshold."""

import hashlib
import inspect
import pickle
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import streamlit as st
from numpy.typing import ArrayLike
from streamlit.delta_generator import DeltaGenerator
from streamlit.errors import StreamlitDuplicateElementKey

from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.wire import Packed
from threshold_lab.your_data.analysis import Analysis
from threshold_lab.your_data.opening import open_arrays
from threshold_lab.your_data.payloads import DecisionSettings

from ._component import frame, mount, served_site
from .payloads import LabElement, LabReport

_HOST = "hosts/streamlit-lab.js"


def lab(
    y_true: ArrayLike,
    y_score: ArrayLike | Mapping[Any, ArrayLike],
    *,
    positive: object = None,
    groups: ArrayLike | None = None,
    threshold: float | None = None,
    title: str | None = None,
    words: Mapping[str, str] | None = None,
    key: str | None = None,
) -> float:
    """Show the live lab for your predictions, and return its threshold.

    A drag moves the lab's own figures in the browser. Your script runs again when the slider is released.

    Parameters
    ----------
    y_true
        The true class of each case: an array, a list or a Series.
    y_score
        A score for each case, higher meaning more likely positive; or all of ``predict_proba``'s columns;
        or a dict of either, to compare models by name.
    positive
        The positive class. It may be left out for 0/1, -1/1 and true/false.
    groups
        The group of each case, to see the groups side by side.
    threshold
        Where the slider starts. The slider also moves there whenever this value changes.
    title
        A heading above the lab.
    words
        Your names for things, with the keys of a lesson's ``words``, such as ``{"cases": "loans"}``.
    key
        A name under which the lab keeps its place. Without one, the line that calls `lab` names it.

    Returns
    -------
    The threshold of the model on show. A case is flagged when its score is at least this.
    """
    analysis, opening = open_arrays(
        y_true, y_score, positive=positive, groups=groups, threshold=threshold, title=title, words=words
    )
    # Visitors do not see the script, so the lab does not name its arguments.
    opening["words"].setdefault("score", Words().score)
    digest = hashlib.sha256(pickle.dumps([y_true, y_score, positive, groups, title, opening])).hexdigest()
    if key is None:
        caller = inspect.stack(context=0)[1]
        key, container = _first_free_frame(f"{caller.filename}:{caller.lineno}")
    else:
        container = frame(key, _HOST)
    with container:
        place: _Place = st.session_state.setdefault(f"threshold_lab.{key}", _Place())
        place.take_predictions(analysis, opening, digest)
        if place.is_news(report := st.session_state.get(key, {}).get("report")):
            place.take_report(analysis, report)
        # After a restart of the server, the browser's report can be read only once its lab has been drawn.
        if place.is_news(mount(place.element(), key)):
            st.rerun()
    return float(place.settings["thresholds"][place.settings["model"]])


def _first_free_frame(call_site: str) -> tuple[str, DeltaGenerator]:
    """A line in a loop or a function draws several labs, so they are numbered in the order of the calls."""
    stem = hashlib.sha256(call_site.encode()).hexdigest()[:8]
    keys = (f"lab-{stem}-{number}" for number in count())
    while True:
        with suppress(StreamlitDuplicateElementKey):
            key = next(keys)
            return key, frame(key, _HOST)


@dataclass
class _Place:
    """What a session remembers of one lab between reruns. `digest` stands for the call's arguments."""

    digest: str = ""
    opening: DecisionSettings = field(default_factory=DecisionSettings)
    settings: DecisionSettings = field(default_factory=DecisionSettings)
    findings: str = ""
    heard: int = 0
    asked: int = 0
    refusal: str | None = None

    def take_predictions(self, analysis: Analysis, opening: DecisionSettings, digest: str) -> None:
        """New predictions are judged where the slider stands, unless the caller has moved it."""
        if digest == self.digest:
            return
        settings = self.settings.copy()
        if opening["words"] != self.opening.get("words"):
            settings["words"] = opening["words"]
        if opening["thresholds"] and opening["thresholds"] != self.opening.get("thresholds"):
            settings |= {"thresholds": opening["thresholds"], "goal": None, "group_thresholds": None}
        try:
            self._judge(analysis, settings)
        except Refusal:
            self._judge(analysis, opening)
        self.digest, self.opening = digest, opening

    def is_news(self, report: LabReport | None) -> bool:
        return report is not None and report["id"] > self.heard

    def take_report(self, analysis: Analysis, report: LabReport) -> None:
        try:
            self._judge(analysis, report["settings"])
            self.asked, self.refusal = report["asked"], None
        except Refusal as refusal:
            self.refusal = str(refusal)
        self.heard = report["id"]

    def _judge(self, analysis: Analysis, settings: DecisionSettings) -> None:
        findings = analysis.findings(settings)
        self.settings, self.findings = findings["settings"], Packed({**findings, "sentence": ""}).as_text()

    def element(self) -> LabElement:
        return {
            "kind": "lab",
            "entry": _HOST,
            "site": served_site(),
            "edition": f"{self.digest} {self.asked}",
            "findings": self.findings,
            "heard": self.heard,
            "asked": self.asked,
            "refusal": self.refusal,
        }
