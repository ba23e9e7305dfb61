"""What `web/lab/lab.js` mounts. A `ColumnId` is a place among the columns, which variants share."""

from typing import NotRequired

from typing_extensions import TypedDict

from threshold_lab.wire import Html

ColumnId = int


class Place(TypedDict):
    """A row of the slider and a value for each control. With `rows`, each group has a row of its own."""

    row: int
    settings: dict[str, str]
    rows: NotRequired[dict[str, int] | None]


class MetricEntry(TypedDict):
    """`total` is the count that it divides by, if that has a name, and `whole` says it in words."""

    name: str
    question: str
    top: str
    bottom: str
    total: str | None
    whole: str
    also: str


class Glossary(TypedDict):
    """`axes` names each curve's horizontal axis, then its vertical one."""

    words: dict[str, str]
    cells: dict[str, str]
    metrics: dict[str, MetricEntry]
    axes: dict[str, list[str]]
    units: dict[str, str]


class Worked(TypedDict):
    """One fixed matrix. `cards` are the metrics to show where a page has no choice of its own."""

    cards: list[str]
    glossary: Glossary
    figures: dict[str, float | None]


class ControlOption(TypedDict):
    value: str
    label: str
    sealed_until: str | None


class LabControl(TypedDict):
    name: str
    label: str
    options: list[ControlOption]
    default: str
    slider: bool
    when: dict[str, list[str]]
    hidden: bool


class Tick(TypedDict):
    row: int
    label: str


class SliderStops(TypedDict):
    thresholds: list[float]
    labels: list[str]
    positions: list[float]
    ticks: list[Tick]
    step: float | None
    stretched: bool
    rating: bool
    sign: int


class Contour(TypedDict):
    f1: float
    x: list[float]
    y: list[float]


class TuningLine(TypedDict):
    label: str
    accuracy: list[float]


class Tuning(TypedDict):
    control: str
    lines: list[TuningLine]


class Story(TypedDict):
    """A population's words, and where its data came from."""

    glossary: Glossary
    credit: Html | None


class CurveColumns(TypedDict):
    x: ColumnId
    y: ColumnId
    stops: ColumnId


class Tables(TypedDict):
    """`lanes` counts the positives, then the negatives, in each of a thousand slices of the axis."""

    table: dict[str, ColumnId]
    summary: dict[str, float | None]
    lanes: list[ColumnId]
    roc: CurveColumns
    pr: CurveColumns


class GroupTables(Tables):
    name: str


class LabVariant(Tables):
    """`complete` says that the details list every case. `weighted` counts need not be whole."""

    story: int
    weighted: bool
    complete: bool
    groups: list[GroupTables]
    calibration: dict[str, ColumnId] | None
    certain_score: float | None


class CaseList(TypedDict):
    """The cases behind a variant. A simulated population has each of them `repeats` times."""

    labels: ColumnId
    scores: ColumnId
    repeats: ColumnId | None
    weights: ColumnId | None
    groups: ColumnId | None
    group_names: list[str]
    features: int


class Feature(TypedDict):
    name: str
    values: list[str | float | bool | None]


class LabDetails(TypedDict):
    """What can follow once the lab is on show. `columns` continues the first part's."""

    variants: dict[str, LabVariant]
    columns: list[list[float | None]]
    cases: dict[str, CaseList]
    features: list[list[Feature]]


class LabData(TypedDict):
    stories: list[Story]
    stops: SliderStops
    row: int
    controls: list[LabControl]
    cards: list[str]
    scenes: list[str]
    extras: list[str]
    compare: str | None
    contours: list[Contour]
    tuning: Tuning | None
    variants: dict[str, LabVariant]
    columns: list[list[float | None]]
    details: LabDetails | None
