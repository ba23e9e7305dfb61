version: 2
title: When false alarms hurt most
short: Spam
order: 4
minutes: 14
summary: Losing one real e-mail is worse than seeing ten adverts. Precision first, and what F1 really averages.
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
  flagged: Junked
  cleared: Delivered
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
  usual: {at: {population: inbox, t: 0.53}} # The counts of 0.5, at a threshold that is not also the answer.
  timid: {at: {population: inbox, t: 0.95}}
  promised: {at: {}, goal: {at_least: {precision: 0.98}, highest: recall}}

steps:
  - name: inbox
    title: What the filter threw away
    teaches: precision
    population: inbox
    set: {t: 0.9}
    focus: [cases]
    controls: []
    text: |
      A filter has scored your {start.n} e-mails, and {start.positives} are spam. Whatever it flags goes to the junk
      folder, where nobody looks.

      Set strictly, it junks only {start.flagged}. So you try its usual threshold, {inbox.threshold}.
    picture: {kind: inbox}
    task:
      kind: number
      question: "[[Drag the line to {inbox.threshold}, and open the good mail that gets junked. |]]What is the filter’s precision at {inbox.threshold}?"
      answer: inbox.precision
      conceal: [precision, pr]
      hint: Look only at the junked e-mails. What share of them is really spam?
      solution: "{inbox.tp} of the {inbox.flagged} junked is {inbox.precision}. Among the other {inbox.fp} is a job offer."

  - name: which-hurts
    title: The tables have turned
    teaches: choosing
    population: inbox
    set: {t: 0.5}
    focus: [cases, recall, precision]
    text: |
      With cancer, the miss was the disaster, so recall came first. Here a miss is an advert that you delete in a
      second, and a false alarm can cost you a job.

      When false alarms hurt most, precision comes first.
    task:
      kind: find
      question: Lose no good mail at all, and junk as much spam as that allows.
      goal: {at_most: {fp: 0}, highest: tp}
      hint: Go right, to just past the last blue dot.
      solution: Precision is {best.precision}, and the job offer is safe. You pay with recall, which falls to {best.tp} of {best.positives}.
    takeaway: When a false alarm is the costly mistake, watch **precision** and raise the threshold.

  - name: the-dip
    title: Is stricter always more precise?
    teaches: pr-curve
    population: inbox
    set: {t: 0.7}
    focus: [cases, precision]
    text: |
      Raising the threshold can never raise recall, since it only takes e-mails out of the junk folder.

      Precision mostly climbs as you go right. At {start.threshold} it is {start.tp} of {start.flagged}, or
      {start.precision}. But that is a trend, and not a law.
    task:
      kind: find
      question: Where, above {start.threshold}, is precision *lower* than that?
      goal: {at_least: {threshold: 0.71}, at_most: {precision: 0.79}}
      missed: At {now.threshold}, precision is {now.precision}. You want a line to the right of {start.threshold}, with less than {start.precision}.
      hint: Which colour of dot must leave the junk folder for precision to fall?
      solution: >-
        A spam e-mail left the junk folder, and the good one stayed. That leaves {best.tp} of {best.flagged}, or
        {best.precision}. Such dips make a PR curve jagged.
    takeaway: Precision usually rises with the threshold, but it can dip.

  - name: two-means
    title: Two numbers in one
    teaches: f1
    population: inbox
    set: {t: 0.3}
    focus: [recall, precision, f1]
    introduces: [f1]
    text: |
      To rank filters, people want precision and recall in one number. The usual one is **F1**, a kind of average that
      is meant to be hard to cheat.

      Suppose that we moved the line to {timid.threshold}. The filter would junk a single e-mail, rightly. Precision would
      be {timid.precision}, and recall {timid.recall}.
    picture: {kind: means}
    task:
      kind: predict
      question: What would F1 be there?
      conceal: [picture, f1]
      options:
        - name: near-larger
          text: Near precision, the larger one
          why: Then any filter could score well by junking a single sure case.
        - name: halfway
          text: Halfway between the two of them
          misconception: f1-plain-mean
          why: That is the plain average, {timid.plain_mean}. It gives half marks to a filter that does almost nothing.
        - name: near-smaller
          text: Near recall, the smaller one
          correct: true
          why: >-
            At {timid.threshold}, F1 is {timid.f1}, where the plain average is {timid.plain_mean}. This kind of average, the *harmonic mean*, stays near the weaker
            number. So a good one cannot hide a bad one.
      see:
        text: Drag the line up to {timid.threshold}, and watch F1.
        set: {t: 0.95}
    takeaway: "**F1** is the harmonic mean of precision and recall. It stays close to the smaller one."

  - name: work-out-f1
    title: F1 by hand
    teaches: f1
    population: inbox
    set: {t: 0.95}
    focus: [matrix, f1]
    notation: textbook
    text: |
      F1 = 2 × precision × recall ÷ (precision + recall)

      Straight from the counts, the same thing is:

      **F1 = 2 × TP ÷ (2 × TP + FP + FN)**

      Both mistakes count alike, and the good mail kept (TN) plays no part.
    task:
      kind: number
      question: "[[Move the line to|Take the threshold]] {usual.threshold}. What is F1 there?"
      answer: usual.f1
      conceal: [f1, f05]
      mistakes:
        - {value: start.f1, why: "That is F1 at {start.threshold}. Move the line first."}
      hint: Double the spam caught. Divide by that same number plus both kinds of mistake.
      solution: >-
        2 × {inbox.tp} ÷ (2 × {inbox.tp} + {inbox.fp} + {inbox.fn}) = {inbox.f1}. The plain average would be
        {inbox.plain_mean}.

  - name: f-beta
    title: Tilting the average
    teaches: f1
    set: {t: 0.39}
    focus: [f1, f05]
    introduces: [f05]
    text: |
      Now a real filter, on {start.n} real e-mails. Its F1 peaks near here, where it loses {start.fp} good ones.

      F1 minds both mistakes alike, and we do not. The **F-beta** scores lean to one side. F2 leans towards recall, and
      would suit cancer. **F0.5** leans towards precision.
    task:
      kind: find
      question: Get F0.5 as high as it goes.[[ Close to the top will do.|]] [[|F0.5 = 5 × TP ÷ (5 × TP + 4 × FP + FN).]]
      goal: {highest: f05, within: 0.005}
      hint: F0.5 rewards precision, so which way should the threshold go?
      solution: >-
        The top is broad, and its highest point is {best.f05}, at threshold {best.threshold}, where only {best.fp} good e-mails are lost. Leaning
        towards precision moved the best threshold up.
    takeaway: F0.5 leans towards precision, and F2 towards recall.

  - name: goal
    title: Make a promise
    teaches: threshold
    set: {t: 0.5}
    focus: [recall, precision]
    text: |
      No customer knows what F0.5 means. So real products often skip averages, and make a promise instead.

      Yours is: “Of every 100 e-mails in your junk folder, at least 98 are spam.”
    task:
      kind: find
      question: Keep the promise, and catch as much spam as that allows.
      goal: {at_least: {precision: 0.98}, highest: recall}
      hint: The promise is about precision. Go right until that first passes 98%.
      solution: >-
        At {best.threshold}, {best.tp} of the {best.flagged} junked are spam: {best.precision}. The price is a recall
        of {best.recall}.
    takeaway: A minimum for one measure is often the clearest goal. Check it on cases that did not choose the threshold.

  - name: kept-promise
    title: Will the promise hold?
    teaches: honest-testing
    population: batches
    set: {t: 0.96}
    focus: [precision, fp, controls]
    text: |
      The threshold {promised.threshold} was picked *because* it just passed on those e-mails, with {promised.precision}. Next week’s
      will be different ones.

      To see how much luck matters, we have dealt the same e-mails at random into five batches.
    task:
      kind: find
      question: "[[Leave the threshold alone, and go through the batches. In which one|In which batch]] is the promise of 98% broken?"
      goal: {at_least: {threshold: 0.96}, at_most: {threshold: 0.96, precision: 0.9799}, free: [batch]}
      missed: This batch has a precision of {now.precision} at {now.threshold}. You want one that falls short of 98% at {start.threshold}.
      hint: Go through the batches, and watch precision.
      solution: >-
        In that batch, {best.fp} of the {best.flagged} junked are good mail, and precision is {best.precision}. A figure from
        the data that chose the threshold is a hope. Leave a margin, and check it on fresh e-mails.

  - name: refused-loan
    title: The refused loan
    teaches: choosing
    population: loans
    set: {t: 0.5}
    focus: [recall, precision]
    text: |
      A bank refuses a loan to anyone whom its model flags as unlikely to repay. A false alarm is now a family that would
      have paid, and gets no home. Like junked mail, that mistake is never seen.

      So the bank makes a rule: of every 10 people refused, at least 8 must be bad risks.
    task:
      kind: find
      question: Keep that rule, and avoid as many bad loans as it allows.
      goal: {at_least: {precision: 0.8}, highest: tp, within: 2}
      hint: “Of the people refused” tells you which measure the rule is about.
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
    - The promised {promised.precision} has a 95% interval from {promised.precision_low} to {promised.precision_high}. The heart lesson explains those.
    - “Show everything” offers a second filter. The one that weighs words is a logistic regression, and the one that spots them is naive Bayes.
  prompts:
    - F1 never uses the good mail that was kept. When is that a strength, and when a weakness?
    - A bank never learns whether a refused person would have repaid. How could it measure its precision?
    - These e-mails came from one workplace, long ago. What would the filter do to your inbox?

populations:
  batches: {}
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
