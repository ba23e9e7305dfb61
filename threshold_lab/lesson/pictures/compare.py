"""One rate for several sets of cases, on one axis, with their confidence intervals and a goal."""

from types import SimpleNamespace
from typing import Annotated, Any

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab.glossary import METRICS
from threshold_lab.lesson.facts import START, fact_called, fact_place
from threshold_lab.tasks.fields import Share, Text, one_of

from .context import BaseSpec, Context

_PROPORTIONS = [name for name, metric in METRICS.items() if metric.is_proportion]


class Spec(BaseSpec):
    """Each of the `rows` is a label and a fact, or a fact's group as in `start.North`."""

    metric: Annotated[str, one_of(_PROPORTIONS)]
    rows: Annotated[dict[Text, Text], Field(min_length=2, max_length=6)]
    intervals: bool = False
    goal: Share | None = None
    axis_from: Annotated[float, Field(ge=0, le=0.95)] = 0


class ComparedRow(TypedDict):
    """Each list has a value for every row of the slider, or a single one that no threshold changes."""

    label: str
    value: list[float | None]
    low: list[float | None]
    high: list[float | None]
    part: list[float | None]
    whole: list[float | None]


class ComparePicture(TypedDict):
    metric: str
    rows: list[ComparedRow]
    intervals: bool
    goal: float | None
    axis_from: float


def build(spec: Spec, context: Context) -> ComparePicture:
    return {
        "metric": spec.metric,
        "rows": [_row(spec, context, label, source) for label, source in spec.rows.items()],
        "intervals": spec.intervals,
        "goal": spec.goal,
        "axis_from": spec.axis_from,
    }


def _row(spec: Spec, context: Context, label: str, source: str) -> ComparedRow:
    table = _table(context, source)
    if spec.metric not in table:
        raise Refusal(f"the fact '{source}' has no {spec.metric}")
    if spec.intervals and f"{spec.metric}_low" not in table:
        raise Refusal(f"the cases of '{source}' are re-weighted, and have no interval for {spec.metric}")

    def listed(values: Any) -> list[float | None]:
        return [None if np.isnan(value) else round(float(value), 6) for value in np.ravel(values)]

    part, whole = METRICS[spec.metric].fraction(SimpleNamespace(**table))
    return {
        "label": label,
        "value": listed(table[spec.metric]),
        "low": listed(table[f"{spec.metric}_low"]) if spec.intervals else [],
        "high": listed(table[f"{spec.metric}_high"]) if spec.intervals else [],
        "part": listed(part),
        "whole": listed(whole),
    }


def _table(context: Context, source: str) -> dict[str, Any]:
    """A position's figures at every threshold, or else the fixed figures of a fact."""
    name, _, group = source.partition(".")
    if name not in context.writer.facts:
        raise unknown("fact", name, list(context.writer.facts))
    fact, stage = fact_called(context.file.spec, name), context.require_lab()
    if name == START:
        variant = context.variant
    elif fact and fact.at is not None and fact.bin is None and fact.prevalence is None:
        variant = stage.lab.variant(fact_place(fact, stage)["settings"])
    else:
        return dict(context.writer.facts[name])
    if group and group not in variant.groups:
        raise unknown("group", group, list(variant.groups))
    return (variant.groups[group] if group else variant).table
