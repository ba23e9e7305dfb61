"""The small pictures that stand beside a step's text. `web/lesson/pictures.js` draws them."""

from dataclasses import replace
from typing import Any

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import Lab, Words
from threshold_lab.lab.figures import worked

from .facts import counts_of_fact
from .lesson_lab import Place
from .schema import Figure, LessonSpec
from .text import Writer

PAIRS = 1000


def picture(figure: Figure, spec: LessonSpec, lab: Lab, place: Place, writer: Writer) -> dict[str, Any]:
    drawn: dict[str, Any] = {"kind": figure.kind, "caption": writer.inline(figure.caption or "")}
    if figure.kind == "matrix":
        counts = counts_of_fact(writer.facts, figure.of)
        sides = [worked(counts, spec.words), worked(counts.swapped(), _swapped(spec.words))]
        if figure.opens_swapped:
            sides.reverse()
        return drawn | {"sides": sides if figure.swap else sides[:1], "metrics": figure.metrics}
    if figure.kind == "inbox":
        fact = spec.facts.get(figure.of or "")
        if fact is None or not fact.messages:
            raise Refusal("an inbox needs 'of:' to name a fact that has 'messages'")
        return drawn | {"messages": [message.model_dump() for message in fact.messages]}
    if figure.kind == "pairs":
        return drawn | {"settings": place.settings, "pairs": _pairs(lab, place)}
    return drawn


def _swapped(words: Words) -> Words:
    """Each cell keeps its people and its story name, and takes the other class's textbook role."""
    partners = {
        "positive": "negative",
        "positives": "negatives",
        "flagged": "cleared",
        "tp": "tn",
        "fp": "fn",
    }
    partners |= {second: first for first, second in partners.items()}
    return replace(words, **{name: getattr(words, partner) for name, partner in partners.items()})


def _pairs(lab: Lab, place: Place) -> dict[str, Any]:
    """Random pairs of one positive and one negative, and how the positives' tally grows."""
    cases, rng = lab.view(place.settings).cases, np.random.default_rng(0)
    truth, scores = cases.truth[cases.sent_rows], cases.scores[cases.sent_rows]
    positive, negative = (rng.choice(np.flatnonzero(side), PAIRS) for side in (truth, ~truth))
    # The AUC of a single pair is 1 for a win, 0 for a loss and a half for a tie.
    wins = np.array(
        [metrics.sweep([1, 0], scores[list(pair)]).roc_auc for pair in zip(positive, negative, strict=True)]
    )
    tally = wins.cumsum()
    return {
        "positive": positive,
        "negative": negative,
        "win": wins,
        "tally": tally,
        "share": tally / np.arange(1, PAIRS + 1),
    }
