"""Problems of judgement: which metric, which data to tune on, and which average."""

from typing import Literal

import numpy as np

from threshold_lab import metrics
from threshold_lab.formatting import short_percent

from .scene import Json, Scene, field, table

# metric: (why it fits its own situations, what it does, for when it is picked wrongly)
_METRICS = {
    "recall": (
        "Misses are what hurt here, and recall falls with every miss. Lower the threshold to raise it.",
        "Recall counts only misses, and flagging everything makes it perfect.",
    ),
    "precision": (
        "False alarms hurt here, and precision falls with each one. A higher threshold usually helps.",
        "Precision judges only the flags at one threshold. It never sees a miss.",
    ),
    "F1": (
        "Both mistakes matter, and F1 is high only when precision and recall both are.",
        "F1 weighs a miss and a false alarm alike, at one threshold. That is not what is wanted here.",
    ),
    "ROC AUC": (
        "With no threshold chosen, judge the ranking. AUC does, and does not shift with the prevalence.",
        "AUC sums up every threshold, and hardly notices when false alarms swamp a few real cases.",
    ),
    "average precision": (
        "It needs no threshold, and it falls when false alarms swamp the few real cases.",
        "Average precision sums up every threshold, and changes with how common the positives are.",
    ),
}
_ACCURACY = "Accuracy treats all mistakes alike, and the more common class decides it."

_SITUATIONS = {
    "recall": (
        "A blood test screens newborns for a treatable disease. A flag only means a second test. "
        "A missed baby is harmed for life.",
        "A model looks for cracks in aircraft wings. Checking a flag takes ten minutes. "
        "A missed crack could bring a plane down.",
        "Lawyers must hand over every relevant e-mail. Reading a few extra costs little. "
        "Missing one could lose the case.",
    ),
    "precision": (
        "A filter deletes suspected spam for good. A little spam in the inbox is a nuisance. "
        "A deleted job offer is a disaster.",
        "A bank refuses a loan to anyone whom its model flags. It can bear a few bad loans, "
        "but must not turn away good customers.",
        "A farm robot burns whatever it flags as a weed. A missed weed is caught on the next pass. "
        "A burnt seedling is lost.",
    ),
    "F1": (
        "A library’s program tags the few books that are about history. A missing tag and a wrong tag "
        "annoy readers equally. The threshold is fixed, and they want one number.",
        "An app marks the few photos that show your dog. Leaving one out is as bad as adding a wrong one. "
        "The threshold is fixed, and the team wants one number.",
    ),
    "ROC AUC": (
        "Two risk scores will go to many hospitals, and each will choose its own threshold. The illness is "
        "common, but more so in some than in others. You want the score that ranks patients better.",
        "Two models rank students by their risk of failing. About half fail, though it varies by school. "
        "No threshold is chosen yet, and you want a figure that does not depend on how many fail.",
    ),
    "average precision": (
        "One payment in 2,000 is fraud. Two models rank payments for staff to check from the top down. "
        "No threshold is chosen yet, and wasted checks matter.",
        "A few of a million molecules might make a drug. Two models rank them for costly lab tests. "
        "No threshold is chosen yet, and the top of the list must be rich in real finds.",
    ),
}

_AVERAGES: tuple[Literal["macro", "weighted"], ...] = ("macro", "weighted")
_CLASSES = (
    ("An app names the bird in a recording.", "recordings", ("Sparrow", "Robin", "Nightjar")),
    ("A recycling plant’s camera sorts waste.", "items", ("Paper", "Plastic", "Battery")),
    ("A help desk’s model sorts messages.", "messages", ("Billing", "Delivery", "Safety")),
    ("A telescope’s software sorts points of light.", "objects", ("Star", "Galaxy", "Quasar")),
)


def choose_metric(scene: Scene) -> Json:
    right = scene.dice.pick(list(_METRICS))
    others = scene.dice.some(2, (name for name in _METRICS if name != right))
    options = {right: _METRICS[right][0], "accuracy": _ACCURACY} | {
        name: _METRICS[name][1] for name in others
    }
    task = scene.choice("Which metric should they watch most closely?", options, right)
    return scene.problem("Choose the metric", scene.dice.pick(_SITUATIONS[right]), task, opening=False)


def _accuracy(right_of_100: int) -> str:
    return short_percent(metrics.Counts(tp=right_of_100, fp=100 - right_of_100, fn=0, tn=0).accuracy)


def _three_versions(scene: Scene) -> tuple[dict[str, str], dict[str, dict[str, str]], Json]:
    """A different version wins on each part of the data: the winners, the accuracies, and their table."""
    dice = scene.dice
    winners = dict(zip(("Training", "Validation", "Test"), dice.shuffled("ABC"), strict=True))
    tops = {
        "Training": dice.between(97, 100),
        "Validation": dice.between(87, 91),
        "Test": dice.between(82, 86),
    }
    scores = {
        version: {
            part: _accuracy(top - (0 if winners[part] == version else dice.between(2, 5)))
            for part, top in tops.items()
        }
        for version in "ABC"
    }
    rows = ([f"Version {version}", *row.values()] for version, row in scores.items())
    return winners, scores, table("Accuracy on each part of the data", ["", *tops], rows)


