version: 1
title: Judging classifiers in two lectures
lessons:
  - lesson: bolts
    skip: [lower]
    further: true
  - lesson: ./loans
    steps: [recall, errors]
  - covid
