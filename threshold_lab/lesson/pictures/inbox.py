"""Messages in two trays, flagged and cleared."""

import numpy as np
from typing_extensions import TypedDict

from threshold_lab.errors import Refusal

from .context import BaseSpec, Context

MOST_MESSAGES = 200

Spec = BaseSpec


class InboxMessage(TypedDict):
    """One with a `score` is sorted by the slider, and one without by `flagged`."""

    subject: str
    body: str
    positive: bool
    flagged: bool
    score: float | None


class InboxPicture(TypedDict):
    messages: list[InboxMessage]


def build(spec: Spec, context: Context) -> InboxPicture:
    """A fact's messages stay where they were sorted. Those of the population on show follow the slider."""
    if (fact := context.file.spec.facts.get(spec.of or "")) and fact.messages:
        return {
            "messages": [
                {
                    "subject": each.subject,
                    "body": each.body,
                    "positive": each.positive,
                    "flagged": each.flagged,
                    "score": None,
                }
                for each in fact.messages
            ]
        }
    cases = context.cases
    columns = cases.features(np.arange(len(cases.scores))) if len(cases.scores) <= MOST_MESSAGES else {}
    if not columns.keys() >= {"subject", "body"}:
        raise Refusal(
            f"an inbox needs the step's population to be made of 'messages', at most {MOST_MESSAGES} of them"
        )
    rows = zip(columns["subject"], columns["body"], cases.truth.tolist(), cases.scores.tolist(), strict=True)
    return {
        "messages": [
            {"subject": subject, "body": body, "positive": positive, "flagged": False, "score": score}
            for subject, body, positive, score in rows
        ]
    }
