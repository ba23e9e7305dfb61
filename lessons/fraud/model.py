"""Learn from 40,000 simulated card payments, then score 10,000 new ones."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler


def simulate(n: int, rng: np.random.Generator) -> tuple[pd.DataFrame, np.ndarray]:
    """One payment in a hundred is fraud: farther from home, at night, in bursts, in new shops."""
    fraud = rng.permutation(n) < n // 100
    shape, mean = np.where(fraud, 0.19, 0.36), np.where(fraud, 121, 88)
    payments = pd.DataFrame(
        {
            "amount": (1 + rng.gamma(shape, mean / shape)).round(2),
            "km from home": rng.lognormal(np.where(fraud, 4.2, 2.0), 1.1).round(),
            "payments in the last hour": rng.poisson(np.where(fraud, 2.2, 0.4)),
            "at night": rng.random(n) < np.where(fraud, 0.45, 0.1),
            "new shop": rng.random(n) < np.where(fraud, 0.85, 0.25),
        }
    )
    return payments, fraud.astype(int)


def score_cases(weights: str = "plain") -> pd.DataFrame:
    rng = np.random.default_rng(0)
    X_train, y_train = simulate(40_000, rng)
    X_test, y_test = simulate(10_000, rng)
    if weights == "none":  # With no training, a model can only guess.
        return X_test.assign(label=y_test, score=rng.random(len(y_test)))

    model = make_pipeline(
        FunctionTransformer(np.log1p),
        StandardScaler(),
        LogisticRegression(class_weight="balanced" if weights == "balanced" else None),
    )
    model.fit(X_train.astype(float), y_train)
    return X_test.assign(label=y_test, score=model.predict_proba(X_test.astype(float))[:, 1])
