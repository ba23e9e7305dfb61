"""What a server takes. A whole lecture hall may share one address, so limits by address are generous."""

from collections import OrderedDict
from time import monotonic

from .refusals import TooMuch

MEGABYTE = 1_000_000

ROOMS = 10_000
STUDENTS_IN_A_ROOM = 2_000
QUESTIONS_IN_A_ROOM = 200
FOLLOWERS = 10_000
VOTE_BYTES = 1_000
MOVE_BYTES = 500_000

# New rooms are refused first, which leaves space for the classes that are under way.
DATABASE_BYTES = 1_000 * MEGABYTE
DATABASE_BYTES_FOR_NEW_ROOMS = 800 * MEGABYTE
ROOM_BYTES = 50 * MEGABYTE

# Each of these is for one address, in one minute.
NEW_ROOMS = 60
NEW_SEATS_IN_A_ROOM = 1_200
NEW_QUESTION_BYTES = 5 * MEGABYTE

DAY = 24 * 60 * 60
# Counted from the instructor's last move.
OPEN_SECONDS = DAY


class Rate:
    """At most `most` for each caller, in the minute from its first. Each process counts for itself."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        # For each caller, oldest first: when its minute began, and its count.
        self._minutes: OrderedDict[str, tuple[float, int]] = OrderedDict()

    def count(self, caller: str, amount: int = 1) -> None:
        while self._minutes and next(iter(self._minutes.values()))[0] <= monotonic() - 60:
            self._minutes.popitem(last=False)
        began, counted = self._minutes.get(caller, (monotonic(), 0))
        if counted >= self._most:
            raise TooMuch(f"That is more than {self._most:,} {self._what} in a minute. Wait a moment.")
        self._minutes[caller] = (began, counted + amount)
