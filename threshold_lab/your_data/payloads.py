"""What passes between Python and `web/your_data/`, on the page, in a notebook and in an offline copy."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from threshold_lab.lab.payloads import LabData, Worked
from threshold_lab.multiclass.payloads import Board

ThresholdGoal = Literal["f1", "youden", "recall", "precision", "cost"]
DownloadKind = Literal["figures", "classes", "thresholds", "scores", "copy"]


class OwnWords(TypedDict, total=False):
    """The fields of `lab.Words`."""

    cases: str
    positive: str
    negative: str
    positives: str
    negatives: str
    flagged: str
    cleared: str
    tp: str
    fn: str
    fp: str
    tn: str
    score: str
    currency: str
    metric_names: dict[str, str]


class DecisionSettings(TypedDict, total=False):
    """All that the user has said about deciding, as they typed it. The browser keeps it, not the server.

    `thresholds` are by model. While there is a `goal`, they are whatever meets it. `typed` sets the current
    model's, and `opening` (from the address) every model's; neither comes back. A model that is in
    `group_thresholds` has one for each group instead. `words_about` names the positive and the negative
    class that `words` were written for, and `other_words` keeps those written for other positive classes.
    """

    model: str
    scene: str
    thresholds: dict[str, float]
    group_thresholds: dict[str, dict[str, float]] | None
    typed: str
    opening: str
    goal: ThresholdGoal | None
    floor: str
    prevalence: str
    miss: str
    alarm: str
    choose_on: str | None
    report_on: str | None
    probabilities: bool | None
    words: OwnWords
    words_about: list[str]
    other_words: dict[str, OwnWords]


class ModelFindings(TypedDict):
    """`too_low` and `too_high` join `warnings` at thresholds outside `lowest` to `highest`.

    `reason` says why the threshold meets the goal, and `cheapest` what the cheapest one saves. `chosen_on`
    has figures at each stop for the split on which thresholds are chosen, and `few_false_alarms` a warning
    or "" for each stop.
    """

    name: str
    axis: int
    warnings: list[str]
    lowest: float
    highest: float
    too_low: list[str]
    too_high: list[str]
    few_false_alarms: list[str]
    reason: str | None
    cheapest: str | None
    chosen_on: dict[str, list[float | None]] | None


class ScoreFindings(TypedDict):
    """`captions` are by scene. `setting` says which cases the lab shows.

    Models on another scale than the first have their slider in one of `other_labs`: a model's `axis` is 0
    for `lab`, and counts on from 1 through those.
    """

    lab: LabData
    other_labs: list[LabData]
    models: list[ModelFindings]
    comparisons: list[str]
    prevalence: float
    captions: dict[str, str]
    setting: str
    file_suffix: str


class DownloadOffer(TypedDict):
    kind: DownloadKind
    label: str


class Findings(TypedDict):
    """One of `scores`, `worked` and `board` is set.

    `cautions` say how the figures may mislead. Other `notes` are on the reading, and `terms` on the deciding.
    """

    name: str
    title: str | None
    sentence: str
    n: int
    dropped: int
    positive: str | None
    cases: str
    cautions: list[str]
    notes: list[str]
    terms: list[str]
    warnings: list[str]
    splits: list[str]
    settings: DecisionSettings
    scores: ScoreFindings | None
    worked: Worked | None
    worked_groups: dict[str, Worked]
    board: Board | None
    board_groups: dict[str, dict[str, float | None]]


class FileReading(TypedDict, total=False):
    sheet: str | None
    header_row: int | None
    encoding: str | None


class UploadedFile(TypedDict):
    """`token` is a secret that the browser makes up for each file and way of reading it."""

    token: str
    name: str
    simulated: bool
    reading: FileReading


class ColumnPicks(TypedDict, total=False):
    """The arguments of `predictions.choose`. The reader suggests whatever is left open."""

    label: str | None
    scores: list[str]
    predicted: str | None
    positive: list[str]
    weight: str | None
    group: str | None
    split: str | None
    leave_out: list[str]
    keep: list[str]
    count: str | None
    confidence: bool | None
    logits: bool | None
    lower_is_positive: bool | None


class ColumnOptions(TypedDict):
    """What each pick could be. `unused` names a column, such as of weights, that the figures ignore."""

    sheets: list[str]
    sheet: str | None
    label: list[str]
    score: list[str]
    predicted: list[str]
    classes: list[str]
    class_scores: list[dict[str, str]]
    amounts: list[str]
    group: list[str]
    missing: list[str]
    unused: dict[str, str]
    in_use: ColumnPicks


class ColumnReview(TypedDict):
    """A choice for the user to confirm. Adding `suggestion` to the picks accepts it."""

    questions: list[str]
    roles: list[str]
    suggestion: ColumnPicks


class FirstRows(TypedDict):
    """`positive` says for each row whether its true class is a positive one."""

    heads: list[str]
    rows: list[list[str]]
    positive: list[bool]
    more_columns: int


class UploadParams(TypedDict):
    """With `review`, the choice of columns is shown for confirming even where nothing is open."""

    file: UploadedFile
    picks: ColumnPicks
    settings: DecisionSettings
    review: NotRequired[bool]


class UploadDownloadParams(UploadParams):
    kind: DownloadKind


class UploadToken(TypedDict):
    token: str


class UploadAnswer(TypedDict, total=False):
    """It has `findings`, or else a `review` or a `refusal` or both. An unreadable file has only a refusal.

    `header` is the same for all files with the same column names.
    """

    findings: Findings
    review: ColumnReview
    refusal: str
    header: str
    options: ColumnOptions
    first_rows: FirstRows
    downloads: list[DownloadOffer]


class UploadLimits(TypedDict):
    megabytes: int
    rows: int
    models: int
    shared_megabytes: int
    minutes: int
    encodings: dict[str, str]


class OfflineCopy(TypedDict):
    findings: Findings
    about: str


class YourDataPage(TypedDict, total=False):
    limits: UploadLimits
    sample_picks: ColumnPicks
    copy: OfflineCopy
