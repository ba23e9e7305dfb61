"""Simulate each swab's signal so that threshold 0.5 gives the counts that a real study found."""

import numpy as np
import pandas as pd
from scipy.special import expit, ndtri

# A rapid antigen test against PCR: Pray et al., MMWR, doi:10.15585/mmwr.mm695152a3.
STUDY = {
    "symptoms": {"tp": 32, "fn": 8, "fp": 2, "tn": 185},
    "no-symptoms": {"tp": 7, "fn": 10, "fp": 14, "tn": 840},
}


def signals(below: int, above: int, spread: float, rng: np.random.Generator) -> np.ndarray:
    """One draw from each equal slice of a bell curve, placed so that exactly `below` fall under 0.5."""
    n = below + above
    bell = ndtri((np.arange(n) + rng.random(n)) / n)
    return np.asarray(expit(spread * (bell - ndtri(below / n))))


def score_cases(group: str = "symptoms", times: int = 1) -> pd.DataFrame:
    counts, rng = {cell: times * count for cell, count in STUDY[group].items()}, np.random.default_rng(0)
    infected = signals(counts["fn"], counts["tp"], 1.3, rng)
    healthy = signals(counts["tn"], counts["fp"], 0.7, rng)
    cases = pd.DataFrame({"label": [1] * len(infected) + [0] * len(healthy), "score": [*infected, *healthy]})
    return cases.assign(PCR=cases["label"].map({1: "positive", 0: "negative"}), group=group.replace("-", " "))


def score_crowd(group: str = "symptoms") -> pd.DataFrame:
    """Towns are drawn from about 12,000 swabs, because the study's own few would leave gaps."""
    return score_cases(group, times=12_000 // sum(STUDY[group].values())).round(5)
