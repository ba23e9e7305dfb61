"""One file's table, and the answer to a choice of its columns."""

import hashlib
import threading
from typing import cast

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.page import Download
from threshold_lab.predictions import Ambiguous, Choice, Table
from threshold_lab.predictions.columns.question import MAY_BE_MISSING
from threshold_lab.predictions.parsing.classes import class_key

from .analysis import Analysis
from .downloads import download, offers
from .payloads import ColumnOptions, ColumnPicks, DecisionSettings, DownloadKind, FirstRows, UploadAnswer
from .wording import shortened

_FIRST_ROWS, _FIRST_COLUMNS = 6, 30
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

    def answer(self, picks: ColumnPicks, settings: DecisionSettings, *, review: bool = False) -> UploadAnswer:
        """Unusable columns are answered with others to choose from. Unusable settings are refused."""
        with self._turn:
            try:
                if review:
                    return self._for_review(picks, reader.choose(self.table, **picks, review=True))
                analysis = self._analysis(picks)
            except Refusal as refusal:
                return self._for_review(picks, refusal)
            choice = analysis.predictions.choice
            findings = analysis.findings(settings)
            return {
                "findings": findings,
                "options": self._options(_in_use(picks, choice), choice.unused),
                "downloads": offers(analysis, findings),
                "header": self._header,
            }

    def download(self, picks: ColumnPicks, settings: DecisionSettings, kind: DownloadKind) -> Download:
        with self._turn:
            return download(self._analysis(picks), settings, kind)

    @property
    def _header(self) -> str:
        """Empty for a file without column names, since the next such file may be laid out in any way."""
        names = repr(list(self.table.columns)).encode()
        return "" if self.table.header_row == 0 else hashlib.sha256(names).hexdigest()[:32]

    def _for_review(self, picks: ColumnPicks, outcome: Choice | Refusal) -> UploadAnswer:
        answer: UploadAnswer = {"header": self._header}
        if isinstance(outcome, Choice | Ambiguous):
            suggestion = cast(ColumnPicks, outcome.suggestion)
            asked = outcome.questions if isinstance(outcome, Ambiguous) else ()
            questions, roles = [each.text for each in asked], [str(each.role) for each in asked]
            # Said once, after the last question about a column, this holds for them all.
            for at in [at for at, text in enumerate(questions) if MAY_BE_MISSING in text][:-1]:
                questions[at] = questions[at].replace(f" {MAY_BE_MISSING}", "")
            answer["review"] = {"questions": questions, "roles": roles, "suggestion": suggestion}
            in_use = picks | suggestion
            if obstacle := self._obstacle(outcome, in_use):
                answer["refusal"] = obstacle
        else:
            answer["refusal"] = str(outcome)
            in_use = picks | {"label": picks.get("label") or reader.proposed_label(self.table)}
        return answer | {"options": self._options(in_use, {}), "first_rows": self._first_rows(in_use)}

    def _obstacle(self, outcome: Choice | Ambiguous, suggested: ColumnPicks) -> str:
        """Why accepting the suggestion would fail, so that the user hears of it beforehand."""
        if isinstance(outcome, Ambiguous) and outcome.obstacle:
            return outcome.obstacle
        try:
            self._analysis(suggested)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _options(self, in_use: ColumnPicks, unused: dict[str, str]) -> ColumnOptions:
        label = in_use.get("label")
        found = reader.candidates(self.table, label if label in self.table.columns else None)
        return {
            "sheets": list(self.table.sheets),
            "sheet": self.table.sheet,
            "label": list(found.label),
            "score": [name for name in found.score if name not in found.row_numbers],
            "predicted": list(found.predicted),
            "classes": list(dict.fromkeys([*found.positive, *in_use.get("keep", [])])),
            "class_scores": list(found.class_scores),
            "amounts": list(found.weight),
            "group": list(found.group),
            "missing": list(found.missing),
            "unused": unused,
            "in_use": in_use,
        }

    def _first_rows(self, in_use: ColumnPicks) -> FirstRows:
        """The chosen columns come first, so that they are in sight however wide the file is."""
        label, columns = in_use.get("label") or "", self.table.columns
        chosen = [
            label,
            *in_use.get("scores", ()),
            *(in_use.get("predicted"), in_use.get("count"), in_use.get("weight")),
            *(in_use.get("split"), in_use.get("group")),
        ]
        names = list(dict.fromkeys([*(name for name in chosen if name and name in columns), *columns]))
        cells = self.table.cells(self.table.rows[:_FIRST_ROWS], names[:_FIRST_COLUMNS])
        positives = set(map(class_key, in_use.get("positive", ())))
        return {
            "heads": list(cells),
            "rows": [[shortened(cell, 24) for cell in row] for row in zip(*cells.values(), strict=True)],
            "positive": [class_key(cell) in positives for cell in cells.get(label, ())],
            "more_columns": len(names) - len(cells),
        }


def _in_use(picks: ColumnPicks, choice: Choice) -> ColumnPicks:
    return picks | {
        "label": choice.label,
        "scores": choice.suggestion.get("scores", []),
        "predicted": choice.predicted,
        "positive": list(choice.positives),
        "weight": None if choice.counted else choice.weight,
        "count": choice.weight if choice.counted else None,
        "confidence": choice.confidence_in is not None,
        "logits": bool(choice.minus),
    }
