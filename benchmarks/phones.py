"""Phones and a projector without browsers: each has real connections, and retries as the pages do."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.request import ProxyHandler, build_opener

from tests.support.classroom import Caller

LESSON = "cancer"
RETRY_SECONDS = 0.5


def lettered_question(port: int, prefix: str = "") -> tuple[dict[str, str], list[str]]:
    """A move to a real lesson's first lettered question, and the names of its options."""
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{prefix}/lite/{LESSON}") as page:
        served = page.read().decode().partition('id="served">')[2].partition("</script>")[0]
    steps = json.loads(served)["content"]["data"]["steps"]
    step = next(step for step in steps if step["task"] and step["task"].get("options"))
    move = {"lesson": LESSON, "step": step["name"], "fingerprint": step["task"]["fingerprint"]}
    return move, [option["name"] for option in step["task"]["options"]]


async def _lines(caller: Caller, method: str, ending: str, body: str = "") -> AsyncIterator[bytes]:
    reader, writer = await asyncio.open_connection("127.0.0.1", caller.port)
    try:
        headers = {"Host": "127.0.0.1", "Connection": "close", "Content-Length": len(body), **caller.headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        writer.write(f"{method} {caller.path(ending)} HTTP/1.1\r\n{head}\r\n{body}".encode())
        status = (await reader.readline())[9:12]
        if status != b"200":
            raise (RuntimeError if status.startswith(b"4") else ConnectionError)(status, await reader.read())
        async for line in reader:
            yield line
    finally:
        writer.close()


async def follow(caller: Caller) -> AsyncGenerator[Any, None]:
    """The room's news, through any number of lost connections."""
    ending = "/student-events" if "X-Student" in caller.headers else "/events"
    while True:
        with suppress(ConnectionError):
            async for line in _lines(caller, "GET", ending):
                if line.startswith(b'data: {"screen"') and line.endswith(b"\n"):
                    yield json.loads(line[6:])
        await asyncio.sleep(RETRY_SECONDS)


@dataclass
class Phone:
    caller: Caller
    joined: asyncio.Event = field(default_factory=asyncio.Event)
    sent_at: float = 0
    confirmed_at: float = 0
    retries: int = 0

    async def attend(self) -> None:
        """Returns once the key has arrived."""
        async with aclosing(follow(self.caller)) as events:
            async for news in events:
                self.joined.set()
                if news["task"]:
                    return

    async def vote(self, letter: str, round: int = 1) -> None:
        body = json.dumps({"question": 1, "round": round, "answer": {"letter": letter}, "sent": 1})
        self.sent_at = time.perf_counter()
        while True:
            with suppress(ConnectionError):
                if any([b'"counted"' in line async for line in _lines(self.caller, "POST", "/votes", body)]):
                    self.confirmed_at = time.perf_counter()
                    return
            self.retries += 1
            await asyncio.sleep(RETRY_SECONDS)
