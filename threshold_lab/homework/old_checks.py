"""Which check an old file's answers belong to.

A hand-in of version 1 lists any check as the student's own final check. After an upgrade, the same browser
hands those answers in again under the check's real address, and they must not count twice.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from .files import File
from .hand_in import OWN_CHECK, Work


def with_checks_identified(files: Sequence[File]) -> list[File]:
    """The files, with each such check under the address that another file from its browser gives it."""
    named: defaultdict[str, dict[str, Work]] = defaultdict(dict)
    for file in files:
        for work in file.work:
            if file.browser and work.address.startswith("practice?check=") and work.address != OWN_CHECK:
                named[file.browser][work.address] = work

    def identified(work: Work, file: File) -> Work:
        if work.address != OWN_CHECK or not (tries := _untimed_tries(work)):
            return work
        listed = {each.address for each in file.work}
        for address, check in named[file.browser].items():
            if address not in listed and tries <= _untimed_tries(check):
                return work.model_copy(update={"address": address, "title": check.title})
        return work

    return [replace(file, work=[identified(work, file) for work in file.work]) for file in files]


def _untimed_tries(work: Work) -> set[tuple[str, str, str | None]]:
    """Only the tries from before the upgrade have no time."""
    return {
        (question.name, first.outcome, first.misconception)
        for question in work.questions
        if question.answer and (first := question.answer.first) and not first.at
    }
