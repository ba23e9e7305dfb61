version: 2
title: Two clinics
short: Clinics
further: true
minutes: 20
summary: One risk score, used in two places.
credit: "{opening.n} simulated patients."
data: patients.csv
columns: {label: ill, score: risk, positive: yes, count: people}
words: {cases: patients, positive: Ill, negative: Well, tp: ill and treated, tn: well and sent home, currency: €}

lab:
  extras: [intervals, cost, calibration, groups]
  miss_cost: 30
  controls:
    year:
      label: Year
      for: [main, sites]
      options:
        first: {label: "2023", where: {year: 2023}}
        second: {label: "2024", where: {year: 2024}}
      sealed_until: {second: choose}
    scores:
      label: Scores
      options: {plain: as given, bold: {label: bolder, score: bold}}
    price: {label: A false alarm costs, options: [10, 30]}
    prevalence: {label: Ill in town, for: town, slider: true, options: [0.01, 0.1]}

populations:
  example:
    counts: {tp: 43, fn: 7, fp: 8, tn: 33}
    words: {cases: volunteers}
  other-way: {like: example, swap: true}
  town: {credit: "A town of {town.n} simulated people."}
  village: {prevalence: 0.05, size: 200}
  sites: {group: site}
  letters:
    threshold: 0.6
    messages:
      - {subject: Fever, body: Since Monday., positive: true, flagged: true}
      - {subject: Cough, body: Only at night., positive: true}
      - {subject: Itch, body: After gardening., flagged: true}
      - {subject: Check-up, body: As every year.}

known: [matrix]

facts:
  bolder: {at: {scores: bold}}
  cheapest: {at: {}, goal: {lowest: cost}}
  seventy: {at: {}, bin: 0.7}
  split: {at: {population: sites, t.North: 0.7, t.South: 0.4}}

parts:
  - {title: One line, from: example}
  - {title: Two clinics, from: choose}

steps:
  - name: example
    formerly: [worked, older-lesson/sums]
    title: A small trial
    takeaway: A line decides.
    population: example
    focus: [matrix]
    introduces: [recall]
    controls: []
    text: "[[Drag the line.|Look at the table.]] It flags {now.flagged} of {start.n}."
    paper_thresholds: [0.3, 0.5]
    task:
      kind: number
      question: What is the recall?
      answer: start.recall
      conceal: [recall]
      mistakes: [{value: start.tp / start.tn, why: Those are two different rows.}]
      solution: "{start.tp} of {start.positives}."
  - name: swapped
    title: The other way round
    population: other-way
    notation: textbook
    text: Now precision is {start.precision}.
  - name: letters
    title: Four letters
    population: letters
    picture: {kind: inbox}
    text: Read them.
  - name: town
    title: A whole town
    population: town
    set: {prevalence: 0.1}
    focus: [precision]
    text: Precision is {now.precision}.
    task:
      kind: predict
      question: The illness gets rarer. What does precision do?
      options:
        - {name: falls, text: it falls, why: Fewer flags are right., correct: true}
        - {name: stays, text: it stays, why: It mixes both rows., misconception: precision-is-fixed}
      see: {text: Make it rarer., set: {prevalence: 0.01}}
  - name: trace
    title: Draw the curve
    set: {t: 1}
    introduces: [roc]
    text: Its area is {start.roc_auc}.
    task: {kind: trace, curve: roc, question: Drag all the way left., solution: That is the ROC curve.}
  - name: choose
    title: Make your choice
    set: {t: 0.9}
    show: cost
    text: The rule gives {start.cost_rule}.
    task:
      kind: find
      question: Catch four in five.
      goal: {at_least: {recall: 0.8}, at_most: {fpr: 0.8}, free: [scores]}
      hint: Go left.
      solution: Threshold {best.threshold} does.
  - name: next-year
    title: The year after
    set: {year: second}
    keep: [t, scores]
    show: calibration
    text: Your choice now catches {now.recall}.
  - name: each
    title: A line for each
    population: sites
    set: {t.North: 0.9, t.South: 0.2}
    show: groups
    focus: [groups]
    text: North flags {now.North.fpr} of the well, and the gap is {start.gap.fpr}.
    task:
      kind: find
      question: Bring the false positive rates within five points, and catch half in each.
      goal: {at_most: {gap.fpr: 0.05}, at_least: {North.recall: 0.5, South.recall: 0.5}}
      hint: Move either line.
      solution: "{best.North.threshold} and {best.South.threshold} do."
  - name: judge
    title: Is that fair?
    text: One score now gets two decisions.
    task:
      kind: open
      question: Which would you choose?
      options:
        - {name: one, text: one line, why: Equal scores are treated alike.}
        - {name: two, text: a line each, why: The errors fall alike.}

takeaways: [Look at each group.]
