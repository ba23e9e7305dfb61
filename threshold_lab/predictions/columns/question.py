"""What the reader asks where the file leaves a choice open."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from threshold_lab.errors import Refusal
from threshold_lab.predictions.wording import listed

Role = Literal[
    "label",
    "score",
    "predicted",
    "positive",
    "confidence",
    "logits",
    "lower_is_positive",
    "count",
    "weight",
    "split",
    "group",
]
# An empty name answers these with "no column".
OPTIONAL_ROLES = ("count", "weight", "split", "group")
_MOST_LISTED = 30
MAY_BE_MISSING = "The file may have no such column."


class Suggestion(TypedDict, total=False):
    """Arguments for `choose`."""

    label: str
    scores: list[str]
    predicted: str
    positive: list[str]
    confidence: bool
    logits: bool
    lower_is_positive: bool
    count: str
    weight: str
    split: str
    group: str


@dataclass(frozen=True)
class Question:
    """``role`` is also the name of the command's flag. A question of yes or no has no ``candidates``.

    It is a ``tie`` where no name favours the suggested answer over another.
    """

    role: Role
    text: str
    candidates: tuple[str, ...] = ()
    tie: bool = False

    @property
    def advice(self) -> str:
        flag = self.role.replace("_", "-")
        if not self.candidates:
            return f"Add --{flag} or --no-{flag}."
        none = f" If there is none, add --{flag}=" if self.role in OPTIONAL_ROLES else ""
        return f"Add --{flag} with one of: {listed(self.candidates, _MOST_LISTED)}.{none}"


class Ambiguous(Refusal):
    """The file leaves choices open. Passing ``suggestion`` to `choose` accepts the likeliest answers.

    ``role``, ``question`` and ``candidates`` are those of the first of the ``questions``.
    ``obstacle`` says why the suggestion cannot be used as it is, if it cannot.
    """

    def __init__(self, questions: Sequence[Question], suggestion: Suggestion, obstacle: str = "") -> None:
        self.questions, self.suggestion, self.obstacle = tuple(questions), suggestion, obstacle
        first = questions[0]
        self.role, self.question, self.candidates = first.role, first.text, first.candidates
        asked = " ".join(f"{each.text} {each.advice}" for each in questions)
        super().__init__(f"{asked} {obstacle}".rstrip())
