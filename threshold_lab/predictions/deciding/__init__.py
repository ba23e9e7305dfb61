"""Deciding: figures, costs, splits and comparisons of models."""
