version: 2
title: The price of a mistake
short: Fraud
order: 3
minutes: 15
summary: Trade precision against recall, draw the PR curve, and find the threshold that costs a bank the least.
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

known: [matrix, terms, recall, precision, accuracy, baseline]

lab:
  threshold: 0.5
  cards: [recall, precision, f1, accuracy, mcc]
  extras: [baseline, metrics, table, cost]
  miss_cost: 121 # The mean amount of a fraud in model.py.
  controls:
    weights:
      label: Training
      options:
        plain: plain
        balanced: balanced
        none: {label: none, credit: "Simulated card payments, with scores drawn at random."}
    price:
      label: A false alarm costs
      slider: true
      options: [1, 2, 5, 10, 20, 50]
      default: 5

populations:
  example:
    counts: {tp: 80, fp: 20, fn: 20, tn: 9880}
    credit: A bank and a system invented for this example.

facts:
  example-strict: {at: {population: example, t: 0.6}}
  guessing: {at: {weights: none}}
  balanced: {at: {weights: balanced}}
  timid: {at: {t: 0.97}}
  rival: {at: {price: 20}, goal: {lowest: cost}}
  rival-copying: {at: {t: 0.07, price: 20}}
  rival-moved: {at: {t: 0.16, price: 20}}
  private: {at: {price: 50}}

