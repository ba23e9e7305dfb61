"""The small pictures that stand beside a step's text. `web/lesson/pictures.js` draws them."""

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import Cases
from threshold_lab.lab.figures import worked
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.text import Writer

from .facts import counts_of_fact, lab_of
from .payloads import InboxMessage, Pairs, StepPicture
from .populations import swapped
from .schema import LessonSpec, PictureSpec
from .stage import Stage

PAIRS = 1000


def picture(spec: PictureSpec, lesson: LessonSpec, stage: Stage, place: Place, writer: Writer) -> StepPicture:
    caption = writer.inline(spec.caption or "")
    if spec.kind == "matrix":
        counts = counts_of_fact(writer.facts, spec.of)
        sides = [worked(counts, writer.words), worked(counts.swapped(), swapped(writer.words))]
        if spec.opens_swapped:
            sides.reverse()
        return {
            "kind": "matrix",
            "caption": caption,
            "sides": sides[: 1 + spec.swap],
            "metrics": spec.metrics,
        }
    cases = lab_of(stage, "this picture").lab.variant(place["settings"]).cases
    if spec.kind == "inbox":
        return {"kind": "inbox", "caption": caption, "messages": _messages(spec, lesson, cases)}
    if spec.kind == "pairs":
        return {"kind": "pairs", "caption": caption, "settings": place["settings"], "pairs": _pairs(cases)}
    return {"kind": "means", "caption": caption}


def _messages(spec: PictureSpec, lesson: LessonSpec, cases: Cases) -> list[InboxMessage]:
    """A fact's messages stay where they were sorted. Those of the population on show follow the slider."""
    if (fact := lesson.facts.get(spec.of or "")) and fact.messages:
        return [
            {
                "subject": each.subject,
                "body": each.body,
                "positive": each.positive,
                "flagged": each.flagged,
                "score": None,
            }
            for each in fact.messages
        ]
    columns = cases.features(np.arange(len(cases.scores))) if len(cases.scores) <= 200 else {}
    if not columns.keys() >= {"subject", "body"}:
        raise Refusal("an inbox needs the step's population to be made of 'messages', at most 200 of them")
    return [
        {"subject": subject, "body": body, "positive": positive, "flagged": False, "score": score}
        for subject, body, positive, score in zip(
            columns["subject"], columns["body"], cases.truth.tolist(), cases.scores.tolist(), strict=True
        )
    ]


def _pairs(cases: Cases) -> Pairs:
    """Random pairs of one positive and one negative, and how the positives' tally grows."""
    rng = np.random.default_rng(0)
    weights = np.ones(len(cases.scores)) if cases.weights is None else cases.weights
    chances = (side * weights / weights[side].sum() for side in (cases.truth, ~cases.truth))
    positive, negative = (rng.choice(cases.scores, PAIRS, p=chance) for chance in chances)
    # The AUC of a single pair is 1 for a win, 0 for a loss and a half for a tie.
    wins = np.array([metrics.sweep([1, 0], pair).roc_auc for pair in zip(positive, negative, strict=True)])
    tally = wins.cumsum()
    return {
        "positive": positive.tolist(),
        "negative": negative.tolist(),
        "win": wins.tolist(),
        "tally": tally.tolist(),
        "share": (tally / np.arange(1, PAIRS + 1)).round(5).tolist(),
    }
