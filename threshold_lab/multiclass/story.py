"""The story of `/multiclass`: from one class against the rest to the three averages."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from threshold_lab import metrics
from threshold_lab.lab import Words
from threshold_lab.lesson.schema import Choice, Choose
from threshold_lab.lesson.steps import choice_key
from threshold_lab.lesson.text import Writer
from threshold_lab.multiclass.board import board, class_figures, overall_figures

from .iris import RARE_IN_TRAINING, SPECIES, forests

MOST_IN_A_CELL = 99_999
FORESTS = {"all": "sepals and petals", "sepals": "sepals only", "rare": "sepals, rare virginica"}
CREDIT = (
    "Real irises (Anderson 1935, Fisher 1936). A seeded random forest learns from 70% and is judged on the "
    "rest. For the rare case, most virginicas are left out."
)

QUESTIONS = {
    "one-against-the-rest": Choose(
        kind="choose",
        question="Now make **virginica** the positive class. Which flowers are its false alarms?",
        options=[
            Choice(
                text="the virginicas that were called versicolor",
                why="Those are real virginicas that got away: its misses. They lie along its row.",
                misconception="errors-swapped",
            ),
            Choice(
                text="the versicolors that were called virginica",
                why="The forest said “virginica” {sepals_virginica.fp} times when it was not one. False "
                "alarms lie down a class’s column. The same flowers are misses for versicolor.",
                correct=True,
            ),
            Choice(
                text="the same flowers as for versicolor",
                why="Each class has its own. Press virginica and watch the solid blue cells move.",
                misconception="positive-is-arbitrary",
            ),
        ],
    ),
    "weighted": Choose(
        kind="choose",
        question="A botanist cares about the rare species as much as the common ones. Which figure would "
        "warn her that the forest misses it?",
        options=[
            Choice(
                text="the weighted average, as it allows for unequal classes",
                why="It allows for them by giving big classes more say. Virginica gets only "
                "{rare_virginica.positives} votes of {rare.n}, so its failure hardly shows.",
                misconception="weighted-for-imbalance",
            ),
            Choice(
                text="accuracy, as it counts every flower",
                why="Accuracy is {rare.accuracy}, because nearly all the flowers are of the common species.",
                misconception="accuracy-is-enough",
            ),
            Choice(
                text="the macro average, as each species has an equal say",
                why="Macro recall falls to {rare.macro_recall} while weighted recall stays at "
                "{rare.weighted_recall}. Macro exposes a failing rare class; weighted hides it.",
                correct=True,
            ),
        ],
    ),
    "micro": Choose(
        kind="choose",
        question="A report on this forest says “micro F1: {rare.micro_f1}”. What does that tell you?",
        options=[
            Choice(
                text="the share of all the flowers that were named rightly",
                why="That is {rare.tp} of {rare.n}. When each flower gets exactly one name, micro precision, "
                "recall and F1 all equal accuracy.",
                correct=True,
            ),
            Choice(
                text="that every species is recognised well",
                why="Virginica’s own F1 is {rare_virginica.f1}. The common species drown it out.",
                misconception="accuracy-is-enough",
            ),
            Choice(
                text="the plain average of the three species’ F1",
                why="That is macro F1, and here it is {rare.macro_f1}.",
            ),
        ],
    ),
}


@dataclass(frozen=True)
class Step:
    """`parts` are the parts of the board that the step is about. Its question has the step's name.

    Without a `species`, the matrix is not yet coloured as one class against the rest.
    """

    name: str
    title: str
    forest: str
    species: str | None
    parts: tuple[str, ...]
    text: str


STEPS = (
    Step(
        "three-species",
        "Three kinds of iris",
        "all",
        None,
        ("grid",),
        """So far every answer was yes or no. Now a model must say which of three species an iris is. It
measures the petals and the sepals, the outer leaves of the flower. The model is a *random forest*: many
small decision trees that vote.

The confusion matrix simply grows. Each **row** is what a flower really is. Each **column** is what the
model said. Right answers lie on the **diagonal**, from top left to bottom right.

