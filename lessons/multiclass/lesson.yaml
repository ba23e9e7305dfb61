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
      So far every prediction was yes or no. Now a model must predict which of three species an iris is. The model, a
      *random forest*, uses the sizes of the petals and the sepals (the flower’s outer leaves).

      The confusion matrix grows. Each **row** is an **actual** species, and each **column** is a **predicted** one.
      Right predictions lie on the **diagonal**.
    task:
      kind: predict
      question: With petals and sepals, all {start.n} predictions are right. What will happen to the matrix when we hide the petals?
      options:
        - name: along-rows
          text: Flowers move sideways, along their rows
          correct: true
          why: A flower keeps its species, so it stays in its row. Only the prediction can change, and that is the column.
        - name: along-columns
          text: Flowers move up or down, along their columns
          misconception: one-layout
          why: That would turn a flower into another species. Here the rows are the actual species, and no model changes that.
        - name: vanish
          text: Flowers with a wrong prediction leave the matrix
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
      With only the sepals, the forest is right about {start.tp} of the {start.n} flowers: an accuracy of
      {start.accuracy}.

      One number cannot say *where* it goes wrong, but the matrix can. Setosa is easy to recognise. The other two
      species have similar sepals, so the forest confuses them.
    task:
      kind: number
      question: Read the matrix. What share of the actual versicolors did the forest recognise?
      answer: start.versicolor.recall
      needs_lab: true
      conceal: [versus, table, macro, weighted, micro]
      mistakes:
        - value: start.accuracy
          why: That is the share of all the flowers. Use the versicolor row alone.
      hint: The actual versicolors are all in one row. Add it up, and find its cell on the diagonal.
      solution: "{start.versicolor.tp} of the {start.versicolor.positives} in that row, or {start.versicolor.recall}. This is versicolor’s **recall**."

  - name: one-against-the-rest
    title: One against the rest
    teaches: averages
    set: {forest: sepals, class: versicolor}
    focus: [grid, versus]
    introduces: [versus, table]
    text: |
      Recall and precision need a yes-or-no question, so ask one: *is it a versicolor?* Versicolor is now the positive
      class, and the other two species are the negative class. The nine cells add up to the four that you know.[[ Follow the colours.|]]

      [[Press another species’ name to give it a turn.|Each species can take a turn.]]
    task:
      kind: choose
      question: Now make **virginica** the positive class. Which flowers are its false alarms (false positives)?
      needs_lab: true
      options:
        - name: its-misses
          text: Actual virginicas, predicted as versicolor
          misconception: errors-swapped
          why: Those are its misses (false negatives). They lie along its row.
        - name: its-column
          text: Actual versicolors, predicted as virginica
          correct: true
          why: >-
            The forest wrongly predicted “virginica” {start.virginica.fp} times. False alarms lie down a
            class’s column. The same flowers are misses for versicolor.
        - name: setosas
          text: Actual setosas, predicted as setosa
          why: The forest did not predict “virginica” for those, and was right. They are virginica’s true negatives.
    takeaway: Look at each class first, against the rest. Any average hides something.

  - name: macro
    title: One vote for each species
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [table, macro]
    introduces: [macro]
    text: |
      Now virginica is rare: we have **class imbalance**. The forest had few to learn from, and it finds {start.virginica.tp} of the
      {start.virginica.positives} in the test.

      We have three recalls, and a report wants one number. The simplest way is to give each species an equal
      weight, however many flowers it has. That is the **macro average**.
    task:
      kind: number
      question: "[[Take each species’ recall from the table.|Work out each species’ recall from the matrix.]] What is the macro recall?"
      answer: start.macro_recall
      needs_lab: true
      conceal: [macro, weighted, micro]
      mistakes:
        - value: start.weighted_recall
          misconception: weighted-for-imbalance
          why: That gives each flower an equal weight, so the common species count for more. Give each species the same weight.
      hint: Add the three recalls, and divide by three.
      solution: >-
        Virginica has few flowers, but it gets a third of the weight. So its low recall pulls the average down to {start.macro_recall}.[[ In the picture,
        each species is a bar as tall as its recall, and all three are equally wide.|]]
    takeaway: Use the **macro** average when every class matters equally, however rare.

  - name: weighted
    title: One vote for each flower
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [macro, weighted]
    introduces: [weighted]
    text: |
      Or let each species count as often as it occurs. That is the **weighted average**.

      Here setosa has {start.setosa.positives} flowers, versicolor {start.versicolor.positives} and virginica
      {start.virginica.positives}, so those are their weights.[[ In the picture, a bar’s height is a species’ recall, and its width is the weight.|]]
    task:
      kind: choose
      question: A botanist cares about the rare species as much as the common ones. Which figure would warn her that the forest misses it?
      options:
        - name: weighted
          text: The weighted average, because it uses class sizes
          misconception: weighted-for-imbalance
          why: >-
            It uses them to give large classes more weight. Virginica gets only {start.virginica.positives}
            votes of {start.n}, so its failure hardly shows.
        - name: accuracy
          text: Accuracy, because it counts every flower once
          misconception: accuracy-is-enough
          why: Accuracy is {start.accuracy}, because nearly all the flowers are of the common species.
        - name: macro
          text: The macro average, because species count equally
          correct: true
          why: >-
            Macro recall is only {start.macro_recall}, while weighted recall is {start.weighted_recall}.
            So macro recall shows that a rare class is missed, and weighted recall hides it.
    takeaway: Use the **weighted** average when every case matters equally.

  - name: micro
    title: Add first, then divide
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [macro, micro]
    introduces: [micro]
    controls: [average]
    text: |
      The **micro average** adds up all the species’ counts first, and divides once.

      Each wrong prediction is a miss for one species, and a false alarm for another.[[ Switch between recall, precision
      and F1. Compare what the macro and the micro average do.|]]
    task:
      kind: choose
      question: A report on this forest says “micro F1 is {start.micro_f1}”. What does that tell you?
      needs_lab: true
      options:
        - name: accuracy
          text: The share of all the predictions that are right
          correct: true
          why: >-
            That is {start.tp} of {start.n}. When each case has one actual and one predicted class, the misses and
            false alarms are equal in number. So micro precision, recall and F1 all equal accuracy.
        - name: every-species
          text: How well each one of the species is recognised
          misconception: accuracy-is-enough
          why: Virginica’s own F1 is {start.virginica.f1}. The common species hide it.
        - name: plain-average
          text: The plain average of the three species’ F1
          why: That is macro F1, and here it is {start.macro_f1}.
    takeaway: When each case has exactly one class, **micro** precision, recall and F1 over all classes equal accuracy.

  - name: never-predicted
    title: A species that is never predicted
    teaches: averages
    set: {forest: rare, class: virginica, average: precision}
    focus: [table, macro]
    text: |
      Now we average *precision*. Macro precision is {start.macro_precision}.

      Suppose that the forest learns from no virginicas at all. It will never predict “virginica”. That species’
      precision is then 0 ÷ 0, which is **undefined**.

      But an average needs three numbers. So a program has to follow a **convention**: a rule that people agree on.
    task:
      kind: predict
      question: Which convention would warn you that the forest ignores a species?
      options:
        - name: rises
          text: Leave that species out of the average
          misconception: ignored-class-is-free
          why: Then the average is of the two common species alone. It stays high, and hides the missing one.
        - name: falls
          text: Count that species’ precision as 0
          correct: true
          why: >-
            Macro precision then falls to {unseen.macro_precision}, although accuracy is {unseen.accuracy}. We follow this
            convention, and so does scikit-learn by default. Virginica’s own precision is still undefined, so say what you did.
        - name: as-one
          text: Count that species’ precision as 1
          misconception: undefined-as-number
          why: That gives full marks for a species that the forest never finds.
      see:
        text: Let the forest see “no virginicas”.
        set: {forest: unseen}
    takeaway: A class that is never predicted has an undefined precision. By **convention**, it counts as 0 in an average.

  - name: your-turn
    title: Your turn
    teaches: averages
    set: {forest: rare, class: virginica}
    focus: [grid, macro, weighted]
    controls: [average]
    text: |
      [[You can type over any count in the matrix. Make it|Suppose that there were]] 1000 setosas that are predicted as setosa.
      The forest is no better at virginica than it was.
    task:
      kind: choose
      question: Which average of recall is not raised by all those setosas?
      needs_lab: true
      options:
        - name: weighted
          text: Weighted
          misconception: weighted-for-imbalance
          why: Setosa now has nearly all the weight, so weighted recall climbs towards 100%.
        - name: micro
          text: Micro
          misconception: accuracy-is-enough
          why: Micro recall is accuracy, and nearly every flower is now an easy setosa.
        - name: macro
          text: Macro
          correct: true
          why: Setosa’s recall was {start.setosa.recall} already, and its weight is still one in three. Macro recall stays at {start.macro_recall}.

notes:
  goals:
    - Fold a matrix of many classes into one class against the rest.
    - Work out a macro average, and say when it differs from the weighted and micro ones.
  timing:
    - In class, allow 20 minutes. If time is short, leave out “Add first, then divide”.
  mistakes:
    - “Weighted” sounds like the cure for unequal classes. It gives the rare class the least weight, {rare.virginica.positives} votes of {rare.n} here.
    - Students look for a class’s false alarms along its row. They lie down its column.
    - A macro average is not always the lower one. With few virginicas, macro precision is {rare.macro_precision} and weighted precision {rare.weighted_precision}, because the forest’s only prediction of “virginica” is right.
    - Weighted recall always equals accuracy, because the weights undo the division by each class’s size. Weighted precision and F1 need not.
    - The first forest’s perfect result is partly luck. With other splits of the flowers, it usually makes a few mistakes.
  prompts:
    - A model reads handwritten postcodes, and another sorts skin lesions. Which average would you ask of each?
    - Only {rare.virginica.positives} virginicas are in the test. How far would one more right answer move the macro recall?
