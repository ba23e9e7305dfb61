"""One record for each metric. Cards, goals, lesson text, the reference and sample code are made from these.

To add a ratio of the matrix's cells, add a `Metric` to `METRICS` and a test of its value.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

from ._inputs import ratio

# The sums of cells that have a name of their own.
TOTALS = {
    "positives": ("tp", "fn"),
    "negatives": ("fp", "tn"),
    "flagged": ("tp", "fp"),
    "cleared": ("fn", "tn"),
    "n": ("tp", "fn", "fp", "tn"),
}


@dataclass(frozen=True, kw_only=True)
class Described:
    """How a metric is named and explained.

    Attributes
    ----------
    names
        The name on its card, then any others that books use.
    question
        Its caption. ``{positives}``, ``{flagged}`` and the other words of a lesson's story are filled in.
    serves, misleads
        For the reference page: the ends of "It serves when" and "It misleads when".
    unit
        How its value is written.
    sklearn
        The function of ``sklearn.metrics`` that gives it, then any further arguments. Without one, sample
        code works it out from the four counts.
    """

    names: tuple[str, ...]
    question: str
    serves: str = ""
    misleads: str = ""
    unit: Literal["percent", "decimal", "ratio", "money"] = "percent"
    sklearn: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.names[0]


@dataclass(frozen=True, kw_only=True)
class Metric(Described):
    """A metric of a confusion matrix.

    Attributes
    ----------
    top, bottom
        Its fraction as a card shows it, with spaces between the terms. Where both are sums of cells,
        such as "tp + fn", they also compute it.
    function
        Computes it from `Counts`, where the fraction is more than two sums.
    for_own_data
        Whether "Your data" and notebooks show it. A lesson can show any metric.
    """

    top: str
    bottom: str
    function: Callable[[Any], Any] | None = None
    for_own_data: bool = True

    def of(self, counts: Any) -> Any:
        """Its value for these `Counts`. 0/0 is NaN."""
        return self.function(counts) if self.function else ratio(*self.fraction(counts))

    def fraction(self, counts: Any) -> tuple[Any, Any]:
        """The sums on its top and on its bottom."""
        top, bottom = ([getattr(counts, term) for term in side.split(" + ")] for side in self._sides)
        return reduce(operator.add, top), reduce(operator.add, bottom)

    @property
    def is_proportion(self) -> bool:
        """Whether it is the share of some cases, which gives it a confidence interval."""
        top, bottom = map(_cells, self._sides)
        return self.function is None and top <= bottom

    @property
    def total(self) -> str | None:
        """The name of the total that it divides by, if that has one."""
        return next((name for name, cells in TOTALS.items() if set(cells) == _cells(self.bottom)), None)

    @property
    def _sides(self) -> tuple[str, str]:
        return self.top, self.bottom


@dataclass(frozen=True, kw_only=True)
class Summary(Described):
    """A metric that needs more than the four counts. The reference gives its formula `in_words`."""

    in_words: str


def _cells(side: str) -> set[str]:
    return {cell for term in side.split(" + ") for cell in TOTALS.get(term, [term])}


METRICS = {
    "recall": Metric(
        names=("Recall", "true positive rate (TPR)", "sensitivity"),
        top="tp",
        bottom="tp + fn",
        question="Of the {positives}, how many did we catch?",
        serves="A miss is costly.",
        misleads="It stands alone: flagging everything is perfect.",
        sklearn=("recall_score",),
    ),
    "precision": Metric(
        names=("Precision", "positive predictive value (PPV)"),
        top="tp",
        bottom="tp + fp",
        question="Of those {flagged}, how many were right?",
        serves="A false alarm is costly.",
        misleads="The prevalence changes. With no flags it is undefined.",
        sklearn=("precision_score", "zero_division=np.nan"),
    ),
    "f1": Metric(
        names=("F1", "harmonic mean of precision and recall"),
        top="2× tp",
        bottom="2× tp + fp + fn",
        function=lambda counts: counts.fbeta(1),
        question="High only when recall and precision both are.",
        serves="Positives are rare and both mistakes matter.",
        misleads="Their costs differ. It ignores true negatives.",
        sklearn=("f1_score",),
    ),
    "accuracy": Metric(
        names=("Accuracy",),
        top="tp + tn",
        bottom="n",
        question="Of all the {cases}, how many did we get right?",
        serves="Positives are common and mistakes cost alike.",
        misleads="One class is rare: doing nothing scores high.",
        sklearn=("accuracy_score",),
    ),
    "specificity": Metric(
        names=("Specificity", "true negative rate (TNR)"),
        top="tn",
        bottom="tn + fp",
        question="Of the {negatives}, how many did we clear?",
        serves="You report it with recall, and say who was tested.",
        misleads="Negatives are so many that a few per cent is a flood.",
        sklearn=("recall_score", "pos_label=0"),
    ),
    "fpr": Metric(
        names=("False positive rate", "FPR", "1 − specificity", "type I error rate"),
        top="fp",
        bottom="fp + tn",
        question="Of the {negatives}, how many did we flag?",
        serves="The harm to negatives must be limited.",
        misleads="It is read as the share of alarms that are false.",
    ),
    "fnr": Metric(
        names=("Miss rate", "false negative rate (FNR)", "1 − recall", "type II error rate"),
        top="fn",
        bottom="tp + fn",
        question="Of the {positives}, how many did we miss?",
        serves="The harm to positives must be limited.",
        misleads="It is read as the share of all-clears that are wrong.",
        for_own_data=False,
    ),
    "npv": Metric(
        names=("NPV", "negative predictive value"),
        top="tn",
        bottom="tn + fn",
        question="Of those {cleared}, how many were right?",
        serves="An all-clear must be trusted.",
        misleads="Positives are rare: it is high for any test.",
        sklearn=("precision_score", "pos_label=0", "zero_division=np.nan"),
        for_own_data=False,
    ),
    # The reference has one row, F-beta, for the next two.
    "f05": Metric(
        names=("F0.5",),
        top="5× tp",
        bottom="5× tp + 4× fp + fn",
        function=lambda counts: counts.fbeta(0.5),
        question="Like F1, but a false alarm weighs more.",
        sklearn=("fbeta_score", "beta=0.5"),
        for_own_data=False,
    ),
    "f2": Metric(
        names=("F2",),
        top="5× tp",
        bottom="5× tp + fp + 4× fn",
        function=lambda counts: counts.fbeta(2),
        question="Like F1, but a miss weighs more.",
        sklearn=("fbeta_score", "beta=2"),
        for_own_data=False,
    ),
    "mcc": Metric(
        names=("MCC", "Matthews correlation coefficient", "phi"),
        top="tp × tn − fp × fn",
        bottom="√( flagged × cleared × positives × negatives )",
        function=lambda counts: counts.mcc,
        question="Uses all four cells: 0 is guessing, 1 is perfect.",
        serves="Positives are rare, and true negatives matter too.",
        misleads="The mistakes’ costs differ.",
        unit="decimal",
        sklearn=("matthews_corrcoef",),
    ),
    "balanced_accuracy": Metric(
        names=("Balanced accuracy", "macro recall"),
        top="tp ÷ ( tp + fn ) + tn ÷ ( tn + fp )",
        bottom="2",
        function=lambda counts: counts.balanced_accuracy,
        question="The plain average of recall and specificity.",
        serves="Classes are uneven and matter alike.",
        misleads="Positives are rare: most alarms may still be false.",
        sklearn=("balanced_accuracy_score",),
        for_own_data=False,
    ),
    "lr_positive": Metric(
        names=("LR+", "positive likelihood ratio"),
        top="tp ÷ positives",
        bottom="fp ÷ negatives",
        function=lambda counts: counts.lr_positive,
        question="By what does a flag multiply the odds?",
        serves="A test moves to a new prevalence.",
        misleads="The new cases differ, so the rates change.",
        unit="ratio",
        for_own_data=False,
    ),
    "lr_negative": Metric(
        names=("LR−", "negative likelihood ratio"),
        top="fn ÷ positives",
        bottom="tn ÷ negatives",
        function=lambda counts: counts.lr_negative,
        question="By what does an all-clear multiply the odds?",
        serves="You want to rule a case out. Lower is better.",
        misleads="It rests on very few misses.",
        unit="ratio",
        for_own_data=False,
    ),
}

SUMMARIES = {
    "cost": Summary(
        names=("Total cost", "expected loss"),
        in_words="Each mistake times its price, added up",
        question="What do the mistakes cost?",
        serves="You know both prices.",
        misleads="The prices or the prevalence change.",
        unit="money",
    ),
    "roc_auc": Summary(
        names=("ROC AUC", "AUROC", "c-statistic"),
        in_words="Area under recall against false positive rate",
        question="How often does a positive outscore a negative? A tie counts half.",
        serves="You compare rankings. Chance is 0.5.",
        misleads="Positives are rare, or it is read as accuracy.",
        unit="decimal",
        sklearn=("roc_auc_score",),
    ),
    "average_precision": Summary(
        names=("Average precision", "AP", "area under the PR steps"),
        in_words="Mean of the precision at each positive’s score",
        question="How precise is it, over all levels of recall?",
        serves="Positives are rare. Chance is the prevalence.",
        misleads="You compare data with different prevalences.",
        unit="decimal",
        sklearn=("average_precision_score",),
    ),
    "brier": Summary(
        names=("Brier score", "mean squared error of probabilities"),
        in_words="Mean of (score − truth)², with truth 0 or 1",
        question="How near are the probabilities to what happened?",
        serves="Scores are read as probabilities. Lower is better.",
        misleads="Positives are rare: the base rate alone scores well.",
        unit="decimal",
        sklearn=("brier_score_loss",),
    ),
}
