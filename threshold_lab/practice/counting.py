"""Problems about one confusion matrix: filling it in, reading it, and working out its metrics."""

import math

from threshold_lab import metrics
from threshold_lab.formatting import percent, ratio
from threshold_lab.lab.glossary import METRICS
from threshold_lab.tasks.answers import tree_fields, tree_root

from .draft import Ambiguous, Draft
from .payloads import Problem
from .wording import WORDING


def fill_matrix(draft: Draft) -> Problem:
    draft.count_any()
    draft.wording |= draft.dice.pick(WORDING["tellings"])
    boxes = (draft.box(cell, draft.fill(label)) for cell, label in draft.wording["boxes"].items())
    return draft.problem(draft.number(*boxes, layout="matrix"), worked=draft.matrix())


def read_layout(draft: Draft) -> Problem:
    draft.count_any()
    truths, decisions = draft.wording["truths"], draft.wording["decisions"]
    pairs = [frozenset([truth, decision]) for truth in truths for decision in decisions]
    cells = dict(zip(pairs, ("tp", "fn", "fp", "tn"), strict=True))
    rows, columns = draft.dice.shuffled([draft.dice.shuffled(truths), draft.dice.shuffled(decisions)])
    lines = ([draft.fill(row), *(draft[cells[frozenset([row, each])]] for each in columns)] for row in rows)
    draft.vary(key := draft.dice.pick(["fp", "fn"]))
    return draft.problem(draft.number(draft.box(key)), draft.table(lines, ["", *columns]), draft.matrix())


def from_matrix(draft: Draft, key: str) -> Problem:
    draft.count_any()
    draft.wording |= WORDING["rates"][key] | {"metric": METRICS[key].name}
    return draft.problem(draft.number(draft.box(key)), draft.matrix(), draft.matrix(key))


def from_story(draft: Draft, key: str) -> Problem:
    draft.count_any()
    draft.wording |= WORDING["rates"][key] | {"metric": METRICS[key].name}
    draft.wording |= draft.dice.pick(WORDING["tellings"])
    return draft.problem(draft.number(draft.box(key)), worked=draft.matrix(key))


def _count_silence(draft: Draft) -> None:
    """Rare positives, and nothing flagged."""
    n = draft.dice.pick([200, 400, 500, 1000])
    positives = draft.dice.between(3, n // 10)
    draft.count(metrics.Counts(tp=0, fp=0, fn=positives, tn=n - positives))


def do_nothing(draft: Draft) -> Problem:
    _count_silence(draft)
    task = draft.number(draft.box("accuracy", same=["npv"]))
    return draft.problem(task, worked=draft.matrix("accuracy", "recall"))


def nothing_flagged(draft: Draft) -> Problem:
    _count_silence(draft)
    task = draft.choice(draft.dice.shuffled(draft.options("undefined")))
    return draft.problem(task, worked=draft.matrix("precision", "recall"))


def f1_from_rates(draft: Draft) -> Problem:
    precision, recall = draft.dice.some(2, range(1, 10))
    tp = precision * recall
    draft.count(metrics.Counts(tp=tp, fp=10 * recall - tp, fn=10 * precision - tp, tn=1000))
    f1, slips = draft.figures["f1"], {key: draft.figures[key] for key in draft.wording["slips"]}
    draft.values |= {"p": slips["precision"], "r": slips["recall"]}
    return draft.problem(draft.number(draft.own_box(f1, percent(f1), slips)))


def _screening(draft: Draft) -> metrics.Counts:
    """A good test, and a crowd that it splits into whole cases."""
    dice = draft.dice
    positives = dice.pick([100, 200, 300, 400, 500])
    negatives = 10_000 - positives
    tp, fp = positives * dice.pick([70, 75, 80, 85, 90, 95]) // 100, negatives * dice.between(2, 10) // 100
    return metrics.Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)


def frequency_tree(draft: Draft) -> Problem:
    draft.count(_screening(draft))
    fields = tree_fields(draft.figures, draft.story.words)
    for field in fields:
        draft.refuse_rivals(field)
    task = draft.number(*fields, layout="tree", root=tree_root(draft.figures, draft.story.words))
    return draft.problem(task, worked=draft.matrix("precision"))


def new_prevalence(draft: Draft) -> Problem:
    rare = _screening(draft)
    common = rare.at_prevalence(draft.dice.pick([0.2, 0.3, 0.4, 0.5])).rounded()
    before, after = draft.dice.shuffled([rare, common])
    draft.count(after)
    draft.values["before"] = draft.written(before)
    task = draft.choice(draft.options("rises" if after.precision > before.precision else "falls"))
    return draft.problem(task, worked=draft.matrix("precision"))


def _brochure(draft: Draft) -> metrics.Counts:
    """100 positives and 100 negatives, with likelihood ratios that three digits give exactly."""
    tp, fp = draft.dice.between(50, 96), draft.dice.pick([2, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40])
    counts = metrics.Counts(tp=tp, fn=100 - tp, fp=fp, tn=100 - fp)
    if not all(math.isclose(float(ratio(each)), each) for each in (counts.lr_positive, counts.lr_negative)):
        raise Ambiguous
    draft.count(counts)
    return counts


def likelihood_ratio(draft: Draft, key: str) -> Problem:
    counts = _brochure(draft)
    draft.vary(key)
    answer = draft.figures[key]
    slips = {
        "upside_down": 1 / answer,
        "both_rates": counts.recall / counts.specificity,
        "other": counts.lr_negative if key == "lr_positive" else counts.lr_positive,
    }
    return draft.problem(draft.number(draft.own_box(answer, ratio(answer), slips, "decimal")))


def odds_after(draft: Draft, result: str) -> Problem:
    counts, is_flag = _brochure(draft), result == "flag"
    draft.vary(result)
    ill, well = draft.dice.pick(
        [(1, 4), (1, 9), (1, 19), (1, 49)] if is_flag else [(1, 1), (2, 1), (3, 1), (4, 1)]
    )
    site = counts.at_prevalence(ill / (ill + well))
    if_flagged, if_cleared = site.precision, 1 - site.npv
    answer, other = (if_flagged, if_cleared) if is_flag else (if_cleared, if_flagged)
    factor = counts.lr_positive if is_flag else counts.lr_negative
    draft.values |= {"ill": ill, "well": well, "all": ill + well, "are": "is" if ill == 1 else "are"}
    draft.values |= {"ratio": ratio(factor), "after": f"{ill * factor:g}"}
    slips = {"times_probability": site.prevalence * factor, "odds": ill * factor / well, "other": other}
    return draft.problem(draft.number(draft.own_box(answer, percent(answer), slips)))
