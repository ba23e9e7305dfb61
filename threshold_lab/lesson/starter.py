"""The first draft of an instructor's own lesson."""

import json
import shutil
from pathlib import Path
from string import Template

from threshold_lab import formatting
from threshold_lab.predictions import Predictions, default_threshold, printable

from .lesson import load_lesson
from .lesson_file import FILE_NAME

_TEMPLATE = Path(__file__).with_name("starter.yaml")
_GOAL_STEP = "  - name: best-threshold\n"


def _quoted(text: str) -> str:
    """A JSON string is a YAML string too, whatever it holds."""
    return json.dumps(printable(text), ensure_ascii=False)


def write_starter(folder: Path, source: Path, predictions: Predictions, threshold: float | None) -> None:
    """Write a lesson that loads. The file is copied as it is, and read as `report` reads it."""
    choice = predictions.choice
    others = [name for name in choice.classes if name != choice.positive]
    data = f"predictions{source.suffix.lower()}"
    names = {
        "title": folder.name.replace("-", " ").replace("_", " ").capitalize(),
        "data": data,
        "label": choice.label,
        "score": choice.scores[0],
        "positive": str(choice.positive),
        "negative": others[0] if len(others) == 1 else "the rest",
    }
    fields = {name: _quoted(text) for name, text in names.items()}
    sheet = predictions.table.sheet
    fields["sheet"] = f"\n  sheet: {json.dumps(sheet, ensure_ascii=False)}" if sheet else ""
    fields["threshold"] = formatting.threshold(
        default_threshold(predictions)[0] if threshold is None else threshold
    )
    opening, goal_step = _TEMPLATE.read_text(encoding="utf-8").split(_GOAL_STEP)
    text = Template(opening).substitute(fields)

    folder.mkdir()
    shutil.copyfile(source, folder / data)
    (folder / FILE_NAME).write_text(text, encoding="utf-8")
    # The goal must open where it is not met, which only the lesson's own lab can tell.
    lab = load_lesson(folder).lab
    f1, row = lab.view({}).table["f1"], lab.stops.row_of(lab.threshold)
    start = formatting.threshold(lab.stops.thresholds[row if f1[row] < f1.max() - 0.02 else f1.argmin()])
    if f1.min() < f1.max() - 0.01:
        text += _GOAL_STEP + Template(goal_step).substitute(start=start)
    (folder / FILE_NAME).write_text(text, encoding="utf-8")
