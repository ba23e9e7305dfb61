"""Predictions and their figures as CSV, with users' names made safe for a spreadsheet."""

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.spreadsheet import csv_text, inert

from .figures import COUNT_KEYS, Thresholds, figures, group_figures, threshold_of, total_figures
from .stakes import NO_STAKES, Stakes

_BLOCK = 50_000


def _split_of(predictions: Predictions) -> dict[str, str]:
    """The name of the split, where these are the cases of one, so that a file says which they are."""
    names = list(predictions.splits)
    return {"split": inert(names[0])} if len(names) == 1 else {}


def threshold_csv(predictions: Predictions, *, most: int | None = None) -> str:
    """A row for each model and distinct score, or for ``most`` of them spread evenly by rank."""
    split = _split_of(predictions)

    def rows() -> Iterator[Sequence[Any]]:
        for model, swept in predictions.sweeps.items():
            thresholds = swept.thresholds
            if most is not None and len(thresholds) > most:
                thresholds = thresholds[np.linspace(0, len(thresholds) - 1, most).round().astype(int)]
            names = [inert(model), inert(predictions.choice.positive or "")]
            for block in np.array_split(thresholds, len(thresholds) // _BLOCK + 1):
                counts = swept.at(block)
                yield from (
                    [*names, *row, *split.values()]
                    for row in _rows(
                        predictions.choice.oriented(block), *(getattr(counts, key) for key in COUNT_KEYS)
                    )
                )

    return csv_text(("model", "positive", "threshold", *COUNT_KEYS, *split), rows())


def figures_csv(
    predictions: Predictions,
    threshold: Thresholds = None,
    *,
    stakes: Stakes = NO_STAKES,
    group_thresholds: Mapping[str, Mapping[str, float]] | None = None,
) -> str:
    """A row for each public key, and a column for each model and for each of its groups.

    ``threshold`` is one for all models, or one for each by name. A model named in ``group_thresholds``
    has one for each group instead, and its own column adds the groups up. An interval takes two rows.
    """
    columns = []
    for model in predictions.choice.scores or [None]:
        own, name = threshold_of(threshold, model), model or "value"
        if each := (group_thresholds or {}).get(name):
            columns.append((name, total_figures(predictions, each, model, stakes)))
        else:
            columns.append((name, figures(predictions, own, model, stakes=stakes)))
        groups = group_figures(predictions, each or own, model, stakes=stakes)
        columns += [(f"{name}: {group}", found) for group, found in groups.items()]
    cells = [dict(_cells(found)) for _, found in columns]
    rows = [[key, *(column[key] for column in cells)] for key in cells[0]]
    if stakes.priced:
        for key, cost in zip(("fp_cost", "fn_cost"), stakes.costs, strict=True):
            rows.append([key, *[inert(cost) if isinstance(cost, str) else cost] * len(cells)])
    rows += [[key, *[name] * len(cells)] for key, name in _split_of(predictions).items()]
    if predictions.choice.lower_is_positive:
        rows.append(["lower_is_positive", *[True] * len(cells)])
    return csv_text(("figure", *(inert(name) for name, _ in columns)), rows)


def _cells(found: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in found.items():
        if key.endswith("_ci"):
            yield from zip((f"{key}_low", f"{key}_high"), value or (None, None), strict=True)
        else:
            yield key, inert(value) if isinstance(value, str) else value


def classes_csv(predictions: Predictions) -> str:
    """A row for each true class: its figures against the rest, then its row of the matrix."""
    matrix, names = predictions.matrix, predictions.choice.classes
    cells = _rows(*(getattr(matrix.per_class, key) for key in COUNT_KEYS), *matrix.matrix.T)
    split = _split_of(predictions)
    rows = ([inert(name), *row, *split.values()] for name, row in zip(names, cells, strict=True))
    return csv_text(("class", *COUNT_KEYS, *(inert(f"predicted {name}") for name in names), *split), rows)


def scores_csv(predictions: Predictions, model: str | None = None) -> str:
    """Every case: 1 for the positive class, its score at full precision, and any weight."""
    cases = {
        "label": predictions.truth.astype(np.int8),
        "score": predictions.choice.oriented(predictions.scores[predictions.model(model)]),
    }
    if predictions.weights is not None:
        cases["weight"] = predictions.weights
    written = io.BytesIO()
    arrow_csv.write_csv(pa.table(cases), written, arrow_csv.WriteOptions(include_header=False))
    return ",".join(cases) + "\n" + written.getvalue().decode()


def _rows(*columns: Any) -> Iterator[Sequence[Any]]:
    """Columns of numbers as rows, with a blank for undefined."""
    return zip(*(np.where(np.isnan(column), "", column.astype(object)) for column in columns), strict=True)
