"""A task as the browser grades it, its ballot in a class, and the progress that answering leaves behind."""

from typing import Annotated, Any, Literal, NotRequired

import pydantic
from typing_extensions import TypedDict

from threshold_lab.lab.payloads import Place
from threshold_lab.wire import Html


class Diagnosis(TypedDict):
    """What a wrong answer shows. `label` reads after a count: "31 worked out precision"."""

    why: Html
    label: str | None
    misconception: str | None
    idea: str | None


class ChoiceOption(Diagnosis):
    """Answers are kept by `name`, so options can move."""

    name: str
    text: Html
    correct: bool


class Mistake(Diagnosis):
    value: float
    tolerance: float


class Field(TypedDict):
    """One box for a number. `method` is said when a wrong answer is none of the known `mistakes`."""

    name: str
    label: str
    unit: Literal["count", "share", "decimal"]
    answer: float
    shown: str
    tolerance: float
    mistakes: list[Mistake]
    method: Html


class Task(TypedDict):
    """What every compiled task has. Each module in `kinds/` extends it.

    `fingerprint` changes with the question or its key, and with nothing else. For `keyed` and `scored`, see
    `TaskKind`.
    """

    kind: str
    fingerprint: str
    question: Html
    keyed: bool
    scored: bool
    idea: str | None
    conceal: list[str]
    hint: Html
    solution: Html


class TaskSubject(TypedDict):
    """The place that a question is about, and those of its figures there that the task uses.

    `answer` names the one that is asked for. `at_opening` says that the place is where the step opens.
    """

    place: Place
    figures: dict[str, float | None]
    answer: str | None
    at_opening: bool


# A vote, as a phone sends it or as it is stored. Each kind of task chooses the keys.
Answer = dict[str, Any]

PlainText = Annotated[str, pydantic.Field(max_length=500, pattern=r"^[^\x00]*$")]


class SliderVariant(TypedDict):
    """One setting of the lab's controls. `shown` has each figure as written, for every row."""

    key: PlainText
    label: PlainText
    shown: dict[PlainText, list[PlainText]]


class PhoneSlider(TypedDict):
    """A lab in brief, which the projector looks up. All plain text. It opens at `row` and `variant`.

    With a threshold for each of the `groups`, the rows are those of their grid, flattened.
    """

    thresholds: Annotated[list[pydantic.FiniteFloat], pydantic.Field(min_length=1)]
    labels: list[PlainText]
    groups: Annotated[list[PlainText], pydantic.Field(max_length=8)]
    row: int
    variant: PlainText
    names: dict[PlainText, PlainText]
    variants: Annotated[list[SliderVariant], pydantic.Field(min_length=1)]


class BallotNumber(TypedDict):
    label: str
    unit: Literal["count", "share", "decimal"]


class BallotForm(TypedDict, total=False):
    """What a student fills in on a phone."""

    options: list[Html]
    number: BallotNumber
    slider: PhoneSlider


class Ballot(BallotForm):
    """A question without its key. `live` has the figures that it quotes, as written."""

    kind: str
    question: Html
    live: dict[str, str]
    step_text: NotRequired[Html]


class FirstAnswer(TypedDict):
    """An answer to an open question is "noted". "shown" means that the key was asked for instead."""

    answer: list[str]
    outcome: Literal["right", "wrong", "noted", "shown"]
    misconception: str | None
    label: str | None


class TaskRecord(TypedDict):
    """`answer` is an option's name, what was typed in each box, or a threshold and the lab's settings.

    `question` is the task's fingerprint. Version 1 kept neither that nor the first of several answers.
    """

    question: str | None
    attempts: int
    done: bool
    right: bool
    answer: list[str]
    first: FirstAnswer | None


class IdeaTally(TypedDict):
    """`review` is how many right answers in practice the idea still needs."""

    right: int
    wrong: int
    review: int


class CheckResult(TypedDict):
    right: int
    asked: int


class ProblemSet(TypedDict):
    """A fixed set or a final check. `query` reopens it, and `ideas` has one entry for each problem."""

    title: str
    query: dict[str, str]
    ideas: list[str]


class Learner(TypedDict):
    id: str
    name: str


class Progress(TypedDict):
    """Version 2. `seen`, `tasks` and `choices` are keyed "lesson/step", and a set's answers "id/number".

    `places` holds the query at which each page was left, and `last` the lesson that was open last.
    `check` is the latest final check, by idea.
    """

    format: str
    version: int
    learner: Learner | None
    last: str | None
    places: dict[str, dict[str, str]]
    seen: dict[str, bool]
    tasks: dict[str, TaskRecord]
    choices: dict[str, dict[str, str]]
    ideas: dict[str, IdeaTally]
    sets: dict[str, ProblemSet]
    check: dict[str, CheckResult] | None
