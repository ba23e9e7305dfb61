# Edit freely, then run `threshold-lab check` on this folder. docs/lesson-reference.md lists every field.
version: 3
title: $title
summary: Judge a model on our own data.
credit: "{opening.n} cases, supplied by the lesson’s author."  # Say whose data this is, and if it is simulated.

# Students can see the file's other columns, case by case. Remove any that are private.
data: $data
columns:$columns

# Tell it in your story's words.
words:
  cases: cases
  positive: $positive
  negative: $negative
  positives: positive cases  # Reads after "all the".
  negatives: negative cases
  tp: caught
  fn: missed
  fp: false alarms
  tn: rightly cleared

lab:
  threshold: $threshold
  extras: [baseline, intervals, metrics]$models

takeaways:
  - Recall is about the real positives, and precision is about the flagged.
  - The threshold is a choice, and it trades one kind of mistake for the other.

notes:
  goals:
    - Read a confusion matrix, and choose a threshold.
  prompts:
    - Which mistake costs more here, and who pays for it?

# {start.recall} is the figure where a step opens. {now.recall} follows the slider.
steps:
  - name: the-cases
    title: Meet the cases
    teaches: threshold
    set: {}
    focus: [cases]
    text: |
      Here are {start.n} cases, and {start.positives} of them are positive (orange). The model gave each a score.

      Cases on or above the **threshold** are flagged. Right now that is {now.flagged} of them.
    task:
      kind: choose
      question: If you lower the threshold, the number of false alarms will…
      options:
        - name: rise
          text: rise or stay the same
          correct: true
          why: A lower threshold flags everything that was flagged before, and perhaps more.
        - name: fall
          text: fall or stay the same
          misconception: threshold-backwards
          why: Lowering the threshold never clears a case that was flagged.

  - name: recall
    title: How many did we catch?
    teaches: recall
    set: {}
    focus: [tp, fn, recall]
    text: |
      **Recall** is the share of the positive cases that were flagged.
    task:
      kind: number
      question: At threshold {start.threshold} the model catches {start.tp} and misses {start.fn}. What is its recall?
      answer: start.recall
      conceal: [recall]
      hint: Divide the caught by all the positive cases, caught or missed.
      solution: That is {start.tp} of {start.positives}, or {start.recall}.

  - name: best-threshold
    title: Choose the threshold
    teaches: f1
    set: {t: $start}
    show: metrics
    focus: [f1]
    text: |
      **Precision** is the share of the flagged that really are positive. **F1** is high only when both recall
      and precision are.
    task:
      kind: find
      question: Find the threshold with the highest F1, to within one point.
      goal:
        highest: f1
        within: 0.01
      hint: Follow the dotted line above the slider to its peak.
      solution: F1 peaks at {best.f1}, at threshold {best.threshold}.
