version: 1
title: When accuracy lies
short: Cancer
order: 1
minutes: 12
summary: A test can be right almost every time and still miss every cancer. Meet the confusion matrix and recall.
credit: >-
  {opening.n} real biopsies (Wolberg et al., Wisconsin, doi:10.24432/C5DW2B), each scored by a logistic
  regression that never saw it.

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

lab:
  threshold: 0.5
  extras: [baseline]
  controls:
    measurements:
      label: Model sees
      options: {two: 2 measurements, all: all 30}
    prevalence:
      label: Cancer is
      options: {data: as common as here, 0.005: "rare (0.5%)"}

facts:
  lazy:
    counts: {tp: 0, fn: 5, fp: 0, tn: 995}
  low:
    at: {t: 0.2}
  screening:
    at: {t: 0.5, prevalence: 0.005}

steps:
  - name: the-line
    title: One line decides
    teaches: threshold
    set: {t: 0.5}
    highlight: [cases]
    text: |
      Each dot is a biopsy: a sample from a breast lump. A computer model gave it a **score**. The higher
      the score, the more it suspects cancer.

      The line is the **threshold**. Biopsies on or above it are *flagged* (solid dots). The rest are
      *cleared* (hollow). Drag it! We will meet the other panels one by one.
    task:
      kind: choose
      question: What is a hollow orange dot?
      options:
        - text: a harmless lump that was cleared
          why: That one is hollow too, but blue. Colour is the truth, and orange means cancer.
        - text: a cancer that was cleared
          correct: true
          why: Orange is the truth (cancer) and hollow is the decision (cleared). This patient goes home untreated.
        - text: a cancer that was flagged
          why: A flagged biopsy is drawn solid. Hollow ones lie to the left of the line.

  - name: four-outcomes
    title: Four things can happen
    teaches: matrix
    set: {t: 0.5}
    highlight: [matrix]
    text: |
      Each biopsy belongs to one of two *classes*, cancer or harmless, and gets one of two decisions. The table
      that counts the four outcomes is the **confusion matrix**. Click a cell to see who is in it.

      Textbooks call a flag *positive* and a clearing *negative*. They add *true* when that decision was
      right, and *false* when it was wrong.
    task:
      kind: choose
      question: A patient has cancer, and the model clears her. What is this called?
      options:
        - text: a false negative
          correct: true
          why: The model said “negative”, and that was false. A false positive is the opposite mistake, a false alarm.
        - text: a false positive
          misconception: errors-swapped
          why: The second word is what the model *said*. It cleared her, so it said “negative”.
        - text: a true negative
          why: The model did say “negative”, but that was not true.

  - name: do-nothing
    title: A test that does nothing
    teaches: accuracy
    set: {t: 0.5}
    text: |
      The obvious way to judge a test is **accuracy**: the share of all its decisions that are right.

      So try this. A town screens {lazy.n} people, and {lazy.positives} of them have cancer. The “test” is a
      printed card that tells everyone they are healthy.
    figure:
      kind: matrix
      of: lazy
      caption: The printed card
      metrics: [accuracy]
    task:
      kind: predict
      question: How accurate is the card?
      conceal: [figure, accuracy]
      options:
        - text: close to 0%, because it is useless
          misconception: accuracy-is-enough
          why: It is useless, but accuracy cannot see that.
        - text: about 50%, like tossing a coin
          why: A coin would get half of the healthy people wrong. The card gets them all right.
        - text: above 99%
          correct: true
          why: It is right for {lazy.tn} of {lazy.n}, which is {lazy.accuracy}, and it misses every cancer.

  - name: recall
    title: How many did we catch?
    teaches: recall
    set: {t: 0.5}
    highlight: [tp, fn, recall]
    text: |
      We need a measure that the card cannot fool. **Recall** looks only at the top row of the matrix, the
      people who really have cancer. It asks what share of them we caught.

      The card caught {lazy.tp} of {lazy.positives}, so its recall is {lazy.recall}.
    task:
      kind: number
      question: At threshold {start.threshold}, our model catches {start.tp} cancers and misses {start.fn}. What is its recall?
      answer: start.recall
      conceal: [recall]
      hint: First count all the cancers, caught or missed. Then divide the caught ones by that total.
      solution: "{start.tp} caught out of {start.positives} cancers is {start.recall}. Point at the Recall card to see which dots it uses."

  - name: lower-the-line
    title: Catching more
    teaches: threshold
    set: {t: 0.5}
    highlight: [cases]
    text: |
      At threshold {start.threshold}, {start.fn} people with cancer are sent home. That is too many.

      We do not need a new model to change it. The scores stay where they are, and we choose where the line
      goes.
    task:
      kind: predict
      question: You lower the threshold to {low.threshold}. What happens?
      options:
        - text: more cancers caught, and more false alarms
          correct: true
          why: >-
            A lower line flags more of both colours. Misses fell from {start.fn} to {low.fn}, and false alarms
            rose from {start.fp} to {low.fp}. Every threshold is such a trade.
        - text: more cancers caught, and fewer false alarms
          misconception: threshold-backwards
          why: Lowering the line never clears anyone who was flagged, so false alarms cannot fall.
        - text: fewer cancers caught
          misconception: threshold-backwards
          why: A lower threshold is easier to reach, so more biopsies are flagged, cancers among them.
      see:
        text: Drag the threshold down to {low.threshold}, and watch the left column of the matrix.
        set: {t: 0.2}

  - name: precision
    title: Can we trust a flag?
    teaches: precision
    set: {t: 0.2}
    highlight: [tp, fp, precision]
    text: |
      Flagging everyone would give perfect recall, so recall needs a partner. **Precision** looks only at
      the left column, the flagged. It asks what share of them really have cancer.

      Right now {now.tp} of the {now.flagged} flagged do, so precision is {now.precision}.
    task:
      kind: predict
      question: Suppose that nobody is flagged, as with the printed card. What is precision then?
      options:
        - text: 0%, since no flag was right
          misconception: undefined-as-number
          why: 0% would mean that there were flags and all were wrong. Some software prints 0 here, but there is nothing to measure.
        - text: 100%, since no flag was wrong
          misconception: undefined-as-number
          why: 100% would mean that there were flags and all were right. There were none.
        - text: it has no value
          correct: true
          why: Precision divides by the number flagged, and 0 ÷ 0 has no value. We say that it is *undefined*.
      see:
        text: Drag the threshold all the way to the right, and watch the Precision card.
        set: {t: 1}

  - name: screening
    title: When cancer is rare
    teaches: accuracy
    set: {t: 0.5}
    highlight: [accuracy]
    text: |
      Cancer is common among these biopsies: {start.positives} of {start.n}. Here the model’s accuracy,
      {start.accuracy}, beats the {start.majority_accuracy} of doing nothing.

      Now screen a whole town, where only {screening.positives} in {screening.n} have it. The model still
      catches the same share of cancers, and flags the same share of harmless lumps.
    task:
      kind: predict
      question: In the town, which has the higher accuracy?
      options:
        - text: doing nothing
          correct: true
          why: >-
            Doing nothing scores {screening.majority_accuracy} and the model {screening.accuracy}. Recall shows the difference, with
            {screening.recall} for the model and {lazy.recall} for doing nothing.
        - text: the model, because it is the better test
          misconception: accuracy-is-enough
          why: It is the better test, and yet its false alarms outnumber all the cancers in town.
      see:
        text: Above the dots, set cancer to “rare”. The counts become averages for {screening.n} people, so fractions appear.
        set: {t: 0.5, prevalence: 0.005}

  - name: goal
    title: You set the line
    teaches: threshold
    set: {t: 0.5}
    highlight: [recall, fp]
    text: |
      A missed cancer can cost a life. A false alarm costs a frightening week and another test. Both matter,
      but not equally.

      So the clinic sets a rule: first catch nearly every cancer, and then trouble as few healthy people as
      you can.
    task:
      kind: find
      question: Reach a recall of at least 98% with the fewest false alarms.
      goal:
        at_least: {recall: 0.98}
        lowest: fp
      hint: Go left until recall passes 98%, and no further. The arrow keys move the slider one notch at a time.
      solution: >-
        Threshold {best.threshold} catches {best.tp} of {best.positives} cancers, at the price of {best.fp}
        false alarms. Only a better model can cut that price. Let it see all 30 measurements, and try.

