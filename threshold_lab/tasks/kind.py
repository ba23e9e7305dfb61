"""What every kind of task provides, and what a lesson's step gives it to work with."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

import hashlib
import json
from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from typing_extensions import TypedDict, Unpack

from threshold_lab.errors import Refusal
from threshold_lab.lab.payloads import Place
from threshold_lab.metrics import Counts
from threshold_lab.wire import Html

from .fields import Position, Section, Text
from .payloads import Answer, Ballot, BallotForm, PhoneSlider, Task
from .text import Writer

if TYPE_CHECKING:
    from .kinds.find import Goal, GoalKey


class StepContext(Protocol):
    """The step that a task is compiled for."""

    @property
    def idea(self) -> str | None: ...

    @property
    def place(self) -> Place:
        """Where the step opens."""

    @property
    def writer(self) -> Writer: ...

    def locate(self, change: Position, *, from_defaults: bool = False) -> Place:
        """The step's place after this change, or with `from_defaults` the lab's opening after it."""

    def counts(self, fact: str) -> Counts: ...

    def solve(self, goal: "Goal") -> "GoalKey": ...

    def writer_with_best(self, best: Place) -> Writer:
        """A writer that also knows the figures where a goal is best met."""

    def require_threshold(self, wanted: str) -> None:
        """Refuses `wanted` in a lesson whose stage has no threshold."""


class Extras(TypedDict, total=False):
    idea: str | None
    conceal: Sequence[str]
    hint: Html
    solution: Html


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


class TaskKind(Section):
    """A task as a lesson file writes it. A kind adds its own fields, and overrides what differs for it.

    The instance methods serve the lesson's compiler. The class methods are given a compiled task.
    """

    question: Text
    conceal: list[str] = []
    needs_lab: bool = False

    # Whether an answer can be wrong, and whether the first one counts for or against the step's idea.
    keyed: ClassVar[bool] = True
    scored: ClassVar[bool] = True
    # The field to point an author to, when the task cannot be compiled.
    main_field: ClassVar[str] = ""
    # Whether presenting takes the lab to a position that the question quotes.
    visits_quoted_place: ClassVar[bool] = False

    @abstractmethod
    def compile(self, step: StepContext) -> Task: ...

    def moves_the_lab(self) -> bool:
        """Whether the learner has to move the lab in order to finish."""
        return False

    def needs_opening_place(self) -> bool:
        """Whether the task only makes sense from where the step opens."""
        return False

    def controls_needed(self, place: Place) -> Sequence[str]:
        return ()

    def curves_traced(self) -> Sequence[str]:
        return ()

    def figure_answered(self) -> str | None:
        """The figure that is the answer, like "start.recall", or arithmetic from its one fact's name on."""
        return None

    def fact_shown(self) -> str | None:
        """The fact whose whole confusion matrix the task works through."""
        return None

    def extras(self, step: StepContext, writer: Writer | None = None) -> Extras:
        hint, solution = (
            (writer or step.writer).inline(getattr(self, name, None) or "") for name in ("hint", "solution")
        )
        return {"idea": step.idea, "conceal": self.conceal, "hint": hint, "solution": solution}

    @classmethod
    def common(cls, kind: str, question: Html, key: object, **extras: Unpack[Extras]) -> Task:
        """The fields of every compiled task. Saved answers hold only while `question` and `key` do."""
        return {
            "kind": kind,
            "fingerprint": digest([question.split(), key]),
            "question": question,
            "keyed": cls.keyed,
            "scored": cls.scored,
            "idea": extras.get("idea"),
            "conceal": list(extras.get("conceal", ())),
            "hint": extras.get("hint", ""),
            "solution": extras.get("solution", ""),
        }

    @classmethod
    def is_read_by_instructor(cls, task: Any) -> bool:
        """Whether the answer itself is handed in, in place of a mark."""
        return False

    @classmethod
    def places_visited(cls, task: Any) -> Sequence[Place]:
        """Where the task takes the lab at once, so that the lesson's first download must hold them."""
        return ()

    @classmethod
    def ballot(cls, task: Any, slider: PhoneSlider | None) -> BallotForm:
        """What a phone needs in order to vote. It must not give the key away."""
        raise Refusal("A class cannot vote on this kind of task.")

    @classmethod
    def stored_vote(cls, task: Any, ballot: Ballot, sent: Answer) -> Answer:
        """A phone's answer, checked and in the form that is stored. Equal answers are tallied together."""
        raise Refusal("A class cannot vote on this kind of task.")
