"""Solves practice problems from what a learner sees, in exact fractions and without the metrics module."""

import re
from fractions import Fraction

JUDGEMENTS = {
    "One plain figure": "accuracy",
    "The prices are known": "the one with the lowest total cost",
    "Scores read as chances": "its calibration plot",
    "Every score halved": "its calibration, but not its AUC",
    "The same score for all": "calibrated, but no help in sorting",
    "Two groups, one AUC": "they may be equal or far apart",
}


def numbers(text):
    found = re.findall(r"(?<![\w.])(\d[\d,]*(?:\.\d+)?)(%?)", text)
    return [Fraction(digits.replace(",", "")) / (100 if percent else 1) for digits, percent in found]


def rows_of(problem):
    return {name: [numbers(cell)[0] for cell in cells] for name, *cells in problem["picture"]["rows"]}


def told_cells(story):
    """tp, fn, fp, tn."""
    if "of those flags are right" in story:
        n, positives, flagged, tp = numbers(story)
        return tp, positives - tp, flagged - tp, n - positives - flagged + tp
    if "of the first group" in story:
        positives, negatives, fn, fp = numbers(story)
        return positives - fn, fn, fp, negatives - fp
    flagged, cleared, fp, fn = numbers(story)
    return flagged - fp, fn, fp, cleared - fn


def rates(tp, fn, fp, tn):
    precision, recall = Fraction(tp, tp + fp), Fraction(tp, tp + fn)
    return {
        "recall": recall,
        "precision": precision,
        "accuracy": Fraction(tp + tn, tp + fn + fp + tn),
        "specificity": Fraction(tn, tn + fp),
        "false positive rate": Fraction(fp, tn + fp),
        "NPV": Fraction(tn, tn + fn) if tn + fn else None,
        "F1": tp and 2 / (1 / precision + 1 / recall),
    }


def asked_rate(question, cells):
    [value] = [value for name, value in rates(*cells).items() if name in question]
    return [value]


def read_table(problem, question):
    head = problem["picture"]["head"][1:]
    cells = {
        frozenset([row, column]): count
        for row, counts in rows_of(problem).items()
        for column, count in zip(head, counts, strict=True)
    }
    positive = "Really " + re.search(r"and (\w+) \w+ are the positive class", problem["story"])[1]
    if "false negatives" in question:
        return [cells[frozenset([positive, "Cleared"])]]
    return [count for labels, count in cells.items() if "Flagged" in labels and positive not in labels]


def read_roc(problem, question):
    positives, negatives = numbers(problem["story"])
    [point] = [point for point in problem["picture"]["points"] if f"point {point['name']}," in question]
    across, up = (Fraction(round(10 * point[axis]), 10) for axis in "xy")
    return [across * negatives if "false alarms" in question else (1 - up) * positives]


def average_recall(problem, question):
    rows = list(rows_of(problem).values())
    assert all(sum(row[:-1]) == row[-1] for row in rows)
    weights = [1 if "macro" in question else row[-1] for row in rows]
    return [sum(weights[at] * row[at] / row[-1] for at, row in enumerate(rows)) / sum(weights)]


def best_on_validation(problem):
    rows = rows_of(problem)
    return max(rows, key=lambda name: rows[name][1])


def fitting_metric(story):
    if "threshold is fixed" in story:
        return "F1"
    if "threshold" in story:
        return "average precision" if re.search("in 2,000|a million", story) else "ROC AUC"
    return "recall" if re.search("harmed for life|plane down|lose the case", story) else "precision"


