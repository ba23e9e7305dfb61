version: 1
title: Judging a model honestly
short: Heart
order: 5
minutes: 18
summary: Trace the ROC curve, see what its area means, and tune a model without fooling yourself.
credit: >-
  Real patients from Cleveland (Janosi, Steinbrunn, Pfisterer and Detrano, doi:10.24432/C52P4X, CC BY 4.0).
data: cleveland.csv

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

lab:
  threshold: 0.5
  cards: [recall, fpr, precision, f1, accuracy]
  extras: [intervals]
  compare: model
  tuning: {along: k, lines: split}
  controls:
    model:
      label: Model
      options: {logistic: smooth, knn: neighbours}
    k:
      label: k
      slider: true
      when: {model: knn}
      options: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
      default: 5
    split:
      label: Patients
      options: {train: training, folds: held out, test: test set}
      default: folds
      sealed_until: {test: tune}

facts:
  quoted:
    counts: {tp: 43, fp: 8, fn: 7, tn: 33}
  corrected:
    swap: quoted
  rare:
    at: {t: 0.5}
    prevalence: 0.01
  memorised:
    at: {model: knn, k: 1, split: train}
  fresh:
    at: {model: knn, k: 1}
  test:
    at: {split: test}

steps:
  - name: positive-class
    title: Positive for what?
    teaches: matrix
    set: {t: 0.5}
    text: |
      The **positive class** (orange) is the group that we look for. Tutorials quote this result for heart
      disease, but their copy of the data is upside down: its positive class is the healthy.
    figure:
      kind: matrix
      of: corrected
      caption: The much-quoted result, for {quoted.n} patients
      metrics: [recall, precision]
      swap: true
      opens_swapped: true
    task:
      kind: predict
      question: Call disease the positive class instead. What changes?
      options:
        - text: nothing, since no decision changed
          misconception: positive-is-arbitrary
          why: Recall and precision are about the positive class alone.
        - text: recall and precision
          correct: true
          why: Recall becomes {corrected.recall} and precision {corrected.precision}. Accuracy stays at {corrected.accuracy}. Try the button.
        - text: accuracy
          why: The same {quoted.n} decisions are just as right or wrong as before.

  - name: roc
    title: From corner to corner
    teaches: roc
    set: {t: 1}
    highlight: [roc, recall, fpr]
    text: |
      In our lab of {start.n} patients, disease is the positive class. The **ROC curve** plots the share of the ill who
      are flagged (recall, upwards) against the share of the healthy who are flagged (the false positive
      rate, across).

      Nobody is flagged yet, so the ring starts at the bottom left.
    task:
      kind: predict
      question: You lower the threshold to 0. Where does the ring end up?
      conceal: [roc]
      options:
        - text: top left
          why: That corner is perfection, with every ill patient flagged and no healthy one. Threshold 0 flags the healthy too.
        - text: top right
          correct: true
          why: >-
            Everyone is flagged, so both shares are 100%. A good model climbs first and turns right late. Guessing
            flags both groups alike, and follows the diagonal.
        - text: bottom right
          why: That would be flagging every healthy patient and no ill one.
      see:
        text: Drag slowly all the way to the left. Each orange dot lifts the ring, and each blue dot pushes it right.
        set: {t: 0}

  - name: auc
    title: What the area means
    teaches: roc
    set: {t: 0.5}
    highlight: [roc]
    text: |
      The area under the ROC curve, **AUC**, is {start.roc_auc} here. Pick one ill and one healthy patient at
      random. Did the ill one get the higher score? Keep drawing, and watch the tally.
    figure:
      kind: pairs
    task:
      kind: choose
      question: Which of these is true?
      options:
        - text: AUC is the share of the model’s decisions that are right
          misconception: auc-as-accuracy
          why: That is accuracy. Drag the slider, and it changes while AUC does not.
        - text: AUC is the share of pairs in the right order
          correct: true
          why: AUC judges the order only. Guessing gets 0.5. Even at 1, a badly placed threshold makes mistakes.
        - text: with an AUC of 1, no threshold makes a mistake
          misconception: auc-as-accuracy
          why: At 1, *some* threshold is perfect. Threshold 0 would still flag every healthy patient.

  - name: when-roc-flatters
    title: When ROC flatters
    teaches: choosing
    set: {t: 0.5}
    text: |
      Nearly half of these hospital patients are ill. Suppose that a watch runs the same model on
      {rare.n} joggers, of whom {rare.positives} are. If the ill and the healthy score as they do here, its ROC curve
      stays the same.
    figure:
      kind: matrix
      of: rare
      caption: Expected among the joggers, at threshold {start.threshold}
    task:
      kind: choose
      question: What would warn you that most of its alarms are false?
      options:
        - text: their PR curve
          correct: true
          why: Precision sinks from {start.precision} in the hospital to {rare.precision} among the joggers, and takes their PR curve with it.
        - text: their AUC
          why: It would still be {start.roc_auc}. AUC does not depend on prevalence.
        - text: their false positive rate
          misconception: fpr-of-alarms
          why: It divides by the healthy, so it stays the same however many of them there are.

  - name: four-scores
    title: Ask the neighbours
    teaches: roc
    set: {t: 0.5, model: knn, k: 3}
    highlight: [cases, roc]
    text: |
      So far the model was a smooth one, logistic regression. **k nearest neighbours** (kNN) finds the *k*
      most similar past patients, and its score is the share of them who were ill.

      With k = 3 there are just four possible scores. Drag the slider: the ring can only jump between a few
      corners.
    task:
      kind: choose
      question: A colleague sends you only “ill” or “healthy” for each patient. Can you trace her model’s ROC curve?
      options:
        - text: no, I need her scores
          correct: true
          why: A curve comes from moving the threshold, and only scores let you move it. The fewer different scores, the fewer points.
        - text: yes, decisions are all that it needs
          misconception: roc-from-classes
          why: Decisions make one matrix, and so one point. Software will join it to the corners, but that is not her model’s curve.

  - name: memorising
    title: Marking your own homework
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 1}
    show: tuning
    highlight: [controls, accuracy]
    text: |
      A model learns from *training* patients. So far, each patient was scored while *held out*: we split them
      into five groups, or *folds*, and scored each fold with a model trained on the other four. That is
      **cross-validation**.

      With k = 1, held-out accuracy is {fresh.accuracy}.
    task:
      kind: predict
      question: What is its accuracy on the very patients that it trained on?
      conceal: [cases]
      options:
        - text: about the same
          why: It would be, if the model had only learned a general rule. This one has memorised.
        - text: perfect
          correct: true
          why: >-
            Each patient’s nearest neighbour is that same patient, so it scores {memorised.accuracy}. This is
            **overfitting**. Slide k, and trust only the held-out line.
      see:
        text: Switch the patients to “training”.
        set: {t: 0.5, model: knn, k: 1, split: train}

  - name: tune
    title: Make your choice
    teaches: honest-testing
    set: {t: 0.5, model: knn, k: 3}
    highlight: [controls, recall, fp]
    text: |
      Before any of this, we sealed {test.n} more patients in an envelope: the **test set**. Nothing was learned
      from them, not even how to fill in a missing measurement or rescale the others.

      Choose k and the threshold now, using the held-out folds. Then we open the envelope.
    task:
      kind: find
      question: Choose k and a threshold that catch at least 90% of the ill, with at most 58 false alarms.
      goal:
        at_least: {recall: 0.9}
        at_most: {fp: 58}
        free: [k]
      hint: A small k has too few scores to be fine-tuned. Try k above 15, and lower the threshold until recall just passes 90%.
      solution: >-
        Several choices meet the goal. One of them has a recall of {best.recall} with {best.fp} false alarms.
        Leave the lab as it is, and go on.

  - name: open-the-envelope
    title: Open the envelope
    teaches: honest-testing
    set: {t: 0.25, model: knn, k: 16, split: test}
    keep: [t, k]
    highlight: [recall, fp]
    text: |
      Here are {start.n} patients who played no part in your choice. The lab has kept your k and your threshold.
      **Before you touch anything**, read off the recall and the false alarms.

      Then explore. You will probably find another k or threshold that does better on these patients.
    task:
      kind: choose
      question: Which result do you report?
      options:
        - text: the best that I can find on the test set
          misconception: tune-on-test
          why: Then the test set has helped to choose, and you would be reporting its luck. New patients will not repeat that luck.
        - text: the one for the choice that I had already made
          correct: true
          why: A test set is honest only once. Tune on the folds, test at the end, and report what you get.
        - text: the one from the training patients
          why: You saw k = 1 score {memorised.accuracy} there, by memorising.

  - name: intervals
    title: How sure is that?
    teaches: honest-testing
    set: {t: 0.25, model: knn, k: 16, split: test}
    keep: [t, k]
    highlight: [recall, precision]
    text: |
      Another {start.n} patients would give other numbers. A **95% interval**, shown under the fractions, gives
      the plausible values for all such patients. Ranges made this way hold the truth about 95 times in 100.

      The much-quoted precision was {quoted.tp} of {quoted.flagged}, or {quoted.precision}. Its interval runs
      from {quoted.precision_low} to {quoted.precision_high}.
    task:
      kind: choose
      question: A rival model’s precision is two points higher, on a test set of that size. Is it better?
      options:
        - text: yes, the higher number wins
          why: Two points is about one patient. Luck moves these figures far more than that.
        - text: no, they are equally good
          why: It may really be better, or worse. A wide interval means “we do not know”, not “no difference”.
        - text: there are too few patients to tell
          correct: true
          why: The gap is tiny beside the interval. Give the counts or an interval with every figure.

