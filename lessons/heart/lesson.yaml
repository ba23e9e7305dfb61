version: 2
title: Judging a model honestly
short: Heart
order: 5
minutes: 26
summary: Draw the ROC curve, see what its area means, and tune a model without fooling yourself.
credit: >-
  Real patients from Cleveland ([Janosi, Steinbrunn, Pfisterer and Detrano](https://doi.org/10.24432/C52P4X),
  [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)).
data: cleveland.csv

parts:
  - {title: The ROC curve and AUC, from: patients, minutes: 11}
  - {title: Testing honestly, from: four-scores, minutes: 15}

words:
  cases: patients
  positive: Disease
  negative: Healthy
  positives: ill patients
  negatives: healthy patients
  tp: ill, caught
  fn: ill, missed
  fp: false alarms
  tn: rightly cleared

known: [matrix, terms, recall, precision, accuracy, fpr, f1, pr, chance]

lab:
  threshold: 0.5
  cards: [recall, fpr, precision, f1, accuracy]
  extras: [intervals]
  compare: split
  tuning: {along: k, lines: split}
  towns_from: score_crowd
  town_size: 10000
  controls:
    model:
      label: Model
      options: {logistic: the first, knn: neighbours}
    k:
      label: k
      slider: true
      when: {model: knn}
      options: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 50, 100, 150]
      default: 5
    split:
      label: Patients
      options: {train: training, folds: held out, test: test set}
      default: folds
      sealed_until: {test: tune}
    positive:
      label: Positive class
      for: [quoted]
      options:
        healthy: the healthy
        ill: {label: the ill, swap: true}
    prevalence:
      label: Prevalence
      for: [screened]
      options: {data: this clinic, 0.01: joggers}
    units:
      label: Measurements
      for: [neighbours]
      options: {scaled: scaled, raw: in their own units}

populations:
  quoted:
    counts: {tp: 43, fp: 8, fn: 7, tn: 33}
    credit: The counts at 0.5 are a much-quoted result on a copy of the Cleveland data. The scores are invented.
    words:
      positive: Healthy
      negative: Disease
      positives: healthy patients
      negatives: ill patients
      flagged: Called healthy
      cleared: Called ill
      tp: well, told so
      fn: well, told ill
      fp: ill, told well
      tn: ill, told so
  screened:
    words: {cases: people, positives: ill people, negatives: healthy people}
    credit: >-
      Real [patients from Cleveland](https://doi.org/10.24432/C52P4X) (Janosi et al.,
      [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)). The joggers are simulated from their scores.
  payments:
    data: payments.csv
    columns: {label: label, score: score, count: payments}
    credit: The simulated card payments of the fraud lesson.
    words:
      cases: payments
      positive: Fraud
      negative: Honest
      positives: frauds
      negatives: honest payments
      flagged: Blocked
      cleared: Let through
      tp: frauds stopped
      fn: frauds missed
      tn: rightly passed
  neighbours:
    fixed: {model: knn, k: 15}

facts:
  strict: {at: {t: 0.9}}
  corrected: {at: {population: quoted, positive: ill}}
  joggers: {at: {population: screened, prevalence: 0.01}}
  unscaled: {at: {population: neighbours, units: raw}}
  one: {at: {model: knn, k: 1}}
  memorised: {at: {model: knn, k: 1, split: train}}
  everyone: {at: {model: knn, k: 150}}
  test: {at: {split: test}}

