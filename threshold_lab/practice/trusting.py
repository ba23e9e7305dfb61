"""Problems about trusting a score: whether it comes true as often as it says, and for every group."""

from threshold_lab import formatting, metrics
from threshold_lab.formatting import percent, short_percent
from threshold_lab.lab.glossary import CELLS

from .draft import Draft
from .payloads import Problem, ProblemTable
from .wording import WORDING


def _three_bins(draft: Draft) -> tuple[metrics.Calibration, int, ProblemTable]:
    """Two scores keep their promise. The place of the third is given too."""
    dice = draft.dice
    tenths = [dice.between(1, 3), dice.between(4, 6), dice.between(7, 9)]
    sizes, broken = [dice.pick([40, 60, 80, 120, 200]) for _ in tenths], dice.between(0, 2)
    hits = [size * tenth // 10 + dice.between(-1, 1) for size, tenth in zip(sizes, tenths, strict=True)]
    hits[broken] += sizes[broken] * dice.between(4, 6) // 20 * (1 if tenths[broken] < 5 else -1)
    rest = [size - hit for size, hit in zip(sizes, hits, strict=True)]
    scores = [tenth / 10 for tenth in tenths]
    bins = metrics.calibration([1] * 3 + [0] * 3, scores * 2, bins="distinct", sample_weight=hits + rest)
    draft.wording |= WORDING["bins"]
    return bins, broken, draft.table(zip(scores, hits, rest, strict=True))


def _describe_bin(draft: Draft, bins: metrics.Calibration, at: int) -> str:
    name, share = formatting.decimal(bins.mean_score[at], 1), short_percent(bins.positive_share[at])
    draft.values |= {"name": name, "hits": int(bins.positives[at]), "size": int(bins.n[at]), "share": share}
    return name


def read_bin(draft: Draft) -> Problem:
    bins, broken, picture = _three_bins(draft)
    _describe_bin(draft, bins, broken)
    share, promised = bins.positive_share[broken], bins.mean_score[broken]
    draft.vary("above" if share > promised else "below")
    slips = {"promised": promised, "rest": 1 - share, "column": bins.positives[broken] / bins.positives.sum()}
    return draft.problem(draft.number(draft.own_box(share, percent(share), slips)), picture)


def broken_promise(draft: Draft) -> Problem:
    bins, broken, picture = _three_bins(draft)
    options = [
        draft.option("broken" if at == broken else "kept", at == broken, _describe_bin(draft, bins, at))
        for at in range(len(bins.n))
    ]
    return draft.problem(draft.choice(options), picture)


def brier(draft: Draft) -> Problem:
    scores = [tenth / 10 for tenth in sorted(draft.dice.some(4, range(1, 10)))]
    truths = [0, *draft.dice.shuffled([0, 1]), 1]
    gaps = [abs(truth - score) for truth, score in zip(truths, scores, strict=True)]
    answer = metrics.brier_score(truths, scores)
    draft.values["gap"] = [formatting.decimal(gap, 1) for gap in gaps]
    field = draft.own_box(
        answer, formatting.decimal(answer), {"unsquared": sum(gaps) / 4, "total": 4 * answer}
    )
    names = [draft.fill(draft.wording["truths"][truth]) for truth in truths]
    return draft.problem(draft.number(field), draft.table(zip(scores, names, strict=True)))


def _group(positives: int, negatives: int, caught: int, alarms: int) -> metrics.Counts:
    """`caught` and `alarms` are in twentieths of their classes."""
    tp, fp = positives * caught // 20, negatives * alarms // 20
    return metrics.Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)


def group_rate(draft: Draft, key: str) -> Problem:
    dice = draft.dice
    draft.tell("groups")
    draft.vary(key)
    spans = dice.shuffled([((10, 13), (1, 3)), ((16, 18), (6, 8))])
    groups = [
        _group(
            20 * dice.between(2, 5), 20 * dice.between(6, 15), dice.between(*caught), dice.between(*alarms)
        )
        for caught, alarms in spans
    ]
    asked = dice.between(0, 1)
    other = groups[1 - asked]
    both = metrics.Counts(**{cell: sum(getattr(group, cell) for group in groups) for cell in CELLS})
    draft.count(groups[asked])
    draft.values |= {
        "name": draft.story.names[asked],
        "other": draft.written(other),
        "both": draft.written(both),
    }
    field = draft.box(key, slips={"both": getattr(both, key), "other": getattr(other, key)})
    rows = ([name, g.tp, g.fn, g.fp, g.tn] for name, g in zip(draft.story.names, groups, strict=True))
    return draft.problem(draft.number(field), draft.table(rows))


def equal_errors(draft: Draft) -> Problem:
    dice = draft.dice
    draft.tell("groups")
    caught, alarms = dice.between(14, 18), dice.between(2, 4)
    first, second = (
        _group(100 * tenth, 1000 - 100 * tenth, caught, alarms) for tenth in dice.some(2, range(1, 5))
    )
    draft.count(first)
    draft.values |= {"first": draft.written(first), "second": draft.written(second)}
    return draft.problem(
        draft.choice(draft.options("first" if first.precision > second.precision else "second"))
    )
