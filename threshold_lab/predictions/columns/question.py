"""What the reader asks where it cannot be sure."""

from collections.abc import Iterable, Sequence
from typing import Literal

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing.table import Column
from threshold_lab.predictions.wording import listed

Role = Literal["label", "score", "predicted", "positive"]
_HELD = {"label": "true classes", "score": "scores for the positive class", "predicted": "predicted classes"}


class Ambiguous(Refusal):
    """The file leaves one choice open. ``role`` is also the name of the command's flag for it."""

    def __init__(self, role: Role, question: str, candidates: Iterable[str]) -> None:
        self.role, self.question, self.candidates = role, question, tuple(candidates)
        super().__init__(f"{question} Add --{role} with one of: {listed(self.candidates, MAX_CLASSES)}.")


def which(role: Role, columns: Iterable[Column], reason: str = "") -> Ambiguous:
    question = f"{reason} Which column holds the {_HELD[role]}?".lstrip()
    return Ambiguous(role, question, (column.name for column in columns))


def only(role: Role, columns: Sequence[Column]) -> Column:
    if len(columns) > 1:
        raise which(role, columns)
    return columns[0]
