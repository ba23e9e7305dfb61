version: 2
id: stats-101
title: Judging classifiers
lessons:
  - loans
sets:
  - {title: Before, check: true, ideas: [recall, roc], seed: before}
  - {title: Week 1, ideas: [recall], seed: Week 1}
  - {title: After, check: true, ideas: [recall, roc], number: 4, seed: after}
