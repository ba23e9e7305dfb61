version: 2
title: Does 70% mean 70%?
short: Rain
order: 7
further: true
minutes: 15
summary: Check a year of rain forecasts against the weather, and learn when a score can be trusted as a probability.
credit: >-
  {opening.n} days of real forecasts for Tampere, 2003, by the Finnish Meteorological Institute
  ([source](https://www.cawcr.gov.au/projects/verification/POP3/POP3.html)).

data: forecasts.csv
columns: {label: rained, score: issued, count: days}

words:
  cases: days
  positive: Rain
  negative: Dry
  positives: rainy days
  negatives: dry days
  flagged: Warned
  cleared: No warning
  tp: rain predicted
  fn: rain missed
  fp: false alarms
  tn: rightly not warned
  score: forecast probability of rain
  currency: €
  metric_names: {tpr: True positive rate}

known: [matrix, terms, roc, chance]

lab:
  threshold: 0.5
  cards: [recall, precision, f1, fpr]
  extras: [calibration, cost, intervals]
  miss_cost: 80
  controls:
    ahead:
      label: Made
      options:
        one: {label: 1 day ahead, where: {ahead: 1}}
        two: {label: 2 days ahead, where: {ahead: 2}}
    bend:
      label: Forecasts
      options:
        issued: as issued
        wetter:
          score: wetter
          credit: &bent Real days in Tampere, 2003. The Finnish Meteorological Institute’s forecasts, bent for this lesson.
        drier: {score: drier, credit: *bent}
        flat: {score: flat, credit: "Real days in Tampere, 2003 (Finnish Meteorological Institute), and an invented forecaster."}
    mend:
      label: Forecasts
      for: other-half
      options:
        issued: as issued
        recalibrated: {score: recalibrated}
    price:
      label: A false alarm costs
      for: [main, other-half]
      options: [20, 80]

populations:
  other-half:
    data: halves.csv
    columns: {label: rained, score: issued, count: days}
    where: {half: judge}
    credit: >-
      A random half of the Finnish Meteorological Institute’s days. The split and the recalibration are ours.

facts:
  said-20: {at: {}, bin: 0.2}
  said-30: {at: {}, bin: 0.3}
  said-40: {at: {}, bin: 0.4}
  said-70: {at: {t: 0.7}, bin: 0.7}
  said-50: {at: {}, bin: 0.5}
  from-30: {at: {t: 0.3, price: 20}}
  from-70: {at: {t: 0.7}}
  from-80: {at: {t: 0.8}}
  wetter: {at: {bend: wetter}}
  drier: {at: {bend: drier}}
  flat: {at: {bend: flat}}
  two-days: {at: {ahead: two}}
  mended: {at: {population: other-half, mend: recalibrated, t: 0.2}}
  mended-best: {at: {population: other-half, mend: recalibrated}, goal: {lowest: cost}}

steps:
  - name: one-dry-day
    title: It said 70%
    teaches: threshold
    set: {t: 0.7}
    focus: [cases]
    controls: []
    text: |
      Every day, forecasters in Finland gave the **probability** of rain tomorrow: 0%, 10%, and so on up to 100%. That is a
      score, like a model’s, and 70% stands at 0.7.

      Here are {start.n} days, of which {start.positives} had more than 0.2 mm of rain. A threshold only needs the scores to put
      the days in order. A probability promises more than that.
    task:
      kind: choose
      question: The forecast says 70%, and the day stays dry. What does that show?
      options:
        - name: too-high
          text: That 70% was too high a forecast
          misconception: one-case-disproves
          why: Even a perfect 70% leaves three days in ten dry. This could be one of them.
        - name: very-little
          text: Very little, from only one day
          correct: true
          why: A probability is a promise about many days. To check it, gather all the days that got the same forecast.
        - name: rain-due
          text: That the next 70% will bring rain
          why: The weather does not keep count. One dry day does not make the next 70% more certain.

  - name: one-bin
    title: Gather the days
    teaches: calibration
    set: {t: 0.7}
    focus: [cases, tp, fp]
    paper_thresholds: [0.7, 0.8]
    text: |
      The forecast was exactly 70% on {said-70.n} days. A group of cases with the same or similar scores is called a **bin**.

      With the line at {from-70.threshold}, {from-70.tp} rainy days get a warning. Moving it to {from-80.threshold} takes the
      warning away from this one bin. So the rainy days that lose their warning are this bin’s rainy days.
    task:
      kind: number
      needs_lab: true
      question: "[[Move the line to|Compare with the threshold]] {from-80.threshold}. On what share of the {said-70.n} days did it rain?"
      answer: said-70.seen
      mistakes:
        - {value: said-70.said, why: "That is what the forecast promised. Count what actually happened.", misconception: score-is-probability}
        - {value: from-70.precision, why: "That is the precision, which mixes in the days with higher forecasts."}
        - {value: said-70.positives, why: "That is how many days had rain. Now divide by all the days in the bin."}
        - {value: said-70.negatives / said-70.n, why: "That is the share that stayed dry."}
      hint: Take the rain predicted at {from-80.threshold} away from that at {from-70.threshold}. Divide by the days in the bin.
      solution: >-
        {from-70.tp} − {from-80.tp} = {said-70.positives} rainy days out of {said-70.n}, which is {said-70.seen}. That is
        far below the promised 70%.
    takeaway: "A score can be read as a probability if it is **calibrated**: its 70% comes true about 70% of the time."

  - name: calibration-plot
    title: Every bin in turn
    teaches: calibration
    set: {t: 0}
    show: calibration
    focus: [cases]
    text: |
      Give each bin a dot: across for the **predicted** probability, and up for how often it **actually** rained. That makes a **calibration plot**.

      Scores that come true as often as they say are **calibrated**, and their dots lie along the diagonal. A dot
      below it means that it rained less often than was promised.
    task:
      kind: trace
      curve: calibration
      question: "[[Drag the slider slowly to the right, to add the bins one by one.|Work out each bin’s share of rainy days, and plot it.]]"
      solution: >-
        The dots mostly climb, so rain is more likely after a higher forecast. But nearly all lie below the diagonal. The
        forecasts average {start.mean_score}, and it rained on {start.prevalence} of the days.
    takeaway: A **calibration plot** checks scores bin by bin. Small bins have wide confidence intervals.

  - name: luck
    title: Could it be luck?
    teaches: calibration
    set: {t: 0.7}
    show: calibration
    focus: [cases]
    introduces: [intervals]
    text: |
      A small bin can miss the diagonal by luck. So each has a **95% confidence interval**[[, drawn as a bar|]]: the true
      probabilities that fit its count. Fewer days make it wider.

      At 70%, the interval runs from {said-70.seen_low} to {said-70.seen_high}. It does not reach the diagonal, so luck is an
      unlikely reason.
    task:
      kind: choose
      needs_lab: true
      question: >-
        These three bins all lie below the diagonal.[[| In order, their intervals end at
        {said-30.seen_high}, {said-40.seen_high} and {said-50.seen_high}.]] Which is hardest to explain by luck?
      options:
        - name: thirty
          text: The 30% bin
          correct: true
          why: >-
            With {said-30.n} days, its interval reaches only {said-30.seen_high}. The other two have fewer days, and
            their intervals cross the diagonal.
        - name: forty
          text: The 40% bin
          why: It has only {said-40.n} days. Its interval reaches {said-40.seen_high}, so 40% could be right.
        - name: fifty
          text: The 50% bin
          why: It has only {said-50.n} days. Its interval reaches {said-50.seen_high}, so 50% could be right.

  - name: bend
    title: Bend the forecasts
    teaches: calibration
    set: {t: 0.5}
    show: calibration
    focus: [cases, roc, controls]
    text: |
      These forecasts rank the days well: their ROC curve has an AUC of {start.roc_auc}.

      Now imagine a TV presenter who is afraid of being blamed when people get wet. She reads out the forecasts *wetter* than they
      are: 10% becomes about 30%, and 50% about 70%. A higher forecast still stays higher.
    task:
      kind: predict
      question: What happens to her calibration plot, and to her ROC curve?
      options:
        - name: both
          text: The plot and the curve both get worse
          misconception: auc-means-calibrated
          why: The ROC curve depends only on the order of the days, and she has kept that.
        - name: plot
          text: The plot gets worse, and the curve stays
          correct: true
          why: >-
            The days keep their order, so AUC is still {wetter.roc_auc}. It cannot see calibration.[[ Only the ring moves
            along the curve.|]]
        - name: curve
          text: The curve gets worse, and the plot stays
          misconception: score-is-probability
          why: She promises more rain, and no more falls. So the dots must move.
      see:
        text: Set Forecasts to “wetter”, and watch both.
        set: {bend: wetter}

  - name: brier
    title: One number for probabilities
    teaches: calibration
    set: {t: 0.5}
    show: calibration
    focus: [cases, brier, controls]
    introduces: [brier]
    text: |
      The **Brier score** does notice bending. Count rain as 1 and a dry day as 0. Square the gap between each forecast
      and what happened, and take the mean. Lower is better. As issued, it is {start.brier}.

      Another presenter bends the forecasts *drier*: 30% becomes about 10%, and 70% about 50%.
    task:
      kind: predict
      question: What happens to his Brier score?
      options:
        - name: better
          text: It falls, which is better
          correct: true
          why: >-
            The forecasts promised too much rain, so this bend brings the dots nearer the diagonal. He scores
            {drier.brier}, and the wetter presenter {wetter.brier}. Both have the same AUC.
        - name: worse
          text: It rises, which is worse
          misconception: score-is-probability
          why: It would, if the forecasts had been calibrated. But their dots lay below the diagonal.
        - name: same
          text: It stays just as it was
          misconception: auc-means-calibrated
          why: AUC does, because it sees only the order. The Brier score uses the numbers themselves.
      see:
        text: Set Forecasts to “drier”, and watch the dots and the score.
        set: {bend: drier}
    takeaway: ROC and AUC see only the order of the scores. The **Brier score** judges the numbers too.

  - name: base-rate
    title: The laziest forecaster
    teaches: calibration
    set: {t: 0.5}
    show: calibration
    focus: [cases, controls]
    text: |
      It rained on {start.positives} of these {start.n} days, so the base rate is {start.prevalence}.

      Suppose that a lazy forecaster knew that number. He never looks at the weather. His forecast is *flat*: every day of
      the year, he gives a {start.prevalence} probability of rain.
    task:
      kind: predict
      question: How do his forecasts do?
      options:
        - name: useful
          text: Well calibrated, and good at ranking
          misconception: calibrated-means-useful
          why: Every day gets the same score, so no rainy day ranks above a dry one.
        - name: neither
          text: Badly calibrated, and no use at ranking
          misconception: auc-means-calibrated
          why: He has a single bin, and it rains there exactly as often as he says.
        - name: useless
          text: Well calibrated, and no use at ranking
          correct: true
          why: >-
            His one dot is on the diagonal, and his AUC is {flat.roc_auc}. His Brier score, {flat.brier}, is the
            baseline. The real forecasts do better, with {start.brier}, though they are less well calibrated.
      see:
        text: Set Forecasts to “flat”, and watch the dots.
        set: {bend: flat}
    takeaway: >-
      Always forecasting the base rate is calibrated, but it ranks nothing. Ranking alone is not enough either. The
      two-day forecasts rank usefully, but their Brier score is hardly better than a flat one’s: {two-days.brier} against
      {two-days.brier_baseline}.

  - name: rule-fails
    title: The cost rule fails
    teaches: calibration
    set: {t: 0.2, price: 20}
    show: cost
    focus: [cases, cost]
    paper_thresholds: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
    text: |
      A café closes its outdoor tables when it is warned of rain. A false alarm costs it {start.price}, and missed rain
      {start.miss_cost}.

      The cost rule puts the threshold at {start.price} ÷ ({start.price} + {start.miss_cost}) = {start.threshold}. With
      the forecasts as issued, that costs {start.cost} over the year. But the rule assumes that the forecasts are calibrated.
    task:
      kind: find
      question: Find a threshold that costs the café €2,600 or less.
      goal: {at_most: {cost: 2600}, lowest: cost, within: 120}
      hint: The forecasts promise too much rain, so wait for a higher one.
      solution: >-
        The lowest cost is {best.cost}, at {best.threshold}. The rule closed the tables at forecasts of 20%, but it rained
        on only {said-20.positives} of those {said-20.n} days. The rule promises nothing unless scores are calibrated.

  - name: recalibrate
    title: Fix the probabilities
    teaches: calibration
    population: other-half
    set: {t: 0.2, price: 20}
    show: cost
    focus: [cases, cost, controls]
    text: |
      To **recalibrate** is to bend scores until they match what happened. A bend looks too good on the days that it was
      fitted to, so we test it on others.

      We split the days at random, and fitted a bend to one half. The other {start.n} are our **test set**, still as issued. The
      rule’s threshold of {start.threshold} costs {start.cost}.
    task:
      kind: predict
      question: What does recalibrating do to the valley of this cost curve?
      options:
        - name: deeper
          text: It gets much deeper, in the same place
          misconception: calibrated-means-useful
          why: The days keep their order, so the café has the same choices as before. The lowest cost cannot change.
        - name: left
          text: It moves left, and is just as deep
          correct: true
          why: >-
            The scores shrink, and the valley moves towards the rule’s threshold. Now {mended.threshold} costs {mended.cost}, close to
            the lowest possible, {mended-best.cost}. With so few days, the size of the saving is uncertain. The Brier score also
            improves, from {start.brier} to {mended.brier}.
        - name: right
          text: It moves right, and is just as deep
          why: The forecasts were too high, so recalibrating lowers them. The best line moves down with them.
      see:
        text: Set Forecasts to “recalibrated”, and watch the valley.
        set: {mend: recalibrated}
    takeaway: The cost rule needs calibrated scores. **Recalibrate** on some cases, and test on others.

notes:
  goals:
    - Build and read a calibration plot, with its intervals.
    - Tell ranking from calibration, and say which of them AUC, the Brier score and the cost rule depend on.
  timing:
    - In class, allow 25 minutes. It builds on the cost rule (Fraud) and on ROC (Heart disease).
  mistakes:
    - Students take a bin’s share for precision. Precision pools every bin from the threshold up.
    - An interval that crosses the diagonal does not show that a bin is calibrated. And among many bins, one may miss it by luck.
    - The intervals treat days as independent. Weather comes in spells, so they may be a little short.
    - A lower Brier score need not mean better calibration. It rewards telling days apart too, which is why the flat forecaster loses.
    - The drier bend, the flat forecast and the cheapest threshold are all judged on the days that suggested them. Only the last step keeps days apart.
    - >-
      The two-day forecasts cover nearly the same days, so they are no fresh test. That is why we split the days. The
      source gives no dates, so the split is random, where a real check would use a later year.
    - At a forecast of exactly 20%, the cost rule calls both choices equally cheap, and the lab warns. Warning only from 30% would cost {from-30.cost}, which is still above the lowest cost.
  prompts:
    - Rain here means more than 0.2 mm. If the forecasters had any drizzle in mind, how would the plot look?
    - Why might a forecaster prefer to promise too much rain? Who pays for it?
    - A model tells a patient that her risk is 30%. What would you check before she hears that number?
