version: 2
title: When accuracy lies
short: Cancer
order: 1
minutes: 15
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
    prevalence:
      label: Cancer is
      options: {data: as common as here, 0.005: "rare (simulated)"}

populations:
  town:
    counts: {tp: 4, fn: 1, fp: 40, tn: 955}
    words: {cases: people, negative: Healthy, negatives: healthy people}
    credit: An invented town, and an invented blood test.

facts:
  low: {at: {t: 0.2}}
  lenient: {at: {t: 0.3}}
  strict: {at: {t: 0.7}}
  printed-card: {at: {population: town, t: 1}}

steps:
  - name: the-line
    title: One line decides
    teaches: threshold
    set: {t: 0.5}
    focus: [cases]
    controls: []
    text: |
      Each dot is a *biopsy*, a sample from a breast lump. Its colour is the truth: orange for cancer, blue for
      harmless.

      A computer model, blind to the colours, gives each a **score** for how suspicious it looks. Dots right of the
      line, the **threshold**, are *flagged* (solid). The rest are *cleared* (hollow).[[ All else on the screen can wait.|]]
    task:
      kind: find
      question: "[[Drag the line until it flags|Which threshold flags]] some cancers, but no harmless lump[[.|?]]"
      goal: {at_most: {fp: 0}, at_least: {tp: 1}, highest: tp, within: 1000} # Any will do; the best is shown.
      missed: "Flagged here: {now.tp} orange dots and {now.fp} blue. You want some orange, and no blue."
      hint: A flagged harmless lump is a solid blue dot. Go right until the last one turns hollow.
      solution: Nobody is frightened for nothing now. But every hollow orange dot is a woman sent home with cancer.
    takeaway: A model gives scores. **You** choose the threshold, and it trades misses against false alarms.

  - name: four-outcomes
    title: Four things can happen
    teaches: matrix
    set: {t: 0.5}
    focus: [cases, matrix]
    introduces: [matrix]
    text: |
      Two colours and two sides of the line make four corners of dots. The **confusion matrix** counts each corner in
      a cell of the same colour and fill. Mind the order: it lists the flagged first.

      Two cells are right decisions. The other two are mistakes: *cancers missed* and *false alarms*.
    task:
      kind: find
      question: Miss at most 30 cancers, with at most 45 false alarms.
      goal: {at_most: {fn: 30, fp: 45}}
      hint: Go left a little at a time, and watch both kinds of mistake.
      solution: As the line passes a dot, that biopsy changes cell. It stays in its row, because the truth has not changed.
    takeaway: "The **confusion matrix** counts the four outcomes: TP, FP, FN and TN."

  - name: false-negative
    title: The textbook’s names
    teaches: matrix
    set: {t: 0.5}
    focus: [matrix]
    text: |
      Textbooks name each cell in two words. The second is what the model *said*: **positive** for flagged,
      **negative** for cleared. The first is whether it was right: **true** or **false**.

      So a cancer that was caught is a *true positive*.
    task:
      kind: number
      question: "[[Move the line to|Take the threshold]] {strict.threshold}. How many *false negatives* are there?"
      answer: strict.fn
      mistakes:
        - {value: opening.fn, why: "That is the right cell, but at {opening.threshold}. Move the line first."}
      hint: The model said “negative”, so it cleared them. And it was wrong to.
      solution: >-
        The {strict.fn} cancers missed are false negatives. False alarms are false positives, and the rightly cleared
        are true negatives.

  - name: lower-the-line
    title: Catching more
    teaches: threshold
    set: {t: 0.5}
    focus: [fn, fp]
    introduces: [terms]
    text: |
      At {start.threshold}, the model misses {start.fn} cancers and raises {start.fp} false alarms. The doctors want
      fewer misses.

      They cannot change the scores. All that they can move is the line.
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
            A lower line flags more of both colours. At {low.threshold} there are {low.fn} misses, but {low.fp} false
            alarms. Moving the line trades one mistake for the other.
        - name: backwards
          text: More misses, and fewer false alarms
          misconception: threshold-backwards
          why: That is what raising it does. A lower threshold is easier to reach, so more biopsies are flagged.
      see:
        text: Drag the line left to {low.threshold}, and watch both mistakes.
        set: {t: 0.2}

  - name: do-nothing
    formerly: [screening]
    title: A test that does nothing
    teaches: accuracy
    population: town
    set: {t: 0.5}
    focus: [cases, accuracy]
    introduces: [accuracy]
    text: |
      Now a town: {start.n} people take a blood test, and {start.positives} of them have cancer.

      **Accuracy** is the share of all decisions that are right: {start.accuracy} for this test. Its rival is a
      printed card that tells everyone “You are healthy”.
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
            test, and catches no cancer at all. When an illness is rare, accuracy rewards doing nothing.
      see:
        text: The card flags nobody. Drag the line all the way right, and watch accuracy.
        set: {t: 1}
    takeaway: When an illness is rare, doing nothing has high **accuracy**. Always compare with it.

  - name: recall
    title: How many did we catch?
    teaches: recall
    set: {t: 1}
    focus: [tp, fn, recall]
    introduces: [recall, baseline]
    text: |
      Back to the biopsies, with a measure that the printed card cannot fool. **Recall** looks only at the real
      cancers, and asks what share of them we caught.

      Flag nobody, as the card does, and we catch {start.tp} of {start.positives}. That is a recall of zero.
    task:
      kind: number
      question: "[[Bring the line back to|Take the threshold]] {opening.threshold}. What is the recall there?"
      answer: opening.recall
      conceal: [recall, precision]
      hint: Add the cancers caught and the cancers missed. Divide the caught by that total.
      solution: It catches {opening.tp} of the {opening.positives} cancers, which is {opening.recall}.

  - name: precision
    title: Can we trust a flag?
    teaches: precision
    set: {t: 0}
    focus: [tp, fp, precision, recall]
    introduces: [precision]
    text: |
      Recall can be fooled too. Flag everyone, and it is perfect, but a flag means nothing.

      So it needs a partner. **Precision** looks only at the flagged, and asks what share of them really have cancer.
      With everyone flagged, that is {start.tp} of {start.flagged}, or {start.precision}.
    task:
      kind: find
      question: Raise precision to at least 90%, and keep recall at 70% or more.
      goal: {at_least: {precision: 0.9, recall: 0.7}}
      hint: Go right until precision reaches 90%, and stop soon after.
      solution: "“Of the flagged” is precision, and “of the cancers” is recall. They share the top of the fraction, and differ below."
    takeaway: "**Recall:** of the real cases, how many did we catch? **Precision:** of the flagged, how many were real?"

  - name: no-flags
    title: When nobody is flagged
    teaches: precision
    set: {t: 0.7}
    focus: [tp, fp, precision]
    text: |
      The further right the line goes, the surer the model must be before it flags. At {start.threshold},
      {start.tp} of its {start.flagged} flags are right.

      At the very end it flags nobody, like the printed card.
    task:
      kind: predict
      question: What is its precision then?
      options:
        - name: undefined
          text: Undefined, as there is no flag
          correct: true
          why: Precision divides by the number flagged, and 0 ÷ 0 has no value. We say that it is *undefined*.
        - name: zero
          text: 0%, as not one flag was right
          misconception: undefined-as-number
          why: 0% would mean that there were flags, and all were wrong. Some software prints 0 here, but there is nothing to measure.
        - name: perfect
          text: 100%, as not one flag was wrong
          misconception: undefined-as-number
          why: 100% would mean that there were flags, and all were right. There were none.
      see:
        text: Drag the line all the way right, and watch precision.
        set: {t: 1}

  - name: symbols
    title: The same, in symbols
    teaches: precision
    set: {t: 0.5}
    focus: [matrix, recall, precision]
    notation: textbook
    controls: [notation]
    text: |
      Exams shorten the cells to their initials: **TP**, **FP**, **FN** and **TN**. So FN is the false negatives.

      - Recall = TP ÷ (TP + FN)
      - Precision = TP ÷ (TP + FP)
      - Accuracy = (TP + TN) ÷ all four
    task:
      kind: number
      question: "[[Move the line to|Take the threshold]] {lenient.threshold}. What share of the flagged really have cancer?"
      answer: lenient.precision
      conceal: [precision]
      mistakes:
        - {value: opening.precision, why: "That is the right fraction, but at {opening.threshold}. Move the line first."}
      hint: Which formula divides by all the flagged, the true positives and the false ones?
      solution: That is precision, {lenient.tp} ÷ ({lenient.tp} + {lenient.fp}) = {lenient.precision}.

  - name: goal
    title: You set the line
    teaches: threshold
    set: {t: 0.5}
    focus: [recall, fp]
    text: |
      A missed cancer can cost a life. A false alarm costs a frightening week and another test. Both matter, but not
      equally.

      So the clinic makes a rule: first catch nearly every cancer, then trouble as few other people as you can.
    task:
      kind: find
      question: Reach a recall of at least 98%, with the fewest false alarms.
      goal: {at_least: {recall: 0.98}, lowest: fp}
      hint: Go left until recall passes 98%, and not one notch further.
      solution: >-
        Threshold {best.threshold} catches {best.tp} of the {best.positives} cancers. The price is high: {best.fp} of
        the {best.negatives} harmless lumps are flagged too.

  - name: better-model
    title: A better model
    teaches: threshold
    set: {t: 0.04}
    focus: [cases, fn, fp]
    text: |
      No threshold can cut those {start.fp} false alarms and keep the recall, because the two colours overlap. Only
      better scores can pull them apart.

      So far the model has seen just two measurements of each biopsy. The laboratory takes 30.
    task:
      kind: find
      question: "[[Let the model see all 30. Then get|Which row has]] at most 25 false alarms, and at most 4 misses (a recall of 98%)[[.|?]]"
      goal: {at_most: {fn: 4, fp: 25}, free: [measurements]}
      hint: With all 30 measurements, there is room to move the line to the right.
      solution: >-
        False alarms can fall from {start.fp} to {best.fp}, with recall still at {best.recall}. A threshold trades one
        mistake for the other. A better model offers a far better trade.
    takeaway: Only a better model cuts one mistake without raising the other.

notes:
  goals:
    - Name the four cells in the story’s words and in the textbook’s.
    - Work out accuracy, recall and precision from counts.
    - Say why accuracy misleads when positives are rare.
    - Tell moving the threshold from improving the model.
  timing:
    - In class, allow 25 minutes. Give 8 to the dots and the matrix, 5 to the printed card, and 12 to the rest.
    - If time is short, leave out “When nobody is flagged” and “The same, in symbols”.
  mistakes:
    - Students read “false negative” as “the patient is negative”. The second word is always what the model said.
    - Many expect a useless test to score 0% or 50%. Take the vote before you reveal {printed-card.accuracy}.
    - The dots have the flagged on the right, and the matrix has them on the left. Point from each corner to its cell.
    - Those who use scikit-learn will have seen precision printed as 0 with a warning. That is a convention for undefined.
  prompts:
    - How many false alarms is one caught cancer worth? Who should decide, the patient, the doctor or the engineer?
    - A product claims to be “99% accurate”. What two questions would you ask first?
