"""Questions, their keys and their known mistakes: one model for lessons, practice and votes."""
