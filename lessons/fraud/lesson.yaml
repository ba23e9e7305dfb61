version: 3
title: The price of a mistake
short: Fraud
order: 3
minutes: 18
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
  likely-honest: {at: {t: 0.3, price: 20}}
  private: {at: {price: 50}}

parts:
  - {title: The PR curve, from: one-in-a-hundred, minutes: 10}
  - {title: Costs, from: cheapest, minutes: 8}

steps:
  - name: one-in-a-hundred
    formerly: [tug-of-war]
    title: Precision against recall
    teaches: threshold
    population: example
    set: {t: 0.5}
    focus: [recall, precision]
    controls: []
    text: |
      A bank checks {start.n} card payments, and only {start.positives} are actually fraud: a strong class imbalance.
      When its system predicts fraud, it blocks the payment.

      Today it blocks {start.flagged} payments, and {start.tp} of those are fraud. So precision and recall are equal, by
      chance, at {start.recall}.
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
          why: Recall is about all the actual frauds, and a higher line stops fewer of them.
        - name: trade
          text: Precision rises, and recall falls
          correct: true
          why: >-
            At {example-strict.threshold} it blocks only the higher scores. {example-strict.tp} of
            {example-strict.flagged} blocks are right, but {example-strict.fn} frauds get through.
      see:
        text: Drag the line up to {example-strict.threshold}, and watch both.
        set: {t: 0.6}
    takeaway: Raising the threshold usually raises precision. It never raises recall.

  - name: new-model
    title: A harder job
    teaches: precision
    set: {t: 0.5}
    focus: [recall, precision]
    text: |
      That system was invented. Here is a trained model. It estimates the probability of fraud from clues such as the
      distance from home and the time of day. Many honest payments look unusual too, so its job is hard.

      The invented system stopped {example.tp} frauds, with a precision of {example.precision}. Make this model stop as many.
    task:
      kind: find
      question: Stop at least {example.tp} frauds, with the best precision that you can.
      goal: {at_least: {tp: 80}, highest: precision}
      hint: Go left until {example.tp} frauds are stopped, and no further.
      solution: >-
        At {best.threshold}, it blocks {best.flagged} payments to stop {best.tp} frauds. That is a precision of
        {best.precision}, where the invented system had {example.precision}.

  - name: pr-curve
    title: Draw the PR curve
    teaches: pr-curve
    set: {t: 0.99}
    focus: [pr]
    introduces: [pr]
    text: |
      Every threshold gives one recall and one precision. Plot that pair as a point, with recall across and precision
      up. [[The ring marks your point: few frauds are stopped, and every block is right.|]]

      The points of all the thresholds make the **precision–recall (PR) curve**.
    task:
      kind: trace
      curve: pr
      question: "[[Drag the threshold slowly all the way left, and the ring will draw it.|Work out each row’s recall and precision. Plot the points, and join them.]]"
      solution: >-
        The last frauds look like honest payments, so stopping them takes many false alarms. The curve falls, with small
        rises on the way. A perfect model would stay at the top, all the way to the right.
    takeaway: The **PR curve** shows that trade at every threshold. Guessing gives a precision near the prevalence.

  - name: average-precision
    title: Better than guessing?
    teaches: pr-curve
    set: {t: 0.5}
    focus: [pr, average_precision, controls]
    introduces: [average_precision]
    text: |
      The curve’s average height is the **average precision** (AP). It judges a model over all its thresholds at once.
      Ours is {start.average_precision}, where a perfect model has 1.

      Is that good? Compare it with a model that had no training, and gives scores at random.
    task:
      kind: predict
      question: What does the guesser’s PR curve look like?
      options:
        - name: diagonal
          text: A slope from corner to corner
          misconception: pr-like-roc
          why: Blocking more payments at random, or fewer, does not change the probability that each one is fraud.
        - name: prevalence
          text: A flat line near the bottom
          correct: true
          why: >-
            Among payments picked at random, about {start.prevalence} are fraud. So a guesser’s precision is near the
            prevalence. It is unsteady where very few are blocked. This guesser’s AP is {guessing.average_precision}.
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
    focus: [pr, controls]
    introduces: [chance]
    text: |
      A popular tip for class imbalance is *balanced* training. While the model learns, the few frauds count for as much as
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
          why: Precision falls at this one threshold, but a higher threshold brings it back.
        - name: stays
          text: It stays close to the old one
          correct: true
          why: >-
            The scores rose, but kept roughly the same order. So AP only went from {start.average_precision} to
            {balanced.average_precision}. And something is lost. Plain scores average {start.mean_score}, like the share of
            fraud. Balanced ones average {balanced.mean_score}, which is far too high for probabilities.
      see:
        text: Set Training to “balanced”, and compare the new curve with the old one.
        set: {weights: balanced}
    takeaway: For this model, balanced training roughly kept the order of the scores. But they were no longer probabilities of fraud.

  - name: mcc
    title: One number from all four cells
    teaches: choosing
    set: {t: 0.5}
    focus: [picture]
    picture: {kind: tradeoff, metrics: [accuracy, mcc], so_far: true}
    introduces: [mcc]
    text: |
      The **Matthews correlation coefficient** (MCC) judges one threshold by one number. It is 1 for perfect predictions,
      about 0 for guessing, and negative for worse than guessing. That holds under any class imbalance. You need not
      calculate it.

      At {start.threshold} the model stops {start.tp} frauds. At {timid.threshold} it stops only {timid.tp}.
    task:
      kind: predict
      question: Which number will drop sharply at {timid.threshold}?
      options:
        - name: mcc
          text: MCC, but not accuracy
          correct: true
          why: >-
            MCC falls from {start.mcc} to {timid.mcc}, while accuracy is still {timid.accuracy}. But MCC knows nothing
            about what each mistake costs.
        - name: accuracy
          text: Accuracy, but not MCC
          misconception: accuracy-is-enough
          why: Accuracy only falls to {timid.accuracy}, because nearly all payments are honest and are rightly passed.
        - name: both
          text: Both accuracy and MCC
          misconception: accuracy-is-enough
          why: Even with every fraud missed, accuracy would be {start.majority_accuracy}.
      see:
        text: Drag the threshold up to {timid.threshold}, and watch both.
        set: {t: 0.97}
    takeaway: When positives are rare, **average precision** and **MCC** tell you far more than accuracy.

  - name: cheapest
    title: Count it in money
    teaches: costs
    set: {t: 0.5, price: 5}
    show: cost
    focus: [cases]
    text: |
      The bank cares most about euros. It estimates that a missed fraud costs {start.miss_cost} on average, and a false
      alarm {start.price}, for a phone call.

      [[The cost curve adds up both kinds of loss, at every threshold.|]] At {start.threshold}, {start.fn} misses and
      {start.fp} false alarms come to {start.cost}.
    task:
      kind: find
      question: Bring the total cost down to €3,600 or less.
      goal: {at_most: {cost: 3600}, lowest: cost, within: 400}
      hint: Look for the bottom of the valley, far to the left.
      solution: >-
        Of the thresholds tried here, {best.threshold} is the cheapest, at {best.cost}. Those near it do almost as well. Most
        blocks there are false alarms, and that is fine, because they are cheap. A miss hurts most, so recall
        ({best.recall}) matters more than precision ({best.precision}).

  - name: another-bank
    title: Another bank, another line
    teaches: costs
    set: {t: 0.07, price: 5}
    show: cost
    focus: [cases, controls]
    text: |
      The first bank chooses {start.threshold}. A rival bank uses the same model, and loses just as much on a missed fraud.

      But its customers often leave when a card is blocked. So each false alarm costs it {rival.price} instead of {start.price}.
    task:
      kind: predict
      question: Where is the rival’s cheapest threshold?
      options:
        - name: lower
          text: Lower than the first bank’s
          misconception: cost-rule-backwards
          why: A lower line raises more false alarms, and those have just become more expensive.
        - name: higher
          text: Higher than the first bank’s
          correct: true
          why: >-
            Expensive false alarms move the curve’s lowest point to the right. At {rival.threshold} the rival pays {rival.cost}, against
            {rival-copying.cost} at {start.threshold}. A model has no best threshold of its own.
        - name: same
          text: The same as the first bank’s
          misconception: one-best-threshold
          why: The model is the same, but the prices are not. The first bank’s threshold raises {start.fp} false alarms, which now cost too much.
      see:
        text: Slide the cost of a false alarm up to {rival.price}. Then drag the line right, down the curve to {rival-moved.threshold}.
        set: {price: 20, t: 0.16}

  - name: one-payment
    title: One payment, two choices
    teaches: costs
    set: {t: 0.8, price: 20}
    focus: [picture]
    picture: {kind: expected_costs, blank: true}
    text: |
      The rival bank looks at one payment. Its probability of fraud is 80%. Each choice has an **expected cost**: the
      probability of a mistake, times its price.

      - Let it through: 80% × {start.miss_cost}, for a miss.
      - Block it: 20% × {start.price}, for a false alarm.

      Here blocking is much cheaper.
    task:
      kind: predict
      question: Another payment has a probability of 30%, so it is probably honest. Which choice has the lower expected cost?
      options:
        - name: block
          text: Blocking this payment too
          correct: true
          why: >-
            Blocking costs 70% × {start.price}. Letting it through costs 30% × {start.miss_cost}, which is more than twice as
            much. Blocking stays cheaper down to where the two lines cross.
        - name: let-through
          text: Letting this payment through
          misconception: half-is-right
          why: That is right more often. But its mistakes cost {start.miss_cost} each, and a false alarm only {start.price}.
        - name: equal
          text: Both choices cost the same
          why: They cost the same only at a lower probability, where the two lines cross.
      see:
        text: Drag left to {likely-honest.threshold}, and compare the two costs.
        set: {t: 0.3}

  - name: cost-rule
    title: A rule for the line
    teaches: costs
    set: {t: 0.3, price: 20}
    focus: [picture]
    picture: {kind: expected_costs}
    controls: [price]
    text: |
      Block a payment when blocking is cheaper. So the best threshold is where the two expected costs cross:

      **false alarm’s cost / (false alarm’s cost + miss’s cost)**

      For the rival that is {start.price} / ({start.price} + {start.miss_cost}) = {start.cost_rule}, close to the
      {rival.threshold} that we found by searching. The rule needs scores that are true probabilities.
    task:
      kind: number
      question: At a private bank, a false alarm costs {private.price}. A miss still costs {private.miss_cost}. What threshold does the rule give, to three decimals?
      answer: private.cost_rule
      mistakes:
        - {value: private.price / private.miss_cost, why: "That divides by the miss’s cost alone. Divide by the sum of both."}
        - {value: private.threshold, why: "That suits only mistakes that cost the same.", misconception: half-is-right}
        - {value: start.cost_rule, why: "That is the rival bank’s threshold.", misconception: one-best-threshold}
      hint: Put {private.price} on top, and the sum of both costs below.
      solution: >-
        {private.price} / ({private.price} + {private.miss_cost}) = {private.cost_rule}. The more a false alarm costs, the
        higher the threshold. The rule gives the usual 0.5 only when both mistakes cost the same.
    takeaway: With known costs, take the cheapest threshold. If the scores are probabilities, that is near a false alarm’s cost divided by the sum of both costs.

notes:
  goals:
    - Draw a PR curve, and read its chance level and its average precision.
    - Choose a threshold from the costs of the two mistakes, and defend it.
  timing:
    - In class, allow 30 minutes. Give 14 of them to the costs.
  mistakes:
    - In the first example precision and recall are both {example.recall}, which hides their difference. Moving the line separates them.
    - Precision does not fall at every step of the PR curve. After the first false alarm, each fraud that is stopped raises it a little.
    - Students who know ROC carry its diagonal over to the PR plot.
    - The rule and the lowest point of the curve differ a little. With only {opening.positives} frauds, the bumps in the valley are luck.
    - The rule fails after balanced training, whose scores are no longer probabilities. Show it with the Training switch.
    - The rule takes both right decisions to be free. If stopping a fraud also needs a phone call, take that off the price of a miss.
    - Guessing gets an MCC near 0 at any prevalence, but a real model’s MCC changes with prevalence, like its average precision. Compare models on the same cases.
  prompts:
    - What does a false alarm cost, beyond the phone call? Is it the same for every customer?
    - A missed fraud really costs its own amount. Should a large payment face the same threshold as a small one?
