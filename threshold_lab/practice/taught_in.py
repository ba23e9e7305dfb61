"""Which steps of a course teach each idea, and each kind of problem on it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.payloads import Step
from threshold_lab.tasks.ideas import IDEAS

from .payloads import TaughtIdea, TeachingStep
from .wording import EDITIONS, TERMS

_MOST_STEPS = 3


@lru_cache(maxsize=1)
def taught_ideas(catalogue: Catalogue) -> dict[str, TaughtIdea]:
    """Every idea: first those that the course teaches, in its order, and then the rest, with no steps."""
    teaching: dict[str, list[tuple[TeachingStep, Step]]] = {}
    for lesson in catalogue.lessons:
        for step in lesson.page["steps"]:
            if step["teaches"]:
                title = f"{lesson.outline['short']}: {step['title']}"
                link = TeachingStep(slug=lesson.slug, step=step["name"], title=title)
                teaching.setdefault(step["teaches"], []).append((link, step))
    return {idea: _taught(idea, teaching.get(idea, [])) for idea in dict.fromkeys([*teaching, *IDEAS])}


def _taught(idea: str, steps: Sequence[tuple[TeachingStep, Step]]) -> TaughtIdea:
    by_kind = {}
    for kind in dict.fromkeys(kind for kinds in EDITIONS.values() for kind in kinds.get(idea, ())):
        fits = [(_fit(step, TERMS.get(kind, ())), link) for link, step in steps]
        if best := max((fit for fit, _ in fits), default=0):
            by_kind[kind] = [link for fit, link in fits if fit == best][:_MOST_STEPS]
    return {"name": IDEAS[idea], "steps": [link for link, _ in steps], "by_kind": by_kind}


def _fit(step: Step, terms: Sequence[str]) -> int:
    """A term in what a step is about says more than one in its text."""
    about = " ".join([step["name"], step["title"], step["takeaway"] or "", *step["focus"]])
    text = f"{step['text']} {step['task']['question'] if step['task'] else ''}"

    def mentions(words: str) -> bool:
        return any(re.search(rf"\b{re.escape(term)}", words, re.IGNORECASE) for term in terms)

    return 2 * mentions(about) + mentions(text)
