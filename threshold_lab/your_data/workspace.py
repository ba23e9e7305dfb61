"""All that one visitor has on `/your-data`: the file, the threshold, and what the browser was last told."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.lab.stops import Stops

from .analysis import Analysis
from .finder import find
from .upload import Picks, Upload

_EXTRA_STOPS = 12


class Workspace:
    """`spare` is the file that is not on show: a refused one, or the last good one while a question is open.

    `revision` counts changes of file or columns, so that a late message about earlier data is ignored.
    """

    def __init__(self) -> None:
        # Streamlit starts a rerun without waiting for the last one to end.
        self.lock = threading.RLock()
        self.revision = 0
        self._jumps = 0
        self._last_message: Any = None
        self.clear()

    def clear(self) -> None:
        self.upload: Upload | None = None
        self.spare: Upload | None = None
        self.refusal: str | None = None
        self._threshold: float | None = None
        self._start_over()

    def _start_over(self) -> None:
        self.revision += 1
        self.model = 0
        self._extra_stops: list[float] = []
        self._lab: tuple[Stops, dict[str, Any]] | None = None
        self._labs_built = 0
        self.jump()

    @property
    def analysis(self) -> Analysis | None:
        return self.upload.analysis if self.upload else None

    @property
    def threshold(self) -> float | None:
        """None without scores."""
        if not self.analysis or not self.analysis.models:
            return None
        return self.analysis.default_threshold if self._threshold is None else self._threshold

    @property
    def model_name(self) -> str | None:
        return self.analysis.models[self.model] if self.analysis and self.analysis.models else None

    def open(
        self, data: bytes | str, name: str, *, note: str | None = None, sheet: str | None = None
    ) -> None:
        """Read a file. If it is refused, what was on show stays."""
        try:
            table = reader.read_table(data, name, sheet=sheet)
        except Refusal as refusal:
            self._refuse(name, str(refusal))
            return
        upload = Upload(table, data if len(table.sheets) > 1 and isinstance(data, bytes) else None, note)
        upload.pick(Picks())
        if upload.refusal and self.analysis:
            self._refuse(name, upload.refusal)
            self.spare = upload
        else:
            self._show(upload)

    def _refuse(self, name: str, reason: str) -> None:
        self.refusal = f"“{name}” was not opened. {reason}"
        if self.analysis:
            self.spare = None

    def _show(self, upload: Upload) -> None:
        if self.analysis:
            self.spare, self._threshold = self.upload, None
        if upload.analysis or self.spare is upload:
            self.spare = None
        self.upload, self.refusal = upload, None
        self._start_over()

    def turn_to_spare(self) -> None:
        if self.spare:
            self._show(self.spare)

    def change(self, role: str, value: Any) -> None:
        """Choose another sheet, column or positive class."""
        if not (upload := self.upload):
            return
        if role == "sheet":
            self.open(upload.workbook or b"", upload.table.name, sheet=value)
            return
        before = upload.analysis.models[:1] if upload.analysis else None
        upload.pick(upload.changed(role, value))
        self.refusal = None
        if analysis := upload.analysis:
            self.spare = None
            if self._threshold is not None and analysis.models and before not in (None, analysis.models[:1]):
                low, high = analysis.stops.thresholds[[0, -1]]
                self._threshold = self._threshold if low <= self._threshold <= high else None
        self._start_over()

    def arrive(self, threshold: str | None) -> None:
        """The page was opened, with this `t` in its URL. Without a good one, the lab is where it was left."""
        with suppress(Refusal):
            self._threshold = reader.parse_threshold(threshold or "")
        self.jump()

    def hear(self, message: Any) -> None:
        """Act, once, on what the view sent: where the lab stands, and any request."""
        if not isinstance(message, dict) or message == self._last_message:
            return
        self._last_message = message
        if message.get("revision") != self.revision or not self.upload:
            return
        if (question := self.upload.question) and message.get("answer") in question.candidates:
            self.change(question.role, message["answer"])
        elif self.analysis and self.analysis.models:
            self._move(self.analysis, message)

    def _move(self, analysis: Analysis, message: Mapping[str, Any]) -> None:
        model, threshold = message.get("model"), message.get("threshold")
        if isinstance(model, int) and 0 <= model < len(analysis.models):
            self.model = model
        with suppress(Refusal):
            if isinstance(threshold, str) and (moved := reader.parse_threshold(threshold)) != self.threshold:
                self._threshold = moved
        try:
            if "typed" in message:
                self._threshold = reader.parse_threshold(str(message["typed"]))
                self.jump()
            elif "goal" in message:
                self._threshold, reply = find(analysis.predictions, analysis.models[self.model], message)
                self.jump(reply)
        except Refusal as refusal:
            self.jump(str(refusal), refused=True)

    def jump(self, reply: str = "", *, refused: bool = False) -> None:
        """Have the browser's lab go to where this one stands. A drag needs no answer, and gets none."""
        self._jumps += 1
        self._reply = {"text": reply, "refused": refused}
        self._view: dict[str, Any] | None = None

    def view(self) -> dict[str, Any]:
        """For `web/your_data/page.js`. It stays the same object until the browser has something to learn."""
        if self._view is None:
            self._view = {"revision": self.revision, "jump": self._jumps, **self._content()}
        return self._view

    def _content(self) -> dict[str, Any]:
        if not (upload := self.upload):
            return {"kind": "empty"}
        if not (analysis := upload.analysis):
            question = upload.question
            asked = {"text": question.text, "candidates": question.candidates} if question else None
            return {"kind": "undecided", "question": asked, "refusal": upload.refusal, **upload.preview()}
        threshold = self.threshold
        if threshold is None:
            return analysis.without_scores
        if not self._lab or threshold not in self._lab[0].thresholds:
            self._extra_stops = [*self._extra_stops, threshold][-_EXTRA_STOPS:]
            stops = analysis.stops.including(self._extra_stops)
            self._lab = stops, analysis.lab(stops)
            self._labs_built += 1
        stops, lab = self._lab
        return self.scores_view(analysis, stops, lab) | {"edition": self._labs_built, "reply": self._reply}

    def scores_view(self, analysis: Analysis, stops: Stops, lab: dict[str, Any]) -> dict[str, Any]:
        return {
            "kind": "scores",
            "lab": lab,
            "row": stops.row_of(self.threshold or 0),
            "model": self.model,
            "models": analysis.models,
            "calibrations": analysis.calibrations,
        }

    def summary(self) -> dict[str, Any] | None:
        """For `web/own/summary.js`: what was read, and what to beware of where the lab now stands."""
        if not self.upload or not (analysis := self.analysis):
            return None
        predictions = analysis.predictions
        return {
            "name": self.upload.table.name,
            "n": predictions.n,
            "dropped": predictions.dropped,
            "positive": predictions.choice.positive,
            "warnings": reader.warnings(predictions, self.threshold, self.model_name),
            "notes": [*filter(None, [self.upload.note]), *analysis.notes],
        }
