version: 3
title: The same line for everyone?
short: Fairness
order: 8
further: true
minutes: 15
summary: One risk score, two groups of people, and kinds of fairness that cannot all hold at once.
credit: >-
  {opening.n} real people in Broward County (Angwin, Larson, Mattu and Kirchner,
  [ProPublica, 2016](https://www.propublica.org/article/machine-bias-risk-assessments-in-criminal-sentencing)).

data: scores.csv
columns: {label: charged, score: score, count: people, group: race}

words:
  cases: people
  positive: Charged again
  negative: No new charge
  cleared: Not flagged
  positives: people charged again
  negatives: people with no new charge
  tp: rightly flagged
  fn: misses
  fp: false alarms
  tn: rightly passed
  score: risk score
  metric_names: {fnr: False negative rate, tpr: True positive rate}

known: [matrix, terms, fpr, fnr, roc, chance]

lab:
  threshold: 5
  cards: [fpr, fnr, precision, recall, f1]
  extras: [groups, intervals]
  controls:
    base-rate:
      label: Lake’s base rate
      for: towns
      options:
        equal: {label: the same, where: {base_rates: equal}}
        lower: {label: lower, where: {base_rates: unequal}}

populations:
  towns:
    data: towns.csv
    columns: {label: charged, score: score, count: people, group: town}
    credit: Two invented towns, and an invented score.

facts:
  higher: {at: {t: 7}}
  strict: {at: {t: 8}}
  top: {at: {t: 10}}
  matched: {at: {t.Black: 7, t.White: 5}}
  apart: {at: {population: towns, base-rate: lower}}

steps:
  - name: the-label
    title: A score for a person
    teaches: fairness
    set: {t: 5}
    focus: [cases]
    controls: []
    text: |
      In Broward County, Florida, people who had been arrested got a risk score from 1 to 10, from a tool called COMPAS.
      From {start.threshold} up, they were flagged as a higher risk. That could count against release before trial.

      Journalists at ProPublica looked up who was charged with a new offence within two years. Taller bars hold more people.
    task:
      kind: choose
      question: Two of these people later commit an offence. Must both count as actual positives here?
      options:
        - name: offence
          text: Yes, because both broke the law
          misconception: label-is-truth
          why: The records hold charges. An offence that the police never see leaves none.
        - name: flag
          text: No, it depends on who was flagged
          why: A flag is the prediction. The actual class, or label, is what was recorded afterwards.
        - name: charge
          text: No, it depends on who gets charged
          correct: true
          why: >-
            The label is a charge, not a crime. It depends on where police look and whom they stop, and a person who is
            charged may be innocent. This is true of every rate in this lesson.
    takeaway: Ask what the label measures. Here it is a charge, which depends on policing as well as on what people do.

  - name: two-groups
    title: Behind the total
    teaches: fairness
    set: {t: 5}
    show: groups
    focus: [groups, matrix]
    introduces: [groups]
    text: |
      Of all the people who were not charged again, {start.fpr} had been flagged. That is the false positive rate. Of those
      who were, {start.fnr} had not been flagged: the **false negative rate**.

      Now see the same people in two groups, by the race in their records. Both groups have
      the same threshold. For white people, the false positive rate is {start.White.fpr}.
    task:
      kind: number
      needs_lab: true
      conceal: [fpr]
      question: What is the false positive rate for Black people?
      answer: start.Black.fpr
      mistakes:
        - {value: start.fpr, why: "That is both groups together. A total can hide a gap.", misconception: total-speaks-for-all}
        - {value: start.White.fpr, why: "That is the rate for white people. One threshold need not give one rate.", misconception: same-line-same-errors}
      hint: In the matrix for Black people, take the row with no new charge. What share of it was flagged?
      solution: >-
        {start.Black.fp} of {start.Black.negatives} is {start.Black.fpr}, nearly twice as high. The false negative rate differs the
        other way: {start.Black.fnr} for Black people, and {start.White.fnr} for white people. This was ProPublica’s argument that the score is unfair.
    takeaway: A good total can hide a gap. Work out the rates **for each group**, with their confidence intervals.

  - name: one-curve
    title: One curve, two points
    teaches: fairness
    set: {t: 5}
    show: groups
    focus: [roc]
    text: |
      Is the score worse at ordering people within one group? No: the two ROC curves are almost the same. AUC is
      {start.Black.roc_auc} for Black people and {start.White.roc_auc} for white people.

      The threshold puts each group at one point on its curve[[, shown by its marker|]]. Perhaps {start.threshold} is just an
      unlucky place for the line.
    task:
      kind: predict
      question: The line goes up to {higher.threshold} for everyone. What do the two points do?
      options:
        - name: meet
          text: They slide down, and meet
          misconception: equal-auc-is-fair
          why: Equal curves offer the same points. They do not put both groups on the same one.
        - name: apart
          text: They slide down, and stay apart
          correct: true
          why: >-
            The false positive rates are now {higher.Black.fpr} and {higher.White.fpr}. The tool gave the Black group
            higher scores on the whole, whether charged again or not. So one line puts the groups on different points.
        - name: swap
          text: They slide down, and swap places
          why: At every line that divides people, a larger share of the Black group is flagged.
      see:
        text: Drag the threshold up to {higher.threshold}, and watch the markers.
        set: {t: 7}
    takeaway: Equal AUC does not mean equal treatment. One threshold can put two groups on different points of one curve.

  - name: the-reply
    title: The maker’s reply
    teaches: fairness
    set: {t: 5}
    show: groups
    focus: [fpr, precision]
    introduces: [precision]
    text: |
      ProPublica called those unequal errors unfair. Northpointe, the company behind COMPAS, asked a different question. A judge sees the score,
      but not the future. So a fair flag should mean the same for everyone.

      That is precision: of the people flagged, what share were charged again? It is {start.Black.precision} for Black
      people and {start.White.precision} for white people. That is close, though not equal.
    task:
      kind: predict
      question: >-
        With the line at {strict.threshold}, the false positive rates are {strict.Black.fpr} for Black people and
        {strict.White.fpr} for white people. What about precision there?
      options:
        - name: lower
          text: It is far lower for Black people
          why: The false positive rate is a share of those with no new charge. Precision is a share of the flagged.
        - name: close
          text: It is fairly close in both groups
          correct: true
          why: >-
            For Black people it is {strict.Black.tp} of {strict.Black.flagged}, or {strict.Black.precision}. For white people it is
            {strict.White.tp} of {strict.White.flagged}, or {strict.White.precision}. The two sides read the same counts, and divided by different totals.
        - name: higher
          text: It is far higher for Black people
          why: More Black people are rightly flagged, but more are flagged in all. Divide the one by the other.
      see:
        text: Drag the threshold up to {strict.threshold}, and watch both rates.
        set: {t: 8}

  - name: few-people
    title: How sure is a gap?
    teaches: fairness
    set: {t: 5}
    show: groups
    focus: [picture]
    introduces: [intervals]
    paper_thresholds: [10]
    text: |
      Each rate comes with a **95% confidence interval**: the true values that fit its counts. With fewer people,
      the interval is wider.

      The two false positive rates come from many people. Their intervals are far apart ({start.White.fpr_low} to
      {start.White.fpr_high}, and {start.Black.fpr_low} to {start.Black.fpr_high}), so luck does not explain that gap.
      Now look at the gap in precision.
    picture: {kind: compare, metric: precision, rows: {Black: start.Black, White: start.White}, intervals: true, axis_from: 0.3}
    task:
      kind: choose
      needs_lab: true
      question: "[[Move the line to|Take the threshold]] {top.threshold}. What can you say of the two precisions there?"
      options:
        - name: differ
          text: They clearly differ between the groups
          why: The gap looks large, but only {top.White.flagged} white people are flagged. Look at the width of their interval.
        - name: same
          text: They are clearly the same in both groups
          why: Intervals that overlap do not show that two rates are equal. These leave room for a large gap.
        - name: unsure
          text: There are too few people to tell
          correct: true
          why: >-
            With {top.White.flagged} white people flagged, their precision could be anywhere from
            {top.White.precision_low} to {top.White.precision_high}. That includes the other group’s
            {top.Black.precision}. There may be a large gap, or none.

  - name: a-line-each
    title: A line for each group
    teaches: fairness
    set: {t.Black: 5, t.White: 5}
    show: groups
    focus: [cases, fpr, fnr]
    text: |
      Suppose that you want both error rates, the false positive rate and the false negative rate, to be equal. Here no shared line does that, unless it
      flags everyone or nobody.

      One possible repair is a line for each group. This is our example, and not either side’s proposal.[[ The menu beside the slider picks which line it moves.|]]
    task:
      kind: find
      question: Bring the groups within 3 percentage points on both error rates. Keep all four rates under 50%.
      goal: {at_most: {gap.fpr: 0.03, gap.fnr: 0.03, Black.fpr: 0.5, White.fpr: 0.5, Black.fnr: 0.5, White.fnr: 0.5}}
      hint: Leave the line for white people where it is, and raise the other.
      solution: >-
        Several pairs of lines do it. Take {matched.Black.threshold} for Black people and {matched.White.threshold} for
        white people: there the false positive rates are {matched.Black.fpr} and {matched.White.fpr}. But the Black group’s false negative rate rises to
        {matched.Black.fnr}, and two people with the same score can get different decisions because of their race.

  - name: all-at-once
    title: Try to please both sides
    teaches: fairness
    set: {t.Black: 5, t.White: 3}
    show: groups
    focus: [cases, fpr, fnr, precision]
    paper_positions: [{t.Black: 5, t.White: 3}, {t.Black: 6, t.White: 4}, {t.Black: 8, t.White: 8}]
    text: |
      Lines at {start.Black.threshold} and {start.White.threshold} nearly match the errors. But look at precision: {start.Black.precision} for
      Black people, and {start.White.precision} for white people. Northpointe would object that a flag no longer means
      the same in both groups.

      Can some other pair satisfy everyone?
    task:
      kind: find
      question: Stay within 3 points on both error rates, and bring the precisions as close as they will go.
      goal: {at_most: {gap.fpr: 0.03, gap.fnr: 0.03}, lowest: gap.precision, within: 0.02}
      hint: The errors match when the lines are about two scores apart. Move both up together.
      solution: >-
        The gap will not close. At best, with lines at {best.Black.threshold} and {best.White.threshold}, the precisions
        are {best.Black.precision} and {best.White.precision}, and more than half of those charged again are missed.
        Lines that bring them together pull the errors apart.

  - name: base-rates
    title: Why it cannot be done
    teaches: fairness
    population: towns
    set: {t: 5}
    show: groups
    focus: [matrix, fpr, fnr, precision, controls]
    text: |
      To see why, take two invented towns, Hill and Lake. They have the same error rates and the same precision, so both
      sides are satisfied.

      They also have the same **base rate**: {start.Lake.prevalence} of people are charged again. Now lower Lake’s to
      {apart.Lake.prevalence}, and leave its error rates as they are.
    task:
      kind: predict
      question: What happens to Lake’s precision?
      options:
        - name: stays
          text: It stays level with Hill’s
          misconception: all-fairness-at-once
          why: Each error rate belongs to one row. Precision mixes the two rows, and their sizes have changed.
        - name: rises
          text: It rises above Hill’s
          why: Fewer people are charged again, so there are fewer right flags and more false alarms.
        - name: falls
          text: It falls below Hill’s
          correct: true
          why: >-
            Right flags drop from {start.Lake.tp} to {apart.Lake.tp}, and false alarms grow from {start.Lake.fp} to
            {apart.Lake.fp}. With unequal base rates, equal errors force unequal precision, for any useful score
            that raises false alarms.
      see:
        text: Set Lake’s base rate to “lower”, and watch all three rates.
        set: {base-rate: lower}
    takeaway: When base rates differ, a rule that catches anyone and raises any false alarms cannot give both **equal error rates** and **equal precision**.

  - name: your-judgement
    title: What would you do?
    teaches: fairness
    set: {t: 5}
    show: groups
    focus: [fpr, fnr, precision]
    controls: [thresholds]
    text: |
      In these records the base rates do differ: {start.Black.prevalence} in the Black group, and {start.White.prevalence} in
      the white group. The counts do not say why. But they force a choice.

      A false alarm can cost someone their freedom. A miss can mean harm to someone else. Arithmetic cannot say which
      kind of fairness matters most, so this question is not marked.
    task:
      kind: open
      question: You advise the county. What do you recommend?
      options:
        - name: one-line
          text: One line for everyone
          why: >-
            The same score gets the same decision, and a flag means roughly the same in both groups. But Black people who
            are not charged again are flagged far more often.
        - name: line-each
          text: A line for each group
          why: >-
            Mistakes fall on both groups at about equal rates. But race then enters the decision itself, which the law may
            forbid, and a flag means different things.
        - name: no-score
          text: No line, and no score
          why: >-
            Nobody is judged by a formula that was checked against charges. But judges must still decide. Their mistakes
            obey the same arithmetic, and may be harder to check.
      solution: >-
        Each choice gives something up. You could also change what a flag leads to, such as support in place of jail, or
        ask why the base rates differ.
    takeaway: Which to give up is a judgement about values, and the arithmetic does not make it for you.

notes:
  goals:
    - Compare groups by their error rates and their precision, and state each side’s case in those terms.
    - Explain why unequal base rates force a choice between them.
  timing:
    - In class, allow 30 minutes, with 10 for the last step. It builds on base rates (COVID) and on ROC (Heart disease).
    - Say beforehand that the lesson is about race and arrest. Some students will know both at first hand, and nobody should be asked to speak for a group.
  mistakes:
    - Students read the base rates as rates of crime, or as facts about race. They are rates of recorded charges, among people arrested in one county.
    - The score may have changed the label. A person who is held in jail has less chance of a new charge.
    - Equal error rates are measured against charges too. If one group is policed more, they need not be equal against offences.
    - Overlapping intervals are a rough guide. Two rates can differ by more than luck even when their intervals overlap a little.
    - >-
      Precision at {opening.threshold} is close, not equal. It is also not calibration, which compares the groups score
      by score. Chouldechova (2017) proved the conflict for precision, and Kleinberg, Mullainathan and Raghavan (2016)
      between calibration and equal average scores, among those charged again and among those not.
    - The conflict has loopholes of no practical use, such as a line that raises no false alarm in either group.
    - The matching pairs of lines were chosen on these same people. On new people they may match less closely.
    - >-
      The base rates and precisions here are too high for the county. Of the people scored too late to be followed for two
      years, ProPublica’s file keeps those who were charged again and drops the others. The error rates are hardly affected
      ([Barenstein, 2019](https://arxiv.org/abs/1906.04711)).
  prompts:
    - You are arrested, and will never be charged again. Which rate matters to you? Which matters to the judge?
    - Would your choice change if a flag brought an offer of help, and not detention?
    - The data has other groups, left out here, and people differ by sex and age too. Which comparisons would you ask for?
