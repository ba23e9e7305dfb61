version: 1
title: I tested positive. Am I ill?
short: COVID
order: 2
minutes: 14
summary: The same test can be trusted in a clinic and doubted in the street. Sensitivity, specificity and base rates.
credit: >-
  The counts at threshold 0.5 are real: a rapid test against PCR (Pray et al., doi:10.15585/mmwr.mm695152a3).
  Each swab’s signal is simulated.

words:
  cases: people
  positive: Infected
  negative: Healthy
  positives: infected
  negatives: healthy
  tp: infections caught
  fn: infections missed
  fp: false alarms
  tn: rightly cleared
  score: strength of the test line (simulated)

lab:
  threshold: 0.5
  cards: [recall, specificity, fpr, precision, f1, accuracy]
  extras: [people]
  controls:
    group:
      label: Symptoms
      options: {symptoms: "yes", no-symptoms: "no"}
    prevalence:
      label: Prevalence
      slider: true
      options: [data, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5]

facts:
  street:
    at: {t: 0.5, group: no-symptoms}
  outbreak:
    at: {t: 0.5, prevalence: 0.2}
  quiet:
    at: {t: 0.5, prevalence: 0.002}
  crowd:
    at: {t: 0.5}
    prevalence: 0.01

steps:
  - name: two-mistakes
    title: Two ways to be wrong
    teaches: matrix
    set: {t: 0.5}
    highlight: [fp, fn]
    text: |
      {start.n} people with symptoms took a rapid COVID test. A slow laboratory test, PCR, then told who
      really was infected.

      A false alarm means quarantine for nothing. Statisticians call this false positive a **type I error**.
      A miss goes home infectious. That false negative is a **type II error**.
    task:
      kind: choose
      question: A nurse’s rapid test is negative. She goes to work, and infects a patient. Which error was it?
      options:
        - text: type II, a false negative
          correct: true
          why: The test said “negative” and was wrong. At threshold {start.threshold} this happened to {start.fn} people.
        - text: type I, a false positive
          misconception: errors-swapped
          why: She was infected, but the name comes from what the *test* said. It said “negative”.
        - text: neither, since the test was negative
          why: A negative result is only right for someone who is healthy.

  - name: read-the-labels
    title: Read the labels first
    teaches: matrix
    set: {t: 0.5}
    highlight: [matrix]
    text: |
      Our matrix has the truth in its rows, with the infected on top. That is only a habit.

      Many medical papers put the truth in the columns. The Python library scikit-learn keeps it in the rows,
      but puts the negatives first, in both rows and columns.
    task:
      kind: choose
      question: >-
        scikit-learn prints this study as [[{start.tn}, {start.fp}], [{start.fn}, {start.tp}]], one row after
        the other. What is the top-left number?
      options:
        - text: healthy people rightly cleared
          correct: true
          why: The first row is “healthy” and the first column is “cleared”. Check the layout before you read any matrix.
        - text: infections caught, as always
          misconception: one-layout
          why: Only {start.positives} people were infected, so {start.tn} cannot be the infections caught. No corner is fixed.
        - text: false alarms
          why: Those are the {start.fp} in the top right. They are healthy too, but flagged.

  - name: specificity
    title: One number for each row
    teaches: specificity
    set: {t: 0.5}
    highlight: [fp, tn, specificity]
    text: |
      Doctors call recall **sensitivity**. Here the test caught {start.tp} of the {start.positives} infected,
      so its sensitivity is {start.recall}.

      The healthy row has a number of its own. **Specificity** is the share of healthy people whom the test
      rightly clears.
    task:
      kind: number
      question: The test cleared {start.tn} healthy people and flagged {start.fp}. What is its specificity?
      answer: start.specificity
      conceal: [specificity, fpr]
      hint: Use the healthy row only. Divide those who were cleared by everyone in that row.
      solution: "{start.tn} of {start.negatives} healthy people is {start.specificity}."

  - name: false-positive-rate
    title: The false positive rate
    teaches: specificity
    set: {t: 0.5, group: no-symptoms}
    highlight: [fp, fpr]
    text: |
      The study also tested {start.n} people *without* symptoms. Only {start.positives} of them were infected.

      The **false positive rate** is the rest of the healthy row: the share of healthy people who get
      flagged. It is {start.fp} of {start.negatives} here, only {start.fpr}.
    task:
      kind: predict
      question: Of the people in this group who were flagged, what share were false alarms?
      conceal: [precision, tp, recall, f1, accuracy, cases, pr]
      options:
        - text: "{start.fpr}, the false positive rate"
          misconception: fpr-of-alarms
          why: That rate divides by all the *healthy*. This question divides by all the *flagged*.
        - text: about one in ten
          why: It is far more. The healthy are so many that even a small share of them outnumbers the {start.tp} infections caught.
        - text: more than half
          correct: true
          why: "{start.fp} of the {start.flagged} flagged were healthy. That is {start.false_alarm_share}, so precision is just {start.precision}."

  - name: prevalence
    title: Same test, different town
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.2}
    show: people
    highlight: [controls, precision]
    text: |
      **Prevalence**, or the *base rate*, is the share of people who really are infected.

      Picture {outbreak.n} people with symptoms in an outbreak, {outbreak.positives} of them infected.
      Precision is {outbreak.precision}. By summer only {quiet.positives} in {quiet.n} are infected. The test
      and its threshold have not changed.
    task:
      kind: predict
      question: What happens to precision?
      options:
        - text: it collapses
          correct: true
          why: True alarms dry up while false ones keep coming. Precision falls to {quiet.precision}.
        - text: it stays, because the test is the same
          misconception: precision-is-fixed
          why: Sensitivity and specificity stay. Precision mixes the two rows, so it depends on their sizes.
        - text: it rises, with fewer infections to miss
          why: Misses are not part of precision. It sets true alarms against false ones.
      see:
        text: Drag the prevalence down to {quiet.prevalence}, and watch the solid dots.
        set: {t: 0.5, prevalence: 0.002}

  - name: two-curves
    title: Which picture notices?
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.2}
    show: people
    highlight: [roc, pr]
    text: |
      Each curve shows every possible threshold at once, and its ring marks yours.

      The **ROC curve** plots recall against the false positive rate. The **PR curve** plots precision
      against recall. Later lessons come back to both. For now, think about which cells each one uses.
    task:
      kind: predict
      question: Prevalence falls again. Which curve changes?
      options:
        - text: both
          why: Recall stays within the infected row, and the false positive rate within the healthy row. Neither cares how large the other row is.
        - text: neither
          misconception: precision-is-fixed
          why: You have just seen precision fall, and the PR curve is made of precision.
        - text: only the PR curve
          correct: true
          why: The ROC curve stands still while the PR curve sinks. A fine ROC curve does not promise that a flag can be trusted.
      see:
        text: Drag the prevalence down to {quiet.prevalence}, and watch both curves.
        set: {t: 0.5, prevalence: 0.002}

  - name: tree
    title: Count it out
    teaches: base-rates
    set: {t: 0.5}
    text: |
      You can do this without a formula. Imagine {crowd.n} people and split them twice.

      Say {crowd.prevalence} are infected. The test flags {start.recall} of the infected and {start.fpr} of
      the healthy. Round to whole people.
    task:
      kind: tree
      question: Fill in this *frequency tree*, from the top down.
      of: crowd
      hint: Take the prevalence of the whole crowd first. Then apply each rate to its own branch. Last, divide the true alarms by all the alarms.
      solution: "{crowd.tp} true alarms and {crowd.fp} false ones make {crowd.flagged}. So {crowd.precision} of the flagged are infected."

  - name: am-i-ill
    title: So, am I ill?
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    show: people
    highlight: [cases]
    text: |
      Your friend lives in that town of {crowd.n}, with {crowd.positives} infected. Her test is positive.
      The box says “sensitivity {start.recall}”.

      Doctors have a name for what she wants to know: the **positive predictive value**. You already know it
      by another name.
    task:
      kind: choose
      question: What is the chance that she is infected?
      conceal: [precision, pr]
      options:
        - text: "{start.recall}"
          misconception: sensitivity-as-ppv
          why: That is the sensitivity, which starts from people known to be infected. She starts from a positive result, and most of the town is healthy.
        - text: "{start.precision}"
          correct: true
          why: >-
            It is precision. Your tree gave {crowd.tp} of {crowd.flagged} with whole people; the lab uses averages,
            so it shows fractions of a person. A second test is worth taking.
        - text: "{crowd.prevalence}"
          why: That is the prevalence, her chance *before* the test. A positive result raises it a great deal.

takeaways:
  - A false positive is a type I error. A false negative is a type II error.
  - "**Sensitivity** (recall) is about the infected. **Specificity** and the **false positive rate** are about the healthy."
  - Precision is about the flagged, so it depends on **prevalence**. When a condition is rare, most alarms can be false.
  - When in doubt, imagine {crowd.n} people and count.
  - Matrices come in several layouts. Read the labels.

notes:
  goals:
    - Tell sensitivity, specificity, the false positive rate and precision apart by what each divides by.
    - Build a frequency tree, and use it to answer “I tested positive. Am I ill?”
  timing:
    - In class, allow 25 minutes. Keep 8 for the tree, drawn on paper in pairs.
  mistakes:
    - The false positive rate is heard as “the share of positives that are false”. In the group without symptoms those are {street.fpr} and {street.false_alarm_share}.
    - Students take sensitivity for the chance that a positive result is right.
    - The prevalence control holds sensitivity fixed. Real groups differ in that too, as the study shows with {opening.recall} against {street.recall}.
  prompts:
    - Would you require this test at the door of a concert? Of a care home? What would you do after a positive result?
    - Why might the same test be less sensitive in people without symptoms?
