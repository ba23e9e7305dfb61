"""The built-in lessons, and a second opinion on their keys that makes no use of the metrics module."""

import numpy as np

from threshold_lab.lesson.catalogue import lesson_folders
from threshold_lab.paths import LESSONS

ALL = [folder.name for folder in lesson_folders(LESSONS)]
ON_A_LAB = [slug for slug in ALL if "\nboard:" not in (LESSONS / slug / "lesson.yaml").read_text("utf-8")]
CELLS = ("tp", "fn", "fp", "tn")

RELEASED_STEPS = {
    "cancer": "the-line four-outcomes do-nothing recall lower-the-line precision screening goal",
    "covid": "two-mistakes read-the-labels specificity false-positive-rate prevalence two-curves tree "
    "am-i-ill",
    "fraud": "one-in-a-hundred new-model tug-of-war pr-curve mcc class-weights cheapest another-bank",
    "spam": "inbox which-hurts two-means work-out-f1 f-beta the-dip goal",
    "heart": "positive-class roc auc when-roc-flatters four-scores memorising tune open-the-envelope "
    "intervals",
}


def rates(tp, fn, fp, tn):
    """By their textbook formulas, for counts or arrays of counts."""
    tp, fn, fp, tn = (np.asarray(count, dtype=float) for count in (tp, fn, fp, tn))
    with np.errstate(invalid="ignore", divide="ignore"):
        return {
            "tp": tp,
            "fn": fn,
            "fp": fp,
            "tn": tn,
            "flagged": tp + fp,
            "positives": tp + fn,
            "negatives": fp + tn,
            "prevalence": (tp + fn) / (tp + fn + fp + tn),
            "recall": tp / (tp + fn),
            "fnr": fn / (tp + fn),
            "precision": tp / (tp + fp),
            "specificity": tn / (tn + fp),
            "fpr": fp / (tn + fp),
            "npv": tn / (tn + fn),
            "lr_positive": (tp / (tp + fn)) / (fp / (tn + fp)),
            "accuracy": (tp + tn) / (tp + fn + fp + tn),
            "f1": 2 * tp / (2 * tp + fp + fn),
            "f05": 5 * tp / (5 * tp + 4 * fp + fn),
        }


def counted(cases, thresholds, group=None):
    """The rates of these cases, or of one group of them, at each threshold."""
    members = slice(None) if group is None else cases.groups.index == cases.groups.names.index(group)
    truth, flagged = cases.truth[members], np.less_equal.outer(thresholds, cases.scores[members])
    tp, fp = flagged[..., truth].sum(axis=-1), flagged[..., ~truth].sum(axis=-1)
    return rates(tp, truth.sum() - tp, fp, (~truth).sum() - fp) | {"threshold": np.asarray(thresholds)}


def across_groups(by_group):
    """Each group's figures as "group.figure", and the widest difference as "gap.figure"."""
    keys = next(iter(by_group.values()))
    own = {f"{group}.{key}": figures[key] for group, figures in by_group.items() for key in keys}
    return own | {f"gap.{key}": np.ptp([each[key] for each in by_group.values()], axis=0) for key in keys}


def meets(goal, figures):
    """Which of these positions meet the goal, if there are no others."""
    met = np.ones(len(next(iter(figures.values()))), dtype=bool)
    for key, bound in goal.at_least.items():
        met &= figures[key] >= bound
    for key, bound in goal.at_most.items():
        met &= figures[key] <= bound
    if aim := goal.highest or goal.lowest:
        merit = figures[aim] * (1 if goal.highest else -1)
        met &= merit >= np.nanmax(merit[met]) - goal.within
    return met


def steps_of(lesson, kind):
    """Each step with such a task, as it was written and as it was compiled."""
    both = zip(lesson.spec.steps, lesson.page["steps"], strict=True)
    return [(spec, step) for spec, step in both if spec.task and spec.task.kind == kind]
