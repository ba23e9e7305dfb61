"""The keys to the exercises, one module for each notebook. Hand-ins use these names, so never change one."""

from . import choosing_a_threshold, from_scratch, with_scikit_learn

# Each notebook's title and exercises, by the name of its file in `content/`.
NOTEBOOKS = {
    "from-scratch": ("From scratch", from_scratch.EXERCISES),
    "with-scikit-learn": ("With scikit-learn", with_scikit_learn.EXERCISES),
    "choosing-a-threshold": ("Choosing a threshold", choosing_a_threshold.EXERCISES),
}
EXERCISES = {name: exercise for _, exercises in NOTEBOOKS.values() for name, exercise in exercises.items()}
