version: 2
title: I tested positive. Am I ill?
short: COVID
order: 2
minutes: 15
summary: The same test can be trusted in an outbreak and doubted in summer. Sensitivity, specificity and base rates.
credit: >-
  The study’s counts at threshold 0.5 are real: a rapid test against PCR
  ([Pray et al.](https://doi.org/10.15585/mmwr.mm695152a3)). The strength of each stripe, and every town, is simulated.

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
  score: strength of the test’s stripe (simulated)

known: [matrix, terms, recall, precision]

lab:
  threshold: 0.5
  cards: [recall, specificity, fpr, precision, npv, f1, accuracy]
  extras: [people]
  towns_from: score_crowd
  town_size: 10000
  controls:
    group:
      label: Symptoms
      options: {symptoms: "yes", no-symptoms: "no"}
    prevalence:
      label: Prevalence
      slider: true
      options: [data, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5]

facts:
  faint: {at: {t: 0.3}}
  printout: {at: {t: 0.4}}
  street: {at: {group: no-symptoms}}
  street-faint: {at: {t: 0.4, group: no-symptoms}}
  summer: {at: {prevalence: 0.002}}
  town: {at: {prevalence: 0.01}}
  town-street: {at: {prevalence: 0.01, group: no-symptoms}}
  wave: {at: {prevalence: 0.4}}

steps:
  - name: two-mistakes
    title: How faint a stripe counts?
    teaches: matrix
    set: {t: 0.5}
    focus: [cases, fn, fp]
    cards: &of-the-test [recall, specificity, fpr, precision, f1]
    controls: []
    text: |
      {start.n} people with symptoms took a rapid COVID test, and a laboratory found who was really infected. The
      score is how strong the stripe on their test looked.

      Statisticians number the two mistakes. A false alarm (needless quarantine) is a **type I error**. A miss (sent
      home infectious) is a **type II error**.
    task:
      kind: predict
      question: A careful nurse counts even a faint stripe as positive. What changes?
      options:
        - name: more-type-one
          text: More type I errors, and fewer of type II
          correct: true
          why: >-
            She has lowered the threshold. At {faint.threshold}, false alarms rise from {start.fp} to {faint.fp}, and
            misses fall from {start.fn} to {faint.fn}.
        - name: more-type-two
          text: Fewer type I errors, and more of type II
          misconception: errors-swapped
          why: She flags more people, so it is the false alarms that grow. Those are type I.
        - name: fewer-of-both
          text: Fewer type I errors, and fewer of type II
          misconception: threshold-improves-model
          why: Some healthy people show a faint stripe too, and now she flags them.
      see:
        text: "Be that nurse: drag the threshold down to {faint.threshold}."
        set: {t: 0.3}
    takeaway: A false positive is a type I error. A false negative is a type II error.

  - name: read-the-labels
    title: Someone else’s matrix
    teaches: matrix
    set: {t: 0.7}
    focus: [matrix]
    cards: *of-the-test
    text: |
      Our matrix starts with the infected and the flagged, but that is only a habit. The Python library scikit-learn
      also has the truth in its rows, but starts with the *negatives*, both down and across.

      A colleague sends you its printout for these people:

      **\[{printout.tn}, {printout.fp}\]**\
      **\[{printout.fn}, {printout.tp}\]**
    task:
      kind: find
      question: "[[Move the line until our matrix holds her four counts, to find her threshold.|Which threshold did she use?]]"
      goal: {at_least: {tp: 35, fp: 8}, at_most: {fp: 8}}
      missed: In her order, your rows would be \[{now.tn}, {now.fp}\] and \[{now.fn}, {now.tp}\].
      hint: Her first row is the healthy, and her first column is the cleared. So how many false alarms has she?
      solution: >-
        Her order is TN, FP, then FN, TP: ours, turned upside down. Many medical papers use yet another, with the truth
        in the columns. Check the layout before you read any matrix.

  - name: specificity
    title: One number for each row
    teaches: specificity
    set: {t: 0.3}
    focus: [fp, tn, specificity]
    cards: *of-the-test
    introduces: [specificity]
    text: |
      Doctors call recall **sensitivity**: the share of the infected whom a test catches.

      The healthy have a number of their own. **Specificity** is the share of them whom the test rightly clears. A
      test needs both, since either is perfect at an extreme threshold.
    task:
      kind: number
      question: The study’s own threshold was {opening.threshold}. [[Move there. |]]What is the specificity?
      answer: opening.specificity
      conceal: [specificity, fpr]
      mistakes:
        - {value: start.specificity, why: "That is the right fraction, but at {start.threshold}. Move the line first."}
      hint: Use only the healthy. Divide those who were cleared by all of them.
      solution: "{opening.tn} of the {opening.negatives} healthy is {opening.specificity}. In symbols, that is TN ÷ (TN + FP)."
    takeaway: "**Sensitivity** (recall) is about the infected. **Specificity** and the **false positive rate** are about the healthy."

  - name: care-home
    title: At the care home’s door
    teaches: specificity
    set: {t: 0.5}
    focus: [recall, specificity]
    cards: *of-the-test
    text: |
      Suppose that these people want to visit a care home, where one missed infection could kill. Turning a healthy
      visitor away is only a pity.

      The home asks for a sensitivity (recall) of at least 95%.
    task:
      kind: find
      question: Meet that demand, with the highest specificity that you can.
      goal: {at_least: {recall: 0.95}, highest: specificity, within: 0.025}
      hint: Go left until recall first reaches 95%, and stop there.
      solution: >-
        At {best.threshold} the test catches {best.tp} of {best.positives}, and specificity drops to
        {best.specificity}. Raise one of the two, and you pay with the other.

  - name: symptoms
    title: Same test, other people
    teaches: specificity
    set: {t: 0.5}
    focus: [tp, fn, recall]
    cards: *of-the-test
    text: |
      Among people with symptoms, the test caught {start.tp} of the {start.positives} infected: a sensitivity of
      {start.recall}.

      The study also tested {street.n} people who felt well, with the same test and the same threshold. Only {street.positives} of
      them were infected.
    task:
      kind: predict
      question: What is its sensitivity among them?
      options:
        - name: same
          text: The same, since the test is the same
          misconception: rates-belong-to-test
          why: A rate describes a test *on some group of people*. Change the people, and it can change.
        - name: higher
          text: Higher, since fewer of them are infected
          why: Sensitivity looks only at the infected, however few they are.
        - name: lower
          text: Lower, since they may have less virus
          correct: true
          why: It caught {street.tp} of {street.positives}, just {street.recall}. Always ask on whom a rate was measured.
      see:
        text: Set Symptoms to “no”, and watch recall.
        set: {group: no-symptoms}
    takeaway: A test’s rates depend on the threshold, and on who is tested.

  - name: false-positive-rate
    title: The false positive rate
    teaches: specificity
    set: {t: 0.5, group: no-symptoms}
    focus: [matrix, fpr]
    cards: *of-the-test
    introduces: [fpr]
    text: |
      Stay with the people who felt well. The **false positive rate** is the share of the healthy who get flagged:
      FP ÷ (FP + TN). It is what specificity leaves over.

      Here it is {start.fp} of {start.negatives}, or {start.fpr}. Counting fainter stripes, from
      {street-faint.threshold}, lifts it to {street-faint.fpr}.
    task:
      kind: predict
      question: At {street-faint.threshold}, what share of all the flags will be false alarms?
      options:
        - name: the-rate
          text: Fewer than 1 in 10
          misconception: fpr-of-alarms
          why: That is the false positive rate, which divides by the *healthy*. This question divides by the *flagged*.
        - name: most
          text: More than 8 in 10
          correct: true
          why: >-
            There, {street-faint.fp} of the {street-faint.flagged} flags are false. A small share of many healthy
            people outnumbers all {start.positives} who are infected.
        - name: half
          text: Close to 5 in 10
          why: Only {start.positives} people are infected, while {street-faint.fpr} of {start.negatives} is about fifty.
      see:
        text: Drag down to {street-faint.threshold}. Compare the false alarms with the infections caught.
        set: {t: 0.4}

  - name: prevalence
    title: Winter and summer
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.2}
    show: people
    focus: [cases, precision, controls]
    cards: &of-a-result [recall, specificity, precision, npv, f1]
    text: |
      In a town, {start.n} people with a cough take the test. In winter {start.positives} of them have COVID. That
      share, {start.prevalence}, is the **prevalence**, or *base rate*.

      By summer, only {summer.positives} in {summer.n} do. The test still flags the same share of the infected, and of
      the healthy.
    task:
      kind: predict
      question: In winter, precision is {start.precision}. What is it in summer?
      options:
        - name: collapses
          text: Far lower than in winter
          correct: true
          why: >-
            True alarms dry up, while false ones keep coming. At {summer.prevalence}, only {summer.tp} of
            {summer.flagged} flags are right: {summer.precision}.
        - name: stays
          text: Just the same as in winter
          misconception: precision-is-fixed
          why: Sensitivity and specificity stay. Precision mixes the infected with the healthy, so it depends on how many there are of each.
        - name: rises
          text: A little higher than in winter
          why: There are fewer misses, but those are no part of precision. It sets true alarms against false ones.
      see:
        text: Slide the prevalence down to {summer.prevalence}, and watch the two colours of the flagged.
        set: {prevalence: 0.002}
    takeaway: Precision depends on **prevalence**. When an illness is rare, most alarms can be false.

  - name: tree
    title: Count it out
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    show: people
    focus: [matrix]
    cards: *of-a-result
    text: |
      You can work that out by splitting the crowd twice, in a **frequency tree**.

      It is autumn now. First split the town by the truth. Then split each branch by the result of the test, which
      does as well as it did in the study.
    task:
      kind: tree
      question: >-
        {start.prevalence} are infected. The test flags {opening.tp} of every {opening.positives} infected, and
        {opening.fp} of every {opening.negatives} healthy. Round to whole people.
      of: start
      conceal: [cases, matrix, recall, specificity, fpr, precision, npv, f1, accuracy, pr]
      hint: >-
        Split the crowd by the prevalence. Multiply the infected by {opening.tp} ÷ {opening.positives}, and the healthy by
        {opening.fp} ÷ {opening.negatives}. Last, divide the true alarms by all the alarms.
      solution: >-
        {start.tp} true alarms and {start.fp} false ones make {start.flagged}, so {start.precision} of the flagged are
        infected. It is a rough figure, as it rests on just {opening.fp} false positives in the study.
    takeaway: When in doubt, imagine a town and count.

  - name: am-i-ill
    title: So, am I ill?
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    show: people
    focus: [cases, precision, controls]
    cards: *of-a-result
    text: |
      Your friend in that town has a cough, and tests positive. She is one of the {start.flagged} flagged, so her
      chance of COVID is {start.precision}. Doctors call precision the **positive predictive value**.

      Her brother has no symptoms, and tests positive too. Say that {start.prevalence} of people like him are infected
      as well.
    task:
      kind: predict
      question: In people like him, sensitivity was {street.recall}. What is his chance?
      options:
        - name: sensitivity
          text: About 80%
          misconception: sensitivity-as-ppv
          why: That is her group’s sensitivity, which starts from people known to be infected. He starts from a positive result.
        - name: same
          text: About 43%
          misconception: rates-belong-to-test
          why: That needs the same rates in both groups. Without symptoms, the test catches only half as many.
        - name: lower
          text: About 20%
          correct: true
          why: >-
            Among people like him, {town-street.tp} of {town-street.flagged} flags are right: {town-street.precision}.
            That is far more than {start.prevalence}, and far from sure. Both should take a second test.
      see:
        text: Set Symptoms to “no”, and watch the two colours of the flagged.
        set: {group: no-symptoms}

  - name: tested-negative
    title: I tested negative
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    focus: [fn, tn, npv, controls]
    cards: *of-a-result
    introduces: [npv]
    controls: [prevalence]
    text: |
      Can you trust an all-clear? The **negative predictive value** (NPV) is the share of the cleared who really are
      healthy.

      In autumn, among people with a cough, that is {start.tn} of {start.cleared}, or {start.npv}. Then a great wave
      arrives.
    task:
      kind: number
      question: "[[Slide the prevalence up to|The prevalence rises to]] {wave.prevalence}. What is the NPV now?"
      answer: wave.npv
      conceal: [npv]
      mistakes:
        - {value: start.npv, why: "That was the autumn’s. Use the counts at a prevalence of {wave.prevalence}.", misconception: negative-rules-out}
      hint: The cleared are the rightly cleared plus the infections missed.
      solution: >-
        TN ÷ (TN + FN) is {wave.tn} ÷ {wave.cleared}, or {wave.npv}. When an illness is rare, doubt a positive result.
        When it is common, doubt a negative one.
    takeaway: The **NPV** says whether to trust an all-clear. It falls as an illness spreads.

notes:
  goals:
    - Tell sensitivity, specificity, the false positive rate, precision and NPV apart by what each divides by.
    - Build a frequency tree, and use it to answer “I tested positive. Am I ill?”
  timing:
    - In class, allow 30 minutes. Keep 8 for the tree, drawn on paper in pairs.
  mistakes:
    - The false positive rate is heard as “the share of positives that are false”. In the group without symptoms those are {street.fpr} and {street.false_alarm_share}.
    - Students take sensitivity for the chance that a positive result is right.
    - The prevalence control holds sensitivity fixed. Real groups differ in that too, as the study shows with {opening.recall} against {street.recall}.
    - The town’s {town.precision} rests on {opening.fp} false positives. The study’s false positive rate could plausibly be anything from {opening.fpr_low} to {opening.fpr_high}.
  prompts:
    - Would you require this test at the door of a concert? What would you do after a positive result?
    - A leaflet says “sensitivity {opening.recall}”. What else would you want it to say?
