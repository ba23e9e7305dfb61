"""The practice page: problems on the ideas that the course teaches."""

from collections.abc import Sequence

from threshold_lab.lab.glossary import glossary
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.course_file import LONGEST_SEED, LONGEST_SET
from threshold_lab.lesson.payloads import LessonOutline
from threshold_lab.page import Page

from .payloads import PracticeData, PracticeQuery, ProblemBatch
from .problems import NEWEST
from .sets import Syllabus, problems_for
from .taught_in import taught_ideas
from .wording import STORIES


def _ideas(outline: Sequence[LessonOutline]) -> list[str]:
    taught = (step["teaches"] for lesson in outline for step in lesson["steps"])
    return list(dict.fromkeys(idea for idea in taught if idea))


def practice_problems(params: PracticeQuery, catalogue: Catalogue) -> ProblemBatch:
    outline = catalogue.outline()
    ideas, core = _ideas(outline), _ideas([lesson for lesson in outline if not lesson["further"]])
    return problems_for(params, Syllabus(ideas, core or ideas, catalogue.sets))


def practice_data(catalogue: Catalogue) -> PracticeData:
    return {
        "ideas": taught_ideas(catalogue),
        "outline": catalogue.outline(),
        "glossaries": [glossary(story.words) for story in STORIES["detectors"]],
        "edition": NEWEST,
        "longest_seed": LONGEST_SEED,
        "longest_set": LONGEST_SET,
        "fixed": None,
        "alone": False,
    }


def standalone(catalogue: Catalogue, *queries: PracticeQuery) -> PracticeData:
    """The page's data with fixed sets or checks inside, so that it needs no server."""
    return {**practice_data(catalogue), "fixed": [practice_problems(query, catalogue) for query in queries]}


PAGE = Page(
    slug="practice",
    title="Practice",
    module="practice",
    menu="top",
    summary="Endless problems with worked solutions, and a final check.",
    data=practice_data,
    requests=[practice_problems],
)
