"""The sandbox: every metric from four counts or a brochure's rates, or simulated scores under the lab."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from threshold_lab import formatting, metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import Cases, Lab, Words
from threshold_lab.lab.figures import worked
from threshold_lab.lab.glossary import METRICS
from threshold_lab.lab.payloads import LabData, Worked
from threshold_lab.lab.stops import Floats
from threshold_lab.page import Page
from threshold_lab.wire import Packed

from .payloads import LARGEST_COUNT, BrochureRates, KnobName, SandboxData, SandboxKnob, TypedCounts

SIMULATED_CASES = 1000

# The first is the opening position.
EXAMPLES: dict[str, TypedCounts] = {
    "A fair test": {"tp": 60, "fn": 20, "fp": 40, "tn": 380},
    "Flags nothing": {"tp": 0, "fn": 5, "fp": 0, "tn": 995},
    "Flags everything": {"tp": 90, "fn": 0, "fp": 10, "tn": 0},
    "A coin toss": {"tp": 50, "fn": 50, "fp": 450, "tn": 450},
    "Rare positives": {"tp": 95, "fn": 5, "fp": 4995, "tn": 94905},
}
BROCHURE: BrochureRates = {"sensitivity": 0.9, "specificity": 0.95, "prevalence": 0.01}
# How far rounding to whole cases may move a cell, as a share of that cell.
_ROUNDING = 0.0005


@dataclass(frozen=True)
class Knob:
    label: str
    about: str
    options: Mapping[str, str]
    default: str


KNOBS: dict[KnobName, Knob] = {
    "separation": Knob(
        "Separation",
        "How far apart the two groups lie. At 0 neither tends to score higher.",
        {f"{tenth / 10:g}": f"{tenth / 10:.1f}" for tenth in range(61)},
        "2",
    ),
    "spread": Knob(
        "Spread",
        "How widely the positives scatter, compared with the negatives.",
        {f"{tenth / 10:g}": f"{tenth / 10:.1f}×" for tenth in range(2, 31)},
        "1",
    ),
    "prevalence": Knob(
        "Prevalence",
        "The share of cases that are positive. Watch which curve notices.",
        {
            f"{percent / 100:g}": formatting.percent(percent / 100, 0)
            for percent in (*range(1, 10), *range(10, 30, 2), *range(30, 100, 5))
        },
        "0.3",
    ),
}


def _bell(size: int) -> Floats:
    """Evenly spaced quantiles of a bell curve, so that no luck of the draw blurs what a knob does."""
    return np.array([NormalDist().inv_cdf((rank + 0.5) / size) for rank in range(size)])


def simulated_cases(separation: float, spread: float, prevalence: float) -> Cases:
    """Two bell curves, squeezed onto the scores from 0 to 1 without changing their order."""
    positives = round(SIMULATED_CASES * prevalence)
    signal = np.concatenate(
        [spread * _bell(positives) + separation / 2, _bell(SIMULATED_CASES - positives) - separation / 2]
    )
    return Cases(np.arange(SIMULATED_CASES) < positives, (1 / (1 + np.exp(-0.7 * signal))).round(6))


@lru_cache(maxsize=128)
def _lab(separation: str, spread: str, prevalence: str) -> Packed[LabData]:
    cases = simulated_cases(float(separation), float(spread), float(prevalence))
    return Packed(Lab(load=lambda _: cases, words=Words(score="simulated score")).payload())


def sandbox_scores(params: dict[KnobName, str]) -> Packed[LabData]:
    for name, knob in KNOBS.items():
        if params.get(name) not in knob.options:
            raise Refusal(f"{knob.label} must be one of the slider's values.")
    return _lab(*(params[name] for name in KNOBS))


def sandbox_counts(params: TypedCounts) -> Worked:
    return worked(metrics.Counts(**params), Words())


def brochure_counts(sensitivity: float, specificity: float, prevalence: float) -> metrics.Counts:
    """Whole cases with these rates, among 1,000 or else the first power of ten that is large enough."""
    test = metrics.Counts(tp=sensitivity, fn=1 - sensitivity, fp=1 - specificity, tn=specificity)
    size = 1000
    while size <= LARGEST_COUNT:
        expected = test.at_prevalence(prevalence, n=size)
        whole = expected.rounded()
        if np.allclose(astuple(whole), astuple(expected), rtol=_ROUNDING, atol=0):
            return whole
        size *= 10
    raise Refusal(
        f"Even {LARGEST_COUNT:,} cases are too few to show these rates in whole cases. "
        "Try rounder rates, or ones further from 0% and 100%."
    )


def sandbox_brochure(params: BrochureRates) -> Worked:
    return worked(brochure_counts(**params), Words())


def _opening() -> SandboxData:
    return {
        "cards": [key for key in METRICS if key != "fnr"],
        "largestCount": LARGEST_COUNT,
        "examples": EXAMPLES,
        "brochure": BROCHURE,
        "knobs": [
            SandboxKnob(
                name=name,
                label=knob.label,
                about=knob.about,
                options=list(knob.options.items()),
                default=knob.default,
            )
            for name, knob in KNOBS.items()
        ],
    }


PAGE = Page(
    slug="sandbox",
    title="Sandbox",
    module="sandbox",
    menu="more",
    summary="See every metric for four counts, a brochure's rates or scores that you shape.",
    data=lambda _: _opening(),
    requests=[sandbox_counts, sandbox_brochure, sandbox_scores],
)
