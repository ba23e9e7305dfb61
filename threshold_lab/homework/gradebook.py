"""Who did what, which questions were hardest, and what the class misunderstood."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC
from urllib.parse import parse_qsl

from threshold_lab.tasks.ideas import IDEAS, MISCONCEPTIONS

from .assignments import Assignment, Assignments
from .files import File, read_files
from .gains import comparisons
from .hand_in import Answer
from .merging import Answers, Key
from .old_checks import with_checks_identified
from .payloads import (
    Gradebook,
    GradebookPlace,
    GradebookRow,
    GradebookScore,
    HardQuestion,
    SharedMisconception,
)
from .roster import Student, students_of
from .submissions import Submission
from .writing import written_questions

MOST_COLUMNS = 100
HARDEST_SHOWN = 8
PLACES_SHOWN = 4


def gradebook(
    submissions: Iterable[Submission],
    steps_on_offer: Collection[Key] = (),
    groups: Iterable[Sequence[str]] = (),
) -> Gradebook:
    """Each of `groups` holds the ids of files that the instructor has put in one row."""
    reading = read_files(submissions)
    files = with_checks_identified(reading.files)
    assignments = Assignments(files)
    students = students_of(files, assignments, groups)
    places = {
        (assignment.address, name): _place(assignment, name, steps_on_offer)
        for assignment in assignments.begun
        for name in assignment.questions
    }
    columns = _columns(assignments.begun, students)
    if left_out := {each.title for each in assignments.begun} - {each.title for each in columns}:
        remark = f"Counted in the totals only, since there are columns for {MOST_COLUMNS} lessons and sets."
        reading.notes[remark] = sorted(left_out)
    answers = [student.answers for student in students]
    return {
        "questions": len(places),
        "work": [{"title": each.title, "questions": len(each.questions)} for each in columns],
        "rows": [_row(student, columns) for student in students],
        "comparisons": comparisons(assignments.begun, students),
        "hardest": _hardest(answers, places),
        "misconceptions": _misconceptions(answers, places),
        "written": written_questions(students, steps_on_offer),
        "notes": [{"remark": remark, "files": files} for remark, files in reading.notes.items()],
        "unread": reading.unread,
    }


def _columns(assignments: Sequence[Assignment], students: Sequence[Student]) -> list[Assignment]:
    """The work that has columns of its own: that which the most students began."""
    workers = Counter(address for student in students for address in {key[0] for key in student.answers})
    kept = sorted(assignments, key=lambda assignment: -workers[assignment.address])[:MOST_COLUMNS]
    addresses = {assignment.address for assignment in kept}
    return [assignment for assignment in assignments if assignment.address in addresses]


def _place(assignment: Assignment, name: str, steps_on_offer: Collection[Key]) -> GradebookPlace:
    slug, _, query = assignment.address.partition("?")
    title = assignment.questions[name]
    if slug == "practice":
        problem = f"{assignment.title}, problem {name}" if name.isdigit() else assignment.title
        # A set's problems go by their numbers. A check can only be opened at its first unanswered one.
        link = dict(parse_qsl(query)) | ({"problem": name} if name.isdigit() else {})
        return {"title": f"{problem}: {IDEAS.get(title, title)}", "slug": slug, "query": link}
    return {
        "title": f"{assignment.title}: {title}",
        "slug": slug if (slug, name) in steps_on_offer else None,
        "query": {"step": name},
    }


def _score(answers: Collection[Answer]) -> GradebookScore:
    return {
        "answered": len(answers),
        "first_time": sum(answer.first is not None and answer.first.outcome == "right" for answer in answers),
        "in_the_end": sum(answer.right for answer in answers),
    }


def _misconceptions_in(answer: Answer) -> set[str]:
    """In words that read after a share: "61% swapped the two errors"."""
    if not answer.first or answer.first.outcome != "wrong":
        return set()
    known = MISCONCEPTIONS.get(answer.first.misconception or "")
    return set(filter(None, [known.label if known else answer.first.label, *answer.first.also]))


def _row(student: Student, columns: Sequence[Assignment]) -> GradebookRow:
    by_address = defaultdict(list)
    for (address, _), answer in student.answers.items():
        by_address[address].append(answer)
    saved = student.files[-1].saved
    return {
        "name": student.name,
        "files": [{"id": file.id, "path": file.path, "source": _source(file)} for file in student.files],
        "accounts": list(dict.fromkeys(map(str, student.accounts))),
        "doubts": list(dict.fromkeys(student.doubts)),
        "saved": saved.astimezone(UTC).isoformat(timespec="seconds") if saved else None,
        "total": _score(student.answers.values()),
        "scores": [_score(by_address[assignment.address]) for assignment in columns],
        "misconceptions": sorted(set().union(*map(_misconceptions_in, student.answers.values()))),
    }


def _source(file: File) -> str:
    return f"{file.browser or file.id} {file.name.casefold()}"


def _hardest(everyone: Sequence[Answers], places: Mapping[Key, GradebookPlace]) -> list[HardQuestion]:
    by_question = defaultdict(list)
    for answers in everyone:
        for key, answer in answers.items():
            if answer.first:
                by_question[key].append(answer)
    scores = {key: _score(by_question[key]) for key in places if key in by_question}
    missed: list[HardQuestion] = [
        {"place": places[key], "score": score, "share": 1 - score["first_time"] / score["answered"]}
        for key, score in scores.items()
        if score["first_time"] < score["answered"]
    ]
    # By students who missed it, so that one keen student's slip in a later lesson does not head the list.
    missed.sort(key=lambda hard: (hard["score"]["first_time"] - hard["score"]["answered"], -hard["share"]))
    return missed[:HARDEST_SHOWN]


def _misconceptions(
    everyone: Sequence[Answers], places: Mapping[Key, GradebookPlace]
) -> list[SharedMisconception]:
    showed: defaultdict[str, set[int]] = defaultdict(set)
    questions: defaultdict[str, Counter[Key]] = defaultdict(Counter)
    answered: defaultdict[Key, set[int]] = defaultdict(set)
    for student, answers in enumerate(everyone):
        for key, answer in answers.items():
            if answer.first:
                answered[key].add(student)
            for label in _misconceptions_in(answer):
                showed[label].add(student)
                questions[label][key] += 1

    def shared(label: str) -> SharedMisconception:
        asked = len(set().union(*(answered[key] for key in questions[label])))
        return {
            "label": label,
            "students": len(showed[label]),
            "asked": asked,
            "share": len(showed[label]) / asked,
            "places": [places[key] for key, _ in questions[label].most_common(PLACES_SHOWN)],
        }

    return sorted(
        map(shared, showed), key=lambda found: (-found["students"], -found["share"], found["label"])
    )
