version: 3
title: Judging a model honestly
short: Heart
order: 5
minutes: 35
summary: Draw the ROC curve, see what its area means, and tune a model without fooling yourself.
credit: >-
  Real patients from Cleveland ([Janosi, Steinbrunn, Pfisterer and Detrano](https://doi.org/10.24432/C52P4X),
  [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)).
data: cleveland.csv

parts:
  - {title: The ROC curve and AUC, from: patients, minutes: 15}
  - {title: Overfitting and underfitting, from: neighbours, minutes: 12}
  - {title: Testing honestly, from: tune, minutes: 8}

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
  metric_names: {tpr: True positive rate}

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
      options: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 50, 100, 150, all]
      default: 5
    split:
      label: Patients
      options: {train: training, folds: validation, test: test set}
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
  other-clinic:
    counts: {tp: 40, fp: 60, fn: 10, tn: 140}
    credit: An invented clinic.
  few:
    scores: {positive: [0.9, 0.8, 0.6, 0.3], negative: [0.7, 0.6, 0.4, 0.2, 0.1]}
    credit: Invented patients.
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
      tp: healthy, found
      fn: healthy, missed
      fp: ill, called healthy
      tn: ill, called ill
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
    fixed: {model: knn, k: 15, measurements: two}

facts:
  usual: {at: {t: 0.5}}
  strict: {at: {t: 0.9}}
  # The pairs of “few”, with the tie counted wrongly.
  tie-as-loss: {counts: {tp: 15, fn: 5, fp: 0, tn: 0}}
  tie-as-win: {counts: {tp: 16, fn: 4, fp: 0, tn: 0}}
  corrected: {at: {population: quoted, positive: ill}}
  joggers: {at: {population: screened, prevalence: 0.01}}
  corner: {at: {population: payments, t: 0.01}}
  unscaled: {at: {population: neighbours, units: raw}}
  one: {at: {model: knn, k: 1}}
  memorised: {at: {model: knn, k: 1, split: train}}
  everyone: {at: {model: knn, k: all}}
  bunched: {at: {model: knn, k: 150}}
  bunched-best: {at: {model: knn, k: 150}, goal: {highest: accuracy}}
  chosen-on-test: {at: {model: knn, k: 15, split: test}}
  test: {at: {split: test}}

