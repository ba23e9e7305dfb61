"""Which problem stands where: in endless practice, in a fixed set, and in a check."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lesson.course_file import LONGEST_SEED, LONGEST_SET
from threshold_lab.lesson.payloads import NamedSet
from threshold_lab.tasks.ideas import IDEAS

from .dice import Dice
from .payloads import PracticeQuery, Problem, ProblemBatch
from .problems import NEWEST, any_problem, dealt_problem, edition_of, matched_problem
from .wording import EDITIONS

LAST_NUMBER = 99_999

# The first edition's check left this out, whichever lesson taught it.
_NEVER_CHECKED_AT_FIRST = "averages"
# Links with `ideas` or `n` began with this edition, so that is theirs unless they name another.
_FIRST_WITH_SETS = 2


@dataclass(frozen=True)
class Syllabus:
    """The ideas that a course teaches, earliest first. `core` leaves out those of "Going further"."""

    ideas: Sequence[str]
    core: Sequence[str]
    sets: Sequence[NamedSet] = ()


@dataclass(frozen=True)
class _Seed:
    """`named_edition` is the link's `edition`. Without one, a link keeps the edition that it always had."""

    text: str
    named_edition: int | None

    def edition(self, otherwise: int) -> int:
        return self.named_edition or edition_of(self.text, otherwise)

    def query(self) -> dict[str, str]:
        return {"seed": self.text} | ({"edition": str(self.named_edition)} if self.named_edition else {})

    def identity(self, otherwise: int) -> dict[str, str]:
        """Naming the edition that a link has anyway does not make it another set."""
        is_usual = self.edition(otherwise) == edition_of(self.text, otherwise)
        return {"seed": self.text} if is_usual else self.query()


def _number(text: str, most: int) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) and 0 < int(text) <= most else None


def _chosen_ideas(text: str, syllabus: Syllabus) -> list[str]:
    ideas = list(dict.fromkeys(re.findall(r"[^,\s]+", text.lower())))
    for idea in ideas:
        if idea not in IDEAS:
            raise Refusal(f"This link has a mistake: {unknown('idea', idea[:40], syllabus.ideas)}")
    return ideas


def _first_with(ideas: Sequence[str]) -> int:
    """The edition of a link that chooses these ideas, unless it names another."""
    return min(
        edition
        for edition, kinds in EDITIONS.items()
        if edition >= _FIRST_WITH_SETS and kinds.keys() >= {*ideas}
    )


def _batch(
    title: str,
    query: dict[str, str],
    problems: list[Problem],
    edition: int,
    *,
    identity: Mapping[str, str] | None = None,
    wanted: Sequence[str] = (),
) -> ProblemBatch:
    if not problems:
        raise Refusal("There is no problem here on the ideas that this course teaches.")
    # Escaped as `encodeURIComponent` does, since saved progress has the first edition's seeds in that form.
    address = "&".join(
        name + "=" + quote(value, safe=",!*'()" if name == "ideas" else "!*'()")
        for name, value in (identity or query).items()
    )
    asked = {problem["idea"] for problem in problems}
    return {
        "id": f"practice?{address}",
        "title": title,
        "named": False,
        "edition": edition,
        "lacking": [idea for idea in wanted if idea not in asked],
        "query": query,
        "problems": problems,
        "round": 1,
        "next": None,
    }


def _final_check(seed: _Seed, paper: str, chosen: Sequence[str], syllabus: Syllabus) -> ProblemBatch:
    """One question on each idea of the lessons. Each `paper` has other questions."""
    edition, wanted = seed.edition(otherwise=1), chosen or syllabus.core
    ideas = [idea for idea in wanted if idea in EDITIONS[edition]]
    if edition == 1:
        ideas = [idea for idea in EDITIONS[1] if idea in ideas and idea != _NEVER_CHECKED_AT_FIRST]
    problems = [any_problem(seed.text, edition, idea, f"check.{paper}.{idea}") for idea in ideas]
    query = {"check": paper} | ({"ideas": ",".join(chosen)} if chosen else {}) | seed.query()
    # One link gives other ideas in another course, and that is another check.
    identity = {"check": paper, "ideas": ",".join(sorted(ideas))} | seed.identity(otherwise=1)
    return _batch("Final check", query, problems, edition, identity=identity, wanted=wanted)


