version: 1
title: Who gets a loan?
short: Loans
summary: A refused loan is a false alarm with a face.
credit: "{opening.n} simulated applicants."
data: loans.csv
columns: {label: defaulted, score: risk, positive: yes}
words: {cases: applicants, positive: Defaults, negative: Repays, fp: refused wrongly, currency: £}
lab:
  extras: [baseline, intervals, cost, table]
  miss_cost: amount
  controls:
    price: {label: A wrong refusal costs, options: [500, 2000], slider: true}
facts:
  strict:
    at: {t: 0.7}
  branch:
    counts: {tp: 8, fn: 2, fp: 9, tn: 81}
steps:
  - name: predict
    title: Stricter
    text: We flag {now.flagged} of {start.n}.
    set: {t: 0.3}
    highlight: [recall]
    task:
      kind: predict
      question: Will recall rise at {strict.threshold}?
      options:
        - {text: No, why: It falls to the share caught there., correct: true}
        - {text: Yes, why: A higher line flags fewer., misconception: threshold-backwards}
      see: {text: Drag it there., set: {t: 0.7}}
  - name: count
    title: One branch
    text: Here is one branch's year.
    figure: {kind: matrix, of: branch, metrics: [recall]}
    task: {kind: number, question: Precision?, answer: branch.precision, solution: "It is {branch.precision}."}
  - name: tree
    title: As a tree
    text: Split them twice.
    task: {kind: tree, question: Fill it in., of: branch, solution: Count the flagged.}
  - name: goal
    title: Choose
    text: Catch most defaults.
    set: {t: 0.9}
    show: cost
    task:
      kind: find
      question: Reach a recall of 80% as cheaply as you can.
      goal: {at_least: {recall: 0.8}, lowest: cost}
      hint: Go left.
      solution: Threshold {best.threshold} costs {best.cost}.
takeaways: [Price both mistakes.]
