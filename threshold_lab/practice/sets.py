"""Which problem stands where: in endless practice, in a fixed set, and in the final check."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from threshold_lab.errors import Refusal, unknown
from threshold_lab.tasks.ideas import IDEAS

from .dice import Dice
from .payloads import PracticeQuery, Problem, ProblemBatch
from .problems import any_problem, dealt_problem, edition_of
from .wording import EDITIONS

LONGEST_SEED = 60
LONGEST_SET = 50
LAST_NUMBER = 99_999

# The first edition's check left this out, whichever lesson taught it.
_NEVER_CHECKED_AT_FIRST = "averages"
# Links with `ideas` or `n` began with this edition, so their plain seeds belong to it.
_FIRST_WITH_SETS = 2


@dataclass(frozen=True)
class Syllabus:
    """The ideas that a course teaches, earliest first. `core` leaves out those of "Going further"."""

    ideas: Sequence[str]
    core: Sequence[str]


def _number(text: str, most: int) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) and 0 < int(text) <= most else None


def _chosen_ideas(text: str, syllabus: Syllabus) -> list[str]:
    ideas = list(dict.fromkeys(re.findall(r"[^,\s]+", text.lower())))
    for idea in ideas:
        if idea in IDEAS and idea not in syllabus.ideas:
            raise Refusal(f"This link asks for “{IDEAS[idea]}”, which no lesson of this course teaches.")
        if idea not in IDEAS:
            raise Refusal(f"This link has a mistake: {unknown('idea', idea[:40], syllabus.ideas)}")
    return ideas


def _batch(title: str, query: dict[str, str], problems: list[Problem]) -> ProblemBatch:
    if not problems:
        raise Refusal("There is no problem here on the ideas that this course teaches.")
    # Escaped as `encodeURIComponent` does, since saved progress has the first edition's seeds in that form.
    address = "&".join(
        name + "=" + quote(value, safe=",!*'()" if name == "ideas" else "!*'()")
        for name, value in query.items()
    )
    return {
        "id": f"practice?{address}",
        "title": title,
        "query": query,
        "problems": problems,
        "round": 1,
        "next": None,
    }


def _final_check(seed: str, paper: int, syllabus: Syllabus) -> ProblemBatch:
    """One question on each idea of the lessons. Each `paper` has other questions."""
    edition = edition_of(seed, otherwise=1)
    ideas = [idea for idea in syllabus.core if idea in EDITIONS[edition]]
    if edition == 1:
        ideas = [idea for idea in EDITIONS[1] if idea in ideas and idea != _NEVER_CHECKED_AT_FIRST]
    problems = [any_problem(seed, edition, idea, f"check.{paper}.{idea}") for idea in ideas]
    return _batch("Final check", {"check": str(paper), "seed": seed}, problems)


def _fixed_set(seed: str, ideas: Sequence[str], n: int) -> ProblemBatch:
    """The ideas take turns. The link alone decides the problems, whatever the course."""
    edition = edition_of(seed, otherwise=_FIRST_WITH_SETS)
    turns = (divmod(at, len(ideas)) for at in range(n if ideas else 0))
    problems = [
        dealt_problem(seed, edition, ideas[which], str(number), turn)
        for number, (turn, which) in enumerate(turns, 1)
    ]
    return _batch(f"Practice set “{seed}”", {"ideas": ",".join(ideas), "n": str(n), "seed": seed}, problems)


def _round(seed: str, chosen: Sequence[str], position: int, syllabus: Syllabus) -> ProblemBatch:
    """The round of endless practice that holds `position`: one problem on each idea."""
    edition = edition_of(seed, otherwise=_FIRST_WITH_SETS if chosen else 1)
    ideas = list(EDITIONS[1] if edition == 1 else chosen or syllabus.ideas)
    turn = (position - 1) // max(1, len(ideas))
    if turn or edition == 1:
        ideas = Dice(seed, "order", turn + 1).shuffled(ideas)
    problems = [
        any_problem(seed, edition, idea, str(number))
        if edition == 1
        else dealt_problem(seed, edition, idea, str(number), turn)
        for number, idea in enumerate(ideas, turn * len(ideas) + 1)
        if idea in syllabus.ideas and idea in EDITIONS[edition]
    ]
    query = {"ideas": ",".join(chosen), "seed": seed} if chosen else {"seed": seed}
    return {**_batch("Problems", query, problems), "round": turn + 1, "next": (turn + 1) * len(ideas) + 1}


def _review(seed: str, name: str, syllabus: Syllabus) -> ProblemBatch:
    """An extra problem, named "idea.round.turn"."""
    idea = name.partition(".")[0]
    if idea not in syllabus.ideas:
        raise Refusal("This link asks for a review of an idea that this course does not teach.")
    edition = edition_of(seed, otherwise=1 if idea in EDITIONS[1] else _FIRST_WITH_SETS)
    return _batch("Review", {"seed": seed}, [any_problem(seed, edition, idea, name)])


def problems_for(query: PracticeQuery, syllabus: Syllabus) -> ProblemBatch:
    """What an address of the practice page asks for."""
    # A class types its seed by hand, so capitals must not matter.
    seed = query["seed"].lower()
    if not 0 < len(query["seed"]) <= LONGEST_SEED:
        raise Refusal(f"A seed needs from 1 to {LONGEST_SEED} characters.")
    if "check" in query:
        return _final_check(seed, _number(query["check"], LAST_NUMBER) or 1, syllabus)
    chosen = _chosen_ideas(query.get("ideas", ""), syllabus)
    if "n" in query:
        if not (n := _number(query["n"].strip(), LONGEST_SET)):
            raise Refusal(
                f"This link has a mistake: n, the number of problems, must be from 1 to {LONGEST_SET}."
            )
        return _fixed_set(seed, chosen or syllabus.core, n)
    if "review" in query:
        return _review(seed, query["review"][:LONGEST_SEED], syllabus)
    return _round(seed, chosen, _number(query.get("problem", ""), LAST_NUMBER) or 1, syllabus)