takeaways:
  - A model gives scores. **You** choose the threshold that turns them into decisions.
  - The confusion matrix counts the four outcomes. Recall, precision and accuracy are fractions of its cells.
  - When the cases that you look for are rare, doing nothing has high accuracy. Always compare with it.
  - "**Recall:** of the real cases, how many did we catch? **Precision:** of the flagged, how many were real?"
  - Lowering the threshold catches more, and raises more false alarms.

notes:
  goals:
    - Name the four cells in the story’s words and in the textbook’s.
    - Work out accuracy, recall and precision from counts.
    - Say why accuracy misleads when positives are rare.
  timing:
    - In class, allow 20 minutes. Give 5 to the dots and the matrix, 5 to the printed card, and 10 to the rest.
    - If time is short, leave out “When cancer is rare”. The COVID lesson returns to it.
  mistakes:
    - Students read “false negative” as “the patient is negative”. The second word is always what the model said.
    - Many expect a useless test to score 0% or 50%. Take the vote before you reveal {lazy.accuracy}.
    - Those who use scikit-learn will have seen precision printed as 0 with a warning. That is a convention for undefined.
  prompts:
    - How many false alarms is one caught cancer worth? Who should decide, the patient, the doctor or the engineer?
    - A product claims to be “99% accurate”. What are the two questions that you would ask first?
