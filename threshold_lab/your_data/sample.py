"""A file to try the page with."""

import numpy as np

NAME = "sample (simulated).csv"
NOTE = "Simulated: neither these customers nor the two models exist."
_CUSTOMERS = 400


def sample_csv() -> str:
    """Customers who did or did not leave, scored by two models. The older one is noisy and too sure."""
    random = np.random.default_rng(7)
    log_odds = random.normal(-1.5, 2, _CUSTOMERS)
    noisy = 1.3 * log_odds + random.normal(1, 2.6, _CUSTOMERS)
    new, old = (1 / (1 + np.exp(-odds)) for odds in (log_odds, noisy))
    left = np.where(random.random(_CUSTOMERS) < new, "yes", "no")
    rows = (f"C{at + 1:03},{left[at]},{new[at]:.3f},{old[at]:.3f}\n" for at in range(_CUSTOMERS))
    return "customer_id,left,new_model,old_model\n" + "".join(rows)
