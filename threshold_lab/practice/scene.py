"""What every kind of problem is made from: a story, counts to go with it, and ways to ask about them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from threshold_lab import metrics
from threshold_lab.formatting import short_percent
from threshold_lab.lab.figures import figures
from threshold_lab.lab.glossary import CELLS, unit_of, written
from threshold_lab.tasks.answers import answer_field
from threshold_lab.tasks.text import Writer

from .dice import Dice
from .stories import STORIES, Story

Json = dict[str, Any]

_RATES = ("recall", "precision", "accuracy", "specificity", "fpr", "npv", "f1", "false_alarm_share")
# More than two grading tolerances, so that no typed number can pass for two metrics.
_APART = 0.011


class Ambiguous(Exception):
    """These numbers would let a wrong method pass for the right one. The problem is drawn again."""


def table(caption: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> Json:
    """A figure. The first item of each row is its heading."""
    return {"kind": "table", "caption": caption, "head": head, "rows": [list(map(str, row)) for row in rows]}


def field(answer: float, slips: Mapping[str, float]) -> Json:
    """A box for a share that no single cell or metric names. `slips` maps each explanation to its value."""
    known = answer_field({"share": answer}, "share", STORIES[0].words, "Answer")
    mistakes = [{"value": value, "tolerance": known["tolerance"], "why": why} for why, value in slips.items()]
    return known | {"mistakes": mistakes}


@dataclass(frozen=True)
class Scene:
    """Text is Markdown. `{tp}` or `{recall}` is a figure of the counts, and `{w.cases}` a story's word."""

    dice: Dice
    story: Story
    counts: metrics.Counts | None = None

    @cached_property
    def figures(self) -> dict[str, float]:
        return figures(self.counts) if self.counts else {}

    def having(self, counts: metrics.Counts) -> "Scene":
        return Scene(self.dice, self.story, counts)

    def with_any_counts(self) -> "Scene":
        """A middling classifier whose metrics all differ."""
        while True:
            positives, negatives = 10 * self.dice.between(2, 12), 10 * self.dice.between(8, 40)
            tp = self.dice.between(positives * 4 // 10, positives * 9 // 10)
            fp = self.dice.between(4, negatives // 4)
            scene = self.having(metrics.Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp))
            rates = sorted(scene.figures[rate] for rate in _RATES)
            if all(higher - lower > _APART for lower, higher in pairwise(rates)):
                return scene

    def __getitem__(self, name: str) -> object:
        words = self.story.words
        story = {"w": words, "tool": self.story.tool, "positive": words.positive.lower()}
        if name in story:
            return story[name]
        value = self.figures[name]
        return short_percent(value) if unit_of(name) == "percent" else written(name, value, words)

    def say(self, text: str) -> str:
        return Writer({}, self.story.words).inline(text.format_map(self))

    def box(self, key: str, label: str = "Answer") -> Json:
        return answer_field(self.figures, key, self.story.words, label)

    def number(self, question: str, *boxes: Json, hint: str, solution: str, layout: str = "single") -> Json:
        for box in boxes:
            for slip in box["mistakes"]:
                if abs(slip["value"] - box["answer"]) <= slip["tolerance"] + box["tolerance"]:
                    raise Ambiguous
        texts = {"question": question, "hint": hint, "solution": solution}
        return {"kind": "number", "layout": layout, "fields": boxes} | {
            name: self.say(text) for name, text in texts.items()
        }

    def choice(self, question: str, options: Mapping[str, str], right: str, *, shuffle: bool = True) -> Json:
        """`options` maps each answer to its explanation."""
        order = self.dice.shuffled(options) if shuffle else list(options)
        return {
            "kind": "choose",
            "question": self.say(question),
            "options": [
                {"name": text, "text": self.say(text), "why": self.say(options[text]), "correct": text == right}
                for text in order
            ],
        }

    def matrix(self, *cards: str) -> Json:
        """A figure: the confusion matrix, with these metrics worked out under it."""
        shown = self.figures if cards else {cell: self.figures[cell] for cell in CELLS}
        return {"kind": "matrix", "story": STORIES.index(self.story), "figures": shown, "cards": cards}

    def problem(
        self,
        title: str,
        text: str,
        task: Json,
        *,
        figure: Json | None = None,
        worked: Json | None = None,
        opening: bool = True,
    ) -> Json:
        """`figure` is part of the question; `worked` is shown once it is answered."""
        story = self.say(f"{self.story.opening} {text}" if opening else text)
        return {"title": title, "story": story, "task": task | {"fingerprint": ""}, "figure": figure, "worked": worked}
