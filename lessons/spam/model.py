"""Score the 4,601 e-mails of Spambase, each with a filter that never saw it."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import BernoulliNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

TELL_TALE = ["free", "money", "remove", "credit", "order", "business", "meeting", "project", "conference"]


def score_cases(model: str = "logistic", data: str = "spambase.csv") -> pd.DataFrame:
    emails = pd.read_csv(data)
    label = (emails.pop("type") == "spam").astype(int)
    batch = emails.pop("batch")  # From 1 to 5. Each is held out in turn, and copies of an e-mail share one.
    X = emails.drop(columns=["george", "num650"])  # These only identify the donor's inbox.

    filters = {
        "logistic": make_pipeline(FunctionTransformer(np.log1p), StandardScaler(), LogisticRegression()),
        "bayes": BernoulliNB(),
    }
    folds = PredefinedSplit(batch).split()
    score = cross_val_predict(filters[model], X, label, cv=folds, method="predict_proba")[:, 1]

    words = [", ".join(np.compress(used, TELL_TALE)) for used in X[TELL_TALE].to_numpy() > 0]
    features = {"tell-tale words": words, "longest run of capitals": X["capitalLong"], "batch": batch}
    return pd.DataFrame({"label": label, "score": score, **features})
