version: 3
title: I tested positive. Am I ill?
short: COVID
order: 2
minutes: 22
summary: A positive result can be trusted in an outbreak and doubted in summer. Sensitivity, specificity and Bayes’ rule.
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
  metric_names: {recall: Sensitivity, fnr: False negative rate}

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
  very-faint: {at: {t: 0.2}}
  printout: {counts: {tn: 140, fp: 10, fn: 20, tp: 30}}
  care-home: {at: {}, goal: {at_least: {recall: 0.95}, highest: specificity}}
  street: {at: {group: no-symptoms}}
  street-faint: {at: {t: 0.4, group: no-symptoms}}
  summer: {at: {prevalence: 0.002}}
  town: {at: {prevalence: 0.01}}
  town-street: {at: {prevalence: 0.01, group: no-symptoms}}
  no-misses: {counts: {tp: 100, fn: 0, fp: 106, tn: 9794}} # The town, if the test caught every infection.
  half-the-alarms: {counts: {tp: 80, fn: 20, fp: 53, tn: 9847}} # The town, with half the false positives.
  wave: {at: {prevalence: 0.4}}

parts:
  - {title: Sensitivity and specificity, from: stripes, minutes: 11}
  - {title: Prevalence and Bayes’ rule, from: prevalence, minutes: 11}

