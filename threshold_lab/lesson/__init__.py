"""The course: the lesson format, its answer keys, and practice problems."""
