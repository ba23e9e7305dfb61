"""Generated practice problems. Each is a pure function of a seed and its place in the set."""
