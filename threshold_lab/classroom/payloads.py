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
    step can have several. `live` has the figures that the task quotes, as written. `tab` names the browser
    tab that made the move, so that any other tab that presents this class can follow it.
    """

    lesson: PlainText
    step: PlainText
    phase: Phase
    line: NotRequired[PlainText | None]
    tab: NotRequired[PlainText]
    fingerprint: NotRequired[PlainText]
    live: NotRequired[dict[PlainText, PlainText]]
    slider: NotRequired[PhoneSlider]


class RoomPlace(TypedDict):
    lesson: str
    lesson_title: str
    step: str
    title: str


class RoomScreen(TypedDict):
    """`question` is the number, within the room, of the one being voted on. See also `Move`."""

    place: RoomPlace
    phase: Phase
    line: str | None
    question: int | None
    tab: NotRequired[str]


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
    """`task` holds the key, and is there only at the reveal. If `final`, a counted vote cannot be changed."""

    screen: RoomScreen | None
    ended: bool
    final: bool
    task: Task | None


class ProjectorNews(TypedDict):
    """`voted` and `tallies` have the first vote and the second. An open vote's tally is empty.

    `task` is the question as it was asked, and is there once a vote has closed. `revealed` says that the
    phones have seen its key.
    """

    screen: RoomScreen | None
    ballot: Ballot | None
    task: Task | None
    revealed: bool
    locked: bool
    ended: bool
    joined: int
    voted: list[int]
    tallies: list[list[AnswerCount]]


class RoomKeys(TypedDict):
    code: str
    secret: str


class Lock(TypedDict):
    locked: bool


class QuestionResult(TypedDict):
    """`again` says that the class had already seen the answer."""

    again: bool
    place: RoomPlace
    ballot: Ballot
    task: Task | None
    tallies: list[list[AnswerCount]]


class RoomResults(TypedDict):
    """Times are in seconds since 1970."""

    started: int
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
