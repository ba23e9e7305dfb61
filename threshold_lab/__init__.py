"""Threshold Lab: learn to judge a classifier by dragging its threshold."""
