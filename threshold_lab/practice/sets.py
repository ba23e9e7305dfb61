"""Which problem stands where: the endless set, the reviews to slip into it, and the final check."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from threshold_lab.lab.glossary import glossary
from threshold_lab.tasks.ideas import IDEAS

from . import counting, judging, ranking
from .dice import Dice
from .scene import Ambiguous, Json, Scene
from .stories import STORIES

Kind = Callable[[Scene], Json]

LONGEST_SEED = 60
LAST_NUMBER = 99_999
REVIEWS_PER_IDEA = 3


def _working_out(*keys: str) -> list[Kind]:
    return [
        partial(kind, key)
        for key in keys
        for kind in (counting.metric_from_matrix, counting.metric_from_story)
    ]


KINDS: dict[str, Sequence[Kind]] = {
    "matrix": [counting.fill_matrix, counting.fill_matrix, counting.read_layout],
    "accuracy": [*_working_out("accuracy"), counting.do_nothing],
    "recall": _working_out("recall"),
    "precision": [*_working_out("precision"), counting.nothing_flagged],
    "specificity": _working_out("specificity", "fpr"),
    "base-rates": [counting.frequency_tree, counting.frequency_tree, counting.new_prevalence],
    "threshold": [ranking.apply_threshold, ranking.cheapest, ranking.move_threshold],
    "f1": [*_working_out("f1"), counting.f1_from_rates],
    "pr-curve": [ranking.read_pr, ranking.pr_chance],
    "roc": [ranking.read_roc, ranking.count_pairs],
    "choosing": [judging.choose_metric],
    "honest-testing": [judging.pick_version, judging.report_fairly],
    "averages": [judging.average_recall, judging.average_recall, judging.expose_rare_class],
}

# Ideas that a page teaches, and no lesson. The final check leaves them out.
_TAUGHT_ON_PAGES = {"averages": {"slug": "multiclass", "query": {}, "title": "More classes"}}


def _problem(idea: str, seed: str, name: str) -> Json:
    # A class types its seed by hand, so capitals must not matter.
    dice = Dice(seed.lower(), name)
    kind, story = dice.pick(KINDS[idea]), dice.pick(STORIES)
    while True:
        with suppress(Ambiguous):
            return {"name": name, "idea": idea} | kind(Scene(dice, story))


@lru_cache(maxsize=64)
def batch(seed: str, number: int) -> Json:
    """One problem on each idea, in a shuffled order, and some spare ones on each for review."""
    ideas = Dice(seed.lower(), "order", number).shuffled(KINDS)
    first = (number - 1) * len(ideas) + 1
    return {
        "problems": [_problem(idea, seed, str(position)) for position, idea in enumerate(ideas, first)],
        "reviews": [
            _problem(idea, seed, f"{idea}.{number}.{turn}")
            for idea in KINDS
            for turn in range(REVIEWS_PER_IDEA)
        ],
    }


@lru_cache(maxsize=64)
def final_check(seed: str, number: int) -> Json:
    """One question on each idea of the lessons. Each `number` is another paper."""
    ideas = [idea for idea in KINDS if idea not in _TAUGHT_ON_PAGES]
    return {"problems": [_problem(idea, seed, f"check.{number}.{idea}") for idea in ideas], "reviews": []}


def teachers(outline: Sequence[Mapping[str, Any]]) -> dict[str, list[Json]]:
    """For each idea, where it is taught, in the order of the course."""
    places: dict[str, list[Json]] = {idea: [] for idea in KINDS}
    for lesson in outline:
        for step in lesson["steps"]:
            if step["teaches"] in places:
                title = f"{lesson['short']}: {step['title']}"
                places[step["teaches"]].append(
                    {"slug": lesson["slug"], "query": {"step": step["name"]}, "title": title}
                )
    for idea, page in _TAUGHT_ON_PAGES.items():
        places[idea].insert(0, page)
    return places


def _parcel(request: object) -> Json | None:
    match request:
        case {"seed": str(seed), "part": "batch" | "check" as part, "number": int(number)} if (
            0 < len(seed) <= LONGEST_SEED and 0 < number <= LAST_NUMBER
        ):
            problems = (batch if part == "batch" else final_check)(seed, number)
            return {"seed": seed, "part": part, "number": number, **problems}
    return None


def reply_to(request: object, outline: Sequence[Mapping[str, Any]]) -> Json:
    """What `web/practice/page.js` needs, with the problems that it asked for if the request makes sense."""
    taught = teachers(outline)
    return {
        "ideas": {idea: {"name": IDEAS[idea], "taught": taught[idea]} for idea in KINDS},
        "glossaries": [glossary(story.words) for story in STORIES],
        "batchSize": len(KINDS),
        "longestSeed": LONGEST_SEED,
        "lastNumber": LAST_NUMBER,
        "parcel": _parcel(request),
    }
