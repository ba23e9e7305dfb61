"""A whole lab: every view of it, packed for the browser."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal

from threshold_lab.wire import Pool, plain

from .cases import Cases
from .controls import (
    AS_OBSERVED,
    PREVALENCE,
    PRICE,
    Control,
    Settings,
    case_settings,
    combinations,
    complete,
    view_key,
)
from .curves import curves, f1_contours
from .glossary import glossary
from .stops import HUNDREDTHS, Stops
from .view import View
from .words import Words

Extra = Literal["baseline", "intervals", "contours", "metrics", "table", "cost", "people"]

STANDARD_CARDS = ("recall", "precision", "f1", "accuracy")


@dataclass(frozen=True, eq=False, kw_only=True)
class Lab:
    """`load` looks up the cases for the controls' values (prevalence and price aside).

    `compare` names a control whose other options are drawn on the same curves. `tuning` names two:
    accuracy is charted along the first, with a line for each unsealed option of the second.
    """

    load: Callable[[Settings], Cases]
    words: Words = field(default_factory=Words)
    controls: Sequence[Control] = ()
    stops: Stops = HUNDREDTHS
    threshold: float = 0.5
    cards: Sequence[str] = STANDARD_CARDS
    extras: Sequence[Extra] = ()
    compare: str | None = None
    tuning: tuple[str, str] | None = None

    @cached_property
    def views(self) -> dict[str, View]:
        views = {}
        for settings in combinations(self.controls):
            prevalence = settings.get(PREVALENCE, AS_OBSERVED)
            views[view_key(settings)] = View(
                self.load(case_settings(settings)),
                self.stops,
                prevalence=None if prevalence == AS_OBSERVED else float(prevalence),
                price=float(settings[PRICE]) if PRICE in settings else None,
            )
        return views

    def view(self, chosen: Settings) -> View:
        return self.views[view_key(complete(self.controls, chosen))]

    def control(self, name: str) -> Control:
        return next(control for control in self.controls if control.name == name)

    def payload(self) -> dict[str, Any]:
        """What `web/lab/lab.js` mounts. Its size does not depend on the number of cases."""
        pool = Pool()
        packed = {
            cases: self._pack_cases(cases, pool)
            for cases in dict.fromkeys(view.cases for view in self.views.values())
        }
        views = {key: packed[view.cases] | self._pack_view(view, pool) for key, view in self.views.items()}
        outline = {
            "glossary": glossary(self.words),
            "stops": self.stops.payload(),
            "row": self.stops.row_of(self.threshold),
            "controls": [asdict(control) for control in self.controls],
            "cards": self.cards,
            "extras": self.extras,
            "compare": self.compare,
            "contours": f1_contours() if "contours" in self.extras else [],
            "tuning": self._tuning_chart(*self.tuning) if self.tuning else None,
            "views": views,
        }
        return {**plain(outline), "pool": pool.values}

    def _pack_cases(self, cases: Cases, pool: Pool) -> dict[str, Any]:
        rows = cases.sent_rows
        return {
            "labels": pool.add(cases.truth[rows].astype(int)),
            "scores": pool.add(cases.scores[rows]),
            "features": pool.add(list(cases.features(rows).items())),
            "densities": pool.add(cases.densities(self.stops)),
            "complete": len(rows) == len(cases.scores),
            "sizes": [cases.sweep.tp[0], cases.sweep.fp[0]],
        }

    def _pack_view(self, view: View, pool: Pool) -> dict[str, Any]:
        table = view.table | (view.people() if "people" in self.extras else {})
        if "intervals" not in self.extras:
            table = {name: column for name, column in table.items() if not name.endswith(("_low", "_high"))}
        return {
            "table": {name: pool.add(column) for name, column in table.items()},
            "summary": view.summary,
            "weights": view.weights(),
            **{name: pool.add(curve) for name, curve in curves(view.sweep, self.stops).items()},
        }

    def _tuning_chart(self, along: str, by: str) -> dict[str, Any]:
        knob, row = self.control(along), self.stops.row_of(self.threshold)

        def accuracy(setting: str, line: str) -> Any:
            return self.view({**knob.when, along: setting, by: line}).table["accuracy"][row]

        lines = [
            {"label": line.label, "accuracy": [accuracy(option.value, line.value) for option in knob.options]}
            for line in self.control(by).options
            if not line.sealed_until
        ]
        return {"control": along, "lines": lines}
