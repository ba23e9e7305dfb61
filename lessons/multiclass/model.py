"""Name Fisher's irises with a random forest, judged on flowers that it never saw."""

import numpy as np
import pandas as pd
from sklearn.datasets import load_iris
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

# How many virginicas are kept, to learn from and in the test.
VIRGINICAS = {"rare": (5, 3), "unseen": (0, 3)}


def thinned(flowers: pd.DataFrame, kept: float) -> pd.DataFrame:
    is_virginica = flowers["label"] == "virginica"
    return flowers[~is_virginica | (is_virginica.cumsum() <= kept)]


def score_cases(forest: str = "all") -> pd.DataFrame:
    iris = load_iris(as_frame=True)
    flowers = iris.data.assign(label=iris.target_names[iris.target])
    seen = iris.feature_names if forest == "all" else iris.feature_names[:2]  # The first two are the sepals'.

    both = train_test_split(flowers, test_size=0.3, random_state=42)
    train, test = map(thinned, both, VIRGINICAS.get(forest, (np.inf, np.inf)))
    model = RandomForestClassifier(random_state=42).fit(train[seen], train["label"])
    return test.assign(predicted=model.predict(test[seen]))
