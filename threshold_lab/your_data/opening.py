"""From a caller's arrays to an analysis and the settings that it opens with, for any host."""

import math
import warnings
from collections.abc import Mapping
from numbers import Real
from typing import Any, cast

from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.lab.words import ROC_RECALL
from threshold_lab.metrics._inputs import as_float64
from threshold_lab.metrics.definitions import METRICS

from .analysis import Analysis
from .arrays import predictions_of
from .payloads import DecisionSettings, OwnWords


def open_arrays(
    y_true: Any,
    y_score: Any,
    *,
    positive: object = None,
    groups: Any = None,
    threshold: float | None = None,
    title: str | None = None,
    words: Mapping[str, Any] | None = None,
) -> tuple[Analysis, DecisionSettings]:
    """Takes the arguments of `threshold_lab.show`. Bad input raises a `ValueError` that says what to pass."""
    if title is not None and not isinstance(title, str):
        raise ValueError(f'title is {title!r}. Pass text, such as "Loan defaults".')
    analysis = Analysis(predictions_of(y_true, y_score, positive, groups), title=title)
    models = analysis.predictions.scores
    thresholds = {} if threshold is None else dict.fromkeys(models, checked_threshold(threshold))
    warn_if_off_scale(analysis, thresholds, stacklevel=4)
    settings: DecisionSettings = {"thresholds": thresholds, "words": _checked_words(words)}
    try:
        analysis.context(settings).decision  # noqa: B018 - working it out checks the groups
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return analysis, settings


def _checked_words(words: Mapping[str, Any] | None) -> OwnWords:
    if words is None:
        return {}
    if not isinstance(words, Mapping):
        raise ValueError(f'words is {words!r}. Pass a dict, such as {{"cases": "loans"}}.')
    story = {key: word for key, word in words.items() if key != "metric_names"}
    _check_texts("words", story, [*Words().of_the_story(), "metric_names"])
    if not isinstance(renamed := words.get("metric_names", {}), Mapping):
        raise ValueError('words["metric_names"] must be a dict, such as {"recall": "Sensitivity"}.')
    _check_texts('words["metric_names"]', renamed, [*METRICS, ROC_RECALL])
    return cast(OwnWords, dict(words))


def _check_texts(name: str, texts: Mapping[str, Any], known: list[str]) -> None:
    for key, text in texts.items():
        if key not in known:
            raise ValueError(f"{name} has the unknown key {key!r}. The keys are {', '.join(known)}.")
        if not isinstance(text, str):
            raise ValueError(f"{name}[{key!r}] is {text!r}. Pass text.")


def checked_threshold(threshold: Any) -> float:
    if not isinstance(threshold, Real) or not math.isfinite(threshold):
        raise ValueError(f"threshold is {threshold!r}. Pass a finite number, such as 0.5.")
    return float(as_float64(cast(float, threshold)))


def warn_if_off_scale(analysis: Analysis, thresholds: Mapping[str, float], stacklevel: int = 3) -> None:
    """Just past the scores is a way to flag all or none. Far past them is another scale, as 50 for 50%."""
    for model, threshold in thresholds.items():
        low, high = analysis.predictions.sweeps[model].thresholds[[0, -1]]
        among_probabilities = min(low, threshold) >= 0 and max(high, threshold) <= 1
        if not among_probabilities and not low - (high - low) <= threshold <= high + (high - low):
            warnings.warn(
                f"The threshold {threshold:g} flags {'every' if threshold < low else 'no'} case: "
                f"the scores in {model} run from {low:.6g} to {high:.6g}. Pass one on their scale.",
                stacklevel=stacklevel,
            )
