"""Compiles a lesson's steps: where each puts the stage, its text with the figures filled in, and its task."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab.glossary import CELLS, METRICS, SYNONYMS
from threshold_lab.lab.parts import SUMMARIES
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks.fields import Section
from threshold_lab.tasks.payloads import Task, TaskSubject
from threshold_lab.tasks.text import LIVE, Writer

from .facts import START, fact_called, fact_place
from .lesson_file import LessonFile
from .payloads import Paper, Step
from .pictures import compile_picture
from .pictures.context import Context
from .populations import POPULATION
from .schema import Position, StepSpec
from .stage import Stage
from .step_context import StepContext

LAST_STEP = "takeaways"

# In a step as JSON: its placeholders, its answer and the values of its mistakes.
_FIGURES_NAMED = re.compile(r'\{[^{}"]*\}|"(?:answer|value)":"[^"]*')
_START_FIGURE = re.compile(rf"(?<![\w.-]){START}\.([\w.]*\w)")
_QUOTED_POSITION = re.compile(r"\{ *([^{}.]+)\.(?:threshold|prevalence) *\}")
_UNMOVED_BY_THRESHOLD = {"n", "positives", "negatives", "prevalence", "majority_accuracy"}
# These are never quiet: the cases are what a lesson opens with, and the rest go with a larger part.
_NEVER_QUIET = ("cases", "controls", "groups", "error_types", *CELLS)


def compile_steps(file: LessonFile, stage: Stage, writer: Writer) -> list[Step]:
    compiler = _Compiler(file, stage, writer)
    with file.field("known"):
        _check_names(file.spec.known or [], stage.parts)
    with file.field("takeaways_focus"):
        _check_names(file.spec.takeaways_focus, stage.parts)
    for index, step in enumerate(file.spec.steps):
        with file.field("steps", index, "set" if step.set is not None else POPULATION):
            compiler.add(index, step)
    return compiler.steps


@dataclass
class _Compiler:
    file: LessonFile
    stage: Stage
    writer: Writer
    steps: list[Step] = field(default_factory=list)
    position: Position = field(default_factory=dict)

    def add(self, index: int, spec: StepSpec) -> None:
        stage = self.stage
        stays = self._stays(spec)
        own = ({POPULATION: spec.population} if spec.population else {}) | (spec.set or {})
        position = self.position if stays else own
        # A position that is refused must not pass to the steps that stay after it.
        place, self.position = stage.locate(position), position
        writer = replace(self.writer, words=stage.words(place))
        writer = writer.knowing(LIVE, stage.live_figures(place)).knowing(START, stage.figures(place))
        self._check(index, spec, place)

        def write(writer: Writer) -> tuple[str, Task | None]:
            text, task = "", None
            with self.file.field("steps", index, "text"):
                text = writer.block(spec.text)
            if spec.task:
                with self.file.field("steps", index, "task", spec.task.main_field):
                    task = spec.task.compile(StepContext(spec.teaches, stage, place, self.position, writer))
            return text, task

        text, task = write(writer)
        paper_text, paper_task = write(replace(writer, on_paper=True))
        paper: Paper = {
            "text": paper_text,
            "task": None if paper_task == task else paper_task,
            "places": self._paper_places(index, spec, place),
        }
        drawn, takeaway = None, ""
        with self.file.field("steps", index, "takeaway"):
            takeaway = self.writer.inline(spec.takeaway or "")
        with self.file.field("steps", index, "picture"):
            if spec.picture:
                drawn = compile_picture(spec.picture, Context(self.file, stage, place, writer))
        traced = _traced(spec)
        kept_from = self._kept_from(spec) if spec.keep and not stays else None
        self.steps.append(
            {
                "name": spec.name,
                "formerly": spec.formerly,
                "title": spec.title,
                "text": text,
                "takeaway": takeaway,
                "teaches": spec.teaches,
                "place": place,
                "stays": stays,
                "keep": spec.keep,
                "kept_from": kept_from,
                "needs": self._needs(place, stays, kept_from),
                "scene": spec.show,
                "focus": spec.focus or [curve if curve in stage.parts else "cases" for curve in traced],
                "quiet": self._quiet(index),
                "controls": self._controls(spec, place),
                "cards": spec.cards,
                "notation": spec.notation,
                "trace": list(dict.fromkeys([*spec.trace, *traced])),
                "picture": drawn,
                "task": task,
                "asked_at": self._asked_at(spec, place),
                "about": self._about(spec, place),
                "needs_lab": self._needs_lab(spec, place),
                "paper": paper,
            }
        )

    def _stays(self, spec: StepSpec) -> bool:
        """Without `set` the stage stays put, unless the step is written or graded for where it opens."""
        is_tied = (spec.task and spec.task.needs_opening_place()) or _start_figures(spec)
        same_cases = spec.population in (None, self.position.get(POPULATION))
        return bool(self.steps) and spec.set is None and same_cases and not is_tied

    def _check(self, index: int, spec: StepSpec, place: Place) -> None:
        stage, file = self.stage, self.file
        with file.field("steps", index, "name"):
            if spec.name in (LAST_STEP, *(earlier.name for earlier in file.spec.steps[:index])):
                raise Refusal(f"the name '{spec.name}' is taken. Give each step a name of its own")
        with file.field("steps", index, "formerly"):
            others = [name for step in file.spec.steps[:index] for name in step.formerly]
            for name in {LAST_STEP, *others, *(step.name for step in file.spec.steps)} & set(spec.formerly):
                raise Refusal(f"the name '{name}' already leads to a step. Remove it here")
        with file.field("steps", index, "show"):
            if spec.show not in stage.scenes:
                raise Refusal(
                    f"the lab has no '{spec.show}' to show. Add it to the lab's 'extras', "
                    f"or use one of: {', '.join(stage.scenes)}"
                )
        named = {
            ("focus",): (
                spec.focus,
                [*stage.parts, *(["picture"] if spec.picture else [])],
            ),
            ("introduces",): (spec.introduces, stage.parts),
            ("cards",): (spec.cards or [], stage.parts),
            ("controls",): (spec.controls or [], stage.controls(place)),
            ("keep",): (spec.keep, ["t", *place["settings"]]),
            ("task", "conceal"): (
                spec.task.conceal if spec.task else [],
                [*stage.parts, *METRICS, "picture"],
            ),
        }
        for path, (names, allowed) in named.items():
            with file.field("steps", index, *path):
                _check_names(names, allowed)
        if "calibration" in (*spec.trace, *_traced(spec)) and spec.show != "calibration":
            file.note(("steps", index, "show"), "tracing the calibration plot needs 'show: calibration'")
        if spec.keep and (moved := set(_start_figures(spec)) - _UNMOVED_BY_THRESHOLD):
            fix = f"so the screen may not show {START}.{min(moved)}. Use '{LIVE}', or remove 'keep'"
            file.doubt(f"this step keeps what the learner chose, {fix}", ("steps", index, "keep"))

    def _quiet(self, index: int) -> list[str]:
        """What no step has introduced yet. A lesson that never says what is known has nothing quiet."""
        lesson = self.file.spec
        if lesson.known is None and not any(step.introduces for step in lesson.steps):
            return []
        introduced = [
            *(lesson.known or []),
            *(part for step in lesson.steps[: index + 1] for part in step.introduces),
        ]
        # A summary such as AUC appears with its curve, unless a step of its own introduces it.
        introduced += set(SUMMARIES).difference(*(step.introduces for step in lesson.steps))
        return [part for part in self.stage.parts if part not in (*introduced, *_NEVER_QUIET)]

    def _controls(self, spec: StepSpec, place: Place) -> list[str] | None:
        """Those listed, and those that the task needs. A lesson that lists none anywhere shows them all."""
        if all(step.controls is None for step in self.file.spec.steps):
            return None
        needed = spec.task.controls_needed(place) if spec.task else []
        return [name for name in self.stage.controls(place) if name in (*(spec.controls or []), *needed)]

    def _kept_from(self, spec: StepSpec) -> str | None:
        """The step in which the learner chose what this one keeps."""
        chosen = (
            step for step in self.steps[::-1] if not step["stays"] and set(spec.keep) - set(step["keep"])
        )
        return next((step["name"] for step in chosen), None)

    def _needs(self, place: Place, stays: bool, kept_from: str | None) -> dict[str, str]:
        needs = {self.steps[-1]["name"]: "it goes on from where that step leaves the lab"} if stays else {}
        if kept_from:
            needs[kept_from] = "it keeps what the learner chose there"
        for name, control in self.file.spec.lab.controls.items():
            if opener := control.sealed_until.get(place["settings"].get(name, "")):
                needs.setdefault(opener, "it shows what is sealed until that step is done")
        return {
            name: reason for name, reason in needs.items() if name in (step["name"] for step in self.steps)
        }

    def _answered_elsewhere(self, spec: StepSpec, place: Place) -> Place | None:
        """Where a number's answer is read, if the learner has to move the lab there."""
        figure = spec.task and spec.task.figure_answered()
        return self._elsewhere(figure.partition(".")[0], place) if figure else None

    def _about(self, spec: StepSpec, place: Place) -> TaskSubject | None:
        """What a task says that stops being on screen once the learner moves the stage."""
        if not spec.task or spec.task.moves_the_lab():
            return None
        fact, _, answer = (spec.task.figure_answered() or "").partition(".")
        elsewhere = self._asked_at(spec, place) or self._answered_elsewhere(spec, place)
        if elsewhere and elsewhere["settings"].get(POPULATION) != place["settings"].get(POPULATION):
            return None
        is_read_there = fact == START if not elsewhere else self._elsewhere(fact, place) == elsewhere
        used = [answer] if is_read_there else []
        if not elsewhere:
            used += _named_of_start(spec.task)
        live = self.stage.live_figures(elsewhere or place)
        figures: dict[str, float | None] = {key: live[key] for key in used if key in live}
        if not (figures or elsewhere):
            return None
        return {
            "place": elsewhere or place,
            "figures": figures,
            "answer": answer if is_read_there and answer in live else None,
            "at_opening": not elsewhere,
        }

    def _asked_at(self, spec: StepSpec, place: Place) -> Place | None:
        """The position that a question names, if its answer is read there. A prediction is made unseen."""
        task = spec.task
        if not task or not task.visits_quoted_place or not self._needs_lab(spec, place):
            return None
        named = (self._elsewhere(name, place) for name in _QUOTED_POSITION.findall(task.question))
        return next(filter(None, named), None)

    def _elsewhere(self, fact_name: str, place: Place) -> Place | None:
        fact = fact_called(self.file.spec, fact_name)
        if not fact or fact.at is None or fact.prevalence:
            return None
        found = fact_place(fact, self.stage)
        return None if found == place else found

    def _needs_lab(self, spec: StepSpec, place: Place) -> bool:
        task = spec.task
        return bool(
            task and (task.needs_lab or task.moves_the_lab() or self._answered_elsewhere(spec, place))
        )

    def _paper_places(self, index: int, spec: StepSpec, place: Place) -> list[Place]:
        places = []
        with self.file.field("steps", index, "paper_thresholds"):
            places += [self.stage.locate(self.position | {"t": at}) for at in spec.paper_thresholds]
        with self.file.field("steps", index, "paper_positions"):
            places += [self.stage.locate(self.position | change) for change in spec.paper_positions]
        answer = self._answered_elsewhere(spec, place)
        return [*places, answer] if answer and answer not in places else places


def _traced(spec: StepSpec) -> Sequence[str]:
    return spec.task.curves_traced() if spec.task else ()


def _named_of_start(section: Section) -> list[str]:
    return _START_FIGURE.findall(" ".join(_FIGURES_NAMED.findall(section.model_dump_json())))


def _start_figures(spec: StepSpec) -> list[str]:
    used = _named_of_start(spec)
    shown = [spec.task and spec.task.fact_shown(), spec.picture and spec.picture.of]
    return used + (["tp"] if START in shown else [])


def _check_names(names: Sequence[str], allowed: Collection[str]) -> None:
    for name in names:
        if name in METRICS and name not in allowed:
            raise Refusal(f"the lab has no '{name}' card. Add it to 'cards' in the 'lab' section")
        if name not in allowed:
            raise unknown("such name here as", name, allowed, SYNONYMS)