steps:
  - name: patients
    title: Two rates
    teaches: roc
    set: {t: 0.8}
    focus: [cases, recall, fpr]
    notation: textbook
    controls: []
    text: |
      {start.n} patients came to a heart clinic, and {start.positives} were ill. A model scored each from clues such as
      age, chest pain and cholesterol.

      We want to flag a large share of the ill. That is recall, also called the **true positive rate**. And we want to
      flag a small share of the healthy: the false positive rate.
    task:
      kind: find
      question: Get a true positive rate (recall) of at least 80%, with a false positive rate of at most 30%.
      goal: {at_least: {recall: 0.8}, at_most: {fpr: 0.3}}
      hint: Go left until recall passes 80%.
      solution: Going left lifts both rates. With a good model, the true one gets far ahead of the false one.

  - name: roc
    title: From corner to corner
    teaches: roc
    set: {t: 1}
    focus: [roc, recall, fpr]
    notation: textbook
    introduces: [roc]
    text: |
      Plot the true positive rate up, and the false positive rate across. All the thresholds together make the **ROC
      curve**. The letters stand for *receiver operating characteristic*, a name from the days of radar.

      With nobody flagged, both rates are zero: the bottom left corner.
    task:
      kind: trace
      curve: roc
      question: "[[Drag the threshold slowly all the way left, and the ring will draw it.|Work out each row’s two rates. Plot the points, and join them.]]"
      solution: >-
        Each ill patient moves the curve up, and each healthy one moves it right. A good model climbs first, towards the
        top left corner. Guessing flags both alike, and follows the diagonal.
    takeaway: The **ROC curve** plots the true positive rate against the false positive rate. It needs scores.

  - name: auc
    title: What the area means
    teaches: roc
    set: {t: 0.5}
    focus: [roc, roc_auc, accuracy]
    introduces: [roc_auc]
    notation: textbook
    text: |
      The[[ shaded|]] **area under the curve** (AUC) is {start.roc_auc} here. Guessing gets 0.5, and a perfect model 1.

      It has a plain meaning. Pick one ill and one healthy patient at random: AUC is the chance that the ill one has the
      higher score.[[ Draw some pairs to see that. Then predict.|]]
    picture: {kind: pairs}
    task:
      kind: predict
      question: You raise the threshold to {strict.threshold}, and accuracy falls. What does AUC do?
      options:
        - name: falls
          text: It falls, as more decisions are wrong
          misconception: auc-as-accuracy
          why: Accuracy counts decisions. AUC never looks at a decision, only at which score is higher.
        - name: stays
          text: It stays, as no score changes places
          correct: true
          why: >-
            At {strict.threshold} accuracy is down to {strict.accuracy}, and AUC is still {start.roc_auc}. It judges the
            order of the scores. You still have to choose a good threshold.
        - name: rises
          text: It rises, as fewer alarms are false
          misconception: auc-needs-threshold
          why: That moves you *along* the curve. The curve itself, and so its area, stays put.
      see:
        text: Drag the threshold up to {strict.threshold}, and watch the AUC.
        set: {t: 0.9}
    takeaway: "**AUC** is the chance that a random positive outscores a random negative. With rare positives, look at the PR curve too."

  - name: positive-class
    title: Positive for what?
    teaches: matrix
    population: quoted
    set: {t: 0.5}
    focus: [matrix, recall, precision, accuracy, controls]
    text: |
      Here is someone else’s much-quoted result, on another sample of {start.n} heart patients: recall {start.recall}, and precision
      {start.precision}.

      But it comes from a file with its labels upside down. Its **positive class**, the orange group that we look for,
      is the *healthy*.
    task:
      kind: predict
      question: Make the ill the positive class, with every diagnosis as it was. What changes?
      options:
        - name: recall-and-precision
          text: Recall and precision, but not accuracy
          correct: true
          why: >-
            Recall becomes {corrected.recall} and precision {corrected.precision}, since both are about the positive
            class. Accuracy stays at {corrected.accuracy}. Always say which class is positive.
        - name: accuracy
          text: Accuracy, but not recall or precision
          why: The same {start.n} decisions are just as right or wrong as before.
        - name: nothing
          text: None of those three figures at all
          misconception: positive-is-arbitrary
          why: Recall was the share of the *healthy* who were found. Now it is the share of the ill.
      see:
        text: Set the positive class to “the ill”.
        set: {positive: ill}
    takeaway: Say which class is positive. Recall and precision depend on it.

  - name: two-curves
    formerly: [covid/two-curves]
    title: Which curve notices?
    teaches: base-rates
    population: screened
    set: {t: 0.5}
    focus: [roc, pr, controls]
    text: |
      Back in our clinic, {start.positives} of the {start.n} patients are ill. Now a sports watch runs the same model on
      {joggers.n} joggers, of whom only {joggers.positives} are.

      Suppose that the ill and the healthy each score much as they did before.
    task:
      kind: predict
      question: Which curve changes shape?
      options:
        - name: roc
          text: The ROC curve, but not the PR curve
          misconception: precision-is-fixed
          why: Each of ROC’s rates stays within one group, whatever its size. It is precision that mixes the two.
        - name: both
          text: Both the ROC curve and the PR curve
          why: One of ROC’s rates is about the ill alone, and the other about the healthy alone. Neither cares how large the other group is.
        - name: pr
          text: The PR curve, but not the ROC curve
          correct: true
          why: >-
            Precision sinks from {start.precision} to {joggers.precision}, and takes the PR curve with it. The ROC curve
            barely moves, although most alarms are now false.
      see:
        text: Switch to the joggers, and watch both curves.
        set: {prevalence: 0.01}

  - name: when-roc-flatters
    title: When ROC flatters
    teaches: choosing
    population: payments
    set: {t: 0.5}
    focus: [roc, pr, recall, fpr, precision]
    text: |
      Remember the fraud model? Its ROC curve hugs the corner, with an AUC of {start.roc_auc}. That is far above the
      heart model’s. Yet its average precision is only {start.average_precision}.

      [[Take the ring to that fine-looking corner, and watch where it goes on the PR curve.|See what life is like in that corner.]]
    task:
      kind: find
      question: On the ROC curve, reach a recall of at least 80%, with a false positive rate of at most 10%.
      goal: {at_least: {recall: 0.8}, at_most: {fpr: 0.1}}
      hint: Go almost all the way left.
      solution: >-
        Take {best.threshold}, where a false positive rate of {best.fpr} sounds small. But it is {best.fp} honest payments, and
        precision is just {best.precision}. When positives are rare, look at the PR curve too.

  - name: four-scores
    title: Ask the neighbours
    teaches: roc
    set: {t: 0.5, model: knn, k: 15}
    focus: [roc, controls]
    text: |
      Here is another kind of model, **k nearest neighbours**. It finds the *k* past patients who are most like you. Your
      score is the share of them who were ill.

      So far it asks 15 neighbours. With k = 1 it asks just one, and every score is either 0 or 1.
    task:
      kind: predict
      question: What does the ROC curve look like then?
      options:
        - name: one-corner
          text: Two straight lines, with one bend
          correct: true
          why: >-
            Every threshold between 0 and 1 gives the same matrix, and so the same point. A curve needs many different
            scores. Bare yes-or-no decisions give you just one point of it.
        - name: same
          text: A rounded arch, much as it is now
          misconception: roc-from-classes
          why: A curve bends where the threshold passes a score, and there are only two scores to pass.
        - name: perfect
          text: A perfect path through the top left
          why: A score of 0 or 1 is sure of itself, but that does not make it right.
      see:
        text: Slide k down to 1, and watch the ROC curve.
        set: {k: 1}

  - name: scaling
    title: What does “near” mean?
    teaches: honest-testing
    population: neighbours
    set: {t: 0.5}
    focus: [cases, accuracy, controls]
    text: |
      To find neighbours, the model adds up how far apart two patients are on each measurement. But cholesterol differs
      by tens or hundreds, while “pain on exercise” is only 0 or 1.

      So we have **scaled** every measurement to the same spread.
    task:
      kind: predict
      question: What happens to accuracy if we leave each in its own units?
      options:
        - name: same
          text: It stays, as the facts are the same
          misconception: scale-does-not-matter
          why: The facts are the same, but the distances are not. So each patient gets other neighbours.
        - name: falls
          text: It falls, as large numbers take over
          correct: true
          why: >-
            Cholesterol and heart rate drown out the small but telling clues. Accuracy falls from {start.accuracy} to
            {unscaled.accuracy}.
        - name: rises
          text: It rises, as no detail is thrown away
          why: Scaling throws nothing away. It only changes the units, as from centimetres to metres.
      see:
        text: Put the measurements “in their own units”, and watch the colours mix.
        set: {units: raw}

  - name: memorising
    title: Marking your own homework
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 1}
    focus: [matrix, accuracy, controls]
    text: |
      A model learns from *training* patients. So far, we have judged it on others. We deal the patients into five groups,
      or *folds*. Each fold in turn is **held out**, and scored by a model trained on the other four. This is
      **cross-validation**.

      With k = 1, held-out accuracy is {start.accuracy}.
    task:
      kind: predict
      question: What is its accuracy on the very patients that it trained on?
      options:
        - name: half
          text: Close to 50%
          why: Having seen a patient before can only help it.
        - name: same
          text: Close to 75%
          misconception: training-score-counts
          why: It would be, if the model had only learned a general rule. This one has memorised.
        - name: perfect
          text: Close to 100%
          correct: true
          why: >-
            Each patient’s nearest neighbour is that same patient, so it scores {memorised.accuracy}. Doing far better
            on training cases than on new ones is **overfitting**.
      see:
        text: Switch the patients to “training”.
        set: {split: train}

  - name: too-many
    title: Too few, or too many
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 3}
    focus: [cases, accuracy, controls]
    text: |
      With one neighbour, a single odd patient can flip your result. A model that swings with its training data like that
      has high **variance**.

      More neighbours steady it: with 3, held-out accuracy is {start.accuracy}. So why not ask 150, which is nearly
      everyone?
    task:
      kind: predict
      question: What happens at k = 150?
      options:
        - name: underfits
          text: Accuracy falls, as all scores become alike
          correct: true
          why: >-
            Everyone has nearly the same neighbours, and accuracy drops to {everyone.accuracy}. A model too blunt to
            follow the pattern is **underfitting**. It has high **bias**. The scores keep their order, so AUC alone
            would not tell you.
        - name: overfits
          text: Accuracy falls, as it memorises even more
          misconception: fit-backwards
          why: Memorising comes from *few* neighbours. With many, no single patient matters.
        - name: improves
          text: Accuracy rises, as it has more evidence
          why: Most of those 150 are nothing like you, so they are no evidence about you.
      see:
        text: Slide k all the way up, and watch the scores bunch up.
        set: {k: 150}
    takeaway: Neighbours need scaled measurements. Too few of them overfit (variance), and too many underfit (bias).

  - name: sweet-spot
    title: Between the extremes
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 1}
    show: tuning
    focus: [cases, controls]
    text: |
      The chart shows accuracy for every k, on the training patients and on the held-out ones.

      With a small k the two lines lie far apart: that is overfitting. With a huge k the held-out line sinks: that is
      underfitting.
      Only one of the lines tells you how new patients will fare.
    task:
      kind: find
      question: "[[Leave the threshold alone. Drag along the chart to a k that|Which k]] should be right for at least 80% of new patients[[.|?]]"
      goal: {at_least: {threshold: 0.5, accuracy: 0.8}, at_most: {threshold: 0.5}, free: [k]}
      missed: Held-out accuracy is {now.accuracy} at threshold {now.threshold}. You want at least 80% at {start.threshold}.
      hint: Follow the held-out line, and ignore the training one.
      solution: Many values in the middle do about equally well. The small bumps between them are luck.

  - name: tune
    title: Make your choice
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 3}
    focus: [recall, fp, controls]
    text: |
      Before any of this, we sealed {test.n} more patients in an envelope: the **test set**. Nothing has been learned
      from them.

      The clinic wants to miss few ill patients. Make your final choice now, on the held-out folds. Then we open the
      envelope.
    task:
      kind: find
      question: Choose k and a threshold that give a recall of at least 90%, with at most 58 false alarms.
      goal: {at_least: {recall: 0.9}, at_most: {fp: 58}, free: [k]}
      hint: A small k gives too few different scores. Try 8, or 16 and up, and lower the threshold until recall just passes 90%.
      solution: Several choices meet the goal.[[ This one is kept for the next step.|]]

  - name: open-the-envelope
    title: Open the envelope
    teaches: honest-testing
    set: {t: 0.25, model: knn, k: 16, split: test}
    keep: [t, k]
    focus: [recall, fp, controls]
    controls: [k]
    text: |
      Here are {start.n} patients who played no part in your choice. At threshold {now.threshold}, the model catches
      {now.tp} of the {start.positives} who are ill, and flags {now.fp} of the {start.negatives} healthy.

      [[Try other values of k and the threshold. Some|Some other values of k and the threshold]] will
      do better on these patients.
    task:
      kind: choose
      question: Which result do you report?
      options:
        - name: best-on-test
          text: The best test score that I can find
          misconception: tune-on-test
          why: Then the test set has helped to choose, and you would be reporting its luck. New patients will not repeat that luck.
        - name: first-on-test
          text: The test score of my original choice
          correct: true
          why: A test set is honest only once. Tune on the folds, test at the end, and report what you get.
        - name: best-on-folds
          text: The score that I reached on the folds
          misconception: tuned-score-holds
          why: You made your choice because it looked good there, so that score holds some of the folds’ luck.
    takeaway: Tune on held-out folds, and open the test set once. Small test sets give wide intervals.

  - name: intervals
    title: Luck is luck
    teaches: honest-testing
    set: {t: 0.5, split: test}
    focus: [recall, roc, controls]
    introduces: [intervals, rivals]
    controls: [split]
    paper_positions: [{split: folds}]
    text: |
      Back to the first model. It caught {opening.tp} of {opening.positives} ill patients on the folds
      ({opening.recall}), and catches {start.tp} of {start.positives} in the test set ({start.recall}). Did it improve?

      Other patients give other numbers[[, and other curves (dashed)|]]. A **95% interval** is the range in which the true
      figure plausibly lies.
    task:
      kind: choose
      needs_lab: true
      question: "[[Switch between “held out” and “test set”, and compare|Compare]] recall’s two intervals. What do they tell you?"
      options:
        - name: better
          text: They lie well apart, so the model has improved
          misconception: luck-as-difference
          why: Look again. The folds’ runs up to {opening.recall_high}, and the test set’s down to {start.recall_low}.
        - name: equal
          text: They overlap a lot, so the two are exactly equal
          why: A wide interval means “we cannot tell”, and not “there is no difference”.
        - name: luck
          text: They overlap a lot, so the gap could be luck
          correct: true
          why: >-
            They run from {opening.recall_low} to {opening.recall_high}, and from {start.recall_low} to {start.recall_high}.
            This test set happens to be easy, which also lifts its ROC curve. Give counts or an interval with every figure.

notes:
  goals:
    - Draw a ROC curve, and state what AUC does and does not mean.
    - Recognise overfitting and underfitting.
    - Tell training, cross-validated and test figures apart, and use each for its own purpose.
  timing:
    - In class, allow 20 minutes for each part.
    - Press S on the ROC step to sweep the threshold while you talk.
  mistakes:
    - AUC is read as accuracy. Move the slider, and point at the one that stays still.
    - Filling in the data’s six missing values, and scaling, happen fold by fold. Doing either before the split leaks the test set. “Do it in Python” shows how.
    - Students want to go back and retune once they have seen the test set. Let them, then ask what is left to test on.
    - The first model’s AUC is {test.roc_auc} on the test set and {opening.roc_auc} on the folds. That is mostly the luck of a small sample.
    - The joggers’ scores are those of {opening.n} patients with a little noise, so the left end of their PR curve is a guess.
  prompts:
    - The much-quoted precision is {quoted.precision}, with an interval from {quoted.precision_low} to {quoted.precision_high}. A rival is two points higher. Is it better?
    - A hundred teams try their models on one public test set. What does the winner’s score tell you?
