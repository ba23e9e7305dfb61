"""What a story calls its cases, classes and cells."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

# The key of `metric_names` that names the ROC curve's upright axis, where that is not recall's own name.
ROC_RECALL = "tpr"


@dataclass(frozen=True, kw_only=True)
class Words:
    """Plain text throughout. `positives` and `negatives` must read well after "all the".

    `metric_names` renames metrics, as when a medical story calls recall "Sensitivity".
    """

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
    metric_names: dict[str, str] = field(default_factory=dict, hash=False)

    def changed(self, words: Mapping[str, Any]) -> "Words":
        return replace(self, **words)

    def of_the_story(self) -> dict[str, str]:
        """Every word but the metrics' names."""
        return {key: word for key, word in asdict(self).items() if isinstance(word, str)}
