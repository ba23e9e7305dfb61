"""What a story calls its cases, classes and cells."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Words:
    """Plain text throughout. `positives` and `negatives` must read well after "all the"."""

    cases: str = "cases"
    positive: str = "Positive"
    negative: str = "Negative"
    positives: str = "positive cases"
    negatives: str = "negative cases"
    flagged: str = "Flagged"
    cleared: str = "Cleared"
    tp: str = "caught"
    fn: str = "missed"
    fp: str = "false alarms"
    tn: str = "rightly cleared"
    score: str = "model’s score"
    currency: str = ""
