"""The figures for a matrix that a learner has typed."""

from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab import metrics
from threshold_lab.errors import Refusal

from .board import board
from .payloads import Board

MOST_CLASSES = 12
MOST_IN_A_CELL = 99_999

_Name = Annotated[str, Field(max_length=200)]


class TypedCounts(TypedDict):
    """`cells` run row by row. `cases` is the story's word for them."""

    classes: Annotated[list[_Name], Field(min_length=2, max_length=MOST_CLASSES)]
    cells: list[Annotated[int, Field(ge=0, le=MOST_IN_A_CELL, strict=True)]]
    cases: _Name


def class_board(params: TypedCounts) -> Board:
    classes = params["classes"]
    if len(params["cells"]) != len(classes) ** 2 or len(set(classes)) < len(classes):
        raise Refusal("The matrix needs one count for each pair of different classes.")
    return board(
        metrics.ClassMatrix(tuple(classes), np.reshape(params["cells"], (len(classes), -1))), params["cases"]
    )
