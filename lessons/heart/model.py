"""Score the Cleveland heart patients, with 30% of them kept aside as a test set."""

from functools import cache

import numpy as np
import pandas as pd
from scipy.special import expit, logit
from sklearn.dummy import DummyClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

TWO = ["cholesterol", "ST by exercise"]


@cache
def read_patients(data: str) -> tuple[pd.DataFrame, np.ndarray, pd.Series]:
    patients = pd.read_csv(data)
    y = patients.pop("diameter narrowing")  # 1 means heart disease.
    return patients, pd.get_dummies(patients, dtype=float).to_numpy(), y  # A 0/1 column for each category.


def score_cases(
    model: str = "logistic",
    k: int | str = 5,
    split: str = "folds",
    units: str = "scaled",
    measurements: str = "all",
    data: str = "cleveland.csv",
) -> pd.DataFrame:
    patients, X, y = read_patients(data)
    if measurements == "two":
        X = patients[TWO].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, stratify=y, random_state=0)

    # Inside the pipeline, imputing and scaling learn from the training patients alone.
    scaler = StandardScaler() if units == "scaled" else None
    # With everyone as a neighbour, every score is the training set's share of the ill.
    neighbours = DummyClassifier(strategy="prior") if k == "all" else KNeighborsClassifier(k)
    classifier = neighbours if model == "knn" else LogisticRegression()
    pipeline = make_pipeline(SimpleImputer(strategy="median"), scaler, classifier)
    X_shown, label = (X_test, y_test) if split == "test" else (X_train, y_train)
    shown = patients.loc[label.index, ["age", "gender", "chest pain", "max HR", *TWO]]
    if split == "folds":
        folds = list(StratifiedKFold(5, shuffle=True, random_state=0).split(X_train, y_train))
        for number, (_, validation) in enumerate(folds, 1):
            shown.loc[shown.index[validation], "fold"] = number
        probabilities = cross_val_predict(pipeline, X_train, y_train, cv=folds, method="predict_proba")
    else:
        probabilities = pipeline.fit(X_train, y_train).predict_proba(X_shown)
    return shown.assign(label=label, score=probabilities[:, 1])


def score_crowd(
    model: str = "logistic", k: int = 5, split: str = "folds", data: str = "cleveland.csv"
) -> pd.DataFrame:
    """Joggers score like the patients, give or take a little, because so few patients would leave gaps."""
    crowd = pd.concat([score_cases(model, k, split, data=data)[["label", "score"]]] * 50, ignore_index=True)
    noise = np.random.default_rng(0).normal(0, 0.5, len(crowd))
    return crowd.assign(score=expit(logit(crowd["score"]) + noise).round(5))