takeaways:
  - Say which class is positive. Recall and precision depend on it.
  - The **ROC curve** needs scores. **AUC** is the chance that a random positive outscores a random negative.
  - With rare positives ROC can flatter, so look at the PR curve too.
  - Tune on held-out folds. Open the test set once, at the end.
  - Small test sets give wide intervals.

notes:
  goals:
    - Trace a ROC curve, and state what AUC does and does not mean.
    - Tell training, cross-validated and test figures apart, and use each for its own purpose.
  timing:
    - In class, allow 35 minutes, or split the lesson after “When ROC flatters”.
    - Press S on the ROC step to sweep the threshold while you talk.
  mistakes:
    - AUC is read as accuracy. Move the slider, and point at the one that stays still.
    - Filling in the data’s six missing values, and scaling, happen inside the pipeline, fold by fold. Doing either before the split leaks the test set. “Do it in Python” shows the pipeline.
    - Students want to go back and retune once they have seen the test set. Let them, then ask what is left to test on.
    - This test set happens to be easier than the folds. The smooth model’s AUC is {test.roc_auc} on it and {opening.roc_auc} on them. That is the luck of a small sample.
  prompts:
    - The much-quoted result has a false positive rate of {quoted.fpr} and a specificity of {quoted.specificity}. What do those become when the classes are swapped?
    - A hundred teams try their models on one public test set. What does the winner’s score tell you?
