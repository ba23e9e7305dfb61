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


class GradebookFile(TypedDict):
    """Files with the same `source` were saved by one browser under one name."""

    id: str
    path: str
    source: str


class GradebookRow(TypedDict):
    """`scores` has an entry for each piece of work. `doubts` say why this may not be exactly one student."""

    name: str
    files: list[GradebookFile]
    accounts: list[str]
    doubts: list[str]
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


class Gain(TypedDict):
    """The shares of first tries that were right in two checks, and their difference."""

    before: float
    after: float
    gain: float


class IdeaGain(TypedDict):
    """Over the `students` who answered this idea in both checks."""

    name: str
    students: int
    gain: Gain


class StudentGain(TypedDict):
    """`ideas` has the gain on each of the comparison's ideas."""

    overall: Gain
    ideas: list[float | None]


class Comparison(TypedDict):
    """Two checks, by title. `rows` follows the gradebook's, with None for a student who has no gain.

    `out_of_order` names those who have none because they sat the later check first.
    """

    before: str
    after: str
    students: int
    out_of_order: list[str]
    overall: Gain
    ideas: list[IdeaGain]
    rows: list[StudentGain | None]


class WrittenAnswer(TypedDict):
    """Whatever the task did not ask for is empty."""

    text: str
    threshold: str
    settings: str


class WrittenQuestion(TypedDict):
    """`answers` follows the gradebook's rows, with None for a student who wrote nothing."""

    place: GradebookPlace
    answers: list[WrittenAnswer | None]


class Gradebook(TypedDict):
    """`unread` counts the files that may hold work and could not be read."""

    questions: int
    unread: int
    work: list[GradebookWork]
    rows: list[GradebookRow]
    comparisons: list[Comparison]
    hardest: list[HardQuestion]
    misconceptions: list[SharedMisconception]
    written: list[WrittenQuestion]
    notes: list[FileNote]


class GradebookAnswer(Gradebook):
    csv: str


class GradebookLimits(TypedDict):
    files: int
    bytes: int
    wording: str
