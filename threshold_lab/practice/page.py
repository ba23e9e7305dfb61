"""The practice page: problems on the ideas that the course teaches."""

from collections.abc import Sequence

from threshold_lab.lab.glossary import glossary
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.page import Page
from threshold_lab.tasks.ideas import IDEAS

from .payloads import PracticeData, PracticeQuery, ProblemBatch, TaughtIdea
from .problems import NEWEST
from .sets import LONGEST_SEED, LONGEST_SET, Syllabus, problems_for
from .wording import STORIES


def _taught(outline: Sequence[LessonOutline]) -> dict[str, TaughtIdea]:
    """Each idea with the steps that teach it, earliest first."""
    ideas: dict[str, TaughtIdea] = {}
    for lesson in outline:
        for step in lesson["steps"]:
            if idea := step["teaches"]:
                steps = ideas.setdefault(idea, {"name": IDEAS[idea], "steps": []})["steps"]
                title = f"{lesson['short']}: {step['title']}"
                steps.append({"slug": lesson["slug"], "step": step["name"], "title": title})
    return ideas


def practice_problems(params: PracticeQuery, catalogue: Catalogue) -> ProblemBatch:
    outline = catalogue.outline()
    ideas, core = _taught(outline), _taught([lesson for lesson in outline if not lesson["further"]])
    return problems_for(params, Syllabus(list(ideas), list(core or ideas)))


def practice_data(catalogue: Catalogue) -> PracticeData:
    return {
        "ideas": _taught(catalogue.outline()),
        "outline": catalogue.outline(),
        "glossaries": [glossary(story.words) for story in STORIES["detectors"]],
        "edition": NEWEST,
        "longest_seed": LONGEST_SEED,
        "longest_set": LONGEST_SET,
        "fixed": None,
        "alone": False,
    }


def standalone(catalogue: Catalogue, query: PracticeQuery) -> PracticeData:
    """The page's data with a fixed set or a final check inside, so that it needs no server."""
    return {**practice_data(catalogue), "fixed": practice_problems(query, catalogue)}


PAGE = Page(
    slug="practice",
    title="Practice",
    module="practice",
    menu="top",
    summary="Endless problems with worked solutions, and a final check.",
    data=practice_data,
    requests=[practice_problems],
)
