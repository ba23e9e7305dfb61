"""The class's written answers, question by question. They are read, never scored."""

from collections.abc import Collection, Sequence

from .files import File
from .hand_in import Writing
from .merging import Key
from .payloads import WrittenAnswer, WrittenQuestion
from .roster import Student


def written_questions(students: Sequence[Student], steps_on_offer: Collection[Key]) -> list[WrittenQuestion]:
    """Every question that anyone answered, with each student's first answer."""
    # Hand-ins come before progress files, which have no titles, and the newest comes first.
    files = sorted((file for student in students for file in student.files), key=lambda file: -file.time)
    titles: dict[Key, str] = {}
    present: dict[Key, Key] = {}
    for work in (work for file in files for work in file.work):
        for question in work.written:
            key = present.setdefault((work.address, question.name), (work.address, question.name))
            titles.setdefault(key, f"{work.title}: {question.title}")
            for lesson, _, step in (name.rpartition("/") for name in question.formerly):
                present.setdefault((lesson or work.address, step), key)
    firsts = [_first_answers(student.files, present) for student in students]
    return [
        {
            "place": {
                "title": title,
                "slug": key[0] if key in steps_on_offer else None,
                "query": {"step": key[1]},
            },
            "answers": [_shown(answers[key]) if key in answers else None for answers in firsts],
        }
        for key, title in titles.items()
        if any(key in answers for answers in firsts)
    ]


def _first_answers(files: Sequence[File], present: dict[Key, Key]) -> dict[Key, Writing]:
    given = [
        (present[work.address, question.name], question.answer)
        for file in files
        for work in file.work
        for question in work.written
        if question.answer and (question.answer.text or question.answer.threshold)
    ]
    # The earliest is put in last, so it stands. A copy that has lost its text gives way.
    return dict(
        sorted(given, key=lambda each: (not each[1].text, each[1].at or 0, each[1].text), reverse=True)
    )


def _shown(answer: Writing) -> WrittenAnswer:
    return {"text": answer.text, "threshold": answer.threshold, "settings": answer.settings}
