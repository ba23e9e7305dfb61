"""A step's task, with its answer key."""

import math
from dataclasses import asdict
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.lab.payloads import Place
from threshold_lab.tasks import build
from threshold_lab.tasks.answers import answer_field, mistake, tree_fields, tree_root
from threshold_lab.tasks.payloads import ChoiceOption, Field, See, Task
from threshold_lab.tasks.text import LIVE, Writer

from .facts import BEST, counts_of_fact, lab_of
from .goals import solve
from .schema import Choose, Find, Number, Open, Position, TaskSpec, Trace, Tree
from .stage import Stage


def compile_task(
    task: TaskSpec, idea: str | None, stage: Stage, place: Place, seen_from: Position, writer: Writer
) -> Task:
    """`seen_from` is the position that a `see` makes its changes to."""
    question, key = writer.inline(task.question), None
    if isinstance(task, Find):
        key = solve(task.goal, lab_of(stage, "a goal"), place)
        writer = writer.knowing(BEST, stage.figures(key.best))
    texts = {name: writer.inline(getattr(task, name, None) or "") for name in ("hint", "solution")}
    shared: dict[str, Any] = {"idea": idea, "conceal": task.conceal, **texts}

    if key:
        if key.met_at_opening:
            raise Refusal(
                "the step opens on a position that already meets the goal. Give it another 'set: {t: ...}'"
            )
        graded: dict[str, Any] = {
            name: getattr(key, name) for name in ("verdicts", "shortfalls", "best", "groups")
        }
        if isinstance(task, Find) and task.missed:
            graded["shortfalls"] = [writer.inline(task.missed)] * len(key.shortfalls)
        return build.find_task(question, opening=place["settings"], **graded, **shared)
    if isinstance(task, Trace):
        lab_of(stage, "tracing a curve")
        return build.trace_task(question, curve=task.curve, **shared)
    if isinstance(task, Open):
        if not task.options:
            lab_of(stage, "an open question without options")
        return build.open_task(question, _options(task, writer), **shared)
    if isinstance(task, Choose):
        see: See | None = None
        if task.see:
            to = stage.locate(seen_from | task.see.set)
            see = {"text": writer.inline(task.see.text), "from": place, "to": to}
        return build.choice_task(question, _options(task, writer), kind=task.kind, see=see, **shared)
    if isinstance(task, Tree):
        if any(cell % 1 for cell in asdict(counts_of_fact(writer.facts, task.of)).values()):
            raise Refusal(f"a tree needs whole people. Give the fact '{task.of}' a 'prevalence' of its own")
        figures = writer.facts[task.of]
        fields, root = tree_fields(figures, writer.words), tree_root(figures, writer.words)
        return build.number_task(question, fields, layout="tree", root=root, **shared)
    assert isinstance(task, Number)
    return build.number_task(question, [_field(task, writer)], **shared)


def _options(task: Choose | Open, writer: Writer) -> list[ChoiceOption]:
    names = [option.name or build.option_name(option.text) for option in task.options]
    for at, option in enumerate(task.options):
        if names[at] in names[:at]:
            if option.name:
                raise Refusal(f"two options are called '{option.name}'. Give each a name of its own")
            names[at] += f"-{at + 1}"
    return [
        build.option(
            name,
            writer.inline(option.text),
            writer.inline(option.why),
            **option.model_dump(include={"correct", "misconception"}),
        )
        for name, option in zip(names, task.options, strict=True)
    ]


def _field(task: Number, writer: Writer) -> Field:
    writer.figure(task.answer)
    fact, _, name = task.answer.partition(".")
    if fact == LIVE:
        raise Refusal("an answer cannot follow the slider. Use 'start' for the step's opening position")
    group, dot, key = name.rpartition(".")
    # Likely slips are looked for among the same group's figures.
    figures = {
        other.removeprefix(group + dot): value
        for other, value in writer.facts[fact].items()
        if other.rpartition(".")[0] == group
    }
    mistakes = []
    for slip in task.mistakes:
        top, bottom, *_ = [*(writer.figure(term.strip()) for term in slip.value.split("/")), 1]
        value = top / bottom if bottom else math.nan
        if math.isnan(value) or math.isclose(value, figures[key]):
            raise Refusal(f"the mistake '{slip.value}' is undefined, or is the right answer. Remove it")
        mistakes.append(mistake(value, writer.inline(slip.why), slip.misconception))
    return answer_field(figures, key, writer.words, mistakes=mistakes)
