"""Random pairs of one positive and one negative, and how the share in the right order settles."""

import numpy as np
from typing_extensions import TypedDict

from threshold_lab import metrics

from .context import BaseSpec, Context

PAIRS = 1000

Spec = BaseSpec


class Pairs(TypedDict):
    """For each pair drawn: its two scores, 1 if they are in the right order, and the tally so far."""

    positive: list[float]
    negative: list[float]
    win: list[float]
    tally: list[float]
    share: list[float]


class PairsPicture(TypedDict):
    settings: dict[str, str]
    pairs: Pairs


def build(spec: Spec, context: Context) -> PairsPicture:
    cases, rng = context.cases, np.random.default_rng(0)
    weights = np.ones(len(cases.scores)) if cases.weights is None else cases.weights
    shares = (side * weights / weights[side].sum() for side in (cases.truth, ~cases.truth))
    positive, negative = (rng.choice(cases.scores, PAIRS, p=share) for share in shares)
    # The AUC of a single pair is 1 for a win, 0 for a loss and a half for a tie.
    wins = np.array([metrics.sweep([1, 0], pair).roc_auc for pair in zip(positive, negative, strict=True)])
    tally = wins.cumsum()
    return {
        "settings": context.place["settings"],
        "pairs": {
            "positive": positive.tolist(),
            "negative": negative.tolist(),
            "win": wins.tolist(),
            "tally": tally.tolist(),
            "share": (tally / np.arange(1, PAIRS + 1)).round(5).tolist(),
        },
    }
