version: 3
title: When accuracy lies
short: Cancer
order: 1
minutes: 20
summary: A test can be right almost every time and still miss every cancer. Meet the confusion matrix, recall and precision.
credit: >-
  {opening.n} real biopsies ([Wolberg, Mangasarian and Street](https://doi.org/10.24432/C5DW2B),
  [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)), each scored by a model that never saw it.

words:
  cases: biopsies
  positive: Cancer
  negative: Harmless
  positives: cancers
  negatives: harmless lumps
  tp: cancers caught
  fn: cancers missed
  fp: false alarms
  tn: rightly cleared

known: []

lab:
  threshold: 0.5
  extras: [baseline]
  town_size: 1000
  controls:
    measurements:
      label: Model sees
      options: {two: 2 measurements, all: all 30}
      for: [main, twenty]
    prevalence:
      label: Cancer is
      options: {data: as common as here, 0.005: "rare (simulated)"}

populations:
  twenty:
    function: score_twenty
    credit: >-
      20 real biopsies, picked so that their dots lie apart
      ([Wolberg, Mangasarian and Street](https://doi.org/10.24432/C5DW2B),
      [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)).
  town:
    counts: {tp: 4, fn: 1, fp: 40, tn: 955}
    words: {cases: people, negative: Healthy, negatives: healthy people}
    credit: An invented town, and an invented blood test.

facts:
  one-more: {at: {population: twenty, t: 0.4}}
  low: {at: {t: 0.2}}
  lenient: {at: {t: 0.3}}
  firm: {at: {t: 0.6}}
  strict: {at: {t: 0.7}}
  sure: {at: {t: 0.9}}
  better: {at: {t: 0.04, measurements: all}}
  printed-card: {at: {population: town, t: 1}}

parts:
  - {title: The confusion matrix, from: the-line, minutes: 9}
  - {title: Recall and precision, from: recall, minutes: 11}

steps:
  - name: the-line
    title: One line decides
    teaches: threshold
    population: twenty
    set: {t: 0.5}
    focus: [cases]
    controls: []
    text: |
      Each dot is a *biopsy*, a sample from a breast lump. Its colour shows what it **actually** is: orange for cancer,
      blue for harmless.

      A model cannot see the colours. It gives each biopsy a **score**, its estimate of the **probability** of cancer.
      Dots right of the line, the **threshold**, are *flagged* (solid). The rest are *cleared* (hollow).
    task:
      kind: find
      question: "[[Drag the line until it flags|Which threshold flags]] some cancers, but no harmless lump[[.|?]]"
      goal: {at_most: {fp: 0}, at_least: {tp: 1}, highest: tp, within: 1000} # Any will do; the best is shown.
      missed: "Flagged here: {now.tp} orange dots and {now.fp} blue. You want some orange, and no blue."
      hint: A flagged harmless lump is a solid blue dot. Go right until the last one turns hollow.
      solution: Nobody is frightened without reason now. But each hollow orange dot is a patient sent home with cancer.
    takeaway: A model gives scores. **You** choose the threshold that turns them into predictions.

  - name: four-outcomes
    title: Four things can happen
    teaches: matrix
    population: twenty
    set: {t: 0.5}
    focus: [cases, matrix]
    introduces: [matrix]
    text: |
      Two colours and two sides of the line make four groups of dots. The **confusion matrix** counts each group in
      one cell.

      Its rows are the **actual** class: cancer or harmless. Its columns are the **predicted** class: flagged or
      cleared. Two cells hold right predictions. The other two hold mistakes: *cancers missed* and *false alarms*.
    task:
      kind: predict
      question: We lower the threshold to {one-more.threshold}, past one hollow orange dot. Where does that biopsy go in the matrix?
      options:
        - name: other-row
          text: To the other row, in the same column
          misconception: colour-is-decision
          why: The row is the actual class. No threshold can turn a cancer into a harmless lump.
        - name: other-column
          text: To the other column, in the same row
          correct: true
          why: >-
            It is still a cancer, so it stays in its row. Only the prediction changes. Cancers caught go from
            {start.tp} to {one-more.tp}, and cancers missed from {start.fn} to {one-more.fn}.
        - name: both
          text: To the other row and the other column
          misconception: colour-is-decision
          why: Its prediction changes, so its column changes. But its actual class does not, so its row stays.
      see:
        text: Drag the line left to {one-more.threshold}, and watch the matrix.
        set: {t: 0.4}
    takeaway: "The **confusion matrix** counts cases by their actual class and their predicted class."

  - name: false-negative
    title: The textbook’s names
    teaches: matrix
    set: {t: 0.6}
    focus: [cases, matrix]
    text: |
      Here are all {start.n} biopsies.

      Textbooks name each cell in two words. The second word is what the model *predicted*: **positive** for flagged,
      **negative** for cleared. The first word says whether that prediction was right: **true** or **false**.

      So a cancer that was caught is a *true positive*, or TP for short.
    task:
      kind: number
      question: "[[Move the line to|Take the threshold]] {strict.threshold}. How many *false negatives* are there?"
      answer: strict.fn
      mistakes:
        - {value: start.fn, why: "That is the right cell, but at {start.threshold}. Move the line first."}
      hint: The model predicted “negative”, so it cleared them. And that was wrong.
      solution: >-
        The {strict.fn} cancers missed are false negatives (FN). False alarms are false positives (FP), and the rightly
        cleared are true negatives (TN).

  - name: lower-the-line
    title: Catching more
    teaches: threshold
    set: {t: 0.6}
    focus: [cases, fn, fp]
    introduces: [terms]
    text: |
      At {start.threshold}, the model misses {start.fn} cancers. These are its false negatives. It also raises
      {start.fp} false alarms, its false positives.

      The doctors want fewer misses. They cannot change the scores, but they can move the line.
    task:
      kind: predict
      question: They lower the threshold to {low.threshold}. What happens?
      options:
        - name: both-fall
          text: Fewer misses, and fewer false alarms
          misconception: threshold-improves-model
          why: A lower line never clears anyone who was flagged, so false alarms cannot fall.
        - name: trade
          text: Fewer misses, and more false alarms
          correct: true
          why: >-
            The two colours overlap here, so a lower line flags more of both. At {low.threshold} there are {low.fn}
            misses, but {low.fp} false alarms.
        - name: backwards
          text: More misses, and fewer false alarms
          misconception: threshold-backwards
          why: That is what raising it does. A lower threshold is easier to reach, so more biopsies are flagged.
      see:
        text: Drag the line left to {low.threshold}, and watch both mistakes.
        set: {t: 0.2}
    takeaway: Where the two classes overlap, moving the threshold trades false negatives against false positives.

  - name: from-a-story
    title: Counts from a story
    teaches: matrix
    population: town
    set: {t: 0.5}
    focus: [picture]
    picture: {kind: cells, blank: [fn, fp, tn, negatives, cleared]}
    text: |
      An exam often gives you a story, and not the matrix. Write down what you know. Then use the totals of the rows
      and columns to find the rest.

      In a town, {town.n} people take a blood test, and {town.positives} of them actually have cancer. The test flags
      {town.flagged} people. Of those, {town.tp} have cancer.
    task:
      kind: number
      question: How many *true negatives* are there?
      answer: start.tn
      conceal: [cases, matrix, recall, precision, f1, accuracy]
      hint: How many people are healthy? How many of them were flagged? The rest are true negatives.
      solution: >-
        {start.n} − {start.positives} = {start.negatives} are healthy. {start.flagged} − {start.tp} = {start.fp} of them
        were flagged. That leaves {start.negatives} − {start.fp} = {start.tn} true negatives.

  - name: do-nothing
    formerly: [screening]
    title: A test that does nothing
    teaches: accuracy
    population: town
    set: {t: 0.5}
    focus: [picture]
    introduces: [accuracy]
    picture: {kind: accuracy, of: printed-card, names: [The blood test, The printed card]}
    text: |
      **Accuracy** is the share of all predictions that are right. The blood test has {start.tp} true positives and
      {start.tn} true negatives among {start.n} people, so its accuracy is {start.accuracy}.

      Its rival is a printed card. The card measures nothing, and tells everyone “You are healthy”.
    task:
      kind: predict
      question: How accurate is the printed card?
      options:
        - name: near-zero
          text: Less than 1%
          misconception: accuracy-is-enough
          why: The card is useless, but accuracy cannot see that. It is wrong about only {printed-card.fn} people.
        - name: half
          text: Close to 50%
          why: A tossed coin would get half of the healthy wrong. The card gets them all right.
        - name: above-99
          text: More than 99%
          correct: true
          why: >-
            It is right for {printed-card.tn} of {printed-card.n}, which is {printed-card.accuracy}. It beats the
            test, and catches no cancer. When one class is much rarer than the other, we speak of **class imbalance**.
            Then always guessing the common class has high accuracy.
    takeaway: When positives are rare (**class imbalance**), flagging nobody has high **accuracy**. Compare any accuracy with that.

  - name: recall
    title: "Recall: how many did we catch?"
    teaches: recall
    set: {t: 0.9}
    focus: [tp, fn, recall]
    introduces: [recall, baseline]
    text: |
      We go back to the biopsies. Class imbalance can hide misses from accuracy, but not from **recall**. It looks only
      at the actual cancers, and asks what share of them we caught.

      At {start.threshold} we catch {start.tp} and miss {start.fn}, so recall is {start.tp} out of {start.positives}. The
      printed card catches none, so its recall is zero.
    task:
      kind: number
      question: "[[Bring the line back to|Take the threshold]] {opening.threshold}. What is the recall there?"
      answer: opening.recall
      conceal: [recall, precision]
      mistakes:
        - {value: start.recall, why: "That is the recall at {start.threshold}. Move the line first."}
      hint: Add the cancers caught and the cancers missed. Divide the caught by that total.
      solution: It catches {opening.tp} of the {opening.positives} cancers, so TP / (TP + FN) = {opening.recall}.

  - name: precision
    title: "Precision: can we trust a flag?"
    teaches: precision
    set: {t: 0}
    focus: [recall, precision]
    introduces: [precision]
    text: |
      Recall can mislead too. Flag everyone, and recall is perfect, but a flag tells us nothing.

      So it needs a partner. **Precision** looks only at the flagged, and asks what share of them actually have cancer.
      With everyone flagged, that is {start.tp} of {start.flagged}, or {start.precision}.
    task:
      kind: predict
      question: Each fraction divides by a total. We raise the threshold to {firm.threshold}. Which total gets smaller?
      options:
        - name: precision
          text: The total that precision divides by
          correct: true
          why: >-
            Precision divides by the flagged, who fall from {start.flagged} to {firm.flagged}. Recall divides by the
            actual cancers, and there are {firm.positives} at every threshold.
        - name: recall
          text: The total that recall divides by
          misconception: precision-as-recall
          why: Recall divides by all the actual cancers, caught or missed. The line cannot change how many there are.
        - name: both
          text: Both of the totals, by the same amount
          misconception: colour-is-decision
          why: A cancer that we stop flagging leaves precision’s total. But it stays in recall’s, because it is still a cancer.
      see:
        text: Drag the line right to {firm.threshold}, and watch both totals.
        set: {t: 0.6}
    takeaway: "**Recall:** of the actual positives, how many did we catch? **Precision:** of the predicted positives, how many were right?"

  - name: no-flags
    title: When nobody is flagged
    teaches: precision
    set: {t: 0.7}
    focus: [tp, fp, precision]
    text: |
      A higher threshold means that the model flags a biopsy only at a higher probability. At {start.threshold},
      {start.tp} of its {start.flagged} flags are right.

      At the right end of the axis it flags nobody, like the printed card.
    task:
      kind: predict
      question: What is its precision then?
      options:
        - name: undefined
          text: Undefined, because there is no flag
          correct: true
          why: Precision divides by the number flagged, and 0 ÷ 0 has no value. We say that it is *undefined*.
        - name: zero
          text: 0%, because not one flag was right
          misconception: undefined-as-number
          why: 0% would mean that there were flags, and all were wrong. Some software prints 0 here, but that is only a convention.
        - name: perfect
          text: 100%, because not one flag was wrong
          misconception: undefined-as-number
          why: 100% would mean that there were flags, and all were right. There were none.
      see:
        text: Drag the line all the way right, and watch precision.
        set: {t: 1}

  - name: symbols
    title: The same, in symbols
    teaches: precision
    set: {t: 0.6}
    focus: [matrix]
    notation: textbook
    controls: [notation]
    text: |
      An exam may give you only the four counts **TP**, **FP**, **FN** and **TN**. You have now met three formulas:

      - Recall = TP / (TP + FN)
      - Precision = TP / (TP + FP)
      - Accuracy = (TP + TN) / all four
    task:
      kind: number
      question: "[[Move the line to|Take the threshold]] {lenient.threshold}. What share of the flagged really have cancer?"
      answer: lenient.precision
      conceal: [precision]
      mistakes:
        - {value: start.precision, why: "That is the right fraction, but at {start.threshold}. Move the line first."}
      hint: Which formula divides by all the flagged, the true positives and the false ones?
      solution: That is precision. TP / (TP + FP) = {lenient.tp} / {lenient.flagged} = {lenient.precision}.

  - name: which-matters
    title: Recall or precision?
    teaches: precision
    set: {t: 0.5}
    focus: [recall, precision]
    text: |
      Which of the two matters more? That depends on what happens after the prediction.

      Imagine a hospital where a flagged patient has a risky operation at once. A cleared patient is not sent home:
      an expert looks at her biopsy the next day, and finds what the model missed.
    task:
      kind: predict
      question: What should this hospital ask of the model, above all?
      options:
        - name: recall
          text: A very high recall
          misconception: recall-is-enough
          why: Recall guards against misses, and here the expert finds those. Nobody can undo a needless operation.
        - name: accuracy
          text: A very high accuracy
          misconception: errors-cost-the-same
          why: Accuracy counts both mistakes alike. Here a false positive does far more harm than a false negative.
        - name: precision
          text: A very high precision
          correct: true
          why: >-
            Here a false positive hurts most, so a flag must be right. At {sure.threshold}, {sure.tp} of {sure.flagged}
            flags are right. Recall falls to {sure.recall}, and the expert must find the rest.
      see:
        text: Drag the line right to {sure.threshold}, and watch both.
        set: {t: 0.9}
    takeaway: If a miss hurts most, ask for high recall. If a false alarm hurts most, ask for high precision.

  - name: goal
    title: You set the line
    teaches: threshold
    set: {t: 0.5}
    focus: [cases, fn, fp, recall]
    text: |
      Another clinic has no such expert. There, a missed cancer can cost a life. A false alarm costs a frightening week
      and one more test.

      So this clinic makes a rule: first catch nearly every cancer, and then worry as few other people as possible.
    task:
      kind: find
      question: Reach a recall of at least 98%, with the fewest false alarms.
      goal: {at_least: {recall: 0.98}, lowest: fp}
      hint: Go left until recall passes 98%, and stop there.
      solution: >-
        Threshold {best.threshold} catches {best.tp} of the {best.positives} cancers. The price is high: {best.fp} of
        the {best.negatives} harmless lumps are flagged too.

  - name: better-model
    title: A better model
    teaches: threshold
    set: {t: 0.04}
    focus: [cases, fn, fp, controls]
    text: |
      The clinic now has {start.fn} misses and {start.fp} false alarms. A higher line would cut the false alarms. But the
      misses would soon grow, because the two colours overlap.

      So far the model has seen just two measurements of each biopsy. The laboratory takes 30.
    task:
      kind: predict
      question: The threshold stays at {start.threshold}, and the model learns from all 30. What happens?
      options:
        - name: both-fall
          text: Fewer misses, and fewer false alarms
          correct: true
          why: >-
            Better scores pull the colours apart. Misses fall from {start.fn} to {better.fn}, and false alarms from
            {start.fp} to {better.fp}. Moving the threshold can never cut both at once.
        - name: fewer-misses
          text: Fewer misses, and more false alarms
          why: That is what a lower threshold does. Here the line stays, and the dots themselves move.
        - name: fewer-alarms
          text: More misses, and fewer false alarms
          why: That is what a higher threshold does. Here the line stays, and the dots themselves move.
      see:
        text: Set “Model sees” to “all 30”, and watch the dots.
        set: {measurements: all}
    takeaway: A new threshold cannot cut both kinds of mistake at once. A better model can.

notes:
  goals:
    - Name the four cells in the story’s words and in the textbook’s, and fill them in from a story.
    - Work out accuracy, recall and precision from counts.
    - Say why accuracy misleads under class imbalance.
    - Choose between precision and recall by which mistake hurts more.
    - Tell moving the threshold from improving the model.
  timing:
    - In class, allow 35 minutes. Give 12 to the dots and the matrix, 5 to the printed card, and 18 to the second part.
    - If time is short, leave out “When nobody is flagged” and “The same, in symbols”.
  mistakes:
    - Students read “false negative” as “the patient is negative”. The second word is what the model predicted.
    - Many expect a useless test to score 0% or 50%. Take the vote before you reveal {printed-card.accuracy}.
    - The dots have the flagged on the right, and the matrix has them on the left. Point from each group of dots to its cell.
    - Those who use scikit-learn will have seen precision printed as 0 with a warning. That is a convention for undefined.
    - The trade holds only where the classes overlap. From 1.00 down to {sure.threshold}, the misses fall from {sure.positives} to {sure.fn} with no false alarm.
  prompts:
    - How many false alarms is one caught cancer worth? Who should decide, the patient, the doctor or the engineer?
    - A product claims to be “99% accurate”. What two questions would you ask first?
