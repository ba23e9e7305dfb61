"""One file, and what the visitor has said about its columns."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Ambiguous, Candidates, Choice, Table

from .analysis import Analysis, shortened

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 6, 12


@dataclass(frozen=True)
class Picks:
    """The visitor's own choices. The reader proposes whatever is left open."""

    label: str | None = None
    scores: tuple[str, ...] = ()
    predicted: str | None = None
    positive: str | None = None


@dataclass(frozen=True)
class Question:
    role: str
    text: str
    candidates: tuple[str, ...]


@dataclass(eq=False)
class Upload:
    """After `pick`, exactly one of `analysis`, `question` and `refusal` is set.

    `workbook` keeps the file's bytes where there is another sheet to turn to.
    """

    table: Table
    workbook: bytes | None = None
    note: str | None = None
    picks: Picks = field(default_factory=Picks)
    shown: Picks = field(default_factory=Picks)
    choice: Choice | None = None
    options: Candidates = field(default_factory=lambda: Candidates((), (), (), ()))
    analysis: Analysis | None = None
    question: Question | None = None
    refusal: str | None = None

    def pick(self, picks: Picks) -> None:
        self.picks = picks
        self.choice = self.analysis = self.question = self.refusal = None
        try:
            self.choice = reader.choose(self.table, **asdict(picks))
            self.analysis = Analysis(reader.load(self.table, self.choice))
        except Ambiguous as doubt:
            self.question = Question(doubt.role, doubt.question, doubt.candidates)
        except Refusal as refusal:
            self.refusal = str(refusal)
        if choice := self.choice:
            self.shown = Picks(choice.label, choice.scores, choice.predicted, choice.positive)
        else:
            self.shown = replace(picks, label=picks.label or reader.proposed_label(self.table))
        self.options = reader.candidates(self.table, self.shown.label)

    def changed(self, role: str, value: Any) -> Picks:
        """The picks with one changed, and without those that the change makes senseless."""
        picks = replace(self.picks, label=self.shown.label)
        match role:
            case "label":
                return Picks(value, tuple(name for name in picks.scores if name != value))
            case "score":
                rivals = (name for name in self.shown.scores[1:] if name != value)
                return replace(picks, scores=(value, *rivals), predicted=None)
            case "rivals":
                return replace(picks, scores=(*self.shown.scores[:1], *value), positive=self.shown.positive)
            case "predicted":
                return replace(picks, scores=(), predicted=value)
        # A score column that is named after a class must follow the positive class.
        of_classes = self.choice.class_scores.values() if self.choice else ()
        scores = tuple(name for name in picks.scores if value is not None and name not in of_classes)
        return replace(picks, scores=scores, positive=value)

    def preview(self) -> dict[str, Any]:
        """The top left corner of the table."""
        cells = self.table.cells(self.table.rows[:_PREVIEW_ROWS], list(self.table.columns)[:_PREVIEW_COLUMNS])
        rows = [[shortened(cell, 24) for cell in row] for row in zip(*cells.values(), strict=True)]
        return {"heads": [shortened(name, 24) for name in cells], "rows": rows}
