"""The named sets of figures that a lesson's text, pictures and questions draw on."""

from collections.abc import Mapping

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab.figures import figures, intervals
from threshold_lab.lab.glossary import CELLS
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.text import LIVE, Figures

from .goals import solve
from .lab_stage import LabStage
from .lesson_file import LessonFile
from .populations import POPULATION
from .schema import Fact, LessonSpec
from .stage import Stage

START, BEST, OPENING = "start", "best", "opening"
_PEOPLE = 1000


def work_out_facts(file: LessonFile, stage: Stage) -> dict[str, Figures]:
    """Each population is a fact too, where it opens."""
    facts = {OPENING: stage.figures(stage.locate({}))}
    for section, names in (("populations", file.spec.populations), ("facts", file.spec.facts)):
        for name in names:
            with file.field(section, name):
                if name in (LIVE, START, BEST, *facts):
                    raise Refusal(f"the name '{name}' is taken. Call this something else")
                fact = file.spec.facts[name] if section == "facts" else Fact(at={POPULATION: name})
                facts[name] = _work_out(fact, stage, facts)
    file.raise_mistakes()
    return facts


def fact_called(spec: LessonSpec, name: str) -> Fact | None:
    """Where a lesson's own fact, a population's or the opening one comes from."""
    if name in spec.populations:
        return Fact(at={POPULATION: name})
    return Fact(at={}) if name == OPENING else spec.facts.get(name)


def lab_of(stage: Stage, wanted: str) -> LabStage:
    if not isinstance(stage, LabStage):
        raise Refusal(f"{wanted} needs a lab with a threshold, and this lesson has a 'board'")
    return stage


def counts_of_fact(facts: Mapping[str, Figures], name: str | None) -> metrics.Counts:
    if name is None or name not in facts:
        raise unknown("fact", name or "", list(facts))
    return _counts_in(facts[name])


def _counts_in(found: Figures) -> metrics.Counts:
    if not found.keys() >= CELLS.keys():
        raise Refusal("this fact has no two-by-two matrix")
    return metrics.Counts(**{cell: found[cell] for cell in CELLS})


def fact_place(fact: Fact, stage: Stage) -> Place:
    place = stage.locate(fact.at or {})
    return solve(fact.goal, lab_of(stage, "a goal"), place).best if fact.goal else place


def _work_out(fact: Fact, stage: Stage, earlier: Mapping[str, Figures]) -> Figures:
    if fact.at is not None:
        place = fact_place(fact, stage)
        if fact.bin is not None:
            return _bin(lab_of(stage, "a bin"), place, fact.bin)
        if fact.prevalence is None:
            return stage.figures(place)
        counts = _counts_in(stage.figures(place))
    elif fact.counts:
        counts = metrics.Counts(**fact.counts.model_dump())
    elif fact.messages:
        truth, flagged = zip(*((message.positive, message.flagged) for message in fact.messages), strict=True)
        counts = metrics.counts_of(truth, flagged)
    else:
        counts = counts_of_fact(earlier, fact.swap).swapped()
    if fact.prevalence is not None:
        if not (counts.positives and counts.negatives):
            raise Refusal("a prevalence can only be applied to counts that hold both classes")
        counts = counts.at_prevalence(fact.prevalence, n=_PEOPLE).rounded()
    return figures(counts) | intervals(counts)


def _bin(stage: LabStage, place: Place, probability: float) -> Figures:
    """The point of the calibration plot that lies nearest to this probability."""
    bins = stage.lab.variant(place["settings"]).calibration
    if bins is None:
        raise Refusal(
            "only scores that are probabilities have bins. For percentages, set the lab's 'certain_score'"
        )
    at = int(np.abs(np.asarray(bins["said"]) - probability).argmin())
    names = {
        "said": "said",
        "seen": "seen",
        "seen_low": "low",
        "seen_high": "high",
        "n": "n",
        "positives": "positives",
    }
    found = {name: float(bins[column][at]) for name, column in names.items()}
    return found | {"negatives": found["n"] - found["positives"]}
