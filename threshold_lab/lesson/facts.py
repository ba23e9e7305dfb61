"""The named sets of figures that a lesson's text, pictures and questions draw on."""

from collections.abc import Mapping

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import Lab
from threshold_lab.lab.figures import figures, intervals
from threshold_lab.lab.glossary import CELLS
from threshold_lab.lab.view import POPULATION

from .lesson_file import unknown
from .lesson_lab import Place, locate
from .schema import Fact
from .text import Figures


def figures_at(lab: Lab, place: Place) -> Figures:
    return lab.view(place.settings).row(place.row)


def _counts_in(found: Figures) -> metrics.Counts:
    return metrics.Counts(**{cell: found[cell] for cell in CELLS})


def counts_of_fact(facts: Mapping[str, Figures], name: str | None) -> metrics.Counts:
    if name is None or name not in facts:
        raise unknown("fact", name or "", list(facts))
    return _counts_in(facts[name])


def work_out(fact: Fact, lab: Lab, earlier: Mapping[str, Figures]) -> Figures:
    if fact.at is not None:
        found = figures_at(lab, locate(lab, fact.at))
        if fact.prevalence is None:
            return found
        counts = _counts_in(found)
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
        counts = counts.at_prevalence(fact.prevalence, n=POPULATION).rounded()
    return figures(counts) | intervals(counts)
