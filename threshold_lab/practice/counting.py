"""Problems about one confusion matrix: filling it in, reading it, and working out its metrics."""

from threshold_lab import metrics
from threshold_lab.lab.glossary import CELLS, METRICS
from threshold_lab.tasks.answers import spoken, tree_fields

from .scene import Json, Scene, table

_MEANINGS = {
    "tp": "{w.positives} that were flagged",
    "fn": "{w.positives} that were cleared",
    "fp": "{w.negatives} that were flagged",
    "tn": "{w.negatives} that were cleared",
}

# Ways to tell all four counts without listing them, each with the working that recovers the cells.
_TELLINGS = (
    (
        "Of {n} {w.cases}, {positives} are {positive}. "
        "The {tool} flags {flagged} {w.cases}, and {tp} of those flags are right.",
        "{tp} are caught, so {positives} − {tp} = {fn} are missed. Of the flags, {flagged} − {tp} = {fp} "
        "are false alarms. There are {n} − {positives} = {negatives} {w.negatives}, "
        "so {negatives} − {fp} = {tn} are rightly cleared.",
    ),
    (
        "It is tried on {positives} {w.positives} and {negatives} {w.negatives}. "
        "It misses {fn} of the first group, and wrongly flags {fp} of the second.",
        "With {fn} missed, {positives} − {fn} = {tp} are caught. "
        "With {fp} false alarms, {negatives} − {fp} = {tn} are rightly cleared.",
    ),
    (
        "It flags {flagged} {w.cases} and clears {cleared}. "
        "A closer look finds {fp} {w.negatives} among the flagged, and {fn} {w.positives} among the cleared.",
        "Of the flagged, {fp} are false alarms, so {flagged} − {fp} = {tp} are caught. "
        "Of the cleared, {fn} are missed, so {cleared} − {fn} = {tn} are rightly cleared.",
    ),
)

_WORKINGS = {
    "recall": "{tp} caught out of {positives} {w.positives} is {recall}.",
    "precision": "{tp} right out of {flagged} flagged is {precision}.",
    "accuracy": "{tp} + {tn} right decisions out of {n} is {accuracy}.",
    "specificity": "{tn} cleared out of {negatives} {w.negatives} is {specificity}.",
    "fpr": "{fp} flagged out of {negatives} {w.negatives} is {fpr}.",
    "f1": "Twice the caught, over twice the caught plus both mistakes: "
    "2 × {tp} ÷ (2 × {tp} + {fp} + {fn}) = {f1}.",
}
_F1_HINT = "F1 is 2 × caught ÷ (2 × caught + false alarms + missed)."


def fill_matrix(scene: Scene) -> Json:
    scene = scene.with_any_counts()
    text, working = scene.dice.pick(_TELLINGS)
    words = scene.story.words
    labels = {
        "tp": f"{words.positive}, flagged",
        "fn": f"{words.positive}, cleared",
        "fp": f"{words.negative}, flagged",
        "tn": f"{words.negative}, cleared",
    }
    task = scene.number(
        "Fill in the confusion matrix.",
        *(scene.box(cell, label) for cell, label in labels.items()),
        layout="matrix",
        hint="The story gives at least one cell outright. Subtract from the totals to get the others.",
        solution=working,
    )
    return scene.problem("From a story to a matrix", text, task, worked=scene.matrix())


def read_layout(scene: Scene) -> Json:
    scene = scene.with_any_counts()
    words, dice = scene.story.words, scene.dice
    truths = dice.shuffled([f"Really {words.positive.lower()}", f"Really {words.negative.lower()}"])
    decisions = dice.shuffled(["Flagged", "Cleared"])

    def cell(*labels: str) -> object:
        positive, flagged = f"Really {words.positive.lower()}" in labels, "Flagged" in labels
        return scene[("t" if positive == flagged else "f") + ("p" if flagged else "n")]

    rows, columns = dice.shuffled([truths, decisions])
    report = table(
        "The maker’s report",
        ["", *columns],
        ([row, *(cell(row, column) for column in columns)] for row in rows),
    )
    key = dice.pick(["fp", "fn"])
    task = scene.number(
        f"How many {CELLS[key]} are there?",
        scene.box(key),
        hint="The second word is what the {tool} said: positive means flagged. “False” means wrong.",
        solution=f"The {CELLS[key]} are the {_MEANINGS[key]}: {{{key}}}. Read the labels before the numbers.",
    )
    text = (
        "A report counts its results, and {w.positives} are the positive class. Layouts differ, so take care."
    )
    return scene.problem("Someone else’s table", text, task, figure=report, worked=scene.matrix())


def _ask_metric(scene: Scene, key: str, groundwork: str = "") -> Json:
    metric = METRICS[key].worded(scene.story.words)
    return scene.number(
        f"What is the {{tool}}’s {spoken(key)}?",
        scene.box(key),
        hint=_F1_HINT if key == "f1" else f"{metric.question} Divide by {metric.whole}.",
        solution=f"{groundwork}{_WORKINGS[key]}",
    )


def metric_from_matrix(key: str, scene: Scene) -> Json:
    scene = scene.with_any_counts()
    return scene.problem(
        f"{METRICS[key].name} from a matrix",
        "Here is how it did on {n} {w.cases}.",
        _ask_metric(scene, key),
        figure=scene.matrix(),
        worked=scene.matrix(key),
    )


def metric_from_story(key: str, scene: Scene) -> Json:
    scene = scene.with_any_counts()
    text, working = scene.dice.pick(_TELLINGS)
    return scene.problem(
        f"{METRICS[key].name} from a story",
        text,
        _ask_metric(scene, key, f"First find the cells. {working} Now divide. "),
        worked=scene.matrix(key),
    )


