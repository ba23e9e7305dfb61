"""A lesson's "Do it in Python": its own model code, then plain scikit-learn for each figure on screen."""

import base64
import gzip
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from threshold_lab.highlight import highlighted
from threshold_lab.lab import Cases, Lab, Settings, Variant
from threshold_lab.lab.controls import AS_OBSERVED, PREVALENCE, case_settings, combinations, variant_key
from threshold_lab.lab.packing import ALL_CASES_UP_TO, listed_cases
from threshold_lab.metrics.definitions import METRICS, SUMMARIES, TOTALS, Metric
from threshold_lab.spreadsheet import inert
from threshold_lab.wire import Pool

from .lab_stage import LabStage
from .payloads import Recipe, RecipeFile, RecipeGroups, RecipeVariant
from .sources import MODEL_FILE

SCORES_FILE = "scores.csv"

_IMPORTS = "import numpy as np\nimport pandas as pd\nfrom sklearn import metrics\n"
_READ_SCORES = 'pd.read_csv("{}", converters={{"score": float{}}})  # To the last digit.'


def recipe(folder: Path, data: Path | None, stage: LabStage) -> Recipe:
    lab, populations = stage.lab, stage.populations
    code, files = Pool(), Pool()
    add_code = cache(lambda source: code.add(highlighted(source)))
    add_data = cache(lambda path: files.add(_packed(path.name, path.read_bytes())))
    add_scores = cache(lambda cases: files.add(_packed(SCORES_FILE, _scores_csv(cases))))

    def steps(settings: Settings) -> RecipeVariant:
        variant, source = lab.variant(settings), case_settings(settings)
        cases = variant.cases
        is_simulated = settings.get(PREVALENCE, AS_OBSERVED) != AS_OBSERVED
        call = None if is_simulated else populations.model_call(source)
        names = {"weight": "weight", "group": "group", "miss_cost": "miss_cost"}
        model = file = None
        if call:
            plan, spec = populations.plan(source), populations.spec
            columns = plan.source.columns or spec.columns
            names = {
                "weight": str(columns.weight),
                "group": str(plan.last("group") or columns.group),
                "miss_cost": str(spec.lab.miss_cost),
            }
            model = add_code((folder / MODEL_FILE).read_text(encoding="utf-8-sig"))
            own_data = folder / plan.source.data if plan.source.data else data
            reads, file = (own_data.name, add_data(own_data)) if own_data else (None, None)
        else:
            reads = SCORES_FILE
            # The lab's own list may be only a sample, holds no costs, and writes groups' names its own way.
            if len(listed_cases(cases).scores) > ALL_CASES_UP_TO or np.ndim(cases.miss_cost) or cases.groups:
                file = add_scores(cases)
        reading = call or _READ_SCORES.format(SCORES_FILE, ', "group": str' if cases.groups else "")
        before = f'{_IMPORTS}\ncases = {reading}\ny_true, y_score = cases["label"], cases["score"]\n'
        return {
            "model": model,
            "before": add_code(before),
            "after": add_code(_measuring(lab, variant, names)),
            "reads": reads,
            "file": file,
            "groups": _groups(cases, names["group"], str if call else inert),
        }

    variants = {variant_key(settings): steps(settings) for settings in combinations(lab.controls)}
    return {"code": code.values, "files": files.values, "variants": variants}


def _groups(cases: Cases, column: str, as_written: Callable[[str], str]) -> RecipeGroups | None:
    if not cases.groups:
        return None
    keys = {name: repr(as_written(name)) for name in cases.groups.names}
    return {"column": f"cases[{column!r}]", "keys": keys}


def _measuring(lab: Lab, variant: Variant, columns: dict[str, str]) -> str:
    """The code that follows the line which sets the threshold."""
    cases = variant.cases
    weighted = "" if cases.weights is None else ", sample_weight=weight"

    def printed(key: str, given: str) -> str:
        if not (METRICS | SUMMARIES)[key].sklearn:
            return f'print("{key}", {_from_counts(METRICS[key])})'
        function, *options = (METRICS | SUMMARIES)[key].sklearn
        return f'print("{key}", metrics.{function}({", ".join(["y_true", given, *options])}{weighted}))'

    lines = ["y_pred = (y_score >= threshold).astype(int)"]
    if weighted:
        lines.append(f"weight = cases[{columns['weight']!r}]")
    decisions = [
        f"tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred, labels=[0, 1]{weighted}).ravel()",
        'print("tp", tp, "fn", fn, "fp", fp, "tn", tn)',
        *(printed(key, "y_pred") for key in lab.cards),
    ]
    lines += ["", *decisions]
    if variant.price is not None and np.ndim(cases.miss_cost):
        lost = f"cases[{columns['miss_cost']!r}]{' * weight' if weighted else ''}"
        lines.append(f'print("cost", {variant.price:.12g} * fp + ({lost})[y_true > y_pred].sum())')
    elif variant.price is not None:
        lines.append(f'print("cost", {variant.price:.12g} * fp + {cases.miss_cost:.12g} * fn)')
    lines += [
        "",
        "# These judge the scores themselves, so they take no threshold.",
        printed("roc_auc", "y_score"),
        printed("average_precision", "y_score"),
    ]
    if "calibration" in lab.extras and cases.probabilities is not None:
        probabilities = "y_score" if cases.certain_score == 1 else f"y_score / {cases.certain_score:g}"
        lines.append(printed("brier", probabilities))
    if cases.groups:
        own = [re.sub(r"\b(y_true|y_pred|weight)\b", r"\1[rows]", line) for line in decisions]
        loop = f"for group, rows in cases.groupby({columns['group']!r}).groups.items():"
        lines += ["", loop, *(f"    {line}" for line in ['print("group", group)', *own])]
    return "\n".join(lines) + "\n"


def _from_counts(metric: Metric) -> str:
    """A card's fraction as Python, over the variables tp, fp, fn and tn."""

    def side(written: str) -> str:
        terms = [f"({' + '.join(TOTALS[term])})" if term in TOTALS else term for term in written.split()]
        python = " ".join(terms).translate({ord("×"): "*", ord("÷"): "/", ord("−"): "-", ord("√"): "np.sqrt"})
        return f"({python})" if len(terms) > 1 else python

    return f"{side(metric.top)} / {side(metric.bottom)}"


def _scores_csv(cases: Cases) -> bytes:
    table = pd.DataFrame({"label": cases.truth.astype(int), "score": cases.scores})
    if cases.weights is not None:
        table["weight"] = cases.weights
    if cases.groups:
        table["group"] = np.array([inert(name) for name in cases.groups.names])[cases.groups.index]
    if np.ndim(cases.miss_cost):
        table["miss_cost"] = cases.miss_cost
    return str(table.to_csv(index=False, lineterminator="\n")).encode()


def _packed(name: str, content: bytes) -> RecipeFile:
    return {"name": name, "gzip": base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()}
