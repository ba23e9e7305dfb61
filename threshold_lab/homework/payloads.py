"""What `web/homework/gradebook.js` shows."""

from typing_extensions import TypedDict


class GradebookScore(TypedDict):
    answered: int
    first_time: int
    in_the_end: int


class GradebookPlace(TypedDict):
    """Where a question is asked. `slug` is None if this app does not offer it."""

    title: str
    slug: str | None
    query: dict[str, str]


class GradebookWork(TypedDict):
    title: str
    questions: int


class GradebookRow(TypedDict):
    """`scores` has an entry for each piece of work."""

    name: str
    file: str
    saved: str | None
    total: GradebookScore
    scores: list[GradebookScore]
    misconceptions: list[str]


class HardQuestion(TypedDict):
    """`share` missed it at first. `answered` leaves out the students whose first try is not known."""

    place: GradebookPlace
    score: GradebookScore
    share: float


class SharedMisconception(TypedDict):
    """`students` showed it, of the `asked` who answered a question on which anyone did."""

    label: str
    students: int
    asked: int
    share: float
    places: list[GradebookPlace]


class FileNote(TypedDict):
    remark: str
    files: list[str]


class Gradebook(TypedDict):
    work: list[GradebookWork]
    rows: list[GradebookRow]
    hardest: list[HardQuestion]
    misconceptions: list[SharedMisconception]
    notes: list[FileNote]


class GradebookAnswer(Gradebook):
    csv: str


class GradebookLimits(TypedDict):
    files: int
    bytes: int
    wording: str
