"""`threshold-lab report`: the figures for a file of predictions, for people or as JSON."""

import argparse
import io
import json
import math
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from threshold_lab import formatting
from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Predictions, printable

from .column_flags import add_column_flags

_CELLS = {
    "tp": "True positives (TP)",
    "fp": "False positives (FP)",
    "fn": "False negatives (FN)",
    "tn": "True negatives (TN)",
}
_SHARES = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "specificity": "Specificity",
    "fpr": "False positive rate",
}
_WIDEST_MATRIX = 12


def chosen_columns(arguments: argparse.Namespace) -> tuple[reader.Table, reader.Choice]:
    """The file that the flags name, and its columns as they choose them."""
    table = reader.read_file(arguments.file, sheet=arguments.sheet)
    flags = {"label": arguments.label, "scores": arguments.score, "predicted": arguments.predicted}
    return table, reader.choose(table, **flags, positive=arguments.positive)


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="CSV, TSV or xlsx")
    add_column_flags(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    threshold = None if arguments.threshold is None else reader.parse_threshold(arguments.threshold)
    table, choice = chosen_columns(arguments)
    if threshold is not None and not choice.scores:
        raise Refusal("A threshold needs scores, not predicted classes. Add --score, or drop --threshold.")
    predictions = reader.load(table, choice)
    report = _report(predictions, threshold)
    if choice.scores and arguments.predicted is not None:
        report["notes"].append("The figures come from the scores, so --predicted was not used.")
    if arguments.json:
        print(json.dumps(report, indent=2, allow_nan=False))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe cannot write every class name.
        sys.stdout.reconfigure(errors="backslashreplace")
    print("\n".join(map(printable, _lines(predictions, report, threshold))))


def _report(predictions: Predictions, threshold: float | None) -> dict[str, Any]:
    choice = predictions.choice
    models = {
        name: reader.figures(predictions, threshold, name)
        | {"warnings": reader.warnings(predictions, threshold, name)}
        for name in choice.scores or [None]
    }
    report = {"label": choice.label, "score": next(iter(models)), "predicted": choice.predicted}
    whole: dict[str, Any] = report | next(iter(models.values())) | {"notes": reader.notes(predictions)}
    if choice.positive is None:
        whole |= {"classes": choice.classes, "matrix": predictions.matrix.matrix.tolist()}
    if len(models) > 1:
        whole["models"] = models
    return whole


def _lines(predictions: Predictions, report: dict[str, Any], threshold: float | None) -> Iterator[str]:
    choice = predictions.choice
    models = report.get("models", {report["score"] or report["predicted"]: report})
    chosen = {
        "Cases": f"{predictions.n:,}",
        "True classes": choice.label,
        "Scores": ", ".join(choice.scores),
        "Predicted classes": choice.predicted,
        "Positive class": choice.positive,
    }
    yield from (f"{title + ':':<19}{value}" for title, value in chosen.items() if value)
    yield ""
    yield from _many_classes(predictions, report) if choice.positive is None else _two_classes(models)
    remarks = [f"Note: {note}" for note in report["notes"]]
    for name, model in models.items():
        about = f" ({name})" if len(models) > 1 else ""
        if choice.scores and threshold is None:
            reason = reader.default_threshold(predictions, name)[1]
            remarks.append(f"Note{about}: The threshold is {reason}. Set another with --threshold.")
        remarks += [f"Warning{about}: {warning}" for warning in model["warnings"]]
    if remarks:
        yield from ("", *remarks)


def _two_classes(models: dict[str, dict[str, Any]]) -> Iterator[str]:
    def column(model: dict[str, Any]) -> dict[str, str]:
        value = {key: math.nan if figure is None else figure for key, figure in model.items()}
        shown = {title: f"{value[key]:,}" for key, title in _CELLS.items()}
        shown |= {title: formatting.percent(value[key]) for key, title in _SHARES.items()}
        shown |= {key.upper(): formatting.decimal(value[key]) for key in ("f1", "mcc")}
        if model["threshold"] is None:
            return shown
        return {
            "Threshold (score >=)": formatting.threshold(model["threshold"]),
            **shown,
            "ROC AUC": formatting.decimal(value["roc_auc"]),
            "  95% interval": " to ".join(map(formatting.decimal, model["roc_auc_ci"] or [math.nan])),
            "Average precision": formatting.decimal(value["average_precision"]),
        }

    columns = [column(model) for model in models.values()]
    heading = [["", *models]] if len(models) > 1 else []
    return _aligned(heading + [[title, *(each[title] for each in columns)] for title in columns[0]])


def _many_classes(predictions: Predictions, report: dict[str, Any]) -> Iterator[str]:
    classes, each = predictions.choice.classes, predictions.matrix.per_class
    if len(classes) <= _WIDEST_MATRIX:
        cells = (
            [name, *(f"{n:,}" for n in row)] for name, row in zip(classes, report["matrix"], strict=True)
        )
        yield from (*_aligned([["True \\ predicted", *classes], *cells]), "")

    def row(title: str, cases: str, precision: float, recall: float, f1: float) -> list[str]:
        return [
            title,
            cases,
            formatting.percent(precision),
            formatting.percent(recall),
            formatting.decimal(f1),
        ]

    value = {key: math.nan if figure is None else figure for key, figure in report.items()}
    sizes = [f"{size:,}" for size in each.positives]
    rows = [["Class", "Cases", "Precision", "Recall", "F1"]]
    rows += map(row, classes, sizes, each.precision, each.recall, each.f1)
    for how in ("macro", "weighted", "micro"):
        averages = (value[f"{how}_{key}"] for key in ("precision", "recall", "f1"))
        rows.append(row(f"{how.capitalize()} average", "", *averages))
    yield from (*_aligned(rows), "")
    yield from _aligned(
        [["Accuracy", formatting.percent(value["accuracy"])], ["MCC", formatting.decimal(value["mcc"])]]
    )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    shown = [[printable(cell) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*shown, strict=True))
    for title, *cells in shown:
        yield "  ".join([title.ljust(first), *map(str.rjust, cells, widths)])