Here that is {all.tp} of {all.n} flowers, so every metric is perfect. Let us make the job harder.""",
    ),
    Step(
        "mix-ups",
        "Hide the petals",
        "sepals",
        None,
        ("grid",),
        """With only the sepals to go on, the forest names {sepals.tp} of the {sepals.n} flowers rightly: an
accuracy of {sepals.accuracy}.

One number cannot say *where* it goes wrong. The matrix can. Read along the versicolor row: of
{sepals_versicolor.positives} real versicolors, {sepals_versicolor.tp} were recognised and
{sepals_versicolor.fn} were given another name.

Setosa is easy to spot. The other two have much the same sepals, and get mixed up.""",
    ),
    Step(
        "one-against-the-rest",
        "One against the rest",
        "sepals",
        "versicolor",
        ("versus",),
        """Recall and precision need a yes-or-no question, so ask one: *is it a versicolor?* The nine cells
fold into the four that you know. Follow the colours.

Versicolor’s misses lie along its row, and its false alarms down its column. Press another species’ name
to give it a turn.""",
    ),
    Step(
        "macro",
        "One vote for each species",
        "rare",
        "virginica",
        ("macro",),
        f"""Now virginica is rare. The forest had only {RARE_IN_TRAINING} to learn from, and it finds
{{rare_virginica.tp}} of the {{rare_virginica.positives}} in the test.

We have three recalls, and a report wants one number. The simplest way is to add them up and divide by
three. That is the **macro average**: {{rare.macro_recall}}.

In its picture each species is a bar, as tall as its recall. The bars are equally wide, so the short one
pulls the dashed average well down.""",
    ),
    Step(
        "weighted",
        "One vote for each flower",
        "rare",
        "virginica",
        ("weighted",),
        """Or let each species count as often as it occurs. That is the **weighted average**. Virginica’s bar
shrinks to a sliver, and the same forest now scores {rare.weighted_recall}.""",
    ),
    Step(
        "micro",
        "Everything in one pot",
        "rare",
        "virginica",
        ("micro",),
        """The **micro average** adds up all the species’ counts first, and divides once.

Every wrong name is a miss for one species and a false alarm for another, so the two totals are equal.
Switch between recall, precision and F1: micro never moves.""",
    ),
    Step(
        "your-turn",
        "Your turn",
        "rare",
        "virginica",
        ("grid",),
        """Type over any count in the matrix. Make it 1000 rightly named setosas: weighted and micro recall
climb towards 100%, though the forest is no better at virginica. Macro recall stays put.

- Look at each class first. Any average hides something.
- **Macro** when every class matters equally, however rare.
- **Weighted** when every case matters equally.
- **Micro** is accuracy under another name.""",
    ),
)


@cache
def story() -> dict[str, Any]:
    """What `web/multiclass/page.js` mounts. The first call trains the forests."""
    facts = {}
    for name, matrix in forests().items():
        facts[name] = overall_figures(matrix)
        facts |= {f"{name}_{each}": found for each, found in zip(SPECIES, class_figures(matrix), strict=True)}
    writer = Writer(facts, Words())
    return {
        "credit": CREDIT,
        "most": MOST_IN_A_CELL,
        "forests": [
            {"value": name, "label": label, "board": board(forests()[name], "flowers")}
            for name, label in FORESTS.items()
        ],
        "steps": [_compiled(step, writer) for step in STEPS],
    }


def _compiled(step: Step, writer: Writer) -> dict[str, Any]:
    question = QUESTIONS.get(step.name)
    task = question and {
        "question": writer.inline(question.question),
        "idea": "averages",
        **choice_key(question, writer),
    }
    return vars(step) | {
        "species": step.species and SPECIES.index(step.species),
        "text": writer.block(step.text),
        "task": task,
    }


def edited(cells: Any) -> dict[str, Any] | None:
    """The board for the nine counts that a browser sent; None for anything else."""
    size = len(SPECIES)
    if not isinstance(cells, list) or len(cells) != size * size:
        return None
    if not all(type(cell) is int and 0 <= cell <= MOST_IN_A_CELL for cell in cells):
        return None
    return board(metrics.ClassMatrix(SPECIES, np.reshape(cells, (size, size))), "flowers")
