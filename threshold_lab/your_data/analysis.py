"""Predictions and decision settings, to the findings that `web/your_data/findings.js` shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from threshold_lab import predictions as reader
from threshold_lab.lab.figures import worked
from threshold_lab.multiclass.board import board
from threshold_lab.predictions import Predictions
from threshold_lab.wire import plain

from .context import EvaluationContext
from .finder import settled
from .payloads import DecisionSettings, Findings, ModelFindings, ScoreFindings
from .wording import following_the_classes, words_for


class Analysis:
    """`notes` say how the predictions were read. The costly parts are kept while the stakes stay the same."""

    def __init__(self, predictions: Predictions, notes: Sequence[str] = (), title: str | None = None) -> None:
        self.predictions, self.notes, self.title = predictions, list(notes), title
        self._context = lru_cache(1)(EvaluationContext)
        self._declared = lru_cache(1)(lambda probabilities: replace(predictions, chances=probabilities))

    def context(self, settings: DecisionSettings) -> EvaluationContext:
        """What no longer applies to these columns, such as a split that has gone, is passed over."""
        predictions, stakes = self.predictions, reader.Stakes()
        if predictions.scores:
            stakes = reader.parse_stakes(
                prevalence=settings.get("prevalence"),
                fp_cost=settings.get("alarm"),
                fn_cost=settings.get("miss"),
            )
        if (probabilities := settings.get("probabilities")) is not None:
            predictions = self._declared(probabilities)
        sides = (settings.get("choose_on"), settings.get("report_on"))
        choose_on, report_on = (name if name in predictions.splits else None for name in sides)
        words = words_for(predictions.choice, settings.get("words", {}))
        return self._context(predictions, stakes, choose_on, report_on, words)

    def findings(self, settings: DecisionSettings, *, scores_only: bool = False) -> Findings:
        """With ``scores_only`` they hold nothing of the file that the figures do not use."""
        settings = following_the_classes(settings, self.predictions.choice)
        context = self.context(settings)
        settings, reasons = settled(context, settings)
        shown, choice, words = context.reporting, self.predictions.choice, context.words
        notes = [] if scores_only else self.notes
        # A column that was passed over may change every figure.
        grave = [note for note in notes if any(f'"{name}"' in note for name in choice.unused.values())]
        found: Findings = {
            "name": self.predictions.table.name,
            "title": self.title,
            "sentence": choice.sentence,
            "n": shown.n,
            "dropped": self.predictions.dropped,
            "positive": choice.positive,
            "cases": words.cases,
            "cautions": [*grave, *context.decision.cautions],
            "terms": context.decision.terms,
            "notes": [note for note in notes if note not in grave],
            "warnings": [] if context.models else reader.standing_warnings(shown),
            "splits": [] if scores_only else list(self.predictions.splits),
            "settings": settings,
            "scores": None,
            "worked": None,
            "worked_groups": {},
            "board": None,
            "board_groups": {},
        }
        if choice.positive is None:
            found["board"], found["board_groups"] = board(shown.matrix), reader.group_figures(shown)
        elif context.models:
            found["scores"] = _scores(context, settings, reasons, scores_only=scores_only)
        else:
            found["worked"] = worked(shown.counts(), words)
            found["worked_groups"] = {
                name: worked(shown.subset(members).counts(), words) for name, members in shown.groups.items()
            }
        return found


def _scores(
    context: EvaluationContext, settings: DecisionSettings, reasons: dict[str, str], *, scores_only: bool
) -> ScoreFindings:
    shown, cheapest = context.reporting, context.decision.cheapest
    each_group = (settings["group_thresholds"] or {}).items()
    in_use = [
        *settings["thresholds"].items(),
        *((name, it) for name, own in each_group for it in own.values()),
    ]
    axes = context.stops(in_use)
    labs = [context.lab(stops, scores_only=scores_only) for stops in axes]

    def model(name: str) -> ModelFindings:
        lowest, highest = shown.score_range(name)
        axis = next(at for at, models in enumerate(context.axes) if name in models)
        stops = axes[axis]
        return {
            "name": name,
            "axis": axis,
            "warnings": reader.standing_warnings(shown, name),
            "lowest": lowest,
            "highest": highest,
            "too_low": reader.threshold_warnings(shown, -np.inf, name),
            "too_high": reader.threshold_warnings(shown, np.inf, name),
            "few_false_alarms": context.decision.few_false_alarms(name, stops.sign * stops.thresholds),
            "reason": reasons.get(name) or None,
            "cheapest": cheapest[name]["sentence"] if cheapest else None,
            "chosen_on": plain(context.where_chosen(name, stops)),
        }

    return {
        "lab": labs[0],
        "other_labs": labs[1:],
        "models": [model(name) for name in context.models],
        "comparisons": context.comparisons,
        "prevalence": float(shown.counts(0).prevalence),
        "captions": context.captions,
        "setting": context.setting,
        "file_suffix": context.file_suffix,
    }
