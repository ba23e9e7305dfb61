version: 3
title: Can you trust this claim?
short: Claims
further: true # It has no order: it comes last, and an instructor's own /claims keeps its place.
minutes: 25
summary: Find what six advertisements leave out. Then make a decision of your own, and defend it.
credit: An invented water company, with simulated pipes and scores.

words:
  cases: pipes
  positive: Leaking
  negative: Sound
  positives: leaking pipes
  negatives: sound pipes
  flagged: Dug up
  cleared: Left alone
  tp: leaks found
  fn: leaks missed
  fp: needless digs
  tn: rightly left
  currency: €
  metric_names: {tpr: True positive rate}

known: [matrix, terms, recall, precision, f1, accuracy, fpr, roc, roc_auc, pr, chance]

lab:
  threshold: 0.5
  cards: [recall, precision, f1, accuracy, fpr, lr_positive, lr_negative]
  extras: [cost]
  miss_cost: 5000
  town_size: 10000
  controls:
    split:
      label: Pipes
      options: {validation: validation set, test: test set}
      sealed_until: {test: test-once}
    price:
      label: A needless dig costs
      options: [250, 1000] # The steps use only the first.
    prevalence:
      label: Prevalence
      for: [liver]
      options: [data, 0.01, 0.1]
    photos:
      label: Photos
      for: [photos]
      options: {test: their test set, new: new photos}

populations:
  bottles:
    counts: {tp: 30, fn: 20, fp: 80, tn: 9870}
    words: {<<: &plain {flagged: Flagged, cleared: Cleared, fp: false alarms, tn: rightly cleared},
            cases: bottles, positive: Cracked, negative: Sound, positives: cracked bottles, negatives: sound bottles,
            tp: cracks caught, fn: cracks missed}
    credit: &invented An invented claim, with invented counts and scores.
  liver:
    counts: {tp: 380, fn: 120, fp: 20, tn: 480}
    words: {<<: *plain, cases: people, positive: Ill, negative: Healthy, positives: ill, negatives: healthy,
            tp: illness caught, fn: illness missed}
    credit: *invented
  bags:
    function: score_bags
    words: {<<: *plain, cases: bags, positive: Knife, negative: Harmless, positives: bags with a knife,
            negatives: harmless bags, tp: knives caught, fn: knives missed}
    credit: &simulated An invented claim, with simulated scores.
  logins:
    function: score_logins
    words: {<<: *plain, cases: logins, positive: Attack, negative: Honest, positives: attacks, negatives: honest logins,
            tp: attacks caught, fn: attacks missed}
    credit: *simulated
  photos:
    function: score_photos
    words: {<<: *plain, cases: photos, positive: Plastic, negative: Glass, positives: photos of plastic,
            negatives: photos of glass, tp: plastic caught, fn: plastic missed}
    credit: *simulated
  plants:
    counts: {tp: 360, fn: 40, fp: 192, tn: 9408}
    words: {<<: *plain, cases: plants, positive: Diseased, negative: Healthy, positives: diseased plants,
            negatives: healthy plants, tp: disease caught, fn: disease missed}
    credit: *invented

facts:
  no-flags: {at: {population: bottles, t: 1}}
  screening: {at: {population: liver, prevalence: 0.01}}
  clinic: {at: {population: liver, prevalence: 0.1}}
  rival: {counts: {tp: 190, fn: 10, fp: 3350, tn: 2850}}
  winner: {at: {population: photos}}
  runner-up: {counts: {tp: 19, fn: 6, fp: 5, tn: 20}} # Models E and B of score_photos.
  loser: {counts: {tp: 17, fn: 8, fp: 6, tn: 19}}
  new-photos: {at: {population: photos, photos: new}}
  cheapest: {at: {}, goal: {lowest: cost}}
  affordable: {at: {}, goal: {at_most: {flagged: 180}, lowest: cost}} # It leaves the crew a margin.
  at-the-limit: {at: {}, goal: {at_most: {flagged: 200}, lowest: cost}}
  untuned: {at: {split: test}}
  affordable-tested: {at: {t: 0.6, split: test}}

