"""The hand-in format, as `web/homework/hand-in.js` writes it.

Version 2 added a first try's `at`, `question` and `also`, a question's `formerly`, and a lesson's `written`.
"""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    StringConstraints,
    ValidationError,
)

from threshold_lab.errors import Refusal

FORMAT, VERSION = "threshold-lab-hand-in", 2
_PROGRESS_FORMAT, _PROGRESS_VERSION = "threshold-lab-progress", 3
_UNPRINTABLE = re.compile("[\\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]+")
# The first try at a final check on a student's own seed, in every version.
OWN_CHECK = "practice?check=1"


class NotAHandIn(Refusal):
    """Some other file, such as an essay. No answers are lost by leaving it out."""


def one_line(text: str) -> str:
    """The text without control characters, which could steer a terminal or reverse the rest of a row."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text).strip())


Line = Annotated[str, StringConstraints(max_length=500), AfterValidator(one_line)]
# The course's wording is repeated in every file, so cleaning it is cached. Students' names are not.
Wording = Annotated[str, StringConstraints(max_length=500), AfterValidator(lru_cache(2000)(one_line))]
Time = Annotated[int, Field(gt=0, lt=2**53)]


def _paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))


@dataclass(frozen=True, slots=True, kw_only=True)
class FirstTry:
    """`at` is in milliseconds since 1970, and `question` is the fingerprint of what was asked.

    `also` has the labels of any other misconceptions that the answer showed.
    """

    outcome: Literal["right", "wrong", "noted", "shown"]
    misconception: Wording | None = None
    label: Wording | None = None
    also: Annotated[tuple[Wording, ...], Field(max_length=50)] = ()
    at: Time | None = None
    question: Wording | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """`first` is None for an answer from before first tries were kept."""

    first: FirstTry | None = None
    right: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """In a practice set or a check, `title` is the idea. `formerly` holds a step's earlier names."""

    name: Wording
    title: Wording
    formerly: Annotated[tuple[Wording, ...], Field(max_length=50)] = ()
    answer: Answer | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Writing:
    """A few sentences, a chosen threshold, or both. The threshold and the lab's settings are in words."""

    text: Annotated[str, AfterValidator(_paragraphs)] = ""
    threshold: Line = ""
    settings: Line = ""
    at: Time | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class WritingAsked:
    name: Wording
    title: Wording
    formerly: Annotated[tuple[Wording, ...], Field(max_length=50)] = ()
    answer: Writing | None = None


class Work(BaseModel):
    """A lesson, a practice set or a check. `address` is its page, with the query that opens it."""

    address: Line
    title: Line
    questions: Annotated[list[Question], Field(max_length=1000)]
    written: Annotated[list[WritingAsked], Field(max_length=100)] = []


class HandIn(BaseModel):
    """`browser` is a random word that tells a student's second file from a namesake's first."""

    name: Annotated[Line, Field(min_length=1)]
    browser: Line
    saved: AwareDatetime
    work: Annotated[list[Work], Field(max_length=200)]


class ProgressFile(BaseModel):
    """What "Download progress" saves, which a student may send instead. It lists only their answers."""

    name: str
    browser: str
    saved: None = None
    work: list[Work]


@dataclass(frozen=True, kw_only=True)
class _SavedTry(FirstTry):
    written: Writing | None = None


@dataclass(frozen=True, kw_only=True)
class _Record(Answer):
    first: _SavedTry | None = None
    attempts: int


class _Learner(BaseModel):
    id: Line = ""
    name: Line = ""


class _Set(BaseModel):
    title: Line
    ideas: list[Wording]
    address: Line | None = None


class _Progress(BaseModel):
    version: int
    learner: _Learner | None = None
    tasks: Annotated[dict[Line, _Record], Field(max_length=2000)]
    earlier: dict[Line, list[_Record]] = {}
    sets: dict[Line, _Set] = {}


def read_hand_in(content: bytes) -> HandIn | ProgressFile:
    """Raises a `Refusal` that reads after the file's name."""
    if not content.strip():
        raise Refusal("Empty. Ask for it again.")
    try:
        parsed = json.loads(content)
    except (ValueError, RecursionError):
        if re.search(rb'\{\s*"format|"threshold-lab-(hand-in|progress)"', content.replace(b"\0", b"")):
            raise Refusal("Damaged or cut short. Ask for it again.") from None
        raise NotAHandIn("Not a hand-in.") from None
    try:
        match parsed:
            case {"format": str(kind), "version": int(version)} if kind in (FORMAT, _PROGRESS_FORMAT):
                if version > (VERSION if kind == FORMAT else _PROGRESS_VERSION):
                    raise Refusal("Saved by a newer Threshold Lab. Upgrade to read it.")
                if kind == FORMAT:
                    return HandIn.model_validate(parsed)
                return _from_progress(_Progress.model_validate(parsed))
            case {"format": str(kind)} if kind in (FORMAT, _PROGRESS_FORMAT):
                raise Refusal("Damaged in its “version” part. Ask for it again.")
    except ValidationError as invalid:
        part = invalid.errors()[0]["loc"][0]
        raise Refusal(f"Damaged in its “{part}” part. Ask for it again.") from None
    raise NotAHandIn("Not a hand-in.")


def _from_progress(progress: _Progress) -> ProgressFile:
    """The answers that a hand-in would list: not endless practice, nor opinions picked from a list."""
    work: dict[str, Work] = {}
    for key, latest in progress.tasks.items():
        is_opinion = latest.first and latest.first.outcome == "noted" and not latest.first.written
        if key.startswith("practice/") or is_opinion:
            continue
        address, title, name, about = _place_of(key, progress)
        part = work.setdefault(address, Work(address=address, title=title, questions=[]))
        for record in (*progress.earlier.get(key, ()), latest):
            if record.first and record.first.written:
                written = replace(record.first.written, at=record.first.at)
                part.written.append(WritingAsked(name=name, title=name, answer=written))
                continue
            # Version 1 kept no first tries, but one attempt that ended right was one.
            at_once = FirstTry(outcome="right") if record.right and record.attempts == 1 else None
            answer = Answer(first=record.first or at_once, right=record.right)
            part.questions.append(Question(name=name, title=about, answer=answer))
    learner = progress.learner or _Learner()
    return ProgressFile(name=learner.name, browser=learner.id, work=list(work.values()))


def _place_of(key: str, progress: _Progress) -> tuple[str, str, str, str]:
    """The address and title of the work that a saved answer belongs to, and its question's name and title."""
    address, _, name = key.rpartition("/")
    found = progress.sets.get(address)
    if not found:
        return address, address, name, name
    numbered = {str(number): idea for number, idea in enumerate(found.ideas, 1)}
    idea = numbered.get(name) or name.partition(".")[0]
    if progress.version < 3 and address.startswith("practice?check="):
        return OWN_CHECK, found.title, idea, idea
    return found.address or address, found.title, name, idea
