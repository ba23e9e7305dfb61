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


class Written(TypedDict):
    """What an instructor reads of an answer that is not marked.

    The threshold and the lab's settings are in words. The text is empty only if SCORM had no room.
    """

    text: NotRequired[str]
    threshold: NotRequired[str]
    settings: NotRequired[str]


class FirstAnswer(TypedDict):
    """An answer to an open question is "noted". "shown" means that the key was asked for instead.

    `also` has the labels of any other misconceptions that it shows.
    """

    answer: list[str]
    outcome: Literal["right", "wrong", "noted", "shown"]
    misconception: str | None
    label: str | None
    also: NotRequired[list[str]]
    written: NotRequired[Written]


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
