import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from threshold_lab.errors import Refusal
from threshold_lab.your_data.memory import MEGABYTE, Forgotten, Memory


@dataclass
class Upload:
    nbytes: int


def holds(memory, token):
    try:
        with memory.held(token):
            return True
    except Forgotten:
        return False


def add(memory, token, size):
    with memory.admitted(token, size, lambda: Upload(size)) as upload:
        return weakref.ref(upload)


def test_the_longest_unused_upload_makes_room():
    memory = Memory(100, keep_seconds=60, wait_seconds=0)
    add(memory, "a", 40)
    second = add(memory, "b", 40)
    assert holds(memory, "a")
    add(memory, "c", 40)
    assert [holds(memory, token) for token in "abc"] == [True, False, True]
    assert (memory.used, second()) == (80, None)


def test_a_visitor_waits_for_an_upload_that_is_being_read():
    memory = Memory(100, keep_seconds=60, wait_seconds=60)
    with ThreadPoolExecutor() as others:
        with memory.admitted("a", 70, lambda: Upload(20)):
            waiting = others.submit(add, memory, "b", 70)
            with pytest.raises(TimeoutError):
                waiting.result(0.05)
        waiting.result()
    assert memory.used == 90


def test_a_visitor_who_has_waited_too_long_is_told():
    memory = Memory(100 * MEGABYTE, keep_seconds=60, wait_seconds=0)
    with memory.admitted("a", 10**12, lambda: Upload(1)), pytest.raises(Refusal, match="all of the 100 MB"):
        add(memory, "b", 1)
    add(memory, "b", 1)


def test_a_refused_file_takes_no_room():
    def read():
        raise Refusal("no table")

    memory = Memory(100, keep_seconds=60, wait_seconds=0)
    with pytest.raises(Refusal, match="no table"), memory.admitted("a", 100, read):
        pass
    assert (memory.used, holds(memory, "a")) == (0, False)


def test_an_unused_upload_is_freed_on_a_quiet_server():
    memory, freed = Memory(100, keep_seconds=0.05, wait_seconds=0), threading.Event()
    with memory.admitted("a", 10, lambda: Upload(10)) as upload:
        weakref.finalize(upload, freed.set)
    del upload
    assert freed.wait(30)
