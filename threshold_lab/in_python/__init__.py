"""The page "In Python": examples that really run."""
