version: 3
title: Precision and recall in five minutes
short: Five minutes
intro: true
minutes: 5
summary: Twenty apples, one line to drag, and the two questions to ask of any classifier.
credit: Twenty invented apples, with invented scores.

words:
  cases: apples
  positive: Rotten
  negative: Good
  positives: rotten apples
  negatives: good apples
  tp: rotten caught
  fn: rotten missed
  fp: false alarms
  tn: good kept

known: []

lab:
  threshold: 0.5
  cards: [recall, precision, f1]

populations:
  apples:
    scores:
      positive: [0.23, 0.44, 0.56, 0.63, 0.74, 0.82, 0.88, 0.95]
      negative: [0.03, 0.07, 0.11, 0.15, 0.19, 0.27, 0.32, 0.36, 0.47, 0.53, 0.58, 0.67]
    credit: Twenty invented apples, with invented scores.

facts:
  strict: {at: {t: 0.7}}

steps:
  - name: the-line
    title: One line decides
    teaches: threshold
    set: {t: 0.78}
    focus: [cases]
    controls: []
    text: |
      A machine looks for rotten apples. Each dot is an apple. Orange ones are **actually** rotten, and blue ones are good.

      The machine gives each apple a **score** for how rotten it looks. It *flags* every apple right of the line, the
      **threshold**. Flagged dots are solid.
    task:
      kind: find
      question: "[[Drag the line until it flags|Which threshold flags]] every rotten apple[[.|?]]"
      goal: {at_most: {fn: 0}, lowest: fp, within: 1000} # Any will do; the best is shown.
      missed: "Rotten apples still not flagged: {now.fn}. They are the hollow orange dots."
      hint: Go left until no orange dot is hollow.
      solution: Every rotten apple is flagged. But so are many good ones, the solid blue dots.

  - name: four-cells
    title: Four things can happen
    teaches: matrix
    set: {t: 0.6}
    focus: [cases, matrix]
    introduces: [matrix]
    text: |
      The **confusion matrix** counts the four kinds of dot. Its rows show what the apples actually are. Its columns show
      what the machine **predicted**.

      A flag is a *positive* prediction. A right flag is a **true positive** (TP), and a wrong one is a **false positive**
      (FP).
    task:
      kind: choose
      question: A rotten apple is not flagged, and goes to the shop. What is it called?
      options:
        - name: fp
          text: A false positive
          misconception: errors-swapped
          why: “Positive” means that the machine flagged it. This apple was not flagged.
        - name: fn
          text: A false negative
          correct: true
          why: The machine predicted “negative”, and that was false. The hollow orange dots are the false negatives (FN).
        - name: tn
          text: A true negative
          why: “True” means that the machine was right. A true negative is a good apple that is not flagged.

  - name: recall
    title: "Recall: how many did we catch?"
    teaches: recall
    set: {t: 0.5}
    focus: [tp, fn, recall]
    introduces: [recall, terms]
    text: |
      **Recall** looks only at the apples that are actually rotten. What share of them did the machine flag?

      Count the orange dots. The solid ones were caught, and the hollow ones were missed.
    task:
      kind: number
      question: What is the recall at threshold {start.threshold}? You can type a fraction.
      answer: start.recall
      conceal: [recall, precision, f1]
      hint: Divide the solid orange dots by all the orange dots.
      solution: TP / (TP + FN) = {start.tp} / {start.positives} = {start.recall}.
    takeaway: "**Recall** = TP / (TP + FN). Of the actual positives, how many did we catch? Ask for it when a miss hurts most."

  - name: precision
    title: "Precision: how many flags are right?"
    teaches: precision
    set: {t: 0.4}
    focus: [tp, fp, precision]
    introduces: [precision]
    text: |
      **Precision** looks only at the apples that the machine flagged. What share of them are actually rotten?

      The line has moved to {start.threshold}. Count the solid dots. The orange ones are right, and the blue ones are
      false alarms.
    task:
      kind: number
      question: What is the precision at threshold {start.threshold}?
      answer: start.precision
      conceal: [precision, f1]
      hint: Divide the solid orange dots by all the solid dots.
      solution: TP / (TP + FP) = {start.tp} / {start.flagged} = {start.precision}.
    takeaway: "**Precision** = TP / (TP + FP). Of the predicted positives, how many were right? Ask for it when a false alarm hurts most."

  - name: the-trade
    title: One rises, the other falls
    teaches: choosing
    set: {t: 0.4}
    focus: [recall, precision]
    text: |
      Both fractions have the true positives on top. Recall divides them by the **actual** positives. Precision divides
      them by the **predicted** positives.

      Flagged apples are thrown away. The farmer says: “Stop throwing away my good apples!”
    task:
      kind: predict
      question: What should we do for the farmer, and what is the price?
      options:
        - name: raise
          text: Raise the threshold, and lose recall
          correct: true
          why: >-
            At {strict.threshold}, precision is {strict.precision}: no good apple is thrown away. But recall falls from
            {start.recall} to {strict.recall}, so {strict.fn} rotten apples reach the shop.
        - name: lower
          text: Lower the threshold, and lose precision
          misconception: threshold-backwards
          why: A lower threshold flags more apples, so even more good ones are thrown away.
        - name: raise-precision
          text: Raise the threshold, and lose precision
          misconception: precision-as-recall
          why: Here a higher threshold removes the false alarms, so precision rises. The price is more misses.
      see:
        text: Drag the line right to {strict.threshold}, and watch both.
        set: {t: 0.7}

takeaways_focus: [recall, precision]

notes:
  goals:
    - Work out precision and recall from counts, and say what each divides by.
    - See that the threshold trades one against the other.
  timing:
    - In class, allow 10 minutes. It also serves as reading before the first class.
  mistakes:
    - Students mix up the two totals. Ask “out of which apples?” before any number.
  prompts:
    - Would the shop choose the same threshold as the farmer?
