"""The memory that all visitors' uploads share.

Each browser keeps its file and sends it again when asked, so whatever is not in use may be dropped.
"""

import ctypes
import gc
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import pyarrow as pa

from threshold_lab.errors import Refusal

MEGABYTE = 2**20
# Each holds one of the server's threads, which the other pages need too.
_MOST_WAITING = 12
_WORTH_RETURNING = 8 * MEGABYTE


class Forgotten(Refusal):
    """The browser answers this by sending its file again."""


class Weighed(Protocol):
    @property
    def nbytes(self) -> int: ...


Upload = TypeVar("Upload", bound=Weighed)


@dataclass(eq=False)
class _Slot(Generic[Upload]):
    size: int
    upload: Upload | None = None
    users: int = 0
    last_used: float = 0


class Memory(Generic[Upload]):
    """Uploads by their browsers' secret tokens, within `budget` bytes. One larger than that is held alone."""

    def __init__(self, budget: int, *, keep_seconds: float, wait_seconds: float) -> None:
        self.budget, self.keep_seconds, self.wait_seconds = budget, keep_seconds, wait_seconds
        self._by_token: dict[str, _Slot[Upload]] = {}
        self._busy: set[_Slot[Upload]] = set()
        self._changed = threading.Condition()
        self._waiting = 0
        self._freed = 0
        self._timer: threading.Timer | None = None

    @property
    def used(self) -> int:
        with self._changed:
            return sum(slot.size for slot in self._busy.union(self._by_token.values()))

    @contextmanager
    def held(self, token: str) -> Iterator[Upload]:
        with self._changed:
            slot = self._by_token.get(token)
            if slot is None or slot.upload is None:
                raise Forgotten("The server no longer holds this file. Open it again.")
            self._enter(slot)
        try:
            yield slot.upload
        finally:
            self._leave(slot)

    @contextmanager
    def admitted(self, token: str, needs: int, read: Callable[[], Upload]) -> Iterator[Upload]:
        """Wait until `needs` bytes are free, then read an upload and keep it."""
        slot: _Slot[Upload] = _Slot(min(needs, self.budget))
        with self._changed:
            self._wait_for_room(slot.size)
            self._enter(slot)
            self._drop(token)
            self._by_token[token] = slot
            self._trim()
        self._give_back()
        try:
            slot.upload = read()
            yield slot.upload
        finally:
            self._leave(slot)

    def forget(self, token: str) -> None:
        with self._changed:
            self._drop(token)
        self._give_back()

    def _wait_for_room(self, size: int) -> None:
        self._waiting += 1
        fits = self._changed.wait_for(
            lambda: size + sum(slot.size for slot in self._busy) <= self.budget,
            self.wait_seconds if self._waiting <= _MOST_WAITING else 0,
        )
        self._waiting -= 1
        if not fits:
            raise Refusal(
                f"Other visitors’ files are using all of the {self.budget // MEGABYTE:,} MB "
                "that this server keeps for uploads. Try again in a minute."
            )

    def _enter(self, slot: _Slot[Upload]) -> None:
        slot.users += 1
        self._busy.add(slot)

    def _leave(self, slot: _Slot[Upload]) -> None:
        with self._changed:
            slot.users -= 1
            slot.last_used = time.monotonic()
            if not slot.users:
                self._busy.remove(slot)
                size = min(slot.upload.nbytes, self.budget) if slot.upload else 0
                self._freed += max(0, slot.size - size)
                slot.size = size
            self._trim()
            self._changed.notify_all()
        self._give_back()

    def _drop(self, token: str) -> None:
        if slot := self._by_token.pop(token, None):
            self._freed += slot.size

    def _trim(self) -> None:
        """Drop what is stale, then the longest unused until the rest fit, and look again when next due."""
        idle = sorted((slot.last_used, token) for token, slot in self._by_token.items() if not slot.users)
        for last_used, token in idle:
            due_in = last_used + self.keep_seconds - time.monotonic()
            if due_in <= 0 or self.used > self.budget:
                self._drop(token)
            elif not self._timer:
                self._timer = threading.Timer(due_in, self._expire)
                self._timer.daemon = True
                self._timer.start()

    def _expire(self) -> None:
        with self._changed:
            self._timer = None
            self._trim()
        self._give_back()

    def _give_back(self) -> None:
        """Arrow and glibc would each keep freed memory for themselves."""
        with self._changed:
            if self._freed < _WORTH_RETURNING:
                return
            self._freed = 0
        gc.collect()
        pa.default_memory_pool().release_unused()
        if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
            libc.malloc_trim(0)
