"""What the class was set: every question that any file lists, under its present name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from .files import File
from .hand_in import Answer
from .merging import Key, merged


@dataclass
class Assignment:
    """A lesson, a practice set or a check. `questions` gives the title of each by its name."""

    address: str
    title: str
    questions: dict[str, str] = field(default_factory=dict)


class Assignments:
    """`begun` holds the work in which anyone answered a question. `files` run from the oldest."""

    def __init__(self, files: Sequence[File]) -> None:
        self._renamed = _renamed(files)
        found: dict[str, Assignment] = {}
        begun: set[str] = set()
        # Progress files have no titles and list only what was answered, so they come last and only add.
        for file in sorted(files, key=lambda file: file.saved is None):
            for work in file.work:
                assignment = found.setdefault(work.address, Assignment(work.address, work.title))
                for question in work.questions:
                    key = work.address, question.name
                    if key not in self._renamed:
                        assignment.questions.setdefault(question.name, question.title)
                    if question.answer:
                        begun.add(self._renamed.get(key, key)[0])
        self.begun = [assignment for address, assignment in found.items() if address in begun]
        titles: Counter[str] = Counter()
        for assignment in self.begun:
            titles[assignment.title] += 1
            if titles[assignment.title] > 1:
                assignment.title += f" ({titles[assignment.title]})"

    def answers_in(self, files: Iterable[File]) -> dict[Key, Answer]:
        return merged(record for file in files for record in self._records(file))

    def _records(self, file: File) -> Iterator[tuple[Key, float, Answer]]:
        saved = file.time
        for work in file.work:
            for question in work.questions:
                if question.answer:
                    key = work.address, question.name
                    yield self._renamed.get(key, key), saved, question.answer


def _renamed(files: Sequence[File]) -> dict[Key, Key]:
    """The present key of each step that an older file lists under a former name.

    A step takes over one former step at most, so that two answers never shrink to one.
    """
    listed: set[Key] = set()
    formerly: dict[Key, tuple[str, ...]] = {}
    for work in (work for file in files for work in file.work):
        for question in work.questions:
            listed.add((work.address, question.name))
            if question.formerly:
                formerly[work.address, question.name] = question.formerly
    renamed: dict[Key, Key] = {}
    for key, names in sorted(formerly.items()):
        # A former name is "step", or "lesson/step" if the step has moved.
        parts = (name.rpartition("/") for name in names)
        keys = ((lesson or key[0], step) for lesson, _, step in parts)
        if old := next(
            (old for old in keys if old in listed and not (old in formerly or old in renamed)), None
        ):
            renamed[old] = key
    return renamed
