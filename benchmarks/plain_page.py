"""The baseline: the fraud lesson's figures with `st.slider` and `st.plotly_chart`, in a fragment."""

import runpy
from pathlib import Path
from typing import Any

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from sklearn import metrics


@st.cache_resource
def load() -> tuple[Any, ...]:
    cases = runpy.run_path(str(Path(__file__).parents[1] / "lessons" / "fraud" / "model.py"))["score_cases"]()
    labels, scores = cases["label"].to_numpy(), cases["score"].to_numpy()
    density = np.histogram(scores[labels == 0], bins=100, range=(0, 1))[0]
    return (
        labels,
        scores,
        density,
        metrics.roc_curve(labels, scores),
        metrics.precision_recall_curve(labels, scores),
    )


def curve(x: Any, y: Any, point: tuple[float, float]) -> Any:
    return go.Figure(
        [go.Scatter(x=x, y=y, mode="lines"), go.Scatter(x=point[:1], y=point[1:], mode="markers")]
    )


@st.fragment
def lab() -> None:
    labels, scores, density, (fpr, tpr, _), (precisions, recalls, _) = load()
    threshold = st.slider("Threshold", 0.0, 1.0, 0.5, 0.01)
    tn, fp, fn, tp = np.bincount(2 * labels + (scores >= threshold), minlength=4)
    recall, precision = tp / (tp + fn), tp / max(tp + fp, 1)
    shown = {
        "Recall": recall,
        "Precision": precision,
        "F1": 2 * tp / (2 * tp + fp + fn),
        "Accuracy": (tp + tn) / len(labels),
    }
    for column, (name, value) in zip(st.columns(4), shown.items(), strict=True):
        column.metric(name, f"{value:.1%}")

    # As in the lesson: a dot for each fraud, and bars for the honest payments.
    bars = go.Bar(x=np.arange(100) / 100, y=np.log1p(density))
    dots = go.Scatter(x=scores[labels == 1], y=np.linspace(10, 15, labels.sum()), mode="markers")
    cases = go.Figure(
        [bars, dots],
        layout={"shapes": [{"type": "line", "x0": threshold, "x1": threshold, "y0": 0, "y1": 15}]},
    )
    st.plotly_chart(cases, key="cases", height=200)
    charts = {
        "matrix": go.Figure(go.Heatmap(z=[[fp, tn], [tp, fn]], texttemplate="%{z}")),
        "roc": curve(fpr, tpr, (fp / (fp + tn), recall)),
        "pr": curve(recalls, precisions, (recall, precision)),
    }
    for column, (name, chart) in zip(st.columns(3), charts.items(), strict=True):
        column.plotly_chart(chart, key=name, height=300)


st.set_page_config(layout="wide")
lab()
