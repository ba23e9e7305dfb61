"""One set of predictions and a stance, to the findings that `web/your_data/findings.js` shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from threshold_lab import predictions as reader
from threshold_lab.lab.figures import worked
from threshold_lab.multiclass.board import board
from threshold_lab.predictions import Predictions
from threshold_lab.wire import plain

from .finder import settled
from .grounds import Grounds
from .payloads import Findings, ModelFindings, ScoreFindings, Stance
from .wording import words_for


class Analysis:
    """`notes` say how the predictions were read. The costly parts are kept while the stakes stay the same."""

    def __init__(self, predictions: Predictions, notes: Sequence[str] = ()) -> None:
        self.predictions, self.notes = predictions, list(notes)
        self._grounds = lru_cache(1)(Grounds)
        self._as_chances = lru_cache(1)(lambda chances: replace(predictions, chances=chances))

    def grounds(self, stance: Stance) -> Grounds:
        """What no longer applies to these columns, such as a split that has gone, is passed over."""
        predictions, stakes = self.predictions, reader.Stakes()
        if predictions.scores:
            stakes = reader.parse_stakes(
                prevalence=stance.get("prevalence"), fp_cost=stance.get("alarm"), fn_cost=stance.get("miss")
            )
        if (chances := stance.get("chances")) is not None:
            predictions = self._as_chances(chances)
        sides = (stance.get("choose_on"), stance.get("report_on"))
        choose_on, report_on = (name if name in predictions.splits else None for name in sides)
        words = words_for(predictions.choice, stance.get("words", {}))
        return self._grounds(predictions, stakes, choose_on, report_on, words)

    def findings(self, stance: Stance, *, scores_only: bool = False) -> Findings:
        """With ``scores_only`` they hold nothing of the file that the figures do not use."""
        grounds = self.grounds(stance)
        stance, reasons = settled(grounds, stance)
        shown, choice, words = grounds.reporting, self.predictions.choice, grounds.words
        notes = [] if scores_only else self.notes
        # A column that was passed over, or taken on a guess, may change every figure.
        doubtful = [*choice.unused.values(), *(getattr(choice, role) for role in choice.guessed)]
        grave = [note for note in notes if any(f'"{name}"' in note for name in doubtful)]
        found: Findings = {
            "name": self.predictions.table.name,
            "sentence": choice.sentence,
            "n": shown.n,
            "dropped": self.predictions.dropped,
            "positive": choice.positive,
            "cases": words.cases,
            "cautions": [*grave, *grounds.decision.cautions],
            "terms": grounds.decision.terms,
            "notes": [note for note in notes if note not in grave],
            "warnings": [] if grounds.models else reader.standing_warnings(shown),
            "splits": [] if scores_only else list(self.predictions.splits),
            "stance": stance,
            "scores": None,
            "worked": None,
            "worked_groups": {},
            "board": None,
        }
        if choice.positive is None:
            found["board"] = board(shown.matrix)
        elif grounds.models:
            found["scores"] = _scores(grounds, stance, reasons, scores_only=scores_only)
        else:
            found["worked"] = worked(shown.counts(), words)
            found["worked_groups"] = {
                name: worked(shown.subset(members).counts(), words) for name, members in shown.groups.items()
            }
        return found


def _scores(grounds: Grounds, stance: Stance, reasons: dict[str, str], *, scores_only: bool) -> ScoreFindings:
    shown, cheapest = grounds.reporting, grounds.decision.cheapest
    in_use = [stance["thresholds"], *(stance["group_thresholds"] or {}).values()]
    stops = grounds.stops.including([threshold for each in in_use for threshold in each.values()])

    def model(name: str) -> ModelFindings:
        lowest, highest = shown.sweeps[name].thresholds[[0, -1]].tolist()
        return {
            "name": name,
            "warnings": reader.standing_warnings(shown, name),
            "lowest": lowest,
            "highest": highest,
            "too_low": reader.threshold_warnings(shown, -np.inf, name),
            "too_high": reader.threshold_warnings(shown, np.inf, name),
            "few_false_alarms": grounds.decision.few_false_alarms(name, stops.thresholds),
            "reason": reasons.get(name) or None,
            "cheapest": cheapest[name]["sentence"] if cheapest else None,
            "chosen_on": plain(grounds.where_chosen(name, stops)),
        }

    return {
        "lab": grounds.lab(stops, scores_only=scores_only),
        "models": [model(name) for name in grounds.models],
        "comparisons": grounds.comparisons,
        "prevalence": float(shown.counts(0).prevalence),
        "captions": grounds.captions,
        "setting": grounds.setting,
    }
