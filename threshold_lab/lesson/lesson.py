"""A lesson folder, compiled into everything that its page needs."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.lab import Lab
from threshold_lab.wire import plain

from .facts import figures_at, work_out
from .lesson_file import LessonFile
from .lesson_lab import build_lab, locate
from .recipe import recipe
from .schema import LessonSpec
from .sources import data_file
from .steps import LAST_STEP, compile_steps
from .text import LIVE, Figures, Writer


@dataclass(frozen=True, eq=False)
class Lesson:
    """`page` is what `web/lesson/page.js` mounts, in the app and in an offline copy alike.

    `details` is what the page can fetch once it is on show, and `outline` is the lesson in brief.
    All three are plain JSON: they are what the cache keeps.
    """

    slug: str
    spec: LessonSpec
    lab: Lab
    page: dict[str, Any]
    details: dict[str, Any]
    outline: dict[str, Any]


def slug_of(folder: Path) -> str:
    """A lesson's address: "My Lesson" is served at /my-lesson."""
    return "-".join(re.findall(r"[a-z0-9_]+", folder.name.lower())).strip("_")


def load_lesson(folder: Path) -> Lesson:
    """Run the model and work out the text and keys. Raises `BrokenLesson` with every mistake found."""
    file = LessonFile(folder)
    spec, lab = file.spec, build_lab(file)
    writer = Writer(_facts(file, lab), spec.words)
    page = {"slug": slug_of(folder), "title": spec.title, "steps": compile_steps(file, lab, writer)}

    def lines(*path: str, texts: list[str]) -> list[str]:
        written = []
        for index, text in enumerate(texts):
            with file.field(*path, index):
                written.append(writer.inline(text))
        return written

    for field in ("summary", "credit"):
        page[field] = "".join(lines(field, texts=[getattr(spec, field)]))
    ending = {"name": LAST_STEP, "takeaways": lines("takeaways", texts=spec.takeaways)}
    notes = {part: lines("notes", part, texts=texts) for part, texts in spec.notes}
    file.raise_mistakes()
    code = recipe(folder, data_file(folder, spec), lab)
    page = plain(page | {"ending": ending, "notes": notes, "minutes": spec.minutes, "recipe": code})
    outline = {
        "slug": slug_of(folder),
        "title": spec.title,
        "short": spec.short or spec.title,
        "summary": page["summary"],
        "minutes": spec.minutes,
        "order": spec.order,
        "further": False,
        "steps": [
            {"name": step.name, "title": step.title, "teaches": step.teaches, "task": bool(step.task)}
            for step in spec.steps
        ],
    }
    return Lesson(slug_of(folder), spec, lab, page | {"lab": lab.payload()}, {}, outline)


def _facts(file: LessonFile, lab: Lab) -> dict[str, Figures]:
    facts = {"opening": figures_at(lab, locate(lab, {}))}
    for name, fact in file.spec.facts.items():
        with file.field("facts", name):
            if name in (LIVE, "start", "best", "opening"):
                raise Refusal(f"the name '{name}' is built in. Call this fact something else")
            facts[name] = work_out(fact, lab, facts)
    file.raise_mistakes()
    return facts
