"""The class board: a confusion matrix of any number of classes, with its averages."""
