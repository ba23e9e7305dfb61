"""Homework: the files that students hand in, and the gradebook made from them."""
