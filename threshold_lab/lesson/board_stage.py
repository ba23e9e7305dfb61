"""A lesson's class board: one matrix of many classes for each option of its control."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import Control, Option, Words
from threshold_lab.lab.payloads import Place
from threshold_lab.multiclass.board import AVERAGED, AVERAGES, board, class_figures, overall_figures
from threshold_lab.multiclass.payloads import BoardStageData
from threshold_lab.multiclass.requests import MOST_CLASSES, MOST_IN_A_CELL
from threshold_lab.tasks.text import Figures

from .controls import check_setting, make_control
from .lesson_file import LessonFile
from .schema import Position
from .sources import MODEL_FUNCTION, Model, arguments, data_file, read_predictions

CLASS, AVERAGE, NO_CLASS = "class", "average", "none"


@dataclass(frozen=True, eq=False)
class BoardStage:
    """A position names the `control`, the `class` set against the rest, and the metric to `average`."""

    matrices: dict[str, metrics.ClassMatrix]
    control: Control | None
    story: Words

    parts = ("grid", "versus", "table", *AVERAGES)
    scenes = ("cases",)

    def locate(self, position: Position) -> Place:
        classes = next(iter(self.matrices.values())).classes
        choices = {CLASS: [NO_CLASS, *map(str, classes)], AVERAGE: list(AVERAGED)}
        controls = [
            *([self.control] if self.control else []),
            *(
                Control(name, name, [Option(it, it) for it in values], values[0])
                for name, values in choices.items()
            ),
        ]
        for name, value in position.items():
            check_setting(name, [value], controls)
        return {"row": 0, "settings": {each.name: each.default for each in controls} | position, "rows": None}

    def figures(self, place: Place) -> Figures:
        matrix = self.matrices[place["settings"][self.control.name] if self.control else ""]
        each = zip(matrix.classes, class_figures(matrix), strict=True)
        return overall_figures(matrix) | {
            f"{name}.{key}": it for name, own in each for key, it in own.items()
        }

    def live_figures(self, place: Place) -> Figures:
        return self.figures(place)

    def words(self, place: Place) -> Words:
        return self.story

    def controls(self, place: Place) -> Sequence[str]:
        return [*([self.control.name] if self.control else []), AVERAGE]

    def payload(self) -> BoardStageData:
        options = self.control.options if self.control else [Option("", "")]
        return {
            "control": self.control.name if self.control else "",
            "label": self.control.label if self.control else "",
            "options": [
                {
                    "value": it.value,
                    "label": it.label,
                    "board": board(self.matrices[it.value], self.story.cases),
                }
                for it in options
            ],
            "most": MOST_IN_A_CELL,
        }


def build_board(file: LessonFile) -> BoardStage:
    spec, control, model = file.spec, None, Model(file.folder)
    assert spec.board
    if spec.populations or "lab" in spec.model_fields_set:
        file.note(["board"], "a lesson with a 'board' has no 'lab' and no 'populations'. Remove them")
    for name, wanted in spec.board.controls.items():
        with file.field("board", "controls", name):
            if name in (CLASS, AVERAGE, "cells") or not model.path.exists():
                raise Refusal(
                    "a board's control is an argument of its model.py, not called class, average or cells"
                )
            control = make_control(name, wanted, spec, [], {})
    file.raise_mistakes()

    matrices = {}
    with file.field():
        data = data_file(file.folder, spec.data)
        if model.path.exists():
            settings = {it.value: {control.name: it.value} for it in control.options} if control else {"": {}}
            given = {"data": str(data)} if data else {}
            tables = {
                value: model.table(MODEL_FUNCTION, arguments(chosen) | given, ["label", "predicted"])
                for value, chosen in settings.items()
            }
            matrices = _matrices(tables)
        elif data and (read := read_predictions(data, spec.columns)).predicted is not None:
            matrices = {"": read.matrix}
        else:
            raise Refusal(
                "a board needs true and predicted classes. Name a file with 'data:', or add a model.py"
            )
        if not all(2 <= len(matrix.classes) <= MOST_CLASSES for matrix in matrices.values()):
            raise Refusal(f"a lesson's board has from 2 to {MOST_CLASSES} classes")
    file.raise_mistakes()
    return BoardStage(matrices, control, spec.words)


def _matrices(tables: dict[str, pd.DataFrame]) -> dict[str, metrics.ClassMatrix]:
    """All over the same classes, so that the board keeps its shape."""
    pairs = {value: table[["label", "predicted"]].to_numpy(dtype=str) for value, table in tables.items()}
    classes = np.unique(np.concatenate(list(pairs.values()))).tolist()
    if len(classes) > MOST_CLASSES:
        raise Refusal(f"a lesson's board has from 2 to {MOST_CLASSES} classes")
    return {value: metrics.class_matrix(*pair.T, classes=classes) for value, pair in pairs.items()}
