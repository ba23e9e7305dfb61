"""What the model's answers can say against a proposed column of true classes. Each doubt is a question."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.arrow import spread
from threshold_lab.predictions.parsing.names import mentions, says_only
from threshold_lab.predictions.parsing.table import Column
from threshold_lab.predictions.wording import quoted

from . import roles
from .class_scores import ClassScores, class_scores
from .fit import Fit, fit_of
from .question import Ambiguous, which

Doubt = Callable[["Proposal"], Ambiguous | None]
_NEARLY_PERFECT_GAP = 0.48


@dataclass(frozen=True)
class Proposal:
    """``truth`` is one of the ``possible`` columns of the ``file``. The user has ``given`` some answers."""

    truth: Column
    possible: Sequence[Column]
    file: Sequence[Column]
    given: Sequence[Column]

    def unless(self, doubts: Sequence[Doubt]) -> Column:
        for doubt in doubts:
            if self.answers and (question := doubt(self)):
                raise question
        return self.truth

    def ask(self, rivals: Iterable[Column], reason: str) -> Ambiguous | None:
        """The question between the proposed column and its rivals, if it has any."""
        offered = {self.truth, *rivals}
        return (
            which("label", filter(offered.__contains__, self.possible), reason) if len(offered) > 1 else None
        )

    @cached_property
    def predicted(self) -> list[Column]:
        return list(filter(roles.is_predicted, self.file))

    @cached_property
    def answers(self) -> Sequence[Column]:
        """The columns most like the model's answers, whichever column the truth turns out to be."""
        numeric = [each for each in self.file if len(each.sample_numbers) and not each.sparse]
        numeric = [each for each in numeric if each is not self.truth and len(each.classes) not in (1, 2)]
        named = [each for each in numeric if mentions(each.words, names.ANSWER)]
        return (
            self.given
            or list(filter(roles.is_probability, named))
            or self.predicted
            or named
            or list(filter(roles.is_probability, numeric))
            or (numeric if len(numeric) == 1 else [])
        )

    @cached_property
    def answer(self) -> Column:
        """What to measure a fit against. A confidence ranks no cases, so its predicted classes stand in."""
        is_confidence = roles.could_be_confidence(self.answers[0], len(self.truth.classes))
        return self.predicted[0] if is_confidence and self.predicted else self.answers[0]

    @cached_property
    def fit(self) -> Fit:
        return fit_of(self.truth, self.answer)

    @cached_property
    def rivals(self) -> dict[Column, Fit]:
        """The other columns of two classes and their fits; none where the model has more classes."""
        if self.has_many_classes:
            return {}
        others = (each for each in self.possible if each not in (self.truth, self.answer))
        if self.fit.good or mentions(self.truth.words, f"{names.LABEL}|{names.OUTCOME}|diagnosis"):
            others = (each for each in others if not self._is_attribute(each))
        return {each: fit_of(each, self.answer) for each in others if len(each.classes) == 2}

    def _is_attribute(self, column: Column) -> bool:
        return mentions(column.words, names.ATTRIBUTE) and not mentions(self.truth.words, names.ATTRIBUTE)

    @cached_property
    def twins(self) -> list[Column]:
        """The other columns of the same classes."""
        others = (each for each in self.possible if each is not self.truth)
        return [each for each in others if roles.answers_to(each, self.truth.classes)]

    @cached_property
    def has_many_classes(self) -> bool:
        """Whether the model, like the proposed column, has more than two classes."""
        count = len(self.truth.classes)
        others = (*self.predicted, *self.twins)
        return count > 2 and (len(self.answers) >= count or any(len(each.classes) > 2 for each in others))

    @property
    def is_telling(self) -> bool:
        return len(self.truth.rows) >= roles.TELLING_ROWS


def precedes_a_confidence(proposal: Proposal) -> Ambiguous | None:
    """Tools write their own class, which they may call the label, and then their confidence in it."""
    truth, answer, file = proposal.truth, proposal.answers[0], proposal.file
    is_next = answer in file and file.index(answer) == file.index(truth) + 1
    if proposal.predicted or not is_next or not roles.could_be_confidence(answer, len(truth.classes)):
        return None
    return proposal.ask(
        (each for each in proposal.twins if len(each.classes) > 2 or fit_of(each, truth).good),
        f"The column {quoted(truth.name)} may be the prediction, with its confidence beside it.",
    )


