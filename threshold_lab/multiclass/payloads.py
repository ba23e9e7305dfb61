"""The class board, as `web/multiclass/board.js` draws it."""

from typing_extensions import TypedDict

from threshold_lab.lab.payloads import Glossary


class Working(TypedDict):
    """An average as a fraction, with the weight that it gives to each class."""

    top: str
    bottom: str
    weights: list[float]


class Board(TypedDict):
    """`workings` go by metric, then by kind of average. `mix_ups` are the fullest cells off the diagonal."""

    classes: list[str]
    matrix: list[list[float]]
    glossary: Glossary
    each: list[dict[str, float | None]]
    overall: dict[str, float | None]
    workings: dict[str, dict[str, Working]]
    mix_ups: list[tuple[int, int]]


class BoardOption(TypedDict):
    value: str
    label: str
    board: Board


class BoardStageData(TypedDict):
    """A board for each option of a lesson's `control`. A learner may type counts of up to `most`."""

    control: str
    label: str
    options: list[BoardOption]
    most: int
