"""Who did what, which questions were hardest, and what the class misunderstood."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC
from urllib.parse import parse_qsl

from threshold_lab.spreadsheet import csv_text, inert
from threshold_lab.tasks.ideas import IDEAS, MISCONCEPTIONS

from .hand_in import Answer, Work
from .payloads import (
    Gradebook,
    GradebookPlace,
    GradebookRow,
    GradebookScore,
    HardQuestion,
    SharedMisconception,
)
from .roster import Roster, Student, read_roster
from .submissions import Submission

MOST_COLUMNS = 40
HARDEST_SHOWN = 8
PLACES_SHOWN = 4

# A piece of work's address, and a question's name in it.
Key = tuple[str, str]
Answers = Mapping[Key, Answer]


def gradebook(submissions: Iterable[Submission], steps_on_offer: Collection[Key] = ()) -> Gradebook:
    roster = read_roster(submissions)
    work = _work_set(roster)
    places = {
        (part.address, question.name): _place(part, question.name, question.title, steps_on_offer)
        for part in work
        for question in part.questions
    }
    answers = [_answers_within(student, places, roster) for student in roster.students]
    return {
        "work": [{"title": part.title, "questions": len(part.questions)} for part in work],
        "rows": [_row(*pair, work) for pair in zip(roster.students, answers, strict=True)],
        "hardest": _hardest(answers, places),
        "misconceptions": _misconceptions(answers, places),
        "notes": [{"remark": remark, "files": files} for remark, files in roster.notes.items()],
    }


def gradebook_csv(book: Gradebook) -> str:
    """A row for each student: the totals, then the same four columns for each lesson and practice set."""
    measures = ("questions", "answered", "right_first_time", "right_in_the_end")
    sizes = [part["questions"] for part in book["work"]]
    each = [inert(f"{part['title']}: {measure}") for part in book["work"] for measure in measures]

    def cells(row: GradebookRow) -> list[str | int]:
        scores = zip([sum(sizes), *sizes], [row["total"], *row["scores"]], strict=True)
        counts = [n for size, s in scores for n in (size, s["answered"], s["first_time"], s["in_the_end"])]
        shown = inert(" | ".join(row["misconceptions"]))
        return [inert(row["name"]), *counts, shown, row["saved"] or "", inert(row["file"])]

    return csv_text(["name", *measures, *each, "misconceptions", "saved", "file"], map(cells, book["rows"]))


def _work_set(roster: Roster) -> list[Work]:
    """Whatever anyone worked on, each with the questions that most hand-ins list for it."""
    listed: defaultdict[str, list[Work]] = defaultdict(list)
    unlisted: defaultdict[str, list[Work]] = defaultdict(list)
    workers: Counter[str] = Counter()
    for student in roster.students:
        for address, part in student.work.items():
            (listed if student.saved else unlisted)[address].append(part)
            if any(question.answer for question in part.questions):
                workers[address] += 1

    def questions_of(address: str) -> Work:
        if address not in listed:
            answered = {question.name: question for part in unlisted[address] for question in part.questions}
            return unlisted[address][0].model_copy(update={"questions": list(answered.values())})
        names = [tuple(question.name for question in part.questions) for part in listed[address]]
        return listed[address][names.index(Counter(names).most_common(1)[0][0])]

    kept = dict(workers.most_common(MOST_COLUMNS))
    return [questions_of(address) for address in listed | unlisted if address in kept]


def _answers_within(student: Student, asked: Collection[Key], roster: Roster) -> Answers:
    given = student.answers()
    answers = {key: answer for key, answer in given.items() if key in asked}
    if len(answers) < len(given):
        remark = "Also answers questions that most of the class was not set. Those answers are left out."
        roster.notes[remark].append(student.file)
    return answers


def _place(work: Work, name: str, title: str, steps_on_offer: Collection[Key]) -> GradebookPlace:
    slug, _, query = work.address.partition("?")
    if slug == "practice":
        problem = f"{work.title}, problem {name}" if name.isdigit() else work.title
        return {
            "title": f"{problem}: {IDEAS.get(title, title)}",
            "slug": slug,
            "query": dict(parse_qsl(query)),
        }
    return {
        "title": f"{work.title}: {title}",
        "slug": slug if (slug, name) in steps_on_offer else None,
        "query": {"step": name},
    }


def _score(answers: Collection[Answer]) -> GradebookScore:
    return {
        "answered": len(answers),
        "first_time": sum(answer.first is not None and answer.first.outcome == "right" for answer in answers),
        "in_the_end": sum(answer.right for answer in answers),
    }


def _misconception(answer: Answer) -> str | None:
    """In words that read after a share: "61% swapped the two errors"."""
    if not answer.first or answer.first.outcome != "wrong":
        return None
    known = MISCONCEPTIONS.get(answer.first.misconception or "")
    return known.label if known else answer.first.label or None


def _row(student: Student, answers: Answers, work: Sequence[Work]) -> GradebookRow:
    by_address = defaultdict(list)
    for (address, _), answer in answers.items():
        by_address[address].append(answer)
    return {
        "name": student.name,
        "file": student.file,
        "saved": student.saved.astimezone(UTC).isoformat(timespec="seconds") if student.saved else None,
        "total": _score(answers.values()),
        "scores": [_score(by_address[part.address]) for part in work],
        "misconceptions": list(dict.fromkeys(filter(None, map(_misconception, answers.values())))),
    }


def _hardest(everyone: Sequence[Answers], places: Mapping[Key, GradebookPlace]) -> list[HardQuestion]:
    by_question = defaultdict(list)
    for answers in everyone:
        for key, answer in answers.items():
            if answer.first:
                by_question[key].append(answer)
    scores = {key: _score(answers) for key, answers in by_question.items()}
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
            if label := _misconception(answer):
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

    return sorted(map(shared, showed), key=lambda found: (-found["students"], -found["share"]))
