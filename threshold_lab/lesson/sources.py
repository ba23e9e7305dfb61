"""Where a lesson's rows come from: a function in its `model.py`, or a data file of labels and scores."""

import runpy
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from threshold_lab import predictions
from threshold_lab.errors import Refusal, unknown

from .lesson_file import BrokenLesson
from .schema import Columns
from .yaml_file import InField

MODEL_FILE = "model.py"
MODEL_FUNCTION = "score_cases"

Floats = NDArray[np.float64]


class WrongColumns(InField):
    def __init__(self, message: str, role: str) -> None:
        super().__init__(message, "columns", role)


@dataclass(frozen=True, eq=False)
class Rows:
    """A source's rows, before any is left out or repeated. `texts` and `numbers` give a column by name."""

    truth: NDArray[np.bool_]
    scores: Floats
    features: Callable[[NDArray[np.intp]], Mapping[str, Sequence[Any]]]
    texts: Callable[[str], NDArray[np.str_]]
    numbers: Callable[[str], Floats]


def data_file(folder: Path, name: str | None) -> Path | None:
    if name is None:
        return None
    if Path(name).name != name or not (folder / name).is_file():
        raise InField(f"there is no file '{name}' in the lesson's folder. Put it beside lesson.yaml", "data")
    return folder / name


def arguments(settings: Mapping[str, str]) -> dict[str, Any]:
    """Control values as the model receives them: numbers where they are written as numbers."""

    def typed(value: str) -> Any:
        if not value.removeprefix("-").replace(".", "", 1).isdecimal():
            return value
        return float(value) if "." in value else int(value)

    return {name: typed(value) for name, value in settings.items()}


class Model:
    """A lesson's `model.py`, run at most once. Whatever goes wrong in it is reported at its own line."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / MODEL_FILE
        self._tables: dict[str, pd.DataFrame] = {}

    @cached_property
    def _names(self) -> dict[str, Any]:
        return runpy.run_path(str(self.path))

    def table(self, function: str, given: Mapping[str, Any], needed: Sequence[str]) -> pd.DataFrame:
        key = repr((function, given))
        with self.reporting(function, needed):
            if key not in self._tables:
                self._tables[key] = self._names[function](**given)
            self._tables[key][list(needed)]
        return self._tables[key]

    def rows(self, function: str, given: Mapping[str, Any], score: str | None) -> Rows:
        frame = self.table(function, given, ["label"])
        if score and score not in frame:
            raise unknown("column called", score, list(frame))
        with self.reporting(function, ["label", "score"]):
            return frame_rows(frame, score or "score")

    @contextmanager
    def reporting(self, function: str, needed: Sequence[str]) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            where = f"{self.path.parent.name}/{MODEL_FILE}" + (f", line {lines[-1]}" if lines else "")
            table = f"a table with {' and '.join(needed)}"
            fix = f"It needs a {function}() that takes each control and returns {table}"
            raise BrokenLesson([f"{where}: {type(error).__name__}: {error}. {fix}"]) from None


def frame_rows(frame: pd.DataFrame, score: str = "score") -> Rows:
    if set(frame["label"]) != {0, 1}:
        raise ValueError("label must hold both 0 and 1, and nothing else")
    if not np.isfinite(scores := frame[score].to_numpy(dtype=float)).all():
        raise ValueError("every score must be a finite number")
    others = frame.drop(columns=["label", score])
    numeric = others.select_dtypes(["number", "bool"])

    def features(rows: NDArray[np.intp]) -> dict[str, list[Any]]:
        return {
            str(name): (column if name in numeric else column.fillna("").map(str)).iloc[rows].tolist()
            for name, column in others.items()
        }

    def column(name: str) -> "pd.Series[Any]":
        if name not in others:
            raise unknown("column called", name, list(others))
        return others[name]

    def numbers(name: str) -> Floats:
        values: Floats = pd.to_numeric(column(name), errors="coerce").to_numpy(dtype=float)
        if not (np.isfinite(values) & (values >= 0)).all():
            raise Refusal(f"the column '{name}' must hold a number, 0 or more, for every case")
        return values

    truth = frame["label"].to_numpy() == 1
    return Rows(truth, scores, features, lambda name: column(name).to_numpy(dtype=str), numbers)


def _has_column(table: predictions.Table, name: str) -> bool:
    return name.casefold() in (column.strip().casefold() for column in table.columns)


def read_predictions(path: Path, columns: Columns, score: str | None = None) -> predictions.Predictions:
    try:
        table = predictions.read_file(
            path, sheet=columns.sheet, header_row=columns.header_row, encoding=columns.encoding
        )
    except Refusal as refusal:
        raise InField(str(refusal), "data") from None
    for role, name in {
        "label": columns.label,
        "score": columns.score,
        "predicted": columns.predicted,
    }.items():
        if name and not _has_column(table, name):
            raise WrongColumns(str(unknown("column called", name, list(table.columns))), role)
    if score and not _has_column(table, score):
        raise unknown("column called", score, list(table.columns))
    score = score or columns.score
    try:
        choice = predictions.choose(
            table,
            label=columns.label,
            scores=[score] if score else None,
            predicted=columns.predicted,
            positive=columns.positive,
            leave_out=columns.leave_out,
            keep=columns.keep,
            confidence=columns.confidence,
            weight="",
            # Nobody is there to ask, and the author sees the result.
            accept=True,
        )
    except predictions.Ambiguous as unclear:
        options = ", ".join(unclear.candidates)
        fix = f"Under 'columns:', set {unclear.role} to one of: {options}"
        raise WrongColumns(f"{unclear.question} {fix}", unclear.role) from None
    except Refusal as refusal:
        raise WrongColumns(str(refusal), "") from None
    return predictions.load(table, choice)


def file_rows(path: Path, columns: Columns, score: str | None) -> Rows:
    read = read_predictions(path, columns, score)
    if not read.scores or read.choice.positive is None:
        raise Refusal("a lesson needs scores and a positive class. Name them under 'columns:'")

    def known(name: str) -> str:
        if not _has_column(read.table, name):
            raise unknown("column called", name, list(read.table.columns))
        return read.table.column(name).name

    def texts(name: str) -> NDArray[np.str_]:
        [cells] = read.table.cells(read.rows, [known(name)]).values()
        return np.array(cells, dtype=str)

    return Rows(
        read.truth, read.scores[read.model()], read.features, texts, lambda name: read.amounts(known(name))
    )
