"""Where a lesson's cases come from: its `model.py`, or else its data file of labels and scores."""

import runpy
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from threshold_lab import predictions
from threshold_lab.errors import Refusal
from threshold_lab.lab import Cases, Settings

from .lesson_file import BrokenLesson, unknown
from .schema import LessonSpec

MODEL_FILE = "model.py"


def data_file(folder: Path, spec: LessonSpec) -> Path | None:
    if spec.data is None:
        return None
    if Path(spec.data).name != spec.data or not (folder / spec.data).is_file():
        raise Refusal(f"there is no file '{spec.data}' in the lesson's folder. Put it beside lesson.yaml")
    return folder / spec.data


def arguments(settings: Settings) -> dict[str, Any]:
    """Control values as `score_cases` receives them: numbers where they are written as numbers."""

    def typed(value: str) -> Any:
        if not value.removeprefix("-").replace(".", "", 1).isdecimal():
            return value
        return float(value) if "." in value else int(value)

    return {name: typed(value) for name, value in settings.items()}


def case_loader(folder: Path, spec: LessonSpec) -> Callable[[Settings], Cases]:
    data, model = data_file(folder, spec), folder / MODEL_FILE
    if not model.exists():
        if data is None:
            raise Refusal(
                "the lesson has no cases. Name a file of predictions with 'data:', or add a model.py"
            )
        cases = _priced(_read_predictions(data, spec), spec)
        return lambda settings: cases

    def guarded(work: Callable[[], Any]) -> Any:
        try:
            return work()
        except (Exception, SystemExit) as error:
            lines = [
                frame.lineno
                for frame in traceback.extract_tb(error.__traceback__)
                if frame.filename == str(model)
            ]
            where = f"{folder.name}/{MODEL_FILE}" + (f", line {lines[-1]}" if lines else "")
            needed = (
                "It needs a score_cases() that takes each control and returns a table with label and score"
            )
            raise BrokenLesson([f"{where}: {type(error).__name__}: {error}. {needed}"]) from None

    score_cases = guarded(lambda: runpy.run_path(str(model))["score_cases"])
    given = {"data": str(data)} if data else {}
    return lambda settings: _priced(
        guarded(lambda: _from_frame(score_cases(**arguments(settings), **given))), spec
    )


def _from_frame(frame: pd.DataFrame) -> Cases:
    if set(frame["label"]) != {0, 1}:
        raise ValueError("label must hold both 0 and 1, and nothing else")
    if not np.isfinite(scores := frame["score"].to_numpy(dtype=float)).all():
        raise ValueError("every score must be a finite number")
    features = frame.drop(columns=["label", "score"])

    def describe(rows: Any) -> dict[str, list[Any]]:
        numeric = features.select_dtypes(["number", "bool"])
        return {
            str(name): (column if name in numeric else column.fillna("").map(str)).iloc[rows].tolist()
            for name, column in features.items()
        }

    return Cases(frame["label"].to_numpy() == 1, scores, describe)


def _read_predictions(data: Path, spec: LessonSpec) -> Cases:
    table, columns = predictions.read_file(data, sheet=spec.columns.sheet), spec.columns
    scores = [columns.score] if columns.score else None
    try:
        choice = predictions.choose(table, label=columns.label, scores=scores, positive=columns.positive)
    except predictions.Ambiguous as unclear:
        options = ", ".join(unclear.candidates)
        raise Refusal(
            f"{unclear.question} Under 'columns:', set {unclear.role} to one of: {options}"
        ) from None
    if not choice.scores or choice.positive is None:
        raise Refusal("a lesson needs scores and a positive class. Name them under 'columns:'")
    read = predictions.load(table, choice)
    return Cases(read.truth, read.scores[read.model()], read.features)


def _priced(cases: Cases, spec: LessonSpec) -> Cases:
    """The cases with the price of missing each: one number for all, or the column that the lesson names."""
    price = spec.lab.miss_cost
    if price is None:
        return cases
    features = cases.features(np.arange(len(cases.scores)))
    amounts = pd.to_numeric(pd.Series(features.get(price, [price])), errors="coerce").to_numpy(dtype=float)
    if np.isfinite(amounts).all():
        return replace(cases, miss_cost=amounts)
    if price in features:
        raise Refusal(f"miss_cost: the column '{price}' must hold a number for every case")
    raise unknown("column for miss_cost called", price, list(features))
