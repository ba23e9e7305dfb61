version: 1
title: The price of a mistake
short: Fraud
order: 3
minutes: 14
summary: Trade precision against recall, read the PR curve, and find the threshold that costs a bank the least.
credit: >-
  {opening.n} simulated card payments, scored by a logistic regression that learned from other simulated
  payments.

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
  fp: false alarms
  tn: rightly passed
  currency: €

lab:
  threshold: 0.5
  cards: [recall, precision, f1, accuracy, mcc]
  extras: [baseline, metrics, table, cost]
  miss_cost: amount
  controls:
    weights:
      label: Training
      options: {plain: plain, balanced: balanced}
    price:
      label: A false alarm costs
      slider: true
      options: [1, 2, 5, 10, 20, 50]
      default: 5

facts:
  example:
    counts: {tp: 80, fp: 20, fn: 20, tn: 9880}
  balanced:
    at: {t: 0.5, weights: balanced}
  timid:
    at: {t: 0.97}
  rival:
    at: {t: 0.33, price: 20}
  rival-default:
    at: {t: 0.5, price: 20}

steps:
  - name: one-in-a-hundred
    title: One in a hundred
    teaches: precision
    set: {t: 0.5}
    text: |
      A bank checks {example.n} card payments, and {example.positives} are fraud. Last year’s system blocked
      {example.flagged}. Its accuracy, {example.accuracy}, says little, since doing nothing scores
      {example.majority_accuracy}.
    figure:
      kind: matrix
      of: example
      caption: Last year’s system
      metrics: [recall, precision]
    task:
      kind: choose
      question: Its precision is {example.precision}. What does that tell you?
      options:
        - text: how many of its blocks were fraud
          correct: true
          why: Precision starts from the {example.flagged} blocked payments, and {example.tp} of those were fraud.
        - text: how much of the fraud it stopped
          misconception: precision-as-recall
          why: That is recall. The two agree here only because misses and false alarms happen to be equally many.
        - text: how many of its decisions were right
          why: That is accuracy, which also counts the {example.tn} honest payments let through.

  - name: new-model
    title: This year’s model
    teaches: precision
    set: {t: 0.2}
    highlight: [tp, fp, precision]
    text: |
      The lab shows a new model, which looks at clues such as distance from home and the time of day. There
      are too many honest payments to draw as dots, so they are bars.

      Every false alarm is a customer whose card is refused at the till. Click that cell to see them.
    task:
      kind: number
      question: At threshold {start.threshold} it stops {start.tp} frauds, misses {start.fn}, and raises {start.fp} false alarms. What is its precision?
      answer: start.precision
      conceal: [precision]
      hint: Precision is about the blocked payments. One of the three counts is not needed.
      solution: It blocked {start.flagged} payments and {start.tp} were fraud, which is {start.precision}.

  - name: tug-of-war
    title: A tug of war
    teaches: threshold
    set: {t: 0.1}
    show: table
    highlight: [cases]
    text: |
      The table tries nine thresholds. Read along it: recall falls as precision climbs. The “Metrics” view
      draws the same thing as lines.

      **F1** is one number that is high only when both are. The next lesson opens it up; for now, use it as
      a referee.
    task:
      kind: find
      question: Find the threshold with the highest F1, to within half a percentage point.
      goal:
        highest: f1
        within: 0.005
      hint: The table shows roughly where the peak is. Then watch the F1 card as you use the arrow keys.
      solution: F1 peaks at {best.f1}, at threshold {best.threshold}. There, precision is {best.precision} and recall is {best.recall}.

  - name: pr-curve
    title: The whole trade in one curve
    teaches: pr-curve
    set: {t: 0.5}
    highlight: [pr]
    text: |
      The **precision–recall (PR) curve** has one point for each threshold. The nearer it runs to the top
      right corner, the better the model.

      Its average height is the **average precision** (AP), which is {start.average_precision} here. To judge
      that, we need to know what pure luck would score.
    task:
      kind: predict
      question: A model that scores payments at random would have a curve that is…
      conceal: [pr]
      options:
        - text: a diagonal, rising from corner to corner
          misconception: pr-like-roc
          why: That is luck on a ROC curve. Blocking more payments at random does not make each block any likelier to be fraud.
        - text: flat, at 50%
          misconception: pr-like-roc
          why: It would be, if half of all payments were fraud.
        - text: flat, at {start.prevalence}
          correct: true
          why: >-
            Of any random handful of payments, about {start.prevalence} are fraud. Chance is the dashed line,
            at the prevalence. Click the curve to move the threshold along it.

  - name: mcc
    title: A score that needs all four cells
    teaches: choosing
    set: {t: 0.5}
    highlight: [accuracy, mcc]
    text: |
      The **Matthews correlation coefficient** (MCC) measures how closely the decisions follow the truth. It
      is 1 for a perfect model and 0 for guessing, however rare fraud is.

      At threshold {start.threshold}, accuracy is {start.accuracy} and MCC is {start.mcc}. At
      {timid.threshold} the model stops only {timid.tp} of the {timid.positives} frauds.
    task:
      kind: predict
      question: Which one will show that this is a much worse threshold?
      options:
        - text: accuracy
          misconception: accuracy-is-enough
          why: It only slips to {timid.accuracy}. The honest payments drown out everything else.
        - text: MCC
          correct: true
          why: MCC falls to {timid.mcc}, while accuracy is still {timid.accuracy}.
      see:
        text: Drag the threshold up to {timid.threshold}, and watch both cards.
        set: {t: 0.97}

  - name: class-weights
    title: Does “balanced” training help?
    teaches: pr-curve
    set: {t: 0.5}
    highlight: [controls, pr]
    text: |
      When one class is rare, a popular tip is *balanced* training: while the model learns, the few frauds count
      for as much as all the honest payments together.

      At threshold {start.threshold}, that lifts recall from {start.recall} to {balanced.recall}. It sounds
      like a far better model.
    task:
      kind: predict
      question: What happens to the PR curve?
      options:
        - text: it barely changes
          correct: true
          why: >-
            The scores all slid to the right, in nearly the same order. Average precision went from
            {start.average_precision} to {balanced.average_precision}. Lowering the threshold does the same job.
        - text: it rises a lot
          why: Recall rose, but precision fell to {balanced.precision}. That is a move *along* the curve.
      see:
        text: Switch the training to “balanced”. Watch the dots, then the curve.
        set: {t: 0.5, weights: balanced}

  - name: cheapest
    title: Count it in money
    teaches: threshold
    set: {t: 0.5, price: 5}
    show: cost
    highlight: [cases]
    text: |
      A bank cares about euros more than about F1. A missed fraud costs whatever was stolen. A false alarm
      costs a phone call: say €5.

      The curve above the slider adds up both kinds of loss. At your threshold the total is {now.cost}.
    task:
      kind: find
      question: Find the cheapest threshold, to within €150.
      goal:
        lowest: cost
        within: 150
      hint: Look for the bottom of the valley, far to the left. Use the arrow keys for the last few notches.
      solution: >-
        Threshold {best.threshold} costs {best.cost}, against {start.cost} at {start.threshold}. Precision there
        is only {best.precision}, and that is fine, because false alarms are cheap.

  - name: another-bank
    title: Another bank, another line
    teaches: choosing
    set: {t: 0.04, price: 5}
    show: cost
    highlight: [controls]
    text: |
      A rival bank uses the very same model. But its customers are quick to leave, so it reckons each false
      alarm at €20.

      Its manager asks: “What is the correct threshold for this model?”
    task:
      kind: predict
      question: What do you tell her?
      options:
        - text: “0.5, as for any model that gives probabilities.”
          misconception: half-is-right
          why: 0.5 is only software’s default, and would cost her {rival-default.cost}. It suits mistakes that cost the same.
        - text: “{start.threshold}. The first bank proved that it is cheapest.”
          why: The model is the same but the prices are not. The first bank’s threshold now sits high on the valley’s wall.
        - text: “The model has none. It depends on your costs.”
          correct: true
          why: Dearer false alarms push the valley to the right. Her cheapest threshold is {rival.threshold}, at {rival.cost}.
      see:
        text: Slide the cost of a false alarm up to €20, and watch the valley.
        set: {t: 0.04, price: 20}

takeaways:
  - Raising the threshold usually buys precision, and pays with recall.
  - The **PR curve** shows that trade at every threshold. Chance lies at the prevalence, not at 50%.
  - For rare positives, **average precision** and **MCC** tell you far more than accuracy.
  - Balanced training mostly shifts the scores, much as moving the threshold would.
  - 0.5 is only a default. Price both mistakes, and choose the cheapest threshold.

notes:
  goals:
    - Read a PR curve, its chance level and its average precision.
    - Choose a threshold from the costs of the two mistakes, and defend it.
  timing:
    - In class, allow 25 minutes. The two banks deserve 10 of them.
  mistakes:
    - In the worked example precision, recall and F1 are all {example.f1}, which hides their difference. The second step separates them.
    - Students carry the ROC diagonal over to the PR plot.
    - The cheapest threshold here is picked on the payments that also price it, so its cost is a little optimistic. The heart lesson deals with that.
  prompts:
    - What does a false alarm cost, beyond the phone call? Is it the same for every customer?
    - A missed fraud costs its amount. Should a large payment face the same threshold as a small one?