steps:
  - name: stripes
    title: How faint a stripe counts?
    teaches: matrix
    set: {t: 0.7}
    focus: [picture, cases]
    picture: {kind: strips}
    cards: &before-specificity [recall, precision, f1]
    controls: []
    text: |
      {start.n} people with symptoms took a rapid COVID test. A laboratory found who was actually infected. We call the
      others *healthy*, which here means only “no COVID”.

      A stripe on the test can be faint or dark, so its strength is a score. Someone must decide how dark it has to be
      to count as positive. That is the threshold.
    task:
      kind: predict
      question: Ana is infected and Ben is healthy. Their stripes are equally faint. Which threshold gets both of them right?
      options:
        - name: lower
          text: One just below their stripes
          why: That flags them both. Ana is caught, but Ben is a false positive.
        - name: higher
          text: One just above their stripes
          why: That clears them both. Ben is rightly cleared, but Ana is a false negative.
        - name: none
          text: No threshold on the whole axis
          correct: true
          why: >-
            A threshold sees only the score, so equal stripes get the same prediction. Where infected and healthy people
            have the same stripes, some mistakes must remain.
      see:
        text: Drag the line left to {very-faint.threshold}. Watch it pass dots of both colours.
        set: {t: 0.2}

  - name: two-mistakes
    title: Two types of error
    teaches: matrix
    set: {t: 0.5}
    focus: [matrix, error_types]
    cards: *before-specificity
    text: |
      Statisticians have their own names for the two mistakes.

      A false positive is a **type I error**: a healthy person must stay at home without need.

      A false negative is a **type II error**: an infected person goes out and may infect others.
    task:
      kind: predict
      question: A careful nurse counts even a faint stripe as positive. What changes?
      options:
        - name: more-type-one
          text: More type I errors, and fewer of type II
          correct: true
          why: >-
            She has lowered the threshold. At {faint.threshold}, false positives rise from {start.fp} to {faint.fp}, and
            false negatives fall from {start.fn} to {faint.fn}.
        - name: more-type-two
          text: Fewer type I errors, and more of type II
          misconception: errors-swapped
          why: She flags more people, so it is the false positives that grow. Those are type I.
        - name: fewer-of-both
          text: Fewer type I errors, and fewer of type II
          misconception: threshold-improves-model
          why: Some healthy people show a faint stripe too, and now she flags them.
      see:
        text: Drag the threshold down to {faint.threshold}, and watch both errors.
        set: {t: 0.3}
    takeaway: A false positive is a **type I error**. A false negative is a **type II error**.

  - name: read-the-labels
    title: Someone else’s matrix
    teaches: matrix
    set: {t: 0.4}
    focus: [picture]
    picture: {kind: cells, show: printout, caption: "An example: our own people, in both layouts. Her numbers are different."}
    cards: *before-specificity
    text: |
      Our matrix starts with the positives, but that is only a habit. The Python library scikit-learn also has the actual
      class in its rows. But with classes 0 and 1 it starts with the *negatives*, both down and across. It prints no labels.

      A colleague sends you its printout for other people:

      **\[{printout.tn}, {printout.fp}\]**\
      **\[{printout.fn}, {printout.tp}\]**
    task:
      kind: number
      question: Doctors call recall **sensitivity**. What is the sensitivity in her printout?
      answer: printout.recall
      mistakes:
        - {value: printout.specificity, why: "That uses her first row, which holds the healthy. The infected are in her second row.", misconception: one-layout}
        - {value: start.recall, why: "That is the sensitivity for our people. Use the four numbers in her printout."}
      hint: Her second row is the infected. Its second number counts those who were flagged.
      solution: >-
        Her order is TN, FP, then FN, TP. So sensitivity is {printout.tp} / ({printout.tp} + {printout.fn}) = {printout.recall}.
        Many medical papers put the actual class in the columns. Check the layout before you read any matrix.

  - name: specificity
    title: Sensitivity and specificity
    teaches: specificity
    set: {t: 0.3}
    focus: [recall, specificity]
    cards: &of-the-test [recall, specificity, fpr, precision, f1]
    introduces: [specificity]
    text: |
      Sensitivity is the share of the infected people that a test catches.

      The healthy have a number of their own. **Specificity** is the share of them that the test rightly clears. We need
      both. Flagging everyone gives perfect sensitivity, and flagging nobody gives perfect specificity.
    task:
      kind: number
      question: "[[Move the line to|Take the threshold]] {opening.threshold}, where the counts are those of a real study. What is the specificity?"
      answer: opening.specificity
      conceal: [specificity, fpr]
      mistakes:
        - {value: start.specificity, why: "That is the right fraction, but at {start.threshold}. Move the line first."}
      hint: Use only the healthy. Divide those who were cleared by all of them.
      solution: "TN / (TN + FP) = {opening.tn} / {opening.negatives} = {opening.specificity}."
    takeaway: "**Sensitivity** (recall) and the **false negative rate** are about the infected. **Specificity** and the **false positive rate** are about the healthy."

  - name: care-home
    title: When a miss could kill
    teaches: specificity
    set: {t: 0.5}
    focus: [recall, specificity]
    cards: *of-the-test
    text: |
      These people want to visit a home for old people, where one missed infection could kill. Sending a healthy visitor
      away does less harm.

      The **false negative rate** is the share of the infected that a test misses (the hollow orange dots). It is
      FN&nbsp;/&nbsp;(TP&nbsp;+&nbsp;FN), or 1 − sensitivity. The home demands that it is at most 5%.
    task:
      kind: find
      question: Meet that demand, with the highest specificity that you can.
      goal: {at_least: {recall: 0.95}, highest: specificity, within: 0.025}
      hint: Missing at most 5% means catching at least 95%. Go left until sensitivity first gets there.
      solution: >-
        At {best.threshold} the test misses {best.fn} of {best.positives}, a false negative rate of {best.fnr}. The price
        is specificity, which drops from {start.specificity} to {best.specificity}.

  - name: symptoms
    title: Same test, other people
    teaches: specificity
    set: {t: 0.5}
    focus: [tp, fn, recall, controls]
    cards: *of-the-test
    text: |
      Among people with symptoms, the test caught {start.tp} of the {start.positives} infected: a sensitivity of
      {start.recall}.

      The study also tested {street.n} people who felt well. It used the same test, and read it in the same way. Only
      {street.positives} of them were infected.
    task:
      kind: predict
      question: What is its sensitivity among them?
      options:
        - name: same
          text: The same, because the test is the same
          misconception: rates-belong-to-test
          why: A rate describes a test *on some group of people*. Change the people, and it can change.
        - name: higher
          text: Higher, because fewer are infected
          why: Sensitivity looks only at the infected, however few they are.
        - name: lower
          text: Lower, because they may have less virus
          correct: true
          why: >-
            It caught {street.tp} of {street.positives}, just {street.recall}. So its false negative rate was
            {street.fnr}. Always ask on which people a rate was measured.
      see:
        text: Set Symptoms to “no”, and watch sensitivity.
        set: {group: no-symptoms}
    takeaway: A test’s rates depend on the threshold, and on who is tested.

  - name: false-positive-rate
    title: The false positive rate
    teaches: specificity
    set: {t: 0.5, group: no-symptoms}
    focus: [fpr, precision]
    cards: *of-the-test
    introduces: [fpr]
    text: |
      Stay with the people who felt well. The **false positive rate** is the share of the healthy who get flagged:
      FP / (FP + TN), or 1 − specificity.

      Here it is {start.fp} of {start.negatives}, or {start.fpr}. If we count fainter stripes too, from
      {street-faint.threshold}, it rises to {street-faint.fpr}.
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
            There, {street-faint.fp} of the {street-faint.flagged} flags are false. This is class imbalance again: a small
            share of the many healthy is more people than all {start.positives} infected.
        - name: half
          text: Close to 5 in 10
          why: Only {start.positives} people are infected, while {street-faint.fpr} of {start.negatives} is {street-faint.fp} people.
      see:
        text: Drag down to {street-faint.threshold}. The same solid blue dots appear in two different totals.
        set: {t: 0.4}

  - name: prevalence
    title: Winter and summer
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.2}
    show: people
    focus: [cases, controls]
    cards: &of-a-result [recall, specificity, precision, npv, f1]
    text: |
      In a town, {start.n} people with a cough take the test. In winter, {start.positives} of them have COVID. That
      share, {start.prevalence}, is the **prevalence**, or *base rate*.

      In summer, only {summer.positives} of {summer.n} have it. Suppose that the test’s sensitivity and specificity stay
      the same.
    task:
      kind: predict
      question: In winter, precision is {start.precision}. What is it in summer?
      options:
        - name: collapses
          text: Far lower than in winter
          correct: true
          why: >-
            True positives fall from {start.tp} to {summer.tp}, but false positives do not fall. Only {summer.tp} of
            {summer.flagged} flags are right: {summer.precision}.
        - name: stays
          text: Just the same as in winter
          misconception: precision-is-fixed
          why: Sensitivity and specificity stay. Precision mixes the infected with the healthy, so it depends on how many there are of each.
        - name: rises
          text: A little higher than in winter
          why: There are fewer misses, but misses are not part of precision. It compares true positives with false ones.
      see:
        text: Slide the prevalence down to {summer.prevalence}, and watch the two colours of the flagged.
        set: {prevalence: 0.002}
    takeaway: Precision depends on **prevalence**. When an illness is rare, most positive results can be false.

  - name: tree
    title: Count it out
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    focus: [picture]
    picture: {kind: tree, blank: everything}
    cards: *of-a-result
    text: |
      You can find precision at any prevalence with a **frequency tree**. It splits the people twice.

      It is autumn now. First split the town by the actual class. Then split each branch by the test’s prediction. At
      the bottom, bring together everyone who was flagged.
    task:
      kind: tree
      question: >-
        {start.prevalence} are infected. The test flags {opening.tp} of every {opening.positives} infected, and
        {opening.fp} of every {opening.negatives} healthy. Round to whole people.
      of: start
      conceal: [cases, matrix, recall, specificity, fpr, precision, npv, f1, accuracy, pr]
      hint: >-
        Split the people by the prevalence. Multiply the infected by {opening.tp} / {opening.positives}, and the healthy by
        {opening.fp} / {opening.negatives}. Last, divide the true positives by all the flagged.
      solution: >-
        {start.tp} true positives and {start.fp} false ones make {start.flagged}, so {start.precision} of the flagged are
        infected. It is a rough figure, because the study had just {opening.fp} false positives.

  - name: bayes
    title: The tree is Bayes’ rule
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    focus: [picture]
    picture: {kind: tree}
    cards: *of-a-result
    text: |
      Your friend has a cough, and tests positive. Her **probability** of infection, written P(infected | positive), is the
      precision: {start.precision}. Doctors call it the **positive predictive value** (PPV).

      **Bayes’ rule** multiplies along the two flagged branches:

      - orange = prevalence × sensitivity
      - blue = (1 − prevalence) × false positive rate
      - PPV = orange / (orange + blue)
    task:
      kind: choose
      question: Which change would raise the PPV most in this town?
      options:
        - name: sensitivity
          text: Raising the sensitivity to 100%
          misconception: sensitivity-as-ppv
          why: That adds only {start.fn} true positives. The PPV becomes {no-misses.tp} / {no-misses.flagged}, or {no-misses.precision}.
        - name: fpr
          text: Halving the false positive rate
          correct: true
          why: >-
            That removes {half-the-alarms.fp} false positives, and the PPV becomes {half-the-alarms.tp} /
            {half-the-alarms.flagged}, or {half-the-alarms.precision}. Perfect sensitivity would give only {no-misses.precision}.
        - name: more-people
          text: Testing twice as many people
          why: Every count in the tree doubles, so every share stays the same.
    takeaway: "**Bayes’ rule** gives the probability of illness after a positive test. To use it, imagine a town and count."

  - name: am-i-ill
    title: So, am I ill?
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    focus: [picture, controls]
    picture: {kind: tree, blank: result}
    cards: *of-a-result
    text: |
      The tree shows people with symptoms, like your friend. Her brother has none, and he tests positive too. Suppose that
      {start.prevalence} of people like him are infected.

      Without symptoms, sensitivity was only {street.recall}. The false positive rate was {street.fpr}, not {opening.fpr},
      though that small gap may be luck. Imagine his tree with both rates.
    task:
      kind: predict
      question: What is the probability that he is infected?
      conceal: [precision, f1, pr]
      options:
        - name: sensitivity
          text: About 40%
          misconception: sensitivity-as-ppv
          why: >-
            That is near his sister’s probability, but his rates are different. It is also near the sensitivity, which starts
            from people known to be infected. He starts from a positive result.
        - name: prevalence
          text: About 1%
          why: That was his probability before the test. A positive result raises it a lot.
        - name: lower
          text: About 20%
          correct: true
          why: >-
            With whole people, Bayes’ rule gives {town-street.tp} / ({town-street.tp} + {town-street.fp}) =
            {town-street.precision}. There are fewer true positives than for his sister, and more false ones. Both should
            take a second test.
      see:
        text: Set Symptoms to “no”, and watch the bottom of the tree.
        set: {group: no-symptoms}

  - name: tested-negative
    title: I tested negative
    teaches: base-rates
    set: {t: 0.5, prevalence: 0.01}
    focus: [picture, controls]
    picture: {kind: tree, gather: cleared, blank: result}
    cards: *of-a-result
    introduces: [npv]
    controls: [prevalence]
    text: |
      Can you trust a negative result? Now bring together everyone who was cleared. The **negative predictive value**
      (NPV) is the share of them who are actually healthy.

      In autumn, among people with a cough, that is {start.tn} out of {start.cleared}. Then a large
      outbreak begins.
    task:
      kind: number
      question: "[[Slide the prevalence up to|The prevalence rises to]] {wave.prevalence}. What is the NPV now?"
      answer: wave.npv
      conceal: [npv]
      mistakes:
        - {value: start.npv, why: "That was the NPV in autumn. Use the counts at a prevalence of {wave.prevalence}.", misconception: negative-rules-out}
      hint: The cleared are the rightly cleared plus the infections missed.
      solution: >-
        TN / (TN + FN) = {wave.tn} / {wave.cleared} = {wave.npv}, down from {start.npv}. The false negative rate is still
        {wave.fnr}, but now it is a share of many more infected people.
    takeaway: The **NPV** is the probability that a negative result is right. It falls when an illness spreads.

