"""The JSON of `threshold-lab report`, as text for people."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from threshold_lab import formatting
from threshold_lab import predictions as reader
from threshold_lab.metrics.definitions import METRICS, SUMMARIES, Described
from threshold_lab.predictions import Predictions, printable

Figures = dict[str, Any]
# A row's title, and how its figures are written.
Row = tuple[str, Callable[[float], str]]


def _rows_of(records: Mapping[str, Described]) -> dict[str, Row]:
    return {
        key: (each.name, reader.money if each.unit == "money" else getattr(formatting, each.unit))
        for key, each in records.items()
    }


_ROWS: dict[str, Row] = {
    "threshold": ("Threshold (score >=)", formatting.threshold),
    "n": ("Cases", formatting.count),
    "weighted_n": ("  weighted, as below", formatting.count),
    "prevalence": ("Share positive", formatting.percent),
    "tp": ("True positives (TP)", formatting.count),
    "fp": ("False positives (FP)", formatting.count),
    "fn": ("False negatives (FN)", formatting.count),
    "tn": ("True negatives (TN)", formatting.count),
    **_rows_of(METRICS),
    "macro_f1": (f"Macro {METRICS['f1'].name}", _rows_of(METRICS)["f1"][1]),
    **_rows_of(SUMMARIES),
}
_NEED_SCORES = ("threshold", "roc_auc", "average_precision")
_AVERAGED = ("precision", "recall", "f1")
_WIDEST_MATRIX = 12
_PARTS_ABREAST = 4


def lines(predictions: Predictions, report: Figures, unasked: Sequence[str]) -> Iterator[str]:
    """``unasked`` names the models whose threshold the user did not give."""
    choice = predictions.choice
    models: dict[str, Figures] = report.get("models", {report["score"] or "": report})
    about = {name: f" ({name})" if len(models) > 1 else "" for name in models}
    lower = choice.lower_is_positive
    yield from (choice.sentence, "")
    chosen = {
        "Cases": f"{predictions.n:,}",
        "Split": report.get("reported_on"),
        "Positive class": choice.positive,
    }
    yield from (f"{title + ':':<16}{value}" for title, value in chosen.items() if value)
    yield ""
    yield from (
        _many_classes(predictions, report) if choice.positive is None else _table(models, lower, parts=False)
    )

    for name, model in models.items():
        yield from _parts(f"By {choice.group}{about[name]}", model.get("groups", {}), lower)
        splits = {
            split: found.get("models", {name: found})[name]
            for split, found in report.get("splits", {}).items()
        }
        yield from _parts(f"By {choice.split}{about[name]}", splits, lower)

    verdicts = [
        f"Cost{about[name]}: {model['cheapest']['sentence']}"
        for name, model in models.items()
        if "cheapest" in model
    ]
    verdicts += [comparison["sentence"] for comparison in report.get("comparisons", ())]
    remarks = [f"Note: {note}" for note in report["notes"]]
    for name, model in models.items():
        if name in unasked:
            reason = "the cheapest" if "cheapest" in model else reader.default_threshold(predictions, name)[1]
            remarks.append(f"Note{about[name]}: The threshold is {reason}. Set another with --threshold.")
        remarks += [f"Warning{about[name]}: {warning}" for warning in model["warnings"]]
    for paragraph in filter(None, (verdicts, remarks)):
        yield from ("", *paragraph)


def _parts(title: str, parts: dict[str, Figures], lower: bool) -> Iterator[str]:
    named = list(parts.items())
    for start in range(0, len(named), _PARTS_ABREAST):
        yield from ("", *_table(dict(named[start : start + _PARTS_ABREAST]), lower, parts=True, corner=title))


def _table(columns: dict[str, Figures], lower: bool, *, parts: bool, corner: str = "") -> Iterator[str]:
    """Models side by side, or ``parts`` of the cases, whose sizes differ and need every interval."""
    first = next(iter(columns.values()))
    hidden = set() if parts else {"n", "weighted_n", "prevalence"}
    hidden |= set(_NEED_SCORES if first.get("threshold") is None else ())
    hidden |= {"brier"} if all(found.get("brier") is None for found in columns.values()) else set()
    rows = [[corner, *columns]] if parts or len(columns) > 1 else []
    for key, (title, written) in _ROWS.items():
        if key not in first or key in hidden:
            continue
        heading = title.replace(">=", "<=") if lower else title
        rows.append([heading, *(written(_number(found[key])) for found in columns.values())])
        intervals = [found.get(f"{key}_ci") for found in columns.values()]
        if any(intervals) and (parts or key == "roc_auc"):
            rows.append(
                ["  95% interval", *(" to ".join(map(written, ends or [math.nan])) for ends in intervals)]
            )
    return _aligned(rows)


def _number(figure: float | None) -> float:
    return math.nan if figure is None else figure


def _many_classes(predictions: Predictions, report: Figures) -> Iterator[str]:
    classes, each = predictions.choice.classes, predictions.matrix.per_class
    if len(classes) <= _WIDEST_MATRIX:
        cells = (
            [name, *(formatting.count(n) for n in row)]
            for name, row in zip(classes, report["matrix"], strict=True)
        )
        yield from (*_aligned([["True \\ predicted", *classes], *cells]), "")

    def row(title: str, cases: str, *figures: float) -> list[str]:
        return [
            title,
            cases,
            *(_ROWS[key][1](figure) for key, figure in zip(_AVERAGED, figures, strict=True)),
        ]

    value = {key: _number(figure) for key, figure in report.items()}
    sizes = [formatting.count(size) for size in each.positives]
    rows = [["Class", "Cases", *(METRICS[key].name for key in _AVERAGED)]]
    rows += map(row, classes, sizes, each.precision, each.recall, each.f1)
    for how in ("macro", "weighted", "micro"):
        averages = (value[f"{how}_{key}"] for key in _AVERAGED)
        rows.append(row(f"{how.capitalize()} average", "", *averages))
    yield from (*_aligned(rows), "")
    yield from _aligned([[_ROWS[key][0], _ROWS[key][1](value[key])] for key in ("accuracy", "mcc")])


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    shown = [[printable(cell) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*shown, strict=True))
    for title, *cells in shown:
        yield "  ".join([title.ljust(first), *map(str.rjust, cells, widths)])