def _silent(scene: Scene) -> Scene:
    """Rare positives, and nothing flagged."""
    n = scene.dice.pick([200, 400, 500, 1000])
    positives = scene.dice.between(3, n // 10)
    return scene.having(metrics.Counts(tp=0, fp=0, fn=positives, tn=n - positives))


def do_nothing(scene: Scene) -> Json:
    scene = _silent(scene)
    box = scene.box("accuracy")
    # With nothing flagged, NPV is the same fraction as accuracy, so it is no slip.
    box["mistakes"] = [slip for slip in box["mistakes"] if slip["value"] != box["answer"]]
    task = scene.number(
        "What is its accuracy that day?",
        box,
        hint="Clearing is the right decision for all the {w.negatives}.",
        solution="It is right about {tn} of {n}, which is {accuracy}, and it catches nothing. "
        "When positives are rare, high accuracy proves little.",
    )
    text = "One day it is out of action, so it clears all {n} {w.cases}, {positives} {w.positives} included."
    return scene.problem("Doing nothing", text, task, worked=scene.matrix("accuracy", "recall"))


def nothing_flagged(scene: Scene) -> Json:
    scene = _silent(scene)
    options = {
        "0%": "That would mean that there were flags and all were wrong. It is recall that is {recall} here.",
        "100%": "That would mean that there were flags and all were right. There were none.",
        "{accuracy}": "That is its accuracy. Precision looks only at the flagged.",
        "it has no value": "Precision divides by the number flagged, and 0 ÷ 0 is *undefined*.",
    }
    text = "It is set so strictly that it flags none of {n} {w.cases}, though {positives} are {positive}."
    task = scene.choice("What is its precision?", options, "it has no value")
    return scene.problem("No flags at all", text, task, worked=scene.matrix("precision", "recall"))


def f1_from_rates(scene: Scene) -> Json:
    precision, recall = scene.dice.some(2, range(1, 10))
    tp = precision * recall
    scene = scene.having(metrics.Counts(tp=tp, fp=10 * recall - tp, fn=10 * precision - tp, tn=1000))
    box = scene.box("f1")
    given = [scene.figures[key] for key in ("plain_mean", "precision", "recall")]
    box["mistakes"] = [slip for slip in box["mistakes"] if slip["value"] in given]
    p, r = (f"{scene.figures[key]:g}" for key in ("precision", "recall"))
    task = scene.number(
        "What is its F1?",
        box,
        hint="F1 is 2 × precision × recall ÷ (precision + recall).",
        solution=f"2 × {p} × {r} ÷ ({p} + {r}) = {{f1}}. "
        "That is below the plain average, {plain_mean}, because F1 leans towards the smaller of the two.",
    )
    return scene.problem(
        "Two numbers in one", "Its precision is {precision} and its recall is {recall}.", task
    )


def _screening(scene: Scene) -> metrics.Counts:
    """A good test, and a crowd that it splits into whole cases."""
    dice = scene.dice
    positives = dice.pick([100, 200, 300, 400, 500])
    negatives = 10_000 - positives
    tp, fp = positives * dice.pick([70, 75, 80, 85, 90, 95]) // 100, negatives * dice.between(2, 10) // 100
    return metrics.Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)


def frequency_tree(scene: Scene) -> Json:
    scene = scene.having(_screening(scene))
    tree = {"fields": tree_fields(scene.figures, scene.story.words), "root": "10,000"}
    tree["fields"][-1]["label"] = "Share of the flags that are right"
    task = scene.number(
        "How far can a flag be trusted? Count it out.",
        *tree["fields"],
        layout="tree",
        hint="Split the {w.cases} by the truth first. Then take the flagged share of each group.",
        solution="{prevalence} of {n} is {positives}, which leaves {negatives}. {recall} of {positives} is "
        "{tp}, and {fpr} of {negatives} is {fp}. So {tp} of {flagged} flags are right: {precision}.",
    )
    text = (
        "Only {prevalence} of the {w.cases} are {positive}. The {tool} flags {recall} of those, "
        "and also {fpr} of the {w.negatives}."
    )
    return scene.problem(
        "What is a flag worth?", text, task | {"root": tree["root"]}, worked=scene.matrix("precision")
    )


def new_prevalence(scene: Scene) -> Json:
    rare = _screening(scene)
    common = rare.at_prevalence(scene.dice.pick([0.2, 0.3, 0.4, 0.5])).rounded()
    before, after = (scene.having(counts) for counts in scene.dice.shuffled([rare, common]))
    change = f"from {before['precision']} to {after['precision']}"
    rises = after.figures["precision"] > before.figures["precision"]
    working = (
        f"Among {{n}} {{w.cases}}, {before['tp']} of {before['flagged']} flags were right, and now {{tp}} of "
        f"{{flagged}} are. Precision goes {change}."
    )
    backwards = "The more common the {w.positives}, the more right flags there are for each false alarm."
    options = {
        "it rises": working if rises else backwards,
        "it falls": backwards if rises else working,
        "it stays the same": "Recall does. Precision mixes both groups, so their sizes matter.",
    }
    text = (
        "Wherever it is used, it flags {recall} of the {w.positives} and {fpr} of the {w.negatives}. "
        f"It moves from a site where {before['prevalence']} are {{positive}} to one where {{prevalence}} are."
    )
    task = after.choice(
        "What happens to its precision?", options, "it rises" if rises else "it falls", shuffle=False
    )
    return after.problem("Same test, new place", text, task, worked=after.matrix("precision"))