notes:
  goals:
    - Tell sensitivity, specificity, the two error rates, precision and NPV apart by what each divides by.
    - Build a frequency tree, see Bayes’ rule in it, and use it to answer “I tested positive. Am I ill?”
  timing:
    - In class, allow 40 minutes, or 20 for each part. Keep 8 for the tree, drawn on paper in pairs.
  mistakes:
    - The false positive rate is heard as “the share of positives that are false”. In the group without symptoms those are {street.fpr} and {street.false_alarm_share}.
    - Students take sensitivity for the probability that a positive result is right.
    - The study gives only positive and negative results. The scale of stripes is simulated, so other thresholds say nothing about the real test.
    - The prevalence control holds sensitivity fixed. Real groups differ in that too, as the study shows with {opening.recall} against {street.recall}.
    - The town’s {town.precision} rests on {opening.fp} false positives. The 95% confidence interval of that false positive rate runs from {opening.fpr_low} to {opening.fpr_high}, so its difference from {street.fpr} without symptoms may be luck.
    - The home’s demand is met only on these {care-home.positives} infected. The 95% confidence interval of that sensitivity starts at {care-home.recall_low}, so the home has no guarantee.
    - scikit-learn sorts the classes. With labels such as “covid” and “healthy”, its matrix starts with the positives.
  prompts:
    - Would you require this test at the door of a concert? What would you do after a positive result?
    - A leaflet says “sensitivity {opening.recall}”. What else would you want it to say?
