"""What the practice page opens with, and the problems that it asks for."""

from typing import Literal

from typing_extensions import TypedDict

from threshold_lab.lab.payloads import Glossary
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.tasks.kinds.choose import ChoiceTask
from threshold_lab.tasks.kinds.number import NumberTask
from threshold_lab.wire import Html


class ProblemTable(TypedDict):
    """The first item of each row is its heading."""

    kind: Literal["table"]
    caption: str
    head: list[str]
    rows: list[list[str]]


class ProblemMatrix(TypedDict):
    """`story` is a place in the page's `glossaries`."""

    kind: Literal["matrix"]
    story: int
    figures: dict[str, float | None]
    cards: list[str]


class ProblemScores(TypedDict):
    kind: Literal["scores"]
    lanes: list[tuple[str, list[float]]]
    threshold: float | None


class LetteredPoint(TypedDict):
    name: str
    x: float
    y: float


class ProblemCurve(TypedDict):
    """`chance` is the height of that line at each end, or empty."""

    kind: Literal["roc", "pr"]
    axes: tuple[str, str]
    line: dict[str, list[float | None]]
    chance: list[float]
    points: list[LetteredPoint]


ProblemPicture = ProblemTable | ProblemMatrix | ProblemScores | ProblemCurve


class Problem(TypedDict):
    """`picture` is part of the question; `worked` is shown once it is answered."""

    name: str
    idea: str
    kind: str
    title: str
    story: Html
    task: ChoiceTask | NumberTask
    picture: ProblemPicture | None
    worked: ProblemPicture | None


class PracticeOptions(TypedDict, total=False):
    ideas: str
    n: str
    check: str
    edition: str
    problem: str
    review: str


class PracticeQuery(PracticeOptions):
    """The page's URL parameters, as they were typed."""

    seed: str


class ProblemBatch(TypedDict):
    """`query` is the link to share, and `id` names it in saved progress.

    Endless practice comes a `round` at a time, and `next` is the number that opens the following one.
    A `named` batch has its title from the course file. `lacking` lists the ideas that were asked for, or
    that the course teaches, on which this `edition` has no problems.
    """

    id: str
    title: str
    named: bool
    edition: int
    lacking: list[str]
    query: dict[str, str]
    problems: list[Problem]
    round: int
    next: int | None


class TeachingStep(TypedDict):
    slug: str
    step: str
    title: str


class TaughtIdea(TypedDict):
    """`steps` teach the idea, earliest first. `by_kind` has those that teach one kind of problem on it."""

    name: str
    steps: list[TeachingStep]
    by_kind: dict[str, list[TeachingStep]]


class PracticeData(TypedDict):
    """An offline copy opens with the first of its `fixed` sets. It is `alone` if it can link to no lesson."""

    ideas: dict[str, TaughtIdea]
    outline: list[LessonOutline]
    glossaries: list[Glossary]
    edition: int
    longest_seed: int
    longest_set: int
    fixed: list[ProblemBatch] | None
    alone: bool
