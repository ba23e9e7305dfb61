version: 1
title: When false alarms hurt most
short: Spam
order: 4
minutes: 12
summary: Losing one real e-mail is worse than seeing ten adverts. Precision first, and what F1 really averages.
credit: >-
  {opening.n} real e-mails (Spambase: Hopkins, Reeber, Forman and Suermondt, CC BY 4.0), each scored by a
  filter that never saw it.
data: spambase.csv

words:
  cases: e-mails
  positive: Spam
  negative: Good mail
  positives: spam e-mails
  negatives: good e-mails
  flagged: Junked
  cleared: Inbox
  tp: spam caught
  fn: spam let in
  fp: good mail lost
  tn: good mail kept

lab:
  threshold: 0.5
  cards: [recall, precision, f1, f05, accuracy]
  extras: [metrics, contours]
  compare: model
  controls:
    model:
      label: Filter
      options: {logistic: weighs words, bayes: spots words}

steps:
  - name: inbox
    title: What the filter threw away
    teaches: precision
    set: {t: 0.5}
    text: |
      A filter sorted these {inbox.n} e-mails, of which {inbox.positives} are spam (orange). It junked
      {inbox.flagged}, and {inbox.tp} of those were spam. Read the {inbox.fp} solid blue ones: nobody will
      ever see them.
    figure:
      kind: inbox
      of: inbox
      caption: An invented inbox
    task:
      kind: number
      question: What is this filter’s precision?
      answer: inbox.precision
      hint: Look only at the junked row. What share of it is really spam?
      solution: "{inbox.tp} of the {inbox.flagged} junked is {inbox.precision}. Its recall is {inbox.tp} of {inbox.positives}, or {inbox.recall}."

  - name: which-hurts
    title: The tables have turned
    teaches: choosing
    set: {t: 0.5}
    highlight: [fp, fn]
    text: |
      With cancer, the miss was the disaster. Here a miss is an advert that you delete in a second, and a
      false alarm may be a lost job offer.

      The lab shows a real filter that weighs how often each word appears. At threshold {start.threshold} it
      loses {start.fp} good e-mails.
    task:
      kind: choose
      question: What should its designer do?
      options:
        - text: favour recall, and lower the threshold
          why: That catches more spam, and junks even more good mail. It is the cure for costly *misses*.
        - text: favour precision, and lower the threshold
          misconception: threshold-backwards
          why: Precision is the right aim. But a lower threshold junks more of everything, good mail included.
        - text: favour precision, and raise the threshold
          correct: true
          why: Junk only what the filter is very sure of. More spam gets in, and less good mail is lost.

  - name: two-means
    title: Two kinds of average
    teaches: f1
    set: {t: 1, model: bayes}
    highlight: [f1]
    text: |
      This simpler filter only spots whether each word is there. Set as strictly as it goes, it junks
      {timid.tp} of {timid.positives} spam e-mails and no good ones. Precision is {timid.precision} and recall
      is {timid.recall}.

      **F1** is an average of those two, called the *harmonic mean*.
    figure:
      kind: means
    task:
      kind: predict
      question: What will F1 be?
      conceal: [figure, f1, f05, pr]
      options:
        - text: close to recall, the smaller one
          correct: true
          why: F1 is {timid.f1}. It stays near the weaker of the two, so one good number cannot hide a bad one. Drag the slider, and compare the bars.
        - text: about 50%, halfway between
          misconception: f1-plain-mean
          why: That is the plain average, {timid.plain_mean}. It gives half marks to a filter that does almost nothing.
        - text: close to precision, the larger one
          why: Then any filter could score well by junking a single sure case.

  - name: work-out-f1
    title: F1 by hand
    teaches: f1
    set: {t: 0.5}
    highlight: [f1, pr]
    text: |
      To get F1, multiply precision by recall, double it, and divide by their sum. The F1 card shows a
      shortcut that gives the same answer straight from the counts.

      On the PR plot, F1 is the same all along each thin grey line. It grows towards the top right, where
      both are high.
    task:
      kind: number
      question: The invented inbox had {inbox.tp} spam caught, {inbox.fp} good e-mails lost and {inbox.fn} spam let in. What is its F1?
      answer: inbox.f1
      hint: Copy the pattern on the F1 card. Double the spam caught, and divide by that same number plus both kinds of mistake.
      solution: >-
        2 × {inbox.tp} ÷ (2 × {inbox.tp} + {inbox.fp} + {inbox.fn}) = {inbox.f1}. The plain average would be
        {inbox.plain_mean}.

  - name: f-beta
    title: Tilting the average
    teaches: f1
    set: {t: 0.39}
    highlight: [f1, f05]
    text: |
      F1 treats both mistakes alike, and we do not. The **F-beta** scores let you lean. F2 cares more about
      recall, and would suit cancer. **F0.5** cares more about precision.

      The slider starts near the peak of F1.
    task:
      kind: find
      question: Get F0.5 as high as it goes, to within half a percentage point.
      goal:
        highest: f05
        within: 0.005
      hint: F0.5 rewards precision, so which way should the threshold go?
      solution: >-
        F0.5 peaks at {best.f05}, at threshold {best.threshold}. Good mail lost falls from {start.fp} to
        {best.fp}. Leaning towards precision moved the best threshold up.

  - name: the-dip
    title: Is stricter always more precise?
    teaches: pr-curve
    set: {t: 0.87}
    highlight: [tp, fp, precision]
    text: |
      Raising the threshold can never raise recall: it only ever takes e-mails out of the junk folder.

      Precision has mostly climbed as you moved right. At {start.threshold} it is {start.tp} of
      {start.flagged}, or {start.precision}.
    task:
      kind: predict
      question: You raise the threshold by one notch. Can precision fall?
      conceal: [pr]
      options:
        - text: no, it always rises or stays
          misconception: precision-always-rises
          why: That is the trend, but not a law.
        - text: yes, it can
          correct: true
          why: >-
            The step from {start.threshold} to {dip.threshold} let only spam back in. Spam caught
            fell to {dip.tp} while good mail lost stayed at
            {dip.fp}, so precision dipped to {dip.precision}. That is why PR curves are jagged.
      see:
        text: Move the threshold to {dip.threshold}, and watch the Precision card.
        set: {t: 0.88}

  - name: goal
    title: Ship the filter
    teaches: threshold
    set: {t: 0.5}
    show: metrics
    highlight: [precision, recall]
    text: |
      Real products often skip averages and make a promise instead. Yours is: “of every 100 e-mails in your
      junk folder, at least 98 are spam”.

      Keep that promise first. Then catch as much spam as you can.
    task:
      kind: find
      question: Catch the most spam with a precision of at least 98%.
      goal:
        at_least: {precision: 0.98}
        highest: recall
      hint: Go right until precision first reaches 98%.
      solution: >-
        Threshold {best.threshold} keeps the promise, with a precision of {best.precision}. It catches {best.recall}
        of the spam, and loses {best.fp} good e-mails instead of {start.fp}.