steps:
  - name: patients
    title: Two rates
    teaches: roc
    set: {t: 0.95}
    focus: [cases, recall, fpr]
    notation: textbook
    controls: []
    text: |
      Of {start.n} patients at a heart clinic, {start.positives} were actually ill. A model gave each a score: a predicted
      **probability** of disease.

      The **true positive rate** is the share of the ill that we flag. It is just another name for recall.

      The **false positive rate** is the share of the healthy that we flag. It equals 1&nbsp;−&nbsp;specificity.
    task:
      kind: predict
      question: You lower the threshold to {usual.threshold}. Look at the dots that it passes. What will the two rates do?
      options:
        - name: opposite
          text: Recall rises, and the other rate falls
          misconception: threshold-improves-model
          why: A lower threshold can only add flags. So neither rate can fall.
        - name: recall-more
          text: Both rise, and recall rises more
          correct: true
          why: >-
            Recall goes from {start.recall} to {usual.recall}, and the false positive rate from {start.fpr} to {usual.fpr}.
            The threshold passed a larger share of the ill than of the healthy.
        - name: equally
          text: Both rise, by about the same amount
          why: That happens when a model is guessing. Here, more of the dots between the two thresholds are orange.
      see:
        text: Drag the threshold down to {usual.threshold}.
        set: {t: 0.5}

  - name: roc
    title: From corner to corner
    teaches: roc
    set: {t: 1}
    focus: [roc]
    notation: textbook
    introduces: [roc]
    text: |
      Each threshold gives one point: the false positive rate across, and the true positive rate up. All the points
      together make the **ROC curve**. (ROC means *receiver operating characteristic*, an old name from radar.)

      Now nobody is flagged, so both rates are zero. That is the bottom left corner.
    task:
      kind: trace
      curve: roc
      question: "[[Drag the threshold slowly all the way left, and the ring will draw it.|Work out each row’s two rates. Plot the points, and join them.]]"
      solution: >-
        Flagging an ill patient moves the curve up, and flagging a healthy one moves it right. A good model goes up first,
        towards the top left corner. Guessing follows the diagonal, on average.
    takeaway: The **ROC curve** plots the true positive rate against the false positive rate (1 − specificity). It needs scores.

  - name: read-a-point
    title: From a point to people
    teaches: roc
    population: other-clinic
    set: {t: 0.5}
    focus: [roc]
    notation: textbook
    text: |
      A ROC curve shows rates, and hides how many people are behind them.

      This one is from another clinic, with {start.positives} ill and {start.negatives} healthy patients. The clinic
      works at one point of it: {start.fpr} across, and {start.recall} up.
    task:
      kind: number
      needs_lab: true
      question: How many false alarms does the clinic have at that point?
      answer: start.fp
      conceal: [matrix, fp, tn, fpr, precision, f1, accuracy, pr]
      hint: False alarms are healthy patients. Which axis is about the healthy, and how many healthy are there?
      solution: >-
        The false positive rate is a share of the healthy: {start.fpr} of {start.negatives} is {start.fp}. That is more than the
        {start.tp} ill patients who are caught ({start.recall} of {start.positives}).

  - name: pairs
    title: The area counts pairs
    teaches: roc
    population: few
    set: {t: 0.5}
    focus: [picture]
    introduces: [roc_auc]
    notation: textbook
    text: |
      The **area under the ROC curve (AUC)** sums up the whole curve. You can find it without drawing.

      Take {start.positives} ill and {start.negatives} healthy patients. Pair each ill patient with each healthy one. A
      pair earns 1 if the ill patient has the higher score, ½ for a tie, and otherwise 0. AUC is the average.
    picture: {kind: pairgrid}
    task:
      kind: number
      needs_lab: true
      question: What is the AUC of these {start.n} patients?
      answer: start.roc_auc
      conceal: [roc, roc_auc]
      mistakes:
        - {value: tie-as-loss.recall, why: "One pair has two equal scores. A tie earns ½, not 0."}
        - {value: tie-as-win.recall, why: "One pair has two equal scores. A tie earns ½, not 1."}
      hint: Count the squares where the orange score is higher. Add ½ for the tie. Divide by the number of squares.
      solution: >-
        The ill patient wins {tie-as-loss.tp} pairs and ties one, so AUC is {start.roc_auc}. Shade those squares, and their
        edge is the ROC curve. That is why the share of pairs is also an area.
    takeaway: "**AUC** is the probability that a random positive scores higher than a random negative, with ties counted as half."

  - name: auc
    title: AUC and the threshold
    teaches: roc
    set: {t: 0.5}
    focus: [roc, roc_auc, accuracy]
    notation: textbook
    text: |
      Back to our {start.n} patients. Their AUC[[, the shaded area,|]] is {start.roc_auc}. Guessing gets about 0.5, and
      a perfect model gets 1.

      So pick one ill and one healthy patient at random. AUC is the **probability** that the ill one has the higher
      score, with a tie counted as half.
    task:
      kind: predict
      question: You raise the threshold to {strict.threshold}, and accuracy falls. What does AUC do?
      options:
        - name: falls
          text: It falls, because more predictions are wrong
          misconception: auc-as-accuracy
          why: Accuracy counts right predictions. AUC only asks which of two scores is higher.
        - name: stays
          text: It stays, because the scores keep their order
          correct: true
          why: >-
            At {strict.threshold} accuracy is down to {strict.accuracy}, and AUC is still {start.roc_auc}. It judges the
            order of the scores. You still have to choose a good threshold.
        - name: rises
          text: It rises, because there are fewer false alarms
          misconception: auc-needs-threshold
          why: That moves you *along* the curve. The curve does not change, so its area does not.
      see:
        text: Drag the threshold up to {strict.threshold}, and watch the AUC.
        set: {t: 0.9}

  - name: positive-class
    title: Positive for what?
    teaches: matrix
    population: quoted
    set: {t: 0.5}
    focus: [matrix, recall, precision, accuracy, controls]
    text: |
      This result is often quoted for the heart data. On {start.n} patients, recall is {start.recall} and precision is
      {start.precision}.

      But it comes from a copy of the file in which the labels are swapped. Its **positive class**, the orange group
      that we look for, is the *healthy*.
    task:
      kind: predict
      question: Make the ill the positive class, with every diagnosis as it was. What changes?
      options:
        - name: recall-and-precision
          text: Recall and precision, but not accuracy
          correct: true
          why: >-
            Recall becomes {corrected.recall} and precision {corrected.precision}, because both are about the positive
            class. Accuracy stays at {corrected.accuracy}. Always say which class is positive.
        - name: accuracy
          text: Accuracy, but not recall or precision
          why: Each of the {start.n} predictions is just as right or wrong as before.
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
      In our clinic, {start.positives} of the {start.n} patients are ill. Now a sports watch uses the same model on
      {joggers.n} joggers. Only {joggers.positives} of them are ill: a strong **class imbalance**.

      Suppose that ill joggers score like ill patients, and healthy joggers like healthy patients.
    task:
      kind: predict
      question: Which curve changes shape?
      options:
        - name: roc
          text: The ROC curve, but not the PR curve
          misconception: precision-is-fixed
          why: Each ROC rate is a share of one class, whatever its size. It is precision that mixes the two classes.
        - name: both
          text: Both the ROC curve and the PR curve
          why: One ROC rate is about the ill alone, and the other about the healthy alone. Neither depends on the size of the other class.
        - name: pr
          text: The PR curve, but not the ROC curve
          correct: true
          why: >-
            Precision falls from {start.precision} to {joggers.precision}, and the PR curve falls with it. The ROC curve
            hardly moves, although most alarms are now false.
      see:
        text: Switch to the joggers, and watch both curves.
        set: {prevalence: 0.01}

  - name: when-roc-flatters
    title: When ROC looks too good
    teaches: choosing
    population: payments
    set: {t: 0.5}
    focus: [roc, pr]
    text: |
      Here is the fraud model again: {start.positives} frauds among {start.n} payments. Its AUC is {start.roc_auc},
      higher than the heart model’s.

      The ring starts at threshold {start.threshold}. Lowering that to {corner.threshold} moves it near the top left corner. There the
      model catches {corner.recall} of the frauds, with a false positive rate of only {corner.fpr}.
    task:
      kind: predict
      question: At that point, how many of the blocked payments are actual frauds?
      conceal: [pr]
      options:
        - name: most
          text: More than 8 in 10
          misconception: auc-is-enough
          why: The false positive rate is small, but it is a share of {start.negatives} honest payments.
        - name: half
          text: Close to 5 in 10
          why: Work out the two counts. Take {corner.recall} of {start.positives} frauds, and {corner.fpr} of {start.negatives} honest payments.
        - name: few
          text: Fewer than 2 in 10
          correct: true
          why: >-
            It blocks {corner.tp} frauds and {corner.fp} honest payments, so precision is {corner.precision}. The ROC
            curve does not show that, and the PR curve does.
      see:
        text: Drag the threshold down to {corner.threshold}, and watch both rings.
        set: {t: 0.01}
    takeaway: With rare positives, look at the PR curve too.

  - name: neighbours
    title: Ask the neighbours
    teaches: honest-testing
    population: neighbours
    set: {t: 0.5}
    focus: [picture]
    text: |
      Here is another model, **k nearest neighbours**. It finds the *k* past patients who are most like a new one. Its
      score is the share of them who were ill. Here *k* is 15.

      Each dot is a past patient, placed by two measurements: cholesterol, and how much the heart’s signal (ECG) changes
      during exercise.
    picture: &scatter
      kind: neighbours
      across: {column: cholesterol, label: Cholesterol, range: [140, 420], start: 280, step: 10}
      up: {column: ST by exercise, label: ECG change, range: [0, 4.4], start: 2, step: 0.2}
      k: 15
      new_case: New patient
    task:
      kind: choose
      needs_lab: true
      question: "[[Drag the new patient around.|Imagine the new patient in other places.]] Which measurement changes the score more?"
      options:
        - name: ecg
          text: The ECG change, by far
          correct: true
          why: >-
            Near the top, most neighbours are ill. Near the bottom, most are healthy. From left to right, the mix of
            colours changes much less.
        - name: cholesterol
          text: Cholesterol, by far
          why: Its numbers are larger, but ill and healthy patients have much the same cholesterol here. Compare left with right, and then top with bottom.
        - name: both
          text: Both about equally
          why: Both count equally in the *distance*. But the colours change far more from bottom to top than from left to right.

  - name: scaling
    title: What does “near” mean?
    teaches: honest-testing
    population: neighbours
    set: {t: 0.5}
    focus: [picture, accuracy, controls]
    text: |
      “Near” depends on the units. Two patients may differ by 100 in cholesterol, but only by 1 or 2 in ECG change.

      So we have **scaled** both measurements to the same spread. With that, this small model has an accuracy of
      {start.accuracy}.
    picture: {<<: *scatter, unscaled_when: {units: raw}}
    task:
      kind: predict
      question: What happens to accuracy if we leave each in its own units?
      options:
        - name: same
          text: It stays, because the facts are the same
          misconception: scale-does-not-matter
          why: The facts are the same, but the distances are not. So patients get other neighbours.
        - name: falls
          text: It falls, because large numbers take over
          correct: true
          why: >-
            Cholesterol now decides who is near, so the circle stretches into a band. The useful ECG change hardly counts. Accuracy falls from
            {start.accuracy} to {unscaled.accuracy}, which is no better than calling everyone healthy.
        - name: rises
          text: It rises, because no detail is thrown away
          why: Scaling throws nothing away. It only changes the units, like centimetres to metres.
      see:
        text: Put the measurements “in their own units”, and watch who the neighbours are.
        set: {units: raw}

  - name: four-scores
    title: Only one neighbour
    teaches: roc
    set: {t: 0.5, model: knn, k: 15}
    focus: [roc, controls]
    text: |
      From here on, the model finds neighbours with all 13 measurements, scaled. With k = 15, this is its ROC curve.

      With k = 1, it asks just one neighbour. That patient was either ill or healthy, so every score is 1 or 0.
    task:
      kind: predict
      question: What does the ROC curve look like then?
      options:
        - name: one-corner
          text: Two straight lines, with one bend
          correct: true
          why: >-
            Every threshold between 0 and 1 gives the same matrix, and so the same point. A curve needs many different
            scores. Many pairs are now ties, and each earns ½ in the AUC of {one.roc_auc}.
        - name: same
          text: A rounded arch, much as it is now
          misconception: roc-from-classes
          why: The curve gets a new point when the threshold passes a score. There are only two scores to pass.
        - name: perfect
          text: A perfect path through the top left
          why: A score of 0 or 1 looks certain, but it can still be wrong.
      see:
        text: Slide k down to 1, and watch the ROC curve.
        set: {k: 1}

  - name: folds
    title: Five folds take turns
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 15}
    focus: [picture]
    text: |
      Where did those scores come from? First we sealed {test.n} patients in an envelope: the **test set**. We split the
      other {start.n} into five groups, or **folds**.

      A model learns from four folds, its **training set**. It then scores the fifth, its **validation set**. The folds
      take turns at this. That is **cross-validation**.
    picture: {kind: folds, column: fold, sealed: test}
    task:
      kind: choose
      needs_lab: true
      question: "[[Go through the five turns. |]]Follow one patient in fold 3. How is she used?"
      options:
        - name: trains-one
          text: One model learns from her, and four score her
          why: Look down the column of fold 3. It is the validation set in only one turn.
        - name: all-five
          text: Five models learn from her, and one scores her
          misconception: training-score-counts
          why: Then the model that scores her would already know her answer. In turn 3, her fold is kept out.
        - name: trains-four
          text: Four models learn from her, and one scores her
          correct: true
          why: >-
            The one that scores her is the one that never saw her. So all {start.n} patients get one fair score each.
            Together they give a validation accuracy of {start.accuracy}.
    takeaway: In **cross-validation**, the folds take turns as the **validation set**.

  - name: memorising
    title: Scoring the training set
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 1}
    focus: [matrix, accuracy, controls]
    text: |
      Why go to all that trouble? We could train one model on all {start.n} patients, and let it score those same patients.

      Try it with k = 1, where the model copies the answer of the one nearest past patient. Its validation accuracy is
      {start.accuracy}.
    task:
      kind: predict
      question: What is its accuracy on the very patients that it trained on?
      options:
        - name: half
          text: Close to 50%
          why: The model has seen these patients before. Who is the nearest past patient to each of them?
        - name: same
          text: Close to 75%
          misconception: training-score-counts
          why: That would be so if the model had learned only a general rule. This one remembers every patient.
        - name: perfect
          text: Close to 100%
          correct: true
          why: >-
            Each patient’s nearest neighbour is that same patient, so it scores {memorised.accuracy}. A model that does
            far better on its training set than on new cases is **overfitting**.
      see:
        text: Switch the patients to “training”.
        set: {split: train}

  - name: too-many
    title: Too few, or too many
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 15}
    focus: [roc, roc_auc, controls]
    text: |
      With one neighbour, one unusual patient can change your result. A model that depends so much on its training set
      has high **variance**.

      More neighbours make it steadier. Validation AUC rises from {one.roc_auc} with one neighbour to {start.roc_auc}
      with 15. So why not ask *all* the training patients?
    task:
      kind: predict
      question: What happens to AUC when k is “all”?
      options:
        - name: underfits
          text: It falls, because all scores become alike
          correct: true
          why: >-
            Everyone in a fold now has the same neighbours, and so the same score. AUC falls to {everyone.roc_auc}, like
            guessing. A model too simple to follow the pattern is **underfitting**. It has high **bias**.
        - name: overfits
          text: It falls, because the model remembers more
          misconception: fit-backwards
          why: Overfitting comes from *few* neighbours. With many, no single patient matters.
        - name: improves
          text: It rises, because there is more evidence
          why: If everyone is your neighbour, your own measurements no longer change your score.
      see:
        text: Slide k all the way up, and watch the curve.
        set: {k: all}
    takeaway: Nearest neighbours needs scaled measurements. Too few neighbours **overfit**, and far too many **underfit**.

  - name: sweet-spot
    title: Between the extremes
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 1}
    show: tuning
    focus: [cases, controls]
    text: |
      This chart shows accuracy for each k, on the training set and on the validation folds. After 20, k grows in jumps.

      At k = 1 the lines are far apart: the model memorises, or **overfits**. At “all”, both are low: it is too simple, or
      **underfits**.

      Only one of the lines estimates how the model will do on new patients.
    task:
      kind: find
      question: "[[Leave the threshold alone. Drag along the chart to a k that|Which k]] should be right for at least 80% of new patients[[.|?]]"
      goal: {at_least: {threshold: 0.5, accuracy: 0.8}, at_most: {threshold: 0.5}, free: [k]}
      missed: Validation accuracy is {now.accuracy} at threshold {now.threshold}. You want at least 80% at {start.threshold}.
      hint: Follow the validation line, and ignore the training one.
      solution: >-
        Many values do about equally well, and each figure is only an estimate. The drop at 150 is the threshold’s fault: most
        scores there are just below {start.threshold}. At {bunched-best.threshold}, accuracy is still {bunched-best.accuracy}.

  - name: tune
    title: Make your choice
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 3}
    focus: [matrix, recall, controls]
    controls: [split]
    text: |
      The **test set** of {test.n} patients is still sealed in its envelope. No model has learned from them, and no
      choice has used them.

      The clinic wants to miss few ill patients. Make your final choice now, on the validation folds. Then we open the
      envelope.
    task:
      kind: find
      question: Choose k and a threshold that give a recall of at least 90%, with at most 58 false alarms.
      goal: {at_least: {recall: 0.9}, at_most: {fp: 58}, free: [k]}
      hint: A small k gives too few different scores. Try a k from 16 to 100, and lower the threshold until recall just passes 90%.
      solution: Several choices meet the goal.[[ This one is kept for the next step.|]]

  - name: open-the-envelope
    title: Open the envelope
    teaches: honest-testing
    set: {t: 0.25, model: knn, k: 8, split: test}
    keep: [t, k]
    focus: [matrix, recall, controls]
    controls: [k, split]
    text: |
      Here is the test set: {start.n} patients who played no part in your choice. At threshold {now.threshold}, the model
      catches {now.tp} of the {start.positives} who are ill, and flags {now.fp} of the {start.negatives} healthy.

      [[Try other values of k and the threshold. Some|Some other values of k and the threshold]] may
      do better on these patients.
    task:
      kind: choose
      question: Which result do you report?
      options:
        - name: best-on-test
          text: The best test result that I can find
          misconception: tune-on-test
          why: Then the test set has helped to choose, and your result includes its luck. You cannot expect that luck with new patients.
        - name: first-on-test
          text: The test result of my first choice
          correct: true
          why: A test result is fair only if the test set played no part in any choice. Test once, at the end, and report what you get.
        - name: best-on-folds
          text: The validation result that I reached
          misconception: tuned-score-holds
          why: You made your choice because it looked good there. So that result includes some of the folds’ luck.
    takeaway: Learn on the **training set**, choose on the **validation set**, and open the **test set** once.

  - name: three-sets
    title: Three sets, three winners
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 1}
    focus: [picture]
    text: |
      Reports and exams often give a table like this. Each row is a model, and each column is a set of patients.

      A colleague tried three values of k, and worked out every AUC, even on the test set. Now each column has a
      different winner.
    picture:
      kind: results
      caption: AUC of three models
      figure: roc_auc
      rows: {k = 1: {k: 1}, k = 15: {k: 15}, k = 150: {k: 150}}
      columns: {Training: {split: train}, Validation: {split: folds}, Test: {split: test}}
    task:
      kind: choose
      needs_lab: true
      question: Which model should she choose?
      options:
        - name: training
          text: The one with k = 1
          misconception: training-score-counts
          why: It wins on the training set, because it remembers those patients. It is the worst on the other two sets.
        - name: validation
          text: The one with k = 15
          correct: true
          why: >-
            It wins on the validation set, which is the set for choosing. She should then report its test AUC,
            {chosen-on-test.roc_auc}, although another model happened to get more.
        - name: test
          text: The one with k = 150
          misconception: tune-on-test
          why: It wins on the test set. If she chooses by that column, she has no fair figure left to report.

  - name: intervals
    title: Could it be luck?
    teaches: honest-testing
    set: {t: 0.5, split: test}
    focus: [picture]
    introduces: [intervals, rivals]
    paper_positions: [{split: folds}]
    text: |
      Back to the first model. It caught {opening.tp} of {opening.positives} ill patients in validation, and {start.tp} of
      {start.positives} in the test set. Is it really better there?

      Other patients would give other counts. A **95% confidence interval** shows the true values that fit a count. Made
      this way, about 95 intervals in 100 contain the true value.
    picture: {kind: compare, metric: recall, rows: {Validation: opening, Test set: start}, intervals: true, axis_from: 0.5}
    task:
      kind: choose
      needs_lab: true
      question: What do the two confidence intervals tell you, at threshold {start.threshold}?
      options:
        - name: better
          text: The true recall is higher in the test set
          misconception: luck-as-difference
          why: The measured recall is higher. But any true recall from {opening.recall_low} to {opening.recall_high} fits both counts.
        - name: equal
          text: The true recall is exactly the same in both
          why: Wide intervals that overlap mean “we cannot tell”. They do not prove that there is no difference.
        - name: luck
          text: The gap between the two could be luck
          correct: true
          why: >-
            They overlap a lot: {opening.recall_low} to {opening.recall_high}, and {start.recall_low} to {start.recall_high}.
            The test set’s is wider, because it has fewer ill patients. Give counts or an interval with every figure.
    takeaway: A small test set gives a wide **confidence interval**. A small gap between two figures may be luck.

