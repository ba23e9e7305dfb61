"""One process's share of the class: it writes what its phones send, and tells them what changes.

Processes meet only in the database. Each watches the revisions of the rooms that it has followers for.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection
from sse_starlette import ServerSentEvent

from threshold_lab.errors import Refusal

from . import limits, news, rooms, voting
from .database import Database
from .payloads import RoomKeys, RoomResults, Vote
from .refusals import TooMuch, Unavailable

WATCH_SECONDS = 0.1
# Waiting this long lets a hall's votes share a commit, which is most of what a vote would cost.
GATHER_SECONDS = 0.06

Given = ParamSpec("Given")
Result = TypeVar("Result")


def _event(name: str, payload: object) -> bytes:
    return ServerSentEvent(to_json(payload).decode(), event=name, sep="\n").encode()


@dataclass
class _Channel:
    """The latest events for one audience. A slow follower skips to them, so nothing queues up."""

    events: tuple[bytes, ...] = ()
    ended: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def publish(self, *events: bytes, ended: bool) -> None:
        if events != self.events:
            self.events, self.ended = events, ended
            self.changed.set()
            self.changed = asyncio.Event()


@dataclass
class _Followed:
    revision: int | None = None
    followers: int = 0
    phones: _Channel = field(default_factory=_Channel)
    projectors: _Channel = field(default_factory=_Channel)


class Hall:
    def __init__(self, url: str | None) -> None:
        self._database = Database(url)
        # A thread of its own, so that a database that hangs holds up no lesson.
        self._thread = ThreadPoolExecutor(1, "class-database")
        self._followed: dict[str, _Followed] = {}
        self._waiting: dict[str, list[tuple[voting.Arrival, asyncio.Future[voting.Outcome]]]] = {}
        self._new_seats = limits.Rate(limits.NEW_SEATS_IN_A_ROOM, "new students from one address")
        self._watcher: asyncio.Task[None] | None = None
        self._writer: asyncio.Task[None] | None = None
        _allow_many_connections()

    async def run(
        self,
        work: Callable[Concatenate[Connection, Given], Result],
        *given: Given.args,
        **named: Given.kwargs,
    ) -> Result:
        """Returns once the work is committed."""

        def transact() -> Result:
            with self._database.transaction() as connection:
                return work(connection, *given, **named)

        return await asyncio.get_running_loop().run_in_executor(self._thread, transact)

    async def results(self, keys: RoomKeys) -> RoomResults:
        def read() -> RoomResults:
            with self._database.transaction(only_reading=True) as connection:
                return rooms.results(connection, keys)

        return await asyncio.get_running_loop().run_in_executor(self._thread, read)

    async def record(self, code: str, arrival: voting.Arrival) -> list[Vote]:
        """Returns once the arrival is committed. See `voting.Outcome`."""
        outcome: asyncio.Future[voting.Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(code, []).append((arrival, outcome))
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        result = await asyncio.shield(outcome)
        if isinstance(result, Refusal):
            raise result
        return result

    async def _write(self) -> None:
        while self._waiting:
            await asyncio.sleep(GATHER_SECONDS)
            batches, self._waiting = self._waiting, {}
            for code, batch in batches.items():
                try:
                    arrivals = [arrival for arrival, _ in batch]
                    results = await self.run(voting.record, code, arrivals, self._new_seats)
                except Exception as error:
                    for _, outcome in batch:
                        outcome.set_exception(error)
                else:
                    for (_, outcome), result in zip(batch, results, strict=True):
                        outcome.set_result(result)

    def check_space(self) -> None:
        if sum(room.followers for room in self._followed.values()) >= limits.FOLLOWERS:
            raise TooMuch(f"This server has its limit of {limits.FOLLOWERS:,} phones connected.")

    async def follow(self, code: str, *, own_votes: list[Vote] | None) -> AsyncIterator[bytes]:
        """The room's state now, and whatever of it changes, until the class ends.

        A phone first hears which of its `own_votes` stand. The projector has none.
        """
        projector = own_votes is None
        if own_votes:
            yield _event("votes", own_votes)
        room = self._followed.setdefault(code, _Followed())
        channel = room.projectors if projector else room.phones
        room.followers += 1
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        try:
            sent: tuple[bytes, ...] = ()
            while True:
                changed, events, ended = channel.changed, channel.events, channel.ended
                if fresh := b"".join(event for event in events if event not in sent):
                    yield fresh
                if ended:
                    return
                sent = events
                await changed.wait()
        finally:
            room.followers -= 1
            if not room.followers:
                del self._followed[code]

    async def _watch(self) -> None:
        while followed := dict(self._followed):
            # Whoever votes or steers meanwhile is told why the database fails. Followers just wait for it.
            with suppress(Unavailable):
                seen = {code: room.revision for code, room in followed.items()}
                for code, latest in (await self.run(news.since, seen)).items():
                    room, ended = followed[code], latest.phone["ended"]
                    room.revision = latest.revision
                    room.phones.publish(
                        _event("ballot", latest.ballot), _event("news", latest.phone), ended=ended
                    )
                    room.projectors.publish(_event("news", latest.projector), ended=ended)
            await asyncio.sleep(WATCH_SECONDS)


def _allow_many_connections() -> None:
    """Each phone holds up to two, and a process starts out with 256 on macOS and often 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = (
            2 * limits.FOLLOWERS if ceiling == resource.RLIM_INFINITY else min(ceiling, 2 * limits.FOLLOWERS)
        )
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