def follows_the_scores(proposal: Proposal) -> Ambiguous | None:
    """One threshold on the scores gives it, no column is called the prediction, and another fits.

    Nearly is enough for a name that tools give their own answer, if the only rival fits well.
    """
    own, rivals = proposal.fit, proposal.rivals
    is_sole = len(rivals) == 1 and all(each in proposal.twins and rivals[each].auc >= 0.8 for each in rivals)
    is_nearly = is_sole and says_only(proposal.truth.words, names.VERDICT) and own.gap >= _NEARLY_PERFECT_GAP
    if proposal.predicted or not (own.perfect or is_nearly):
        return None
    fitting = (each for each, fit in rivals.items() if fit.beyond_chance and fit.gap < own.gap)
    return proposal.ask(
        (each for each in fitting if proposal.is_telling or (own.perfect and each in proposal.twins)),
        f"The column {quoted(proposal.truth.name)} follows {quoted(proposal.answer.name)} "
        f"{'exactly' if own.perfect else 'almost exactly'}, as a prediction would.",
    )


def has_the_highest_score(proposal: Proposal) -> Ambiguous | None:
    """Of more than two classes, it always names the one with the highest score, and another has the same."""
    truth, keys = proposal.truth, proposal.truth.classes
    if proposal.predicted or len(keys) < 3 or not proposal.twins:
        return None

    def gives_it(model: ClassScores) -> bool:
        highest = np.argmax([column.sample_values for column in model.values()], axis=0)
        return bool((highest == truth.recoded(list(model))[spread(len(truth.rows))]).all())

    models = class_scores([each for each in proposal.file if each is not truth], truth, {k: k for k in keys})
    return proposal.ask(
        proposal.twins if any(map(gives_it, models)) else (),
        f"The column {quoted(truth.name)} always names the highest score, as a prediction would.",
    )


def another_fits_better(proposal: Proposal) -> Ambiguous | None:
    """Another column fits the answers better, unless this one fits and the other just repeats them."""
    truth, answer, own = proposal.truth, proposal.answer, proposal.fit
    if roles.is_named_after(answer, truth):
        return None
    better = (
        each
        for each, fit in proposal.rivals.items()
        if fit.beats(own) and not (own.beyond_chance and fit.perfect)
    )
    return proposal.ask(
        better, f"Another column fits {quoted(answer.name)} better than {quoted(truth.name)} does."
    )


def only_another_fits(proposal: Proposal) -> Ambiguous | None:
    """It does not fit the answers, and another column fits them better. No feature is called `label`."""
    return (
        None
        if proposal.fit.good or says_only(proposal.truth.words, "labels?|y|ytest")
        else another_fits_better(proposal)
    )


def another_names_the_answer(proposal: Proposal) -> Ambiguous | None:
    """The answer is named after another column, as `churn_probability` is after `churn`."""
    named = [each for each in proposal.possible if roles.is_named_after(proposal.answer, each)]
    reason = f"The column {quoted(proposal.answer.name)} is not named after {quoted(proposal.truth.name)}."
    return None if proposal.truth in named else proposal.ask(named, reason)


def fits_nothing(proposal: Proposal) -> Ambiguous | None:
    """The file has a model's classes and its scores, and the column does not fit them."""
    truth = proposal.truth
    has_both = proposal.predicted and proposal.answers[0] not in proposal.predicted
    is_vouched = says_only(truth.words, f"{names.HINT}|{names.OUTCOME}") or roles.is_named_after(
        proposal.answer, truth
    )
    if (
        not has_both
        or not proposal.is_telling
        or proposal.has_many_classes
        or is_vouched
        or proposal.fit.good
        or fit_of(truth, proposal.predicted[0]).beyond_chance
    ):
        return None
    reason = f"No column seems to hold the true classes: {quoted(truth.name)} hardly fits the predictions."
    return which("label", proposal.possible, reason)
