"""A table of one figure at several positions of the lab, such as three models on three sets of cases."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab.glossary import unit_of, written
from threshold_lab.tasks.fields import Position, Text

from .context import BaseSpec, Context


class Spec(BaseSpec):
    """Each row and each column is a label, and the controls that it changes from where the step opens."""

    figure: Text
    rows: Annotated[dict[Text, Position], Field(min_length=1, max_length=5)]
    columns: Annotated[dict[Text, Position], Field(min_length=1, max_length=4)]


class Result(TypedDict):
    text: str
    bar: float


class ResultsRow(TypedDict):
    label: str
    cells: list[Result]


class ResultsPicture(TypedDict):
    columns: list[str]
    rows: list[ResultsRow]


def build(spec: Spec, context: Context) -> ResultsPicture:
    stage = context.require_lab()
    opening = stage.figures(context.place)
    if spec.figure not in opening:
        raise unknown("figure called", spec.figure, list(opening))
    if unit_of(spec.figure) not in ("percent", "decimal"):
        raise Refusal("the bars of this table run from 0 to 1. Use a rate, or a summary such as roc_auc")
    position = stage.lab_settings(context.place) | {"t": str(opening["threshold"])}

    def result(change: Position) -> Result:
        value = stage.figures(stage.locate(position | change))[spec.figure]
        return {"text": written(spec.figure, value, context.writer.words), "bar": value if value > 0 else 0}

    return {
        "columns": list(spec.columns),
        "rows": [
            {"label": label, "cells": [result(row | column) for column in spec.columns.values()]}
            for label, row in spec.rows.items()
        ],
    }