def _fixed_set(
    seed: _Seed, paper: str | None, chosen: Sequence[str], n: int, syllabus: Syllabus
) -> ProblemBatch:
    """The ideas take turns. The link alone decides the problems. With a `paper`, the set is a check."""
    edition, wanted = seed.edition(_first_with(chosen)), chosen or syllabus.core
    ideas = [idea for idea in wanted if idea in EDITIONS[edition]]
    turns = [divmod(at, len(ideas)) for at in range(n if ideas else 0)]
    problems = [
        matched_problem(seed.text, edition, ideas[which], f"check.{paper}.{ideas[which]}.{turn}", turn)
        if paper
        else dealt_problem(seed.text, edition, ideas[which], str(number), turn)
        for number, (turn, which) in enumerate(turns, 1)
    ]
    query = ({"check": paper} if paper else {}) | {"ideas": ",".join(ideas), "n": str(n)}
    title = "Check" if paper else f"Practice set “{seed.text}”"
    identity = query | seed.identity(_first_with(ideas))
    return _batch(title, query | seed.query(), problems, edition, identity=identity, wanted=wanted)


def _round(seed: _Seed, chosen: Sequence[str], position: int, syllabus: Syllabus) -> ProblemBatch:
    """The round of endless practice that holds `position`: one problem on each idea."""
    edition = seed.edition(_first_with(chosen) if chosen else 1)
    wanted = chosen or syllabus.ideas
    # An idea from a later edition must not lengthen the round, or a seed would give other problems.
    ideas = list(EDITIONS[1]) if edition == 1 else [idea for idea in wanted if idea in EDITIONS[edition]]
    turn = (position - 1) // max(1, len(ideas))
    if turn or edition == 1:
        ideas = Dice(seed.text, "order", turn + 1).shuffled(ideas)
    problems = [
        any_problem(seed.text, edition, idea, str(number))
        if edition == 1
        else dealt_problem(seed.text, edition, idea, str(number), turn)
        for number, idea in enumerate(ideas, turn * len(ideas) + 1)
        if idea in syllabus.ideas
    ]
    query = ({"ideas": ",".join(chosen)} if chosen else {}) | seed.query()
    batch = _batch("Problems", query, problems, edition, wanted=wanted)
    return {**batch, "round": turn + 1, "next": (turn + 1) * len(ideas) + 1}


def _review(seed: _Seed, name: str, syllabus: Syllabus) -> ProblemBatch:
    """An extra problem, named "idea.round.turn"."""
    idea = name.partition(".")[0]
    if idea not in syllabus.ideas:
        raise Refusal("This link asks for a review of an idea that this course does not teach.")
    edition = max(seed.edition(1), 1 if idea in EDITIONS[1] else _first_with([idea]))
    return _batch("Review", seed.query(), [any_problem(seed.text, edition, idea, name)], edition)


def _seed_of(query: PracticeQuery) -> _Seed:
    if not 0 < len(query["seed"]) <= LONGEST_SEED:
        raise Refusal(f"A seed needs from 1 to {LONGEST_SEED} characters.")
    edition = _number(query.get("edition", ""), NEWEST)
    if "edition" in query and not (edition and edition >= _FIRST_WITH_SETS):
        raise Refusal("This link asks for an edition of the problems that this Threshold Lab does not have.")
    # A class types its seed by hand, so capitals must not matter.
    return _Seed(query["seed"].lower(), edition)


def _refuse_untaught(ideas: Sequence[str], syllabus: Syllabus) -> None:
    for idea in ideas:
        if idea not in syllabus.ideas:
            raise Refusal(f"This link asks for “{IDEAS[idea]}”, which no lesson of this course teaches.")


def problems_for(query: PracticeQuery, syllabus: Syllabus) -> ProblemBatch:
    """What an address of the practice page asks for."""
    seed, chosen = _seed_of(query), _chosen_ideas(query.get("ideas", ""), syllabus)
    paper = str(_number(query["check"], LAST_NUMBER) or 1) if "check" in query else None
    if "n" in query:
        if not (n := _number(query["n"].strip(), LONGEST_SET)):
            raise Refusal(
                f"This link has a mistake: n, the number of problems, must be from 1 to {LONGEST_SET}."
            )
        batch = _fixed_set(seed, paper, chosen, n, syllabus)
        link = batch["query"] | {"edition": str(batch["edition"])}
        if named := next((each for each in syllabus.sets if each["query"] == link), None):
            return {**batch, "title": named["title"], "named": True}
        # A check, like a set from the course file, may come before the lessons that teach its ideas.
        _refuse_untaught([] if paper else chosen, syllabus)
        return batch
    if paper:
        return _final_check(seed, paper, chosen, syllabus)
    _refuse_untaught(chosen, syllabus)
    if "review" in query:
        return _review(seed, query["review"][:LONGEST_SEED], syllabus)
    return _round(seed, chosen, _number(query.get("problem", ""), LAST_NUMBER) or 1, syllabus)
