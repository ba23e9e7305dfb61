"""Is one model better than another? DeLong's paired test for each pair, with a plain sentence."""

import math

from typing_extensions import TypedDict

from threshold_lab import formatting, metrics
from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.predictions.wording import quoted

from .figures import defined, pair


class Comparison(TypedDict):
    """The difference is the first model's ROC AUC minus the second's, and ``ci`` its 95% interval."""

    models: list[str]
    roc_auc_difference: float | None
    ci: list[float] | None
    p: float | None
    sentence: str


def comparisons(predictions: Predictions, *, cases: str = "cases") -> list[Comparison]:
    """One for each pair of models, in the order of their columns. The sentences call the cases ``cases``."""
    if len(predictions.scores) < 2:
        return []
    tested = metrics.compare_aucs(
        predictions.truth,
        predictions.scores,
        sample_weight=predictions.weights,
        weights_are_counts=predictions.choice.counted,
    )
    return [
        Comparison(
            models=list(models),
            roc_auc_difference=defined(found.difference),
            ci=pair(found.interval),
            p=defined(found.p),
            sentence=_sentence(models, found, len(tested), cases),
        )
        for models, found in tested.items()
    ]


def _sentence(models: tuple[str, str], found: metrics.AucComparison, pairs: int, cases: str) -> str:
    first, second = map(quoted, models)
    if math.isnan(found.p):
        return (
            f"DeLong's test cannot compare {first} with {second} on these {cases}. It needs two of each "
            "class, and a gap between the models that varies from case to case."
        )
    low, high = found.interval
    if found.difference == low == high == 0:
        return f"{first} and {second} rank these {cases} equally well."
    if found.difference < 0:
        first, second, low, high = second, first, -high, -low
    # A gap of 0.0004 must not be written as 0.000.
    places = max(3, min(1 - math.floor(math.log10(abs(found.difference) or 1)), 8))
    gap, start, end = (formatting.decimal(value, places) for value in (abs(found.difference), low, high))
    p = "p < 0.0001" if found.p < 0.0001 else f"p = {found.p:#.2g}"
    evidence = f"ROC AUC is higher by {gap} (95% interval {start} to {end}; {p})"
    if found.p >= 0.05:
        lead = (
            f"For {first}, {evidence}, which could be luck"
            if found.difference
            else f"Their ROC AUC is equal (95% interval of the difference {start} to {end})"
        )
        return f"These {cases} do not show whether {first} or {second} ranks better. {lead}."
    if found.p * pairs >= 0.05:
        return (
            f"{first} may rank these {cases} better than {second}: its {evidence}. "
            f"But with {pairs} pairs compared, one such gap can be luck."
        )
    return f"{first} ranks these {cases} better than {second}: its {evidence}, more than luck would explain."
