"""An instructor's own small course, so that tests of courses do not lean on the built-in lessons' wording."""

from pathlib import Path
from typing import Any

# At 0.5: 6 caught, 4 missed, 2 false alarms and 8 rightly cleared.
_CASES = {
    1: (0.95, 0.9, 0.8, 0.7, 0.65, 0.6, 0.45, 0.4, 0.3, 0.2),
    0: (0.75, 0.55, *[0.35, 0.25, 0.15, 0.05] * 2),
}

_LESSON = """\
version: 2
title: All about {name}
short: {name}
summary: A small lesson.
credit: Invented cases.
minutes: 10
data: cases.csv
lab:
  threshold: 0.5
takeaways: [Errors differ.]
steps:
  - name: errors
    title: Two errors
    teaches: matrix
    set: {{}}
    text: Each case is flagged or cleared.
    task:
      kind: choose
      question: A positive case is cleared. What is that?
      options:
        - {{name: miss, text: a miss, correct: true, why: It was there to be found.}}
        - {{name: alarm, text: a false alarm, misconception: errors-swapped, why: Nothing was flagged.}}
  - name: lower
    title: Lower it
    teaches: threshold
    set: {{}}
    text: The threshold is a choice.
    task:
      kind: choose
      question: A lower threshold flags…
      options:
        - {{name: more, text: more cases, correct: true, why: More scores reach it.}}
        - {{name: fewer, text: fewer cases, misconception: threshold-backwards, why: No flag is lost.}}
  - name: recall
    title: Recall
    teaches: recall
    set: {{}}
    text: Recall is the share of the positives that are flagged.
    task:
      kind: number
      question: With {{start.tp}} caught and {{start.fn}} missed, what is recall?
      answer: start.recall
      solution: It is {{start.recall}}.
  - name: tune
    title: Tune it
    teaches: threshold
    set: {{}}
    text: Catch nearly all.
    task:
      kind: find
      question: Reach a recall of 90%.
      goal: {{at_least: {{recall: 0.9}}}}
      hint: Go left.
      solution: At {{best.threshold}}.
  - name: kept
    title: Your threshold
    keep: [t]
    set: {{}}
    text: This is the threshold that you chose.
"""

_DECISIONS = """\
  - name: signs
    title: Which apply
    teaches: threshold
    set: {}
    text: Suppose that the threshold is lowered.
    task:
      kind: several
      question: What can rise?
      options:
        - name: recall
          text: recall
          correct: true
          misconception: threshold-backwards
          why: More are caught.
        - {name: misses, text: the misses, misconception: errors-swapped, why: No flag is lost.}
        - {name: alarms, text: the false alarms, correct: true, why: More negatives reach it.}
  - name: pick
    title: Pick one
    set: {}
    text: Both mistakes cost something.
    task: {kind: open, question: Where would you put it?}
  - name: defend
    title: Defend it
    set: {}
    text: The bank wants a reason.
    task:
      kind: write
      question: Why this threshold?
      with_threshold: true
      solution: A default costs more than a refused loan, so I would flag more.
      mentions: [Which mistake costs more, What the other mistake does]
"""

COURSE = """\
version: 1
title: Risk & <b>reward</b>
lessons:
  - lesson: loans
    steps: [errors, recall]
  - lesson: ./bolts
    skip: [errors, recall, tune, kept]
"""


def write_lesson(folder: Path) -> Path:
    folder.mkdir(parents=True)
    rows = (f"{label},{score}" for label, scores in _CASES.items() for score in scores)
    (folder / "cases.csv").write_text("\n".join(["label,score", *rows]))
    (folder / "lesson.yaml").write_text(_LESSON.format(name=folder.name.capitalize()), encoding="utf-8")
    return folder


def write_decisions(folder: Path) -> Path:
    """A lesson on the same cases, which asks for several options, a threshold and a written defence."""
    file = write_lesson(folder) / "lesson.yaml"
    opening = file.read_text(encoding="utf-8").partition("  - name: errors")[0]
    file.write_text(opening.replace("version: 2", "version: 3") + _DECISIONS, encoding="utf-8")
    return folder


def write_course(folder: Path, text: str = COURSE) -> Path:
    """The course file, beside the lessons loans and bolts."""
    for name in ("loans", "bolts"):
        if not (folder / name).exists():
            write_lesson(folder / name)
    (folder / "course.yaml").write_text(text, encoding="utf-8")
    return folder / "course.yaml"


def answer(page: Any, *tries: str) -> None:
    """Give each in turn: the text of an option, or a number."""
    task = page.locator("form.task")
    for given in tries:
        if given[0].isdigit():
            task.get_by_role("textbox").fill(given)
        else:
            task.get_by_role("radio", name=given).check()
        task.locator("[type=submit]").click()


def defend(page: Any, text: str) -> None:
    page.get_by_label("Your answer").fill(text)
    page.locator("form.task [type=submit]").click()


def go_on(page: Any) -> None:
    page.get_by_role("button", name="Next").click()


def guess(page: Any) -> None:
    """Answer a practice problem of any kind, rightly or not."""
    task = page.locator("form.task:not(.done)")
    task.wait_for()
    for box in task.get_by_role("textbox").all():
        box.fill("1")
    for option in task.get_by_role("radio").all()[:1]:
        option.check()
    task.locator("[type=submit]").click()


def hand_in(page: Any, name: str, folder: Path) -> Path:
    page.get_by_role("button", name="Hand in").click()
    page.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    page.get_by_role("dialog").get_by_text("Nothing has been sent").wait_for()
    page.get_by_role("button", name="Close").click()
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename
