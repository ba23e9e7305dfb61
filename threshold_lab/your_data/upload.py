"""One file's table, and the answer to a choice of its columns."""

import threading

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.page import Download
from threshold_lab.predictions import Ambiguous, Choice, Table

from .analysis import Analysis
from .downloads import download, offers
from .payloads import ColumnOptions, ColumnPicks, DecisionSettings, DownloadKind, FirstRows, UploadAnswer
from .wording import shortened

_FIRST_ROWS, _FIRST_COLUMNS = 6, 12
# The arrays kept for each row, and for each of its scores: parsed, sorted, counted and weighted.
_BYTES_A_ROW, _BYTES_A_SCORE = 40, 110


class Upload:
    """`notes` join the reader's own."""

    def __init__(self, table: Table, notes: list[str]) -> None:
        self.table, self._notes = table, notes
        self._analysed: tuple[ColumnPicks, Analysis] | None = None
        # A download can overlap a change, and the working memory is estimated for one at a time.
        self._turn = threading.Lock()

    @property
    def nbytes(self) -> int:
        models = len(self._analysed[1].predictions.scores) if self._analysed else 0
        return self.table.nbytes + len(self.table.rows) * (_BYTES_A_ROW + _BYTES_A_SCORE * models)

    def _analysis(self, picks: ColumnPicks) -> Analysis:
        if not self._analysed or self._analysed[0] != picks:
            self._analysed = None
            predictions = reader.load(self.table, reader.choose(self.table, **picks))
            self._analysed = picks, Analysis(predictions, [*self._notes, *reader.notes(predictions)])
        return self._analysed[1]

    def answer(self, picks: ColumnPicks, settings: DecisionSettings) -> UploadAnswer:
        """Unusable columns are answered with others to choose from. Unusable settings are refused."""
        with self._turn:
            try:
                analysis = self._analysis(picks)
            except Refusal as doubt:
                return self._undecided(picks, doubt)
            findings = analysis.findings(settings)
            return {
                "findings": findings,
                "options": self._options(picks, analysis.predictions.choice),
                "downloads": offers(analysis, findings),
            }

    def download(self, picks: ColumnPicks, settings: DecisionSettings, kind: DownloadKind) -> Download:
        with self._turn:
            return download(self._analysis(picks), settings, kind)

    def _undecided(self, picks: ColumnPicks, doubt: Refusal) -> UploadAnswer:
        answer: UploadAnswer = {"options": self._options(picks, None), "first_rows": self._first_rows()}
        if isinstance(doubt, Ambiguous):
            answer["question"] = {
                "role": doubt.role,
                "text": doubt.question,
                "candidates": list(doubt.candidates),
            }
        else:
            answer["refusal"] = str(doubt)
        return answer

    def _options(self, picks: ColumnPicks, choice: Choice | None) -> ColumnOptions:
        in_use = picks.copy()
        if choice:
            in_use |= {
                "label": choice.label,
                "scores": list(choice.scores),
                "predicted": choice.predicted,
                "positive": list(choice.positives),
                "weight": choice.weight,
                "confidence": choice.confidence_in is not None,
            }
        elif not picks.get("label"):
            in_use["label"] = reader.proposed_label(self.table)
        found = reader.candidates(self.table, in_use["label"])
        return {
            "sheets": list(self.table.sheets),
            "sheet": self.table.sheet,
            "label": list(found.label),
            "score": [name for name in found.score if name not in found.row_numbers],
            "predicted": list(found.predicted),
            "classes": list(dict.fromkeys([*found.positive, *picks.get("keep", [])])),
            "class_scores": list(choice.class_scores.values()) if choice else [],
            "amounts": list(found.weight),
            "group": list(found.group),
            "missing": list(found.missing),
            "unused": choice.unused if choice else {},
            "in_use": in_use,
        }

    def _first_rows(self) -> FirstRows:
        cells = self.table.cells(self.table.rows[:_FIRST_ROWS], list(self.table.columns)[:_FIRST_COLUMNS])
        rows = [[shortened(cell, 24) for cell in row] for row in zip(*cells.values(), strict=True)]
        return {"heads": [shortened(name, 24) for name in cells], "rows": rows}
