"""From submissions to the hand-ins among them, with a note on each file that was not simply counted."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath

from threshold_lab.errors import Refusal

from .accounts import Account, account_of, is_receipt
from .hand_in import HandIn, NotAHandIn, ProgressFile, Work, one_line, read_hand_in
from .submissions import Submission


@dataclass(frozen=True, eq=False)
class File:
    """A hand-in or a progress file. `id` stays the same from one reading to the next, whatever its path."""

    id: str
    path: str
    account: Account | None
    name: str
    browser: str
    saved: datetime | None
    work: Sequence[Work]

    @property
    def time(self) -> float:
        """When it was saved. A progress file does not say."""
        return self.saved.timestamp() if self.saved else 0


@dataclass
class Reading:
    """`files` run from the oldest. `notes` lists paths by remark. `unread` files may hold lost work."""

    files: list[File] = field(default_factory=list)
    notes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    unread: int = 0


def read_files(submissions: Iterable[Submission]) -> Reading:
    reading = Reading()
    found: dict[str, File] = {}
    for submission in sorted(submissions, key=lambda each: (each.name, each.content)):
        path = one_line(submission.name)
        try:
            if submission.fault:
                raise Refusal(submission.fault) if submission.may_hold_work else NotAHandIn(submission.fault)
            content = read_hand_in(submission.content)
        except Refusal as refusal:
            if not is_receipt(path):
                reading.notes[str(refusal)].append(path)
                reading.unread += not isinstance(refusal, NotAHandIn)
            continue
        file = _file(path, content, submission.content)
        if found.setdefault(file.id, file) is not file:
            reading.notes["A repeat of another file. Counted once."].append(path)
        elif isinstance(content, ProgressFile):
            reading.notes["A progress file, not a hand-in. Its answers are counted."].append(path)
    reading.files = sorted(found.values(), key=lambda file: (file.time, file.id))
    return reading


def _file(path: str, content: HandIn | ProgressFile, source: bytes) -> File:
    account = account_of(path)
    # A progress file may hold no name. Its own name or its folder's is then likely to say whose it is.
    tail = "/".join(part for part in PurePosixPath(path).parts[-2:] if not part.lower().endswith(".zip"))
    name = content.name or (account.name if account else tail)
    digest = hashlib.sha256(f"{account}\n{name}\n".encode() + source).hexdigest()[:12]
    return File(digest, path, account, name, content.browser, content.saved, content.work)
