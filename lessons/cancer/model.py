"""Score 569 breast biopsies, each with a logistic regression that never saw it."""

import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def score_cases(measurements: str = "two") -> pd.DataFrame:
    X, target = load_breast_cancer(return_X_y=True, as_frame=True)
    label = (target == 0).astype(int)  # In this data set 0 means malignant.
    two = X[["mean radius", "mean texture"]]

    model = make_pipeline(StandardScaler(), LogisticRegression())
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    inputs = two if measurements == "two" else X
    score = cross_val_predict(model, inputs, label, cv=folds, method="predict_proba")[:, 1]
    return two.assign(label=label, score=score)


def score_twenty(measurements: str = "two") -> pd.DataFrame:
    """Twenty of those biopsies, picked to lie apart along the score axis so that they can be counted."""
    near = {
        1: [0.17, 0.35, 0.45, 0.58, 0.65, 0.77, 0.85, 0.91, 0.97],
        0: [0.02, 0.06, 0.1, 0.14, 0.21, 0.25, 0.29, 0.33, 0.38, 0.54, 0.71],
    }
    scores = score_cases().groupby("label")["score"]
    rows = [(scores.get_group(label) - score).abs().idxmin() for label in near for score in near[label]]
    return score_cases(measurements).loc[rows]
