"""A compiled lesson, as the player and the rest of the course get it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from threshold_lab.lab.payloads import LabData, LabDetails, Place
from threshold_lab.multiclass.payloads import BoardStageData
from threshold_lab.tasks.payloads import Task, TaskSubject
from threshold_lab.wire import Html


class StepPicture(TypedDict):
    """What all pictures have. The rest is in each kind's module in `pictures/`."""

    kind: str
    caption: Html


class Paper(TypedDict):
    """A step on a worksheet. `task` is None where the screen's serves. `places` are to be tabled."""

    text: Html
    task: Task | None
    places: list[Place]


class Step(TypedDict):
    """A step opens at `place`, but for what it keeps of the learner's choice in the step `kept_from`.

    One that `stays` leaves the stage as it finds it. `needs` gives the earlier steps that it cannot do
    without, each with the reason. `controls` and `cards` are None where all are on show. `asked_at` is
    where the question tells the learner to take the stage before answering.
    """

    name: str
    formerly: list[str]
    title: str
    text: Html
    teaches: str | None
    place: Place
    stays: bool
    keep: list[str]
    kept_from: str | None
    needs: dict[str, str]
    scene: str
    focus: list[str]
    quiet: list[str]
    takeaway: Html
    controls: list[str] | None
    cards: list[str] | None
    notation: Literal["story", "textbook"]
    trace: list[str]
    picture: StepPicture | None
    task: Task | None
    asked_at: Place | None
    about: TaskSubject | None
    needs_lab: bool
    paper: Paper


class LessonPart(TypedDict):
    title: str
    minutes: int
    steps: list[str]


class Ending(TypedDict):
    """`place` is where the lesson's own cases open."""

    name: str
    place: Place
    focus: list[str]
    takeaways: list[Html]


class TeachingNotes(TypedDict):
    goals: list[Html]
    timing: list[Html]
    mistakes: list[Html]
    prompts: list[Html]


class LessonPage(TypedDict):
    """It has a `lab` or a `board`. `parts` is empty for a lesson in one piece."""

    slug: str
    title: str
    summary: Html
    credit: Html
    minutes: int
    parts: list[LessonPart]
    steps: list[Step]
    ending: Ending
    notes: TeachingNotes
    lab: LabData | None
    board: BoardStageData | None


class RecipeFile(TypedDict):
    name: str
    gzip: str


class RecipeGroups(TypedDict):
    """Python source: the `column` of groups, and the key that it has for each group's name."""

    column: str
    keys: dict[str, str]


class RecipeVariant(TypedDict):
    """Places in the recipe's `code` and `files`. A `file` of None is the lab's own download of its scores."""

    model: int | None
    before: int
    after: int
    reads: str | None
    file: int | None
    groups: RecipeGroups | None


class Recipe(TypedDict):
    """Each variant runs its `model`, `before`, a line that sets the threshold, and `after`."""

    code: list[Html]
    files: list[RecipeFile]
    variants: dict[str, RecipeVariant]


class LessonDetails(TypedDict):
    """What the page fetches once it is on show. `doubts` are for `check`: slips that a lesson survives."""

    lab: LabDetails | None
    recipe: Recipe | None
    doubts: list[str]


class StepOutline(TypedDict):
    """An open question has a `task`, but is not `keyed`. A `written` answer is handed in to be read."""

    name: str
    formerly: list[str]
    title: str
    teaches: str | None
    task: bool
    keyed: bool
    written: bool
    fingerprint: str | None


class LessonBrief(TypedDict):
    """`former_slug` is the address that earlier releases made of the folder's name, where that differs.

    A lesson that is `further` has no number and is not required. An `intro` is such a lesson, offered first.
    """

    slug: str
    former_slug: str | None
    title: str
    short: str
    summary: Html
    minutes: int
    order: int
    further: bool
    intro: bool
    parts: list[LessonPart]
    steps: list[StepOutline]


class CourseIdentity(TypedDict):
    """What keeps one course's saved answers from another's. `name` is its id, or else its title, or empty."""

    name: str
    has_id: bool


class NamedSet(TypedDict):
    """A practice set or a check from the course file. `query` opens it on the practice page."""

    title: str
    query: dict[str, str]


class LessonOutline(LessonBrief):
    """`course` is that of the course file that offers the lesson, if one does."""

    number: int
    course: NotRequired[CourseIdentity | None]


class LessonData(LessonPage):
    """With `only_step`, the lab holds the tables of that step alone, and `lesson_tables` gives the rest."""

    outline: list[LessonOutline]
    only_step: NotRequired[str]
