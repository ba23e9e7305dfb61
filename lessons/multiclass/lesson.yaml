version: 2
title: More than two classes
short: Many classes
order: 6
further: true
minutes: 12
summary: Read a matrix of three classes, and see what the macro, weighted and micro averages each hide.
credit: >-
  Real irises (Anderson 1935, Fisher 1936). A seeded random forest learns from 70% and is judged on the rest.
  Where virginica is rare, most virginicas are left out.

words: {cases: flowers}

board:
  controls:
    forest:
      label: Forest sees
      options: {all: sepals and petals, sepals: sepals only, rare: few virginicas, unseen: no virginicas}

facts:
  sepals: {at: {forest: sepals}}
  rare: {at: {forest: rare}}
  unseen: {at: {forest: unseen}}

steps:
  - name: three-species
    title: Three kinds of iris
    teaches: matrix
    set: {forest: all}
    focus: [grid]
    introduces: [grid]
    text: |
      So far every answer was yes or no. Now a model must say which of three species an iris is. The model, of a
      kind called a *random forest*, measures the petals and the sepals (the flower’s outer leaves).

      The confusion matrix simply grows. Each **row** is what a flower really is, and each **column** is what
      the model said. Right answers lie on the **diagonal**.
    task:
      kind: predict
      question: With petals and sepals, all {start.n} flowers are named rightly. What will happen to the matrix when we hide the petals?
      options:
        - name: along-rows
          text: Flowers move sideways, along their rows
          correct: true
          why: A flower keeps its species, so it stays in its row. Only what the model says can change, and that is the column.
        - name: along-columns
          text: Flowers move up or down, along their columns
          misconception: one-layout
          why: That would turn a flower into another species. Here the rows are the truth, and no model changes that.
        - name: vanish
          text: Wrongly named flowers drop out of the matrix
          why: Every flower is counted once, right or wrong. The wrong ones lie off the diagonal.
      see:
        text: Let the forest see “sepals only”, and watch the matrix.
        set: {forest: sepals}

  - name: mix-ups
    title: Where it goes wrong
    teaches: recall
    set: {forest: sepals}
    focus: [grid]
    text: |
      With only the sepals to go on, the forest names {start.tp} of the {start.n} flowers rightly: an accuracy of
      {start.accuracy}.

      One number cannot say *where* it goes wrong, but the matrix can. Setosa is easy to spot. The other two
      have much the same sepals, and get mixed up.
    task:
      kind: number
      question: Read the matrix. What share of the real versicolors did the forest recognise?
      answer: start.versicolor.recall
      needs_lab: true
      conceal: [versus, table, macro, weighted, micro]
      mistakes:
        - value: start.accuracy
          why: That is the share of all the flowers. Use the versicolor row alone.
      hint: The real versicolors are all in one row. Add it up, and find its cell on the diagonal.
      solution: "{start.versicolor.tp} of the {start.versicolor.positives} in that row, or {start.versicolor.recall}. This is versicolor’s **recall**."

  - name: one-against-the-rest
    title: One against the rest
    teaches: averages
    set: {forest: sepals, class: versicolor}
    focus: [grid, versus]
    introduces: [versus, table]
    text: |
      Recall and precision need a yes-or-no question, so ask one: *is it a versicolor?* The nine cells fold into
      the four that you know. Follow the colours.

      [[Press another species’ name to give it a turn.|Each species can take a turn.]]
    task:
      kind: choose
      question: Now make **virginica** the positive class. Which flowers are its false alarms?
      needs_lab: true
      options:
        - name: its-misses
          text: The virginicas that were called versicolor
          misconception: errors-swapped
          why: Those are real virginicas that got away, its misses. They lie along its row.
        - name: its-column
          text: The versicolors that were called virginica
          correct: true
          why: >-
            The forest said “virginica” {start.virginica.fp} times when it was not one. False alarms lie down a
            class’s column. The same flowers are misses for versicolor.
        - name: setosas
          text: The setosas that were rightly called setosa
          why: The forest did not say “virginica” of those, and was right. They are virginica’s true negatives.
    takeaway: Look at each class first, against the rest. Any average hides something.

  - name: macro
    title: One vote for each species
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [table, macro]
    introduces: [macro]
    text: |
      Now virginica is rare. The forest had few to learn from, and it finds {start.virginica.tp} of the
      {start.virginica.positives} in the test.

      We have three recalls, and a report wants one number. The simplest way is to give each species an equal
      say, however many flowers it has. That is the **macro average**.
    task:
      kind: number
      question: Take each species’ recall from the table. What is the macro recall?
      answer: start.macro_recall
      needs_lab: true
      conceal: [macro, weighted, micro]
      mistakes:
        - value: start.weighted_recall
          misconception: weighted-for-imbalance
          why: That gives each flower an equal say, so the common species count for more. Give each species the same say.
      hint: Add the three recalls, and divide by three.
      solution: >-
        It is {start.macro_recall}. In its picture each species is a bar, as tall as its recall. The bars are
        equally wide, so the short one pulls the dashed average well down.
    takeaway: Use the **macro** average when every class matters equally, however rare. A class that is never predicted counts as 0.

  - name: weighted
    title: One vote for each flower
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [macro, weighted]
    introduces: [weighted]
    text: |
      Or let each species count as often as it occurs. That is the **weighted average**. In its picture a bar is
      as wide as the species is common, so virginica’s shrinks to a sliver.
    task:
      kind: choose
      question: A botanist cares about the rare species as much as the common ones. Which figure would warn her that the forest misses it?
      options:
        - name: weighted
          text: The weighted average, as it allows for unequal classes
          misconception: weighted-for-imbalance
          why: >-
            It allows for them by giving big classes more say. Virginica gets only {start.virginica.positives}
            votes of {start.n}, so its failure hardly shows.
        - name: accuracy
          text: Accuracy, as it counts every flower
          misconception: accuracy-is-enough
          why: Accuracy is {start.accuracy}, because nearly all the flowers are of the common species.
        - name: macro
          text: The macro average, as each species has an equal say
          correct: true
          why: >-
            Macro recall falls to {start.macro_recall} while weighted recall stays at {start.weighted_recall}.
            Macro exposes a failing rare class, and weighted hides it.
    takeaway: Use the **weighted** average when every case matters equally.

  - name: micro
    title: Everything in one pot
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [micro]
    introduces: [micro]
    controls: [average]
    text: |
      The **micro average** adds up all the species’ counts first, and divides once.

      [[Switch between recall, precision and F1, and watch which average moves.|Every wrong name is a miss for one species and a false alarm for another.]]
    task:
      kind: choose
      question: A report on this forest says “micro F1 is {start.micro_f1}”. What does that tell you?
      needs_lab: true
      options:
        - name: accuracy
          text: The share of all the flowers that were named rightly
          correct: true
          why: >-
            That is {start.tp} of {start.n}. Each wrong name is one miss and one false alarm, so micro precision,
            recall and F1 all equal accuracy.
        - name: every-species
          text: How well each one of the species is recognised
          misconception: accuracy-is-enough
          why: Virginica’s own F1 is {start.virginica.f1}. The common species drown it out.
        - name: plain-average
          text: The plain average of the three species’ F1
          why: That is macro F1, and here it is {start.macro_f1}.
    takeaway: The **micro** average is accuracy under another name.

  - name: never-predicted
    title: A species it never names
    teaches: averages
    set: {forest: rare, class: virginica, average: precision}
    focus: [macro, table]
    text: |
      Here are the averages of *precision*. Macro precision is {start.macro_precision}.

      Now take every virginica out of the forest’s training. It will never say “virginica”, so that species’
      precision is 0 ÷ 0, which is undefined.
    task:
      kind: predict
      question: What will happen to macro precision?
      options:
        - name: rises
          text: It rises, as the undefined species is left out
          why: Leaving it out would reward a model for ignoring a class. So it counts as 0, as in scikit-learn.
        - name: falls
          text: It falls, as the undefined species counts as 0
          correct: true
          why: >-
            It falls to {unseen.macro_precision}, while accuracy is {unseen.accuracy}. A class that is never
            predicted counts as 0, or else ignoring a hard class would pay.
        - name: undefined
          text: It is undefined, as one of its species is
          why: One missing class would then hide all the others. It counts as 0, with a note beside the average.
      see:
        text: Let the forest see “no virginicas”.
        set: {forest: unseen}

  - name: your-turn
    title: Your turn
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [grid, macro, weighted]
    controls: [average]
    text: |
      [[You can type over any count in the matrix. Make it|Suppose that there were]] 1000 rightly named setosas.
      The forest is no better at virginica than it was.
    task:
      kind: choose
      question: Which average of recall is not flattered by all those setosas?
      needs_lab: true
      options:
        - name: weighted
          text: Weighted
          misconception: weighted-for-imbalance
          why: Setosa now has nearly all the say, so weighted recall climbs towards 100%.
        - name: micro
          text: Micro
          misconception: accuracy-is-enough
          why: Micro recall is accuracy, and nearly every flower is now an easy setosa.
        - name: macro
          text: Macro
          correct: true
          why: Setosa’s recall was {start.setosa.recall} already, and its say is still one in three. Macro recall stays at {start.macro_recall}.

notes:
  goals:
    - Fold a matrix of many classes into one class against the rest.
    - Work out a macro average, and say when it differs from the weighted and micro ones.
  timing:
    - In class, allow 20 minutes. If time is short, leave out “Everything in one pot”.
  mistakes:
    - “Weighted” sounds like the cure for unequal classes. It gives the rare class the least say, {rare.virginica.positives} votes of {rare.n} here.
    - Students look for a class’s false alarms along its row. They lie down its column.
  prompts:
    - A model reads handwritten postcodes, and another sorts skin lesions. Which average would you ask of each?
    - Only {rare.virginica.positives} virginicas are in the test. How far would one more right answer move the macro recall?
