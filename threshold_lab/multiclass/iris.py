"""Three random forests on Fisher's irises, each judged on flowers that it never saw."""

from functools import cache
from typing import Any

import numpy as np
from sklearn.datasets import load_iris
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

from threshold_lab import metrics

SPECIES = ("setosa", "versicolor", "virginica")
SEED = 42
RARE_IN_TRAINING, RARE_IN_TEST = 5, 3
_RARE = SPECIES.index("virginica")


@cache
def forests() -> dict[str, metrics.ClassMatrix]:
    """The test set's matrix with all four measurements, with the sepals' two, and with few virginicas too."""
    flowers, species = load_iris(return_X_y=True)
    train, test = train_test_split(np.arange(len(species)), test_size=0.3, random_state=SEED)

    def judged(measurements: int, learn: Any, judge: Any) -> metrics.ClassMatrix:
        seen = flowers[:, :measurements]
        forest = RandomForestClassifier(random_state=SEED).fit(seen[learn], species[learn])
        names = np.array(SPECIES)
        return metrics.class_matrix(
            names[species[judge]], names[forest.predict(seen[judge])], classes=SPECIES
        )

    def thinned(rows: Any, kept: int) -> Any:
        rare = species[rows] == _RARE
        return rows[~rare | (rare.cumsum() <= kept)]

    return {
        "all": judged(4, train, test),
        "sepals": judged(2, train, test),
        "rare": judged(2, thinned(train, RARE_IN_TRAINING), thinned(test, RARE_IN_TEST)),
    }
