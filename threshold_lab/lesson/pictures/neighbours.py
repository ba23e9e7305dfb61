"""A scatter of two measurements, with a new case to drag and its k nearest neighbours."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

from typing import Annotated

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab.errors import Refusal
from threshold_lab.tasks.fields import Position, Section, Text

from .context import BaseSpec, Context

MOST_CASES = 500
MOST_POSITIONS = 4000


class MeasurementSpec(Section):
    """The new case opens at `start`, and moves by `step`. Without a `range`, the axis takes in every case."""

    column: Text
    label: Text | None = None
    range: tuple[float, float] | None = None
    start: float
    step: Annotated[float, Field(gt=0)]


class Spec(BaseSpec):
    """Distances are in standard deviations, except while the controls are as in `unscaled_when`."""

    across: MeasurementSpec
    up: MeasurementSpec
    k: Annotated[int, Field(ge=1, le=25)]
    new_case: Text = "New case"
    unscaled_when: Position = {}


class Measurement(TypedDict):
    """`stops` are where the new case can stand, and `start` is one of their indexes."""

    label: str
    values: list[float]
    spread: float
    stops: list[float]
    start: int


class Neighbourhood(TypedDict):
    cases: list[int]
    positives: int
    score: float


class NeighboursPicture(TypedDict):
    """`scaled[across][up]` and `unscaled[across][up]` are indexes of `neighbourhoods`."""

    across: Measurement
    up: Measurement
    positive: list[bool]
    new_case: str
    neighbourhoods: list[Neighbourhood]
    scaled: list[list[int]]
    unscaled: list[list[int]]
    unscaled_when: dict[str, str]


def build(spec: Spec, context: Context) -> NeighboursPicture:
    truth = context.cases.truth
    if not spec.k < len(truth) <= MOST_CASES:
        raise Refusal(f"this picture needs more than k cases, and at most {MOST_CASES}")
    stage = context.require_lab()
    stage.locate(stage.lab_settings(context.place) | spec.unscaled_when)
    across, up = (_measurement(each, context) for each in (spec.across, spec.up))
    if len(across["stops"]) * len(up["stops"]) > MOST_POSITIONS:
        raise Refusal(
            f"the new case has more than {MOST_POSITIONS:,} positions. Give an axis a larger 'step'"
        )

    found: dict[tuple[int, ...], int] = {}

    def nearest(across_unit: float, up_unit: float) -> list[list[int]]:
        squares = _squared_gaps(across, across_unit)[:, None] + _squared_gaps(up, up_unit)[None, :]
        chosen = np.sort(squares.argsort(kind="stable")[..., : spec.k]).tolist()
        return [[found.setdefault(tuple(cases), len(found)) for cases in column] for column in chosen]

    scaled = nearest(across["spread"], up["spread"])
    unscaled = nearest(1, 1) if spec.unscaled_when else []
    return {
        "across": across,
        "up": up,
        "positive": truth.tolist(),
        "new_case": spec.new_case,
        "neighbourhoods": [
            {"cases": cases, "positives": int(truth[cases].sum()), "score": float(truth[cases].mean())}
            for cases in map(list, found)
        ],
        "scaled": scaled,
        "unscaled": unscaled,
        "unscaled_when": dict(spec.unscaled_when),
    }


def _squared_gaps(measurement: Measurement, unit: float) -> NDArray[np.float64]:
    return np.square(np.subtract.outer(measurement["stops"], measurement["values"]) / unit)


def _measurement(spec: MeasurementSpec, context: Context) -> Measurement:
    values = pd.to_numeric(pd.Series(context.column(spec.column)), errors="coerce").to_numpy(dtype=float)
    if not np.isfinite(values).all() or not values.std():
        raise Refusal(
            f"the column '{spec.column}' must hold a number for every case, and not always the same"
        )
    low, high = spec.range or (values.min(), values.max())
    if low >= high:
        raise Refusal("write a 'range' from low to high, such as [0, 10]")
    first, last = np.floor(low / spec.step), np.ceil(high / spec.step)
    # One position too many is enough for the refusal above.
    stops = (spec.step * np.arange(first, min(last, first + MOST_POSITIONS) + 1)).round(9)
    return {
        "label": spec.label or spec.column,
        "values": values.tolist(),
        "spread": float(values.std()),
        "stops": stops.tolist(),
        "start": int(np.abs(stops - spec.start).argmin()),
    }
