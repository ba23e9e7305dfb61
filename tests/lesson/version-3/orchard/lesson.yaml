# Uses every field and kind of picture that version 3 added. It must open, unchanged, in every release.
version: 3
title: Bruised apples
summary: A sample of the third version of the format.
credit: Sixty simulated apples.
intro: true
data: apples.csv
columns: {label: bruised, score: risk, positive: 1}
words:
  cases: apples
  positive: Bruised
  negative: Sound
  positives: bruised apples
  negatives: sound apples
  metric_names: {recall: Sensitivity, fpr: 1 − specificity, tpr: True positive rate}
lab:
  cards: [recall, precision, f1, balanced_accuracy]
  extras: [cost, intervals]
  miss_cost: 4
  controls:
    price: {label: A false alarm costs, options: [1, 2]}
populations:
  six: {scores: {positive: [0.9, 0.7, 0.4], negative: [0.6, 0.4, 0.2]}}
facts:
  flag-none: {counts: {tp: 0, fp: 0, fn: 20, tn: 40}}
  held-back: {counts: {tp: 7, fp: 3, fn: 3, tn: 17}}
misconceptions:
  upside-down: {label: turned the ratio upside down, idea: base-rates}
  looks-decide: {label: judged an apple by its looks}
notes:
  timing:
    - |
      | Part | Minutes |
      |---|--:|
      | The pictures | 10 |
  prompts: ["Which would you buy? ![A bruised apple beside a sound one](apples.svg)"]
takeaways_focus: [recall, precision]
takeaways: [Every picture is drawn from the data.]

steps:
  - name: named
    title: A metric's own name
    set: {t: 0.3}
    focus: [recall]
    text: Balanced accuracy is {start.balanced_accuracy}.
    task:
      kind: predict
      question: What does the usual threshold do to sensitivity?
      options: [{text: It falls, why: Fewer are flagged., correct: true}, {text: It rises, why: It cannot.}]
      see: {text: Go to the usual threshold., set: {price: 2}, from_defaults: true}
  - name: error-types
    title: Two types of error
    set: {}
    focus: [matrix, error_types]
    text: Each mistake has a number.
    task: {kind: find, question: Miss none., goal: {at_least: {recall: 1}}, hint: Go lower., solution: Done.}
  - name: ratio
    title: A table, and arithmetic
    focus: [matrix]
    text: |
      | Apples | Flagged | Cleared |
      |---|--:|--:|
      | Bruised | {now.tp} | {now.fn} |
      | Sound | {now.fp} | {now.tn} |

      ![A bruised apple beside a sound one](apples.svg)

      A box costs $5 and a crate $10.
    task:
      kind: number
      question: How many times as often is a bruised apple flagged as a sound one?
      answer: start.recall / start.fpr
      mistakes: [{value: start.fpr / start.recall, why: Turn it over., misconception: upside-down}]
      solution: The two rates are {held-back.recall - held-back.fpr as percent} apart in the other sample.
  - name: image
    title: A picture file
    text: One is bruised.
    picture: {kind: image, file: apples.svg, alt: A bruised apple beside a sound one, caption: A drawing.}
    task:
      kind: choose
      question: What does the camera go by?
      options:
        - {name: score, text: A score, why: It flags the high ones., correct: true}
        - {name: looks, text: Beauty, why: It has no taste., misconception: looks-decide}
  - name: accuracy
    title: Accuracy
    set: {}
    text: Beside flagging none.
    picture: {kind: accuracy, of: flag-none, names: [The camera, Flagging none]}
  - name: cells
    title: Cells
    text: With totals.
    picture: {kind: cells, show: totals, blank: [tn]}
  - name: compare
    title: Two samples
    set: {}
    text: With intervals.
    picture:
      kind: compare
      metric: recall
      rows: {Ours: start, Held back: held-back}
      intervals: true
      goal: 0.9
      axis_from: 0.3
  - name: expected-costs
    title: One apple
    text: Two lines cross.
    picture: {kind: expected_costs, blank: true}
  - name: folds
    title: Folds
    text: Four take turns.
    picture: {kind: folds, column: fold, sealed: held-back}
  - name: means
    title: Two means
    text: F1 comes later.
    picture: {kind: means, after_answer: [f1]}
  - name: neighbours
    title: Neighbours
    text: Five vote.
    picture:
      kind: neighbours
      across: {column: weight_g, label: Weight, start: 150, step: 5, range: [110, 200]}
      up: {column: softness, start: 5, step: 0.5}
      k: 5
      new_case: New apple
      unscaled_when: {price: 2}
  - name: results
    title: Results
    text: At two thresholds.
    picture: {kind: results, figure: recall, rows: {Camera: {}}, columns: {Low: {t: 0.3}, High: {t: 0.7}}}
  - name: strips
    title: Strips
    text: From faint to dark.
    picture: {kind: strips}
  - name: tradeoff
    title: The trade-off
    text: With a peak.
    picture: {kind: tradeoff, metrics: [precision, f1], peaks: [f1], goal: 0.9, axis_from: 0.2, so_far: true}
  - name: tree
    title: A tree
    text: The cleared meet.
    picture: {kind: tree, gather: cleared, blank: result}
  - name: pairgrid
    title: Every pair
    population: six
    text: AUC is {start.roc_auc}.
    picture: {kind: pairgrid}
