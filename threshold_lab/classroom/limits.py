"""What a server takes. None counts students by address, since a whole hall may share one."""

from collections import Counter
from time import monotonic

from .refusals import TooMuch

ROOMS = 10_000
STUDENTS_IN_A_ROOM = 2_000
QUESTIONS_IN_A_ROOM = 200
FOLLOWERS = 10_000
VOTE_BYTES = 1_000
MOVE_BYTES = 500_000

DAY = 24 * 60 * 60
# All are counted from the instructor's last move.
OPEN_SECONDS = DAY
KEPT_SECONDS = 180 * DAY


class Rate:
    """At most `most` times a minute for each caller. Each process counts for itself."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._minute = 0
        self._counts: Counter[str] = Counter()

    def count(self, caller: str) -> None:
        if (minute := int(monotonic() // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[caller] += 1
        if self._counts[caller] > self._most:
            raise TooMuch(f"That is more than {self._most} {self._what} in a minute. Wait a moment.")
