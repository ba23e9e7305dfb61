"""The course file: an instructor's title, their choice and order of lessons and steps, and their sets.

Version 2 added `id` and `sets`.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from threshold_lab.errors import Refusal, unknown
from threshold_lab.paths import LESSONS
from threshold_lab.tasks.ideas import IDEAS

from .lesson import slug_of
from .lesson_cache import CompiledLesson
from .lesson_file import FILE_NAME
from .payloads import CourseIdentity, NamedSet
from .shorten import with_steps
from .yaml_file import Mistakes, YamlFile

VERSIONS = (1, 2)
LONGEST_SEED = 60
LONGEST_SET = 50
_USUAL_SET = 10
# A set in a course file keeps its problems when a later release adds an edition.
# So it draws on the first edition with sets, unless one of its ideas came later.
_EDITION = 2
_LATER_IDEAS = {"likelihood-ratios": 3}

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    lesson: _Text
    steps: Annotated[list[_Text], Field(min_length=1)] | None = None
    skip: list[_Text] = []
    further: bool = False


class _Set(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    title: Annotated[_Text, Field(max_length=100)]
    ideas: Annotated[list[_Text], Field(min_length=1)]
    number: Annotated[int, Field(ge=1, le=LONGEST_SET)] | None = None
    seed: Annotated[_Text, Field(max_length=LONGEST_SEED)]
    check: bool = False


def _spelt_out(entry: Any) -> Any:
    return {"lesson": entry} if isinstance(entry, str) else entry


class CourseSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: int
    id: Annotated[_Text, Field(max_length=100)] | None = None
    title: _Text | None = None
    lessons: Annotated[
        list[Annotated[_Entry, BeforeValidator(_spelt_out)]], Field(min_length=1, max_length=100)
    ]
    sets: Annotated[list[_Set], Field(max_length=60)] = []


class CourseFile(YamlFile[CourseSpec]):
    """`folders` are its lessons', in order. `offered` holds those that it can name without a path."""

    def __init__(self, path: Path, offered: Mapping[str, Path]) -> None:
        super().__init__(path, path.name, CourseSpec, VERSIONS)
        self.folders: list[Path] = []
        for index, entry in enumerate(self.spec.lessons):
            with self.field("lessons", index, "lesson"):
                folder = _find(entry.lesson, path.resolve().parent, offered)
                if slug_of(folder) in map(slug_of, self.folders):
                    raise Refusal(f"the course already has a lesson at /{slug_of(folder)}. List each once")
                self.folders.append(folder)
            if entry.steps and entry.skip:
                self.note(
                    ("lessons", index, "skip"), "give either 'steps' to keep or steps to 'skip', not both"
                )
        self.sets = [self._named_set(index) for index in range(len(self.spec.sets))]
        for field in ("id", "sets"):
            if self.spec.version == 1 and field in self.spec.model_fields_set:
                self.note((field,), "this field needs 'version: 2' at the top of the file")
        self.raise_mistakes()

    @property
    def identity(self) -> CourseIdentity:
        name = self.spec.id or self.spec.title or ""
        return {"name": name, "has_id": bool(self.spec.id)}

    def _named_set(self, index: int) -> NamedSet:
        entry, earlier = self.spec.sets[index], self.spec.sets[:index]
        ideas = [idea.lower() for idea in entry.ideas]
        for at, idea in enumerate(ideas):
            if idea not in IDEAS:
                self.note(("sets", index, "ideas", at), str(unknown("idea", idea, list(IDEAS))))
            elif idea in ideas[:at]:
                self.note(("sets", index, "ideas", at), f"'{idea}' is listed twice. Keep one")
        number = entry.number or max(len(ideas), 0 if entry.check else _USUAL_SET)
        if number < len(ideas):
            self.note(("sets", index, "number"), f"ask for at least {len(ideas)} problems: one for each idea")
        if any(other.seed.lower() == entry.seed.lower() for other in earlier):
            self.note(("sets", index, "seed"), "another set has this seed. Give each set its own")
        if any(other.title == entry.title for other in earlier):
            self.note(("sets", index, "title"), "another set has this title. Give each set its own")
        edition = str(max(_LATER_IDEAS.get(idea, _EDITION) for idea in ideas))
        query = {"ideas": ",".join(ideas), "n": str(number), "seed": entry.seed.lower(), "edition": edition}
        return {"title": entry.title, "query": {"check": "1", **query} if entry.check else query}

    def fitted(self, lesson: CompiledLesson) -> CompiledLesson:
        """The lesson as this course has it. Raises `Mistakes` if its steps cannot be picked so."""
        index = [slug_of(folder) for folder in self.folders].index(lesson.slug)
        entry = self.spec.lessons[index]
        page, outline = lesson.page, lesson.outline
        if entry.steps or entry.skip:
            names = entry.steps or [step["name"] for step in page["steps"] if step["name"] not in entry.skip]
            if mistakes := self._misfits(index, lesson, names):
                raise Mistakes(mistakes)
            page, outline = with_steps(page, outline, names)
        return CompiledLesson(page, lesson.details, outline | {"further": entry.further, "intro": False})

    def _misfits(self, index: int, lesson: CompiledLesson, kept: list[str]) -> list[str]:
        entry = self.spec.lessons[index]
        field, listed = ("steps", entry.steps) if entry.steps else ("skip", entry.skip)
        steps = {step["name"]: step for step in lesson.page["steps"]}
        renamed = {old: name for name, step in steps.items() for old in step["formerly"]}
        found = []

        def note(name: str | None, message: str) -> None:
            at = [listed.index(name)] if name in listed else []
            found.append(self.located(("lessons", index, field, *at), message))

        for name in dict.fromkeys(listed):
            if name == lesson.page["ending"]["name"]:
                note(name, "every lesson ends with its takeaways. Leave this name out")
            elif name not in steps and name in renamed:
                note(name, f"the step '{name}' is now '{renamed[name]}'. Write that")
            elif name not in steps:
                note(name, str(unknown(f"step in {lesson.slug} called", name, list(steps))))
            elif listed.count(name) > 1:
                note(name, f"'{name}' is listed twice. Keep one")
        if not kept:
            note(None, "this skips every step. Take the lesson out of the course instead")
        if found:
            return found
        for at, name in enumerate(kept):
            for needed, reason in steps[name]["needs"].items():
                blamed = name if entry.steps else needed
                problem = f"'{name}' depends on '{needed}': {reason}."
                if needed not in kept:
                    note(blamed, f"{problem} Keep both, or drop both")
                elif needed not in kept[:at]:
                    note(blamed, f"{problem} Put '{needed}' first")
                elif steps[name]["stays"] and needed == _before(name, list(steps)) != kept[at - 1]:
                    note(blamed, f"{problem} Put no step between them")
        return found


def _before(name: str, names: list[str]) -> str:
    return names[names.index(name) - 1]


def _find(name: str, home: Path, offered: Mapping[str, Path]) -> Path:
    """An instructor's own lesson comes before a built-in one of the same name."""
    given, beside = offered.get(slug_of(Path(name))), home / name.replace("\\", "/")
    is_path = "/" in name or "\\" in name
    if given and not is_path and given.parent != LESSONS:
        return given
    try:
        if (beside / FILE_NAME).is_file():
            return beside.resolve()
    except OSError as error:
        raise Refusal(f"the folder cannot be opened: {error.strerror}") from None
    if is_path:
        raise Refusal(f"there is no {FILE_NAME} in {beside}. Write the path from the course file's folder")
    if given:
        return given
    raise unknown("lesson", name, [*offered, *(path.parent.name for path in home.glob(f"*/{FILE_NAME}"))])
