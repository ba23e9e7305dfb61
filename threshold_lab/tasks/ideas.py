"""The ideas that the course teaches, and the misconceptions that its questions look for.

Saved progress and instructors' lessons use these names, so a name is never changed or removed.
"""

IDEAS = {
    "accuracy": "Accuracy and its limits",
    "matrix": "The confusion matrix",
    "recall": "Recall",
    "precision": "Precision",
    "specificity": "Specificity and false positive rate",
    "base-rates": "Base rates",
    "threshold": "Moving the threshold",
    "f1": "F1",
    "pr-curve": "The PR curve",
    "roc": "The ROC curve and AUC",
    "choosing": "Choosing a metric",
    "honest-testing": "Testing honestly",
    "averages": "Averages over classes",
}

# name: (the idea that it spoils, the false belief)
MISCONCEPTIONS = {
    "accuracy-is-enough": ("accuracy", "High accuracy means a good model."),
    "precision-as-recall": ("precision", "Precision is the share of real cases that we found."),
    "sensitivity-as-ppv": ("base-rates", "Sensitivity is the chance that a positive result is right."),
    "errors-swapped": ("matrix", "False positives and false negatives, swapped."),
    "one-layout": ("matrix", "Every confusion matrix has the same layout."),
    "fpr-of-alarms": ("specificity", "The false positive rate is the share of alarms that are false."),
    "precision-is-fixed": ("base-rates", "Precision survives a change of prevalence."),
    "half-is-right": ("threshold", "0.5 is the right threshold."),
    "threshold-backwards": (
        "threshold",
        "Raising the threshold raises recall; lowering it cuts false alarms.",
    ),
    "precision-always-rises": (
        "pr-curve",
        "Precision always rises with the threshold, and cannot be high when recall is.",
    ),
    "f1-plain-mean": ("f1", "F1 is the plain average of precision and recall."),
    "positive-is-arbitrary": ("matrix", "It does not matter which class is positive."),
    "auc-as-accuracy": ("roc", "AUC is how often the model is right."),
    "roc-from-classes": ("roc", "Predicted classes are enough for a ROC curve."),
    "pr-like-roc": ("pr-curve", "A PR curve runs from (0, 0) to (1, 1), with chance at 0.5."),
    "tune-on-test": ("honest-testing", "The threshold or k may be tuned on the test set."),
    "undefined-as-number": ("precision", "Precision with nothing flagged is 0, or 1."),
    "weighted-for-imbalance": ("averages", "The weighted average is the right one for imbalanced classes."),
}
