"""A lesson folder, compiled into everything that its page needs."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Lab
from threshold_lab.tasks.ideas import Named
from threshold_lab.tasks.kinds import kind_of
from threshold_lab.tasks.text import Writer
from threshold_lab.wire import plain

from .board_stage import BoardStage, build_board
from .facts import work_out_facts
from .lab_stage import LabStage, build_lab
from .lesson_file import LessonFile
from .payloads import LessonBrief, LessonDetails, LessonPage, LessonPart, Step, TeachingNotes
from .recipe import recipe
from .schema import LessonSpec
from .sources import data_file
from .steps import LAST_STEP, compile_steps

# Letters that Unicode does not count as a plain one with an accent.
_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)


@dataclass(frozen=True, eq=False)
class Lesson:
    """`page` is what `web/lesson/page.js` mounts, in the app and in an offline copy alike.

    `details` is what the page can fetch once it is on show, and `outline` is the lesson in brief.
    All three are plain JSON: they are what the cache keeps.
    """

    slug: str
    spec: LessonSpec
    stage: LabStage | BoardStage
    page: LessonPage
    details: LessonDetails
    outline: LessonBrief

    @property
    def lab(self) -> Lab:
        assert isinstance(self.stage, LabStage), "this lesson drives a class board"
        return self.stage.lab


def slug_of(folder: Path) -> str:
    """A lesson's address: "Crédit Prüfung" is served at /credit-prufung."""
    letters = unicodedata.normalize("NFKD", folder.name.casefold()).translate(_LETTERS)
    return _joined("".join(letter for letter in letters if not unicodedata.combining(letter)))


def _joined(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9_]+", name)).strip("_")


def load_lesson(folder: Path) -> Lesson:
    """Run the model and work out the text and keys. Raises `BrokenLesson` with every mistake found."""
    file = LessonFile(folder)
    spec, slug = file.spec, slug_of(folder)
    stage = build_board(file) if spec.board else build_lab(file)
    named = {name: Named(f"{slug}/{name}", it.label, it.idea) for name, it in spec.misconceptions.items()}
    writer = Writer(
        work_out_facts(file, stage),
        spec.words,
        doubt=file.doubt,
        flaw=file.flaw,
        image=file.image,
        own_misconceptions=named,
    )
    steps = compile_steps(file, stage, writer)

    def lines(*path: str, texts: list[str]) -> list[str]:
        written = []
        for index, text in enumerate(texts):
            with file.field(*path, index):
                is_block = path[0] == "notes" and ("\n" in text or "![" in text)
                written.append(writer.block(text) if is_block else writer.inline(text))
        return written

    page: LessonPage = {
        "slug": slug,
        "title": spec.title,
        "summary": "".join(lines("summary", texts=[spec.summary])),
        "credit": "".join(lines("credit", texts=[spec.credit])),
        "minutes": spec.minutes,
        "parts": _parts(file),
        "steps": steps,
        "ending": {
            "name": LAST_STEP,
            "place": stage.locate({}),
            "focus": spec.takeaways_focus,
            "takeaways": lines("takeaways", texts=spec.takeaways),
        },
        "notes": cast(TeachingNotes, {part: lines("notes", part, texts=texts) for part, texts in spec.notes}),
        "lab": None,
        "board": None,
    }
    file.raise_mistakes()
    details: LessonDetails = {"lab": None, "recipe": None, "doubts": []}
    if isinstance(stage, BoardStage):
        page["board"] = stage.payload()
    else:
        page["lab"], details["lab"] = stage.credited(file, writer).split(first=settings_visited(steps))
        details["recipe"] = recipe(folder, data_file(folder, spec.data), stage)
    file.raise_mistakes()
    details["doubts"] = list(dict.fromkeys(file.doubts))

    # Releases before accents were kept made another address of the same name. Its links and progress live on.
    former_slug = former if (former := _joined(folder.name.lower())) != slug else ""
    for step in steps if former_slug else ():
        own = [name for name in (step["name"], *step["formerly"]) if "/" not in name]
        step["formerly"] = [*step["formerly"], *(f"{former_slug}/{name}" for name in own)]
    return Lesson(slug, spec, stage, plain(page), details, _brief(spec, page, former_slug))


def settings_visited(steps: list[Step]) -> list[dict[str, str]]:
    tasks = [step["task"] for step in steps if step["task"]]
    places = [step["place"] for step in steps] + [
        at for task in tasks for at in kind_of(task).places_visited(task)
    ]
    return [place["settings"] for place in places]


def _parts(file: LessonFile) -> list[LessonPart]:
    spec, names = file.spec, [step.name for step in file.spec.steps]
    starts: list[int] = []
    for index, part in enumerate(spec.parts):
        with file.field("parts", index, "from"):
            if part.first_step not in names:
                raise unknown("step", part.first_step, names)
            start = names.index(part.first_step)
            if (start <= starts[-1]) if starts else (start > 0 and index == 0):
                raise Refusal("the first part starts at the first step, and each other after the one before")
            starts.append(start)
    return [
        {
            "title": part.title,
            "minutes": part.minutes or max(1, round(spec.minutes * (end - start) / len(names))),
            "steps": names[start:end],
        }
        for part, start, end in zip(spec.parts, starts, [*starts[1:], len(names)], strict=False)
    ]


def _brief(spec: LessonSpec, page: LessonPage, former_slug: str) -> LessonBrief:
    return {
        "slug": page["slug"],
        "former_slug": former_slug or None,
        "title": spec.title,
        "short": spec.short or spec.title,
        "summary": page["summary"],
        "minutes": spec.minutes,
        "order": spec.order,
        "further": spec.further or spec.intro,
        "intro": spec.intro,
        "parts": page["parts"],
        "steps": [
            {
                "name": step["name"],
                "formerly": step["formerly"],
                "title": step["title"],
                "teaches": step["teaches"],
                "task": bool(task := step["task"]),
                "keyed": bool(task and task["keyed"]),
                "written": bool(task and kind_of(task).is_read_by_instructor(task)),
                "fingerprint": task["fingerprint"] if task else None,
            }
            for step in page["steps"]
        ],
    }
