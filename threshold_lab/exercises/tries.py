"""A student's tries, kept in a file beside their notebooks, and the hand-in that is made from them.

The file has one line of JSON for each try. Lines are only ever added, so a restarted kernel or a second
open notebook cannot replace a first try.
"""

import json
import re
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from .exercise import Mistake
from .keys import NOTEBOOKS

FILE_NAME = "my-tries.jsonl"
VERSION = 1
_LONGEST_NAME = 80

_file: Path | None = None


def keep_tries() -> None:
    """From now on, `check` adds each try to a file in the present folder, for `hand_in`."""
    global _file
    _file = _file or Path(FILE_NAME).resolve()


def not_counted() -> str:
    return "\nThis did not count as a try, because there was no answer to mark." if _file else ""


def record(name: str, *, right: bool, mistake: Mistake | None = None) -> str:
    """Returns a line to add to the feedback if the try could not be saved."""
    if _file is None:
        return ""
    entry = {
        "version": VERSION,
        "id": secrets.token_hex(6),
        "exercise": name,
        "at": time.time_ns() // 10**6,
        "outcome": "right" if right else "wrong",
        "misconception": mistake and mistake.name,
        "label": mistake and mistake.label,
    }
    try:
        with _file.open("a", encoding="utf-8") as file:
            # The line break comes first, so that a line that a crash cut short cannot spoil this one.
            file.write("\n" + json.dumps(entry))
    except OSError as error:
        return f"\nThis try could not be saved in {_file}: {error.strerror}."
    return ""


def _read(path: Path) -> tuple[list[dict[str, Any]], int]:
    """The tries, oldest first, and the number of lines that could not be read."""
    text = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
    lines = [line for line in text.splitlines() if line.strip()]
    found = []
    for line in lines:
        with suppress(ValueError):
            match json.loads(line):
                case {"version": 1, "id": str(), "exercise": str(), "outcome": "right" | "wrong"} as entry:
                    found.append(entry)
    return found, len(lines) - len(found)


def _answer(tries: Sequence[dict[str, Any]], name: str) -> dict[str, Any] | None:
    own = [entry for entry in tries if entry["exercise"] == name]
    if not own:
        return None
    first = {key: own[0].get(key) for key in ("outcome", "misconception", "label", "at")}
    right = any(entry["outcome"] == "right" for entry in own)
    return {"done": right, "right": right, "first": first}


def hand_in(name: str) -> None:
    """Save the tries from all the notebooks in this folder as one file for the instructor's gradebook."""
    # Imported late, because it loads pydantic, which `check` does not need.
    from threshold_lab.homework.hand_in import FORMAT, one_line
    from threshold_lab.homework.hand_in import VERSION as HAND_IN_VERSION

    name = one_line(name)[:_LONGEST_NAME] if isinstance(name, str) else ""
    if not name:
        print("Nothing was saved. Put your name between the quotation marks, and run this cell again.")
        return
    source = _file or Path(FILE_NAME).resolve()
    tries, damaged = _read(source)
    if damaged:
        print(f"{damaged} of the lines in {FILE_NAME} could not be read, so those tries are left out.")
    if not tries:
        print("Nothing was saved, because no exercise has been tried in this folder yet.")
        return

    work = []
    for slug, (title, exercises) in NOTEBOOKS.items():
        answers = {key: _answer(tries, key) for key in exercises}
        questions = [{"name": key, "title": exercises[key].title, "answer": answers[key]} for key in answers]
        work.append(
            {"address": f"python?notebook={slug}", "title": f"Python: {title}", "questions": questions}
        )
        tried = [answer for answer in answers.values() if answer]
        print(f"{title}: {len(tried)} of {len(answers)} tried, {sum(each['right'] for each in tried)} right")

    # To the gradebook, one file of tries is what one browser is for the lessons.
    browser = tries[0]["id"]
    saved = datetime.now(UTC).isoformat()
    content = {"format": FORMAT, "version": HAND_IN_VERSION, "name": name, "browser": browser, "saved": saved}
    stem = re.sub(r'[\s<>:"/\\|?*.]+', " ", name).strip() or "My"
    path = source.with_name(f"{stem} - Python hand-in.json")
    try:
        if path.exists() and browser.encode() not in path.read_bytes():
            # It was made from other tries, which this hand-in does not hold.
            path = path.with_stem(f"{path.stem} {browser}")
        path.write_text(json.dumps(content | {"work": work}), encoding="utf-8")
    except OSError as error:
        print(f"\nThe hand-in could not be saved in {path.parent}: {error.strerror}.")
    else:
        print(f"\nSaved “{path.name}” beside this notebook.")
        print("Give that file to your instructor. Nothing has been sent yet.")
