"""The notebooks' data, which is that of the heart and fraud lessons. Nothing is downloaded."""

import runpy
from typing import TYPE_CHECKING

from threshold_lab.paths import LESSONS

if TYPE_CHECKING:
    import pandas as pd


def heart_patients() -> tuple["pd.DataFrame", "pd.Series"]:
    """The Cleveland patients who have every measurement, and their labels: 1 means heart disease.

    Each category, such as a kind of chest pain, is a column of 0s and 1s.
    """
    import pandas as pd

    patients = pd.read_csv(LESSONS / "heart" / "cleveland.csv").dropna().reset_index(drop=True)
    ill = patients.pop("diameter narrowing").rename("ill")
    return pd.get_dummies(patients, dtype=float), ill


def scored_payments() -> tuple["pd.DataFrame", "pd.DataFrame"]:
    """A validation set and a test set of simulated payments, each with a `label` (1 is fraud) and a `score`.

    The model that scored them was trained on other payments.
    """
    from sklearn.model_selection import train_test_split

    payments = runpy.run_path(str(LESSONS / "fraud" / "model.py"))["score_cases"]().round({"score": 4})
    validation, test = train_test_split(payments, test_size=0.5, stratify=payments["label"], random_state=0)
    return validation.reset_index(drop=True), test.reset_index(drop=True)