takeaways:
  - When a false alarm is the costly mistake, watch **precision** and raise the threshold.
  - "**F1** is the harmonic mean of precision and recall. It stays close to the smaller one."
  - F0.5 leans towards precision, and F2 towards recall.
  - Precision usually rises with the threshold, but it can dip. With a good model, it and recall can both be high.
  - A floor on one metric, with the best of the other, is often the clearest goal.

notes:
  goals:
    - Decide from a story whether precision or recall matters more.
    - Work out F1, and say why it is not the plain average.
  timing:
    - In class, allow 20 minutes. Read the three lost e-mails aloud before any arithmetic.
  mistakes:
    - Students average precision and recall. For the inbox that gives {inbox.plain_mean}, close enough to {inbox.f1} to go unnoticed, so show the extreme case.
    - “Trade-off” is heard as “they cannot both be high”. At {opening.threshold} this filter has {opening.precision} and {opening.recall}.
    - The filter that weighs words is a logistic regression on log frequencies. The one that spots words is Bernoulli naive Bayes.
  prompts:
    - F1 never uses the good mail that was kept. When is that a strength, and when a weakness?
    - These e-mails came from one workplace, long ago. What would the filter do to your inbox?

facts:
  timid:
    at: {t: 1, model: bayes}
  dip:
    at: {t: 0.88}
  inbox:
    messages:
      - {subject: "You have WON a cruise!!!", body: "Claim your free cabin today. Just send the booking fee.", positive: true, flagged: true}
      - {subject: "Cheap pills, no doctor needed", body: "Order now and save 90% on every brand.", positive: true, flagged: true}
      - {subject: "Make money while you sleep", body: "Our secret system pays out every single day.", positive: true, flagged: true}
      - {subject: "Your parcel is being held", body: "Pay a small release charge with your card at this link.", positive: true, flagged: true}
      - {subject: "Instant credit, no checks", body: "Bad history? No problem! Cash within the hour.", positive: true, flagged: true}
      - {subject: "Congratulations! Job offer inside", body: "We would love you to join us. Please accept by Friday, or the post goes to someone else.", flagged: true}
      - {subject: "FREE tickets for Saturday!!", body: "My cousin cannot come, so I have two spare. Tell me tonight if you want them.", flagged: true}
      - {subject: "Urgent: claim your refund", body: "The fees office charged you twice. Confirm by the end of the month to get the money back.", flagged: true}
      - {subject: "Quick question", body: "Are you at your desk? I need you to buy some gift cards.", positive: true}
      - {subject: "Re: your invoice", body: "Please open the attached file and enable editing.", positive: true}
      - {subject: "Mailbox almost full", body: "Sign in here to keep receiving your messages.", positive: true}
      - {subject: "An old friend", body: "I found these photos of you. Have a look at this link.", positive: true}
      - {subject: "Conference invitation", body: "Publish any paper in three days, for a modest fee.", positive: true}
      - {subject: "About your website", body: "We can put you at the top of every search.", positive: true}
      - {subject: "A private matter", body: "A late client left a fortune, and you share his surname.", positive: true}
      - {subject: "Lecture moved", body: "We are in room 12 this week."}
      - {subject: "Lunch?", body: "Noon, at the usual place."}
      - {subject: "Library reminder", body: "Two books are due on Monday."}
      - {subject: "Project draft", body: "I have added the second section."}
      - {subject: "Happy birthday", body: "Have a lovely day. Call us later!"}
      - {subject: "Rent received", body: "Thank you. Your receipt is attached."}
      - {subject: "Football on Thursday", body: "We are one player short."}
      - {subject: "Dentist appointment", body: "See you at ten tomorrow."}
      - {subject: "Train tickets", body: "Your seats are in coach C."}
      - {subject: "Notes from today", body: "Here is what you missed."}
      - {subject: "Holiday photos", body: "The beach ones came out well."}
      - {subject: "Exam timetable", body: "Statistics is on the first morning."}
      - {subject: "Boiler repair", body: "Someone will come before noon."}
      - {subject: "Choir practice", body: "Please bring the blue folder."}
      - {subject: "Soup recipe", body: "The trick is to roast the carrots."}
      - {subject: "Group meeting", body: "Can everyone do Wednesday?"}
      - {subject: "Your essay", body: "Comments are in the margin."}
      - {subject: "Bike lock", body: "I left it in your hallway."}
      - {subject: "Film night", body: "We start at eight."}
      - {subject: "Lab safety form", body: "Please sign it before the practical."}
      - {subject: "Reading list", body: "Start with chapter three."}
      - {subject: "Spare key", body: "It is with the neighbours."}
      - {subject: "Shift swap", body: "Could you take my Sunday?"}
      - {subject: "Plant sitting", body: "They need water twice a week."}
      - {subject: "Thank you", body: "The flowers were beautiful."}
