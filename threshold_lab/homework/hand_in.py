"""The hand-in format, version 1, as `web/homework/hand-in.js` writes it."""

import json
import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, StringConstraints, ValidationError

from threshold_lab.errors import Refusal

FORMAT, VERSION = "threshold-lab-hand-in", 1
_PROGRESS_FORMAT, _PROGRESS_VERSIONS = "threshold-lab-progress", (1, 2)
_UNPRINTABLE = re.compile("[\\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]+")


def one_line(text: str) -> str:
    """Text that cannot steer a terminal, or turn the rest of a row round."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text).strip())


Line = Annotated[str, StringConstraints(max_length=500), AfterValidator(one_line)]
# The course's own words come again in every file. Students' are not remembered.
Wording = Annotated[str, StringConstraints(max_length=500), AfterValidator(lru_cache(2000)(one_line))]


@dataclass(frozen=True, slots=True, kw_only=True)
class FirstTry:
    outcome: Literal["right", "wrong", "noted", "shown"]
    misconception: Wording | None = None
    label: Wording | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """`first` is None for an answer from before first tries were kept."""

    first: FirstTry | None = None
    right: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    name: Wording
    title: Wording
    answer: Answer | None = None


class Work(BaseModel):
    """A lesson, a practice set or the final check. `address` is its page, with the query that opens it."""

    address: Line
    title: Line
    questions: Annotated[list[Question], Field(max_length=1000)]


class HandIn(BaseModel):
    """`browser` is a random word that tells a student's second file from a namesake's first."""

    name: Annotated[Line, Field(min_length=1)]
    browser: Line
    saved: AwareDatetime
    work: Annotated[list[Work], Field(max_length=200)]


@dataclass(frozen=True, kw_only=True)
class _Record(Answer):
    attempts: int


class _Progress(BaseModel):
    tasks: Annotated[dict[Line, _Record], Field(max_length=1000)]


class ProgressFile(BaseModel):
    """What "Download progress" saves, which a student may send instead. It lists only their answers."""

    name: str
    browser: None = None
    saved: datetime | None = None
    work: list[Work]


def read_hand_in(content: bytes, file_name: str) -> HandIn | ProgressFile:
    """Raises a `Refusal` that reads after the file's name."""
    if not content.strip():
        raise Refusal("Empty. Ask for it again.")
    try:
        parsed = json.loads(content)
    except (ValueError, RecursionError):
        ours = b"threshold-lab-" in content.replace(b"\0", b"")
        raise Refusal("Damaged or cut short. Ask for it again." if ours else "Not a hand-in.") from None
    try:
        match parsed:
            case {"format": str(kind), "version": int(version)} if kind in (FORMAT, _PROGRESS_FORMAT):
                if version > (VERSION if kind == FORMAT else max(_PROGRESS_VERSIONS)):
                    raise Refusal("Saved by a newer Threshold Lab. Upgrade to read it.")
                if kind == FORMAT:
                    return HandIn.model_validate(parsed)
                return _from_progress(_Progress.model_validate(parsed), file_name)
            case {"format": str(kind)} if kind in (FORMAT, _PROGRESS_FORMAT):
                raise Refusal("Damaged in its “version” part. Ask for it again.")
    except ValidationError as invalid:
        part = invalid.errors()[0]["loc"][0]
        raise Refusal(f"Damaged in its “{part}” part. Ask for it again.") from None
    raise Refusal("Not a hand-in.")


def _from_progress(progress: _Progress, file_name: str) -> ProgressFile:
    work: dict[str, Work] = {}
    for key, record in progress.tasks.items():
        address, _, name = key.rpartition("/")
        # Version 1 kept no first tries, but one attempt that ended right was one.
        at_once = FirstTry(outcome="right") if record.right and record.attempts == 1 else None
        answer = Answer(first=record.first or at_once, right=record.right)
        part = work.setdefault(address, Work(address=address, title=address, questions=[]))
        part.questions.append(Question(name=name, title=name, answer=answer))
    # A platform puts the student's name in the file's name or in its folder's.
    name = "/".join(part for part in PurePosixPath(file_name).parts[-2:] if not part.lower().endswith(".zip"))
    return ProgressFile(name=name, work=list(work.values()))
