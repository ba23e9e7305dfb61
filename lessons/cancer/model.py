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
