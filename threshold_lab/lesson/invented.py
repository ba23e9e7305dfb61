"""The rows of a population that is written out in `lesson.yaml`: counts, scores or messages."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import worked_example

from .schema import Message, Population
from .sources import Floats, Rows, frame_rows

CASE_LIMIT = 250_000
COUNTED_AT = 0.5


def invented_rows(population: Population) -> Rows:
    threshold = COUNTED_AT if population.threshold is None else population.threshold
    if population.counts:
        cases = _example(metrics.Counts(**population.counts.model_dump()), threshold)
        frame = pd.DataFrame({"label": cases[0].astype(int), "score": cases[1]})
    elif scores := population.scores:
        labels = [1] * len(scores.positive) + [0] * len(scores.negative)
        frame = pd.DataFrame({"label": labels, "score": scores.positive + scores.negative})
    else:
        messages = population.messages or []
        frame = pd.DataFrame([message.model_dump(include={"subject", "body"}) for message in messages])
        frame["label"] = [int(message.positive) for message in messages]
        frame["score"] = _message_scores(messages, threshold)
    if frame["label"].nunique() < 2:
        raise Refusal("a population needs cases of both classes")
    return frame_rows(frame)


def _example(counts: metrics.Counts, threshold: float) -> tuple[np.ndarray, Floats]:
    if not (counts.positives and counts.negatives):
        raise Refusal("a population needs cases of both classes")
    if counts.n > CASE_LIMIT:
        raise Refusal(f"a population may have at most {CASE_LIMIT:,} cases. Scale the counts down")
    cases = worked_example(counts, threshold)
    return cases.truth, cases.scores


def _message_scores(messages: Sequence[Message], threshold: float) -> Floats:
    """Their own scores, or else invented ones on the side of the threshold that `flagged` says."""
    given = [message.score for message in messages if message.score is not None]
    if len(given) == len(messages):
        return np.array(given)
    if given:
        raise Refusal("give every message a 'score', or none of them")
    truth, flagged = np.array([(message.positive, message.flagged) for message in messages]).T
    example_truth, example_scores = _example(metrics.counts_of(truth, flagged), threshold)
    scores = np.empty(len(messages))
    # Within each of the four cells, the message listed first scores highest.
    scores[np.lexsort((-np.arange(len(messages)), flagged, truth))] = example_scores[
        np.lexsort((example_scores, example_truth))
    ]
    return scores
