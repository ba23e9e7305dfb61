"""What passes between a room, its projector and its phones."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab.homework.payloads import GradebookLimits
from threshold_lab.tasks.payloads import Task
from threshold_lab.wire import Html

Phase = Literal["reading", "vote", "split", "second-vote", "second-split", "reveal"]

_Words = Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")]
_Finite = Annotated[float, Field(allow_inf_nan=False)]


class SliderVariant(TypedDict):
    """One setting of the lab's controls. `shown` has each figure as written, for every row."""

    key: _Words
    label: _Words
    shown: dict[_Words, list[_Words]]


class PhoneSlider(TypedDict):
    """A lab in brief, which the projector looks up. All plain text. It opens at `row` and `variant`.

    With a threshold for each of the `groups`, the rows are those of their grid, flattened.
    """

    thresholds: Annotated[list[_Finite], Field(min_length=1)]
    labels: list[_Words]
    groups: Annotated[list[_Words], Field(max_length=8)]
    row: int
    variant: _Words
    names: dict[_Words, _Words]
    variants: Annotated[list[SliderVariant], Field(min_length=1)]


class Move(TypedDict):
    """Where the instructor takes the room. It says all, so sending it twice does no harm.

    `line` asks "Where would you draw the line?" in place of the step's task, and names that asking, since a
    step can have several. `live` has the figures that the task quotes, as written.
    """

    lesson: _Words
    step: _Words
    phase: Phase
    line: NotRequired[_Words | None]
    fingerprint: NotRequired[_Words]
    live: NotRequired[dict[_Words, _Words]]
    slider: NotRequired[PhoneSlider]


class RoomPlace(TypedDict):
    lesson: str
    lesson_title: str
    step: str
    title: str


class RoomScreen(TypedDict):
    """`question` is the number, within the room, of the one being voted on. For `line`, see `Move`."""

    place: RoomPlace
    phase: Phase
    line: str | None
    question: int | None


class BallotNumber(TypedDict):
    label: str
    unit: Literal["count", "share", "decimal"]


class Ballot(TypedDict):
    """A question without its key. Options go by letter, since even a name could give the key away."""

    question: Html
    live: dict[str, str]
    step_text: NotRequired[Html]
    options: NotRequired[list[Html]]
    number: NotRequired[BallotNumber]
    slider: NotRequired[PhoneSlider]


class PhoneAnswer(TypedDict, total=False):
    """A letter, or a value, or a variant and a row of the slider."""

    letter: _Words
    value: _Finite
    variant: _Words
    row: int


class Vote(TypedDict):
    """`sent` rises with each vote from one browser, so that a delayed one cannot replace a newer one."""

    question: Annotated[int, Field(ge=1, lt=2**31)]
    round: Literal[1, 2]
    answer: PhoneAnswer
    sent: Annotated[int, Field(ge=0, lt=2**53)]


class StoredAnswer(TypedDict, total=False):
    """An option's stable name, or a value, or a place on the slider, with a threshold for each group."""

    option: str
    value: float
    variant: str
    row: int
    thresholds: list[float]


class AnswerCount(TypedDict):
    answer: StoredAnswer
    count: int


class PhoneNews(TypedDict):
    """`task` holds the key, and is there only at the reveal."""

    screen: RoomScreen | None
    ended: bool
    task: Task | None


class ProjectorNews(TypedDict):
    """`voted` and `tallies` have the first vote and the second. An open vote's tally is empty."""

    screen: RoomScreen | None
    ended: bool
    joined: int
    voted: list[int]
    tallies: list[list[AnswerCount]]


class RoomKeys(TypedDict):
    code: str
    secret: str


class QuestionResult(TypedDict):
    place: RoomPlace
    ballot: Ballot
    task: Task | None
    tallies: list[list[AnswerCount]]


class RoomResults(TypedDict):
    """Times are in seconds since 1970."""

    started: int
    kept_until: int
    ended: bool
    joined: int
    screen: RoomScreen | None
    questions: list[QuestionResult]


class KnownMisconception(TypedDict):
    belief: str
    taught_at: RoomPlace | None


class ClassPage(TypedDict):
    misconceptions: dict[str, KnownMisconception]
    gradebook: GradebookLimits


class ClassAddress(TypedDict):
    address: str
    network: str


class ClassAddresses(TypedDict):
    addresses: list[ClassAddress]


class QrText(TypedDict):
    text: str


class QrPicture(TypedDict):
    url: str
