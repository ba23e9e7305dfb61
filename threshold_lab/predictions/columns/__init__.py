"""Choosing columns: a table to the true classes and the predictions of each case."""
