"""`threshold-lab rooms`: the live classes that a server holds, for its host to list and to clear."""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from threshold_lab.classroom import limits, rooms
from threshold_lab.classroom.database import Database
from threshold_lab.errors import Refusal
from threshold_lab.paths import DATABASE_VARIABLE

_LINE = "{:<6} {:<17} {:<6} {:>8} {:>9} {:>9} {:>7}"


def add_flags(parser: ArgumentParser) -> None:
    # Suppressed, so that the flag also counts when it comes before the command's name.
    parser.add_argument("--database", metavar="URL", default=SUPPRESS, help="as given to the server")
    clearing = parser.add_mutually_exclusive_group()
    clearing.add_argument("--clear", metavar="CODE", nargs="+", help="erase these rooms and their votes")
    clearing.add_argument(
        "--clear-older-than", metavar="DAYS", type=int, help="erase the rooms last used over DAYS days ago"
    )


def run(arguments: Namespace) -> None:
    database = Database(arguments.database or os.environ.get(DATABASE_VARIABLE))
    with database.transaction() as connection:
        listed = rooms.overview(connection)
    if arguments.clear is None and arguments.clear_older_than is None:
        _print(listed)
        size, most = (
            n / limits.MEGABYTE for n in (sum(room.bytes for room in listed), limits.DATABASE_BYTES)
        )
        print(f"Rooms: {len(listed):,} of at most {limits.ROOMS:,}. Size: {size:,.1f} MB of {most:,.0f} MB.")
        return
    chosen = (
        _named(listed, arguments.clear) if arguments.clear else _older(listed, arguments.clear_older_than)
    )
    for room in chosen:
        # One transaction for each, so that a class that is under way is never held up for long.
        with database.transaction() as connection:
            rooms.clear(connection, room.code)
    _print(chosen)
    print(f"Rooms erased: {len(chosen):,}.")


def _named(listed: Sequence[Any], codes: list[str]) -> list[Any]:
    wanted = {code.upper() for code in codes}
    if missing := wanted - {room.code for room in listed}:
        raise Refusal(f"no room has the code {', '.join(sorted(missing))}, so nothing was erased.")
    return [room for room in listed if room.code in wanted]


def _older(listed: Sequence[Any], days: int) -> list[Any]:
    if days < 0:
        raise Refusal("--clear-older-than takes a number of days, 0 or more.")
    return [room for room in listed if room.moved <= rooms.now() - days * limits.DAY]


def _print(listed: Sequence[Any]) -> None:
    if listed:
        print(_LINE.format("Code", "Last used", "State", "Students", "Questions", "Votes", "MB"))
    for room in listed:
        used, state = datetime.fromtimestamp(room.moved), "ended" if rooms.has_ended(room) else "open"
        counts = (f"{count:,}" for count in (room.students, room.questions, room.votes))
        size = f"{room.bytes / limits.MEGABYTE:.2f}"
        print(_LINE.format(room.code, f"{used:%Y-%m-%d %H:%M}", state, *counts, size))
