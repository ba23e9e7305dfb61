"""A lesson's "Do it in Python": its own model code, then plain scikit-learn metrics."""

import base64
import gzip
from pathlib import Path
from typing import Any

from threshold_lab.highlight import highlighted
from threshold_lab.lab import Lab, Settings
from threshold_lab.lab.controls import case_settings, combinations, view_key
from threshold_lab.lab.view import POPULATION, View

from .sources import MODEL_FILE, arguments

_READ_SCORES = '''"""Read the lesson's cases. A label of 1 is positive."""

import pandas as pd


def score_cases() -> pd.DataFrame:
    return pd.read_csv("scores.csv", float_precision="round_trip")
'''

_IMPORTS = "import numpy as np\nfrom sklearn import metrics\n\n"

_MEASURE = """y_pred = (y_score >= threshold).astype(int)

tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred{weights}).ravel()
print(f"tp {{tp:g}}  fn {{fn:g}}  fp {{fp:g}}  tn {{tn:g}}")
print("recall", metrics.recall_score(y_true, y_pred{weights}))
print("precision", metrics.precision_score(y_true, y_pred{weights}, zero_division=np.nan))
print("f1", metrics.f1_score(y_true, y_pred{weights}))
print("accuracy", metrics.accuracy_score(y_true, y_pred{weights}))

# These two judge the ranking, so they take scores and no threshold.
print("roc_auc", metrics.roc_auc_score(y_true, y_score{weights}))
print("average_precision", metrics.average_precision_score(y_true, y_score{weights}))
"""


def recipe(folder: Path, data: Path | None, lab: Lab) -> dict[str, Any]:
    """The model, then for each view the code before and after the line that sets the threshold."""
    if (folder / MODEL_FILE).exists():
        model = (folder / MODEL_FILE).read_text(encoding="utf-8-sig")
        file = data and _packed(data.name, data.read_bytes())
    else:
        cases = lab.view({}).cases
        rows = (
            f"{label:d},{score!r}\n"
            for label, score in zip(cases.truth.tolist(), cases.scores.tolist(), strict=True)
        )
        model, file = _READ_SCORES, _packed("scores.csv", "".join(["label,score\n", *rows]).encode())
    views = {
        view_key(settings): list(map(highlighted, _measuring(settings, lab.view(settings))))
        for settings in combinations(lab.controls)
    }
    return {
        "model": highlighted(model),
        "file": file,
        "file_is_scores": model == _READ_SCORES,
        "views": views,
    }


def _packed(name: str, content: bytes) -> dict[str, str]:
    return {"name": name, "gzip": base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()}


def _measuring(settings: Settings, view: View) -> list[str]:
    call = ", ".join(f"{name}={value!r}" for name, value in arguments(case_settings(settings)).items())
    before = f'{_IMPORTS}cases = score_cases({call})\ny_true, y_score = cases["label"], cases["score"]\n'
    if view.prevalence is None:
        return [before, _MEASURE.format(weights="")]
    before += (
        f"prevalence = {view.prevalence}  # Weigh the cases as {POPULATION:,} people at this prevalence.\n"
        "shares = np.where(y_true, prevalence / y_true.sum(), (1 - prevalence) / (1 - y_true).sum())\n"
        f"weights = {POPULATION} * shares\n"
    )
    return [before, _MEASURE.format(weights=", sample_weight=weights")]
