"""From files to students: one entry each, and a note on every file that was not simply counted."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from threshold_lab.errors import Refusal

from .hand_in import Answer, HandIn, ProgressFile, Work, one_line, read_hand_in
from .submissions import Submission

_JOINED = "One name from different browsers, with no work in common. Joined in one row."
_NAMESAKES = "One name from different browsers: two students, or one who began again. Each has a row."
_NEIGHBOURS = "Different names from one browser: a shared computer, or a name corrected. Each has a row."


@dataclass(frozen=True)
class Student:
    """`work` is keyed by address. It lists the questions that were set only if `saved` is known."""

    name: str
    file: str
    saved: datetime | None
    work: dict[str, Work]

    def answers(self) -> dict[tuple[str, str], Answer]:
        return {
            (work.address, question.name): question.answer
            for work in self.work.values()
            for question in work.questions
            if question.answer
        }


@dataclass
class Roster:
    """`notes` holds the files of which each remark is true."""

    students: list[Student] = field(default_factory=list)
    notes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def read_roster(submissions: Iterable[Submission]) -> Roster:
    roster = Roster()
    by_student: defaultdict[tuple[str, str], list[tuple[str, HandIn]]] = defaultdict(list)
    for file, content in _readable(submissions, roster):
        if isinstance(content, ProgressFile):
            remark = "A progress file, which may lack first tries. Counted under the name of the file."
            roster.notes[remark].append(file)
            roster.students.append(Student(content.name, file, None, _by_address(content.work)))
        else:
            by_student[content.name.casefold(), content.browser].append((file, content))

    namesakes: defaultdict[str, list[Student]] = defaultdict(list)
    neighbours = defaultdict(list)
    for (name, browser), files in by_student.items():
        *older, (file, newest) = files = sorted(files, key=lambda pair: pair[1].saved)
        for earlier, _ in older:
            roster.notes[
                "An older hand-in. Where the same student’s newer one covers it, that counts."
            ].append(earlier)
        work = _by_address(work for _, hand_in in files for work in hand_in.work)
        namesakes[name].append(Student(newest.name, file, newest.saved, work))
        neighbours[browser].append(file)

    for students in namesakes.values():
        rows = _joined(students)
        roster.students += rows
        if len(students) > 1:
            roster.notes[_JOINED if len(rows) == 1 else _NAMESAKES] += [each.file for each in students]
    for shared in neighbours.values():
        if len(shared) > 1:
            roster.notes[_NEIGHBOURS] += shared
    roster.students.sort(key=lambda student: (student.name.casefold(), student.file))
    return roster


def _joined(students: list[Student]) -> list[Student]:
    """Pages on a disk and on a server count as two browsers. One name with no work in common is one row."""
    begun = [
        work for each in students for work in each.work.values() if any(q.answer for q in work.questions)
    ]
    if len(_by_address(begun)) < len(begun):
        return students
    listed = _by_address(work for each in students for work in each.work.values())
    return [replace(max(students, key=lambda each: str(each.saved)), work=listed | _by_address(begun))]


def _by_address(work: Iterable[Work]) -> dict[str, Work]:
    return {part.address: part for part in work}


def _readable(
    submissions: Iterable[Submission], roster: Roster
) -> Iterable[tuple[str, HandIn | ProgressFile]]:
    seen: set[bytes] = set()
    for submission in submissions:
        file = one_line(submission.name)
        try:
            if submission.fault:
                raise Refusal(submission.fault)
            content = read_hand_in(submission.content, file)
            # Two students' progress can be alike to the byte, but a hand-in holds its name and time.
            if isinstance(content, HandIn) and submission.content in seen:
                raise Refusal("A repeat of another file. Counted once.")
        except Refusal as refusal:
            roster.notes[str(refusal)].append(file)
        else:
            seen.add(submission.content)
            yield file, content
