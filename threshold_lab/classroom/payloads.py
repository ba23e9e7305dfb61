"""What passes between a room, its projector and its phones."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from threshold_lab.homework.payloads import GradebookLimits
from threshold_lab.tasks.payloads import Answer, Ballot, PhoneSlider, PlainText, Task

Phase = Literal["reading", "vote", "split", "second-vote", "second-split", "reveal"]


class Move(TypedDict):
    """Where the instructor takes the room. It says all, so sending it twice does no harm.

    `line` asks "Where would you draw the line?" in place of the step's task, and names that asking, since a
    step can have several. `live` has the figures that the task quotes, as written.
    """

    lesson: PlainText
    step: PlainText
    phase: Phase
    line: NotRequired[PlainText | None]
    fingerprint: NotRequired[PlainText]
    live: NotRequired[dict[PlainText, PlainText]]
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


class Vote(TypedDict):
    """`sent` rises with each vote from one browser, so that a delayed one cannot replace a newer one."""

    question: Annotated[int, Field(ge=1, lt=2**31)]
    round: Literal[1, 2]
    answer: Answer
    sent: Annotated[int, Field(ge=0, lt=2**53)]


class AnswerCount(TypedDict):
    answer: Answer
    count: int


class PhoneNews(TypedDict):
    """`task` holds the key, and is there only at the reveal."""

    screen: RoomScreen | None
    ended: bool
    task: Task | None


class ProjectorNews(TypedDict):
    """`voted` and `tallies` have the first vote and the second. An open vote's tally is empty."""

    screen: RoomScreen | None
    ballot: Ballot | None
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
