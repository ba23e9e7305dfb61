"""A matrix of any number of classes, packed for `web/multiclass/board.js`."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np

from threshold_lab import formatting, metrics
from threshold_lab.lab.figures import figures
from threshold_lab.lab.glossary import glossary
from threshold_lab.lab.words import Words
from threshold_lab.wire import plain

from .payloads import Board

AVERAGES: Final = ("macro", "weighted", "micro")
AVERAGED: Final = ("recall", "precision", "f1")
_TERMS_WRITTEN = 4
_MIX_UPS = 5


def class_figures(matrix: metrics.ClassMatrix) -> list[dict[str, Any]]:
    """Each class against the rest."""
    columns = figures(matrix.per_class)
    return [{key: column[at].item() for key, column in columns.items()} for at in range(len(matrix.classes))]


def overall_figures(matrix: metrics.ClassMatrix) -> dict[str, float]:
    averages = {f"{how}_{key}": matrix.average(key, how) for how in AVERAGES for key in AVERAGED}
    totals = {"n": matrix.matrix.sum().item(), "tp": matrix.matrix.trace().item()}
    return totals | {"accuracy": matrix.accuracy, "mcc": matrix.mcc} | averages


def board(matrix: metrics.ClassMatrix, cases: str = "cases") -> Board:
    words = Words(
        cases=cases, negative="The rest", positives=f"{cases} of this class", cleared="Said another"
    )
    packed: Board = plain(
        {
            "classes": list(matrix.classes),
            "matrix": matrix.matrix,
            "glossary": glossary(words),
            "each": class_figures(matrix),
            "overall": overall_figures(matrix),
            "workings": {key: _workings(matrix, key) for key in AVERAGED},
            "mix_ups": _mix_ups(matrix),
        }
    )
    return packed


def _workings(matrix: metrics.ClassMatrix, key: str) -> dict[str, Any]:
    """Each average as a fraction, in which an undefined class counts as 0 and an absent one is left out."""
    each = matrix.per_class
    occurs = each.positives + each.flagged > 0
    shares = [formatting.percent(value) for value in np.nan_to_num(getattr(each, key))[occurs]]
    sizes = each.positives[occurs]
    pooled = {"recall": each.positives, "precision": each.flagged, "f1": each.positives + each.flagged}[key]
    caught = _sum([f"{tp:,}" for tp in each.tp])
    return {
        "macro": {"top": _sum(shares), "bottom": f"{len(shares)}", "weights": occurs.astype(int)},
        "weighted": {
            "top": _sum([f"{size:,}×{share}" for size, share in zip(sizes, shares, strict=True)]),
            "bottom": f"{sizes.sum():,}",
            "weights": each.positives,
        },
        "micro": {
            "top": f"2×({caught})" if key == "f1" else caught,
            "bottom": _sum([f"{size:,}" for size in pooled]),
            "weights": pooled,
        },
    }


def _sum(terms: Sequence[str]) -> str:
    return " + ".join(terms if len(terms) <= _TERMS_WRITTEN else [*terms[:2], "…", terms[-1]]) or "0"


def _mix_ups(matrix: metrics.ClassMatrix) -> list[tuple[int, int]]:
    """The fullest cells off the diagonal."""
    mistakes = matrix.matrix * ~np.eye(len(matrix.classes), dtype=bool)
    fullest = np.argsort(-mistakes, axis=None, kind="stable")[:_MIX_UPS]
    return [divmod(int(cell), len(mistakes)) for cell in fullest if mistakes.flat[cell]]
