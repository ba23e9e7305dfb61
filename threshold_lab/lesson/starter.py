"""The first draft of an instructor's own lesson."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from string import Template

import numpy as np

from threshold_lab import formatting
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Predictions, default_threshold, printable

from .disk_cache import files_in
from .lesson import load_lesson
from .lesson_file import FILE_NAME

_TEMPLATE = Path(__file__).with_name("starter.yaml")
_GOAL_STEP = "  - name: best-threshold\n"


def _yaml(value: object) -> str:
    """JSON is YAML too, whatever text it holds."""
    return printable(json.dumps(value, ensure_ascii=False))


def write_starter(
    folder: Path,
    source: Path,
    predictions: Predictions,
    threshold: float | None,
    reading: Mapping[str, object],
) -> None:
    """Write a lesson that loads. The file is copied as it is. `reading` holds more fields for `columns:`."""
    choice = predictions.choice
    others = [name for name in choice.classes if name not in choice.positives]
    data = f"predictions{source.suffix.lower()}"
    names = {
        "title": folder.name.replace("-", " ").replace("_", " ").capitalize(),
        "data": data,
        "positive": str(choice.positive),
        "negative": others[0] if len(others) == 1 else "the rest",
    }
    columns = {
        "sheet": predictions.table.sheet,
        "label": choice.label,
        "score": choice.scores[0],
        "positive": choice.several_positive or choice.positive,
        **reading,
    }
    opens_at = _opening_threshold(predictions, threshold)
    opening, goal_step = _TEMPLATE.read_text(encoding="utf-8").split(_GOAL_STEP)
    text = Template(opening).substitute(
        {name: _yaml(printable(text)) for name, text in names.items()},
        columns="".join(
            f"\n  {name}: {_yaml(value)}" for name, value in columns.items() if value is not None
        ),
        threshold=formatting.threshold(opens_at),
        models=_model_control(choice.scores),
    )

    folder.mkdir()
    shutil.copyfile(source, folder / data)
    (folder / FILE_NAME).write_text(text, encoding="utf-8")
    # The goal must open where it is not met, which only the lesson's own lab can tell.
    variant = load_lesson(folder).lab.variant({})
    f1, row = variant.table["f1"], variant.stops.row_of(opens_at)
    start = formatting.threshold(variant.stops.thresholds[row if f1[row] < f1.max() - 0.02 else f1.argmin()])
    if f1.min() < f1.max() - 0.01:
        text += _GOAL_STEP + Template(goal_step).substitute(start=start)
    (folder / FILE_NAME).write_text(text, encoding="utf-8")


def _opening_threshold(predictions: Predictions, asked: float | None) -> float:
    """One with cases on both sides of it."""
    model = predictions.model()
    scores = predictions.scores[model]
    low, high = scores.min(), scores.max()
    if asked is not None:
        if not low <= asked <= high:
            raise Refusal(
                f"--threshold {asked:g} lies outside the scores, which run from {low:g} to {high:g}."
            )
        return asked
    if low < (usual := default_threshold(predictions)[0]) <= high:
        return usual
    above_the_lowest = np.sort(scores[scores > low] if low < high else scores)
    return predictions.sweeps[model].shortest(above_the_lowest[len(above_the_lowest) // 2])


def _model_control(scores: tuple[str, ...]) -> str:
    if len(scores) == 1:
        return ""
    options = (
        f"\n        model-{number}: {{label: {_yaml(name)}, score: {_yaml(name)}}}"
        for number, name in enumerate(scores, 1)
    )
    return "\n  compare: model\n  controls:\n    model:\n      label: Model\n      options:" + "".join(
        options
    )


def write_copy(folder: Path, original: Path) -> None:
    """File by file, so that the copy of a read-only installation can be edited."""
    folder.mkdir()
    for path in files_in(original):
        (copy := folder / path.relative_to(original)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
