"""Packs variants and their cases for the browser. Equal columns travel once."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from threshold_lab.wire import Pool, plain

from .cases import Cases, Rows
from .curves import curves
from .glossary import UNITS, glossary
from .payloads import CaseList, CurveColumns, LabVariant, Story, Tables
from .variant import Variant
from .words import Words

ALL_CASES_UP_TO = 12_000
SAMPLE_PER_CLASS = 1_500
LANE_SLICES = 1_000


def listed_cases(cases: Cases) -> Cases:
    """A simulated population is sent as the cases that it copies, so that several cost little more."""
    if cases.drawn_from and len((source := cases.drawn_from[0]).scores) <= ALL_CASES_UP_TO:
        rows = cases.drawn_from[1]
        if np.array_equal(source.scores[rows], cases.scores) and np.array_equal(
            source.truth[rows], cases.truth
        ):
            return source
    return cases


def sent_rows(cases: Cases) -> Rows:
    """All the cases, or an even slice of each class in the order given, so that a huge file is no heavier."""
    if len(cases.scores) <= ALL_CASES_UP_TO:
        return np.arange(len(cases.scores))
    classes = map(np.flatnonzero, (cases.truth, ~cases.truth))
    return np.sort(np.concatenate([rows[:: max(1, len(rows) // SAMPLE_PER_CLASS)] for rows in classes]))


def unsent_ratios(cards: Sequence[str]) -> list[str]:
    """Few labs show a likelihood ratio, and its long decimals would slow every other lab's start."""
    return [key for key, unit in UNITS.items() if unit == "ratio" and key not in cards]


class Packer:
    def __init__(self, words: Words, cards: Sequence[str], extras: Sequence[str]) -> None:
        self.columns, self.features, self.stories = Pool(), Pool(), Pool()
        self._words, self._cards, self._extras = words, cards, extras
        self._listing = cache(self._list)

    def _story(self, variant: Variant) -> int:
        story: Story = {
            "glossary": glossary(variant.cases.words or self._words),
            "credit": variant.cases.credit,
        }
        if variant.stops.rating:  # A rating of 1 is not written like a probability of 1.00.
            story["glossary"]["units"] = UNITS | {"threshold": "count"}
        return self.stories.add(story)

    def variant(self, variant: Variant) -> LabVariant:
        cases = variant.cases
        table = variant.table | (variant.people() if "people" in self._extras else {})
        groups = variant.groups if "groups" in self._extras else {}
        return {
            **self._tables(variant, table, intervals="intervals" in self._extras),
            "story": self._story(variant),
            "weighted": variant.weighted,
            "complete": len(listed_cases(cases).scores) <= ALL_CASES_UP_TO,
            "groups": [
                {"name": name, **self._tables(group, group.table, intervals=True)}
                for name, group in groups.items()
            ],
            "calibration": self._calibration(variant) if "calibration" in self._extras else None,
            "certain_score": cases.certain_score,
        }

    def _tables(self, variant: Variant, table: dict[str, Any], *, intervals: bool) -> Tables:
        ends = [f"{card}_{end}" for card in self._cards for end in ("low", "high")] if intervals else []
        observed, add = variant.cases.observed, self.columns.add
        slices = (
            (variant.stops.shares(observed.thresholds) * LANE_SLICES).astype(int).clip(0, LANE_SLICES - 1)
        )
        lanes = (
            np.bincount(slices, -np.diff(flagged, append=0), LANE_SLICES).astype(flagged.dtype)
            for flagged in (observed.tp, observed.fp)
        )
        drawn: dict[str, CurveColumns] = {
            name: {"x": add(curve["x"]), "y": add(curve["y"]), "stops": add(curve["stops"])}
            for name, curve in curves(variant.sweep, variant.stops).items()
        }
        return {
            "table": {
                name: add(column)
                for name, column in table.items()
                if name in ends or not name.endswith(("_low", "_high", *unsent_ratios(self._cards)))
            },
            "summary": plain(variant.summary),
            "lanes": [add(lane) for lane in lanes],
            "roc": drawn["roc"],
            "pr": drawn["pr"],
        }

    def _calibration(self, variant: Variant) -> dict[str, int] | None:
        if variant.calibration is None:
            return None
        return {name: self.columns.add(column) for name, column in variant.calibration.items()}

    def case_list(self, cases: Cases) -> CaseList:
        source = listed_cases(cases)
        if source is cases or not cases.drawn_from:
            return self._listing(cases)
        repeats = np.bincount(cases.drawn_from[1], minlength=len(source.scores))
        return {**self._listing(source), "repeats": self.columns.add(repeats), "weights": None}

    def _list(self, cases: Cases) -> CaseList:
        rows, add = sent_rows(cases), self.columns.add
        features = [{"name": name, "values": list(values)} for name, values in cases.features(rows).items()]
        return {
            "labels": add(cases.truth[rows].astype(int)),
            "scores": add(cases.scores[rows]),
            "repeats": None,
            "weights": None if cases.sample_weight is None else add(cases.sample_weight[rows]),
            "groups": add(cases.groups.index[rows]) if cases.groups else None,
            "group_names": list(cases.groups.names) if cases.groups else [],
            "features": self.features.add(features),
        }
