"""A choice of columns and classes, and the options for it."""

from dataclasses import dataclass, field
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.predictions.parsing.table import Table
from threshold_lab.predictions.wording import listed, quoted

from . import roles
from .class_scores import class_scores
from .question import Suggestion
from .roles import names_of
from .truth import suggest_truth


@dataclass(frozen=True)
class Choice:
    """A complete choice, made by `choose`, with names as the file writes them.

    ``positive`` is None only for the view of more than two classes. There ``class_scores`` maps classes to
    their score columns, and without ``predicted`` each case is predicted as its highest-scoring class.

    A score may be worked out from its column: ``confidence_in`` names the predicted classes that it is the
    confidence in, ``minus`` maps it to the other logits, and ``plus`` to the other positive classes' columns.
    ``weight`` holds sampling weights, or numbers of cases where it is ``counted``.
    ``unused`` maps "weight", "split", "model", "score" and "predicted" to such a column that the figures
    ignore.
    ``suggestion`` holds the arguments with which `choose` gives this choice again without a question.
    """

    label: str
    scores: tuple[str, ...]
    predicted: str | None
    positive: str | None
    classes: tuple[str, ...]
    class_scores: dict[str, str] = field(default_factory=dict, hash=False)
    weight: str | None = None
    group: str | None = None
    split: str | None = None
    several_positive: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    confidence_in: str | None = None
    minus: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    plus: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    unused: dict[str, str] = field(default_factory=dict, hash=False)
    counted: bool = False
    lower_is_positive: bool = False
    suggestion: Suggestion = field(default_factory=Suggestion, compare=False)

    @property
    def positives(self) -> tuple[str, ...]:
        """The classes that count as positive."""
        return self.several_positive or (() if self.positive is None else (self.positive,))

    @property
    def sentence(self) -> str:
        """The choice in words, to show above the figures."""
        parts = [f"The true classes are in {quoted(self.label)}, and {self._outputs()}."]
        if self.positives:
            parts.append(f"Positive means {' or '.join(map(quoted, self.positives))}.")
        if self.lower_is_positive:
            parts.append("Lower scores point to it: a case is flagged at or below the threshold.")
        if self.weight and self.counted:
            parts.append(f"Each row stands for as many cases as its {quoted(self.weight)}.")
        elif self.weight:
            parts.append(f"Each row has the sampling weight in {quoted(self.weight)}.")
        return " ".join(parts)

    def oriented(self, value: Any) -> Any:
        """A score or threshold as the file writes it, turned so that higher is positive; or the way back."""
        return 0.0 - value if self.lower_is_positive else value

    def _outputs(self) -> str:
        if self.predicted:
            return f"the predicted classes in {quoted(self.predicted)}"
        if not self.scores:
            return f"each case is predicted by the highest of {listed(list(self.class_scores.values()), 4)}"
        if self.confidence_in:
            return f"{quoted(self.scores[0])} is the confidence in the class in {quoted(self.confidence_in)}"
        if not (self.minus or self.plus):
            return f"the scores in {listed(self.scores)}"
        sums = (
            " plus ".join(map(quoted, (name, *self.plus.get(name, ())))) + _less(self.minus.get(name, ()))
            for name in self.scores
        )
        return f"the scores are {', '.join(sums)}"


def _less(logits: tuple[str, ...]) -> str:
    return f" {'minus' if len(logits) == 1 else 'against'} {listed(logits, 4)}" if logits else ""


@dataclass(frozen=True)
class Candidates:
    """What each choice could be, for drop-down lists.

    ``weight`` serves for costs too, and ``group`` for splits. ``missing`` are labels read as missing values.
    ``row_numbers`` are those of ``score`` that no model wrote, such as an index.
    ``class_scores`` maps classes to their columns, for each model that has a column for each class.
    """

    label: tuple[str, ...]
    score: tuple[str, ...]
    predicted: tuple[str, ...]
    positive: tuple[str, ...]
    weight: tuple[str, ...] = field(default=(), compare=False)
    group: tuple[str, ...] = field(default=(), compare=False)
    missing: tuple[str, ...] = field(default=(), compare=False)
    row_numbers: tuple[str, ...] = field(default=(), compare=False)
    class_scores: tuple[dict[str, str], ...] = field(default=(), compare=False)


def candidates(table: Table, label: str | None = None) -> Candidates:
    """The options for each choice. Predicted columns and classes are known only once the label is."""
    truth = None if label is None else table.column(label)
    keys = truth.classes if truth else []
    spelt = truth.as_classes().names if truth and keys else {}
    others = [column for column in table.columns.values() if column is not truth]
    numeric = [column for column in others if len(column.sample_numbers)]
    amounts = {each for each in numeric if each.sample_numbers.min() >= 0}
    return Candidates(
        label=names_of(column for column in table.columns.values() if column.classes),
        score=names_of(numeric),
        predicted=names_of(column for column in others if roles.answers_to(column, keys)),
        positive=tuple(spelt[key] for key in keys),
        weight=names_of(each for each in others if each in amounts or each.is_money),
        group=names_of(column for column in others if column.classes and column.repeats),
        missing=tuple(name for key, name in spelt.items() if key and key not in keys),
        class_scores=tuple(
            {spelt.get(key, key): column.name for key, column in each.columns.items()}
            for each in (class_scores(others, {key: spelt[key] for key in keys}) if len(keys) > 1 else ())
        ),
        row_numbers=names_of(
            each
            for each in numeric
            if roles.is_bookkeeping(each) and roles.is_whole(each) and not each.repeats
        ),
    )


def proposed_label(table: Table) -> str | None:
    """The column that `choose` would suggest for the truth, even where a later choice is open or refused."""
    try:
        return suggest_truth(table)[0].name
    except Refusal:
        return None
