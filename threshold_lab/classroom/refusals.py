"""Why a room says no, each reason with its HTTP status. Browsers try again after 429 and 503 only."""

from threshold_lab.errors import Refusal


class RoomRefusal(Refusal):
    status = 400


class NotYours(RoomRefusal):
    status = 403


class NoSuchRoom(RoomRefusal):
    status = 404


class Full(RoomRefusal):
    status = 409


class Late(RoomRefusal):
    """`counted` is the `sent` of the vote that stands for this student, if an earlier one arrived in time."""

    status = 409

    def __init__(self, counted: int | None) -> None:
        super().__init__("The vote had closed when your answer arrived, so it was not counted.")
        self.counted = counted


class Ended(RoomRefusal):
    status = 410


class TooLarge(RoomRefusal):
    status = 413


class TooMuch(RoomRefusal):
    status = 429


class Unavailable(RoomRefusal):
    status = 503
