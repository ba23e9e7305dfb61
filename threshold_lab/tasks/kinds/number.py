"""Work out a number, or fill in a frequency tree. Both compile to boxes for numbers."""

# ruff: noqa: RUF012  (Pydantic copies a default for each instance.)

import math
import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import Literal

from typing_extensions import Unpack

from threshold_lab.errors import Refusal
from threshold_lab.tasks.answers import answer_field, computed_field, mistake, tree_fields, tree_root
from threshold_lab.tasks.arithmetic import facts_in
from threshold_lab.tasks.fields import FigureOrArithmetic, Name, Section, Text
from threshold_lab.tasks.kind import Extras, StepContext, TaskKind
from threshold_lab.tasks.payloads import Answer, Ballot, BallotForm, Field, Mistake, PhoneSlider, Task
from threshold_lab.tasks.text import LIVE, Writer
from threshold_lab.wire import Html


class NumberTask(Task):
    layout: Literal["single", "tree", "matrix"]
    root: str | None
    fields: list[Field]


def number_task(
    question: Html,
    fields: Sequence[Field],
    layout: Literal["single", "tree", "matrix"] = "single",
    root: str | None = None,
    **extras: Unpack[Extras],
) -> NumberTask:
    # As shown, so that another computer's last digit is not taken for a new key.
    common = Number.common("number", question, [field["shown"] for field in fields], **extras)
    return {**common, "layout": layout, "root": root, "fields": list(fields)}


class MistakeSpec(Section):
    value: FigureOrArithmetic
    why: Text
    misconception: Text | None = None


class Number(TaskKind):
    kind: Literal["number"]
    answer: FigureOrArithmetic
    mistakes: list[MistakeSpec] = []
    hint: Text | None = None
    solution: Text

    visits_quoted_place = True

    def compile(self, step: StepContext) -> NumberTask:
        return number_task(step.writer.inline(self.question), [self._field(step.writer)], **self.extras(step))

    def _field(self, writer: Writer) -> Field:
        if LIVE in facts_in(self.answer):
            raise Refusal("an answer cannot follow the slider. Use 'start' for the step's opening position")
        if result := writer.computed(self.answer):
            # By this name, a worksheet knows to print the step's own counts.
            name = "from_start" if "start" in facts_in(self.answer) else "computed"
            return computed_field(result, writer.words, name, self._mistakes(writer, result.value))
        answer = writer.figure(self.answer)
        fact, _, name = self.answer.partition(".")
        group, dot, key = name.rpartition(".")
        # Likely slips are looked for among the same group's figures.
        figures = {
            other.removeprefix(group + dot): value
            for other, value in writer.facts[fact].items()
            if other.rpartition(".")[0] == group
        }
        return answer_field(figures, key, writer.words, mistakes=self._mistakes(writer, answer))

    def _mistakes(self, writer: Writer, answer: float) -> list[Mistake]:
        mistakes = []
        for slip in self.mistakes:
            result = writer.computed(slip.value)
            value = result.value if result else writer.figure(slip.value)
            if math.isnan(value) or math.isclose(value, answer):
                raise Refusal(f"the mistake '{slip.value}' is undefined, or is the right answer. Remove it")
            mistakes.append(mistake(value, writer.inline(slip.why), writer.misconception(slip.misconception)))
        return mistakes

    def figure_answered(self) -> str | None:
        fact, *others = facts_in(self.answer) or [""]
        return None if others else self.answer[self.answer.find(f"{fact}.") :]

    @classmethod
    def ballot(cls, task: NumberTask, slider: PhoneSlider | None) -> BallotForm:
        """Of a tree's boxes, the class votes on the last, which is its result."""
        *earlier, result = task["fields"]
        label = f"Send only the last box: {result['label']}" if earlier else result["label"]
        return {"number": {"label": label, "unit": result["unit"]}}

    @classmethod
    def stored_vote(cls, task: NumberTask, ballot: Ballot, sent: Answer) -> Answer:
        value = sent.get("value", math.nan)
        if type(value) not in (int, float) or not abs(value) <= sys.float_info.max:
            raise Refusal("This vote takes a number, which must be finite.")
        return {"value": float(value)}


class Tree(TaskKind):
    kind: Literal["tree"]
    of: Name
    hint: Text | None = None
    solution: Text

    def compile(self, step: StepContext) -> NumberTask:
        if any(cell % 1 for cell in asdict(step.counts(self.of)).values()):
            raise Refusal(f"a tree needs whole people. Give the fact '{self.of}' a 'prevalence' of its own")
        figures, words = step.writer.facts[self.of], step.writer.words
        fields, root = tree_fields(figures, words), tree_root(figures, words)
        return number_task(step.writer.inline(self.question), fields, "tree", root, **self.extras(step))

    def fact_shown(self) -> str:
        return self.of
