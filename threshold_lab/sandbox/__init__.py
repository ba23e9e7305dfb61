"""The sandbox: a confusion matrix or a pair of score distributions to play with."""