notes:
  goals:
    - Draw a ROC curve, and state what AUC does and does not mean.
    - Recognise overfitting and underfitting.
    - Tell training, validation and test figures apart, and use each for its own purpose.
  timing:
    - In class, allow 25, 20 and 15 minutes for the three parts.
    - Press S on the ROC step to sweep the threshold while you talk.
  mistakes:
    - AUC is read as accuracy. Move the slider, and point at the one that stays still.
    - Filling in the data’s six missing values, and scaling, happen fold by fold. Doing either before the split leaks the test set. “Do it in Python” shows how.
    - A fall in accuracy need not be underfitting. At k = 150, accuracy is {bunched.accuracy} at threshold {bunched.threshold}, yet AUC is still {bunched.roc_auc}. Only with nearly all the patients is the order lost.
    - With k at “all”, AUC is {everyone.roc_auc} and not exactly 0.5, because the five training sets differ slightly in their share of the ill.
    - Overlapping confidence intervals are a rough guide. Two rates can differ by more than luck when their intervals overlap a little.
    - “ECG change” is the depression of the ST segment in exercise, compared with rest.
    - Students want to go back and retune once they have seen the test set. Let them, then ask what is left to test on.
    - The first model’s AUC is {test.roc_auc} on the test set and {opening.roc_auc} on the folds. That is mostly the luck of a small sample, and partly that the final model learns from all five folds.
    - The joggers’ scores are those of {opening.n} patients with a little noise, so the left end of their PR curve is a guess.
    - The much-quoted result also has {quoted.n} patients, but they come from another split. They are not our sealed test set.
  prompts:
    - The much-quoted precision is {quoted.precision}, with an interval from {quoted.precision_low} to {quoted.precision_high}. A rival is two points higher. Is it better?
    - A hundred teams try their models on one public test set. What does the winner’s score tell you?
