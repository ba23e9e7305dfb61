"""Score the 4,601 e-mails of Spambase, each with a filter that never saw it."""

from functools import cache

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, StratifiedGroupKFold, cross_val_predict
from sklearn.naive_bayes import BernoulliNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

TELL_TALE = ["free", "money", "remove", "credit", "order", "business", "meeting", "project", "conference"]


@cache
def read_emails(data: str) -> tuple[pd.DataFrame, pd.Series, np.ndarray]:
    """Their measurements, their labels, and the batch (1 to 5) in which each is held out."""
    emails = pd.read_csv(data)
    label = (emails.pop("type") == "spam").astype(int)
    X = emails.drop(columns=["george", "num650"])  # These only identify the donor's inbox.

    copies = X.groupby(list(X)).ngroup()  # Copies of one e-mail must stay in one batch.
    # Shuffled here, because the splitter's own shuffle differs between versions of scikit-learn.
    shuffled = np.random.RandomState(0).permutation(copies.max() + 1).argsort()[copies]
    batch = np.zeros(len(X), dtype=int)
    for number, (_, held_out) in enumerate(StratifiedGroupKFold(5).split(X, label, shuffled), 1):
        batch[held_out] = number
    return X, label, batch


def score_cases(model: str = "logistic", data: str = "spambase.csv") -> pd.DataFrame:
    X, label, batch = read_emails(data)
    filters = {
        "logistic": make_pipeline(FunctionTransformer(np.log1p), StandardScaler(), LogisticRegression()),
        "bayes": BernoulliNB(),
    }
    folds = PredefinedSplit(batch).split()
    score = cross_val_predict(filters[model], X, label, cv=folds, method="predict_proba")[:, 1]

    words = [", ".join(np.compress(used, TELL_TALE)) for used in X[TELL_TALE].to_numpy() > 0]
    features = {"tell-tale words": words, "longest run of capitals": X["capitalLong"], "batch": batch}
    return pd.DataFrame({"label": label, "score": score, **features})
