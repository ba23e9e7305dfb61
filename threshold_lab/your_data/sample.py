"""A file to try the page with."""

import numpy as np

from .payloads import ColumnPicks

NAME = "sample (simulated).csv"
NOTE = "Simulated: neither these customers nor the two models exist."
PICKS: ColumnPicks = {"label": "actual_churn", "scores": ["new_model", "old_model"]}
_CUSTOMERS = 800


def sample_csv() -> str:
    """Customers who did or did not leave, scored by two models. The older one is noisy and too sure.

    The other columns are there to try as a cost, as groups and as a split.
    """
    random = np.random.default_rng(7)
    log_odds = random.normal(-1.5, 2, _CUSTOMERS)
    noisy = 1.3 * log_odds + random.normal(1, 2.6, _CUSTOMERS)
    new, old = (1 / (1 + np.exp(-odds)) for odds in (log_odds, noisy))
    columns = {
        "customer_id": [f"C{at + 1:03}" for at in range(_CUSTOMERS)],
        "actual_churn": np.where(random.random(_CUSTOMERS) < new, "yes", "no"),
        "new_model": new.round(3),
        "old_model": old.round(3),
        "yearly_fee": random.choice([120, 240, 600], _CUSTOMERS),
        "region": random.choice(["North", "South", "West"], _CUSTOMERS),
        "split": random.choice(["validation", "test"], _CUSTOMERS),
    }
    return "".join(",".join(map(str, row)) + "\n" for row in (columns, *zip(*columns.values(), strict=True)))