_THREE_PARTS = (
    "Three versions learnt from one batch of {w.cases}, the *training* set. Two more batches were held back: "
    "a *validation* set to compare versions on, and a *test* set for the very end."
)


def pick_version(scene: Scene) -> Json:
    winners, _, figure = _three_versions(scene)
    reasons = {
        "Training": "It wins on the cases that it learnt from, which may be mere memory.",
        "Validation": "It wins on the validation cases, which exist for choosing. The test then stays fair.",
        "Test": "It wins on the test cases. Choose by those, and they are no longer a fair test.",
    }
    options = dict(sorted((f"version {winners[part]}", why) for part, why in reasons.items()))
    task = scene.choice(
        "Which version should you choose?", options, f"version {winners['Validation']}", shuffle=False
    )
    return scene.problem("Choose without peeking", _THREE_PARTS, task, figure=figure)


def report_fairly(scene: Scene) -> Json:
    winners, scores, figure = _three_versions(scene)
    chosen = scores[winners["Validation"]]
    options = {
        chosen["Training"]: "That comes from cases that it learnt from, so it flatters.",
        chosen["Validation"]: "It was chosen for winning there, so that figure includes some luck.",
        chosen[
            "Test"
        ]: "The test cases played no part in training or in choosing, so they are a fair sample.",
        scores[winners["Test"]][
            "Test"
        ]: "That is another version’s. Switching now would be tuning on the test.",
    }
    question = f"You chose version {winners['Validation']}. Which accuracy should you report?"
    task = scene.choice(question, options, chosen["Test"])
    return scene.problem("The honest figure", _THREE_PARTS, task, figure=figure)


def _three_classes(scene: Scene) -> tuple[metrics.ClassMatrix, str, Json]:
    """Two common classes done well and a rare one done badly: the matrix, its story and its table."""
    dice = scene.dice
    opening, cases, classes = dice.pick(_CLASSES)
    sizes = [dice.pick([100, 200]), dice.pick([50, 80]), dice.pick([10, 20])]
    tenths = [dice.between(8, 9), dice.between(7, 9), dice.between(1, 4)]
    rows = []
    for index, (size, tenth) in enumerate(zip(sizes, tenths, strict=True)):
        right = size * tenth // 10
        stray = dice.between(0, size - right)
        row = [stray, size - right - stray]
        row.insert(index, right)
        rows.append(row)
    figure = table(
        "Rows are the truth; columns are what it said",
        ["", *classes, "All"],
        ([name, *row, size] for name, row, size in zip(classes, rows, sizes, strict=True)),
    )
    text = f"{opening} Here is how it did on {sum(sizes)} {cases}."
    return metrics.ClassMatrix(classes, np.array(rows)), text, figure


def average_recall(scene: Scene) -> Json:
    matrix, text, figure = _three_classes(scene)
    each = matrix.per_class
    macro, weighted = (matrix.average("recall", how) for how in _AVERAGES)
    recalls = [short_percent(recall) for recall in each.recall]
    listed = ", ".join(f"{tp}/{size}" for tp, size in zip(each.tp, each.positives, strict=True))
    if scene.dice.pick(_AVERAGES) == "macro":
        slips = {
            "That is the weighted average. Macro gives every class the same say.": weighted,
            "That is macro precision. Recall divides by each row’s total.": matrix.average(
                "precision", "macro"
            ),
        }
        how, answer, hint = "macro", macro, "Take their plain average."
        working = f"({' + '.join(recalls)}) ÷ {len(recalls)}"
    else:
        slips = {"That is the macro average. Weighted gives each class a say in line with its size.": macro}
        how, answer, hint = "weighted", weighted, "Weigh each by the size of its row."
        terms = (f"{size} × {recall}" for size, recall in zip(each.positives, recalls, strict=True))
        working = f"({' + '.join(terms)}) ÷ {each.positives.sum()}"
    task = scene.number(
        f"What is its {how} average recall?",
        field(answer, slips),
        hint=f"Work out the recall of each row. {hint}",
        solution=f"The recalls are {listed}. Their {how} average is {working} = {short_percent(answer)}.",
    )
    return scene.problem("One number for three classes", text, task, figure=figure, opening=False)


def expose_rare_class(scene: Scene) -> Json:
    matrix, text, figure = _three_classes(scene)
    macro, weighted = (short_percent(matrix.average("recall", how)) for how in _AVERAGES)
    rare = short_percent(matrix.per_class.recall[-1])
    options = {
        "macro recall": f"Every class has the same say, so the rare one’s {rare} drags it down to {macro}.",
        "weighted recall": f"The big classes have nearly all the say, so it stays at {weighted}.",
        "micro recall": f"It pools every case, so it is the accuracy: {short_percent(matrix.accuracy)}.",
    }
    question = f"It does badly on “{matrix.classes[-1]}”. Which average shows that most clearly?"
    task = scene.choice(question, options, "macro recall")
    return scene.problem("A failing rare class", text, task, figure=figure, opening=False)
