"""Which files are one student's.

1. The instructor's own grouping stands.
2. A course platform's account is one student, and two accounts are two.
3. Files under one name that come from the same saved progress are one student's.
4. Other files under one name are one student's too, unless their first tries conflict.

Whatever rests on the last rule, or looks copied, is marked with a doubt.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from .accounts import Account
from .assignments import Assignments
from .files import File
from .merging import Answers, conflict

# Far more than any class has. It bounds the time spent on files that all bear one name.
_MOST_NAMESAKES = 30
_NAMED_IN_A_DOUBT = 3

_JOINED = "Joined by name alone: the files come from different browsers or notebooks."
_PARTED = "Another row has this name, with other first tries: a namesake, or the same student starting again."
_ALIKE = "Another row has almost this name: the same student spelling it differently, or someone else."


@dataclass(eq=False)
class Student:
    """`files` run from the oldest. A `decided` row is as the instructor made it."""

    files: list[File]
    answers: Answers
    decided: bool = False
    name: str = ""
    doubts: list[str] = field(default_factory=list)

    @property
    def accounts(self) -> list[Account]:
        return [file.account for file in self.files if file.account]

    @property
    def browsers(self) -> set[str]:
        return {file.browser for file in self.files if file.browser}


def students_of(
    files: Sequence[File], assignments: Assignments, groups: Iterable[Sequence[str]] = ()
) -> list[Student]:
    """Each of `groups` holds the ids of files that the instructor has put in one row."""
    group_of = {name: number for number, group in enumerate(groups) for name in group}
    group_of_account = {file.account: group_of[file.id] for file in files if file.id in group_of}
    grouped: defaultdict[int | Account | File, list[File]] = defaultdict(list)
    for file in files:
        by_account = group_of_account.get(file.account, file.account) if file.account else file
        grouped[group_of.get(file.id, by_account)].append(file)
    students = [
        Student(own, assignments.answers_in(own), decided=isinstance(key, int))
        for key, own in grouped.items()
    ]

    students = _join_namesakes(students, assignments, _share_progress)
    students = _join_namesakes(students, assignments, _agree, doubt=_JOINED)
    _name(students)
    _mark_doubts(students)
    return sorted(students, key=lambda student: (student.name.casefold(), student.files[0].id))


def _plain(name: str) -> str:
    """A phone's keyboard curls the apostrophe that a laptop's leaves straight."""
    return re.sub(r"[\u2018\u2019\u02bc]", "'", unicodedata.normalize("NFKC", name).casefold())


def _rough(name: str) -> str:
    """Without accents, punctuation or the order of its words. Such differences can also be two people's."""
    letters = (
        each for each in unicodedata.normalize("NFKD", _plain(name)) if not unicodedata.combining(each)
    )
    return " ".join(sorted(re.findall(r"[^\s,.'_-]+", "".join(letters))))


def _by_name(students: Sequence[Student], spelling: Callable[[str], str] = _plain) -> Iterable[list[Student]]:
    """The students under each name that several bear, whether they typed it or their platform gave it."""
    # A name that several accounts of one class bear, such as Moodle's anonymous "Participant", says nothing.
    accounts = {(account, account.collection) for student in students for account in student.accounts}
    bearers = Counter((account.name, collection) for account, collection in accounts)
    found: defaultdict[str, list[Student]] = defaultdict(list)
    for student in students:
        given = [
            account.name for account in student.accounts if bearers[account.name, account.collection] == 1
        ]
        names = [*given, *(file.name for file in student.files)]
        for name in dict.fromkeys(map(spelling, names)):
            found[name].append(student)
    return (namesakes for namesakes in found.values() if len(namesakes) > 1)


def _known_apart(one: Student, other: Student) -> bool:
    if one.decided and other.decided:
        return True
    if set(one.accounts) & set(other.accounts):
        return False
    return any(mine.is_someone_else(theirs) for mine in one.accounts for theirs in other.accounts)


def _share_progress(one: Student, other: Student) -> bool:
    """The same browser, or a first try made in the same millisecond, which only restoring a file can give."""
    return bool(one.browsers & other.browsers) or any(
        answer.first and answer.first.at and key in other.answers and answer.first == other.answers[key].first
        for key, answer in one.answers.items()
    )


def _agree(one: Student, other: Student) -> bool:
    return not conflict(one.answers, other.answers)


def _join_namesakes(
    students: Sequence[Student],
    assignments: Assignments,
    belong_together: Callable[[Student, Student], bool],
    doubt: str | None = None,
) -> list[Student]:
    joined_to: dict[Student, Student] = {}

    def present(student: Student) -> Student:
        while student in joined_to:
            student = joined_to[student]
        return student

    for namesakes in _by_name(students):
        rows: list[Student] = []
        for student in map(present, namesakes):
            if student in rows:
                continue
            for row in rows[:_MOST_NAMESAKES]:
                if _known_apart(row, student) or not belong_together(row, student):
                    continue
                row.files = sorted(row.files + student.files, key=lambda file: (file.time, file.id))
                row.answers = assignments.answers_in(row.files)
                row.decided |= student.decided
                row.doubts = [doubt] if doubt else []
                rows.remove(row)
                joined_to[student], student = row, row
            rows.append(student)
    return [student for student in students if student not in joined_to]


def _name(students: Sequence[Student]) -> None:
    """The name that was typed last. If several accounts typed one name, each row has its account's."""
    typed_by: defaultdict[str, list[Student]] = defaultdict(list)
    for student in students:
        student.name = student.files[-1].name
        typed_by[_plain(student.name)].append(student)
    for namesakes in typed_by.values():
        with_account = [student for student in namesakes if student.accounts]
        if len({student.accounts[-1].name for student in with_account}) > 1:
            for student in with_account:
                student.name = student.accounts[-1].name


def _mark_doubts(students: Sequence[Student]) -> None:
    marked: set[Student] = set()
    for spelling, doubt in ((_plain, _PARTED), (_rough, _ALIKE)):
        for namesakes in _by_name(students, spelling):
            for student in namesakes:
                others = (other for other in namesakes[:_MOST_NAMESAKES] if other is not student)
                if student not in marked and not all(_known_apart(student, other) for other in others):
                    student.doubts.append(doubt)
                    marked.add(student)

    users: defaultdict[str, list[Student]] = defaultdict(list)
    for student in students:
        for browser in sorted(student.browsers):
            users[browser].append(student)
    for sharing in (sharing for sharing in users.values() if len(sharing) > 1):
        for student in sharing:
            others = (other for other in sharing[: _NAMED_IN_A_DOUBT + 1] if other is not student)
            if names := [other.name for other in others if not (student.decided and other.decided)]:
                student.doubts.append(
                    f"Saved in the same browser as the work of {', '.join(names[:_NAMED_IN_A_DOUBT])}: "
                    "a shared computer, a copied file or a corrected name."
                )
