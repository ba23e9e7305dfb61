"""What a class gained between two checks on the same ideas. Only first tries count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, median
from urllib.parse import parse_qs

from threshold_lab.tasks.ideas import IDEAS

from .assignments import Assignment
from .payloads import Comparison, Gain
from .roster import Student

_MOST_CHECKS, _MOST_COMPARISONS = 50, 10


@dataclass(frozen=True, eq=False)
class _Check:
    """For each student who sat it, whether each first try on each idea was right, and when they began."""

    assignment: Assignment
    results: dict[Student, dict[str, list[bool]]]
    begun: dict[Student, int]

    @property
    def is_for_the_class(self) -> bool:
        """A final check that students open by themselves is handed in without its seed."""
        return "seed" in parse_qs(self.assignment.address.partition("?")[2])

    def sat_before(self, other: "_Check") -> set[Student]:
        """The students who sat both checks, and this one first."""
        return {student for student, time in self.begun.items() if time < other.begun.get(student, 0)}


def comparisons(assignments: Sequence[Assignment], students: Sequence[Student]) -> list[Comparison]:
    """The check that the class sat first, against each later one on the same ideas."""
    on_ideas: defaultdict[frozenset[str], list[_Check]] = defaultdict(list)
    for assignment in [each for each in assignments if each.address.startswith("practice?check=")][
        :_MOST_CHECKS
    ]:
        if check := _check(assignment, students):
            on_ideas[frozenset(assignment.questions.values())].append(check)

    found = []
    for checks in map(_in_order, on_ideas.values()):
        for_the_class = [check for check in checks if check.is_for_the_class]
        rivals = for_the_class if len(for_the_class) > 1 else checks
        # A check that a few keen students sat early is not where the class started.
        most = max(len(check.results) for check in rivals)
        before = next(check for check in rivals if 2 * len(check.results) >= most)
        found += [_compare(before, after, students) for after in checks[checks.index(before) + 1 :]]
    return [comparison for comparison in found if comparison][:_MOST_COMPARISONS]


def _in_order(checks: Sequence[_Check]) -> list[_Check]:
    """As most students sat them. Comparing times between students would let latecomers turn the order."""
    earlier: Counter[_Check] = Counter()
    for one, other in combinations(checks, 2):
        if lead := len(one.sat_before(other)) - len(other.sat_before(one)):
            earlier[other if lead > 0 else one] += 1
    return sorted(checks, key=lambda check: (earlier[check], median(check.begun.values())))


def _check(assignment: Assignment, students: Sequence[Student]) -> _Check | None:
    results: dict[Student, dict[str, list[bool]]] = {}
    times: defaultdict[Student, list[int]] = defaultdict(list)
    for student in students:
        for name, idea in assignment.questions.items():
            answer = student.answers.get((assignment.address, name))
            if answer and answer.first:
                results.setdefault(student, {}).setdefault(idea, []).append(answer.first.outcome == "right")
                times[student].append(answer.first.at or 0)
    begun = {student: min(own) for student, own in times.items()}
    return _Check(assignment, results, begun) if results else None


def _gain(pairs: Iterable[tuple[float, float]]) -> Gain:
    befores, afters = zip(*pairs, strict=True)
    before, after = fmean(befores), fmean(afters)
    return {"before": before, "after": after, "gain": after - before}


def _compare(before: _Check, after: _Check, students: Sequence[Student]) -> Comparison | None:
    """A student who sat the checks in order counts on the ideas that they answered in both."""
    out_of_order = after.sat_before(before)
    ideas = list(dict.fromkeys(before.assignment.questions.values()))

    def shares(student: Student) -> dict[str, tuple[float, float]]:
        first, second = before.results.get(student, {}), after.results.get(student, {})
        return {idea: (fmean(first[idea]), fmean(second[idea])) for idea in first if idea in second}

    everyone = [{} if student in out_of_order else shares(student) for student in students]
    ideas = [idea for idea in ideas if any(idea in own for own in everyone)]
    if not ideas:
        return None
    overall = [_gain(own.values()) if own else None for own in everyone]
    return {
        "before": before.assignment.title,
        "after": after.assignment.title,
        "students": sum(map(bool, everyone)),
        "out_of_order": [student.name for student in students if student in out_of_order],
        "overall": _gain((gain["before"], gain["after"]) for gain in overall if gain),
        "ideas": [
            {
                "name": IDEAS.get(idea, idea),
                "students": sum(idea in own for own in everyone),
                "gain": _gain(own[idea] for own in everyone if idea in own),
            }
            for idea in ideas
        ],
        "rows": [
            gain
            and {"overall": gain, "ideas": [_gain([own[i]])["gain"] if i in own else None for i in ideas]}
            for gain, own in zip(overall, everyone, strict=True)
        ],
    }
