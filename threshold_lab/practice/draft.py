"""A problem in the making: a story, the wording of its kind, and the numbers drawn so far."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal

from threshold_lab import metrics
from threshold_lab.formatting import short_percent
from threshold_lab.lab.figures import figures
from threshold_lab.lab.glossary import CELLS, unit_of, written
from threshold_lab.tasks.answers import Unit, answer_field, mistake, number_field, tolerance
from threshold_lab.tasks.kinds.choose import ChoiceTask, choice_task
from threshold_lab.tasks.kinds.number import NumberTask, number_task
from threshold_lab.tasks.options import option
from threshold_lab.tasks.payloads import ChoiceOption, Field, Mistake
from threshold_lab.tasks.text import Writer
from threshold_lab.wire import Html, plain

from .dice import Dice
from .payloads import Problem, ProblemMatrix, ProblemPicture, ProblemTable
from .wording import STORIES, Story

# These decide which draws are thrown away, so a change to them changes what every seed gives.
_COUNTS = (*CELLS, "positives", "negatives", "flagged")
_RATES = ("recall", "precision", "accuracy", "specificity", "fpr", "npv", "f1")
_ALSO_RIVALS = {"f1": ["plain_mean"], "fpr": ["false_alarm_share"]}
_APART = 0.011


class Ambiguous(Exception):
    """These numbers would let a wrong method pass for the right one. The problem is drawn again."""


class Draft:
    """`values` fills the placeholders. Those of `wording` that are text can be placeholders too."""

    def __init__(
        self, name: str, idea: str, kind: str, dice: Dice, story: Story, wording: Mapping[str, Any]
    ) -> None:
        self.name, self.idea, self.kind, self.dice, self.story = name, idea, kind, dice, story
        self.wording = dict(wording)
        self.figures: dict[str, float] = {}
        self.values: dict[str, Any] = {}

    def __getitem__(self, name: str) -> object:
        words = self.story.words
        known = {"w": words, "positive": words.positive.lower(), "negative": words.negative.lower()}
        known = vars(self.story) | known | self.values
        return known[name] if name in known else self.fill(self.wording[name])

    def fill(self, text: str) -> str:
        return text.format_map(self)

    def say(self, text: str) -> Html:
        return Writer({}, self.story.words).inline(self.fill(text).strip())

    def vary(self, variant: str) -> None:
        self.wording |= self.wording[variant]

    def tell(self, family: str) -> None:
        """Take a story of another family."""
        self.story = self.dice.pick(STORIES[family])

    def written(self, counts: metrics.Counts) -> dict[str, str]:
        return {
            key: short_percent(value) if unit_of(key) == "percent" else written(key, value, self.story.words)
            for key, value in figures(counts).items()
        }

    def count(self, counts: metrics.Counts) -> None:
        """From now on, `{tp}` and `{recall}` are these counts' figures."""
        self.figures = figures(counts)
        self.values |= self.written(counts)

    def count_any(self) -> None:
        """A middling classifier whose metrics all differ."""
        while True:
            positives, negatives = 10 * self.dice.between(2, 12), 10 * self.dice.between(8, 40)
            tp = self.dice.between(positives * 4 // 10, positives * 9 // 10)
            fp = self.dice.between(4, negatives // 4)
            counts = metrics.Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)
            found = figures(counts)
            rates = sorted(found[rate] for rate in (*_RATES, "false_alarm_share"))
            if all(higher - lower > _APART for lower, higher in pairwise(rates)):
                return self.count(counts)

    def _mistakes(self, slips: Mapping[str, float]) -> list[Mistake]:
        worded = ((value, self.wording["slips"][name]) for name, value in slips.items())
        return [mistake(value, **slip | {"why": self.say(slip["why"])}) for value, slip in worded]

    def refuse_rivals(self, field: Field, same: Sequence[str] = ()) -> None:
        """No other figure may pass for the field's answer, but for those that may be the `same`."""
        key = field["name"]
        for rival in _COUNTS if key in _COUNTS else (*_RATES, *_ALSO_RIVALS.get(key, ())):
            value = self.figures[rival]
            margin = field["tolerance"] + tolerance(value, field["unit"])
            if rival not in (key, *same) and abs(value - field["answer"]) <= margin:
                raise Ambiguous

    def box(
        self, key: str, label: str = "Answer", slips: Mapping[str, float] = {}, same: Sequence[str] = ()
    ) -> Field:
        """A box for one figure of the counts. `slips` gives the value of each that the wording explains."""
        field = answer_field(self.figures, key, self.story.words, label, self._mistakes(slips))
        self.refuse_rivals(field, same)
        return field

    def own_box(self, answer: float, shown: str, slips: Mapping[str, float], unit: Unit = "share") -> Field:
        """A box for a number that the counts do not name. `shown` becomes `{answer}`."""
        if any(abs(slip - answer) <= 2 * tolerance(answer, unit) for slip in slips.values()):
            raise Ambiguous
        self.values["answer"] = shown
        method = self.say(self.wording["hint"])
        return number_field(
            answer, shown, unit=unit, label="Answer", mistakes=self._mistakes(slips), method=method
        )

    def number(
        self, *fields: Field, layout: Literal["single", "tree", "matrix"] = "single", root: str | None = None
    ) -> NumberTask:
        question, hint, solution = (self.say(self.wording[part]) for part in ("question", "hint", "solution"))
        return number_task(question, fields, layout, root, idea=self.idea, hint=hint, solution=solution)

    def option(self, kind: str, correct: bool, name: str = "") -> ChoiceOption:
        """One of the wording's options. Several of one `kind` differ by their `name`, which is `{name}`."""
        entry = self.wording["options"][kind]
        self.values["name"] = name
        why = self.say(self.wording.get("because", entry["why"]) if correct else entry["why"])
        misconception = None if correct else entry.get("misconception")
        return option(name or kind, self.say(entry["text"]), why, correct, misconception)

    def options(self, right: str) -> list[ChoiceOption]:
        return [self.option(kind, kind == right) for kind in self.wording["options"]]

    def choice(self, options: Sequence[ChoiceOption]) -> ChoiceTask:
        return choice_task(self.say(self.wording["question"]), options, idea=self.idea)

    def table(self, rows: Iterable[Sequence[object]], head: Sequence[str] = ()) -> ProblemTable:
        """The first item of each row is its heading."""
        return {
            "kind": "table",
            "caption": self.fill(self.wording["caption"]),
            "head": [self.fill(text) for text in head or self.wording["head"]],
            "rows": [[str(cell) for cell in row] for row in rows],
        }

    def matrix(self, *cards: str) -> ProblemMatrix:
        """The confusion matrix, with these metrics worked out under it."""
        shown = self.figures if cards else {cell: self.figures[cell] for cell in CELLS}
        story = STORIES["detectors"].index(self.story)
        return {"kind": "matrix", "story": story, "figures": plain(shown), "cards": list(cards)}

    def problem(
        self,
        task: ChoiceTask | NumberTask,
        picture: ProblemPicture | None = None,
        worked: ProblemPicture | None = None,
    ) -> Problem:
        opening = self.wording.get("opening", self.story.opening)
        return {
            "name": self.name,
            "idea": self.idea,
            "kind": self.kind,
            "title": self.fill(self.wording["title"]),
            "story": self.say(f"{opening} {self.wording['text']}"),
            "task": task,
            "picture": picture,
            "worked": worked,
        }