def solve(problem):
    """The numbers to type, or the text of the option to pick."""
    title, story, figure = problem["title"], problem["story"], problem["picture"]
    question, given = problem["task"]["question"], numbers(story)
    match title:
        case "From a story to a matrix":
            return list(told_cells(story))
        case _ if title.endswith("from a story"):
            return asked_rate(question, told_cells(story))
        case _ if title.endswith("from a matrix"):
            return asked_rate(question, [figure["figures"][cell] for cell in ("tp", "fn", "fp", "tn")])
        case "Someone else’s table":
            return read_table(problem, question)
        case "Doing nothing":
            return [1 - given[1] / given[0]]
        case "No flags at all":
            return "it has no value"
        case "Two numbers in one":
            return [2 / (1 / given[0] + 1 / given[1])]
        case "What is a flag worth?":
            [n], (prevalence, recall, fpr) = numbers(problem["task"]["root"]), given
            positives, negatives = n * prevalence, n * (1 - prevalence)
            tp, fp = positives * recall, negatives * fpr
            return [positives, negatives, tp, fp, tp / (tp + fp)]
        case "Same test, new place":
            recall, fpr, *shares = given
            before, after = (recall * share / (recall * share + fpr * (1 - share)) for share in shares)
            return "it rises" if after > before else "it falls"
        case "A likelihood ratio":
            sensitivity, specificity = given
            return [sensitivity / (1 - specificity) if "LR+" in question else (1 - sensitivity) / specificity]
        case "From odds to a probability":
            positive, negative, ill, everyone = given
            odds = ill / (everyone - ill) * (positive if "flags" in question else negative)
            return [odds / (1 + odds)]
        case "Draw the line":
            line = float(numbers(question)[0])
            tp, fp = (sum(score >= line for score in scores) for _, scores in figure["lanes"])
            positives, negatives = (len(scores) for _, scores in figure["lanes"])
            if "how many" in question:
                return [positives - tp if "not flagged" in question else fp]
            return asked_rate(question, (tp, positives - tp, fp, negatives - fp))
        case "AUC by counting pairs":
            (_, positives), (_, negatives) = figure["lanes"]
            wins = [high > low for high in positives for low in negatives]
            return [Fraction(sum(wins), len(wins))]
        case "Read a ROC curve":
            return read_roc(problem, question)
        case "Read a PR curve":
            assert all(abs(point["y"] - given[0]) > 0.02 for point in figure["points"])
            passing = [point for point in figure["points"] if point["y"] >= given[0]]
            return "point " + max(passing, key=lambda point: point["x"])["name"]
        case "Better than chance?":
            return [given[1] / given[0]]
        case "Count the cost":
            costs = {name: fn * given[0] + fp * given[1] for name, (fn, fp) in rows_of(problem).items()}
            [cheapest] = [name for name, cost in costs.items() if cost == min(costs.values())]
            return f"threshold {cheapest}"
        case "Move the line":
            return "{0} caught, and {0} false alarms".format("more" if given[1] < given[0] else "fewer")
        case "Choose the metric":
            return fitting_metric(story)
        case "Choose without peeking":
            return best_on_validation(problem).replace("V", "v")
        case "The honest figure":
            return f"{100 * rows_of(problem)[best_on_validation(problem)][2]}%"
        case "One number for three classes":
            return average_recall(problem, question)
        case "A failing rare class":
            assert average_recall(problem, "macro") < average_recall(problem, "weighted")
            return "macro recall"
        case "From costs to a threshold":
            miss, alarm = given
            return [next(t for t in (Fraction(k, 100) for k in range(101)) if t * miss == (1 - t) * alarm)]
        case "Does the score come true?":
            hits, rest = rows_of(problem)[str(float(numbers(question)[0]))]
            return [hits / (hits + rest)]
        case "A broken promise":
            gaps = {name: abs(float(name) - a / (a + b)) for name, (a, b) in rows_of(problem).items()}
            [broken] = [name for name, gap in gaps.items() if gap > 0.05]
            return f"the score {broken}"
        case "The Brier score":
            return [sum((Fraction(score) - truth) ** 2 for score, [truth] in rows_of(problem).items()) / 4]
        case "One threshold, two groups":
            [cells] = [cells for name, cells in rows_of(problem).items() if name in question]
            return asked_rate(question, cells)
        case "Equal errors, equal precision?":
            groups = re.findall(r"(\d+)% of the group (“.*?”)", story)
            return "in " + max(groups, key=lambda group: int(group[0]))[1]
        case _ if title in JUDGEMENTS:
            return JUDGEMENTS[title]
    raise AssertionError(f"no second method for “{title}”")
