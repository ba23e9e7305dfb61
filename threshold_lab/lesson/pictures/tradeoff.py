"""Metrics drawn against the threshold, with their peaks and a goal."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab.errors import Refusal
from threshold_lab.lab.glossary import unit_of
from threshold_lab.tasks.fields import MetricName, Share

from .context import BaseSpec, Context


class Spec(BaseSpec):
    metrics: Annotated[list[MetricName], Field(min_length=1, max_length=4)] = ["precision", "recall"]
    peaks: list[MetricName] = []
    goal: Share | None = None
    axis_from: Annotated[float, Field(ge=0, le=0.9)] = 0
    after_answer: list[MetricName] = []
    so_far: bool = False


class TradeoffLine(TypedDict):
    """`peak` is the row of the slider at which the metric is highest, if that is to be marked."""

    metric: str
    peak: int | None
    after_answer: bool


class TradeoffPicture(TypedDict):
    """The peaks hold under `settings`. Until the answer, the lines end at the row `drawn_to`."""

    lines: list[TradeoffLine]
    settings: dict[str, str]
    goal: float | None
    axis_from: float
    drawn_to: int | None


def build(spec: Spec, context: Context) -> TradeoffPicture:
    for name in spec.metrics:
        if unit_of(name) != "percent" and name != "mcc":
            raise Refusal(f"'{name}' does not run from 0% to 100%, so it cannot share this picture's axis")
    for name in {*spec.peaks, *spec.after_answer} - set(spec.metrics):
        raise Refusal(f"this picture has no line for '{name}'. Add it to the picture's 'metrics'")

    def peak(name: str) -> int:
        """Of equally good thresholds, the highest."""
        column = np.nan_to_num(context.variant.table[name], nan=-1)
        return int(np.flatnonzero(column == column.max())[-1])

    return {
        "lines": [
            {
                "metric": name,
                "peak": peak(name) if name in spec.peaks else None,
                "after_answer": name in spec.after_answer,
            }
            for name in spec.metrics
        ],
        "settings": context.place["settings"],
        "goal": spec.goal,
        "axis_from": spec.axis_from,
        "drawn_to": context.place["row"] if spec.so_far else None,
    }