parts:
  - {title: Two claims and a ratio, from: accurate, minutes: 9}
  - {title: Four more claims, from: catches-all, minutes: 8}
  - {title: Your own decision, from: the-brief, minutes: 8}

steps:
  - name: accurate
    title: "Claim 1: “99% accurate”"
    teaches: accuracy
    population: bottles
    set: {t: 0.5}
    focus: [picture]
    picture: {kind: accuracy, of: no-flags, names: [This camera, A second camera]}
    cards: &basic [recall, precision, f1, accuracy]
    controls: []
    text: |
      You will read six invented claims. Their numbers are all true. But do they show what the seller wants you to believe?

      > Our camera finds cracked bottles with {start.accuracy} accuracy.

      You ask for the data. The camera checked {start.n} bottles, and {start.positives} of them were cracked.
    task:
      kind: choose
      question: A second camera is at least as accurate on the same bottles. How few cracks could it have caught?
      options:
        - name: nearly-all
          text: No fewer than 49 of the {start.positives}
          misconception: accuracy-is-enough
          why: Accuracy counts the sound bottles too. Even the first camera caught only {start.tp}.
        - name: as-many
          text: No fewer than {start.tp} of the {start.positives}
          why: The first camera also has {start.fp} false alarms. A camera with fewer can miss more cracks, and be as accurate.
        - name: none
          text: Perhaps none at all of the {start.positives}
          correct: true
          why: >-
            This one flags nothing, and gets {no-flags.tn} bottles right. Its accuracy is {no-flags.accuracy}, which
            beats the claim. Ask for recall and precision.
    takeaway: "**Accuracy?** Ask what flagging nothing would score."

  - name: balanced
    title: "Claim 2: “95% precision”"
    teaches: base-rates
    population: liver
    set: {t: 0.5}
    focus: [picture, controls]
    picture: {kind: tree}
    cards: &of-a-test [recall, precision, f1, fpr]
    controls: [prevalence]
    text: |
      > When our blood test finds liver disease, it is right {start.precision} of the time. Test everyone in your town!

      The small print says that the study took {start.positives} ill people from a hospital, and {start.negatives} healthy
      people. In your town, {screening.prevalence} are ill. Suppose that each group reacts to the test as in the study.
    task:
      kind: predict
      question: Which of the study’s figures will be far worse in your town?
      options:
        - name: recall
          text: The share of the ill who are flagged
          why: That is recall, or sensitivity. It looks only at the ill, so it stays at {start.recall} however few they are.
        - name: precision
          text: The share of the flagged who are ill
          correct: true
          why: >-
            That is precision, the figure in the claim. The town has {screening.tp} true positives and {screening.fp}
            false ones, so it falls to {screening.precision}.
        - name: fpr
          text: The share of the healthy who are flagged
          misconception: fpr-of-alarms
          why: That is the false positive rate. It looks only at the healthy, so it stays at {start.fpr} however many they are.
      see:
        text: Set Prevalence to {screening.prevalence}, and watch the bottom of the tree.
        set: {prevalence: 0.01}
    takeaway: "**Precision?** Ask at which prevalence it was measured."

  - name: likelihood-ratio
    title: What is a positive result worth?
    teaches: likelihood-ratios
    population: liver
    set: {t: 0.5}
    focus: [recall, fpr]
    cards: &with-ratio [recall, precision, f1, fpr, lr_positive]
    introduces: [lr_positive]
    controls: []
    text: |
      The seller should have given a figure that does not depend on prevalence.

      The test flags {start.tp} of the {start.positives} ill people, and {start.fp} of the {start.negatives} healthy. So a
      flag is much more likely if you are ill. The **positive likelihood ratio** says how many times more likely:

      **LR+** = sensitivity / (1 − specificity)

      That is the same as recall divided by the false positive rate.
    task:
      kind: number
      question: What is this test’s LR+?
      answer: start.lr_positive
      conceal: [lr_positive]
      mistakes:
        - {value: start.recall / start.specificity, why: "That divides by the specificity. Divide by 1 − specificity, the share of the healthy who are flagged."}
        - {value: start.fpr / start.recall, why: "That is upside down. The share of the ill goes on top."}
      hint: Sensitivity is recall, and 1 − specificity is the false positive rate.
      solution: >-
        {start.recall} / {start.fpr} = {start.lr_positive}. A useless test has an LR+ of 1. If both rates hold in your
        town, the ratio does too. Check that: hospital patients are often easier to detect.

  - name: odds
    title: Carry it to your patient
    teaches: likelihood-ratios
    population: liver
    set: {t: 0.5, prevalence: 0.01}
    focus: [picture, lr_positive]
    picture: {kind: tree}
    cards: *with-ratio
    controls: []
    text: |
      **Odds** compare the ill with the healthy. In your town, 1 person in 100 is ill: the odds are 1 to 99. Bayes’ rule
      is now one multiplication:

      **odds after = odds before × LR**

      After a flag, the odds are {start.lr_positive} to 99. As a probability, that is {start.lr_positive} /
      ({start.lr_positive} + 99) = {start.precision}, just as in the tree.
    task:
      kind: number
      question: At a clinic, 1 patient in 10 is ill. One of them is flagged. What is the probability that she is ill?
      answer: clinic.precision
      mistakes:
        - {value: start.precision, why: "That is the probability in your town. Start from the clinic’s odds.", misconception: precision-is-fixed}
        - {value: liver.precision, why: "That was the precision in the study, where half were ill.", misconception: precision-is-fixed}
        - {value: clinic.prevalence * start.lr_positive, why: "That multiplies the probability. Turn it into odds first.", misconception: ratio-times-probability}
        - {value: clinic.tp / clinic.fp, why: "Those are the odds after the flag. Now turn them into a probability."}
        - {value: start.lr_positive / (start.lr_positive + 10), why: "1 in 10 means 1 ill and 9 healthy. So the odds are 1 to 9, and not 1 to 10."}
      hint: The odds before are 1 to 9. Multiply the first number by LR+.
      solution: >-
        Odds of 1 to 9 become {start.lr_positive} to 9. So the probability is {start.lr_positive} / ({start.lr_positive} + 9)
        = {clinic.precision}.

  - name: rule-out
    title: And a negative result?
    teaches: likelihood-ratios
    population: liver
    set: {t: 0.5}
    focus: [lr_positive, lr_negative]
    cards: [recall, precision, f1, lr_positive, lr_negative]
    introduces: [lr_negative]
    controls: []
    text: |
      A negative result multiplies the odds too, by the **negative likelihood ratio**:

      **LR−** = (1 − sensitivity) / specificity

      Here it is {start.lr_negative}. The nearer to 0, the more a negative result tells you.

      A man has yellow skin and pain. Of 5 patients like him, 4 have the disease. But his test is negative.
    task:
      kind: choose
      needs_lab: true
      question: What is the probability that he is ill?
      options:
        - name: ruled-out
          text: About 4%
          misconception: negative-rules-out
          why: The test misses {start.fn} of {start.positives} ill people, so it cannot rule the disease out. Start from his odds.
        - name: probability
          text: About 20%
          misconception: ratio-times-probability
          why: That multiplies his probability by {start.lr_negative}. A likelihood ratio multiplies *odds*, and his are 4 to 1.
        - name: even
          text: About 50%
          correct: true
          why: >-
            Odds of 4 to 1, times {start.lr_negative}, are 1 to 1. This test’s positive result is strong evidence, but its
            negative result is weak. He needs another test.
    takeaway: "**Likelihood ratios** carry a test to another prevalence, if its two rates hold there: odds after = odds before × LR."

  - name: catches-all
    title: "Claim 3: “Catches 100%”"
    teaches: recall
    population: bags
    set: {t: 0.7}
    focus: [cases]
    cards: *of-a-test
    text: |
      > In a trial, our airport scanner caught 100% of the knives.

      Here are the trial’s {start.n} bags. {start.positives} of them held a knife. The claim does not say which threshold
      the scanner used, and it says nothing about the harmless bags.
    task:
      kind: find
      question: Make the claim true, with as few false alarms as you can.
      goal: {at_most: {fn: 0}, lowest: fp, within: 20}
      hint: Go left until the last orange dot is solid, and stop there.
      solution: >-
        To catch all {best.positives} knives, the scanner must flag {best.fp} of the {best.negatives} harmless bags, or
        {best.fpr}. Any scanner can catch 100%, if it flags enough.

  - name: twelve
    title: 100% of how many?
    teaches: honest-testing
    population: bags
    set: {t: 0.24}
    focus: [picture]
    picture: {kind: compare, metric: recall, rows: {This scanner: start, Its rival: rival}, intervals: true, axis_from: 0.6}
    cards: *of-a-test
    text: |
      This scanner caught {start.tp} of {start.positives} knives. In a larger trial, a rival caught {rival.tp} of
      {rival.positives}, with about the same false positive rate.

      Each line is a 95% confidence interval: the true recalls that fit the count. The airport needs good evidence that
      recall is at least 90%.
    task:
      kind: choose
      needs_lab: true
      question: Which scanner has given that evidence?
      options:
        - name: this
          text: Only this scanner
          misconception: luck-as-difference
          why: Its figure is higher, but it rests on {start.positives} knives. Its true recall could be as low as {start.recall_low}.
        - name: rival
          text: Only its rival
          correct: true
          why: >-
            The rival’s whole interval is above 90%: it starts at {rival.recall_low}. This scanner’s starts at
            {start.recall_low}. Even that is too kind, because its threshold was chosen on those same knives.
        - name: both
          text: Both of them
          why: Both figures are above 90%, but a figure can be lucky. Look at the left end of each interval.
    takeaway: "**Recall?** Ask for the false alarms, and for a confidence interval."

  - name: high-auc
    title: "Claim 4: “AUC 0.95”"
    teaches: roc
    population: logins
    set: {t: 0.5}
    focus: [roc, fpr]
    cards: *of-a-test
    text: |
      > With an AUC of {start.roc_auc}, our detector stops almost every attack on your website.

      You have {start.negatives} honest logins a day. Each false alarm locks a customer out, and your help desk must then
      phone them. It can make at most 100 calls a day.
    task:
      kind: find
      question: Catch as many attacks as your help desk allows.
      goal: {at_most: {fp: 100}, highest: recall, within: 0.03}
      hint: 100 false alarms are about 1% of the honest logins. Go right until there are no more than that.
      solution: >-
        With {best.fp} false alarms, it catches only {best.tp} of {best.positives} attacks, or {best.recall}. AUC sums up the
        whole curve, but you can use only its left edge.
    takeaway: "**AUC?** Ask for the recall at a false positive rate that you can afford."

  - name: best-of-six
    title: "Claim 5: “Our best model”"
    teaches: honest-testing
    population: photos
    set: {t: 0.5}
    focus: [picture, accuracy, controls]
    picture:
      kind: compare
      caption: Three of the six models, on their test set
      metric: accuracy
      rows: {First: winner, Second: runner-up, Last: loser}
      axis_from: 0.5
    cards: *basic
    controls: [photos]
    text: |
      > Our best model tells plastic from glass with {start.accuracy} accuracy, on a test set that it never learned from.

      Half of the photos show plastic, so accuracy is a fair metric here. The team trained six similar models. It tried
      them all on the same {start.n} test photos, and reported the winner.
    task:
      kind: predict
      question: What accuracy should you expect from the winner on {new-photos.n} new photos?
      options:
        - name: same
          text: About the same, because it never learned from the test set
          misconception: tuned-score-holds
          why: It did not learn from those photos, but they *chose* it. The highest of six figures usually includes good luck.
        - name: lower
          text: Lower, because it won partly by luck on the test set
          correct: true
          why: >-
            It gets {new-photos.accuracy}. These six simulated models are equally good, so the winner was only the luckiest. A
            threshold that is chosen on the test set has the same fault.
        - name: higher
          text: Higher, because there are more photos than in the test set
          why: More photos make the figure more exact. They do not make the model better.
      see:
        text: Set Photos to “new photos”, and watch accuracy.
        set: {photos: new}
    takeaway: "**The best model?** Ask whether the test set helped to choose it."

  - name: greenhouse
    title: "Claim 6: “Most alarms are right”"
    teaches: honest-testing
    population: plants
    set: {t: 0.5}
    focus: [matrix]
    cards: *of-a-test
    controls: []
    text: |
      > Our app finds over 80% of diseased tomato plants, and most of its alarms are right. We fixed the model and its
      > threshold first. Then we tested {start.n} new plants, picked at random on working farms. Recall was {start.recall}
      > (95% confidence interval: {start.recall_low} to {start.recall_high}).

      On your farm, about 4 plants in 100 are diseased.
    task:
      kind: choose
      needs_lab: true
      question: Check the claim against its matrix. What do you find?
      options:
        - name: prevalence
          text: Disease was far more common than on my farm
          why: "{start.positives} of {start.n} plants were diseased. That is {start.prevalence}, the same as on your farm."
        - name: few
          text: Too few were diseased to show a recall of 80%
          why: There were {start.positives}, and the whole interval is above 80%.
        - name: alarms
          text: Most of the alarms were in fact false alarms
          why: "{start.tp} of the {start.flagged} alarms were right. That is a precision of {start.precision}."
        - name: sound
          text: The evidence supports both parts of the claim
          correct: true
          why: >-
            This claim is sound. The plants were new, many, and as often diseased as yours. Recall is above 80%, and
            precision is {start.precision}, with an interval from {start.precision_low} to {start.precision_high}.
    takeaway: A **sound claim** reports both mistakes, on enough new cases like yours.

  - name: the-brief
    title: Now you decide
    teaches: choosing
    set: {t: 0.5}
    focus: [cases]
    cards: *basic
    controls: []
    text: |
      You work for a water company. A model listens to each pipe, and gives it a score. Your crew digs up the flagged pipes.

      - A missed leak costs {start.miss_cost}.
      - A needless dig costs {start.price}.
      - The crew can dig up at most 200 of every {start.n} pipes.

      The director wants to lose as little money as possible.
    task:
      kind: choose
      question: Which metric should choose your threshold, within the crew’s limit?
      options:
        - name: accuracy
          text: The accuracy
          misconception: errors-cost-the-same
          why: Accuracy counts every mistake as one. Here a miss costs as much as twenty needless digs.
        - name: f1
          text: The F1 score
          why: F1 suits rare positives when you do not know the costs. Here you know them.
        - name: cost
          text: The total cost
          correct: true
          why: You know the price of both mistakes, so you can add them up. That sum is what the director cares about.
        - name: auc
          text: The ROC AUC
          misconception: auc-needs-threshold
          why: AUC is the same at every threshold, so it cannot choose one.

  - name: your-threshold
    title: Choose your threshold
    teaches: costs
    set: {t: 0.8}
    show: cost
    focus: [cases]
    cards: *basic
    controls: []
    paper_thresholds: [0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7]
    text: |
      This is the **validation set**: {start.n} pipes, of which {start.positives} leak. You may try as many thresholds on it
      as you like. The curve shows the total cost at each.

      At {now.threshold}, the crew digs up **{now.flagged}** pipes and misses {now.fn} leaks. Remember its limit of 200 digs.
      Other pipes will give slightly different counts.
    task:
      kind: open
      question: Which threshold will you recommend? It is not marked, but you will have to defend it.
      solution: Your choice is made. [[Leave the slider there, and go|Go]] on to the test set.

  - name: test-once
    title: Open the test set, once
    teaches: honest-testing
    set: {t: 0.6}
    keep: [t]
    focus: [matrix, controls]
    cards: *basic
    controls: [split]
    paper_thresholds: [0.4, 0.45, 0.5, 0.55, 0.65, 0.7]
    text: |
      Another {opening.n} pipes have been kept sealed. They played no part in your choice, so they can give an honest figure.

      On the pipes shown, the threshold {now.threshold} means {now.flagged} digs and a total cost of **{now.cost}**. Before
      you open the test set, decide what you will do with the result.
    task:
      kind: choose
      question: Suppose that the cost is higher on the test set. What will you tell the director?
      options:
        - name: validation
          text: The validation cost, at the threshold that I chose
          misconception: tuned-score-holds
          why: You chose your threshold because it did well on those pipes. So that figure tends to be too good.
        - name: test
          text: The test cost, at the threshold that I chose
          correct: true
          why: Report it whether you like it or not. [[Now set Pipes to “test set”, and do not move the threshold.|]]
        - name: tuned
          text: The test cost, at the best threshold for the test set
          misconception: tune-on-test
          why: Then the test set has made the choice. That was the fault in claim 5.

  - name: defend
    title: Make your own claim
    teaches: choosing
    set: {t: 0.6, split: test}
    keep: [t]
    focus: [picture]
    picture: {kind: compare, metric: recall, rows: {Validation: opening, Test set: start}, intervals: true}
    cards: *basic
    controls: []
    paper_thresholds: [0.4, 0.45, 0.5, 0.55, 0.65, 0.7]
    text: |
      On the test set, the threshold {now.threshold} finds {now.tp} of {now.positives} leaks. It needs {now.flagged} digs, and
      {now.fp} of them are needless. Its mistakes cost {now.cost}. With no digging, the leaks would cost {now.cost_nothing}.

      The picture shows how sure you can be of its recall.
    task:
      kind: write
      question: Defend your threshold to the director in a few sentences. Make it a claim that you would trust.
      with_threshold: true
      solution: >-
        I recommend {affordable.threshold}. A miss costs twenty needless digs, so I compared total costs on the validation set.
        The cheapest threshold needs {cheapest.flagged} digs, and mine {affordable.flagged}, safely under 200. In one test, we found
        {affordable-tested.tp} of {affordable-tested.positives} leaks (interval: {affordable-tested.recall_low} to
        {affordable-tested.recall_high}) with {affordable-tested.fp} needless digs. That costs {affordable-tested.cost}, against
        {affordable-tested.cost_nothing} for doing nothing. If leaks become more common, we must choose again.
      mentions:
        - The metric, and why it fits the costs
        - The crew’s limit of 200 digs
        - That the validation set chose the threshold
        - Both mistakes on the test set, against doing nothing
        - What is uncertain, such as the interval or the prevalence
    takeaway: "**Your own claim:** name the metric, choose on the validation set, test once, and say what is uncertain."

