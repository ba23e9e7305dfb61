"""A lesson's "Do it in Python": its own model code, then plain scikit-learn metrics."""

import base64
import gzip
from pathlib import Path

from threshold_lab.highlight import highlighted
from threshold_lab.lab.controls import AS_OBSERVED, PREVALENCE, case_settings, combinations, variant_key

from .lab_stage import LabStage
from .payloads import Recipe, RecipeFile
from .sources import MODEL_FILE

_READ_DOWNLOAD = 'pd.read_csv("scores.csv", float_precision="round_trip")  # From "Download scores".'

_READ_SCORES = '''"""Read the lesson's cases. A label of 1 is positive."""

import pandas as pd


def score_cases() -> pd.DataFrame:
    return pd.read_csv("scores.csv", float_precision="round_trip")
'''

_IMPORTS = "import numpy as np\nimport pandas as pd\nfrom sklearn import metrics\n\n"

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


def recipe(folder: Path, data: Path | None, stage: LabStage) -> Recipe:
    """The model, then for each variant the code before and after the line that sets the threshold."""
    lab = stage.lab
    if (folder / MODEL_FILE).exists():
        model = (folder / MODEL_FILE).read_text(encoding="utf-8-sig")
        file = _packed(data.name, data.read_bytes()) if data else None
    else:
        cases = lab.variant({}).cases
        rows = (
            f"{label:d},{score!r}\n"
            for label, score in zip(cases.truth.tolist(), cases.scores.tolist(), strict=True)
        )
        model, file = _READ_SCORES, _packed("scores.csv", "".join(["label,score\n", *rows]).encode())
    variants = {}
    for settings in combinations(lab.controls):
        is_first = lab.variant(settings).cases is lab.variant({}).cases
        call = "score_cases()" if model == _READ_SCORES and is_first else None
        if settings.get(PREVALENCE, AS_OBSERVED) == AS_OBSERVED:
            call = call or stage.populations.model_call(case_settings(settings))
        before = (
            f'{_IMPORTS}cases = {call or _READ_DOWNLOAD}\ny_true, y_score = cases["label"], cases["score"]\n'
        )
        variants[variant_key(settings)] = [highlighted(before), highlighted(_MEASURE.format(weights=""))]
    return {
        "model": highlighted(model),
        "file": file,
        "file_is_scores": model == _READ_SCORES,
        "variants": variants,
    }


def _packed(name: str, content: bytes) -> RecipeFile:
    return {"name": name, "gzip": base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()}
