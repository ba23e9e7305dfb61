"""Why a room says no, each reason with its HTTP status. Browsers try again after 423, 429 and 503."""

from threshold_lab.errors import Refusal


class RoomRefusal(Refusal):
    status = 400


class NotYours(RoomRefusal):
    status = 403


class NoSuchRoom(RoomRefusal):
    status = 404


class Full(RoomRefusal):
    status = 409


class NotCounted(RoomRefusal):
    """`counted` is the `sent` of the vote that stands for this student, if there is one."""

    status = 409

    def __init__(self, message: str, counted: int | None) -> None:
        super().__init__(message)
        self.counted = counted


class Outdated(NotCounted):
    """The vote is open, but this one's `sent` is too low to replace the one that stands."""

    status = 412


class Ended(RoomRefusal):
    status = 410


class TooLarge(RoomRefusal):
    status = 413


class Locked(RoomRefusal):
    status = 423


class TooMuch(RoomRefusal):
    status = 429


class Unavailable(RoomRefusal):
    status = 503
