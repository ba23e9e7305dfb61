"""`threshold-lab report`: the figures for a file of predictions, for people or as JSON."""

import io
import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from threshold_lab import predictions as reader
from threshold_lab.errors import Refusal
from threshold_lab.predictions import Predictions

from .column_flags import add_column_flags, chosen_columns
from .report_text import lines


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="CSV, TSV, xlsx, Parquet or JSON Lines")
    add_column_flags(parser)
    add("--weight", metavar="COL", help="the column of sampling weights; intervals rest on the rows")
    add("--count", metavar="COL", help="the column that says how many observed cases each row stands for")
    add(
        "--chances",
        action=BooleanOptionalAction,
        help="whether the scores are probabilities, for the Brier score",
    )
    add("--json", action="store_true", help="print JSON")
    add = parser.add_argument_group("deciding").add_argument
    add("--prevalence", metavar="P", help="the real share of positives, such as 0.0017 or 0.17%%")
    add("--fp-cost", metavar="X", help="the cost of a false alarm: a number or a column")
    add("--fn-cost", metavar="X", help="the cost of a miss: a number or a column")
    add("--model-threshold", metavar="COL=T", action="append", help="one model's own threshold; repeat it")
    add("--group", metavar="COL", help="the column of groups to set side by side")
    add("--split", metavar="COL", help="the column that says which rows are for validation and for testing")
    add("--choose-on", metavar="VALUE", help="the split on which to choose the threshold")
    add("--report-on", metavar="VALUE", help="the split on which to report")
    add("--undefined", choices=("zero", "skip"), default="zero", help="how averages over classes treat a 0/0")


def run(arguments: Namespace) -> None:
    stakes = reader.parse_stakes(
        prevalence=arguments.prevalence, fp_cost=arguments.fp_cost, fn_cost=arguments.fn_cost
    )
    costs = [cost for cost in (stakes.fp_cost, stakes.fn_cost) if isinstance(cost, str)]
    flags = ("weight", "count", "group", "split")
    table, choice = chosen_columns(
        arguments, reserved=costs, **{flag: getattr(arguments, flag) for flag in flags}
    )
    given = _given_thresholds(arguments, table, choice)
    predictions = replace(reader.load(table, choice), chances=arguments.chances)
    decision = reader.decide(
        predictions, stakes, given, choose_on=arguments.choose_on, report_on=arguments.report_on
    )
    report = _Report(decision, stakes, arguments.undefined).whole(predictions)
    if choice.scores and arguments.predicted is not None and not choice.confidence_in:
        report["notes"].append("The figures come from the scores, so --predicted was not used.")
    if predictions.splits and decision.reported_on is None:
        report["notes"].append(
            "Name the splits with --choose-on and --report-on."
            if choice.scores
            else "Name it with --report-on."
        )
    if arguments.json:
        print(json.dumps(report, indent=2, allow_nan=False))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe cannot write every class name.
        sys.stdout.reconfigure(errors="backslashreplace")
    unasked = [model for model in choice.scores if model not in given]
    print("\n".join(map(reader.printable, lines(decision.reporting, report, unasked))))


def _given_thresholds(arguments: Namespace, table: reader.Table, choice: reader.Choice) -> dict[str, float]:
    if (arguments.threshold is not None or arguments.model_threshold) and not choice.scores:
        raise Refusal("A threshold needs scores, not predicted classes. Add --score, or drop --threshold.")
    given = {}
    if arguments.threshold is not None:
        given = dict.fromkeys(choice.scores, reader.parse_threshold(arguments.threshold))
    for setting in arguments.model_threshold or ():
        name, _, threshold = setting.rpartition("=")
        if not name or (model := table.column(name).name) not in choice.scores:
            example = reader.printable(f"{choice.scores[0]}=0.3")
            raise Refusal(
                f"--model-threshold takes a chosen score column and its threshold, such as {example}."
            )
        given[model] = reader.parse_threshold(threshold)
    return given


@dataclass(frozen=True)
class _Report:
    """Lays a decision out under the public JSON keys."""

    decision: reader.Decision
    stakes: reader.Stakes
    undefined: reader.Undefined

    def whole(self, predictions: Predictions) -> dict[str, Any]:
        choice, decision = predictions.choice, self.decision
        found: dict[str, Any] = {
            "label": choice.label,
            "score": next(iter(choice.scores), None),
            "predicted": choice.predicted,
        }
        if choice.lower_is_positive:
            found["lower_is_positive"] = True
        found |= self._cases(decision.reporting, decision.cheapest) | {"dropped": predictions.dropped}
        found["notes"] = reader.notes(predictions) + decision.notes
        if choice.positive is None:
            found["notes"] += reader.average_notes(decision.reporting, self.undefined)
        if predictions.splits:
            found |= {"chosen_on": decision.chosen_on, "reported_on": decision.reported_on}
            splits = {name: predictions.subset(cases) for name, cases in predictions.splits.items()}
            found["splits"] = {name: self._cases(cases, {}) for name, cases in splits.items()}
        return found

    def _cases(self, cases: Predictions, cheapest: dict[str, reader.Cheapest]) -> dict[str, Any]:
        models = {name: self._model(cases, name) for name in cases.choice.scores}
        for name, best in cheapest.items():
            models[name]["cheapest"] = best
        found = dict(next(iter(models.values()))) if models else self._model(cases, None)
        if cases.choice.positive is None:
            found |= {"classes": cases.choice.classes, "matrix": cases.matrix.matrix.tolist()}
        if len(models) > 1:
            found |= {"models": models, "comparisons": reader.comparisons(cases)}
        return found

    def _model(self, cases: Predictions, name: str | None) -> dict[str, Any]:
        threshold = self.decision.thresholds.get(name or "")
        found = reader.figures(cases, threshold, name, stakes=self.stakes, undefined=self.undefined)
        found["warnings"] = reader.warnings(cases, threshold, name)
        if cases.groups:
            found["groups"] = reader.group_figures(
                cases, threshold, name, stakes=self.stakes, undefined=self.undefined
            )
        return found
