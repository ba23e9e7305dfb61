"""One set of predictions, packed for `web/your_data/page.js`. Each costly part is worked out once."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import metrics
from threshold_lab import predictions as reader
from threshold_lab.lab.cases import Cases
from threshold_lab.lab.controls import Control, Option
from threshold_lab.lab.figures import worked
from threshold_lab.lab.lab import Lab
from threshold_lab.lab.stops import Stops, stops_for
from threshold_lab.lab.words import Words
from threshold_lab.multiclass.board import board
from threshold_lab.predictions import Predictions
from threshold_lab.wire import plain

MODEL = "model"
_LISTED_COLUMNS = 6
_LISTED_LETTERS = 40


def shortened(text: str, most: int) -> str:
    """Cut in the middle, since similar names often differ only at the end."""
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"


def _class_name(name: str) -> str:
    """A bare 1 or 0 among the counts would pass for one of them."""
    return f"Class {name}" if name.lstrip("-").isdigit() else name


def _listed(predictions: Predictions, rows: NDArray[np.intp]) -> dict[str, list[Any]]:
    """What identifies a case in the list behind a cell of the matrix."""
    others = predictions.features(rows, _LISTED_COLUMNS).items()
    cells = {name: [shortened(cell, _LISTED_LETTERS) for cell in column] for name, column in others}
    return {"row in the file": predictions.rows[rows].tolist(), **cells}


@dataclass(frozen=True, eq=False)
class Analysis:
    predictions: Predictions

    @property
    def models(self) -> tuple[str, ...]:
        return self.predictions.choice.scores

    @cached_property
    def words(self) -> Words:
        choice = self.predictions.choice
        others = [name for name in choice.classes if name != choice.positive]
        return Words(
            positive=_class_name(choice.positive or ""),
            negative=_class_name(others[0]) if len(others) == 1 else "The rest",
            score=self.models[0] if len(self.models) == 1 else "score",
        )

    @cached_property
    def default_threshold(self) -> float:
        return reader.default_threshold(self.predictions)[0]

    @cached_property
    def stops(self) -> Stops:
        return stops_for(list(self.predictions.sweeps.values()))

    @cached_property
    def cases(self) -> list[Cases]:
        predictions = self.predictions
        return [
            Cases(predictions.truth, scores, partial(_listed, predictions), swept=predictions.sweeps[name])
            for name, scores in predictions.scores.items()
        ]

    @property
    def is_sampled(self) -> bool:
        """Whether the browser holds only some of the cases."""
        return bool(self.models) and len(self.cases[0].sent_rows) < self.predictions.n

    def lab(self, stops: Stops, *, scores_only: bool = False) -> dict[str, Any]:
        """With ``scores_only``, nothing of the file's other columns is in it."""
        cases = (
            [replace(each, features=lambda rows: {}) for each in self.cases] if scores_only else self.cases
        )
        options = [Option(str(at), shortened(name, 28)) for at, name in enumerate(self.models)]
        several = len(options) > 1
        return Lab(
            load=lambda settings: cases[int(settings.get(MODEL, 0))],
            words=self.words,
            controls=[Control(MODEL, "Model", options, "0")] if several else [],
            compare=MODEL if several else None,
            stops=stops,
            extras=("intervals", "metrics"),
        ).payload()

    @cached_property
    def calibrations(self) -> list[dict[str, Any] | None]:
        """For each model, its calibration plot; None where the scores are not probabilities."""
        return [self._calibration(name) for name in self.models]

    def _calibration(self, model: str) -> dict[str, Any] | None:
        chances = reader.probabilities(self.predictions, model)
        if chances is None:
            return None
        bins = metrics.calibration(self.predictions.truth, chances)
        low, high = metrics.wilson_interval(bins.positives, bins.n)
        points = {"said": bins.mean_score, "seen": bins.positive_share, "low": low, "high": high}
        return dict(plain(points | {"positives": bins.positives, "n": bins.n}))

    @cached_property
    def without_scores(self) -> dict[str, Any]:
        """What predicted classes alone can show."""
        if self.predictions.choice.positive is None:
            return {"kind": "classes", "board": board(self.predictions.matrix)}
        return {"kind": "matrix", "worked": worked(self.predictions.counts(), self.words)}

    @cached_property
    def notes(self) -> list[str]:
        return reader.notes(self.predictions)
