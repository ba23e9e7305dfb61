"""Every pair of one positive and one negative, as a grid that shows why AUC is an area."""

import numpy as np
from typing_extensions import TypedDict

from threshold_lab import metrics
from threshold_lab.errors import Refusal

from .context import BaseSpec, Context

MOST_OF_A_CLASS = 8

Spec = BaseSpec


class PairgridPicture(TypedDict):
    """Scores run from high to low. `wins[positive][negative]` is 1, 0, or 0.5 for a tie."""

    positives: list[float]
    negatives: list[float]
    wins: list[list[float]]
    total: float
    pairs: int
    roc: list[list[float]]


def build(spec: Spec, context: Context) -> PairgridPicture:
    cases = context.cases
    positives, negatives = (
        np.sort(cases.scores[side])[::-1].tolist() for side in (cases.truth, ~cases.truth)
    )
    if max(len(positives), len(negatives)) > MOST_OF_A_CLASS or context.variant.weighted:
        raise Refusal(f"a grid of pairs needs unweighted cases, at most {MOST_OF_A_CLASS} of each class")
    wins = [[metrics.sweep([1, 0], [one, other]).roc_auc for other in negatives] for one in positives]
    return {
        "positives": positives,
        "negatives": negatives,
        "wins": wins,
        "total": float(np.sum(wins)),
        "pairs": int(np.size(wins)),
        "roc": np.transpose(cases.sweep.roc_curve()).tolist(),
    }
