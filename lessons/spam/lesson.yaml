version: 3
title: When false alarms hurt most
short: Spam
order: 4
minutes: 15
summary: Losing one good e-mail is worse than seeing ten adverts. Precision first, and what F1 really averages.
credit: >-
  {opening.n} real e-mails ([Spambase](https://doi.org/10.24432/C53G6X): Hopkins, Reeber, Forman and Suermondt,
  [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)), each scored by a filter that never saw it.
data: spambase.csv

words:
  cases: e-mails
  positive: Spam
  negative: Good mail
  positives: spam e-mails
  negatives: good e-mails
  flagged: In Junk
  cleared: In the inbox
  tp: spam caught
  fn: spam let in
  fp: good mail lost
  tn: good mail kept

known: [matrix, terms, recall, precision, accuracy, pr, chance]

lab:
  threshold: 0.5
  cards: [recall, precision, f1, f05, accuracy]
  extras: [metrics, contours]
  compare: model
  controls:
    model:
      label: Filter
      options: {logistic: weighs words, bayes: spots words}
    batch:
      label: Batch
      for: [batches]
      options:
        1: {label: "1", where: {batch: 1}}
        2: {label: "2", where: {batch: 2}}
        3: {label: "3", where: {batch: 3}}
        4: {label: "4", where: {batch: 4}}
        5: {label: "5", where: {batch: 5}}

facts:
  safe: {at: {population: inbox}, goal: {at_most: {fp: 0}, at_least: {tp: 3}, lowest: threshold}}
  dipped: {at: {population: inbox, t: 0.75}}
  timid: {at: {population: inbox, t: 0.95}}
  uneven: {counts: {tp: 9, fp: 1, fn: 21, tn: 0}}
  even: {counts: {tp: 18, fp: 12, fn: 12, tn: 0}}
  other-way: {counts: {tp: 9, fp: 21, fn: 1, tn: 0}}
  f1-peak: {at: {}, goal: {highest: f1}}
  f05-peak: {at: {}, goal: {highest: f05}}
  promised: {at: {}, goal: {at_least: {precision: 0.98}, highest: recall}}
  strictest: {at: {t: 0.99}}
  batch-1: {at: {population: batches, batch: 1, t: 0.96}}
  batch-2: {at: {population: batches, batch: 2, t: 0.96}}
  batch-3: {at: {population: batches, batch: 3, t: 0.96}}
  batch-4: {at: {population: batches, batch: 4, t: 0.96}}
  batch-5: {at: {population: batches, batch: 5, t: 0.96}}

steps:
  - name: inbox
    title: What the filter threw away
    teaches: precision
    population: inbox
    set: {t: 0.9}
    focus: [picture]
    controls: []
    text: |
      You have {start.n} e-mails, and {start.positives} are **actual** spam. A filter gives each a score: its estimate of
      the **probability** of spam.

      An e-mail that reaches the threshold is **predicted** to be spam. It goes to Junk, where nobody looks.

      At {start.threshold}, only {start.flagged} go there. So you try a lower threshold.
    picture: {kind: inbox}
    task:
      kind: number
      question: "[[Drag the line to {inbox.threshold}, and open the good mail that gets junked. |]]What is the filter’s precision at {inbox.threshold}?"
      answer: inbox.precision
      conceal: [precision, pr]
      hint: Look only at the e-mails in Junk. What share of them is actual spam?
      solution: "{inbox.tp} of the {inbox.flagged} e-mails in Junk are spam, which is {inbox.precision}. One of the other {inbox.fp} is a job offer."

  - name: which-hurts
    title: Which mistake hurts more?
    teaches: choosing
    population: inbox
    set: {t: 0.5}
    focus: [picture]
    text: |
      In a cancer test, a miss (a false negative) is usually the worse mistake.

      Here a miss is an advert, and you delete it in a second. But a false alarm (a false positive) hides a good e-mail.
      It could cost you a job.

      So you decide: some spam may get in, but no good mail may be lost.
    picture: {kind: inbox}
    task:
      kind: predict
      question: Which figure must reach 100% for that?
      options:
        - name: recall
          text: The filter’s recall
          misconception: precision-as-recall
          why: Recall is 100% when all the spam is in Junk. Good mail could be there too.
        - name: precision
          text: The filter’s precision
          correct: true
          why: >-
            Precision is 100% when everything in Junk is spam. At {safe.threshold} the job offer is safe. You pay with
            recall, because only {safe.tp} of the {safe.positives} spam e-mails are caught.
        - name: accuracy
          text: The filter’s accuracy
          misconception: errors-cost-the-same
          why: Accuracy also counts the spam that gets in, and you accept that mistake.
      see:
        text: Raise the threshold until the job offer leaves Junk.
        set: {t: 0.82}
    takeaway: When a false alarm is the costly mistake, watch **precision** and raise the threshold.

  - name: the-dip
    title: Is stricter always more precise?
    teaches: pr-curve
    population: inbox
    set: {t: 0.7}
    focus: [picture]
    text: |
      This chart shows precision and recall at each threshold, up to {start.threshold}.

      Recall never rises as you go right, because a higher threshold cannot add e-mails to Junk.

      Precision has mostly risen. Now Junk holds {start.tp} spam e-mails and {start.fp} good one, so precision is
      {start.precision}.
    picture: {kind: tradeoff, metrics: [precision, recall], so_far: true}
    task:
      kind: predict
      question: At {dipped.threshold}, one spam e-mail has left Junk. What happens to precision?
      conceal: [precision, pr]
      options:
        - name: rises
          text: It rises, because the filter is stricter
          misconception: precision-always-rises
          why: Precision rises when a *good* e-mail leaves Junk. This one was spam.
        - name: stays
          text: It stays, because no good mail moves
          why: The number of false alarms stays. But Junk is now smaller, so they are a larger share of it.
        - name: falls
          text: It falls, because a right flag is lost
          correct: true
          why: >-
            It falls from {start.tp} of {start.flagged} ({start.precision}) to {dipped.tp} of {dipped.flagged}
            ({dipped.precision}). Such dips give a PR curve its sharp teeth.
      see:
        text: Drag the threshold up to {dipped.threshold}, and watch precision.
        set: {t: 0.75}
    takeaway: Precision usually rises with the threshold, but it can dip.

  - name: two-means
    title: Two numbers in one
    teaches: f1
    population: inbox
    set: {t: 0.3}
    focus: [picture]
    introduces: [f1]
    text: |
      To compare filters, people want precision and recall in one number. The usual one is **F1**. It is a kind of
      average of the two.

      At threshold {timid.threshold}, just one e-mail would go to Junk, and it is spam. Precision would be
      {timid.precision}, and recall {timid.recall}.
    picture: {kind: means, after_answer: [f1]}
    task:
      kind: predict
      question: What would F1 be there?
      conceal: [f1]
      options:
        - name: near-larger
          text: Near precision, the larger one
          why: Then any filter could score well by flagging a single sure case.
        - name: halfway
          text: Halfway between the two of them
          misconception: f1-plain-mean
          why: That is the plain average, {timid.plain_mean}. It is too kind to a filter that does almost nothing.
        - name: near-smaller
          text: Near recall, the smaller one
          correct: true
          why: >-
            F1 is {timid.f1}, while the plain average is {timid.plain_mean}. F1 is the **harmonic mean**, which is pulled
            towards the smaller number. So a good figure cannot hide a bad one.
      see:
        text: Drag the threshold up to {timid.threshold}, and watch F1.
        set: {t: 0.95}
    takeaway: "**F1** is the harmonic mean of precision and recall. It is pulled towards the smaller one."

  - name: work-out-f1
    title: F1 by hand
    teaches: f1
    population: friend
    set: {t: 0.5}
    focus: [matrix]
    notation: textbook
    text: |
      Here is a friend’s filter, on her {start.n} e-mails.

      F1 = 2 × precision × recall ÷ (precision + recall)

      From the counts, the same figure is:

      **F1 = 2 × TP ÷ (2 × TP + FP + FN)**

      Both mistakes count equally. The true negatives (TN) are not used.
    task:
      kind: number
      needs_lab: true
      question: What is her filter’s F1 at threshold {start.threshold}?
      answer: start.f1
      conceal: [f1, f05]
      hint: Double the spam caught. Divide by that same number plus both kinds of mistake.
      solution: >-
        2 × {start.tp} ÷ (2 × {start.tp} + {start.fp} + {start.fn}) = {start.f1}. The plain average of precision
        ({start.precision}) and recall ({start.recall}) would be {start.plain_mean}.

  - name: f1-map
    title: F1 on the PR curve
    teaches: f1
    population: inbox
    set: {t: 0.4}
    focus: [pr, f1, contours]
    introduces: [contours]
    text: |
      Back to your inbox. Each point of this chart is one recall and one precision, so it has one F1.

      Each thin curved line, or **contour**, joins points with the same F1. F1 grows towards the top right corner, where
      the colour is strongest. So the best threshold for F1 is where the PR curve reaches the highest contour.
    task:
      kind: choose
      needs_lab: true
      question: Find these three filters on the chart. Which has the highest F1?
      options:
        - name: precise
          text: Recall {uneven.recall}, precision {uneven.precision}
          why: That point is just past the 0.4 contour. The low recall pulls its F1 down to {uneven.f1}.
        - name: even
          text: Recall {even.recall}, precision {even.precision}
          correct: true
          why: >-
            All three have the same plain average. But this one has an F1 of {even.f1}, and the other two have {uneven.f1}.
            The contours bend because F1 rewards balance.
        - name: eager
          text: Recall {other-way.recall}, precision {other-way.precision}
          why: That point is just past the 0.4 contour. The low precision pulls its F1 down to {other-way.f1}.

  - name: f-beta
    title: When precision matters more
    teaches: f1
    set: {t: 0.39}
    focus: [picture]
    introduces: [f05]
    text: |
      Now a real filter, on {start.n} real e-mails. Its F1 peaks at threshold {f1-peak.threshold}. But there it loses
      {f1-peak.fp} good e-mails, because F1 counts both mistakes equally.

      The **F-beta** scores do not. **F2** gives more weight to recall, which suits a cancer test. **F0.5** gives more
      weight to precision.
    picture: {kind: tradeoff, metrics: [f1, f05], peaks: [f1, f05], after_answer: [f05], axis_from: 0.7}
    task:
      kind: predict
      question: Where does F0.5 have its peak?
      conceal: [f05]
      options:
        - name: higher
          text: At a higher threshold than F1
          correct: true
          why: >-
            F0.5 is highest at {f05-peak.threshold}, and its top is wide. There, {f05-peak.fp} good e-mails are lost
            instead of {f1-peak.fp}. The price is more spam let in: {f05-peak.fn} instead of {f1-peak.fn}.
        - name: same
          text: At the same threshold as F1
          misconception: one-best-threshold
          why: The best threshold depends on how much each mistake counts, and F0.5 changes that.
        - name: lower
          text: At a lower threshold than F1
          misconception: threshold-backwards
          why: A lower threshold sends more e-mails to Junk. That helps recall, so it is where F2 has its peak.
      see:
        text: Drag the threshold to the peak of F0.5.
        set: {t: 0.73}
    takeaway: F0.5 gives more weight to precision, and F2 to recall.

  - name: goal
    title: Make a promise
    teaches: threshold
    set: {t: 0.5}
    focus: [picture]
    text: |
      Few customers know what F0.5 means. So a product often makes a promise about one figure, and does as well as it
      can on the other.

      Yours is: “Of every 100 e-mails in your junk folder, at least 98 are spam.”
    picture: {kind: tradeoff, metrics: [precision, recall], goal: 0.98, axis_from: 0.4}
    task:
      kind: find
      question: Keep the promise, and catch as much spam as that allows.
      goal: {at_least: {precision: 0.98}, highest: recall}
      hint: The promise is about precision. Go right until precision first passes 98%.
      solution: >-
        At {best.threshold}, {best.tp} of the {best.flagged} e-mails in Junk are spam: {best.precision}. The price is a
        recall of only {best.recall}.
    takeaway: A minimum for one figure is often the clearest goal.

  - name: kept-promise
    title: Will the promise hold?
    teaches: honest-testing
    population: batches
    set: {t: 0.96}
    focus: [picture]
    controls: [batch]
    text: |
      We used these e-mails to choose the threshold, so we call them a **validation set**. On them, {promised.threshold}
      only just kept the promise, with {promised.precision}.

      Next week’s e-mails will be different ones. To see how much luck matters, we split our e-mails at random into five
      batches. All five use the same threshold.
    picture:
      kind: compare
      metric: precision
      rows: {Batch 1: batch-1, Batch 2: batch-2, Batch 3: batch-3, Batch 4: batch-4, Batch 5: batch-5}
      goal: 0.98
      axis_from: 0.95
    task:
      kind: choose
      needs_lab: true
      question: What should you expect of next week’s precision?
      options:
        - name: holds
          text: It will pass, because the validation set passed
          misconception: tuned-score-holds
          why: You chose this threshold *because* it passed there. The batches differ by much more than your margin.
        - name: fails
          text: It will fail, because one of the batches failed
          misconception: luck-as-difference
          why: The batches were made at random, and four of them passed. One bad batch does not decide next week.
        - name: either
          text: It may pass or fail, because the margin is small
          correct: true
          why: >-
            Luck alone moves precision from {batch-3.precision} to {batch-4.precision}. Leave a wider margin, or promise less.
            Then check the promise on new e-mails that played no part in your choice: a **test set**.
    takeaway: Choose the threshold on a **validation set**, with a margin. Then check it on a **test set** of new cases.

  - name: refused-loan
    title: The refused loan
    teaches: choosing
    population: loans
    set: {t: 0.5}
    focus: [matrix]
    text: |
      A bank refuses a loan when its model predicts that the person will not repay.

      A false alarm is now a family that would have paid, and gets no home. Like good mail in Junk, nobody sees that mistake.

      So the bank makes a rule: of every 10 people refused, at least 8 must be people who would not repay.
    task:
      kind: find
      question: Keep that rule, and avoid as many bad loans as it allows.
      goal: {at_least: {precision: 0.8}, highest: tp, within: 2}
      hint: “Of the people refused” tells you which figure the rule is about.
      solution: >-
        The rule is a minimum for precision. At {best.threshold}, {best.fp} good borrowers are refused instead of
        {start.fp}. But {best.fn} bad loans are made, and those cost more than an advert.

notes:
  goals:
    - Decide from a story whether precision or recall matters more.
    - Work out F1, and say why it is not the plain average.
  timing:
    - In class, allow 25 minutes. Read the three lost e-mails aloud before any arithmetic.
  mistakes:
    - Students average precision and recall. For the inbox that gives {inbox.plain_mean}, close enough to {inbox.f1} to go unnoticed, so show the extreme case.
    - “Trade-off” is heard as “they cannot both be high”. At {opening.threshold} the real filter has {opening.precision} and {opening.recall}.
    - The five batches are the e-mails that chose the threshold, so they show the size of luck, and are no test set. Each was scored by a filter trained on the other four.
    - The promised {promised.precision} has a 95% confidence interval from {promised.precision_low} to {promised.precision_high}. The heart lesson explains those.
    - “Show everything” offers a second filter. The one that weighs words is a logistic regression, and the one that spots them is naive Bayes.
    - A higher threshold cannot make this promise safe. At {strictest.threshold} the interval still starts at {strictest.precision_low}, so the honest fix is to promise less.
    - Luck is not the only risk. Here {opening.prevalence} of the e-mails are spam. In a week with less spam, the same filter has a lower precision.
  prompts:
    - F1 never uses the good mail that was kept. When is that a strength, and when a weakness?
    - A bank never learns whether a refused person would have repaid. How could it measure its precision?
    - These e-mails came from one workplace, long ago. What would the filter do to your inbox?

populations:
  batches: {}
  friend:
    counts: {tp: 9, fp: 1, fn: 11, tn: 29}
    credit: An invented inbox.
  loans:
    counts: {tp: 45, fp: 30, fn: 15, tn: 210}
    credit: Invented applicants for a loan.
    words:
      cases: applicants
      positive: Won’t repay
      negative: Will repay
      positives: bad risks
      negatives: good borrowers
      flagged: Refused
      cleared: Granted
      tp: bad loans avoided
      fn: bad loans made
      fp: wrongly refused
      tn: good loans made
  inbox:
    credit: An invented inbox.
    messages:
      - {score: 0.97, subject: "You have WON a cruise!!!", body: "Claim your free cabin today. Just send the booking fee.", positive: true}
      - {score: 0.93, subject: "Cheap pills, no doctor needed", body: "Order now and save 90% on every brand.", positive: true}
      - {score: 0.88, subject: "Make money while you sleep", body: "Our secret system pays out every single day.", positive: true}
      - {score: 0.72, subject: "Your parcel is being held", body: "Pay a small release charge with your card at this link.", positive: true}
      - {score: 0.58, subject: "Instant credit, no checks", body: "Bad history? No problem! Cash within the hour.", positive: true}
      - {score: 0.81, subject: "Congratulations! Job offer inside", body: "We would love you to join us. Please accept by Friday, or the post goes to someone else."}
      - {score: 0.66, subject: "FREE tickets for Saturday!!", body: "My cousin cannot come, so I have two spare. Tell me tonight if you want them."}
      - {score: 0.55, subject: "Urgent: claim your refund", body: "The fees office charged you twice. Confirm by the end of the month to get the money back."}
      - {score: 0.47, subject: "Quick question", body: "Are you at your desk? I need you to buy some gift cards.", positive: true}
      - {score: 0.44, subject: "Re: your invoice", body: "Please open the attached file and enable editing.", positive: true}
      - {score: 0.38, subject: "Mailbox almost full", body: "Sign in here to keep receiving your messages.", positive: true}
      - {score: 0.33, subject: "An old friend", body: "I found these photos of you. Have a look at this link.", positive: true}
      - {score: 0.27, subject: "Conference invitation", body: "Publish any paper in three days, for a modest fee.", positive: true}
      - {score: 0.22, subject: "About your website", body: "We can put you at the top of every search.", positive: true}
      - {score: 0.14, subject: "A private matter", body: "A late client left a fortune, and you share his surname.", positive: true}
      - {score: 0.42, subject: "Lecture moved", body: "We are in room 12 this week."}
      - {score: 0.36, subject: "Lunch?", body: "Noon, at the usual place."}
      - {score: 0.31, subject: "Library reminder", body: "Two books are due on Monday."}
      - {score: 0.28, subject: "Project draft", body: "I have added the second section."}
      - {score: 0.25, subject: "Happy birthday", body: "Have a lovely day. Call us later!"}
      - {score: 0.23, subject: "Rent received", body: "Thank you. Your receipt is attached."}
      - {score: 0.21, subject: "Football on Thursday", body: "We are one player short."}
      - {score: 0.19, subject: "Dentist appointment", body: "See you at ten tomorrow."}
      - {score: 0.17, subject: "Train tickets", body: "Your seats are in coach C."}
      - {score: 0.16, subject: "Notes from today", body: "Here is what you missed."}
      - {score: 0.15, subject: "Holiday photos", body: "The beach ones came out well."}
      - {score: 0.13, subject: "Exam timetable", body: "Statistics is on the first morning."}
      - {score: 0.12, subject: "Boiler repair", body: "Someone will come before noon."}
      - {score: 0.11, subject: "Choir practice", body: "Please bring the blue folder."}
      - {score: 0.1, subject: "Soup recipe", body: "The trick is to roast the carrots."}
      - {score: 0.09, subject: "Group meeting", body: "Can everyone do Wednesday?"}
      - {score: 0.08, subject: "Your essay", body: "Comments are in the margin."}
      - {score: 0.07, subject: "Bike lock", body: "I left it in your hallway."}
      - {score: 0.06, subject: "Film night", body: "We start at eight."}
      - {score: 0.05, subject: "Lab safety form", body: "Please sign it before the practical."}
      - {score: 0.05, subject: "Reading list", body: "Start with chapter three."}
      - {score: 0.04, subject: "Spare key", body: "It is with the neighbours."}
      - {score: 0.03, subject: "Shift swap", body: "Could you take my Sunday?"}
      - {score: 0.02, subject: "Plant sitting", body: "They need water twice a week."}
      - {score: 0.02, subject: "Thank you", body: "The flowers were beautiful."}
