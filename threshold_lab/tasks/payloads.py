"""A task as the browser grades it, and the progress that answering leaves behind."""

from typing import Literal

from typing_extensions import TypedDict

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


class TaskPlace(TypedDict):
    row: int
    settings: dict[str, str]


# After a prediction: where the lab starts, and where the learner is asked to take it.
See = TypedDict("See", {"text": Html, "from": TaskPlace, "to": TaskPlace})


class TaskBase(TypedDict):
    """`fingerprint` changes with the question or its key, and with nothing else."""

    fingerprint: str
    question: Html
    idea: str | None
    conceal: list[str]
    hint: Html
    solution: Html


class ChoiceTask(TaskBase):
    kind: Literal["choose", "predict"]
    options: list[ChoiceOption]
    see: See | None


class OpenTask(TaskBase):
    """A judgement, with no key. Without options, the answer is where the slider stands."""

    kind: Literal["open"]
    options: list[ChoiceOption]


class NumberTask(TaskBase):
    kind: Literal["number"]
    layout: Literal["single", "tree", "matrix"]
    root: str | None
    fields: list[Field]


class FindTask(TaskBase):
    """`verdicts[view][row]` is 0 where the goal is met, or the number (from 1) of the shortfall to show.

    With a threshold for each of the `groups`, the rows are those of their grid, flattened.
    """

    kind: Literal["find"]
    verdicts: dict[str, list[int]]
    shortfalls: list[Html]
    opening: dict[str, str]
    best: TaskPlace
    groups: list[str]


class TraceTask(TaskBase):
    """Met by dragging the slider until the curve is drawn."""

    kind: Literal["trace"]
    curve: Literal["roc", "pr", "calibration"]


Task = ChoiceTask | OpenTask | NumberTask | FindTask | TraceTask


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
