"""Simulated scores: water pipes for the learner's own decision, and the cases behind three claims."""

import numpy as np
import pandas as pd


def scored(label: np.ndarray, signal: np.ndarray) -> pd.DataFrame:
    """Squeezes a signal onto the scores from 0 to 1, without changing its order."""
    return pd.DataFrame({"label": label.astype(int), "score": 1 / (1 + np.exp(-signal))})


def score_cases(split: str = "validation") -> pd.DataFrame:
    """One pipe in twenty leaks, and a leaking pipe tends to be louder."""
    rng = np.random.default_rng([3, split == "validation"])
    leaking = np.arange(2000) < 100
    return scored(leaking, rng.normal(np.where(leaking, 1.0, -1.2), 1.0))


def score_bags() -> pd.DataFrame:
    """Twelve of 400 bags hold a knife. One of the knives is well hidden."""
    knife = np.arange(400) < 12
    signal = np.random.default_rng(1).normal(np.where(knife, 1.5, -1.0), 0.9)
    signal[0] = -1.1
    return scored(knife, signal)


def score_logins() -> pd.DataFrame:
    """Attacks score high. So do the 7% of honest logins that come from people on a journey."""
    group = np.repeat([0, 1, 2], [200, 686, 9114])  # Attacks, travellers and the rest.
    mean, spread = np.array([1.3, 1.7, -1.6])[group], np.array([0.75, 0.7, 0.8])[group]
    return scored(group == 0, np.random.default_rng(0).normal(mean, spread))


def score_photos(model: str = "D", photos: str = "test", seed: int = 30) -> pd.DataFrame:
    """Six models that are all right about 72% of the time. Only their luck differs, and D has the most."""
    rng = np.random.default_rng([seed, ord(model), photos == "test"])
    plastic = np.arange(50 if photos == "test" else 2000) % 2 == 0
    return scored(plastic, rng.normal(np.where(plastic, 0.583, -0.583), 1.0))