notes:
  goals:
    - Say what a reported accuracy, precision, recall or AUC leaves out, and recognise a claim that is sound.
    - Use likelihood ratios to carry a test from one prevalence to another.
    - Choose a threshold from a brief, test it once, and defend it in writing.
  timing:
    - In class, allow 30 minutes for the claims. The decision suits homework, because the written defence goes into the hand-in.
  mistakes:
    - Students multiply a probability by a likelihood ratio. Ask what 10% × {clinic.lr_positive} would mean.
    - After five faulty claims, students reject the sixth without checking it. Ask what more its seller could have done.
    - Likelihood ratios hold only while sensitivity and specificity do. Hospital patients are often easier to detect than a town’s.
    - The cheapest threshold, {cheapest.threshold}, needs {cheapest.flagged} digs and breaks the limit. The cheapest within it is {at-the-limit.threshold}, but its {at-the-limit.flagged} digs will often become more than 200 on other pipes. The model answer leaves a margin.
    - The test set costs more mainly by the luck of the sample, and not because of tuning. A threshold that nobody tuned, {opening.threshold}, also rises from {opening.cost} to {untuned.cost}.
    - In claim 5, the seed was chosen to make the winner’s luck plain, and the models make their mistakes independently. Similar real models share many mistakes, so the effect is usually smaller.
    - The slider still moves on the test set. The hand-in has the threshold from both steps, so you can see whether it changed.
  prompts:
    - Find a real advertisement for a test or a detector. Which of these questions does it answer?
    - How much should the company pay for a second crew?