steps:
  - name: one-in-a-hundred
    formerly: [tug-of-war]
    title: A tug of war
    teaches: threshold
    population: example
    set: {t: 0.5}
    focus: [cases, recall, precision]
    controls: []
    text: |
      A bank checks {start.n} card payments, and {start.positives} are fraud. It flags a payment by blocking it.

      Today it blocks {start.flagged}, and {start.tp} of those are fraud. So precision and recall happen to
      be equal, at {start.recall}.
    task:
      kind: predict
      question: Customers hate a blocked card, so the bank raises the threshold. What happens?
      options:
        - name: both-rise
          text: Precision rises, and so does recall
          misconception: threshold-improves-model
          why: A higher line blocks fewer payments, so it can never stop more fraud.
        - name: backwards
          text: Precision falls, and recall rises
          misconception: precision-as-recall
          why: It is the other way round. Recall is about all the frauds, and fewer of them are stopped.
        - name: trade
          text: Precision rises, and recall falls
          correct: true
          why: >-
            At {example-strict.threshold} it blocks only the surer cases. {example-strict.tp} of
            {example-strict.flagged} blocks are right, but {example-strict.fn} frauds get through.
      see:
        text: Drag the line up to {example-strict.threshold}, and watch both.
        set: {t: 0.6}
    takeaway: Raising the threshold usually buys precision, and pays with recall.

  - name: new-model
    title: A harder job
    teaches: precision
    set: {t: 0.5}
    focus: [tp, fp, precision]
    text: |
      That system was invented, and kinder than life. Here is a trained model, working from clues such as the distance
      from home and the time of day. Plenty of honest payments look odd too, so expect it to do worse.

      To compare the two fairly, make them stop equally many frauds.
    task:
      kind: find
      question: Stop at least {example.tp} frauds, with the best precision that you can.
      goal: {at_least: {tp: 80}, highest: precision}
      hint: Go left until {example.tp} frauds are stopped, and no further.
      solution: >-
        It takes {best.flagged} blocks to stop {best.tp} frauds. That is a precision of {best.precision}, where the
        invented system had {example.precision}.

  - name: pr-curve
    title: Draw the whole trade
    teaches: pr-curve
    set: {t: 0.99}
    focus: [pr, recall, precision]
    introduces: [pr]
    text: |
      Every threshold gives one recall and one precision. Plot that pair as a point, with recall across and precision
      up. [[The ring marks yours: few frauds stopped, and every block right.|]]

      The points of all the thresholds make the **precision–recall (PR) curve**.
    task:
      kind: trace
      curve: pr
      question: "[[Drag the threshold slowly all the way left, and the ring will draw it.|Work out each row’s recall and precision. Plot the points, and join them.]]"
      solution: >-
        Each extra fraud costs more false alarms than the last, so the curve sinks. A perfect model would stay at the
        top, all the way to the right.
    takeaway: The **PR curve** shows that trade at every threshold. Guessing lies at the prevalence, not at 50%.

  - name: average-precision
    title: Better than guessing?
    teaches: pr-curve
    set: {t: 0.5}
    focus: [pr, average_precision, controls]
    introduces: [average_precision]
    text: |
      The curve’s average height is the **average precision** (AP). It judges a model over all its thresholds at once.
      Ours is {start.average_precision}, where a perfect model has 1.

      Is that good? Compare it with a model that had no training, and hands out scores at random.
    task:
      kind: predict
      question: What does the guesser’s PR curve look like?
      options:
        - name: diagonal
          text: A slope from corner to corner
          misconception: pr-like-roc
          why: Blocking more payments at random, or fewer, does not change the chance that each one is fraud.
        - name: prevalence
          text: A flat line near the bottom
          correct: true
          why: >-
            In any random handful of payments, about {start.prevalence} are fraud. So guessing lies at the prevalence,
            give or take some luck: this guesser’s AP is {guessing.average_precision}. Our model is far above that.
        - name: half
          text: A flat line half way up
          misconception: pr-like-roc
          why: It would be, if half of all payments were fraud.
      see:
        text: Set Training to “none”, and watch the curve.
        set: {weights: none}

  - name: class-weights
    title: Does “balanced” training help?
    teaches: pr-curve
    set: {t: 0.5}
    focus: [pr, recall, precision, controls]
    introduces: [chance]
    text: |
      A popular tip for rare cases is *balanced* training: while the model learns, the few frauds count for as much as
      all the honest payments together.

      At threshold {start.threshold}, it then stops {balanced.tp} frauds instead of {start.tp}. That sounds like a far
      better model.
    task:
      kind: predict
      question: What happens to the PR curve?
      options:
        - name: rises
          text: It rises well above the old one
          misconception: balancing-improves-ranking
          why: Recall rose, but precision fell to {balanced.precision}. That is a move *along* the curve.
        - name: sinks
          text: It sinks well below the old one
          why: Precision falls at this one threshold, but a higher threshold wins it back.
        - name: stays
          text: It stays close to the old one
          correct: true
          why: >-
            The scores all slid right, in nearly the same order, so AP only went from {start.average_precision} to
            {balanced.average_precision}. And something is lost. A plain score could be read as the chance of fraud:
            they averaged {start.mean_score}, like the share of fraud. Balanced ones average {balanced.mean_score}.
      see:
        text: Set Training to “balanced”, and compare the new curve with the old one.
        set: {weights: balanced}
    takeaway: Balanced training keeps the order of the scores, but they stop being true chances of fraud.

  - name: mcc
    title: One number from all four cells
    teaches: choosing
    set: {t: 0.5}
    focus: [accuracy, mcc]
    introduces: [mcc]
    text: |
      To judge one threshold by one number, there is the **Matthews correlation coefficient** (MCC). It is 1 for perfect
      decisions and 0 for guessing, however rare fraud is. Worse than guessing, it goes negative. You need not work it out.

      At {start.threshold} the model stops {start.tp} frauds. At {timid.threshold} it stops only {timid.tp}.
    task:
      kind: predict
      question: Which number will drop sharply at {timid.threshold}?
      options:
        - name: mcc
          text: MCC, but not accuracy
          correct: true
          why: >-
            MCC falls from {start.mcc} to {timid.mcc}, while accuracy is still {timid.accuracy}. But MCC weighs both
            mistakes alike, so it is not the judge where their costs differ.
        - name: accuracy
          text: Accuracy, but not MCC
          misconception: accuracy-is-enough
          why: Accuracy only slips to {timid.accuracy}. The honest payments drown out everything else.
        - name: both
          text: Both accuracy and MCC
          misconception: accuracy-is-enough
          why: Even with every fraud missed, accuracy would be {start.majority_accuracy}.
      see:
        text: Drag the threshold up to {timid.threshold}, and watch both.
        set: {t: 0.97}
    takeaway: For rare positives, **average precision** and **MCC** tell you far more than accuracy.

  - name: cheapest
    title: Count it in money
    teaches: costs
    set: {t: 0.5, price: 5}
    show: cost
    focus: [cases]
    text: |
      The bank cares most about euros. It reckons that a missed fraud costs {start.miss_cost} on average, and a false
      alarm {start.price}, for a phone call.

      [[The cost curve adds up both kinds of loss, at every threshold.|]] At {start.threshold}, {start.fn} misses and
      {start.fp} false alarms come to {start.cost}.
    task:
      kind: find
      question: Bring the total cost down to €3,600 or less.
      goal: {at_most: {cost: 3600}, lowest: cost, within: 400}
      hint: Look for the bottom of the valley, far to the left.
      solution: >-
        The lowest is {best.cost}, at {best.threshold}. But the valley is flat, and its neighbours do almost as well.
        Most blocks there are false alarms, and that is fine, because they are cheap.

  - name: another-bank
    title: Another bank, another line
    teaches: costs
    set: {t: 0.07, price: 5}
    show: cost
    focus: [cases, controls]
    text: |
      The first bank settles on {start.threshold}. A rival bank uses the very same model, and loses just as much on a missed fraud.

      But its customers are quick to leave, so it reckons each false alarm at {rival.price} instead of {start.price}.
    task:
      kind: predict
      question: Where is the rival’s cheapest threshold?
      options:
        - name: lower
          text: Lower than the first bank’s
          misconception: cost-rule-backwards
          why: A lower line raises more false alarms, and those have just become dearer.
        - name: higher
          text: Higher than the first bank’s
          correct: true
          why: >-
            Dearer false alarms push the curve’s lowest point to the right. At {rival.threshold} the rival pays {rival.cost}, against
            {rival-copying.cost} at {start.threshold}. A model has no best threshold of its own.
        - name: same
          text: The same as the first bank’s
          misconception: one-best-threshold
          why: The model is the same, but the prices are not. The first bank’s threshold raises {start.fp} false alarms, which are now too dear.
      see:
        text: Slide the cost of a false alarm up to {rival.price}. Then drag the line right, down the curve to {rival-moved.threshold}.
        set: {price: 20, t: 0.16}

  - name: cost-rule
    title: A rule for the line
    teaches: costs
    set: {t: 0.04, price: 5}
    show: cost
    focus: [cases]
    controls: [price]
    text: |
      If each score is the true chance of fraud, you need not search. Blocking pays once that chance reaches:

      **false alarm’s cost ÷ (false alarm’s cost + miss’s cost)**

      For the first bank that is {start.price} ÷ ({start.price} + {start.miss_cost}) = {start.cost_rule}. That is in its
      flat valley, where luck decides the very lowest point.
    task:
      kind: number
      question: At a private bank, a false alarm costs {private.price}. A miss still costs {private.miss_cost}. What threshold does the rule give, to three decimals?
      answer: private.cost_rule
      mistakes:
        - {value: private.price / private.miss_cost, why: "That divides by the miss’s cost alone. Divide by the sum of both."}
        - {value: private.threshold, why: "That suits only mistakes that cost the same.", misconception: half-is-right}
        - {value: start.cost_rule, why: "That is the first bank’s threshold.", misconception: one-best-threshold}
      hint: Put {private.price} on top, and the sum of both costs below.
      solution: >-
        {private.price} ÷ ({private.price} + {private.miss_cost}) = {private.cost_rule}. The dearer a false alarm, the higher
        the line. The rule gives the usual 0.5 only when both mistakes cost the same.
    takeaway: With known costs, take the cheapest threshold. If scores are true chances, that is near a false alarm’s cost over the sum of both.

notes:
  goals:
    - Draw a PR curve, and read its chance level and its average precision.
    - Choose a threshold from the costs of the two mistakes, and defend it.
  timing:
    - In class, allow 25 minutes. The three banks deserve 10 of them.
  mistakes:
    - In the first example precision and recall are both {example.recall}, which hides their difference. Moving the line separates them.
    - Students who know ROC carry its diagonal over to the PR plot.
    - The rule and the lowest point of the curve differ a little. With only {opening.positives} frauds, the bumps in the valley are luck.
    - The rule fails after balanced training, whose scores are no longer chances. Show it with the Training switch.
  prompts:
    - What does a false alarm cost, beyond the phone call? Is it the same for every customer?
    - A missed fraud really costs its own amount. Should a large payment face the same threshold as a small one?
