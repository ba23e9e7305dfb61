"""Instructors and students who speak to a room's routes as the pages do, and a small lesson to vote on."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection
from typing import Any


def _step(name: str, **task: Any) -> dict[str, Any]:
    asked = {"fingerprint": name, "question": f"Which {name}?", "solution": "KEY solution"}
    return {"name": name, "title": name.title(), "text": "", "task": asked | task}


LESSON = {
    "title": "Loans",
    "ending": {"name": "takeaways"},
    "steps": [
        _step(
            "choice",
            kind="choose",
            options=[
                {"name": "KEY-wrong", "text": "This", "why": "KEY no", "correct": False},
                {"name": "KEY-right", "text": "That", "why": "KEY yes", "correct": True},
            ],
        ),
        _step("number", kind="number", fields=[{"label": "Recall", "unit": "share", "shown": "KEY 80%"}]),
        _step("goal", kind="find", verdicts={"": [1, 0, 1]}, shortfalls=["KEY too low"]),
    ],
}
SLIDER = {
    "thresholds": [0, 0.5, 1],
    "labels": ["0.00", "0.50", "1.00"],
    "groups": [],
    "row": 0,
    "variant": "",
    "names": {"tp": "caught"},
    "variants": [{"key": "", "label": "", "shown": {"tp": ["9", "4", "0"]}}],
}


@dataclass(frozen=True)
class Caller:
    port: int
    code: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    prefix: str = ""

    def path(self, ending: str) -> str:
        return f"{self.prefix}/api/rooms{'/' * bool(self.code)}{self.code}{ending}"

    def call(self, method: str, ending: str = "", body: Any = None) -> tuple[int, Any]:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            content = body if isinstance(body, bytes | None) else json.dumps(body)
            connection.request(method, self.path(ending), content, self.headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def start(self) -> "Caller":
        """The instructor of a new room."""
        status, keys = self.call("POST")
        assert status == 200, keys
        return replace(self, code=keys["code"], headers={"X-Room-Secret": keys["secret"]})

    def student(self) -> "Caller":
        return replace(self, headers={"X-Student": secrets.token_hex(16)})

    def steer(self, phase: str, step: str = "choice", **more: Any) -> tuple[int, Any]:
        move = {"lesson": "loans", "step": step, "phase": phase, "fingerprint": step, "slider": SLIDER}
        return self.call("PUT", "/screen", move | more)

    def vote(self, question: int = 1, round: int = 1, sent: int = 1, **answer: Any) -> tuple[int, Any]:
        return self.call(
            "POST", "/votes", {"question": question, "round": round, "sent": sent, "answer": answer}
        )

    def counts(self, question: int = 1) -> list[dict[Any, int]]:
        """The first vote and the second, by option, value or row."""
        tallies = self.call("GET")[1]["questions"][question - 1]["tallies"]
        return [
            {
                entry["answer"].get("row", next(iter(entry["answer"].values()))): entry["count"]
                for entry in tally
            }
            for tally in tallies
        ]

    @contextmanager
    def following(self) -> Iterator[Callable[[Callable[[Any], object]], list[Any]]]:
        """Gives `until(condition)`: every event's data, up to the first news that meets the condition."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            ending = "/student-events" if "X-Student" in self.headers else "/events"
            connection.request("GET", self.path(ending), headers=self.headers)
            response = connection.getresponse()
            assert response.status == 200, response.read()

            def until(condition: Callable[[Any], object]) -> list[Any]:
                heard = []
                for line in response:
                    if line.startswith(b"data: "):
                        heard.append(data := json.loads(line[6:]))
                        if data and "screen" in data and condition(data):
                            return heard
                raise AssertionError(f"the events ended after {heard}")

            yield until
