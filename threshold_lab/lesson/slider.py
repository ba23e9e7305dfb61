"""The stops of a lesson's slider: they serve all of its cases, and hold every threshold that it names."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from threshold_lab.errors import Refusal
from threshold_lab.lab import HUNDREDTHS, Cases, Stops, stops_for

from .controls import number
from .lesson_file import LessonFile
from .schema import LessonSpec


def is_threshold(name: str) -> bool:
    """In a position, `t` is the threshold and `t.NAME` is one group's own."""
    return name.partition(".")[0] == "t"


def slider_for(loaded: Sequence[Cases], file: LessonFile) -> tuple[Stops, float]:
    """Steps of 0.01 where those separate the scores well enough, and else stops made for the scores."""
    opening = loaded[0].sweep
    low = min(cases.sweep.thresholds[0] for cases in loaded)
    high = max(cases.sweep.thresholds[-1] for cases in loaded)
    probabilities = low >= 0 and high <= 1
    told_apart = len(set(opening.at(HUNDREDTHS.thresholds).tp)) >= min(20, len(set(opening.tp)) / 2)
    threshold = file.spec.lab.threshold
    if threshold is None:
        threshold = 0.5 if probabilities and told_apart else opening.best_threshold("youden")
    elif max(low - threshold, threshold - high) > (high - low) / 2 > 0:
        fix = f"lies far outside the scores. Use one from {low:.3g} to {high:.3g}"
        file.doubt(f"the threshold {threshold:g} {fix}", ("lab", "threshold"))
    # A threshold far from every score gets no stop, and is then reported with its own field.
    reach = (0, 1) if probabilities else (2 * low - high, 2 * high - low)
    named = [threshold, *(named for named in _named_thresholds(file.spec) if reach[0] <= named <= reach[1])]
    if probabilities and told_apart and np.isin(named, HUNDREDTHS.thresholds).all():
        return HUNDREDTHS, threshold
    return stops_for([cases.sweep for cases in loaded], named), threshold


def _named_thresholds(spec: LessonSpec) -> Iterator[float]:
    sees = [getattr(step.task, "see", None) for step in spec.steps]
    positions = [
        *(step.set for step in spec.steps),
        *(fact.at for fact in spec.facts.values()),
        *(position for step in spec.steps for position in step.paper_positions),
        *(see and see.set for see in sees),
        *({"t": text} for step in spec.steps for text in step.paper_thresholds),
    ]
    for name, text in (pair for position in positions for pair in (position or {}).items()):
        with suppress(Refusal):
            if is_threshold(name):
                yield number(text)
    yield from (each.threshold for each in spec.populations.values() if each.threshold is not None)
